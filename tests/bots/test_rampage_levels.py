import math
import random

import numpy as np
import pytest

import monstertable as mt
from benchmarks import strength
from monstertable.bots.rampage import LEVELS
from monstertable.bots.rampage.advice import hint
from monstertable.bots.rampage.evaluation.modifiers import cover_factor, rear_factor
from monstertable.bots.rampage.hard.capabilities import capabilities_of
from monstertable.bots.rampage.hard.evaluator import HardEvaluator
from monstertable.bots.rampage.hard.grid import grid_of, screens_of
from monstertable.bots.rampage.hard.kernels import reach_map, sight_map
from monstertable.bots.rampage.hard.rollout_dice import pair_of_dice
from monstertable.bots.rampage.hard.rollouts import best_by_rollouts
from monstertable.bots.rampage.hard.standing import Standing, stakes_of
from monstertable.rampage.field.obstacle_map import Obstacle, ObstacleMap, Solid
from monstertable.rampage.field.paths import route
from monstertable.rampage.field.shapes import Box, Circle
from monstertable.rampage.field.sight import blocked_lines
from monstertable.rampage.rules.core.attack import Cover
from monstertable.rampage.rules.core.rolls import D10
from tests.rampage.field import samples
from tests.rampage.kit import duel, monster, play


def test_the_sight_map_agrees_with_the_rules():
    rng = random.Random(1)
    for _ in range(30):
        screens = [kind(rng)[0] for kind in samples.KINDS]
        spots = [(rng.uniform(0, 20), rng.uniform(0, 20)) for _ in range(40)]
        eye, *places = [at for at in spots if all(screen.distance(at) > 1.5 for screen in screens)]
        seen = sight_map(screens_of(screens), *eye, 1.5, np.array(places), 1.0)
        assert seen.tolist() == [blocked_lines(Circle(eye, 1.5), Circle(at, 1.0), screens) for at in places]


def test_the_sight_map_agrees_with_the_rules_where_walls_touch():
    rng = random.Random(3)
    walls = [samples.cut_wall(rng)[1:] for _ in range(20)]
    ring = [(x, y) for x in range(-6, 7) for y in range(-6, 7) if 6 in (abs(x), abs(y))]
    walls += [(pair, ring, 1) for pair in samples.TOUCHING.values()]
    for pieces, spots, radius in walls:
        for eye in rng.sample(spots, 4) + spots[6:7]:
            places, base = np.array(spots, float), float(radius)
            seen = sight_map(screens_of(pieces), *map(float, eye), base, places, base)
            assert seen.tolist() == [
                blocked_lines(Circle(eye, base), Circle(at, base), pieces) for at in spots
            ]


def test_the_reach_map_is_within_a_cell_or_two_of_the_rules():
    walls = [Obstacle(Box(at, (4, 8)), Solid.BUILDING, "wall") for at in ((12, 18), (24, 12))]
    obstacles, grid, rng = ObstacleMap(36, 1.0, 1.0, walls, walls), grid_of(36.0), random.Random(2)
    costs, stops = reach_map(grid.rates(obstacles), grid.step, 5.0, 18.0, 99.0), grid.stops(obstacles)
    for _ in range(60):
        cell = rng.randrange(73), rng.randrange(73)
        goal = float(grid.x[cell]), float(grid.y[cell])
        assert stops[cell] == (obstacles.blocker(goal) is None)
        if stops[cell]:
            assert math.isclose(
                costs[cell], obstacles.cost(route(obstacles, (5, 18), goal)), rel_tol=0.04, abs_tol=1
            )


@pytest.mark.parametrize("level", LEVELS)
def test_no_choice_depends_on_the_dice(level):
    game, mover = mt.new_game({"game": "rampage", "rounds": 2}, 4), LEVELS["normal"](0)
    while game.decision:
        twin = game.sample(game.decision.seat, 1)
        assert LEVELS[level](7).choose(game) == LEVELS[level](7).choose(twin)
        game.play(mover.choose(game))


