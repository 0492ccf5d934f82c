"""Save slots, and missions over HTTP."""

import base64
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

import monstertable as mt
from monstertable.rampage.missions import campaign
from monstertable.server.storage import database
from tests.server.conftest import Browser
from tests.test_docs import blocks
from tools.missions import kept

EGG = {"name": "Pip", "distance": 3, "strength": 3, "dexterity": 3, "toughness": 3, "wounds": 10}
EGG |= {"natural_attacks": 2, "enhancements": [{"enhancement": "energy-blast"}]}


class Player(Browser):
    def __init__(self, client):
        super().__init__(client)
        self.path = f"/api/campaigns/{self.hatch().json()['id']}"

    def hatch(self, **changes):
        return self.post("/api/campaigns", {"monster": EGG | changes, "difficulty": "normal"})

    def read(self):
        return self.get(self.path).json()

    def attempt(self, mission="breakfast", **more):
        return self.post(f"{self.path}/attempts", {"mission": mission, **more})

    def grow(self, version=1, **changes):
        return self.request("PUT", f"{self.path}/monster", {"monster": EGG | changes, "version": version})

    def win(self, played):
        """Puts a stored game, one move from its end, in place of a new attempt, and sends that move."""
        game_id, game = self.attempt().json()["id"], mt.new_game("breakfast", played["seed"])
        *moves, last = played["moves"].split("; ")
        for move in moves:
            game.play(move)

        async def put_in_place():
            table = await self._client.app.state.server.tables.get(game_id)
            await table.apply(
                lambda now: replace(now, game=game, seats=now.seats[:1] * 2, number=1000, epoch=now.epoch + 1)
            )

        self._client.portal.call(put_in_place)
        reply = self.post(f"/api/games/{game_id}/moves", {"number": 1000, "move": last})
        assert reply.json()["result"]["winners"] == [0], reply.text
        game.play(last)
        return game_id, campaign.stars_of(game)

    def earned(self, game_id):
        return self.get(f"/api/campaigns/attempts/{game_id}").json()["earned"]


@pytest.fixture
def player(client):
    return Player(client)


def test_each_goal_is_rewarded_once_through_replays_deleted_games_and_restarts(restart):
    player, games = Player(restart()), kept()["breakfast"]
    first, stars = player.win(games[0])
    assert player.earned(first) == player.earned(first) == 10 + 3 * (len(stars) - 1)
    assert player.request("DELETE", f"/api/games/{first}").status_code == 200
    player._client = restart()
    assert player.read()["missions"][0]["stars"] == stars
    player.request("PUT", f"{player.path}/difficulty", {"difficulty": "hard"})
    assert player.earned(player.win(games[0])[0]) == 0
    for played in games[1:]:
        player.win(played)
    saved = player.read()
    assert (saved["limit"], saved["monster"]["experience"], saved["missions"][0]["best"]) == (116, 16, "hard")
    assert [each["open"] for each in saved["missions"]] == [True] * 2 + [False] * 10

    assert "4 over the limit of 116" in player.grow(wounds=12, experience=999).json()["detail"]
    assert player.grow(dexterity=4).json()["points"] == 115
    assert player.grow(dexterity=4).status_code == 200  # the same again, as after a lost reply
    assert player.grow(toughness=4).status_code == 409  # from a second tab
    game = player.get(f"/api/games/{player.attempt('king-of-the-beach').json()['id']}").json()
    assert (game["view"]["figures"][0]["name"], game["view"]["figures"][0]["dexterity"]) == ("Pip", 4)
    assert (game["players"], game["view"]["mission"]["difficulty"]) == (["human", "bot:hard"], "hard")


def test_a_loss_costs_only_a_retry_and_two_tabs_share_one_game(player):
    before = player.read()
    assert player.attempt("king-of-the-beach").status_code == 409
    assert 'Did you mean "breakfast"' in player.attempt("brekfast").json()["detail"]
    with ThreadPoolExecutor() as pool:
        [first] = {reply.json()["id"] for reply in pool.map(player.attempt, ["breakfast"] * 3)}
    assert player.read()["missions"][0]["game"] == first
    second = player.attempt(instead_of=first).json()["id"]
    assert player.attempt(instead_of=first).json()["id"] == second != first
    assert [(each["id"], each["title"]) for each in player.get("/api/games").json()["games"]] == [
        (second, "Breakfast (Pip)")
    ]
    assert player.post(f"/api/games/{second}/concession").status_code == 200
    assert (player.read(), player.earned(second)) == (before, 0)
    assert player.attempt().json()["id"] != second


def test_slots_are_their_visitors_own_and_follow_the_recovery_link(client, player):
    game, other = player.attempt().json()["id"], Browser(client)
    assert other.get("/api/campaigns").json()["campaigns"] == []
    assert {other.request(method, player.path).status_code for method in ("GET", "DELETE")} == {404}
    assert other.get(f"/api/campaigns/attempts/{game}").json()["campaign"] is None
    key = player.post("/api/visitor/keys").json()
    assert Player(client).post("/api/visitor/recovery", key).json() == {
        "done": False
    }  # it would lose its own
    other.post("/api/visitor/recovery", key)
    assert other.get(player.path).json() == player.read()

    assert "needs a name" in player.hatch(name=" ").json()["detail"]
    assert "over the limit of 100" in player.hatch(wounds=11, experience=10).json()["detail"]
    assert [player.hatch().status_code for _ in range(5)] == [200] * 5
    assert "All 6 save slots" in player.hatch().json()["detail"]
    player.request("DELETE", player.path)
    assert (player.hatch().status_code, player.get("/api/games").json()["games"]) == (200, [])


def test_a_damaged_monster_hatches_again_with_its_experience(player, tmp_path):
    player.win(kept()["breakfast"][0])
    limit = player.read()["limit"]
    with closing(sqlite3.connect(tmp_path / database.FILE)) as db, db:
        db.execute("UPDATE campaigns SET monster = x'00'")
    assert (player.read()["monster"]["name"], player.read()["limit"]) == ("Cinder", limit)


def test_a_mission_starts_by_name_or_from_a_players_file(client):
    def check(text, **more):
        upload = {"name": "mine.toml", "data": base64.b64encode(text.encode("utf-16")).decode(), **more}
        return client.post(
            "/api/files/read" if "kind" in more else "/api/missions/checks", json=upload
        ).json()

    def title(setup):
        created = client.post("/api/games", json={"setup": setup, "players": ["human", "human"]}).json()
        return client.get(f"/api/games/{created['id']}").json()["view"]["mission"]["title"]

    client.post("/api/visitor")
    [example] = blocks("docs/campaign.md", "toml")
    checked = check(example, monster="Orchidosaur", difficulty="easy")
    assert checked["briefing"]["view"]["mission"]["story"].count("Orchidosaur") == 1
    assert (title(checked["setup"]), title("the-hum")) == ("Lights Out", "The Hum")
    assert check(example.replace("topple", "tople"))["refusal"].startswith('mine.toml: Goal 1 ("tople")')
    assert "cannot name a file" in check(example, monster="secrets.txt")["refusal"]
    real = client.post("/api/real-games", json={"setup": checked["setup"]})
    assert "A mission is played on the screen" in real.json()["detail"]
    assert "Campaign page" in check(example, kind="setup")["refusal"]
