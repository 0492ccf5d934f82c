import pytest

from monstertable.rampage.monsters.costs import bill
from monstertable.rampage.monsters.legality import problems
from tests.rampage.enhancements.shooting import SURE, bot_plays, built, crowd, facing_off, wounds
from tests.rampage.kit import (
    asked,
    battle,
    duel,
    monster,
    play,
    refused,
    skip_to,
    target_number,
)

REAR = "rear-facing-ranged-enhancement"
BACKWARDS = "Energy Blast, Stun Gun, Rear Facing Ranged Enhancement (Energy Blast)"


def test_piercing_costs_ten_or_twenty_and_needs_an_attack_that_wounds():
    design, rules = built("stun-gun", "vacuum", ("piercing", "natural-attack"), ("piercing", "stun-gun"))
    assert [charge.points for charge in bill(design, rules)[-2:]] == [10, 20]
    assert rules.declarations["piercing"].purchase_choices(design, rules) == ["natural-attack", "stun-gun"]


@pytest.mark.parametrize(
    ("toughness", "to_hit", "absorb", "left"),
    [(4, 9, 3, 10), (4, 9, 4, 9), (4, 10, 2, 10), (4, 10, 3, 9), (2, 10, 1, 10), (1, 9, 1, 10)],
)
def test_piercing_lowers_toughness_by_one_or_two_on_a_ten_but_not_under_one(toughness, to_hit, absorb, left):
    dice = {"to-hit": to_hit, "absorb": absorb}
    game = facing_off("Stun Gun, Piercing (Stun Gun)", monster(toughness=toughness), dice=dice)
    assert wounds(play(game, "use stun-gun m1"), "m1") == left


def test_piercing_serves_only_the_attack_that_it_was_bought_for():
    game = facing_off("Stun Gun, Energy Blast, Piercing (Stun Gun)", gap=1, dice={"absorb": 3})
    assert wounds(play(game, "use energy-blast m1", "attack m1"), "m1") == 10


def test_one_natural_attack_in_each_phase_pierces_and_a_grab_does_not_waste_it():
    clawed = monster("Piercing (natural attack)", extra="Natural Attacks: 3")
    game = skip_to(duel(clawed, dice=SURE | {"absorb": 3}), "close")
    assert wounds(play(game, "grab m1", "attack m1"), "m1") == 8
    assert wounds(play(game, "attack m1"), "m1") == 8
    assert wounds(play(skip_to(game, "close", round=2), "attack m1"), "m1") == 6


@pytest.mark.parametrize(("eyes", "number"), [("", 7), (", 360° Vision", 6)])
def test_a_rear_facing_enhancement_fires_only_backwards(eyes, number):
    game = crowd(BACKWARDS + eyes, (18, 18), (10, 26), (3, 18), kind="ranged")
    for id in ("m1", "m2"):
        refused(game, f"use energy-blast {id}", "only into the rear")
    assert target_number(game, "use energy-blast m3") == number - 1  # m3 has its back turned too
    assert target_number(game, "use stun-gun m1") == 6


def test_rear_facing_refunds_less_with_all_round_vision():
    bought = "stun-gun", (REAR, "stun-gun")
    assert [bill(*built(*eyes, *bought))[-1].points for eyes in ((), ("360-vision",))] == [-10, -5]


@pytest.mark.parametrize(
    ("weapon", "body", "legal"),
    [
        ("chemical-blast", "slimy", True),
        ("atomization", "slimy", False),
        ("spitting-muscles", "slimy", False),
        ("stun-gun", "amorphous-blob-body", False),
    ],
)
def test_rear_facing_needs_an_atomic_attack_with_no_area_and_a_rear(weapon, body, legal):
    assert (problems(*built(weapon, body, (REAR, weapon))) == []) == legal


def spitter(**options):
    heap = {"kind": "rubble", "points": [[1, 20], [3, 20], [3, 22], [1, 22]]}
    figures = (
        (monster("Spitting Muscles", strength=2), (2, 18), 0),
        (monster(), (20, 18), 180),
        (monster(), (20, 22), 180),
    )
    return skip_to(battle(*figures, terrain=[heap], dice=SURE, **options), "ranged")


def test_spitting_goes_twice_as_far_as_throwing():
    game = spitter()
    refused(game, "throw-rubble m1", 'range is 8"')
    refused(game, "use spitting-muscles m2", 'range is 16"')
    assert (bot_plays(game), wounds(game, "m1")) == ("use spitting-muscles m1", 9)


def test_it_spits_once_a_round():
    game = play(spitter(rules={"ranged_attacks": 2}), "use spitting-muscles m1")
    assert asked(game) == ("movement", "m1")
