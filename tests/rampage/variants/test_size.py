import pytest

import monstertable as mt
from monstertable.lab.profile import profile
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters import costs
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.legality import problems, warnings
from tests.rampage.kit import duel, events, figure, monster, play, skip_to, target_number

RULES = standard_rules()


def sized(size, enhancements="", extra="", **statistics):
    return monster(enhancements, extra=f"Size: {size}\n{extra}", **statistics)


def design(text):
    return read_monsters(text, "test", RULES)[0].design


def facing_off(first, second, apart=None, **options):
    """Half an inch between the bases, unless the centres are `apart`."""
    radii = {"tiny": 0.5, "normal": 1, "giant": 1.5, "enormous": 2}
    apart = apart or radii[design(first).size] + radii[design(second).size] + 0.5
    return duel(first, second, gap=apart - 2, options=["size"], **options)


@pytest.mark.parametrize(
    ("size", "points", "radius", "reach", "tonnage", "lift"),
    [
        ("Tiny", 15, 0.5, 1, 12_000, 15_000),
        ("Normal", 0, 1, 2, 36_000, 45_000),
        ("Giant", 30, 1.5, 3, 72_000, 90_000),
        ("Enormous", 60, 2, 4, 144_000, 180_000),
    ],
)
def test_each_size_has_the_numbers_in_the_book(size, points, radius, reach, tonnage, lift):
    seen = figure(facing_off(sized(size), monster()), "m0")
    assert [seen[key] for key in ("radius", "reach", "tonnage", "lift")] == [radius, reach, tonnage, lift]
    assert costs.points(design(sized(size)), RULES) == 80 + points


@pytest.mark.parametrize("size", ["tiny", "normal", "giant", "enormous"])
@pytest.mark.parametrize("enhancement", ["", "Strong", "Weak"])
@pytest.mark.parametrize("members", [1, 4])
def test_the_builder_and_play_agree_on_lift_and_tonnage(size, enhancement, members):
    text = sized(size, enhancement, f"Members: {members}")
    seen = figure(facing_off(text, monster(), apart=10), "m0")
    assert seen["lift"] == profile(design(text), RULES).lift
    assert seen["tonnage"] * members == costs.tonnage(design(text), RULES)


def test_strong_lifts_ten_thousand_tons_a_point_more_than_the_size():
    assert figure(facing_off(sized("giant", "Strong"), monster()), "m0")["lift"] == 3 * 40_000


@pytest.mark.parametrize(
    ("size", "most", "reach"), [("tiny", 1, 3), ("normal", 2, 6), ("giant", 3, 9), ("enormous", 4, 12)]
)
def test_long_limbs_may_be_bought_up_to_the_maximum_reach(size, most, reach):
    game = facing_off(sized(size, f"Long Limbs x{most}, Morph Limbs"), monster())
    assert figure(game, "m0")["reach"] == reach
    assert figure(play(skip_to(game, "close"), "use morph-limbs"), "m0")["reach"] == reach
    (problem,) = problems(design(sized(size, f"Long Limbs x{most + 1}")), RULES)
    assert problem.about == "long-limbs"


@pytest.mark.parametrize(
    ("attacker", "target", "number", "wounds"),
    [
        ("normal", "tiny", 8, 2),
        ("tiny", "tiny", 6, 2),
        ("tiny", "normal", 6, 1),
        ("tiny", "giant", 4, 1),
        ("giant", "normal", 6, 2),
        ("giant", "tiny", 8, 3),
        ("enormous", "giant", 4, 2),
        ("enormous", "normal", 6, 4),
        ("enormous", "enormous", 3, 2),
    ],
)
def test_size_changes_the_target_number_and_the_damage(attacker, target, number, wounds):
    game = skip_to(facing_off(sized(attacker), sized(target), dice={"to-hit": 9, "absorb": 10}), "close")
    assert target_number(game, "attack m1") == number
    assert figure(play(game, "attack m1"), "m1")["wounds"] == 10 - wounds


def test_a_ranged_attack_takes_the_modifier_but_not_the_bonus():
    game = facing_off(sized("enormous", "Energy Blast"), sized("tiny"), dice={"to-hit": 9, "absorb": 10})
    assert target_number(skip_to(game, "ranged"), "use energy-blast m1") == 8
    assert figure(play(game, "use energy-blast m1"), "m1")["wounds"] == 9


@pytest.mark.parametrize(
    ("size", "strength", "wounds"),
    [("normal", 3, 1), ("giant", 3, 2), ("enormous", 3, 3), ("enormous", 4, 4)],
)
def test_density_beam_goes_by_the_tonnage_of_the_size(size, strength, wounds):
    game = facing_off(
        monster("Density Beam"), sized(size, strength=strength), dice={"to-hit": 9, "absorb": 10}
    )
    assert figure(play(skip_to(game, "ranged"), "use density-beam m1"), "m1")["wounds"] == 10 - wounds


def test_size_switches_on_knockback_and_weight():
    in_force = facing_off(monster(), monster()).view(None)["in_force"]
    assert "knockback-weight" in [effect["rule"] for effect in in_force]


@pytest.mark.parametrize(
    ("text", "why"), [(sized("giant"), "being giant"), (monster("Change Size"), "Change Size")]
)
def test_what_needs_the_option_is_legal_but_cannot_play_without_it(text, why):
    reason = f'Test needs the option "size", for {why}.'
    assert (problems(design(text), RULES), warnings(design(text), RULES)) == ([], [reason])
    with pytest.raises(mt.InvalidInput, match=reason):
        duel(text, gap=5)


@pytest.mark.parametrize(("strength", "warned"), [(2, True), (3, False)])
def test_the_builder_is_warned_of_a_tiny_monster_that_cannot_wound(strength, warned):
    found = warnings(design(sized("tiny", strength=strength)), RULES)
    assert any("too little" in warning for warning in found) is warned


def test_change_size_costs_three_a_category_and_lasts_the_round():
    game = facing_off(sized("tiny", "Change Size"), monster(), apart=10)
    seen = figure(play(game, "use change-size size=enormous"), "m0")
    assert [seen[key] for key in ("power", "radius", "reach", "tonnage")] == [1, 2, 4, 144_000]
    seen = figure(skip_to(game, "movement", round=2), "m0")
    assert (seen["radius"], seen["tonnage"]) == (0.5, 12_000)


def test_change_size_may_answer_an_attack_before_the_roll():
    game = skip_to(facing_off(monster(), monster("Change Size")), "close")
    play(game, "attack m1", "use change-size size=tiny", "pass")
    assert events(game, "to-hit")[0]["target_number"] == 8


def test_a_base_that_grows_moves_clear():
    game = play(facing_off(monster("Change Size"), monster()), "use change-size size=enormous")
    assert figure(game, "m0")["at"][0] <= 12.5 - 3


@pytest.mark.parametrize("first", [0, 1])
def test_change_size_and_shrink_leave_the_true_base_in_either_order(first):
    moves = ["use change-size size=giant", "use shrink"]
    game = play(
        facing_off(monster("Change Size, Shrink"), monster(), apart=10), moves[first], moves[1 - first]
    )
    assert figure(skip_to(game, "movement", round=2), "m0")["radius"] == 1


def test_the_normal_bot_dwindles_under_fire():
    game = facing_off(monster("Energy Blast"), monster("Change Size"), apart=10)
    play(skip_to(game, "ranged"), "use energy-blast m1 wounds=3")
    assert mt.bot("normal", 1).choose(game) == "use change-size size=tiny"
