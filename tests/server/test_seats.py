import pytest
from starlette.websockets import WebSocketDisconnect

import monstertable as mt
from monstertable.server import limits
from monstertable.server.routes import live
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


def test_a_guest_is_told_which_monsters_this_game_cannot_take(host, guest):
    flier = monster("Wings", "Flier")
    game = invite(
        host, {"game": "rampage", "conditions": ["aerial-combat"], "figures": [{"monster": flier}] * 2}
    )
    asked = {"token": game.tokens[1], "monsters": [flier, "The Mass", monster("Wings", toughness=9)]}
    fit, grounded, illegal = guest.post(f"{game.path}/invitation/monsters", asked).json()["refusals"]
    assert (fit, "cannot fly" in grounded, "not legal" in illegal) == (None, True, True)
    assert guest.post(f"{game.path}/invitation/monsters", asked | {"token": "x"}).status_code == 401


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


def test_an_invitation_is_no_token(host):
    game = invite(host)
    host.request("PUT", f"{game.path}/seats/1/stand-in", {"bot": "normal"})
    assert "only lets its holder join" in game.call("GET", "", 1).json()["detail"]
    assert game.call("POST", "/concession", 1).status_code == 401
    assert closed_with(game, game, token=game.tokens[1]) == 4401


def closed_with(game, visitor, then=lambda: None, token=None):
    """The code that a socket is closed with, after `then` has been done."""
    connect = game.client if visitor is game else visitor
    with connect.websocket_connect(f"ws://127.0.0.1{game.path}/live") as socket:
        socket.send_json({"token": token})
        if (message := socket.receive())["type"] != "websocket.close":
            then()
            message = socket.receive()
    return message["code"]


def second_device(client, visitor):
    device = Browser(client)
    assert device.post("/api/visitor/recovery", visitor.post("/api/visitor/keys").json()).json()["done"]
    return device


def test_withdrawing_links_ends_the_other_devices_sockets_only(client, host):
    game, device = invite(host), second_device(client, host)
    with host.websocket_connect(f"ws://127.0.0.1{game.path}/live") as own:
        own.send_json({})
        own.receive_json()
        assert closed_with(game, device, lambda: host.request("DELETE", "/api/visitor/keys")) == 4401
        host.post(f"{game.path}/concession")
        assert own.receive_json()["result"]


def test_a_key_that_is_dropped_as_the_oldest_loses_its_socket(client, host, monkeypatch):
    game, device = invite(host), second_device(client, host)
    monkeypatch.setattr(limits, "KEYS_A_VISITOR", 2)
    assert closed_with(game, host, lambda: device.post("/api/visitor/keys")) == 4401


def test_a_guest_who_loses_the_seat_is_hung_up_on_and_may_come_back_to_watch(host, guest):
    game = invite(host)
    join(game, guest)
    assert closed_with(game, guest, lambda: host.post(f"{game.path}/seats/1/invitation")) == 1013


def test_a_seats_secrets_are_shown_again_only_to_whoever_knew_them(client, host, guest):
    game, newcomer = invite(host), Browser(client)
    join(game, guest)

    def reseat(visitor):
        token = host.post(f"{game.path}/seats/1/invitation").json()["token"]
        warned = visitor.post(f"{game.path}/invitation", {"token": token}).json()["blind"]
        join(game, visitor, token)
        return warned, visitor.get(f"{game.path}?seat=1").json()["view"]["bottles"][1]

    assert reseat(newcomer) == reseat(host) == reseat(newcomer) == (True, ["b2", "e5"])
    assert reseat(guest) == (False, ["b2", "e5!"])


def test_a_blind_player_cannot_try_their_own_bottles_and_undo(host, guest):
    position = {"pots": ["a1", "h8"], "bottles": [["c3", "d4"], ["g7", "e5!"]]}
    game = Served(host, {"game": "monstropot", "position": position})
    move(game, host, "a2")
    join(game, guest, host.post(f"{game.path}/seats/1/invitation").json()["token"])
    move(game, guest, "g7")
    assert guest.post(f"{game.path}/undo", {"number": 2}).status_code == 422


