import pytest
from starlette.websockets import WebSocketDisconnect

from tests.rampage.kit import monster
from tests.server.conftest import POTS, Browser, Served


@pytest.fixture
def host(client):
    return Browser(client)


@pytest.fixture
def guest(client):
    return Browser(client)


def invite(host, setup=POTS):
    return Served(host, setup, ["human", "guest"])


def join(game, guest, token=None, **details):
    return guest.post(f"{game.path}/guests", {"token": token or game.tokens[1], **details})


def move(game, visitor, text):
    return visitor.post(f"{game.path}/moves", {"number": game.get()["number"], "move": text})


def room_of(socket):
    while "room" not in (message := socket.receive_json()):
        pass
    return message["room"]


def test_the_game_waits_for_a_guest_who_brings_a_name_and_a_monster(host, guest):
    game = invite(host, {"game": "rampage"})
    assert "every guest" in move(game, host, "deploy 18,3").json()["detail"]
    assert "not legal" in join(game, guest, monster=monster(toughness=9)).json()["detail"]
    assert join(game, guest, name="Ada", monster=monster("Stun Gun", "Zapper")).status_code == 200
    view = game.get()["view"]
    assert (view["names"], view["figures"][1]["name"]) == (["Red", "Ada"], "Zapper")
    assert move(game, guest, "deploy 18,3").status_code == 403
    assert move(game, host, "deploy 18,3").status_code == move(game, guest, "deploy 18,33").status_code == 200


def test_an_invitation_works_once(host, guest, client):
    game = invite(host)
    join(game, guest)
    assert join(game, Browser(client)).status_code == game.call("GET", "", 1).status_code == 401


def test_a_reissued_invitation_takes_the_seat_from_whoever_had_it(host, guest, client):
    game, newcomer = invite(host), Browser(client)
    join(game, guest)
    move(game, host, "b2")
    assert guest.post(f"{game.path}/seats/0/invitation").status_code == 403
    token = host.post(f"{game.path}/seats/1/invitation").json()["token"]
    join(game, newcomer, token)
    assert [move(game, visitor, "g7").status_code for visitor in (guest, newcomer)] == [403, 200]
    assert guest.get("/api/games").json()["games"] == []


def test_a_withdrawn_token_loses_its_socket(host):
    game = Served(host)
    with game.live() as socket:
        socket.send_json({"token": game.tokens[1]})
        socket.receive_json()
        host.post(f"{game.path}/seats/1/invitation")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_json()


def test_a_bot_stands_in_for_an_absent_player_who_takes_the_seat_back(host, guest):
    game = invite(host)
    join(game, guest)
    move(game, host, "b2")
    route = f"{game.path}/seats/1/stand-in"
    with guest.websocket_connect(f"ws://127.0.0.1{game.path}/live") as socket:
        socket.send_json({"room": True})
        assert [seat["present"] for seat in room_of(socket)["seats"]] == [False, True]
        assert host.request("PUT", route, {"bot": "normal"}).status_code == 409
    assert guest.request("PUT", f"{game.path}/seats/0/stand-in", {"bot": "normal"}).status_code == 403
    game.until(lambda _: host.request("PUT", route, {"bot": "normal"}).status_code == 200)
    assert game.settled()["decision"]["seat"] == 0
    guest.request("PUT", route, {"bot": None})
    move(game, host, "a2")
    move(game, host, "pass")
    assert game.settled()["decision"]["seat"] == 1


def test_my_games_says_whose_turn_it_is(host, guest):
    game = invite(host)
    join(game, guest)

    def turns():
        return [visitor.get("/api/games").json()["games"][0]["your_turn"] for visitor in (host, guest)]

    assert turns() == [True, False]
    move(game, host, "b2")
    assert turns() == [False, True]


@pytest.mark.parametrize("name", ["monstropot", "rampage"])
@pytest.mark.parametrize("seats", [2, 3])
def test_a_player_concedes_out_of_turn(client, name, seats):
    size = {"seats": seats} if name == "monstropot" else {"figures": [{"monster": "The Mass"}] * seats}
    game = Served(client, {"game": name, **size}, ["human"] * seats)
    assert game.call("POST", "/concession", 1).status_code == 200
    if seats == 2:
        assert game.get()["result"]["winners"] == [0]
        return
    assert game.call("POST", "/concession", 1).status_code == 422
    assert game.play(game.get(0)["decision"]["options"][0])["decision"]["seat"] == 2


def test_both_players_get_the_same_rematch(host, guest):
    game = invite(host)
    join(game, guest, name="Ada")
    assert guest.post(f"{game.path}/rematch").status_code == 422
    guest.post(f"{game.path}/concession")
    [again] = {visitor.post(f"{game.path}/rematch").json()["id"] for visitor in (guest, host)}
    state = guest.get(f"/api/games/{again}").json()
    assert (state["view"]["names"], state["view"]["bottles"][1]) == (["Red", "Ada"], ["b2", "e5!"])


def test_chat_reaches_the_room_and_survives_a_restart(restart):
    game = Served(restart())
    game.call("POST", "/chat", 1, {"text": "<b>hi</b>"})
    game.call("POST", "/chat", None, {"text": "boo", "name": "Red"})
    game.client = restart()
    with game.live() as socket:
        socket.send_json({"room": True})
        lines = [(line["name"], line["text"]) for line in room_of(socket)["chat"]]
    assert lines == [("Blue", "<b>hi</b>"), ("Red (watching)", "boo")]
