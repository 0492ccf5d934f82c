import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from monstertable.server import clock, timekeeper
from monstertable.server.routes import pairings
from monstertable.server.storage import StorageError, database
from monstertable.server.storage.clocks import Clocks
from tests.server.conftest import POTS, Served
from tests.server.leagues import Club, ok, until
from tests.test_stored_data import STORED


class Time:
    """The server's idea of the time, which stands still until a test moves it."""

    def __init__(self):
        self.now = 2e9

    def run(self, client, seconds):
        """Time in which the server is up."""
        for _ in range(int(seconds)):
            self.now += 1
            client.app.state.server.tables.running.now()


@pytest.fixture(autouse=True)
def wall(monkeypatch):
    wall = Time()
    monkeypatch.setattr(clock, "time", SimpleNamespace(time=lambda: wall.now))
    monkeypatch.setattr(timekeeper, "TICK_SECONDS", 0.01)
    return wall


def clocked(client, on_expiry="forfeit", seconds=60, setup=POTS, players=("human", "human")):
    return Served(client, setup, players, clock={"seconds": seconds, "on_expiry": on_expiry})


def a_move(game):
    return game.get(game.get()["decision"]["seat"])["decision"]["options"][0]


def test_a_clock_out_of_range_is_refused(client):
    for bad in {"seconds": 4}, {"seconds": 14 * 86400 + 1}, {"seconds": "soon"}, {"on_expiry": "wait"}:
        body = {"setup": POTS, "players": ["human"] * 2, "clock": {"seconds": 5, "on_expiry": "bot"} | bad}
        reply = client.post("/api/games", json=body)
        assert (reply.status_code, next(iter(bad)) in reply.json()["detail"]) == (422, True), bad


def test_everyone_sees_the_deadline_and_the_late_player_forfeits(client, wall):
    game = clocked(client)
    assert [game.get(seat)["deadline"] for seat in (0, 1, None)] == [wall.now + 60] * 3
    wall.run(client, 59)
    time.sleep(0.05)
    assert game.get()["result"] is None
    wall.run(client, 1)
    state = game.until(lambda state: state["result"])
    assert (state["result"]["winners"], state["deadline"], state["clock"]["forfeited"]) == ([1], None, [0])


def test_a_bot_makes_that_one_move_and_the_next_has_its_full_time(client, wall):
    game = clocked(client, "bot", setup={"game": "monstropot"})
    wall.run(client, 60)
    state = game.until(lambda state: state["number"] == 1)
    assert (state["decision"]["seat"], state["decision"]["automatic"]) == (1, False)
    assert state["clock"]["late"] == 0
    assert state["deadline"] >= wall.now + 60
    assert not game.play(a_move(game))["decision"]["automatic"]


def test_the_time_to_watch_a_bots_turn_is_added(client, wall):
    game = clocked(client, setup={"game": "monstropot"}, players=("bot:random", "human"))
    first = game.settled()["deadline"] - wall.now
    battle = clocked(client, setup={"game": "rampage"}, players=("human", "bot:normal"))
    battle.play(a_move(battle))
    state = battle.settled()
    assert 60 < first < 62
    assert state["deadline"] - wall.now >= 60 + len(battle.get(0, "/replay")["events"]) - 2


@pytest.mark.parametrize("away", ["stopped", "asleep"])
def test_nobody_is_charged_while_the_server_is_down(restart, wall, away):
    game = clocked(restart())
    wall.run(game.client, 20)
    until(lambda: game.client.app.state.server.storage.clocks.running_time() >= 19)
    wall.now += 86400
    if away == "stopped":
        game.client = restart()
    time.sleep(0.05)
    state = game.get()
    assert (state["result"], state["deadline"] - wall.now) == (None, pytest.approx(40, abs=2))


def test_nobody_is_charged_while_the_disk_refuses_moves(client, wall, monkeypatch):
    def refuse(*_):
        raise StorageError("full")

    game, running = clocked(client), client.app.state.server.tables.running
    with monkeypatch.context() as patch:
        patch.setattr(Clocks, "save_running_time", refuse)
        wall.run(client, 10)
        until(lambda: running.stopped)
        wall.run(client, 100)
    until(lambda: not running.stopped)
    assert game.get()["deadline"] == wall.now + 50


def test_a_clock_runs_out_in_a_game_that_nobody_has_opened_since_a_restart(restart, wall):
    clocked(restart())
    client = restart()
    assert client.app.state.server.storage.games.unfinished("address testclient") == 1
    wall.run(client, 60)
    assert until(lambda: not client.app.state.server.storage.games.unfinished("address testclient"))


