"""The server under a club's load, beside a bare FastAPI route that commits one SQLite row.

    python benchmarks/tables.py [--tables 500] [--seconds 20] [--game monstropot|rampage]

Each table has two players on WebSockets, and makes a random move every 2 seconds. Before it the player asks
for its offers, as a browser does. Both servers run on loopback, in processes of their own that this script
starts and stops. Linux only.
"""

import argparse
import asyncio
import json
import os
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
from pathlib import Path

import msgspec
from websockets.asyncio.client import connect

PERIOD = 2.0
HOST = "127.0.0.1"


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
    """One kept-alive HTTP connection. A full client would cost more than the servers being measured."""

    def __init__(self, port: int) -> None:
        self.port, self.streams = port, None

    async def call(self, method: str, path: str, body: object = None, header: str = "") -> tuple[bytes, dict]:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self.streams
        data = b"" if body is None else msgspec.json.encode(body)
        lines = [f"{method} {path} HTTP/1.1", f"Host: {HOST}", "Content-Type: application/json"]
        lines += [f"Content-Length: {len(data)}", *filter(None, [header])]
        writer.write("\r\n".join([*lines, "", ""]).encode() + data)
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), reply
        return head, msgspec.json.decode(reply)


class Update(msgspec.Struct):
    number: int
    decision: dict | None


class Table:
    def __init__(self, port: int, game: str, rng: random.Random) -> None:
        self.line, self.game, self.rng = Line(port), game, rng
        self.turns: asyncio.Queue[tuple[str, Update]] = asyncio.Queue()

    async def open(self) -> None:
        new = {"setup": {"game": self.game, "rounds": 1000}, "players": ["human", "human"]}
        _, created = await self.line.call("POST", "/api/games", new)
        self.path = f"/api/games/{created['id']}"
        self.listeners = [asyncio.create_task(self.listen(token)) for token in created["tokens"]]

    async def listen(self, token: str) -> None:
        async with connect(
            f"ws://{HOST}:{self.line.port}{self.path}/live", proxy=None, ping_interval=None
        ) as live:
            await live.send(json.dumps({"token": token}))
            with suppress(Exception):  # the server is killed at the end
                async for message in live:
                    update = msgspec.json.decode(message, type=Update)
                    if update.decision is None or "options" in update.decision:
                        self.turns.put_nowait((token, update))

    async def move(self) -> float:
        token, update = await self.turns.get()
        if update.decision is None:
            await self.turns.get()
            await self.open()
            return await self.move()
        body = {"number": update.number, "move": self.rng.choice(update.decision["options"])}
        header = f"Authorization: Bearer {token}"
        await self.line.call("GET", f"{self.path}?offers=true", header=header)
        return await timed(self.line.call("POST", f"{self.path}/moves", body, header))


async def timed(call: Awaitable) -> float:
    began = time.perf_counter()
    await call
    return time.perf_counter() - began


async def under_load(movers: list[Callable[[], Awaitable[float]]], seconds: float) -> dict:
    rng, began, trips = random.Random(0), time.perf_counter(), []

    async def keep_moving(move: Callable[[], Awaitable[float]]) -> None:
        due = began + rng.uniform(0, PERIOD)
        while max(due, time.perf_counter()) < began + PERIOD + seconds:
            await asyncio.sleep(due - time.perf_counter())
            trip = await move()
            if due > began + PERIOD:  # the first round opens connections
                trips.append(trip)
            due += PERIOD

    await asyncio.gather(*map(keep_moving, movers))
    cuts = statistics.quantiles(trips, n=100)
    return {
        "moves_a_second": round(len(trips) / seconds),
        "median_ms": round(cuts[49] * 1e3, 1),
        "p99_ms": round(cuts[98] * 1e3, 1),
    }


async def measure_peer(port: int, count: int, seconds: float) -> dict:
    def mover(line: Line):
        return lambda: timed(line.call("POST", "/api/games/one/moves", {"number": 1, "move": "d4"}))

    return await under_load([mover(Line(port)) for _ in range(count)], seconds)


async def measure_ours(port: int, pid: int, game: str, count: int, seconds: float) -> dict:
    rng = random.Random(1)
    tables = [Table(port, game, rng) for _ in range(count)]
    for table in tables:
        await table.open()

    async def get_going(table: Table) -> None:
        for _ in range(rng.randrange(40 if game == "monstropot" else 8)):
            await table.move()

    await asyncio.gather(*map(get_going, tables))  # so that the games are at different stages
    before = cpu_seconds(pid)
    result = await under_load([table.move for table in tables], seconds)
    moves = result["moves_a_second"] * (seconds + PERIOD)
    result["cpu_ms_a_move"] = round((cpu_seconds(pid) - before) * 1e3 / moves, 1)
    peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return result | {"peak_mb": round(int(peak[1]) / 1000)}


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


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
    cookie = f"Cookie: monstertable-{storage.visitors.server_id}={storage.visitors.new_key('visitor 0')}"
    storage.close()
    return cookie


async def measure_growth(games: int) -> dict:
    with tempfile.TemporaryDirectory() as folder:
        cookie, starts, lists = stock(folder, games), [], []
        for _ in range(3):
            began = time.perf_counter()
            with ours(folder) as (port, _):
                line = Line(port)
                await line.call("GET", "/api/games", header=cookie)
                starts.append(time.perf_counter() - began)
                lists += [await timed(line.call("GET", "/api/games", header=cookie)) for _ in range(100)]
    return {"start_s": round(min(starts), 2), "my_games_ms": round(statistics.median(lists) * 1e3, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=500)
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
    with tempfile.TemporaryDirectory() as folder, running(__file__, "--peer", folder) as (port, _):
        peer = asyncio.run(measure_peer(port, arguments.tables, arguments.seconds))
    print("bare route", peer, flush=True)
    for game in arguments.game or ("monstropot", "rampage"):
        with tempfile.TemporaryDirectory() as folder, ours(folder) as (port, pid):
            result = asyncio.run(measure_ours(port, pid, game, arguments.tables, arguments.seconds))
        print(game, result | {"p99_ratio": round(result["p99_ms"] / peer["p99_ms"], 1)}, flush=True)
    if arguments.stored:
        few, many = (
            asyncio.run(measure_growth(games)) for games in (arguments.stored, 10 * arguments.stored)
        )
        print("ten times the stored games", few, many, {key: round(many[key] / few[key], 2) for key in few})
    return None


if __name__ == "__main__":
    main()
