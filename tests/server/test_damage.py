"""Damage on the disk costs only what it hit, and a full disk only refuses changes."""

import os
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import msgspec
import pytest

import monstertable as mt
from monstertable.server import seating
from monstertable.server.schema import NewGame
from monstertable.server.storage import Storage, salvage
from monstertable.server.storage.database import FILE, back_up
from tests.server.conftest import Browser, Served
from tests.serving import environment

PAGE = 4096
MINE = "/api/my/monsters"


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    monkeypatch.setattr(salvage, "_WIDEST_GAP", 200)


def zero(path, page):
    with path.open("rb+") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def pages_with(path, text):
    """A table's branch page holds no rows, though some builds of SQLite leave old ones in its free space."""
    data = path.read_bytes()
    pages = (data[start : start + PAGE] for start in range(0, len(data), PAGE))
    return [number for number, page in enumerate(pages) if text.encode() in page and page[0] != 0x05]


def change(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        database.execute(query, values)


def played(match, move):
    game = match.game.copy()
    game.play(move)
    return msgspec.structs.replace(match, game=game, number=match.number + 1)


def stored_games(folder, count):
    """The record of each, by its id."""
    records = {}
    with closing(Storage(folder)) as storage:
        for _ in range(count):
            match, _ = seating.seated(NewGame("monstropot", ["human", "human"]), "host", "host")
            storage.games.save(match, None)
            for _ in range(3):
                before, match = match, played(match, match.game.decision.options[0])
                storage.games.save(match, before)
            records[match.id] = match.game.to_json()
    with closing(sqlite3.connect(folder / FILE)) as database:
        database.execute("VACUUM")  # or pages that have been freed would still name games
    return records


def whole_games(folder, records):
    """Each is listed, is either as it was or reported, and can be written to or deleted."""
    whole = set()
    with closing(Storage(folder)) as storage:
        assert {summary.id for summary in storage.games.of("host")} == set(records)
        storage.database.connection.execute("PRAGMA synchronous = OFF")
        for game_id, record in records.items():
            try:
                match, _ = storage.games.load(game_id)
            except mt.InvalidInput:
                storage.games.delete(game_id)
                continue
            assert match.game.to_json() == record
            storage.games.save(played(match, "concede"), match)
            whole.add(game_id)
    return whole


def test_whichever_page_is_zeroed_only_the_games_on_it_are_lost_to_the_server_and_to_a_backup(tmp_path):
    records = stored_games(sound := tmp_path / "sound", 12)
    data = (sound / FILE).read_bytes()
    holding = {game_id: pages_with(sound / FILE, game_id) for game_id in records}
    pages = sorted({page for each in holding.values() for page in each})
    harmless = 0
    for page in pages:
        (damaged := tmp_path / f"{page}").mkdir()
        shutil.copy(sound / FILE, damaged)
        zero(damaged / FILE, page)
        (restored := tmp_path / f"{page}-restored").mkdir()
        assert back_up(damaged, restored / FILE) is not None
        whole = whole_games(damaged, records)
        assert whole == whole_games(restored, records)
        assert whole >= {game_id for game_id in records if page not in holding[game_id]}
        if data[page * PAGE] == 0x0A:  # a page of an index
            assert whole == set(records)
            harmless += 1
    assert 0 < harmless < len(pages)


def test_a_zeroed_page_costs_one_game_is_logged_and_stops_no_bot(restart, tmp_path, caplog):
    client = restart()
    damaged, healthy = Served(client, {"game": "rampage"}), Served(client)
    healthy.play("b2")
    client.__exit__(None, None, None)
    change(
        tmp_path, "UPDATE games SET head = CAST(head || ? AS BLOB) WHERE id = ?", " " * 5 * PAGE, damaged.id
    )
    change(tmp_path, "UPDATE games SET automatic = 1")
    seat = "CAST(json_set(CAST(head AS TEXT), '$.seats[1].player', 'bot:random') AS BLOB)"
    change(tmp_path, f"UPDATE games SET head = {seat} WHERE id = ?", healthy.id)
    zero(tmp_path / FILE, pages_with(tmp_path / FILE, " " * 4000)[0])
    healthy.client = client = restart()
    assert client.get(damaged.path).status_code == 410
    assert healthy.settled()["number"] > 1
    assert damaged.id in caplog.text
    [original] = tmp_path.glob("damaged-*.sqlite3")
    assert pages_with(original, damaged.id)


def test_damage_that_comes_while_the_server_runs_is_mended_when_it_is_met(tmp_path):
    records = stored_games(tmp_path, 12)
    first, *_, last = records
    with closing(Storage(tmp_path)) as storage:
        pages = set(pages_with(tmp_path / FILE, first)) - set(pages_with(tmp_path / FILE, last))
        zero(tmp_path / FILE, max(pages))
        storage.database.connection.execute("PRAGMA shrink_memory")
        with pytest.raises(mt.InvalidInput, match="damaged"):
            storage.games.load(first)
        assert storage.games.load(last)[0].game.to_json() == records[last]
        storage.games.delete(first)


@pytest.mark.parametrize(
    "seats",
    [[], [{"player": "human"}], [{"player": "x"}] * 2, [{"player": "human", "token_hash": "é"}] * 2, None],
)
def test_a_damaged_seat_list_is_reported_and_its_game_can_be_removed(restart, tmp_path, seats):
    host = Browser(restart())
    game = Served(host)
    head = "CAST(json_set(CAST(head AS TEXT), '$.seats', json(?)) AS BLOB)"
    change(tmp_path, f"UPDATE games SET head = {head}", msgspec.json.encode(seats).decode())
    host._client = restart()
    assert host.get(game.path).status_code == 410
    assert host.request("DELETE", game.path).status_code == 200


def test_a_damaged_chat_does_not_cost_its_game(restart, tmp_path):
    game = Served(restart())
    game.call("POST", "/chat", 0, {"text": "hello"})
    change(tmp_path, "UPDATE chats SET body = x'00ff'")
    game.client = restart()
    assert game.play("b2")["number"] == 1


@pytest.mark.parametrize("spoilt", [b"", b"\x00\xff", b'{"name": "Orch', b"[]", b'{"nbme": "x"}'])
def test_a_damaged_monster_is_left_out_of_its_list_and_can_be_brought_back(client, tmp_path, caplog, spoilt):
    keeper, design = (
        Browser(client),
        {"name": "Old", "distance": 3, "strength": 3, "dexterity": 3, "toughness": 3},
    )
    edited, plain, sound = (
        each["id"] for each in keeper.post(MINE, {"bodies": [design] * 3}).json()["items"]
    )
    keeper.request("PUT", f"{MINE}/{edited}", {"body": design | {"name": "New"}})
    change(tmp_path, "UPDATE belongings SET body = ? WHERE id != ?", spoilt, sound)
    listed = keeper.get(MINE).json()
    assert ([each["id"] for each in listed["items"]], listed["damaged"]) == ([sound], [edited, plain])
    assert (edited in caplog.text, keeper.get(f"/api/monsters/{edited}").status_code) == (True, 410)
    assert [keeper.post(f"{MINE}/{item}/restoration").status_code for item in (edited, plain)] == [200, 410]
    keeper.request("DELETE", f"{MINE}/{plain}")
    listed = keeper.get(MINE).json()
    assert ([each["body"]["name"] for each in listed["items"]], "damaged" in listed) == (
        ["Old", "Old"],
        False,
    )


def test_damaged_house_rules_leave_the_usual_rules_in_force(client, tmp_path):
    keeper = Browser(client)
    keeper.post("/api/my/rules", {"bodies": [{"point_limit": 250}]})
    change(tmp_path, "UPDATE belongings SET body = x'00'")
    assert keeper.get("/api/rules-in-force").json()["own"] is False


def test_a_full_disk_still_shows_pages_and_games_and_keeps_a_new_visitor_for_later(restart):
    client = restart()
    host = Browser(client)
    game = Served(host)
    database = client.app.state.server.storage.database.connection
    database.execute("PRAGMA query_only = ON")
    newcomer = Browser(client)
    assert host.post("/api/visitor").status_code == 200
    assert [len(each.get("/api/games").json()["games"]) for each in (host, newcomer)] == [1, 0]
    assert (game.get()["number"], game.send(0, "b2").status_code) == (0, 507)
    database.execute("PRAGMA query_only = OFF")
    Served(newcomer)
    newcomer._client = restart()
    assert len(newcomer.get("/api/games").json()["games"]) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes, and no limit on a file's size")
def test_a_backup_is_private_and_a_killed_one_leaves_nothing_under_its_name(tmp_path):
    stored_games(tmp_path, 2)
    target = tmp_path / "backup.sqlite3"
    killed_half_way = f"""
import resource, signal, pathlib
from monstertable.server.storage.copies import copy_of
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))
copy_of(pathlib.Path({str(tmp_path / FILE)!r}), pathlib.Path({str(target)!r}))
"""
    assert subprocess.run([sys.executable, "-c", killed_half_way], env=environment()).returncode < 0
    [partial] = tmp_path.glob(".*.partial")
    assert not target.exists()
    assert back_up(tmp_path, target) is None
    assert [stat.S_IMODE(path.stat().st_mode) for path in (partial, target)] == [0o600, 0o600]


@pytest.mark.parametrize("kept", [0, 50, 2 * PAGE])
def test_an_empty_or_cut_file_is_refused_and_left_alone(tmp_path, kept):
    stored_games(tmp_path, 1)
    (tmp_path / FILE).write_bytes(cut := (tmp_path / FILE).read_bytes()[:kept])
    with pytest.raises(mt.InvalidInput, match=FILE):
        Storage(tmp_path)
    assert (tmp_path / FILE).read_bytes() == cut
