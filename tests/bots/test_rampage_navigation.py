"""Bots find their way round whatever lies between them and what they are after."""

import tomllib
from itertools import product
from pathlib import Path

import pytest

import monstertable as mt
from tests.rampage.kit import QUIET_RULES, monster

LEVELS = ["easy", "normal", "hard"]
RIDGE = Path(__file__).parents[1] / "data" / "setups" / "bots-behind-a-ridge.toml"


def strips(kind, *boxes):
    corners = ([[w, s], [e, s], [e, n], [w, n]] for w, s, e, n in boxes)
    return {"terrain": [{"kind": kind, "points": points} for points in corners]}


def wall(toughness):
    pieces = [
        {"at": [18, y], "size": [2, 4], "sections": 40, "toughness": toughness} for y in range(6, 31, 4)
    ]
    return {"buildings": pieces}


HORSESHOE = [[6, 10], [19, 10], [19, 26], [6, 26], [6, 24], [17, 24], [17, 12], [6, 12]]
GROUNDS = {
    "ridge": strips("cliffs", (17, 4, 19, 32)),
    "ridge open at one end": strips("cliffs", (17, 0, 19, 32)),
    "thin ridge": strips("cliffs", (17.9, 4, 18.1, 32)),
    "horseshoe": {"terrain": [{"kind": "cliffs", "points": HORSESHOE}]},
    "two horseshoes": strips("cliffs", (17, 10, 19, 26), (6, 10, 30, 12), (6, 24, 30, 26)),
    "maze": strips("cliffs", (15, 0, 16, 31), (20, 5, 21, 36), (8, 22, 15, 23), (21, 13, 29, 14)),
    "buildings": wall(10),
    "lake": strips("water", (14.5, 8, 21.5, 28)),
    "jungle": strips("jungle", (14.5, 0, 21.5, 36)),
    "lava with a way round": strips("lava", (16, 5, 20, 36)),
    "lava from edge to edge": strips("lava", (16, 0, 20, 36)),
    "ice from edge to edge": strips("ice", (14.5, 0, 21.5, 36)),
}


def trials(grounds, hard):
    """`hard` thinks for long, so it meets only some of them."""
    return [*product(("easy", "normal"), grounds), *product(["hard"], hard)]


def start(ground, first="", second="", seed=1, **setup):
    figures = [
        {"monster": text if "\n" in text else monster(text, name), "at": [x, 18], "facing": facing}
        for text, name, x, facing in ((first, "Ajax", 13, 0), (second, "Brutus", 23, 180))
    ]
    plain = {"game": "rampage", "map": "empty", "rules": QUIET_RULES, "figures": figures}
    return mt.new_game(plain | GROUNDS.get(ground, {}) | setup, seed, dice={"check": 1})


def comes_to_blows(game, *levels, seed=1):
    """Whether a monster is attacked before the game ends. A seat with no level stands still."""
    bots = [mt.bot(level, seed + seat) for seat, level in enumerate(levels)]
    while game.decision:
        seat = game.decision.seat
        move = bots[seat].choose(game) if seat < len(bots) else "pass"
        if any(word in ("m0", "m1") for word in move.split()):
            return True
        game.play(move)
    return False


@pytest.mark.parametrize("level", LEVELS)
def test_two_bots_meet_round_a_ridge(level):
    assert comes_to_blows(mt.new_game(tomllib.loads(RIDGE.read_text()) | {"rounds": 8}, 1), level, level)


@pytest.mark.parametrize(("level", "ground"), trials(GROUNDS, hard=["horseshoe", "lava from edge to edge"]))
def test_a_bot_gets_to_an_enemy_that_stands_still(level, ground):
    assert comes_to_blows(start(ground), level)


@pytest.mark.parametrize(("level", "ground"), trials(GROUNDS, hard=["maze"]))
def test_two_bots_do_not_mirror_each_other_for_ever(level, ground):
    assert comes_to_blows(start(ground), level, level)


@pytest.mark.parametrize(("level", "ground"), trials(["ridge", "horseshoe", "maze"], hard=["ridge"]))
def test_a_bot_that_fights_at_range_goes_to_where_it_can_see(level, ground):
    assert comes_to_blows(start(ground, monster("Energy Blast", strength=1)), level)


@pytest.mark.parametrize(("level", "ground"), trials(["horseshoe", "ice from edge to edge"], hard=[]))
def test_a_slow_monster_gets_there_too(level, ground):
    assert comes_to_blows(start(ground, monster(distance=1), rounds=24), level)


@pytest.mark.parametrize(
    ("has", "ground"),
    [
        ("Amorphous Blob Body", GROUNDS["two horseshoes"]),
        ("Amorphous Blob Body", strips("cliffs", (14.5, 5, 21.5, 17.7), (14.5, 18.3, 21.5, 31))),
        ("Wings", strips("cliffs", (14.5, 5, 21.5, 31))),
    ],
    ids=["along a wall", "a long crack", "a wide plateau"],
)
def test_a_bot_that_can_pass_where_it_cannot_stop_is_not_stranded(has, ground):
    assert comes_to_blows(start("", monster(has, distance=2), **ground), "normal")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_leaves_an_enemy_that_is_walled_in_for_one_that_is_not(level):
    figures = [
        {"monster": monster(), "at": at, "side": side}
        for at, side in (([13, 18], 0), ([4, 33], 1), ([19, 18], 1))
    ]
    assert comes_to_blows(start("", figures=figures, **strips("cliffs", (15, 0, 17, 36))), level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_fetches_the_ball_and_carries_it_round_walls_to_the_goal(level):
    figures = [{"monster": monster(), "at": at} for at in ([18, 8], [2, 2])]
    pen = strips("cliffs", (10, 12, 26, 13), (10, 23, 26, 24), (25, 13, 26, 23))
    game, bot = start("", figures=figures, scenario="monster-ball", **pen), mt.bot(level, 1)
    while game.decision and not scored(game):
        game.play(bot.choose(game) if game.decision.seat == 0 else game.decision.options[0])
    assert scored(game)


def scored(game):
    return any("scores" in event["text"] for event in game.events(None))
