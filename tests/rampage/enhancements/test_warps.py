import pytest

from tests.rampage.enhancements.shooting import SURE, at, block, bot_plays, crowd, facing_off, spent, wounds
from tests.rampage.kit import (
    asked,
    battle,
    building,
    events,
    figure,
    monster,
    play,
    refused,
    skip_to,
    target_number,
)


def teleported(distance, direction, dice=None, **options):
    """m1 starts at 18,18."""
    dice = {"distance": distance, "direction": direction, **(dice or {})}
    return play(facing_off("Teleportation Beam", dice=dice, **options), "use teleportation-beam m1")


@pytest.mark.parametrize(
    ("distance", "direction", "spot"), [(7, 90, (18, 25)), (10, 0, (28, 18)), (7, 180, (12, 18))]
)
def test_teleportation_goes_a_d10_over_anything_and_lands_clear(distance, direction, spot):
    game = teleported(distance, direction, buildings=[block(22, 18)])
    assert (at(game, "m1"), wounds(game, "m0", "m1")) == (spot, [10, 10])


def test_teleportation_stops_at_the_edge():
    assert at(teleported(10, 0, gap=18), "m1") == (35, 18)


def test_teleporting_into_a_building_hurts_both_and_scores_for_the_user():
    game = teleported(5, 0, {"count": 4}, buildings=[block(24, 18, (4, 6))])
    assert (wounds(game, "m1"), building(game, "b0")["sections"]) == (9, 2)
    assert (at(game, "m1"), figure(game, "m1")["facing"]) == ((21, 18), 0)
    assert game.view(None)["scores"] == [4 + 3, 0]


def test_a_figure_stays_in_the_building_that_it_brings_down():
    game = teleported(5, 0, {"count": 6}, buildings=[block(24, 18, (4, 6))])
    assert (at(game, "m1"), wounds(game, "m1"), building(game, "b0")["sections"]) == ((23, 18), 9, 0)


def test_teleporting_into_blocking_terrain_costs_two_wounds():
    game = teleported(5, 0, terrain=[{"kind": "cliffs", "points": [[22, 14], [28, 14], [28, 22], [22, 22]]}])
    assert (at(game, "m1"), wounds(game, "m1")) == ((21, 18), 8)


def portal(weapons="Stun Gun", spot=(30, 18), kind="ranged", **options):
    return crowd(f"Transdimensional Portal, {weapons}", spot, kind=kind, **options)


def test_range_is_measured_from_the_portal():
    game = portal(spot=(35, 18))
    refused(game, "use transdimensional-portal 23.01,18", 'limit is 12"')
    game.play("use transdimensional-portal 22,18")
    assert spent(game) == 3
    game.play("use stun-gun m1")
    assert (wounds(game, "m1"), game.view(None)["effects"]) == (9, [])


def test_sight_and_modifiers_come_from_the_portal():
    game = portal(spot=(16, 18), buildings=[block(13, 18, (1, 3))])
    refused(game, "use stun-gun m1", "out of sight")
    refused(game, "use transdimensional-portal 19,18", "cannot see")
    game.play("use transdimensional-portal 21,22.5")
    assert target_number(game, "use stun-gun m1") == 5  # from the rear


def test_knockback_is_away_from_the_portal():
    game = portal("Hurricane Cone", (18, 18), dice={"distance": 1})
    play(game, "use transdimensional-portal 18,14", "use hurricane-cone m1")
    assert at(game, "m1") == (18, 24)


def test_a_rear_facing_enhancement_fires_any_way_from_a_portal():
    game = play(
        portal("Stun Gun, Rear Facing Ranged Enhancement (Stun Gun)"), "use transdimensional-portal 22,18"
    )
    assert target_number(game, "use stun-gun m1") == 7


def test_an_area_attack_cannot_go_through():
    game = play(portal("Stun Gun, Chaos Bombs"), "use transdimensional-portal 22,18")
    refused(game, "use chaos-bombs", "area of effect")
    refused(portal("Chaos Bombs"), "use transdimensional-portal 22,18", "no ranged attack")


def test_natural_attacks_go_through_for_three_energy_each_with_no_sight():
    game = crowd(
        "Transdimensional Portal",
        (24, 18),
        (4, 18),
        (10, 32.01),
        kind="close",
        buildings=[block(16, 18, (2, 8))],
    )
    refused(game, "use transdimensional-portal m3", 'reach is 12"')
    assert target_number(game, "use transdimensional-portal m1") == 6
    play(game, *(f"use transdimensional-portal {id}" for id in ("m1", "m2", "m1")))
    assert (wounds(game, "m1", "m2"), figure(game, "m0")["power"]) == ([6, 8], 1)


def test_a_natural_attack_through_a_portal_draws_no_retaliation():
    game = play(portal("Slimy", (13, 18), "close"), "use transdimensional-portal m1", "pass")
    assert asked(game) == ("movement", "m1")


def test_the_portal_serves_only_one_phase_a_turn():
    game = play(portal(spot=(13, 18)), "use transdimensional-portal 14,22", "use stun-gun m1")
    refused(game, "use transdimensional-portal m1", "not both")


def test_the_bot_uses_the_portal_both_ways_but_not_for_a_shot_that_it_has():
    game = portal()
    assert bot_plays(game).startswith("use transdimensional-portal")
    assert bot_plays(game) == "use stun-gun m1"
    assert bot_plays(portal("Slimy", (20, 18), "close")) == "use transdimensional-portal m1"
    assert bot_plays(portal(spot=(24, 18))) == "use stun-gun m1"


def test_teleportation_stops_at_an_energy_dome():
    plans = (
        (monster("Energy Dome"), (28, 18), 180),
        (monster("Teleportation Beam"), (10, 18), 0),
        (monster(), (15, 18), 0),
    )
    game = play(battle(*plans, dice=SURE | {"distance": 10, "direction": 0}), "use energy-dome")
    play(skip_to(game, "ranged", "m1"), "use teleportation-beam m2")
    assert at(game, "m2") == (20, 18)


@pytest.mark.parametrize(("spot", "number"), [("10,22", 9), ("18,18", 6)])
def test_smoke_hinders_a_shot_by_where_the_portal_is(spot, number):
    game = portal("Energy Blast, Darkness", (30, 18))
    play(game, "use darkness", f"use transdimensional-portal {spot}")
    assert target_number(game, "use energy-blast m1") == number


@pytest.mark.parametrize(("spot", "number"), [("10,22", 6), ("20,18", 7)])
def test_keening_hinders_a_shot_by_where_the_portal_is(spot, number):
    game = crowd("Transdimensional Portal, Energy Blast", (monster("Keening"), (23.5, 18)))
    play(game, f"use transdimensional-portal {spot}", "use energy-blast m1", "use keening")
    assert events(game, "to-hit")[0]["target_number"] == number