def test_a_seeded_game_repeats():
    games = [mt.new_game({"game": "rampage", "rounds": 2}, 5) for _ in range(2)]
    for game in games:
        bots = [mt.bot("hard", 1), mt.bot("easy", 2)]
        while game.decision:
            game.play(bots[game.decision.seat].choose(game))
    assert games[0].events(None) == games[1].events(None)


def test_rollouts_overrule_a_first_estimate_that_is_wrong():
    """Turning its back gives up blows that would do far more harm than they draw."""
    game = duel(monster(strength=6, dexterity=6), gap=0.5)
    evaluator = HardEvaluator(game.question.table, game.question.figure)
    before = game.view(None), game.events(None)
    assert best_by_rollouts(game, evaluator, {"face 180": 0.5, "pass": 0.0}, random.Random(1)) == "pass"
    assert (game.view(None), game.events(None)) == before


@pytest.mark.parametrize("wounds", [1, 5, 12])
@pytest.mark.parametrize("turns", [0, 1, 8, 100])
def test_level_sides_have_an_even_chance_and_any_other_two_share_it(wounds, turns):
    assert Standing(wounds, wounds, 0, turns, turns).chance == pytest.approx(0.5)
    ours, theirs = Standing(wounds, 7, 2, turns, turns + 1), Standing(7, wounds, -2, turns + 1, turns)
    assert ours.chance + theirs.chance == pytest.approx(1)


def test_the_score_matters_as_time_runs_out_and_its_own_wounds_when_it_leads():
    early, late = (stakes_of(Standing(10, 10, 0, turns, turns)) for turns in (12, 1))
    assert early.lead < early.theirs
    assert late.lead > late.theirs
    leading = stakes_of(Standing(4, 4, 6, 2, 2))
    assert leading.ours > leading.theirs + leading.lead


def test_moves_meet_the_same_rolls_in_a_turn_whatever_they_rolled_before():
    first, second = pair_of_dice(duel().table, "seed", 0)
    busy = first.copy()
    busy.roll("to-hit", D10)
    for dice in first, second, busy:
        dice.begin("the next turn")
    busy.roll("absorb", D10)
    plain, opposite, after_others = (
        [dice.roll("to-hit", D10) for _ in range(20)] for dice in (first, second, busy)
    )
    assert after_others == plain
    assert {abs(one - other) for one, other in zip(plain, opposite, strict=True)} == {5}


def test_hard_counts_every_blow_of_its_own_phase_where_a_retaliation_is_limited():
    """Three attacks that hit half the time, for 2 wounds of which 7 in 10 get through, and a tenth more."""
    game = duel(monster("Armless", extra="Natural Attacks: 3"), rules={"retaliation_attacks": 1})
    evaluator = HardEvaluator(game.question.table, game.question.figure)
    able = capabilities_of(evaluator, evaluator.enemies[0])
    assert (able.close, able.blows_back) == (pytest.approx(3 * 0.5 * 2 * 0.7 * 1.1), (1, 1))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_that_has_lost_its_last_wound_takes_its_enemy_with_it(level):
    frail = monster("Self Destruct", extra="Wounds: 1")
    dice = {"to-hit": 9, "absorb": 10, "power": 10}
    game = duel(monster(extra="Wounds: 5"), frail, rules={"wounds_minimum": 1}, dice=dice)
    play(game, "pass", "attack m1")
    assert LEVELS[level](0).choose(game) == "use self-destruct"


def test_easy_beats_random_play():
    assert sum(strength.wins("rampage-easy", 10)) >= 7


def test_a_hint_gives_the_odds_by_the_rules():
    """Between equal Dexterities the target number is 6, so five faces of the ten hit."""
    game = play(duel("", gap=0.5), "pass")
    advice = hint(game, 0)
    assert advice.move == "attack m1"
    assert "hits 50% of the time" in advice.reason


def test_estimates_of_cover_and_facing_follow_house_rules():
    usual, house = (duel(rules=rules).table for rules in ({}, {"half_cover": 3, "rear_attack": -3}))
    assert [cover_factor(usual, Cover.HALF), rear_factor(usual)] == pytest.approx([0.8, 1.2])
    assert [cover_factor(house, Cover.HALF), rear_factor(house)] == pytest.approx([0.4, 1.6])
