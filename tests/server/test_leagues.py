import csv
import io
import json
import lzma
import time

import pytest

from monstertable.server.leagues.office import Office
from monstertable.server.storage import StorageError, database
from monstertable.server.storage.leagues import Leagues
from tests.server.leagues import Club, ok, until
from tests.test_stored_data import STORED


def test_both_players_get_one_game_whose_result_counts_by_itself(client):
    club = Club(client)
    pairing, path, first, second = club.pairing()
    game = club.game()
    invited = [ok(each.get("/api/leagues"))["leagues"][0]["fixture"]["invited"] for each in (first, second)]
    assert (invited, club.pairing()[0]["came"]) == ([False, True], pairing["players"][:1])
    assert game.endswith(ok(second.post(f"{path}/game"))["game"])
    [fixture] = [each["fixture"] for each in ok(first.get("/api/leagues"))["leagues"]]
    assert fixture["opponent"] == ok(first.get(game))["view"]["names"][1]
    assert fixture["due"] == pytest.approx(time.time() + 7 * 24 * 3600, abs=600)
    ok(first.post(f"{game}/concession"))
    assert club.points() == dict(zip(pairing["players"], (0, 1), strict=True))
    assert (club.view()["status"], club.pairing()[0]["replays"]) == ("over", [game.rpartition("/")[2]])
    assert club.history()[-1].endswith(f"{fixture['opponent']} won by concession.")
    for player in (first, second):
        ok(player.request("DELETE", game))
    assert ok(club.stranger.get(f"{game}/replay"))["result"]["winners"] == [1]


@pytest.mark.parametrize("stage", ["before the entry", "during the entry", "after the entry"])
def test_a_stop_around_a_results_entry_neither_loses_nor_doubles_it(restart, monkeypatch, stage):
    async def nothing(*_):
        pass

    def refuse(*_):
        raise StorageError("stopped")

    with monkeypatch.context() as patch:
        patch.setattr(Office, "run", nothing)
        club = Club(restart(), rounds=2, automatic=True)
        pairing, _, first, _ = club.pairing()
        ok(first.post(f"{club.game()}/concession"))
        if stage == "during the entry":
            patch.setattr(Leagues, "save", refuse)
        if stage != "before the entry":
            club.stranger.get(club.path)
    for _ in range(2):
        club.move_to(restart())
        until(lambda: "Round 2 has begun." in club.history())  # which asks for no counting
        assert club.points() == dict(zip(pairing["players"], (0, 1), strict=True))
        assert sum(" won " in line for line in club.history()) == 1


def test_a_game_that_was_stored_but_not_yet_linked_is_found_again(client, monkeypatch):
    def refuse(*_):
        raise StorageError("stopped")

    club = Club(client)
    _, path, first, _ = club.pairing()
    with monkeypatch.context() as patch:
        patch.setattr(Leagues, "save", refuse)
        assert first.post(f"{path}/game").status_code == 507
    club.game()
    assert len(ok(first.get("/api/games"))["games"]) == 1


def test_a_ruling_sets_a_game_aside_and_taking_the_ruling_back_restores_it(client):
    club = Club(client)
    pairing, path, first, _ = club.pairing()
    a, b = pairing["players"]
    game = club.game()
    ok(club.organiser.request("PUT", f"{path}/result", {"score": {"winner": a}, "forfeit": True}))
    assert ok(first.get("/api/games"))["games"] == []
    ok(first.post(f"{game}/concession"))
    assert club.points() == {a: 1, b: 0}
    ok(club.organiser.request("PUT", f"{path}/result", {"score": None, "reason": "Wrong table"}))
    assert club.points() == {a: 0, b: 1}
    assert club.history()[-2].endswith("by forfeit. Reason: Wrong table")


def test_a_double_click_starts_one_round(client):
    club = Club(client, rounds=3)
    _, path, first, second = club.pairing()
    for player in (first, second, second):
        ok(player.post(f"{path}/report", {"winner": None}))
    replies = [club.organiser.post(f"{club.path}/rounds", {"number": 2}).status_code for _ in range(2)]
    assert (replies, len(club.view()["rounds"])) == ([200, 409], 2)


def test_bots_play_their_games_unasked_and_one_can_take_a_persons_place(restart, monkeypatch):
    monkeypatch.setattr("monstertable.server.leagues.office.TEND_SECONDS", 0.05)
    monkeypatch.setattr("monstertable.server.table.WATCHED_PACE", 0)
    club = Club(
        restart(), ["Ada"], start=False, game="rampage", monsters=["The Mass"], rules={"rounds": 1}, rounds=2
    )
    ok(club.organiser.post(f"{club.path}/bots", {"bot": "easy"}))
    club.next_round()
    club.game()
    [ada] = club.players
    ok(club.organiser.request("PUT", f"{club.path}/players/{ada}/stand-in", {"bot": "easy"}))
    until(lambda: club.view()["next_round"])
    club.next_round()
    until(lambda: club.history()[-1].startswith("Round 2, "))
    assert [player["name"] for player in club.view()["players"] if not player["person"]] == ["Easy bot"]
    assert (club.view()["status"], sum(club.points().values())) == ("over", 2)


