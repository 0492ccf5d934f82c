import pytest

import monstertable as mt
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.costs import bill
from tests.rampage.enhancements.test_wings import RUBBLE, WALL, refused
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to, target_number

HITS = {"to-hit": 10, "absorb": 10}


def test_zip_is_twelve_straight_inches_at_no_terrain_cost():
    game = duel("Zip, Liquid Blast", gap=15, terrain=RUBBLE)
    refused(game, "use zip 22.1,18", 'has 12"')
    refused(game, "use zip 12,18 12,20", "straight")
    game.play("use zip 22,18")
    assert (figure(game, "m0")["power"], asked(game)) == (7, ("ranged", "m0"))
    refused(duel("Zip", gap=15, buildings=WALL), "use zip 22,18", "blocked")


def test_a_climber_pays_double_on_a_building_and_may_stop_there():
    game = duel("Climbing Limbs, Liquid Blast", gap=8, buildings=WALL)
    assert game.preview("run 16,18")["cost"] == 8
    game.play("walk 13,18")
    assert (figure(game, "m0")["at"], target_number(game, "use liquid-blast m1")) == ([13, 18], 6)


def test_a_vehicle_ignores_difficult_ground():
    assert duel("Cybernetic Vehicle Attachment", terrain=RUBBLE).preview("walk 10,24")["cost"] == 6


def test_a_burrower_walks_under_everything():
    game = duel("Burrowing Limbs", gap=15, terrain=RUBBLE, buildings=WALL)
    refused(game, "use burrowing-limbs 16.1,18", 'has 6"')
    refused(game, "use burrowing-limbs 13,18", "does not fit")
    assert figure(play(game, "use burrowing-limbs 16,18"), "m0")["at"] == [16, 18]


@pytest.mark.parametrize(
    ("has", "move", "inches"),
    [
        ("", "walk", 3),
        ("", "run", 6),
        ("Burrowing Limbs", "use burrowing-limbs", 3),
        ("Wings", "walk", 6),
        ("Wings", "walk-on-foot", 3),
    ],
)
def test_a_slug_is_slow_on_and_under_the_ground(has, move, inches):
    assert duel(f"Slug Body, {has}".strip(", ")).preview(f"{move} 10,19")["allowance"] == inches


@pytest.mark.parametrize(("other", "points"), [("zip", -10), ("wings", -5), ("wings-double-pair", -5)])
def test_a_winged_slug_refunds_less(other, points):
    design = Design("A", 1, 1, 1, 1, 10, 2, enhancements=(Purchase(other), Purchase("slug-body")))
    assert bill(design, standard_rules())[-1].points == points


def test_a_slug_has_no_other_body():
    with pytest.raises(mt.InvalidInput, match="one Body"):
        duel("Slug Body, Curling Body")


@pytest.mark.parametrize(("facing", "grab", "blow"), [(0, 7, 5), (180, 7, 6)])
def test_a_dorsal_spine_hinders_a_grab_from_the_rear(facing, grab, blow):
    game = play(battle((monster(), (10, 18), 0), (monster("Dorsal Spine"), (13, 18), facing)), "pass")
    assert (target_number(game, "grab m1"), target_number(game, "attack m1")) == (grab, blow)


@pytest.mark.parametrize(
    ("answer", "die", "after"),
    [("use dorsal-spine", 4, (9, True)), ("use dorsal-spine", 3, (10, False)), ("pass", 4, (10, False))],
)
def test_a_dorsal_spine_may_trip_whoever_it_burrows_under(answer, die, after):
    game = duel("Dorsal Spine, Burrowing Limbs", dice={"check": die, **HITS})
    play(game, "use burrowing-limbs 16,18", answer)
    assert (figure(game, "m1")["wounds"], figure(game, "m1")["prone"]) == after
    assert figure(game, "m0")["at"] == [16, 18]


def test_a_dorsal_spine_has_to_pass_under_half_a_base():
    game = play(duel("Dorsal Spine, Burrowing Limbs"), "use burrowing-limbs 11,19.1 15,19.1")
    assert game.decision.kind != "reaction"


