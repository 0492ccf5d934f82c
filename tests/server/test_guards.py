import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from monstertable.server import audience, limits
from monstertable.server.app import create_app
from monstertable.server.match import Caller
from monstertable.server.storage import Storage
from tests.server.conftest import HOME, POTS, Browser, Served

NEW = {"setup": POTS, "players": ["human", "human"]}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": HOME}, 200),
        ({"Host": "localhost:8765", "Origin": "http://localhost:8765"}, 200),
        ({"Host": "[::1]:8765"}, 200),
        ({"Origin": "https://elsewhere.example"}, 403),
        ({"Origin": f"{HOME}:3000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "["}, 403),
    ],
)
def test_another_website_cannot_drive_the_server(client, headers, status):
    assert client.post("/api/games", json=NEW, headers=headers).status_code == status


def test_another_website_cannot_open_a_socket(client):
    url = f"ws://127.0.0.1{Served(client).path}/live"
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(url, headers={"Origin": "https://elsewhere.example"}),
    ):
        pass


@pytest.mark.parametrize("host", ["club.example", "127.0.0.1:8765"])
def test_behind_a_proxy_an_allowed_name_works_and_its_cookie_is_secure(tmp_path, host):
    with TestClient(create_app(lambda: Storage(tmp_path), ["club.example"]), base_url=HOME) as client:
        reply = client.post("/api/visitor", headers={"Host": host, "Origin": "https://club.example"})
    assert all(flag in reply.headers["set-cookie"] for flag in ("Secure", "HttpOnly", "SameSite=lax"))


def test_every_reply_has_a_content_security_policy(client):
    for path in ("/", "/api/library", "/api/games/none"):
        assert "default-src 'self'" in client.get(path).headers["content-security-policy"]


def test_loopback_earns_no_trust(client):
    assert client.get("/api/games").status_code == client.get("/api/my/monsters").status_code == 401


def test_one_visitor_cannot_list_change_or_delete_anothers_things(client):
    owner, other = Browser(client), Browser(client)
    game = Served(owner)
    [kept] = owner.post("/api/my/monsters", {"bodies": [{"name": "Mine"}]}).json()["items"]
    item = f"/api/my/monsters/{kept['id']}"
    assert (other.get("/api/games").json(), other.get("/api/my/monsters").json()) == (
        {"games": []},
        {"items": []},
    )
    attempts = [
        other.request("PUT", item, {"body": {"name": "Stolen"}}),
        other.request("DELETE", item),
        other.request("DELETE", game.path),
        other.post(f"{game.path}/moves", {"number": 0, "move": "b2"}),
        other.get(f"{game.path}?seat=0"),
        other.post(f"{game.path}/concession?seat=0"),
        other.post(f"{game.path}/seats/0/invitation"),
        other.request("PUT", f"{game.path}/seats/0/stand-in", {"bot": "random"}),
    ]
    assert [reply.status_code for reply in attempts] == [404] * 3 + [403] * 5
    assert other.get(f"/api/monsters/{kept['id']}").json()["name"] == "Mine"
    assert owner.request("DELETE", game.path).status_code == 200
    assert owner.get(game.path).status_code == 404


def test_a_recovery_link_brings_everything_to_another_device_until_it_is_withdrawn(client, tmp_path):
    laptop, phone, busy = Browser(client), Browser(client), Browser(client)
    game = Served(laptop)
    Served(busy)
    key = laptop.post("/api/visitor/keys").json()["key"]
    assert [each.post("/api/visitor/recovery", {"key": key}).json()["done"] for each in (phone, busy)] == [
        True,
        False,
    ]
    assert [each["id"] for each in phone.get("/api/games").json()["games"]] == [game.id]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))
    assert not any(secret.encode() in stored for secret in (key, *phone.cookies.values()))
    laptop.request("DELETE", "/api/visitor/keys")
    assert [each.get("/api/games").status_code for each in (laptop, phone)] == [200, 401]
    assert phone.post("/api/visitor/recovery", {"key": key}).status_code == 401


def test_unfinished_games_and_chat_have_limits(client, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_A_VISITOR", 2)
    monkeypatch.setattr(client.app.state.server.rates, "chat", limits.Rate("messages", 3, 1e-6))
    visitor = Browser(client)
    assert [visitor.post("/api/games", NEW).status_code for _ in range(3)] == [200, 200, 429]
    game = Served(client)
    assert [game.call("POST", "/chat", 0, {"text": "hi"}).status_code for _ in range(4)] == [200] * 3 + [429]


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"figures": [{"monster": "The Mass"}] * 9}, "2 to 8"),
        ({"buildings": [{"at": [9, 9], "size": [1, 1], "sections": 1}] * 501}, "500"),
        ({"terrain": [{"kind": "ice", "points": [[9, 9]], "radius": 1}] * 101}, "100"),
    ],
)
def test_figures_and_map_pieces_have_limits(client, extra, cause):
    reply = client.post("/api/games", json=NEW | {"setup": {"game": "rampage", **extra}})
    assert cause in reply.json()["detail"]


def test_a_body_with_no_stated_length_is_cut_off_at_the_limit(client):
    assert client.post("/api/games", content=(b" " * 100_000 for _ in range(11))).status_code == 413


def test_a_socket_that_chatters_is_closed(client):
    with Served(client).live() as socket:
        for _ in range(200):
            socket.send_json({"token": None})
        socket.receive_json()
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 4429


def test_a_client_that_never_reads_is_dropped_and_the_table_goes_on(client, monkeypatch):
    monkeypatch.setattr(audience, "BACKLOG_BYTES", 100)
    game, stalled = Served(client), audience.Watcher(Caller(None, None), wants_room=False)
    table = client.app.state.server.tables._live[game.id]
    table.audience.admit(stalled)
    assert game.play("a2", "h7", "a3")["number"] == 3
    assert table.audience.watchers == []