@pytest.mark.parametrize("on_expiry", ["forfeit", "bot"])
def test_a_move_that_races_the_deadline_has_one_outcome(client, wall, on_expiry):
    games = [clocked(client, on_expiry, 5, {"game": "monstropot"}) for _ in range(12)]
    wall.run(client, 4)

    def race(index):
        if index == 4:
            wall.run(client, 1)
        return games[index].send(0, "a1", 0).status_code

    with ThreadPoolExecutor(3) as pool:
        statuses = list(pool.map(race, range(len(games))))
    for game, status in zip(games, statuses, strict=True):
        state = game.until(lambda state: state["number"])
        moves = [frame["move"] for frame in game.get(0, "/replay")["frames"][1:]]
        assert (state["number"], len(moves), status in (200, 409)) == (1, 1, True)
        assert bool(state["result"]) == (status == 409 and on_expiry == "forfeit")
        assert status == 409 or moves == ["a1"]


def test_an_undo_gives_back_no_time(client, wall):
    game = clocked(client)
    deadline = game.get()["deadline"]
    wall.run(client, 50)
    number = game.play("a2")["number"]
    assert ok(game.call("POST", "/undo", 0, {"number": number}))["deadline"] == deadline
    number = game.play("a2")["number"]
    wall.run(client, 11)
    assert "run out" in game.call("POST", "/undo", 0, {"number": number}).json()["detail"]


def test_the_clock_waits_for_guests_and_a_rematch_has_it_too(client, wall):
    assert clocked(client, players=("human", "guest")).get()["deadline"] is None
    game = clocked(client)
    game.play("concede")
    again = ok(game.call("POST", "/rematch", 0))["id"]
    assert ok(client.get(f"/api/games/{again}"))["deadline"] == wall.now + 60


def test_a_leagues_short_clock_starts_when_both_are_there_and_its_forfeit_counts(client, wall):
    club = Club(client, clock={"seconds": 30, "on_expiry": "forfeit"})
    game, (_, path, *players) = club.game(), club.pairing()
    wall.run(client, 3600)  # the first has left the page open, and gone
    with ExitStack() as sockets:
        ok(players[1].post(f"{path}/game"))
        for player in players:
            socket = sockets.enter_context(player.websocket_connect(f"ws://127.0.0.1{game}/live"))
            socket.send_json({})
            assert socket.receive_json()["deadline"] is None
        club.game()
        assert socket.receive_json()["deadline"] == wall.now + 30
        wall.run(client, 30)
        assert socket.receive_json()["result"]
    assert club.pairing()[0]["text"].endswith("won on time")


def test_once_a_round_is_overdue_the_clock_runs_without_the_absent_player(client, wall, monkeypatch):
    club = Club(client, clock={"seconds": 30, "on_expiry": "forfeit"})
    ok(club.organiser.request("PUT", f"{club.path}/deadline", {"due": time.time() + 1000}))
    monkeypatch.setattr(pairings, "time", SimpleNamespace(time=lambda: time.time() + 1000))
    assert ok(club.stranger.get(club.game()))["deadline"] == wall.now + 30


def test_a_long_clock_is_on_its_players_lists_and_stops_while_the_game_is_set_aside(client, wall):
    club = Club(client, clock={"seconds": 86400, "on_expiry": "forfeit"})
    game, (_, path, first, second) = club.game(), club.pairing()

    def told(player):
        [league], [listed] = ok(player.get("/api/leagues"))["leagues"], ok(player.get("/api/games"))["games"]
        return league["fixture"]["move_by"], listed["deadline"]

    assert (told(first), told(second)) == ((wall.now + 86400,) * 2, (None, None))
    ok(club.organiser.request("PUT", f"{path}/result", {"score": {"winner": None}}))
    assert ok(first.get(game))["deadline"] is None
    wall.run(client, 100)
    ok(club.organiser.request("PUT", f"{path}/result", {"score": None}))
    assert told(first) == (wall.now + 86400,) * 2


def test_the_games_of_the_first_database_have_no_clock(restart, tmp_path):
    shutil.copy(STORED / "database-1.sqlite3", tmp_path / database.FILE)
    client = restart()
    with client.app.state.server.storage.database.reading() as db:
        games = [row[0] for row in db.execute("SELECT id FROM games")]
    states = [ok(client.get(f"/api/games/{game}")) for game in games]
    assert [(state["deadline"], state["clock"]) for state in states] == [(None, None)] * 2
