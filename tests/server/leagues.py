"""A league on a server, with its organiser, its players and a stranger, each in a browser of their own."""

import time

from tests.server.conftest import Browser


def ok(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


def until(wanted):
    for _ in range(3000):
        if found := wanted():
            return found
        time.sleep(0.02)
    raise AssertionError("it never happened")


class Club:
    def __init__(self, client, names=("Ada", "Bea"), monsters=(), start=True, **charter):
        self.client, self.organiser, self.stranger = client, Browser(client), Browser(client)
        charter = {"name": "Winter", "game": "monstropot", "format": "swiss"} | charter
        self.path = f"/api/leagues/{ok(self.organiser.post('/api/leagues', charter))['id']}"
        self.players = {}  # browsers, by player id
        for name, monster in zip(names, monsters or [""] * len(names), strict=True):
            self.join(name, monster)
        if start:
            self.next_round()

    def move_to(self, client):
        """After a restart."""
        self.client = client
        for browser in (self.organiser, self.stranger, *self.players.values()):
            browser._client = client

    def join(self, name, monster=""):
        browser = Browser(self.client)
        view = ok(browser.post(f"{self.path}/players", {"name": name, "monster": monster}))
        self.players[view["me"]] = browser

    def view(self):
        return ok(self.stranger.get(self.path))

    def next_round(self):
        ok(self.organiser.post(f"{self.path}/rounds", {"number": len(self.view()["rounds"]) + 1}))

    def pairing(self, index=0):
        """One of the latest round's, with its path and its two players' browsers."""
        pairing = self.view()["rounds"][-1]["pairings"][index]
        browsers = [self.players.get(player) for player in pairing["players"]]
        return pairing, f"{self.path}/pairings/{pairing['id']}", *browsers

    def game(self, index=0):
        """The path of a pairing's online game."""
        _, path, first, second = self.pairing(index)
        return f"/api/games/{ok((first or second).post(f'{path}/game'))['game']}"

    def points(self):
        return {player["id"]: player["points"] for player in self.view()["players"]}

    def history(self):
        return [line["text"] for line in reversed(ok(self.stranger.get(f"{self.path}/history"))["lines"])]
