import pytest

from tests.rampage.kit import QUIET_RULES, monster
from tests.server.conftest import POTS, Served

FAR = {"game": "monstropot", "position": {"pots": ["a1", "h8"], "bottles": [["a8"], ["h1", "g1"]]}}


def undo(game, seat=0):
    return game.call("POST", "/undo", seat, {"number": game.get()["number"]})


def test_undo_goes_back_through_a_bots_reply_and_the_number_only_rises(restart):
    game = Served(restart(), FAR, ["human", "bot:normal"])
    start = game.get()["view"]
    for square in ("a2", "a3"):
        game.play(square)
        game.settled()
    assert [undo(game).json()["number"] for _ in range(2)] == [5, 6]
    assert undo(game).status_code == 422
    game.client = restart()
    assert (game.get()["view"], game.get()["number"], game.get(None, "/replay")["events"]) == (start, 6, [])
    assert game.play("b1")["view"]["pots"][0] == "b1"


def test_watchers_get_the_whole_log_again(client):
    game = Served(client, FAR)
    game.play("a2")
    with game.live() as socket:
        socket.send_json({"token": None})
        assert len(socket.receive_json()["events"]) == 1
        undo(game)
        update = socket.receive_json()
    assert (update["whole"], update["events"], update["number"]) == (True, [], 2)


def test_undo_stops_at_another_persons_decision(client):
    game = Served(client, FAR)
    game.play("a2", "h7")
    assert [undo(game, seat).status_code for seat in (0, None, 1, 0)] == [422, 403, 200, 422]


def test_undo_stops_at_a_bottle_that_turns_out_to_be_no_surprise(client):
    game = Served(client, POTS)
    game.play("b2")
    assert "revealed secret" in undo(game).json()["detail"]


@pytest.mark.parametrize(("moves", "status"), [(["face 10"], 200), (["face 10", "attack m1"], 422)])
def test_undo_stops_at_a_roll(client, moves, status):
    figures = [{"monster": monster(), "at": [10, 18]}, {"monster": monster(), "at": [13, 18]}]
    game = Served(client, {"game": "rampage", "map": "empty", "figures": figures, "rules": QUIET_RULES})
    while game.get()["decision"]["seat"] != 0:
        game.play("pass")
    game.play(*moves)
    assert undo(game).status_code == status
