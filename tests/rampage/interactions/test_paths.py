"""Forced movement, dragging and Levitate, against what a path meets."""

import pytest

from monstertable.rampage.rules.decisions.legality import legal_uses
from tests.rampage.enhancements.shooting import at, wounds
from tests.rampage.interactions.positions import (
    FAILS,
    cliff,
    fight,
    melee,
    patch,
    swift,
)
from tests.rampage.kit import asked, duel, events, figure, monster, offers, play, skip_to, tokens

RIDGE = [cliff(12, 10, 15, 26)]


def hooked(**setup):
    """m0 has m1 on its cables, 6 inches away, and is about to move."""
    game = fight(swift("Capture Cables", strength=6), gap=6, dice=FAILS, **setup)
    return skip_to(play(skip_to(game, "ranged"), "use capture-cables m1"), "movement")


def test_a_catch_is_not_dragged_through_a_cliff():
    game = play(hooked(terrain=[cliff(14, 20, 36, 21)]), "drag 10,24")
    assert at(game, "m1") == pytest.approx((18, 19), abs=0.02)


def test_a_catch_that_is_dragged_into_burning_rubble_is_burnt():
    game = hooked(terrain=[patch("burning-rubble", 18, 23)])
    before = wounds(game, "m1")
    assert wounds(play(game, "drag 10,23"), "m1") == before - 1


def test_a_figure_that_flees_musk_is_burnt_on_its_way():
    game = play(fight("Musk", gap=1, terrain=[cliff(15, 0, 16, 36) | {"kind": "burning-rubble"}]), "use musk")
    assert wounds(game, "m1") == 9


def test_a_figure_that_flees_musk_does_not_cross_a_cliff():
    game = play(fight("Musk", gap=1, terrain=[cliff(15, 0, 16, 36)]), "use musk")
    assert at(game, "m1") != (13, 18)
    assert at(game, "m1")[0] <= 14


@pytest.mark.parametrize(
    ("weapon", "move", "x"), [("Vacuum", "use vacuum", 16), ("Hypnotic Lure", "use hypnotic-lure m1", 18)]
)
def test_a_figure_that_is_drawn_through_burning_rubble_is_burnt(weapon, move, x):
    """Six inches, of which a walker pays twice for the two in rubble."""
    game = fight(weapon, dice={"distance": 6}, terrain=[patch("burning-rubble", 19, 18, 1)])
    play(game if offers(game, move) else skip_to(game, "ranged"), move)
    assert (at(game, "m1"), wounds(game, "m1")) == ((x, 18), 9)


def test_a_figure_that_is_teleported_into_burning_rubble_is_burnt():
    fire = [patch("burning-rubble", 22, 23)]
    game = fight("Teleportation Beam", dice={"direction": 90, "distance": 5}, terrain=fire)
    play(skip_to(game, "ranged"), "use teleportation-beam m1")
    assert (at(game, "m1"), wounds(game, "m1")) == ((22, 23), 9)


def test_a_curled_up_body_is_not_burnt_by_what_it_is_knocked_through():
    fire = [patch("burning-rubble", 22, 18)]
    game = fight("Hurricane Cone", "Curling Body", gap=4, terrain=fire, dice={"distance": 1})
    play(skip_to(game, "ranged"), "use hurricane-cone m1", "use curling-body")
    assert (at(game, "m1"), wounds(game, "m1")) == ((22, 18), 10)


def test_a_dome_that_goes_up_in_the_middle_of_a_flyby_stops_the_flier():
    game = fight(swift("Wings"), "Energy Dome", gap=1, dice={"absorb": 1})
    play(game, "flyby-attack m1 22,18", "use energy-dome")
    assert at(game, "m0") == pytest.approx((13 + 1 + 6 + 1, 18), abs=0.05)  # straddling the rim is inside


def test_a_levitating_figure_pops_a_bubble_that_it_touches():
    game = play(skip_to(fight("Noise Bubble", swift("Levitate"), gap=8), "ranged"), "use noise-bubble 16,18")
    assert tokens(play(skip_to(game, "movement", "m1"), "use levitate", "walk 13,18")) == []


def test_a_levitating_figure_steps_on_no_slime():
    game = play(fight("Slime Pool", swift("Levitate"), gap=4), "use slime-pool 13,18")
    play(skip_to(game, "movement", "m1"), "use levitate", "walk 13,18.5 13,22")
    assert tokens(game) == [("slime-pool", (13, 18))]


