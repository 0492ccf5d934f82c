import pytest

import monstertable as mt
from tests.rampage.kit import duel, events, figure, play, skip_to, target_number

UNLUCKY = {"check": 10, "absorb": 10, "to-hit": 10}


def strip(kind, west=11, east=13):
    return {"kind": kind, "points": [[west, 10], [east, 10], [east, 26], [west, 26]]}


def across(kind, enhancements="", **dice):
    """Ajax is an inch short of a strip 2" wide."""
    return duel(enhancements, gap=18, terrain=[strip(kind)], dice=UNLUCKY | dice)


def state(game, id="m0"):
    shown = figure(game, id)
    return tuple(shown["at"]), shown["wounds"], shown["prone"]


@pytest.mark.parametrize(
    ("kind", "rate", "vehicle"),
    [
        ("forest", 2, 1),
        ("water", 2, 2),
        ("lava", 2, 2),
        ("ice", 1, 1),
        ("jungle", 3, 1),
        ("swamp", 3, 1),
        ("burning-rubble", 2, 1),
    ],
)
def test_what_an_inch_costs_on_foot_by_vehicle_and_in_the_air(kind, rate, vehicle):
    for enhancements, cost in (("", rate), ("Cybernetic Vehicle Attachment", vehicle), ("Wings", 1)):
        assert across(kind, enhancements).preview("walk 12,18")["cost"] == 1 + cost


@pytest.mark.parametrize(("kind", "number"), [("forest", 7), ("jungle", 7), ("swamp", 7), ("water", 6)])
def test_trees_give_half_cover(kind, number):
    game = skip_to(duel("Stun Gun", gap=8, terrain=[strip(kind, 19, 22)]), "ranged")
    assert target_number(game, "use stun-gun m1") == number


@pytest.mark.parametrize(("kind", "move"), [("ice", "walk"), ("ice", "run"), ("swamp", "run")])
def test_a_failed_check_floors_it_where_the_slippery_ground_starts(kind, move):
    assert state(play(across(kind), f"{move} 14,18")) == ((11, 18), 10, True)
    game = play(across(kind, check=3), f"{move} 12,18 10,18" if kind == "ice" else "run 14,18")
    assert (len(events(game, "check")), figure(game, "m0")["prone"]) == (1, False)


def test_walking_in_swamp_and_flying_over_ice_need_no_check():
    assert not events(play(across("swamp"), "walk 12,18"), "check")
    assert not events(play(across("ice", "Wings"), "walk 14,18"), "check")


def test_ice_is_no_short_cut_through_a_blizzard():
    assert duel(gap=18, terrain=[strip("ice")], conditions=["blizzard"]).preview("walk 12,18")["cost"] == 4


@pytest.mark.parametrize("kind", ["lava", "burning-rubble"])
def test_fire_wounds_once_a_move_and_spares_fliers(kind):
    assert across(kind).preview("walk 14,18")["warnings"]
    assert state(play(across(kind), "run 14,18 10,18")) == ((10, 18), 9, False)
    assert state(play(across(kind, "Wings"), "walk 12,18")) == ((12, 18), 10, False)


@pytest.mark.parametrize(("x", "wounds"), [(12, 9), (14, 10)])
def test_a_leaper_burns_only_if_it_lands_in_lava(x, wounds):
    assert state(play(across("lava", "Leaping Muscles"), f"use leaping-muscles {x},18"))[1] == wounds


def blown_into(piece, **options):
    dice = UNLUCKY | {"distance": 6, "check": 1}
    game = skip_to(duel("Hurricane Blast", gap=2, terrain=[piece], dice=dice, **options), "ranged")
    return play(game, "use hurricane-blast m1")


def test_knocking_an_enemy_into_burning_rubble_wounds_it_and_scores():
    game = blown_into(strip("burning-rubble", 19, 22))
    assert (state(game, "m1"), game.view(None)["scores"]) == (((20, 18), 9, False), [3, 0])


@pytest.mark.parametrize(("rules", "wounds"), [({}, 8), ({"crash_terrain_wounds": 5}, 5)])
def test_knockback_stops_at_cliffs_and_wounds(rules, wounds):
    assert state(blown_into(strip("cliffs", 19, 22), rules=rules), "m1") == ((18, 18), wounds, False)


def test_teleporting_into_cliffs_costs_two_wounds():
    dice = UNLUCKY | {"distance": 5, "direction": 0}
    game = duel("Teleportation Beam", gap=8, terrain=[strip("cliffs", 24, 30)], dice=dice)
    assert state(play(skip_to(game, "ranged"), "use teleportation-beam m1"), "m1") == ((23, 18), 8, False)


def test_cliffs_block_movement_and_sight():
    with pytest.raises(mt.IllegalMove, match="blocked by the cliffs"):
        across("cliffs").play("walk 15,18")
    game = duel("Energy Blast", gap=8, terrain=[strip("cliffs")])
    assert play(game, "pass").decision.figure == "m1"


def test_climbing_limbs_cross_cliffs_at_double_cost_and_may_stop_there():
    game = across("cliffs", "Climbing Limbs")
    assert game.preview("walk 14,18")["cost"] == 6
    assert state(play(game, "walk 12,18"))[0] == (12, 18)


@pytest.mark.parametrize(
    ("chart", "weather", "kind"), [(2, [], "burning-rubble"), (3, [], "rubble"), (1, ["rain"], "rubble")]
)
def test_a_fallen_building_burns_on_one_or_two_unless_it_rains(chart, weather, kind):
    hut = {"at": [10, 21], "size": [2, 2], "sections": 1}
    dice = UNLUCKY | {"chart": chart}
    game = duel(gap=18, buildings=[hut], options=["burning-rubble"], conditions=weather, dice=dice)
    play(skip_to(game, "close"), "attack b0")
    assert [piece["kind"] for piece in game.view(None)["terrain"]] == [kind]


@pytest.mark.parametrize(("piles", "throws"), [(1, 2), (2, 4)])
def test_limited_rubble_runs_out_pile_by_pile(piles, throws):
    game = duel(
        gap=8,
        terrain=[{"kind": "rubble", "points": [[8, 18]], "radius": 1}] * piles,
        options=["limited-rubble"],
        rules={"options": {"limited-rubble": {"throws": 2}}},
        dice={"to-hit": 1},
        rounds=6,
    )
    while game.result is None:
        game.play("throw-rubble m1" if "throw-rubble m1" in game.decision.options else "pass")
    assert len(events(game, "to-hit")) == throws
