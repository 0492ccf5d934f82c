import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

import monstertable as mt
from tests.rampage.kit import monster
from tests.server.conftest import POTS, Browser, Served


def test_only_people_get_tokens_and_only_the_decider_gets_options(client):
    game = Served(client, {"game": "monstropot", "seats": 3}, ["human", "bot:normal", "human"])
    assert [token is None for token in game.tokens] == [False, True, False]
    assert sorted(game.get(0)["decision"]["options"]) == ["a1", "a8", "h1", "h8"]
    assert "options" not in game.get(2)["decision"]
    assert "options" not in game.get()["decision"]


def test_a_move_is_answered_before_the_bot_replies(client):
    game = Served(client, POTS, ["human", "bot:normal"])
    reply = game.send(0, "b2").json()
    assert (reply["number"], reply["view"]["scores"], reply["decision"]["seat"]) == (1, [1, 0], 1)
    assert game.settled()["decision"]["seat"] == 0


@pytest.mark.parametrize("name", ["monstropot", "rampage"])
def test_a_script_plays_a_whole_game_and_opens_its_record(client, name, tmp_path):
    game = Served(client, {"game": name, "rounds": 2}, ["human", "bot:random"])
    while not (state := game.settled())["result"]:
        game.play(game.get(0)["decision"]["options"][-1])
    path = tmp_path / "record.json"
    path.write_text(json.dumps(game.get(None, "/record")))
    assert mt.load(path).result.scores == state["result"]["scores"]
    assert game.send(0, "pass").json() == {"detail": "The game is over."}


def test_errors_come_in_the_documented_order(client):
    game = Served(client)
    stranger = {"Authorization": "Bearer nobody"}
    wrong = {"number": 5, "move": "z9"}
    assert client.post("/api/games/none/moves", content=b" " * 1_000_001, headers=stranger).status_code == 413
    assert client.post("/api/games/none/moves", content=b"{", headers=stranger).status_code == 404
    assert client.post(f"{game.path}/moves", json=wrong, headers=stranger).status_code == 401
    assert game.send(1, "z9", number=5).status_code == 409
    assert game.send(1, "z9").status_code == game.send(None, "b2").status_code == 403
    assert game.send(0, "z9").status_code == 422
    assert game.get()["number"] == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"setup": {"game": "chess"}, "players": []}, 'no game "chess"'),
        ({"setup": POTS, "players": ["human"]}, "2 seats, and 1"),
        ({"setup": POTS, "players": ["human", "bot:normol"]}, 'Did you mean "bot:normal"'),
        ({"setup": POTS | {"seed": 1}, "players": ["human", "human"]}, 'no key "seed"'),
        ({"setup": POTS}, '"players" is missing'),
        ([], "must be a table"),
    ],
)
def test_an_unusable_set_up_is_refused_with_its_cause(client, body, cause):
    reply = client.post("/api/games", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize("key", ["rules", "map", "figures"])
def test_a_set_up_over_http_can_name_no_file(client, key, tmp_path):
    path = tmp_path / "real.toml"
    path.write_text(monster() if key == "figures" else "")
    value = [{"monster": str(path)}] * 2 if key == "figures" else str(path)
    reply = client.post(
        "/api/games", json={"setup": {"game": "rampage", key: value}, "players": ["human"] * 2}
    )
    assert "cannot name a file" in reply.json()["detail"]


def test_the_same_move_sent_at_once_from_many_tabs_is_played_once(client):
    game = Served(client)
    with ThreadPoolExecutor(6) as tabs:
        statuses = sorted(reply.status_code for reply in tabs.map(lambda _: game.send(0, "b2", 0), range(6)))
    assert statuses == [200] + [409] * 5
    assert game.get()["number"] == 1


def test_the_socket_sends_everything_at_once_and_then_what_is_new(client):
    game = Served(client)
    game.play("b2")
    with game.live() as socket:
        socket.send_json({"token": game.tokens[1]})
        first = socket.receive_json()
        assert [event["type"] for event in first.pop("events")] == ["step", "eat"]
        assert first == game.get(1) | {"whole": True}
        game.play("g7")
        second = socket.receive_json()
        assert (second["number"], [event["to"] for event in second["events"]]) == (2, ["g7"])


@pytest.mark.parametrize(("hello", "code"), [('{"token": "nobody"}', 4401), ("hello", 4422)])
def test_the_socket_refuses_with_a_reason(client, hello, code):
    with Served(client).live() as socket:
        socket.send_text(hello)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == code
    assert closed.value.reason


def test_a_preview_changes_nothing_and_explains_a_refusal(client):
    figures = [{"monster": "Orchidosaur", "at": [18, 3]}, {"monster": "The Mass", "at": [18, 33]}]
    game = Served(client, {"game": "rampage", "figures": figures})
    before = game.get()
    seat, x, y = (0, 18, 3) if before["decision"]["seat"] == 0 else (1, 18, 33)

    def preview(move):
        return game.call("POST", "/preview", seat, {"number": 0, "move": move}).json()

    assert preview(f"walk {x + 3},{y}")["preview"]["cost"] == 3
    assert "blocked by building" in preview("run 18,18")["refusal"]
    assert game.get() == before


def test_the_schema_describes_the_routes_and_the_socket(client):
    schema = client.get("/openapi.json").json()
    assert {"/api/games", "/api/games/{id}", "/api/games/{id}/moves", "/api/games/{id}/record"} <= set(
        schema["paths"]
    )
    assert "events" in schema["components"]["schemas"]["Update"]["properties"]


def test_a_page_gets_the_same_outlook_of_a_pass_before_and_after_its_offers(client):
    page = Browser(client)
    figures = [{"monster": "Orchidosaur", "at": [18, 15]}, {"monster": "The Mass", "at": [18, 21]}]
    game = Served(page, {"game": "rampage", "map": "empty", "figures": figures})
    threatened = False
    for _ in range(4):
        asked = game.get()["decision"]
        seat, looking = asked["seat"], {"number": asked["number"], "move": "pass"}
        fresh = page.post(f"{game.path}/outlook", looking).json()
        options = page.get(f"{game.path}?offers=true&seat={seat}").json()["decision"]["options"]
        assert page.post(f"{game.path}/outlook", looking).json() == fresh
        threatened |= bool(fresh["threats"])
        game.play(options[-1])
    assert threatened