def test_a_leap_is_two_inches_a_point_of_strength_over_anything():
    game = duel(monster("Leaping Muscles", strength=5), gap=4, buildings=WALL)
    refused(game, "use leaping-muscles 20.1,18", 'has 10"')
    game.play("use leaping-muscles 20,18")
    assert (figure(game, "m0")["at"], figure(game, "m0")["flying"]) == ([20, 18], False)


@pytest.mark.parametrize(("weapon", "left"), [("Liquid Blast", 8), ("Paralysis Blast", 10)])
def test_a_leaping_blast_fires_over_one_piece_at_plus_one(weapon, left):
    game = duel(f"Leaping Muscles, {weapon}", gap=12, buildings=WALL, dice=HITS)
    assert target_number(game, "leaping-blast m1") == 7
    game.play("leaping-blast m1")
    verb = weapon.lower().replace(" ", "-")
    assert game.decision.options == ["pass", f"use {verb} m1"]
    game.play(f"use {verb} m1")
    assert [event["target_number"] for event in events(game, "to-hit")] == [7]
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["at"]) == (left, [10, 18])


@pytest.mark.parametrize(
    ("gap", "buildings", "why"),
    [
        (8, [], "hidden by one piece"),
        (8, [*WALL, {"at": [16, 18], "size": [1, 8], "sections": 1}], "hidden by one piece"),
        (12.1, WALL, "no ranged attack"),
    ],
)
def test_a_leaping_blast_needs_a_target_in_range_behind_just_one_piece(gap, buildings, why):
    refused(duel("Leaping Muscles, Liquid Blast", gap=gap, buildings=buildings), "leaping-blast m1", why)


def rammed_at_a_wall(checks):
    wall = [{"at": [19, 18], "size": [2, 8], "sections": 99}]
    game = duel("Curling Body", "Curling Body", buildings=wall, dice={"distance": 5, "check": checks, **HITS})
    return play(game, "rolling-ram m1 11,18")


@pytest.mark.parametrize(
    ("answer", "checks", "x", "left"),
    [
        ("pass", 10, 17, 8),
        ("use curling-body", 3, 17, 9),
        ("use curling-body", 4, 17, 8),
        ("use curling-body spin=slower", [4, 3], 16, 9),
        ("use curling-body spin=slower", [3, 4], 17, 9),
    ],
)
def test_a_curled_body_may_ride_out_a_knockback_and_never_falls(answer, checks, x, left):
    curled = figure(play(rammed_at_a_wall(checks), answer), "m1")
    assert (curled["at"], curled["wounds"], curled["prone"]) == ([x, 18], left, False)


def test_a_curled_body_may_go_twice_as_far():
    game = duel("Curling Body", "Curling Body", dice={"distance": 5, "check": 3, **HITS})
    play(game, "rolling-ram m1 11,18", "use curling-body spin=faster")
    assert figure(game, "m1")["at"] == [23, 18]


def test_a_ram_wounds_knocks_back_and_rolls_on():
    game = duel("Curling Body", dice={"distance": 8, "check": 1, **HITS})
    assert target_number(game, "rolling-ram m1 16,18") == 7
    game.play("rolling-ram m1 16,18")
    assert (figure(game, "m1")["wounds"], figure(game, "m1")["at"]) == (9, [21, 18])
    assert (figure(game, "m0")["at"], asked(game)) == ([16, 18], ("movement", "m1"))


def test_a_ram_that_misses_stops_at_its_target():
    game = play(duel("Curling Body", dice={"to-hit": 1}), "rolling-ram m1 16,18")
    assert figure(game, "m0")["at"] == pytest.approx([11, 18], abs=0.02)


def test_a_ram_has_to_touch():
    refused(duel("Curling Body"), "rolling-ram m1 10.9,18", "never touches")


