"""Two games that differ only in one seat's surprises give everyone else the same bytes."""

import json
import re
import secrets
from contextlib import ExitStack

import pytest

from tests.server import every_route
from tests.server.conftest import Browser, Served, warmed

SECRETS = "d3 d4", "pass"  # Blue's, in one game and in the other
SQUARES = [f"{file}{rank}" for rank in "3456" for file in "cdefgh"]
CHANCE = re.compile(r'\b[0-9a-f]{24}\b|"[\w-]{32}"|\b\d{10}\.\d+')  # ids, tokens and times


class Bearer:
    """A script with a token, or with nothing."""

    def __init__(self, client, token=None):
        self.client, self.token = client, token

    def request(self, method, path, json=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.client.request(method, path, json=json, headers=headers)

    def websocket_connect(self, url):
        return self.client.websocket_connect(url)


class Club:
    """Red hosts Blue and Green. With three players, one can concede and the secrets stay secret."""

    def __init__(self, client, secret, sockets, players, placed=False):
        self.client, self.secret, self._open, self._sockets = client, secret, sockets, []
        self.red, self.blue, self.green, self.stranger = (Browser(client) for _ in range(4))
        blues = [f"{square}!" if square in secret else square for square in ("d3", "d4")]
        position = {"pots": ["a1", "a8", "h1"], "bottles": [["c5"], blues, ["f6"]]}
        setup = {"game": "monstropot", **({"position": position} if placed else {"seats": 3})}
        self.game = Served(self.red, setup, players)
        self.game.client, self.invitation = client, self.game.tokens[1]
        self.holders = [self.red if player == "human" else None for player in players]
        for seat, guest in (1, self.blue), (2, self.green):
            if players[seat] == "guest":
                self.join(guest, seat, self.game.tokens[seat])

    def ask(self, who, method, route, body=None):
        reply = who.request(method, self.game.path + route, body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def join(self, who, seat, token):
        self.ask(who, "POST", "/guests", {"token": token})
        self.holders[seat] = who

    def reissue(self, seat):
        self.invitation = self.ask(self.red, "POST", f"/seats/{seat}/invitation")["token"]
        return self.invitation

    def stand_in(self, who, seat, level="normal"):
        self.ask(who, "PUT", f"/seats/{seat}/stand-in", {"bot": level})

    def play(self, *moves):
        state = self.game.settled()
        for move in moves:
            body = {"number": state["number"], "move": move}
            state = self.ask(self.holders[state["decision"]["seat"]], "POST", "/moves", body)
        self.game.settled()

    def set_up(self):
        """To Red's first step."""
        self.play("a1", "a8", "h1")
        self.play(*SQUARES[: sum(self.game.get()["view"]["to_place"])], "pass", self.secret, "pass")

    def listen(self, *people):
        for who in people:
            for route in every_route.SOCKETS:
                url = f"ws://127.0.0.1{route.format(id=self.game.id)}"
                socket = self._open.enter_context(who.websocket_connect(url))
                socket.send_json({"token": getattr(who, "token", None), "room": True})
                self._sockets.append((socket, [socket.receive()]))

    def heard(self):
        """What each socket was sent. A room may come before or after a bot's move, so the last counts."""
        self.ask(self.stranger, "POST", "/chat", {"text": "That is all."})
        for socket, messages in self._sockets:
            while "That is all." not in messages[-1].get("text", "That is all."):
                messages.append(socket.receive())
            texts = [message.get("text") or f"closed with {message['code']}" for message in messages]
            yield from (text for text in texts[:-1] if not text.startswith('{"room"'))
            yield texts[-1]


# Each plays a change of seat, and returns those who must have learnt nothing by it.


def nobody_moves_seat(club):
    others = [
        club.red,
        club.green,
        club.stranger,
        Bearer(club.client),
        Bearer(club.client, club.game.tokens[0]),
    ]
    club.listen(*others)
    club.set_up()
    return others


def a_new_invitation_is_tried_as_a_token(club):
    club.set_up()
    club.play("a2")
    return [Bearer(club.client, club.reissue(1))]


def a_guest_has_yet_to_come(club):
    club.reissue(1)
    return [club.stranger]


def the_host_takes_the_seat_before_the_first_move(club):
    club.join(club.red, 1, club.reissue(1))
    return [club.red]


def the_host_takes_the_seat(club):
    club.listen(club.red)
    club.set_up()
    club.play("a2")
    club.join(club.red, 1, club.reissue(1))
    return [club.red]


def the_host_takes_the_seat_twice_on_another_browser(club):
    club.listen(club.stranger)
    club.set_up()
    club.play("a2")
    for _ in range(2):
        club.join(club.stranger, 1, club.reissue(1))
    club.client.app.state.server.tables._live[club.game.id].match = stored(club)
    return [club.stranger]


def stored(club):
    """The match as a restart would find it."""
    match, _ = club.client.app.state.server.storage.games.load(club.game.id)
    return match


def whoever_had_the_seat_before_its_secrets_takes_it_again(club):
    club.join(club.stranger, 1, club.reissue(1))
    club.listen(club.stranger)
    club.join(club.blue, 1, club.reissue(1))
    club.set_up()
    club.play("a2")
    club.join(club.stranger, 1, club.reissue(1))
    return [club.stranger]


def the_host_calls_a_stand_in_and_then_takes_the_seat(club):
    club.set_up()
    club.listen(club.red)
    club.stand_in(club.red, 1)
    club.play("a2")
    club.play("h2")
    club.join(club.stranger, 1, club.reissue(1))
    club.play("a1")
    return [club.red, club.stranger]


def a_guest_calls_a_stand_in(club):
    club.set_up()
    club.play("a2")
    club.listen(club.green)
    club.stand_in(club.green, 1)
    club.game.settled()
    return [club.green]


def the_player_concedes(club):
    club.set_up()
    club.listen(club.red)
    club.ask(club.blue, "POST", "/concession")
    return [club.red]


def a_device_is_cut_off_before_the_secrets_are_made(club):
    device = Browser(club.client)
    device.post("/api/visitor/recovery", club.blue.post("/api/visitor/keys").json())
    club.listen(device)
    club.blue.request("DELETE", "/api/visitor/keys")
    club.set_up()
    return [device]


def two_share_a_screen(club):
    club.listen(club.red)
    club.set_up()
    return [Screen(club.red)]


def one_leaves_a_shared_screen(club):
    club.listen(club.red)
    club.set_up()
    club.join(club.stranger, 0, club.reissue(0))
    return [Screen(club.red), club.stranger]


class Screen:
    """A browser that Blue shares. It asks for all but Blue's view, which the page puts behind a cover."""

    def __init__(self, browser):
        self._browser, self.websocket_connect = browser, browser.websocket_connect

    def request(self, method, path, json=None):
        return self._browser.request(method, path.replace("?seat=1", "?seat=2"), json)


GUESTS, SHARING = ["human", "guest", "guest"], ["human", "human", "guest"]
# These two start from a position, with the surprises in it.
PLACED = a_guest_has_yet_to_come, the_host_takes_the_seat_before_the_first_move
CHANGES = {
    **dict.fromkeys(PLACED, GUESTS),
    nobody_moves_seat: GUESTS,
    a_new_invitation_is_tried_as_a_token: GUESTS,
    the_host_takes_the_seat: GUESTS,
    the_host_takes_the_seat_twice_on_another_browser: GUESTS,
    whoever_had_the_seat_before_its_secrets_takes_it_again: GUESTS,
    the_host_calls_a_stand_in_and_then_takes_the_seat: GUESTS,
    a_guest_calls_a_stand_in: GUESTS,
    the_player_concedes: GUESTS,
    a_device_is_cut_off_before_the_secrets_are_made: GUESTS,
    two_share_a_screen: SHARING,
    one_leaves_a_shared_screen: SHARING,
}


def transcript(client, change, secret, routes):
    """Everything that the others are sent, as (what was asked, status, text)."""
    seen = []

    def call(chosen):
        for route in chosen:
            for who in others if every_route.sees_games(route) else others[:1]:
                for path, body in every_route.requests(route, club, who):
                    reply = who.request(route.method, path, body)
                    seen.append((route, reply.status_code, reply.text))

    with ExitStack() as sockets:
        club = Club(client, secret, sockets, CHANGES[change], change in PLACED)
        others = change(club)
        assert ("d3!" in json.dumps(stored(club).game.view(1))) == (secret != "pass")
        club.listen(*others)
        call(route for route in routes if route.method == "GET")
        call(route for route in routes if route.method != "GET" and route not in every_route.LAST)
        seen += [("socket", None, text) for text in club.heard()]
    call(route for route in every_route.LAST if route in routes)
    return seen


def masked(route, status, text):
    return route, status, CHANCE.sub("*", text)


@pytest.fixture
def _same_luck(client, monkeypatch):
    client.portal.call(warmed, client.app.state.server.pool)
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)


@pytest.mark.usefixtures("_same_luck")
def test_no_route_socket_or_change_of_seat_gives_a_secret_away(client):
    client.headers["Accept-Encoding"] = "identity"
    routes, answered = every_route.routes(client.app), set()
    for change in CHANGES:
        chosen = [each for each in routes if change is nobody_moves_seat or every_route.sees_games(each)]
        first, second = (transcript(client, change, secret, chosen) for secret in SECRETS)
        for one, other in zip(first, second, strict=True):
            assert one == other or masked(*one) == masked(*other), change.__name__
        answered |= {route for route, status, _ in first if status == 200}
    # A route that only ever refused has not been put to the test.
    untried = {route for route in routes if every_route.sees_games(route)} - answered
    assert untried == every_route.ONLY_WHEN_OVER, "Give the route an example in every_route.py."


def test_no_socket_or_hidden_route_is_left_out(client):
    assert every_route.outside_the_schema(client.app) == {*every_route.SOCKETS, "/openapi.json"}


def test_a_stand_in_is_given_no_secret(client):
    def given(secret):
        club = Club(client, secret, None, GUESTS, placed=True)
        club.play("a2")
        match = stored(club)
        return match.sample(1).view(1), match.with_seat(1, stand_in="normal").sample(1).view(1)

    (own, stand_in), (other_own, other_stand_in) = map(given, SECRETS)
    assert (own == other_own, stand_in == other_stand_in) == (False, True)


def test_the_owner_sees_the_difference(client):
    def own(secret):
        with ExitStack() as sockets:
            club = Club(client, secret, sockets, GUESTS)
            club.listen(club.blue)
            club.set_up()
            return club.blue.get(club.game.path).text, "".join(club.heard())

    assert [["d3!" in text for text in own(secret)] for secret in SECRETS] == [[True, True], [False, False]]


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
