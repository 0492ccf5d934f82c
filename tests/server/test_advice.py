import pytest

import monstertable as mt
from monstertable.bots import compiling
from monstertable.server import thinking
from monstertable.server.routes import advice
from tests.server import jobs
from tests.server.conftest import POTS, Served, warmed

LAST_BOTTLE = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["a8"], ["b2"]]}}


@pytest.fixture
def warm(client):
    client.portal.call(warmed, client.app.state.server.pool)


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


def test_a_hint_that_cannot_wait_for_the_compiler_says_so(monkeypatch):
    monkeypatch.setattr(compiling, "ready", lambda seconds: False)
    hint = advice._hinted(0, mt.new_game(LAST_BOTTLE))
    assert (hint.move, hint.reason) == ("b2", advice.HASTY)
    assert thinking.choice("hard", mt.new_game(LAST_BOTTLE), 0) is None


def test_a_slow_hint_is_refused_and_the_game_goes_on(client, monkeypatch):
    monkeypatch.setattr(advice, "_hinted", jobs.sleep)
    game = Served(client, POTS, ["human", "bot:normal"])
    with monkeypatch.context() as hurried:
        hurried.setattr(thinking, "SECONDS", 0.05)
        hurried.setattr(thinking, "KERNEL_SECONDS", 0)
        assert game.call("GET", "/hint", 0).status_code == 503
    game.play("b2")
    assert game.settled()["number"] == 2


def test_chances_wait_for_the_end_and_finish_with_the_winner(client, warm):
    game = Served(client, LAST_BOTTLE)
    assert game.call("GET", "/chances", 0).status_code == 409
    game.play("a2", "h7", "b2")
    chances = game.get(None, "/chances")["chances"]
    assert all(sum(moment["shares"]) == pytest.approx(1, abs=0.01) for moment in chances)
    assert chances[-1]["frame"] == len(game.get(None, "/replay")["frames"]) - 1
    assert chances[-1]["shares"] == [1, 0]


def test_a_finished_games_replay_has_its_surprises_and_its_record_has_the_same_graph(client, warm):
    position = {"pots": ["a1", "h8"], "bottles": [["a8!"], ["b2"]]}
    game = Served(client, {"game": "monstropot", "position": position})
    running = game.call("GET", "/record", None).content
    assert game.get(None, "/replay")["surprises"] == []
    assert client.post("/api/replays/chances", content=running).status_code == 422
    game.play("a2", "h7", "b2")
    record = game.call("GET", "/record", None).content
    assert client.post("/api/replays", content=record).json()["surprises"] == ["a8"]
    reviewed = client.post("/api/replays/chances", content=record).json()["chances"]
    assert [moment["frame"] for moment in reviewed] == [
        m["frame"] for m in game.get(None, "/chances")["chances"]
    ]
    assert reviewed[-1]["shares"] == [1, 0]


def test_rampage_has_no_chances(client):
    assert Served(client, {"game": "rampage"}).call("GET", "/chances", 0).status_code == 422


def test_advice_is_rate_limited(client):
    game = Served(client)
    assert any(game.call("GET", "/hint", 1).status_code == 429 for _ in range(300))


def notices(game):
    with game.live() as socket:
        socket.send_json({"token": None, "room": True})
        return [line["text"] for line in socket.receive_json()["room"]["chat"]]


def test_normal_answers_for_a_hard_bot_that_fails_and_the_table_is_told(client, monkeypatch):
    """Blue's only good move is the winning one."""
    monkeypatch.setattr(thinking, "choice", jobs.choose_unless_hard)
    setup = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["h7"], ["d4"]]}}
    game = Served(client, setup, ("human", "bot:hard"))
    game.play("a2")
    assert game.settled()["result"]["winners"] == [1]
    assert notices(game) == [
        "The hard computer could not choose a move for Blue in time, so the normal one has answered."
    ]


def test_a_frozen_bot_is_given_the_simplest_move_and_the_table_hears_once_and_when_it_is_back(
    client, monkeypatch
):
    game = Served(client, POTS, ["human", "bot:easy"])
    with monkeypatch.context() as frozen:
        frozen.setattr(thinking, "choice", jobs.sleep)
        frozen.setattr(thinking, "SECONDS", 0.05)
        for move in ("a2", "a3"):
            game.play(move)
            game.settled()
    game.play("a4")
    assert game.settled()["number"] >= 6
    assert notices(game) == [
        "The easy computer could not choose a move for Blue in time, so the simplest move has been made.",
        "The easy computer plays for Blue again.",
    ]