def test_levitate_does_not_make_climbing_cheaper():
    game = play(fight(swift("Climbing Limbs, Levitate"), gap=20, terrain=RIDGE), "use levitate")
    assert game.preview("walk 17,18")["cost"] == 7 + 3


def test_tracks_pay_nothing_more_for_climbing():
    game = fight(swift("Climbing Limbs, Cybernetic Vehicle Attachment"), gap=20, terrain=RIDGE)
    assert game.preview("walk 17,18")["cost"] == 7


def test_vacuum_draws_a_dropped_item():
    game = fight("Vacuum", "Energy Blast, Hand Held (Energy Blast)", gap=1, dice={"distance": 5})
    play(skip_to(game, "close"), "disarm m1", "fling m1 direction=90")
    [(_, before)] = tokens(game)
    [(_, after)] = tokens(play(skip_to(game, "ranged"), "use vacuum"))
    assert after[1] < before[1]


@pytest.mark.parametrize(
    ("owned", "move"),
    [
        ("Slime Pool", "use slime-pool 12,20"),
        ("Deadly Pustule", "use deadly-pustule 12,20"),
        ("Hypnotic Lure", "use hypnotic-lure m1"),
        ("Defensive Posture", "use defensive-posture"),
    ],
)
def test_what_is_used_during_the_movement_phase_may_follow_the_move(owned, move):
    game = play(fight(owned), "walk 12,18")
    assert asked(game) == ("movement", "m0")
    assert not offers(game, "walk")
    assert not offers(play(game, move), "walk") or asked(game) == ("movement", "m1")
    assert [event["rule"] for event in game.events(None) if event["type"] == "use"] == [move.split()[1]]


def test_a_figure_that_is_knocked_into_a_tornado_is_struck():
    figures = (monster("Weather Control"), (10, 26), 0), (monster("Hurricane Cone"), (6, 18), 0)
    game = melee(*figures, (monster(), (10, 18), 0), dice={"distance": 5})
    play(skip_to(game, "ranged"), "create-tornado 20,18")
    before = wounds(game, "m2")
    assert wounds(play(skip_to(game, "ranged", "m1"), "use hurricane-cone m2"), "m2") < before


def test_a_figure_that_is_sucked_across_ice_makes_a_knockdown_check():
    game = fight("Vacuum", dice=FAILS | {"distance": 6}, terrain=[patch("ice", 19, 18, 1)])
    assert figure(play(skip_to(game, "ranged"), "use vacuum"), "m1")["prone"]


def test_a_catch_that_is_dragged_across_ice_makes_a_knockdown_check():
    game = fight(swift("Capture Cables", strength=6), gap=6, dice=FAILS, terrain=[patch("ice", 18, 21, 1)])
    skip_to(play(skip_to(game, "ranged"), "use capture-cables m1"), "movement")
    assert figure(play(game, "drag 10,23"), "m1")["prone"]


def test_a_figure_that_is_teleported_into_a_tornado_is_struck():
    figures = (monster("Weather Control"), (10, 28), 0), (monster("Teleportation Beam"), (4, 18), 0)
    game = melee(*figures, (monster(), (10, 18), 0), dice={"distance": 10, "direction": 0})
    play(skip_to(game, "ranged"), "use create-tornado 20,18")
    assert wounds(play(skip_to(game, "ranged", "m1"), "use teleportation-beam m2"), "m2") == 9


def test_a_burrower_that_comes_up_in_a_tornado_is_struck():
    figures = (monster("Weather Control"), (10, 28), 0), (swift("Burrowing Limbs"), (10, 18), 0)
    game = play(skip_to(melee(*figures, dice={"distance": 5}), "ranged"), "use create-tornado 20,18")
    assert wounds(play(skip_to(game, "movement", "m1"), "use burrowing-limbs 20,18"), "m1") == 9


def test_a_flyby_can_be_listed_against_a_figure_on_the_very_same_spot():
    question = fight(swift("Wings"), "", gap=1).question
    table, flyby = question.table, next(o for o in question.offers if o.action.slug == "flyby-attack")
    with table.suppose(table.figure("m1"), at=question.figure.at):
        uses = list(legal_uses(table, flyby))
    assert {target.id for use in uses for target in use.targets} == {"m1"}


def test_a_ram_that_slips_in_the_rain_as_it_sets_off_makes_no_attack_even_from_contact():
    game = duel("Curling Body", gap=0, conditions=["rain"], dice={"check": 10})
    play(game, "rolling-ram m1 pace=run")
    assert figure(game, "m0")["prone"]
    assert events(game, "to-hit") == []
