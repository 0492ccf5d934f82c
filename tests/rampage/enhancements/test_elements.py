import pytest

import monstertable as mt
from tests.rampage.kit import duel, figure, play, skip_to

OPTION = {"options": ["damage-types"]}


def highest_absorbed(attacker, defender, phase, move):
    def absorbs(roll):
        game = duel(attacker, defender, dice={"to-hit": 9, "absorb": roll}, **OPTION)
        return figure(play(skip_to(game, phase), move), "m1")["wounds"] == 10

    return max(filter(absorbs, range(1, 7)))


@pytest.mark.parametrize(
    ("defender", "toughness"),
    [("Resistance (fire)", 5), ("Vulnerability (fire)", 1), ("Resistance (cold)", 3)],
)
def test_toughness_changes_against_one_type(defender, toughness):
    assert (
        highest_absorbed("Energy Blast (Fire Damage)", defender, "ranged", "use energy-blast m1") == toughness
    )
    assert highest_absorbed("Fire Damage (natural attack)", defender, "close", "attack m1") == toughness
    assert highest_absorbed("Army\nUnits: Tank (fire)", defender, "ranged", "fire m1") == toughness


def test_a_type_belongs_to_one_attack():
    assert highest_absorbed("Energy Blast (Fire Damage)", "Resistance (fire)", "close", "attack m1") == 3


def test_vulnerability_leaves_a_toughness_of_one():
    frail = "Frail\nDis 3 Str 3 Dex 3 Tgh 2\nVulnerability (acid)"
    assert highest_absorbed("Acid Damage (natural attack)", frail, "close", "attack m1") == 1


@pytest.mark.parametrize(
    "text", ["Resistance (fire)", "Cold Damage (natural attack)", "Army\nUnits: Jet (acid)"]
)
def test_types_need_the_option(text):
    with pytest.raises(mt.InvalidInput, match='needs the option "damage-types"'):
        duel(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Energy Blast (Fire Damage) (Cold Damage)", "Energy Blast may have only one damage type"),
        ("Resistance (fire), Vulnerability (fire)", "to the same damage type"),
        ("Vulnerability (fire), Vulnerability (cold)", "for only one damage type"),
        ("Resistance (custard)", "cannot apply to custard"),
    ],
)
def test_an_illegal_choice_is_refused(text, why):
    with pytest.raises(mt.InvalidInput, match=why):
        duel(text, **OPTION)


@pytest.mark.parametrize("kind", ["acid", "cold", "electric", "fire", "impact", "radiation"])
def test_each_type_meets_its_own_resistance(kind):
    assert (
        highest_absorbed(f"{kind} damage (natural attack)", f"Resistance ({kind})", "close", "attack m1") == 5
    )
