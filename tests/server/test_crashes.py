"""A real server process: killed at random moments, and backed up while it plays."""

import random
import subprocess
import threading
import time

import httpx
import pytest

from monstertable.server.storage import Storage
from monstertable.server.storage.database import FILE
from tests.server.conftest import Served
from tests.serving import Server, command, environment

KILLS = 4
TABLES = [
    ("monstropot", "human"),
    ("monstropot", "bot:normal"),
    ("rampage", "human"),
    ("rampage", "bot:normal"),
]


class Player(Served):
    """Plays at random, and remembers each move that the server acknowledged."""

    def __init__(self, client, name, opponent):
        super().__init__(client, {"game": name, "rounds": 1000}, ["human", opponent])
        self.acknowledged, self.rng, self.over = {}, random.Random(name + opponent), False

    def move(self):
        state = self.settled()
        self.over = state["result"] is not None
        if not self.over:
            seat, number = state["decision"]["seat"], state["number"]
            reply = self.send(seat, self.rng.choice(self.get(seat)["decision"]["options"]), number)
            assert reply.status_code == 200, reply.text
            self.acknowledged[number + 1] = seat

    def keep_moving(self):
        try:
            while not self.over:
                self.move()
        except httpx.TransportError:
            return

    def check(self):
        """Frame N is the position after move N."""
        frames = self.get(None, "/replay")["frames"]
        assert len(frames) > max(self.acknowledged, default=0)
        assert all(frames[number]["seat"] == seat for number, seat in self.acknowledged.items())


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()
    assert server.errors() == ""


def test_no_acknowledged_move_is_lost_to_sigkill_and_every_game_goes_on(server):
    rng = random.Random(0)
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        players = [Player(client, *table) for table in TABLES]
        for _ in range(KILLS):
            threads = [threading.Thread(target=player.keep_moving) for player in players]
            for thread in threads:
                thread.start()
            time.sleep(rng.uniform(0.01, 0.15))
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
            for index, player in enumerate(players):
                player.check()
                player.move()
                if player.over:
                    players[index] = Player(client, *TABLES[index])


def test_a_backup_made_during_play_is_a_whole_data_folder(server, tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        player = Player(client, "rampage", "human")
        player.move()
        playing = threading.Thread(target=player.keep_moving)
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
