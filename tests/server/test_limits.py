"""Input past a limit gets a sentence, and the server goes on."""

import base64
import gc

import pytest

import monstertable as mt
from monstertable.server import limits, pacing
from tests.server.conftest import Browser, Served

NESTED = b"[" + b"[[[]]]," * 140_000 + b"[]]"  # nearly 1 MB


def upload(text, **more):
    return {"name": "deep.toml", "data": base64.b64encode(text.encode()).decode(), **more}


@pytest.mark.parametrize("text", ["a." * 20_000 + "a = 1", "a = " + "[" * 20_000, '{"a":' + "[" * 20_000])
def test_a_file_that_is_nested_too_deeply_is_refused_by_its_parser(client, tmp_path, text):
    assert (
        "nested too deeply" in client.post("/api/files/read", json=upload(text, kind="map")).json()["refusal"]
    )
    (tmp_path / "deep.toml").write_text(text)
    with pytest.raises(mt.InvalidInput, match="nested too deeply"):
        mt.new_game(tmp_path / "deep.toml")


def test_a_file_that_only_takes_too_much_memory_is_refused_by_the_workers_cap(client, monkeypatch):
    monkeypatch.setattr(limits, "JOB_BYTES", 20_000_000)
    text = "".join(f"k{index}." + "a." * 900 + "a = 1\n" for index in range(100))
    reply = client.post("/api/files/read", json=upload(text, kind="rules"))
    assert (reply.status_code, "more than 20 MB" in reply.json()["detail"]) == (422, True)
    assert client.post("/api/files/read", json=upload("", kind="rules")).json()["refusal"] is None


def test_a_written_file_cannot_dwarf_its_request(client):
    document = {"k" * 50_000: {f"t{index}": {} for index in range(5_000)}}
    reply = client.post("/api/files/write", json={"document": document})
    assert (reply.status_code, reply.json()["detail"]) == (422, "The file would be over the limit of 1 MB.")


def test_what_is_no_record_or_no_move_is_refused_for_its_shape(client):
    assert "not a game record" in client.post("/api/replays", content=NESTED).json()["detail"]
    reply = client.post(f"{Served(client).path}/moves", content=b'{"move":' + NESTED + b"}")
    assert (reply.status_code, "$.move" in reply.json()["detail"]) == (422, True)


def test_a_visitors_things_have_a_limit_in_all_and_can_always_shrink(client, monkeypatch):
    visitor, rules = Browser(client), {"description": "x" * 600}
    [kept] = visitor.post("/api/my/rules", {"bodies": [rules]}).json()["items"]
    monkeypatch.setattr(limits, "LIBRARY_BYTES", 100)
    assert visitor.post("/api/my/rules", {"bodies": [rules]}).status_code == 429
    edits = [{"description": "x" * length} for length in (700, 500)]
    replies = [visitor.request("PUT", f"/api/my/rules/{kept['id']}", {"body": each}) for each in edits]
    assert [reply.status_code for reply in replies] == [429, 200]


def crowded(seed):
    """A set-up that is stored in some 50 kB."""
    buildings = [{"at": [3 + n % 30, 12 + n // 30], "size": [0.5, 0.5], "sections": seed} for n in range(250)]
    return {"game": "rampage", "map": "empty", "buildings": buildings}


def test_a_host_has_only_so_many_huge_games_under_way(client, monkeypatch):
    monkeypatch.setattr(limits, "SETUP_BYTES_A_HOST", 1)
    host, another = Browser(client), {"setup": crowded(2), "players": ["human", "human"]}
    game = Served(host, crowded(1))
    refused = host.post("/api/games", another)
    assert (refused.status_code, "huge maps" in refused.json()["detail"]) == (429, True)
    Served(host, {"game": "rampage"})
    Served(Browser(client), crowded(2))
    game.play("concede")
    assert host.post("/api/games", another).status_code == 200


def test_large_games_that_nobody_is_at_leave_memory_and_still_open(client, monkeypatch):
    monkeypatch.setattr(limits, "LARGE_GAME_BYTES", 30_000)
    monkeypatch.setattr(limits, "LARGE_GAMES_KEPT_BYTES", 0)
    small, watched = Served(client), Served(client, crowded(1))
    with watched.live() as socket:
        socket.send_json({"token": None})
        socket.receive_json()
        first, second = Served(client, crowded(2)), Served(client, crowded(3))
        gc.collect()
        assert set(client.app.state.server.tables._live) == {small.id, watched.id, second.id}
    assert first.play("concede")["number"] == 1


def test_an_addresss_large_replies_are_paced_and_its_small_ones_never_wait(restart, monkeypatch):
    async def note(seconds):
        waits.append(seconds)

    waits = []
    monkeypatch.setattr(pacing, "sleep", note)
    game = Served(restart(), crowded(1))
    size = len(game.call("GET", "/record", None).content)
    monkeypatch.setattr(limits, "LARGE_REPLY_BYTES", size - 1)
    monkeypatch.setattr(limits, "LARGE_REPLIES_AT_ONCE", size)
    monkeypatch.setattr(limits, "LARGE_REPLIES_A_SECOND", size / 1000)
    game.client = restart()
    for route in ("/record", "", "/record", "", "/record"):
        game.get(None, route)
    assert waits == pytest.approx([0, 1000, 2000], abs=100)
