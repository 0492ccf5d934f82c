"""Odds worked out by hand. Every statistic is 3 unless given, so 7 wounds in 10 get through."""

from math import comb

import pytest
from msgspec.structs import replace

from monstertable import InvalidInput
from monstertable.lab.odds import attacks_of, odds
from monstertable.rampage.catalogue import rules_with, standard_rules
from monstertable.rampage.model.design import Purchase
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.roster import roster
from tests.rampage.kit import QUIET_RULES, monster

RULES = rules_with(QUIET_RULES, "")
approx = pytest.approx


def design(text, name="Ajax", **numbers):
    return read_monsters(text if "\n" in text else monster(text, name, **numbers), "", RULES)[0].design


def weigh(attack, first=None, second="", gap=1, cover=None, rules=RULES):
    attacker = design(attack if first is None else first)
    return odds(attacker, design(second, "Brutus"), attack, gap, cover, rules)


def binomial(count, chance):
    return [comb(count, k) * chance**k * (1 - chance) ** (count - k) for k in range(count + 1)]


def volley(chance):
    """Half a d10 of shots, each of which costs a wound with that chance."""
    return [sum(binomial(n, chance)[k] for n in range(max(1, k), 6)) / 5 for k in range(6)]


def test_a_natural_attack_is_itemised():
    found = weigh("natural", monster(dexterity=4), "Slimy")
    assert [(m.value, m.reason) for m in found.modifiers][:3] == [
        (6, "Natural attack"),
        (3, "Target's Dexterity"),
        (-4, "Attacker's Dexterity"),
    ]
    assert found.target_number == sum(modifier.value for modifier in found.modifiers)


def test_misses_are_part_of_the_distribution():
    found = weigh("natural", "")
    assert (found.attack, found.energy, found.target_number, found.hit) == ("Natural Attack", 0, 6, 0.5)
    assert found.wounds == approx([0.5 + 0.5 * 0.09, 0.5 * 0.42, 0.5 * 0.49])
    assert found.mean == approx(0.7)


@pytest.mark.parametrize("gap", [0, 1, 10, 24])
@pytest.mark.parametrize(("cover", "modifier"), [(None, 0), ("half", 1), ("full", 2)])
@pytest.mark.parametrize(("size", "change"), [("Normal", 0), ("Tiny", 2), ("Enormous", -3)])
def test_cover_and_size_count_at_any_gap(gap, cover, modifier, size, change):
    found = weigh("Energy Blast", second=monster(extra=f"Size: {size}"), gap=gap, cover=cover)
    assert (found.target_number, found.cover, found.range) == (6 + modifier + change, cover or "none", 24)


def test_cover_does_not_count_in_close_combat():
    found = weigh("natural", "", cover="full")
    assert found.target_number == 6
    assert "Cover makes no difference to this attack." in found.notes


def test_chemical_blast_chains_until_the_target_is_destroyed():
    # One wound costs 0 on 1 to 3, ends at 1 on 4 to 8, and on 9 or 10 costs 1 and goes round again.
    one = [0.3, *(0.2 ** (k - 1) * (0.5 + 0.2 * 0.3) for k in range(1, 10))]
    two = [sum(one[i] * one[k - i] for i in range(k + 1)) for k in range(10)]
    expected = [0.5 + 0.5 * two[0], *(0.5 * chance for chance in two[1:]), 0.5 * (1 - sum(two))]
    assert weigh("Chemical Blast").wounds == approx(expected, rel=1e-6)


def test_a_nine_chains_even_against_toughness_ten():
    tough = monster(toughness=10)
    assert weigh("Chemical Blast", second=tough).wounds[0] == approx(0.5 + 0.5 * 0.8**2)


def test_cluster_blast_is_never_modified():
    found = weigh("Cluster Blast", second=monster(extra="Size: Tiny"), gap=9, cover="full")
    assert (found.target_number, found.shots, found.hit) == (6, None, 0.5)
    assert found.wounds == approx(volley(0.5 * 0.7))


def test_parasites_each_roll_to_hit_and_lower_toughness():
    assert weigh("Parasite Launcher", gap=5, cover="half").wounds == approx(volley(0.4 * 0.8))


def test_piercing_is_sharper_on_a_ten():
    usual, sharp = binomial(2, 0.8), binomial(2, 0.9)
    expected = [0.5 * (k == 0) + 0.4 * usual[k] + 0.1 * sharp[k] for k in range(3)]
    assert weigh("natural", "Piercing (natural attack)").wounds == approx(expected)


def test_each_piercing_parasite_has_its_own_ten():
    found = weigh("Parasite Launcher", "Parasite Launcher (Piercing)", monster(toughness=5))
    assert found.wounds == approx(volley(0.4 * 0.7 + 0.1 * 0.8))


@pytest.mark.parametrize(("gap", "wounds"), [(6, 1), (6.1, 2), (12, 2), (12.1, 3), (18, 3)])
def test_acceleration_blast_has_three_bands(gap, wounds):
    assert weigh("Acceleration Blast", gap=gap).mean == approx(0.5 * wounds * 0.7)


