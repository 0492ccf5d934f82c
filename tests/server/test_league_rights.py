"""Every route that changes a league is tried by every kind of visitor."""

import time

from monstertable.server.leagues import office
from monstertable.server.routes import leagues, pairings
from tests.server.leagues import Club, ok
from tests.server.test_secrets import CHANCE

EVERYONE = {"organiser", "player", "opponent", "rival", "stranger"}
PAIR, IN_CHARGE = {"player", "opponent"}, {"organiser", "player"}
# Who may use each route, and a body that does for it. {player} is the first of {pairing}'s two.
ROUTES = {
    "POST /pairings/{pairing}/game": (PAIR, None),
    "POST /pairings/{pairing}/token": (PAIR, None),
    "POST /pairings/{pairing}/report": (PAIR, {"winner": None}),
    "POST /pairings/{pairing}/dispute": (PAIR, None),
    "DELETE ": ({"organiser"}, None),
    "POST /rounds": ({"organiser"}, {"number": 2}),
    "PUT /schedule": ({"organiser"}, {"name": "Spring", "format": "swiss"}),
    "PUT /deadline": ({"organiser"}, {"due": time.time() + 10**6}),
    "POST /players": (EVERYONE, {"name": "Ada"}),
    "POST /monster-checks": (EVERYONE, {"monster": "The Mass"}),
    "POST /bots": ({"organiser"}, {"bot": "easy"}),
    "DELETE /players/{player}": (IN_CHARGE, None),
    "POST /players/{player}/return": ({"organiser"}, None),
    "PUT /players/{player}/stand-in": (IN_CHARGE, {"bot": "easy"}),
    "PUT /players/{player}/monster": ({"player"}, {"monster": "The Mass"}),
    "PUT /pairings/{pairing}/result": ({"organiser"}, {"score": {"winner": None}}),
    "POST /end": ({"organiser"}, None),
}


def test_the_table_has_every_route_that_changes_a_league():
    routes = {
        f"{method} {route.path.removeprefix('/api/leagues/{league}')}"
        for route in (*leagues.router.routes, *pairings.router.routes)
        for method in route.methods - {"GET"}
    }
    assert routes - {"POST /api/leagues"} == set(ROUTES)


def test_each_route_is_for_its_own_people_and_a_refusal_changes_nothing(client, subtests):
    club = Club(client, ["Ada", "Bea", "Cy", "Di"])
    pairing, _, player, opponent = club.pairing()
    people = {"organiser": club.organiser, "player": player, "opponent": opponent}
    people |= {"rival": club.pairing(1)[2], "stranger": club.stranger}
    for route, (allowed, body) in ROUTES.items():
        with subtests.test(route):
            method, path = route.format(player=pairing["players"][0], pairing=pairing["id"]).split(" ")
            before = club.view()
            assert client.request(method, club.path + path, json=body).status_code == 401
            for who in EVERYONE - allowed:
                assert people[who].request(method, club.path + path, body).status_code == 403, who
            assert club.view() == before
            for who in sorted(allowed):  # 409: theirs to ask, but not as things stand
                assert people[who].request(method, club.path + path, body).status_code in (200, 409), who


def test_nobody_has_a_hosts_powers_over_a_league_game(client):
    club = Club(client)
    game = club.game()
    for browser in (club.organiser, club.pairing()[3]):
        assert browser.get(f"{game}?seat=0").status_code == 403
        assert browser.post(f"{game}/seats/0/invitation").status_code == 403
        assert browser.request("PUT", f"{game}/seats/0/stand-in", {"bot": "random"}).status_code == 403
        assert browser.post(f"{game}/concession?seat=0").status_code == 403
    assert club.pairing()[2].get(f"{game}/hint").status_code == 403


def test_leagues_whose_games_differ_only_in_surprises_look_the_same_on_every_route(client, monkeypatch):
    monkeypatch.setattr(office.LOTS, "sample", lambda players, _: players)

    def transcript(marks):
        club = Club(client, ["Ada", "Bea", "Cy", "Di"])
        pairing, _, marker, other = club.pairing()
        game = club.game()
        state = ok(marker.get(game))
        for move in ("a1", "h8", *(f"{file}{rank}" for rank in "345" for file in "abcdefgh"), marks):
            decider = (marker, other)[state["decision"]["seat"]]
            state = ok(decider.post(f"{game}/moves", {"number": state["number"], "move": move}))
        assert ("a3!" in marker.get(game).text) == (marks != "pass")
        reads = [game, f"{game}/position", f"{game}/position?seat=0", "/api/leagues"]
        reads += [
            route.path.format(league=club.view()["id"])
            for route in leagues.router.routes
            if "GET" in route.methods
        ]
        seen = [who.get(path).text for who in (club.organiser, other) for path in reads]
        for route, (_, body) in ROUTES.items():
            method, path = route.format(player=pairing["players"][0], pairing=pairing["id"]).split(" ")
            for who in (club.organiser, other) if "stand-in" not in route else ():  # a bot would play on
                seen += [who.request(method, club.path + path, body).text, who.get(game).text]
        return [CHANCE.sub("*", text) for text in seen]

    assert transcript("a3 c4") == transcript("pass")


def test_a_monster_is_hidden_from_all_but_its_player_until_it_is_paired(client):
    club = Club(client, ["Ada", "Bea"], ["Orchidosaur", "The Mass"], start=False, game="rampage", rounds=2)

    def seen(browser):
        routes = "/api/leagues", club.path, f"{club.path}/history", f"{club.path}/standings.csv"
        text = "".join(browser.get(route).text for route in routes)
        return [name for name in ("Orchidosaur", "The Mass", "Stealth") if name in text]

    ada, bea = club.players.values()
    assert [seen(each) for each in (club.organiser, club.stranger, ada, bea)] == [
        [],
        [],
        ["Orchidosaur"],
        ["The Mass"],
    ]
    club.next_round()
    assert seen(club.stranger) == ["Orchidosaur", "The Mass"]
    club.join("Cy", "Stealth\nDistance 3 Strength 3 Dexterity 3 Toughness 3 Wounds 10")
    assert "Stealth" not in seen(club.organiser)


def test_no_visitors_id_is_in_a_league_page(client):
    club = Club(client)
    stored = client.app.state.server.storage.leagues.load(club.view()["id"]).league
    page = str(ok(club.organiser.get(club.path)))
    assert not any(
        secret in page for secret in (stored.organiser, *(p.owner for p in stored.players.values()))
    )
