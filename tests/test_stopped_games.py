"""Games that the first release left at every kind of decision. Their files are never regenerated.

Some stop in a step that today's rules play differently.
"""

import json
import lzma
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import monstertable as mt
from monstertable.server.app import create_app
from monstertable.server.storage import Storage, database

STORED = Path(__file__).parent / "data" / "stored"
RECORDS = json.loads(lzma.decompress((STORED / "records-1.json.xz").read_bytes()))
MOVES = 25


def opened(name, folder):
    (folder / "game.json").write_text(json.dumps(RECORDS[name]))
    return mt.load(folder / "game.json")


def test_the_records_stop_at_every_kind_of_decision():
    assert {record["decision"]["kind"] for record in RECORDS.values() if record["decision"]} == {
        *("deploy", "movement", "ranged", "close", "healing", "retaliate", "reaction", "choice"),
        *("corner", "place", "mark", "step", "push"),
    }


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_with_its_whole_log_and_plays_on(name, tmp_path):
    game, rng = opened(name, tmp_path), random.Random(0)
    told = [event["text"] for event in RECORDS[name]["events"] if "only" not in event]
    assert [event["text"] for event in game.events(None)][: len(told)] == told
    news = [event["type"] for event in game.events(None)[len(told) :]]
    if game.number == RECORDS[name]["number"]:
        assert "restart" not in news
        if asked := RECORDS[name]["decision"]:
            assert (game.decision.seat, game.decision.kind) == (asked["seat"], asked["kind"])
    else:
        assert (game.number, news[0]) == (RECORDS[name]["number"] + 1, "restart")
    for option in game.decision.options[:12] if game.decision else ():
        game.copy().play(option)
    for _ in range(MOVES):
        if game.decision:
            game.play(rng.choice(game.decision.options))
    game.save(tmp_path / "again.json")
    assert mt.load(tmp_path / "again.json").view(None) == game.view(None)


def test_every_game_of_a_database_opens_and_takes_a_move(tmp_path):
    path = tmp_path / database.FILE
    path.write_bytes(lzma.decompress((STORED / "stopped-games-1.sqlite3.xz").read_bytes()))
    with closing(sqlite3.connect(path)) as connection:
        running = [row[0] for row in connection.execute("SELECT id FROM games WHERE NOT finished")]
    assert len(running) > 50
    with TestClient(create_app(lambda: Storage(tmp_path)), base_url="http://127.0.0.1") as client:
        for game in running:
            seat = client.get(f"/api/games/{game}").json()["decision"]["seat"]
            headers = {"Authorization": f"Bearer seat-{seat}"}
            state = client.get(f"/api/games/{game}", headers=headers).json()
            move = {"number": state["number"], "move": state["decision"]["options"][-1]}
            reply = client.post(f"/api/games/{game}/moves", json=move, headers=headers)
            assert (game, reply.status_code, reply.json()["number"]) == (game, 200, state["number"] + 1)