def test_a_shared_screen_stays_covered_when_one_player_leaves_it(host):
    game = Served(host)
    host.post(f"{game.path}/seats/1/invitation")
    assert "!" not in host.get(game.path).text + move(game, host, "a2").text
    assert "d4!" in host.get(f"{game.path}?seat=0").text
    assert "d4!" in game.call("GET", "", 0).text
    assert host.post(f"{game.path}/concession").status_code == 200


def room_for(game, visitor):
    with visitor.websocket_connect(f"ws://127.0.0.1{game.path}/live") as socket:
        socket.send_json({"room": True})
        return room_of(socket)


def test_a_guest_calls_a_stand_in_only_while_the_host_is_away(client, host, guest):
    game, third = (
        Served(host, {"game": "monstropot", "seats": 3}, ["guest", "guest", "human"]),
        Browser(client),
    )
    join(game, guest)
    join(game, third, game.tokens[0])
    route = f"{game.path}/seats/0/stand-in"
    with host.websocket_connect(f"ws://127.0.0.1{game.path}/live") as socket:
        socket.send_json({})
        socket.receive_json()
        assert guest.request("PUT", route, {"bot": "normal"}).status_code == 403
    game.until(lambda _: [s["replaceable"] for s in room_for(game, guest)["seats"]] == [True, False, False])
    assert Browser(client).request("PUT", route, {"bot": "normal"}).status_code == 403
    assert guest.request("PUT", route, {"bot": "normal"}).status_code == 200
    assert game.settled()["decision"]["seat"] == 1


def test_the_chat_says_that_a_player_is_back_only_when_they_are(host, guest):
    game = invite(host)
    join(game, guest)
    for visitor, level in (host, "normal"), (host, None), (host, None), (host, "normal"), (guest, None):
        visitor.request("PUT", f"{game.path}/seats/1/stand-in", {"bot": level})
    assert [line["text"] for line in room_for(game, host)["chat"]] == [
        "The computer plays for Blue.",
        "The computer stops playing for Blue.",
        "The computer plays for Blue.",
        "Blue has their seat back.",
    ]


def test_a_player_who_is_out_is_shown_so_and_may_remove_the_game(client, host, guest):
    game = Served(host, {"game": "monstropot", "seats": 3}, ["human", "guest", "human"])
    join(game, guest)
    assert guest.request("DELETE", game.path).status_code == 409
    guest.post(f"{game.path}/concession")
    assert [seat["out"] for seat in room_for(game, host)["seats"]] == [False, True, False]
    assert guest.request("DELETE", game.path).status_code == 200
    join(game, Browser(client), host.post(f"{game.path}/seats/2/invitation").json()["token"])
    assert guest.get("/api/games").json()["games"] == []


def test_an_invitation_says_when_its_game_is_over_and_when_it_is_your_own(host, guest):
    game = invite(host)
    host.post(f"{game.path}/concession")
    seen = [
        visitor.post(f"{game.path}/invitation", {"token": game.tokens[1]}).json() for visitor in (host, guest)
    ]
    assert [(each["finished"], each["hosting"]) for each in seen] == [(True, True), (True, False)]
    assert join(game, guest).json()["detail"] == "This game is over."


def test_a_recovery_link_asks_before_it_drops_house_rules(host, guest):
    guest.post("/api/my/rules", {"bodies": [{"point_limit": 250}]})
    assert not guest.post("/api/visitor/recovery", host.post("/api/visitor/keys").json()).json()["done"]


@pytest.mark.parametrize("game", ["monstropot", "rampage"])
@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["Blue", ""], ["Blue", "Green"]),
        (["", "red"], ["Green", "red"]),
        (["Ada", " ada\u200b"], ["Ada", "ada\u200b 2"]),
        (["x" * 40] * 2, ["x" * 40, "x" * 38 + " 2"]),
    ],
)
def test_no_two_seats_have_one_name(game, given, names):
    assert mt.new_game({"game": game, "names": given}).view()["names"] == names


def test_a_guest_does_not_take_the_hosts_name(host, guest):
    game = Served(host, POTS, ["guest", "human"])
    join(game, guest, game.tokens[0], name="Blue")
    assert game.get()["view"]["names"] == ["Blue 2", "Blue"]


def test_a_quiet_socket_gets_a_heartbeat_if_it_asks(client, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.01)
    with Served(client).live() as socket:
        socket.send_json({"heartbeat": True})
        while not socket.receive_json():
            pass
        assert socket.receive_json() == {}