def test_one_move_rams_two_figures():
    others = [(monster(), at, 0) for at in ((13, 18), (11, 24))]
    game = battle((monster("Curling Body"), (10, 18), 0), *others, dice={"distance": 5, "check": 1, **HITS})
    game.play("rolling-ram m1 m2 11,18 11,23 pace=run")
    assert [figure(game, id)["wounds"] for id in ("m1", "m2")] == [9, 9]


TOWERS = [{"at": at, "size": [2, 2], "sections": 3} for at in ([5, 18], [30, 30])]


@pytest.mark.parametrize("move", ["use electric-routing b1 25,30", "use electric-routing 25,30"])
def test_electric_routing_leads_from_one_building_to_another(move):
    game = duel("Electric Routing", buildings=TOWERS)
    refused(game, "use electric-routing b1 24.9,30", 'not within 3"')
    refused(game, "use electric-routing b0 5,21", "another building")
    refused(game, "use electric-routing b1 30,30", "does not fit")
    game.play(move)
    assert (figure(game, "m0")["at"], figure(game, "m0")["power"]) == ([25, 30], 6)


def test_electric_routing_starts_near_a_building():
    far = [{**TOWERS[0], "at": [4.9, 18]}, TOWERS[1]]
    refused(duel("Electric Routing", buildings=far), "use electric-routing b1 25,30", "no building within")


def test_a_shrunken_monster_walks_into_a_building_and_grows_back_outside():
    game = play(duel("Shrink", gap=15, buildings=WALL), "use shrink", "walk 13.5,18")
    assert [figure(game, "m0")[key] for key in ("at", "radius", "power")] == [[13.5, 18], 0.375, 6]
    grown = figure(skip_to(game, "movement", round=2), "m0")
    assert (grown["at"], grown["radius"]) == ([15, 18], 1)


def test_shrinking_answers_an_attack_with_plus_two():
    game = play(duel("", "Shrink", dice={"to-hit": 1}), "pass", "attack m1", "use shrink")
    assert events(game, "to-hit")[0]["target_number"] == 8


def test_a_dorsal_spine_still_counts_with_all_round_vision():
    game = battle((monster(), (10, 18), 0), (monster("Dorsal Spine, 360° Vision"), (13, 18), 0))
    assert target_number(play(game, "pass"), "grab m1") == 8


def test_a_spiny_ram_inflicts_two_wounds():
    game = duel("Curling Body, Spiny Hide", dice={"distance": 8, "check": 1, **HITS})
    assert figure(play(game, "rolling-ram m1 11,18"), "m1")["wounds"] == 8


@pytest.mark.parametrize(("has", "cost"), [("", 6), ("Cybernetic Vehicle Attachment", 3)])
def test_a_vehicle_ignores_snow(has, cost):
    game = duel("Weather Control", has, gap=15)
    game.play(next(option for option in game.decision.options if "call-snow" in option))
    assert skip_to(game, "movement", "m1").preview("walk 27,21")["cost"] == cost


def test_electric_routing_finds_a_spot_if_only_the_building_is_named():
    game = play(duel("Electric Routing", buildings=TOWERS), "use electric-routing b1")
    assert figure(game, "m0")["at"] == pytest.approx(TOWERS[1]["at"], abs=5)


def test_a_blob_has_no_rear_for_a_dorsal_spine_to_guard():
    game = battle((monster(), (10, 18), 0), (monster("Dorsal Spine, Amorphous Blob Body"), (13, 18), 0))
    assert target_number(play(game, "pass"), "grab m1") == 7


@pytest.mark.parametrize(
    ("has", "kind", "cost"),
    [
        ("Cybernetic Vehicle Attachment", "jungle", 4),
        ("Cybernetic Vehicle Attachment", "water", 6),
        ("Climbing Limbs", "cliffs", 6),
    ],
)
def test_the_cost_of_four_inches_with_two_of_them_on_terrain(has, kind, cost):
    strip = [{"kind": kind, "points": [[5, 20], [15, 20], [15, 22], [5, 22]]}]
    assert duel(has, terrain=strip).preview("run 10,22")["cost"] == cost
