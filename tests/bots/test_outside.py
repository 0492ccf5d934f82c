import json
import subprocess
import sys

import pytest

import monstertable as mt
from monstertable.bots.levels import entrant
from tests.serving import command, environment

BOTS = """
import random

class First:
    def choose(self, game):
        return game.decision.options[0]

class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)
    def choose(self, game):
        return self.random.choice(game.decision.options)

class Spy:
    seen = []
    def choose(self, game):
        Spy.seen.append(game.to_json())
        move = game.decision.options[0]
        game.play("concede")
        return move

class Mute:
    pass

class Needy(First):
    def __init__(self, depth):
        pass

class Wild:
    def choose(self, game):
        return "z9"

class Silent:
    def choose(self, game):
        pass

class Broken:
    def choose(self, game):
        return 1 / 0
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    (tmp_path / "unfinished.py").write_text("class Bot(:")
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("my_bots", None)


def test_simulate_plays_bots_from_the_current_folder_alike_in_workers(folder):
    def summary(workers):
        arguments = ("--games", 4, "--bots", "my_bots:First,my_bots:Seeded", "--workers", workers, "--json")
        printed = subprocess.check_output(
            command("simulate", "monstropot", *arguments), cwd=folder, env=environment()
        )
        return json.loads(printed) | {"seconds": 0}

    alone = summary(1)
    assert sum(alone["wins"]) + alone["draws"] == 4
    assert summary(2) == alone


def test_a_bot_sees_the_same_whatever_the_secrets_and_dice_and_cannot_touch_the_game(folder):
    for seed, theirs in ((1, ["b2!", "e5"]), (2, ["b2", "e5!"])):
        position = {"pots": ["a1", "h8"], "bottles": [["c3", "d4!"], theirs]}
        game = mt.new_game({"game": "monstropot", "position": position}, seed=seed)
        entrant("my_bots:Spy", 5, folder).choose(game)
        assert game.result is None
    one, other = sys.modules["my_bots"].Spy.seen
    assert one == other


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:Bot", "could not be imported: ModuleNotFoundError: No module named 'nowhere'$"),
        ("unfinished:Bot", r"SyntaxError.*unfinished.py, line 1"),
        ("./my_bots.py:First", "write module:Class"),
        ("my_bots:Frist", 'Did you mean "First"'),
        ("my_bots:Mute", "no method choose"),
        ("my_bots:Needy", "could not be made.*depth"),
        ("my_bots:Wild", "illegal move 'z9' at decision 0"),
        ("my_bots:Silent", "A move is text, not NoneType"),
        ("my_bots:Broken", r"failed at decision 0 .*ZeroDivisionError.*my_bots.py, line \d+"),
    ],
)
def test_a_fault_is_named(folder, name, cause):
    with pytest.raises(mt.InvalidInput, match=cause):
        entrant(name, 0, folder).choose(mt.new_game("monstropot"))


def test_nothing_is_imported_without_a_folder(folder):
    sys.path.insert(0, str(folder))
    with pytest.raises(mt.InvalidInput, match="no bot"):
        entrant("my_bots:First", 0, None)
    assert "my_bots" not in sys.modules