def test_an_automatic_hit_has_no_target_number():
    found = weigh("Self Destruct", gap=12)
    assert (found.target_number, found.modifiers, found.hit, found.energy) == (None, [], 1, 10)
    assert found.wounds == approx(binomial(5, 0.7))


def test_a_bomb_says_that_it_is_taken_to_land():
    found = weigh("Chaos Bombs", gap=8)
    assert found.wounds == approx(binomial(2, 0.7))
    assert "a target that it catches" in found.notes[0]


def test_the_least_energy_buys_one_stinger():
    found = weigh("Stinger Launcher", gap=12)
    assert (found.energy, found.shots, found.mean) == (2, 1, approx(0.5 * 2 * 0.7))


@pytest.mark.parametrize(("gap", "energy", "reach"), [(12, 2, 12), (12.5, 4, 18), (36, 10, 36)])
def test_dirt_blast_buys_only_the_range_that_it_needs(gap, energy, reach):
    found = weigh("Dirt Blast", gap=gap)
    assert (found.energy, found.range, found.wounds_per_hit) == (energy, reach, 1)


def test_wounds_stop_at_what_the_target_has():
    found = weigh("natural", monster(strength=6), "Guard\nUnits: Tank x2")
    assert found.wounds == approx([0.5 + 0.5 * 0.3**3, 0.5 * (1 - 0.3**3)])


def test_damage_types_are_switched_on():
    found = weigh("tank-fire", "Guard\nUnits: Tank, Tank (fire)", "Resistance (fire)", gap=10)
    assert (found.absorbs_on, found.mean) == (5, approx(0.5 * 2 * 0.5))
    assert "The option Damage Types is on." in found.notes


def test_a_rear_facing_weapon_is_fired_backwards():
    found = weigh("Stun Gun", "Stun Gun, Rear Facing Ranged Enhancement (Stun Gun)", gap=5)
    assert found.target_number == 7


def test_a_flyby_may_be_powered_and_an_item_has_its_own_power():
    assert weigh("flyby", "Propulsion", gap=5).target_number == 7
    assert weigh("Stun Gun", "Stun Gun, Hand Held (Stun Gun) x3").energy == 3


def test_house_values_count():
    rules = rules_with({"ranged_target": 4, "enhancements": {"energy-blast": {"wounds": 2}}}, "")
    assert weigh("energy-blast", rules=rules).mean == approx(0.7 * 2 * 0.7)


@pytest.mark.parametrize(
    ("attack", "first", "options", "reason"),
    [
        ("natural", "", {"gap": 2.5}, 'Brutus is 2.5" away, and the reach is 2"'),
        ("Dirt Blast", None, {"gap": 37}, 'the range is 36"'),
        ("Atomization", None, {"gap": 7}, 'does not reach Brutus, 7" away'),
        ("flyby", "Wings", {"gap": 20}, 'does not reach Brutus, 20" away'),
        ("Rocket Blast", None, {}, "Brutus is not flying"),
        ("Stun Gun", "Stun Gun, Hand Held (Stun Gun)", {}, "needs 3 atomic power"),
        ("stun-gnu", "Stun Gun", {}, 'Did you mean "stun-gun"'),
        ("Call Lightning", "", {}, "does not have Weather Control"),
        ("Camouflage", None, {}, "not an attack"),
        ("natural", "Guard\nUnits: Tank x2", {}, "Choose from: tank"),
        ("natural", "", {"gap": -1}, "from 0 to 200"),
        ("natural", "", {"gap": float("nan")}, "from 0 to 200"),
        ("natural", "", {"cover": "ful"}, 'Did you mean "full"'),
    ],
)
def test_a_refusal_gives_the_reason(attack, first, options, reason):
    with pytest.raises(InvalidInput, match=reason):
        weigh(attack, first, **options)


def test_an_illegal_monster_is_weighed_only_if_that_is_sound():
    giant = design("", strength=9)
    found = odds(giant, giant, "natural", 1, None, standard_rules())
    assert found.wounds_per_hit == 5
    assert "Ajax is not a legal monster, and is weighed as it stands." in found.notes
    for change in ({"wounds": 0}, {"strength": 10**9}, {"enhancements": (Purchase("hand-held"),)}):
        with pytest.raises(InvalidInput, match="cannot be weighed"):
            odds(replace(giant, **change), giant, "natural", 1, None, RULES)


def test_attacks_are_listed_with_the_natural_one_first():
    listed = attacks_of(design("Wings, Stun Gun, Weather Control"), RULES)
    assert listed[0] == ("natural", "Natural Attack")
    assert {"stun-gun", "call-lightning", "flyby-attack", "grab", "throw-rubble"} <= dict(listed).keys()
    assert attacks_of(design("Guard\nUnits: Tank x2, Jet"), RULES) == [("tank", "Tank"), ("jet", "Jet")]


def test_every_attack_in_the_roster_has_odds_at_some_gap():
    rules = standard_rules()
    target = design(monster("Wings, Stun Gun", strength=1))
    for attacker in roster(rules).values():
        for slug, name in attacks_of(attacker, rules):
            found = odds(attacker, target, slug, 3 if slug == "vacuum" else 0.5, None, rules)
            assert (found.attack, sum(found.wounds)) == (name, approx(1))
