import pytest

from monstertable.bots import compiling
from tests.server.conftest import Served


def seen_by(client, seat, marks):
    """Everything that a seat is sent in a game where seat 0 marks these surprises."""
    game = Served(client, {"game": "monstropot"})
    game.play("a1", "h8", *(f"{file}{rank}" for rank in "345" for file in "abcdefgh"))
    game.play(marks, "b3", "a2")
    with game.live() as socket:
        socket.send_json({"token": None if seat is None else game.tokens[seat]})
        live = socket.receive_text()
    routes = "", "/record", "/rules", "/chances", "/hint"
    return [live, *(game.call("GET", route, seat).content for route in routes)]


@pytest.mark.parametrize("seat", [1, None])
def test_games_that_differ_only_in_surprises_look_the_same_to_others(client, seat):
    compiling.warm()
    marked, plain = seen_by(client, seat, "a3 c4 e5"), seen_by(client, seat, "pass")
    assert marked == plain
    assert (b'"reason"' in marked[-1]) == (seat == 1)  # it is seat 1 that decides


def test_the_owner_sees_the_difference(client):
    assert seen_by(client, 0, "a3")[1] != seen_by(client, 0, "pass")[1]


def test_a_running_game_never_sends_its_dice(client):
    game = Served(client, {"game": "rampage"})
    assert game.get(0, "/record")["dice"] is None
    game.play("concede")
    assert game.get(0, "/record")["dice"]["seed"]


def test_tokens_are_not_stored_in_the_clear(client, tmp_path):
    game = Served(client)
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))
    assert game.id.encode() in stored
    assert not any(token.encode() in stored for token in game.tokens)