def test_a_battle_has_the_leagues_rules_and_monsters_and_earns_experience(client):
    rules = {"extends": "classic", "military_strike": 0}
    charter = {
        "game": "rampage",
        "rules": rules,
        "point_limit": 300,
        "growth": True,
        "stages": [{"map": "empty"}],
    }
    club = Club(client, ["Ada", "Bea"], ["Orchidosaur", "The Mass"], rounds=2, **charter)
    pairing, _, first, _ = club.pairing()
    game, players = club.game(), {each["id"]: each for each in club.view()["players"]}
    view, books = ok(first.get(game))["view"], ok(first.get(f"{game}/rules"))
    assert [each["name"] for each in view["figures"]] == [
        players[p]["monster"]["name"] for p in pairing["players"]
    ]
    settings = {each["name"]: each["value"] for each in books["rampage"]["settings"]}
    assert (view["buildings"], settings["point_limit"], settings["military_strike"]) == ([], 300, 0)
    ok(first.post(f"{game}/concession"))
    assert [each["experience"] for each in club.view()["players"]] == [5, 0]  # what a win earns

    club.next_round()
    pairing, _, first, second = club.pairing()
    game, grower = club.game(), players[pairing["players"][1]]

    def move(player):
        state = ok(player.get(game))
        ok(player.post(f"{game}/moves", {"number": state["number"], "move": state["decision"]["options"][0]}))

    def wounds_after_growing_to(wounds):
        grown = json.dumps(grower["monster"] | {"wounds": wounds})
        ok(second.request("PUT", f"{club.path}/players/{grower['id']}/monster", {"monster": grown}))
        return ok(first.get(game))["view"]["figures"][1]["wounds"]

    move(first)  # which must not lock the other's monster
    had = grower["monster"]["wounds"]
    assert wounds_after_growing_to(had + 1) == had + 1
    for player in (first, second):
        move(player)
    assert wounds_after_growing_to(had + 2) == had + 1


def test_an_illegal_monster_is_refused_with_the_reason(client):
    club = Club(client, [], start=False, game="rampage", point_limit=100)
    reply = club.stranger.post(f"{club.path}/players", {"name": "Ada", "monster": "Orchidosaur"})
    assert (reply.status_code, club.view()["players"]) == (422, [])
    assert "Orchidosaur is not legal here" in reply.json()["detail"]


def test_the_standings_export_keeps_names_as_text(client):
    names = ["=1+1", 'Bo "B", Jr', "@home", "Ånå 龍"]
    club = Club(client, names, name='"; x=\u202e')
    reply = club.stranger.get(f"{club.path}/standings.csv")
    rows = list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))
    assert [row["Player"] for row in rows] == ["'=1+1", 'Bo "B", Jr', "'@home", "Ånå 龍"]
    assert reply.headers["content-disposition"] == 'attachment; filename="standings.csv"'


def test_a_damaged_league_says_so_and_spoils_no_list(client):
    club = Club(client)
    with client.app.state.server.storage.database.transaction() as db:
        db.execute("UPDATE leagues SET body = x'7b'")
    assert club.stranger.get(club.path).status_code == 410
    assert ok(club.organiser.get("/api/leagues")) == {"leagues": []}


def test_a_stored_season_opens_and_goes_on(restart, tmp_path):
    """Round 2 of a Swiss league of three, with a report waiting, and a game whose clock has a day to run."""
    (tmp_path / database.FILE).write_bytes(lzma.decompress((STORED / "league-1.sqlite3.xz").read_bytes()))
    client = restart()
    with client.app.state.server.storage.database.reading() as db:
        [(league,)] = db.execute("SELECT id FROM leagues")
    view = ok(client.get(f"/api/leagues/{league}"))
    first, second = (each["pairings"][0] for each in view["rounds"])
    assert (view["terms"]["point_limit"], first["how"], len(second["reports"])) == (250, "online", 1)
    assert {each["monster"]["name"] for each in view["players"]} == {"Orchidosaur", "The Mass"}
    assert ok(client.get(f"/api/games/{first['replays'][0]}/replay"))["result"]["winners"] == [1]
    state = ok(client.get(f"/api/games/{second['game']}"))
    assert state["deadline"] == pytest.approx(time.time() + 86400, abs=600)
