"""Records and databases of every format version open whole. Their files are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

import monstertable as mt
from monstertable.engine import record
from monstertable.server.app import create_app
from monstertable.server.storage import Storage, database

STORED = Path(__file__).parent / "data" / "stored"


@pytest.mark.parametrize("name", ["monstropot", "rampage"])
@pytest.mark.parametrize("version", range(1, record.VERSION + 1))
def test_a_record_opens_with_its_whole_log_and_plays_to_the_end(name, version):
    path = STORED / f"{name}-{version}.json"
    game, bot = mt.load(path), mt.bot("random", 0)
    public = [event["text"] for event in json.loads(path.read_bytes())["events"] if "only" not in event]
    assert [event["text"] for event in game.events(None)] == public
    while game.decision:
        game.play(bot.choose(game))
    assert game.result.winners


@pytest.mark.parametrize("version", range(1, len(database.MIGRATIONS) + 1))
def test_a_database_opens_with_its_visitor_games_chat_and_library(version, tmp_path):
    shutil.copy(STORED / f"database-{version}.sqlite3", tmp_path / database.FILE)
    known = json.loads((STORED / f"database-{version}.json").read_bytes())  # keys to this file alone
    app = create_app(lambda: Storage(tmp_path))
    with TestClient(app, base_url="http://127.0.0.1", cookies=known["cookies"]) as client:
        assert {game["id"] for game in client.get("/api/games").json()["games"]} == {
            known["monstropot"],
            known["rampage"],
        }
        kept = [
            client.get(f"/api/my/{kind}").json()["items"][0]["body"] for kind in ("monsters", "maps", "rules")
        ]
        assert (kept[0]["name"], bool(kept[1]["terrain"]), kept[2]) == (
            "Orchidosaur",
            True,
            {"point_limit": 250},
        )

        if "study" in known:
            study = f"/api/lab/studies/{known['study']}"
            assert "normal against random" in (found := client.get(study).json())["html"]
            assert client.get(f"{study}/samples/{found['samples'][0]['index']}").json()["result"]

        if "campaign" in known:
            saved = client.get(f"/api/campaigns/{known['campaign']}").json()
            assert (saved["monster"]["name"], saved["points"], saved["limit"]) == ("Pip", 110, 113)
            assert (saved["missions"][0]["stars"], saved["missions"][0]["best"]) == ([0, 2], "hard")

        if "puzzle" in known:
            shelf = client.get("/api/puzzles").json()
            assert [card["id"] for card in shelf["puzzles"] if card["result"] == "clean"] == [known["puzzle"]]
            assert shelf["days"]["best"] == 1

        pots = f"/api/games/{known['monstropot']}"
        assert client.get(f"{pots}?seat=0").json()["view"]["bottles"] == [["c3", "d4!"], ["e5"]]
        with client.websocket_connect(f"ws://127.0.0.1{pots}/live") as socket:
            socket.send_json({"room": True})
            assert socket.receive_json()["room"]["chat"][0]["text"] == "Good luck"

        battle, seat = f"/api/games/{known['rampage']}", {"Authorization": f"Bearer {known['tokens'][1]}"}
        state = client.get(battle, headers=seat).json()
        assert state["decision"]["kind"] == "reaction"
        reply = client.post(
            f"{battle}/moves", json={"number": state["number"], "move": "use camouflage"}, headers=seat
        )
        assert reply.json()["decision"]["kind"] == "close"
