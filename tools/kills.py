"""Starts a server of its own, plays on it, and kills it or one of its workers at random moments.

After each kill, every move that was acknowledged must be there, and every game must go on by itself.
It needs Linux or macOS.
"""

import argparse
import random
import sqlite3
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psutil

from monstertable.server.storage.database import FILE
from tests.serving import Server

# Each game between two people and against a bot. The monsters start within reach, so there are reactions.
POTS = {"game": "monstropot", "rounds": 20}
BATTLE = {
    "game": "rampage",
    "rounds": 6,
    "figures": [{"monster": "Orchidosaur", "at": [18, 15]}, {"monster": "The Mass", "at": [18, 21]}],
}
TABLES = [(setup, opponent) for setup in (POTS, BATTLE) for opponent in ("human", "bot:normal")]
PATIENCE = 90.0  # seconds before a game counts as stuck


class Failure(Exception):
    pass


class Table:
    """Plays at random, and remembers each move that the server acknowledged."""

    def __init__(self, client: httpx.Client, setup: dict, opponent: str, seed: float) -> None:
        self._client, self._random = client, random.Random(seed)
        created = self._ask("POST", "/api/games", None, {"setup": setup, "players": ["human", opponent]})
        self.id, self._tokens = created["id"], created["tokens"]
        self._path = f"/api/games/{self.id}"
        self.acknowledged: dict[int, tuple[int, str]] = {}
        self.over = False

    def move(self) -> bool:
        """Returns whether it could: the decision may be a bot's."""
        state = self._ask("GET", self._path, 0)
        self.over = state["result"] is not None
        if self.over or state["decision"]["automatic"]:
            return False
        seat, kind = state["decision"]["seat"], state["decision"]["kind"]
        options = (self._ask("GET", self._path, seat) if seat else state)["decision"]["options"]
        move = self._random.choice(options)
        self._ask("POST", f"{self._path}/moves", seat, {"number": state["number"], "move": move})
        self.acknowledged[state["number"] + 1] = seat, "(secret)" if kind == "mark" else move
        return True

    def play_until(self, stop: threading.Event) -> None:
        with suppress(httpx.TransportError):
            while not (self.over or stop.is_set()):
                if not self.move():
                    time.sleep(0.02)

    def check(self) -> None:
        """Frame N is the position after move N."""
        frames = self._ask("GET", f"{self._path}/record", None)["frames"]
        for number, made in self.acknowledged.items():
            if number >= len(frames) or (frames[number]["seat"], frames[number]["move"]) != made:
                raise Failure(f"{self._path}: move {number}, {made}, was acknowledged and is not there.")
        if not (self.move() or self.over):
            raise Failure(f"{self._path}: the game is stuck.")

    def _ask(self, method: str, path: str, seat: int | None, body: object = None) -> dict:
        headers = {} if seat is None else {"Authorization": f"Bearer {self._tokens[seat]}"}
        reply = self._client.request(method, path, json=body, headers=headers)
        if reply.status_code != 200:
            raise Failure(f"{method} {path} {body or ''}: {reply.status_code} {reply.text}")
        return reply.json()


def wait_for(done: Callable[[], bool], failure: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise Failure(failure)
        time.sleep(0.05)


def waiting_for_bots(server: Server) -> int:
    """Read from the disk, since a request for a game would itself set it going."""
    with closing(sqlite3.connect(f"{(server.data / FILE).as_uri()}?mode=ro", uri=True)) as database:
        return database.execute("SELECT count(*) FROM games WHERE automatic").fetchone()[0]


def alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def kill_worker(server: Server, chance: random.Random) -> str:
    """One that is at work, if there is any. Only this server's own descendants are considered."""
    found: list[tuple[bool, psutil.Process]] = []

    def look() -> bool:
        for process in psutil.Process(server.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                # Its children are multiprocessing's helpers, and workers are forked from one of those.
                if alive(process) and process.ppid() != server.process.pid:
                    found.append((process.status() == psutil.STATUS_RUNNING, process))
        return bool(found)

    wait_for(look, "The server has no worker.")
    busy, victim = chance.choice([each for each in found if each[0]] or found)
    with suppress(psutil.NoSuchProcess):
        victim.kill()
    return "kills of a busy worker" if busy else "kills of an idle worker"


def kill_server(server: Server) -> list[psutil.Process]:
    """Returns the processes that it leaves behind."""
    orphans = psutil.Process(server.process.pid).children(recursive=True)
    server.process.kill()
    server.process.wait()
    server.process.stdout.close()
    return orphans


def run(folder: Path, kills: int, seed: int) -> Counter[str]:
    """Every third kill is of the server, which takes far longer to replace than a worker."""
    chance, tally, server = random.Random(seed), Counter[str](), Server(folder)
    client = httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False)
    try:
        with client, ThreadPoolExecutor(len(TABLES)) as threads:
            tables = [Table(client, *table, chance.random()) for table in TABLES]
            for kill in range(kills):
                stop = threading.Event()
                playing = [threads.submit(table.play_until, stop) for table in tables]
                try:
                    time.sleep(chance.uniform(0.01, 0.2))
                    orphans = kill_server(server) if kill % 3 == 1 else []
                    tally["kills of the server" if kill % 3 == 1 else kill_worker(server, chance)] += 1
                finally:
                    stop.set()
                for each in playing:
                    each.result()
                if kill % 3 == 1:
                    tally["games left waiting for a bot"] += waiting_for_bots(server)
                    server.start()
                wait_for(lambda: not waiting_for_bots(server), "A bot does not move.")
                wait_for(lambda left=orphans: not any(map(alive, left)), "A worker outlives its server.")
                for index, table in enumerate(tables):
                    table.check()
                    if table.over:
                        tally.update({"games finished": 1, "moves acknowledged": len(table.acknowledged)})
                        tables[index] = Table(client, *TABLES[index], chance.random())
            tally["moves acknowledged"] += sum(len(table.acknowledged) for table in tables)
    finally:
        server.kill()
    if errors := server.errors():
        raise Failure(f"The server logged this:\n{errors}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            tally = run(Path(folder), arguments.kills, arguments.seed)
        except Failure as failure:
            sys.exit(str(failure))
    print(
        "No move was lost, and no game stuck.",
        *(f"{n} {what}" for what, n in sorted(tally.items())),
        sep="\n",
    )


if __name__ == "__main__":
    main()
