import sqlite3
import time
from contextlib import closing

import pytest

import monstertable as mt
from monstertable.server import storage, tables, thinking
from monstertable.server.storage.database import FILE
from tests.server import jobs
from tests.server.conftest import POTS, Served
from tests.server.test_orders import attacked


def test_a_game_stopped_inside_a_reaction_goes_on_after_a_restart(restart):
    game = attacked(restart())
    before = game.get(1)
    game.client = restart()
    assert game.get(1) == before
    assert game.play("use camouflage")["decision"]["kind"] == "close"


def test_a_bot_that_was_thinking_moves_by_itself_after_a_restart(restart, monkeypatch):
    monkeypatch.setattr(thinking, "choice", jobs.sleep)
    game = Served(restart(), POTS, ["human", "bot:normal"])
    game.play("b2")
    game.client = restart(between=monkeypatch.undo)
    assert game.settled()["number"] == 2


def test_a_full_disk_refuses_the_move_and_keeps_the_game(client):
    game = Served(client, {"game": "rampage"})
    database = client.app.state.server.storage.database.connection
    database.execute("PRAGMA max_page_count = 1")  # SQLite keeps the pages that it has, and adds none
    for _ in range(200):
        before = game.get()
        seat = before["decision"]["seat"]
        move = game.get(seat)["decision"]["options"][0]
        if (reply := game.send(seat, move)).status_code != 200:
            break
    assert reply.status_code == 507
    assert "disk is full" in reply.json()["detail"]
    assert game.get() == before
    database.execute("PRAGMA max_page_count = 100000")
    assert game.send(seat, move).status_code == 200


def test_one_damaged_game_does_not_stop_the_others(restart, tmp_path):
    client = restart()
    damaged, whole = Served(client), Served(client)
    with closing(sqlite3.connect(tmp_path / FILE)) as database, database:
        database.execute(
            "UPDATE games SET head = substr(head, 1, 99), automatic = 1 WHERE id = ?", [damaged.id]
        )
    whole.client = restart()
    refusal = whole.client.get(damaged.path)
    assert (refusal.status_code, "damaged" in refusal.json()["detail"]) == (410, True)
    assert whole.play("b2")["number"] == 1


def test_two_servers_cannot_share_a_folder(client, tmp_path, monkeypatch):
    monkeypatch.setattr(storage.database, "CLAIM_SECONDS", 0.01)
    with pytest.raises(mt.InvalidInput, match="another Monstertable server"):
        storage.Storage(tmp_path)


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as database:
        database.execute("PRAGMA user_version = 999")
    with pytest.raises(mt.InvalidInput, match="Upgrade"):
        storage.Storage(tmp_path)


def test_missing_history_is_noticed(restart, tmp_path):
    game = Served(restart())
    game.play("b2", "g7")
    with closing(sqlite3.connect(tmp_path / FILE)) as database, database:
        database.execute("DELETE FROM history WHERE frame = 1")
    assert "history is missing" in restart().get(game.path).json()["detail"]


@pytest.mark.parametrize("name", ["monstropot", "rampage"])
def test_the_record_is_the_same_after_a_restart(restart, name):
    game = Served(restart(), {"game": name})
    for _ in range(30):
        game.play(game.get(game.get()["decision"]["seat"])["decision"]["options"][0])
    before = game.get(None, "/record"), game.get(None, "/replay")
    game.client = restart()
    assert (game.get(None, "/record"), game.get(None, "/replay")) == before


def test_an_idle_table_leaves_memory_and_comes_back(restart, monkeypatch):
    monkeypatch.setattr(tables, "IDLE_SECONDS", 0.05)
    game = Served(restart())
    game.play("b2")
    live = game.client.app.state.server.tables._kept
    for _ in range(3000):
        if not live:
            break
        time.sleep(0.01)
    assert not live
    assert game.play("g7")["number"] == 2
