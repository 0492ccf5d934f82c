import threading

import pytest

from monstertable.bots import compiling
from monstertable.bots.levels import LEVELS
from monstertable.server import thinking
from monstertable.server.adapters.monstropot import MonstropotAdapter
from monstertable.server.routes import advice
from tests.server.conftest import POTS, Served

LAST_BOTTLE = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["a8"], ["b2"]]}}


@pytest.fixture
def warm():
    compiling.warm()


@pytest.fixture
def cold(monkeypatch):
    monkeypatch.setattr(compiling, "ready", lambda: False)


def never(*arguments):
    raise AssertionError("it would have waited for the compiler")


def test_the_hint_is_the_winning_step_and_only_the_decider_gets_it(client, warm):
    game = Served(client, LAST_BOTTLE)
    hint = game.get(0, "/hint")
    assert (hint["number"], hint["move"]) == (0, "b2")
    assert hint["reason"] not in ("", advice.HASTY)
    assert [game.call("GET", "/hint", seat).status_code for seat in (1, None)] == [403, 403]
    game.play("b2")
    assert game.call("GET", "/hint", 0).status_code == 422


def test_a_rampage_hint_can_be_drawn_and_played_and_ignores_the_games_dice(client, warm):
    game, twin = Served(client, {"game": "rampage"}), Served(client, {"game": "rampage"})
    hint = game.get(0, "/hint")
    assert hint == twin.get(0, "/hint")
    assert game.play(hint["move"])["view"]["figures"][0]["at"] == hint["pointer"]["points"][0]


def test_nothing_waits_for_the_compiler(client, cold, monkeypatch):
    monkeypatch.setattr(MonstropotAdapter, "hint", never)
    called = []
    monkeypatch.setitem(LEVELS, "hard", {"monstropot": called.append})
    game = Served(client, POTS, ["human", "bot:hard"])
    hint = game.get(0, "/hint")
    assert hint["reason"] == advice.HASTY
    game.play(hint["move"])
    assert game.settled()["number"] >= 2
    assert not called


def test_a_slow_hint_is_refused_and_holds_up_no_bot(client, warm, monkeypatch):
    thaw = threading.Event()
    monkeypatch.setattr(MonstropotAdapter, "hint", lambda *_: thaw.wait(60))
    game = Served(client, POTS, ["human", "bot:normal"])
    try:
        with monkeypatch.context() as hurried:
            hurried.setattr(thinking, "SECONDS", 0.05)
            assert {game.call("GET", "/hint", 0).status_code for _ in range(thinking.THREADS)} == {503}
        game.play("b2")
        assert game.settled()["number"] == 2
    finally:
        thaw.set()


def test_chances_wait_for_the_end_and_finish_with_the_winner(client, warm):
    game = Served(client, LAST_BOTTLE)
    assert game.call("GET", "/chances", 0).status_code == 409
    game.play("a2", "h7", "b2")
    chances = game.get(None, "/chances")["chances"]
    assert all(sum(moment["shares"]) == pytest.approx(1, abs=0.01) for moment in chances)
    assert chances[-1]["frame"] == len(game.get(None, "/replay")["frames"]) - 1
    assert chances[-1]["shares"] == [1, 0]


def test_rampage_has_no_chances(client):
    assert Served(client, {"game": "rampage"}).call("GET", "/chances", 0).status_code == 422


def test_advice_is_rate_limited(client):
    game = Served(client)
    assert any(game.call("GET", "/hint", 1).status_code == 429 for _ in range(300))


def test_normal_answers_for_a_hard_bot_that_fails(client, monkeypatch):
    """Blue's only good move is the winning one."""

    def broken(self, game):
        raise RuntimeError

    monkeypatch.setattr(thinking.compiling, "ready", lambda: True)
    monkeypatch.setattr("monstertable.bots.monstropot.hard.HardBot.choose", broken)
    setup = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["h7"], ["d4"]]}}
    game = Served(client, setup, ("human", "bot:hard"))
    game.play("a2")
    assert game.settled()["result"]["winners"] == [1]
