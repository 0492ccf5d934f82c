import math

import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, bot_move, events, figure, offers, play, skip_to
from tests.rampage.rules.positions import block
from tests.rampage.variants.matches import HITS, at, bearers, normal_against_random, to_the_end

FAST = {"run_per_distance": 20}


def match(*figures, **setup):
    return battle(*(figures or (at(18, 15), at(5, 5))), scenario="monster-ball", **setup)


def ball(game):
    return tuple(game.view(None)["tokens"][0]["at"])


def carriers(game):
    return bearers(game, "ball-carrier")


def passing(gap=8, has="", **dice):
    """m0 has the ball and may throw it to m1, its team-mate."""
    team = at(18, 15, has, side=0, facing=90), at(18, 17 + gap, side=0)
    return play(match(*team, at(3, 3, side=1), at(33, 3, side=1), dice=dice), "pick-up-ball", "pass")


def test_the_ball_starts_in_the_middle_and_each_goal_is_6_by_2_on_its_own_edge():
    game = match()
    assert ball(game) == (18, 18)
    assert [(zone["side"], sorted(map(tuple, zone["points"]))) for zone in game.view(None)["zones"]] == [
        (0, [(15, 0), (15, 2), (21, 0), (21, 2)]),
        (1, [(15, 34), (15, 36), (21, 34), (21, 36)]),
    ]


def test_the_ball_starts_beside_a_building_that_covers_the_middle():
    assert math.dist(ball(match(buildings=[block(18, 18)])), (18, 18)) == pytest.approx(1.5, abs=0.3)


def test_the_ball_is_picked_up_within_2_inches_and_only_in_the_movement_phase():
    assert carriers(play(match(at(18, 14.5), at(5, 5)), "pick-up-ball")) == ["m0"]
    with pytest.raises(mt.IllegalMove, match=r'2\.01" away'):
        match(at(18, 14.49), at(5, 5)).play("pick-up-ball")
    game = play(match(at(18, 15), at(21, 15)), "pass")
    assert (asked(game), offers(game, "pick-up-ball")) == (("close", "m0"), False)


def test_a_monster_may_pick_the_ball_up_on_its_way():
    game = play(match(at(18, 10), at(5, 5)), "run 18,22")
    assert asked(game) == ("choice", "m0")
    assert ball(play(game.copy(), "pass")) == (18, 18)
    assert (ball(play(game, "pick-up-ball")), carriers(game)) == ((18, 22), ["m0"])


@pytest.mark.parametrize(
    ("to", "goals"), [("18,34", 1), ("21,35", 1), ("18,33.9", 0), ("21.1,35", 0), ("18,1", 0)]
)
def test_a_goal_needs_half_the_base_in_the_other_teams_goal(to, goals):
    game = play(match(rules=FAST), "pick-up-ball", f"run {to}")
    assert (game.view(None)["scores"], ball(game) == (18, 18)) == ([goals, 0], bool(goals))
    assert game.view(None)["in_force"][0]["name"] == f"Monster Ball: {goals} to 0"


def test_the_game_ends_at_the_agreed_number_of_goals():
    game = match(rules=FAST | {"scenarios": {"monster-ball": {"goals": 1}}})
    result = play(game, "pick-up-ball", "run 18,35").result
    assert (result.winners, result.scores, "1 goal" in result.reason) == ([0], [1, 0], True)


def test_after_twelve_rounds_goals_alone_decide():
    game = play(match(rules=FAST), "pick-up-ball", "run 18,35")
    assert (to_the_end(game).winners, game.view(None)["round"]) == ([0], 12)
    game = play(match(at(10), at(13), dice=HITS, rounds=1), "pass", "attack m1")
    assert to_the_end(game).winners == [0, 1]


def tackled(**plan):
    game = play(
        match(at(18, 15, **plan), at(21, 15), dice={"to-hit": 9, "absorb": [1, 1, 10]}), "pick-up-ball"
    )
    assert carriers(play(skip_to(game, "close", "m1"), "attack m0")) == ["m0"]
    return play(game, "attack m0")


def test_a_carrier_that_loses_a_wound_places_the_ball_within_2_inches():
    game = tackled()
    with pytest.raises(mt.IllegalMove, match='limit is 2"'):
        game.play("drop-ball 14.4,15")
    assert (ball(play(game, "drop-ball 14.5,15")), carriers(game)) == ((14.5, 15), [])


def test_a_team_with_no_monster_left_loses():
    game = tackled(wounds=1)
    assert (game.result.winners, carriers(game)) == ([1], [])


def test_a_throw_that_hits_is_caught_on_dexterity():
    game = play(passing(**{"to-hit": 6, "check": 3}), "throw-ball m1")
    assert (carriers(game), figure(game, "m1")["wounds"]) == (["m1"], 10)


def test_a_fumbled_ball_lands_3_inches_away_where_the_catcher_chooses():
    game = play(passing(**{"to-hit": 6, "check": 4}), "throw-ball m1")
    assert asked(game) == ("choice", "m1")
    assert (ball(play(game, "fumble-ball direction=0")), carriers(game)) == ((22.5, 25), [])


def test_a_throw_that_misses_lands_a_d10_from_the_catcher():
    game = play(passing(**{"to-hit": 5, "distance": 7, "direction": 180}), "throw-ball m1")
    assert (ball(game), carriers(game), events(game, "check")) == ((9.5, 25), [], [])


def test_a_throw_goes_4_inches_a_point_of_strength_and_replaces_the_ranged_attack():
    assert not offers(passing(12.1), "throw-ball")
    game = play(passing(12, "Energy Blast", **{"to-hit": 6, "check": 1}), "throw-ball m1")
    assert asked(game) == ("movement", "m1")


def test_normal_passes_to_a_team_mate_in_the_goal():
    team = at(18, 21, side=0, facing=90), at(18, 34.5, side=0)
    game = match(*team, at(3, 3, side=1), at(33, 3, side=1), dice={"to-hit": 6, "check": 1})
    assert bot_move(play(game, "pick-up-ball", "pass")) == "throw-ball m1"
    assert play(game, "throw-ball m1").view(None)["scores"] == [0, 1, 0, 0]


@pytest.mark.parametrize("seed", [0, 1])
def test_normal_beats_random_by_scoring_goals(seed):
    won, goals = normal_against_random("monster-ball", seed)
    assert won
    assert goals > 0


@pytest.mark.parametrize(("gap", "in_range"), [(6, True), (6.1, False)])
def test_heavy_gravity_halves_a_throw(gap, in_range):
    team = at(18, 15, side=0, facing=90), at(18, 17 + gap, side=0)
    game = match(*team, at(3, 3, side=1), at(33, 3, side=1), conditions=["heavy-gravity"])
    assert offers(play(game, "pick-up-ball", "pass"), "throw-ball") == in_range
