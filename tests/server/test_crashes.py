"""A real server process: killed at random moments, and backed up while it plays."""

import subprocess
import threading

import httpx
import pytest

from monstertable.server.storage import Storage
from monstertable.server.storage.database import FILE
from tests.serving import Server, command, environment
from tools import kills


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()
    assert server.errors() == ""


def test_no_acknowledged_move_is_lost_to_a_kill_and_every_game_goes_on(tmp_path):
    tally = kills.run(tmp_path, 4, seed=0)
    assert tally["kills of the server"] == 1
    assert tally["kills of a busy worker"] + tally["kills of an idle worker"] == 3
    assert tally["moves acknowledged"] >= 16


def test_a_backup_made_during_play_is_a_whole_data_folder(server, tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        player = kills.Table(client, kills.BATTLE, "human", seed=0)
        player.move()
        playing = threading.Thread(target=player.play_until, args=[threading.Event()])
        playing.start()
        backup = command("backup", restored / FILE, "--data", server.data)
        first, second = (
            subprocess.run(backup, env=environment(), capture_output=True, text=True) for _ in range(2)
        )
        server.kill()
        playing.join()
    assert (first.returncode, second.returncode, "exists already" in second.stderr) == (0, 2, True)
    storage = Storage(restored)
    match, _ = storage.games.load(player.id)
    storage.close()
    assert 1 <= match.number <= max(player.acknowledged) + 1
