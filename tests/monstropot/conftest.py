import pytest

from monstertable.engine import record
from monstertable.monstropot.game import Monstropot
from monstertable.monstropot.setup import new_game


@pytest.fixture
def start():
    """A new game from set-up keys."""

    def start(seed=0, dice=None, **keys):
        return new_game({"game": "monstropot", **keys}, "set-up", seed, dice)

    return start


@pytest.fixture
def position(start):
    """A game from its pots and each seat's bottles, with `moves` already played."""

    def position(pots, *bottles, moves="", rounds=100, **dice):
        laid = {"pots": pots.split(), "bottles": [own.split() for own in bottles]}
        game = start(dice=dice, position=laid, rounds=rounds)
        for move in moves.split():
            game.play(move)
        return game

    return position


@pytest.fixture
def load():
    return lambda data: Monstropot.from_record(record.decode(data, "saved.json"), "saved.json")
