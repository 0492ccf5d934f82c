"""The server under a club's load, beside a bare FastAPI route that commits one SQLite row.

    python benchmarks/tables.py [--game monstropot|rampage] [--tables N] [--seconds 20] [--hovers 0]

Each table has two visitors, with their cookies and WebSockets, and makes a random move every 2 seconds. The
one who decides asks for what the page does: the offers, and in Rampage the outlook as the decision opens and
again for the chosen move. `--hovers` adds outlooks for a mouse that crosses the table. Both servers run on
loopback, in processes of their own that this script starts and stops. Linux only.
"""

import argparse
import asyncio
import gc
import gzip
import itertools
import json
import random
import re
import resource
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import msgspec
import psutil
import uvloop
from websockets.asyncio.client import connect

PERIOD = 2.0
HOST = "127.0.0.1"
TABLES = {"monstropot": 500, "rampage": 150}
MOST_RATIO, MOST_MB = 10, 1000
_addresses = (f"10.0.{n // 250}.{n % 250}" for n in itertools.count())


def serve_peer(folder: str) -> None:
    import uvicorn
    from fastapi import FastAPI

    app, lock = FastAPI(), threading.Lock()
    database = sqlite3.connect(Path(folder, "peer.sqlite3"), check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (game, move)"
    )

    @app.post("/api/games/{game}/moves")
    def move(game: str, body: dict) -> dict:
        with lock, database:
            database.execute("INSERT INTO moves VALUES (?,?)", (game, body["move"]))
        return body

    listener = socket.create_server((HOST, 0), backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://{HOST}:{listener.getsockname()[1]}", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])


@contextmanager
def running(*arguments: str) -> Iterator[tuple[int, int]]:
    """A server's port and process id."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(rf"{HOST}:(\d+)", process.stdout.readline())[1]), process.pid
        finally:
            process.kill()


def ours(folder: str):
    return running("-m", "monstertable", "serve", "--port", "0", "--data", folder, "--no-browser")


class Line:
    """A visitor's kept-alive HTTP connection. A full client would cost more than the servers measured."""

    def __init__(self, port: int) -> None:
        self.port, self.streams = port, None
        # Each has an address of its own, as a proxy in front would report it.
        self.headers = {"X-Forwarded-For": next(_addresses), "Accept-Encoding": "gzip"}

    async def send(self, method: str, path: str, body: object = None) -> tuple[int, bytes]:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self.streams
        data = body if isinstance(body, bytes) else b"" if body is None else msgspec.json.encode(body)
        headers = {
            "Host": HOST,
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **self.headers,
        }
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
        writer.write("\r\n".join([*lines, "", ""]).encode() + data)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if cookie := re.search(rb"set-cookie: ([^;]+)", head):
            self.headers["Cookie"] = cookie[1].decode()
        return int(head[9:12]), gzip.decompress(reply) if b"content-encoding: gzip" in head else reply

    async def call(self, method: str, path: str, body: object = None) -> bytes:
        status, reply = await self.send(method, path, body)
        assert status == 200, reply
        return reply


class Asked(msgspec.Struct):
    seat: int
    kind: str
    options: list[str] | None = None


class Update(msgspec.Struct):
    number: int | None = None  # the room and the heartbeat have none
    decision: Asked | None = None


class Table:
    def __init__(self, port: int, game: str, rng: random.Random, hovers: int = 0) -> None:
        self.lines, self.game, self.rng, self.hovers = [Line(port), Line(port)], game, rng, hovers
        self.turns: asyncio.Queue[Update] = asyncio.Queue()
        self.listeners: list[asyncio.Task] = []

    async def open(self) -> None:
        host, guest = self.lines
        for listener in self.listeners:
            listener.cancel()
        for line in self.lines:
            await line.call("POST", "/api/visitor")
        new = {"setup": {"game": self.game, "rounds": 1000}, "players": ["human", "guest"]}
        created = msgspec.json.decode(await host.call("POST", "/api/games", new))
        self.path = f"/api/games/{created['id']}"
        await guest.call("POST", f"{self.path}/guests", {"token": created["tokens"][1]})
        self.listeners = [asyncio.create_task(self.listen(line)) for line in self.lines]

    async def listen(self, line: Line) -> None:
        url = f"ws://{HOST}:{line.port}{self.path}/live"
        with suppress(Exception):  # the server is killed at the end
            async with connect(url, additional_headers=line.headers, proxy=None, ping_interval=None) as live:
                await live.send(json.dumps({"token": None, "room": True, "heartbeat": True}))
                async for message in live:
                    update = msgspec.json.decode(message, type=Update)
                    asked = update.decision
                    if asked.options if asked else update.number is not None and line is self.lines[0]:
                        self.turns.put_nowait(update)

    async def move(self) -> list[float]:
        """The round trip of each request, with the move's last."""
        while (update := await self.turns.get()).decision is None:
            await self.open()
        asked, path = update.decision, self.path
        line, move = self.lines[asked.seat], self.rng.choice(asked.options)
        trips = [await timed(line.call("GET", f"{path}?offers=true&seat={asked.seat}"))]
        if self.game == "rampage":
            spots = range(self.hovers * (asked.kind == "movement"))
            hovered = [f"run to {self.rng.randrange(36)},{self.rng.randrange(36)}" for _ in spots]
            for tried in ("pass", *hovered, move):
                looking = {"number": update.number, "move": tried}
                trips.append(await timed(line.call("POST", f"{path}/outlook", looking)))
        return [
            *trips,
            await timed(line.call("POST", f"{path}/moves", {"number": update.number, "move": move})),
        ]


async def timed(call: Awaitable) -> float:
    began = time.perf_counter()
    await call
    return time.perf_counter() - began


async def under_load(movers: list[Callable[[], Awaitable[list[float]]]], seconds: float) -> dict:
    rng, began, turns = random.Random(0), time.perf_counter(), []

    async def keep_moving(move: Callable[[], Awaitable[list[float]]]) -> None:
        due = began + rng.uniform(0, PERIOD)
        while max(due, time.perf_counter()) < began + PERIOD + seconds:
            await asyncio.sleep(due - time.perf_counter())
            trips = await move()
            if due > began + PERIOD:  # the first round opens connections
                turns.append(trips)
            due += PERIOD

    await asyncio.gather(*map(keep_moving, movers))
    moves = statistics.quantiles([trips[-1] for trips in turns], n=100)
    requests = statistics.quantiles([trip for trips in turns for trip in trips], n=100)
    return {
        "moves_a_second": round(len(turns) / seconds),
        "median_ms": round(moves[49] * 1e3, 1),
        "p99_ms": round(moves[98] * 1e3, 1),
        "any_request_p99_ms": round(requests[98] * 1e3, 1),
    }


async def measure_peer(port: int, count: int, seconds: float) -> dict:
    async def move(line: Line) -> list[float]:
        return [await timed(line.call("POST", "/api/games/one/moves", {"number": 1, "move": "d4"}))]

    return await under_load([partial(move, Line(port)) for _ in range(count)], seconds)


async def measure_ours(port: int, pid: int, game: str, count: int, seconds: float, hovers: int) -> dict:
    rng = random.Random(1)
    tables = [Table(port, game, rng, hovers) for _ in range(count)]
    for table in tables:
        await table.open()

    async def get_going(table: Table) -> None:
        for _ in range(rng.randrange(40 if game == "monstropot" else 8)):
            await table.move()

    await asyncio.gather(*map(get_going, tables))  # so that the games are at different stages
    gc.freeze()  # or this script's own collections would count as the server's delays
    before = cpu_seconds(family(pid)), cpu_seconds(family(pid)[:1])
    elsewhere = busy_seconds() - before[0] - time.process_time()
    result = await under_load([table.move for table in tables], seconds)
    elsewhere = busy_seconds() - cpu_seconds(family(pid)) - time.process_time() - elsewhere
    moves = result["moves_a_second"] * (seconds + PERIOD)
    return result | {
        "cpu_ms_a_move": round((cpu_seconds(family(pid)) - before[0]) * 1e3 / moves, 1),
        "of_which_serving": round((cpu_seconds(family(pid)[:1]) - before[1]) * 1e3 / moves, 1),
        "cores_busy_with_other_things": round(elsewhere / (seconds + PERIOD), 2),
        "peak_mb": round(sum(map(peak_mb, family(pid)))),
    }


def family(pid: int) -> list[psutil.Process]:
    """The server, and then its workers."""
    return [server := psutil.Process(pid), *server.children(recursive=True)]


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def busy_seconds() -> float:
    """Of the whole machine, with what its host has taken away."""
    times = psutil.cpu_times()
    return times.user + times.nice + times.system + times.steal


def peak_mb(process: psutil.Process) -> float:
    """Resident, so a sum counts the pages that processes share once for each."""
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1000


def stock(folder: str, games: int) -> str:
    """Fills a data folder, and returns the cookie of a visitor who has 20 of its games."""
    from monstertable.server.schema import NewGame
    from monstertable.server.seating import seated
    from monstertable.server.storage import Storage

    storage = Storage(Path(folder))
    storage.database.connection.execute("PRAGMA synchronous = OFF")
    for index in range(games):
        visitor = f"visitor {index // 20}"
        storage.games.save(seated(NewGame("monstropot", ["human", "bot:normal"]), visitor, visitor)[0], None)
    cookie = f"monstertable-{storage.visitors.server_id}={storage.visitors.new_key('visitor 0')}"
    storage.close()
    return cookie


async def measure_growth(games: int) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        cookie, starts, lists = stock(folder, games), [], []
        for _ in range(3):
            began = time.perf_counter()
            with ours(folder) as (port, _):
                line = Line(port)
                line.headers["Cookie"] = cookie
                await line.call("GET", "/api/games")
                starts.append(time.perf_counter() - began)
                lists += [await timed(line.call("GET", "/api/games")) for _ in range(100)]
    return {"start_s": round(min(starts), 2), "my_games_ms": round(statistics.median(lists) * 1e3, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, help=f"by default {TABLES}")
    parser.add_argument("--hovers", type=int, default=0, help="for each movement decision")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--game", choices=("monstropot", "rampage"), action="append")
    parser.add_argument(
        "--stored", type=int, default=1000, help="compared with ten times as many; 0 skips it"
    )
    parser.add_argument("--peer", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.peer:
        return serve_peer(arguments.peer)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for game in arguments.game or TABLES:
        count, seconds = arguments.tables or TABLES[game], arguments.seconds
        with tempfile.TemporaryDirectory() as folder, running(__file__, "--peer", folder) as (port, _):
            peer = uvloop.run(measure_peer(port, count, seconds))
        print(f"bare route, {count} tables", peer, flush=True)
        with tempfile.TemporaryDirectory() as folder, ours(folder) as (port, pid):
            result = uvloop.run(measure_ours(port, pid, game, count, seconds, arguments.hovers))
        slower = max(result["p99_ms"], result["any_request_p99_ms"])
        ratio = round(slower / peer["p99_ms"], 1)
        met = ratio <= MOST_RATIO and result["peak_mb"] < MOST_MB
        print(game, result | {"p99_ratio": ratio, "target": "met" if met else "missed"}, flush=True)
    if arguments.stored:
        few, many = (
            asyncio.run(measure_growth(games)) for games in (arguments.stored, 10 * arguments.stored)
        )
        print("ten times the stored games", few, many, {key: round(many[key] / few[key], 2) for key in few})
    return None


if __name__ == "__main__":
    main()
