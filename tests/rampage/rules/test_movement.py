import math
import random
from itertools import pairwise

import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to
from tests.rampage.rules.positions import block, floored, rubble, wounds


@pytest.mark.parametrize(
    ("farthest", "too_far", "end"),
    [
        ("walk 16,18", "walk 16.01,18", [16, 18]),
        ("run 22,18", "run 22.01,18", [22, 18]),
        ("walk 10,22 12,22", "walk 10,22 12.01,22", [12, 22]),
    ],
)
def test_distance_three_walks_six_inches_and_runs_twelve(farthest, too_far, end):
    game = duel(gap=20)
    with pytest.raises(mt.IllegalMove, match="costs"):
        game.play(too_far)
    assert figure(play(game, farthest), "m0")["at"] == end


@pytest.mark.parametrize(
    ("move", "facing"), [("walk 12,18 face 200", 200), ("face 90", 90), ("face -90", 270)]
)
def test_a_move_ends_facing_any_way_and_ends_the_phase(move, facing):
    game = play(duel(gap=20), move)
    assert (figure(game, "m0")["facing"], asked(game)) == (facing, ("movement", "m1"))


def test_positions_are_kept_to_a_hundredth():
    assert figure(play(duel(gap=20), "walk 12.126,18.004"), "m0")["at"] == [12.13, 18]


def test_a_runner_does_not_shoot_that_turn_but_may_fight():
    assert asked(play(duel("Liquid Blast", gap=4), "walk 13,18")) == ("ranged", "m0")
    game = play(duel("Liquid Blast", gap=4), "run 13,18")
    assert asked(game) == ("close", "m0")
    assert asked(play(skip_to(game, "movement", round=2), "pass")) == ("ranged", "m0")


def test_leaving_close_combat_is_free():
    game = play(duel(gap=0), "walk 4,18")
    assert (asked(game), wounds(game), events(game, "to-hit")) == (("movement", "m1"), [10, 10], [])


@pytest.mark.parametrize(
    ("move", "blocker"),
    [
        ("run 18,18", "Brutus"),
        ("walk 12.01,18", "Brutus"),
        ("run 10,26", "b0"),
        ("walk 10,20.01", "b0"),
        ("run 0.99,18", "edge"),
        ("run 8,18 12,24", "b0"),
    ],
)
def test_figures_buildings_and_the_edge_are_in_the_way(move, blocker):
    with pytest.raises(mt.IllegalMove, match=blocker):
        duel(gap=2, buildings=[block(10, 22)]).play(move)


@pytest.mark.parametrize("end", [[12, 18], [10, 20], [1, 18]])
def test_a_base_may_touch_them(end):
    game = play(duel(gap=2, buildings=[block(10, 22)]), "run {},{}".format(*end))
    assert figure(game, "m0")["at"] == end


@pytest.mark.parametrize(
    ("pieces", "cost"),
    [
        ([rubble(11, 10, 13, 26)], 6),
        ([rubble(11, 10, 13, 26), rubble(12, 10, 13, 26)], 6),
        ([rubble(0, 0, 36, 36)], 8),
        ([rubble(11, 18.5, 13, 26)], 4),  # under the base, but not under its centre
    ],
)
def test_rubble_under_the_centre_costs_double(pieces, cost):
    assert duel(gap=20, terrain=pieces).preview("run 14,18")["cost"] == cost


def test_rubble_shortens_a_walk():
    game = duel(gap=20, terrain=[rubble(0, 0, 36, 36)])
    with pytest.raises(mt.IllegalMove, match="costs"):
        game.play("walk 13.01,18")
    assert figure(play(game, "walk to 20,18"), "m0")["at"] == [13, 18]


@pytest.mark.parametrize(("verb", "inches"), [("walk", 3), ("run", 6)])
def test_standing_up_takes_half_the_allowance(verb, inches):
    game = skip_to(floored(), "movement", "m1")
    with pytest.raises(mt.IllegalMove, match="costs"):
        game.play(f"{verb} 13,{18.01 + inches:.2f}")
    brutus = figure(play(game, f"{verb} 13,{18 + inches}"), "m1")
    assert (brutus["at"], brutus["prone"]) == ([13, 18 + inches], False)


@pytest.mark.parametrize(("move", "prone"), [("pass", True), ("face 90", True), ("stand", False)])
def test_a_prone_figure_need_not_stand(move, prone):
    assert figure(play(skip_to(floored(), "movement", "m1"), move), "m1")["prone"] is prone


def test_a_route_goes_round_a_building_by_nearly_the_shortest_way():
    game = duel(gap=20, buildings=[block(14, 18)])
    # Each half: a tangent to the 1" circle round a corner, an arc, and half the wall.
    shortest = 2 * (3 + (math.atan2(1, 3) + math.asin(1 / math.sqrt(10))) + 1)
    shown = game.preview("run to 18,18")
    assert shown["arrives"]
    assert shortest - 0.02 <= shown["cost"] <= shortest * 1.03
    assert figure(play(game, "run to 18,18"), "m0")["at"] == [18, 18]


def test_a_route_skirts_rubble_when_that_is_cheaper():
    game = duel(gap=20, terrain=[rubble(11, 17.5, 17, 18.5)])
    assert game.preview("run to 18,18")["cost"] == pytest.approx(6 + 2 * math.hypot(1, 0.5), abs=0.1)


def test_a_route_that_is_too_long_is_followed_as_far_as_it_can_be():
    shown = duel(gap=20, buildings=[block(14, 18)]).preview("walk to 25,18")
    assert (shown["arrives"], shown["cost"]) == (False, pytest.approx(6, abs=0.02))


def test_there_is_no_route_through_a_wall():
    with pytest.raises(mt.IllegalMove, match="no way through"):
        duel(gap=20, buildings=[block(14, 18, depth=36)]).play("run to 18,18")


def test_a_route_in_the_city_is_the_path_and_the_cost_that_the_preview_shows():
    rng = random.Random(1)
    start = battle((monster(distance=5), (18, 18), 0), (monster(), (18, 12), 0), map="city")
    for _ in range(40):
        move = f"run to {rng.uniform(0, 36):.2f},{rng.uniform(0, 36):.2f}"
        shown = start.preview(move)
        (walked,) = events(play(start.copy(), move), "move")
        assert walked["path"] == shown["path"], move
        assert shown["cost"] == pytest.approx(
            sum(math.dist(*leg) for leg in pairwise(shown["path"])), abs=0.01
        )
        assert shown["cost"] <= shown["allowance"] == 20
        assert start.preview(shown["move"])["path"] == shown["path"]
