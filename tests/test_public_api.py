import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import monstertable as mt

GAMES = ["monstropot", {"game": "rampage", "rounds": 2}]


def python(code, **environment):
    environment = {**os.environ, "PYTHONPATH": str(Path(mt.__file__).parents[1]), **environment}
    return subprocess.run(
        [sys.executable, "-c", code], env=environment, check=True, capture_output=True
    ).stdout


def test_importing_loads_nothing_heavy():
    loaded = set(python("import sys, monstertable; print(*sys.modules)").decode().split())
    assert "monstertable.games" in loaded
    assert not loaded & {"monstertable.server", "fastapi", "shapely", "numba", "dask"}


def test_a_seed_gives_the_same_game_in_every_process():
    code = """
import monstertable as mt
game, bot = mt.new_game({"game": "rampage", "rounds": 3}, seed=7), mt.bot("random", seed=1)
while game.result is None:
    game.play(bot.choose(game))
print(ascii(game.events(None)))
"""
    assert python(code, PYTHONHASHSEED="1") == python(code, PYTHONHASHSEED="2")


@pytest.mark.parametrize("setup", GAMES, ids=["monstropot", "rampage"])
def test_a_bot_plays_a_game_of_numbered_decisions_to_its_result(setup):
    game, bot, numbers = mt.new_game(setup, seed=7), mt.bot("random", seed=1), []
    while game.result is None:
        numbers.append(game.decision.number)
        game.play(bot.choose(game))
    assert numbers == list(range(len(numbers)))
    assert (game.decision, len(game.result.scores)) == (None, 2)
    assert game.result.winners
    assert all(event["type"] and event["text"] for event in game.events(0))
    for data in (game.view(0), game.events(None)):
        assert json.loads(json.dumps(data, allow_nan=False)) == data


@pytest.mark.parametrize(
    ("setup", "reason"),
    [("rampge", 'Did you mean "rampage"'), ({}, '"game"'), ({"game": "chess"}, "chess"), (None, "NoneType")],
)
def test_what_is_no_set_up_is_refused(setup, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        mt.new_game(setup)


def test_a_seat_that_is_not_in_the_game_has_no_view():
    with pytest.raises(ValueError, match="no seat 2"):
        mt.new_game("rampage").view(2)
