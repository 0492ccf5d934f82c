"""What a bystander feels while one visitor sends each heavy input in turn.

    python -m benchmarks.bystander [--seconds 6]

The bystander plays Rampage against a friend, and Monstropot against `hard`. Its moves are timed, and
compared with the same moves on the idle server. Both visitors come from one address. Linux only.
"""

import argparse
import asyncio
import base64
import json
import random
import statistics
import tempfile
import time
from collections import Counter
from contextlib import suppress

import msgspec
import psutil
import uvloop
from websockets.asyncio.client import connect

from .large_map import large_map
from .tables import HOST, MOST_MB, Line, family, ours, peak_mb, timed

PAUSE = 0.05  # seconds between the bystander's moves
MOST_RATIO, MOST_GROWTH_MB = 3, 100


class Visitor:
    def __init__(self, port: int) -> None:
        self.port, self.line, self.games = port, Line(port), []
        self.line.headers["X-Forwarded-For"] = HOST

    def another_line(self) -> Line:
        line = Line(self.port)
        line.headers = self.line.headers
        return line

    async def start(self, setup: dict, *players: str) -> str:
        created = await self.line.call("POST", "/api/games", {"setup": setup, "players": players})
        self.games.append(path := f"/api/games/{json.loads(created)['id']}")
        return path

    async def decision(self, path: str) -> dict | None:
        """The next one that is a person's, with its options."""
        while (asked := json.loads(await self.line.call("GET", path))["decision"]) and asked["automatic"]:
            await asyncio.sleep(0.02)
        return asked and json.loads(await self.line.call("GET", f"{path}?seat={asked['seat']}"))["decision"]

    async def play(self, path: str, asked: dict, move: str) -> float:
        return await timed(self.line.call("POST", f"{path}/moves", {"number": asked["number"], "move": move}))

    async def notices(self, path: str) -> list[str]:
        async with connect(f"ws://{HOST}:{self.port}{path}/live", proxy=None) as live:
            await live.send(json.dumps({"token": None, "room": True}))
            return [line["text"] for line in json.loads(await live.recv())["room"]["chat"]]

    async def leave(self) -> None:
        while self.games:
            await self.another_line().call("DELETE", self.games.pop())


async def stand_by(port: int, seconds: float) -> dict:
    async def keep_playing(game: str, opponent: str) -> tuple[list[float], list[str]]:
        me, rng, trips, until = Visitor(port), random.Random(0), [], time.monotonic() + seconds
        await me.line.call("POST", "/api/visitor")
        path = await me.start({"game": game}, "human", opponent)
        while time.monotonic() < until or len(trips) < 10:
            if asked := await me.decision(path):
                trips.append(await me.play(path, asked, rng.choice(asked["options"])))
            else:
                path = await me.start({"game": game}, "human", opponent)
            await asyncio.sleep(PAUSE)
        notices = [text for path in me.games for text in await me.notices(path)]
        await me.leave()
        return trips, notices

    (rampage, _), (pots, notices) = await asyncio.gather(
        keep_playing("rampage", "human"), keep_playing("monstropot", "bot:hard")
    )
    return {
        "rampage_ms": statistics.fmean(rampage) * 1e3,
        "monstropot_ms": statistics.fmean(pots) * 1e3,
        "bot_turns": len(pots),
        "bot_weakened": len(notices),
    }


async def bots_on_the_large_map(heavy: Visitor, _: Counter) -> None:
    await heavy.start(large_map(), "bot:normal", "bot:normal")


async def six_previews(heavy: Visitor, answers: Counter) -> None:
    path = await heavy.start(large_map(), "human", "human")
    while (asked := await heavy.decision(path))["kind"] != "movement":
        await heavy.play(path, asked, asked["options"][0])
    body = {"number": asked["number"], "move": "run to 61.5,60"}
    await asyncio.gather(*(sending(f"{path}/preview", body)(heavy, answers) for _ in range(6)))


async def twenty_tables_of_hard_bots(heavy: Visitor, _: Counter) -> None:
    for _ in range(20):
        await heavy.start({"game": "rampage"}, "bot:hard", "bot:hard")


async def one_large_map_after_another(heavy: Visitor, answers: Counter) -> None:
    new, line = msgspec.json.encode({"setup": large_map(), "players": ["human"] * 2}), heavy.another_line()
    while True:
        status, reply = await line.send("POST", "/api/games", new)
        answers[status, json.loads(reply).get("detail", "")] += 1
        if status == 200:
            heavy.games.append(f"/api/games/{json.loads(reply)['id']}")


async def its_record_again_and_again(heavy: Visitor, answers: Counter) -> None:
    path, line = await heavy.start(large_map(), "human", "human"), heavy.another_line()
    while True:
        answers[(await line.send("GET", f"{path}/record"))[0], ""] += 1


async def a_study_on_it(heavy: Visitor, _: Counter) -> None:
    study = {"kind": "match-up", "setup": large_map(), "bots": ["hard", "hard"], "games": 20_000}
    started = await heavy.line.call("POST", "/api/lab/studies", {"study": study})
    heavy.games.append(f"/api/lab/studies/{json.loads(started)['id']}")


def sending(path: str, body: object):
    data = body if isinstance(body, bytes) else msgspec.json.encode(body)

    async def again_and_again(heavy: Visitor, answers: Counter) -> None:
        line = heavy.another_line()
        while True:
            began = time.monotonic()
            status, reply = await line.send("POST", path, data)
            said = json.loads(reply)
            answers[status, (said.get("detail") or said.get("refusal") or "")[:90]] += 1
            await asyncio.sleep(began + 0.05 - time.monotonic())  # as a line of finite speed would

    return again_and_again


def toml(text: str):
    upload = {"name": "deep.toml", "kind": "rules", "data": base64.b64encode(text.encode()).decode()}
    return sending("/api/files/read", upload)


NESTED = b"[" + b"[[[[]]]]," * 2_200_000 + b"[]]"
PAST_A_LIMIT = {
    "40 kB of TOML that is one key": toml("a." * 20_000 + "a = 1"),
    "900 kB of keys of 900 parts": toml("".join(f"k{n}." + "a." * 900 + "a = 1\n" for n in range(500))),
    "a long key over 5,000 tables to write": sending(
        "/api/files/write", {"document": {"k" * 50_000: {f"t{n}": {} for n in range(5_000)}}}
    ),
    "20 MB of nested lists as a record": sending("/api/replays", NESTED),
    "the same inside a record's keys": sending(
        "/api/replays", b'{"format":"monstertable-record","version":2,"state":' + NESTED + b"}"
    ),
}
LEGAL = {
    "normal against normal on the large map": bots_on_the_large_map,
    "six previews at once on it": six_previews,
    "one large map after another": one_large_map_after_another,
    "its record, again and again": its_record_again_and_again,
    "a study on it": a_study_on_it,
    "20 unwatched tables of hard bots": twenty_tables_of_hard_bots,
}


async def measure(port: int, pid: int, seconds: float) -> None:
    await stand_by(port, seconds)  # the workers start, and load the bots' kernels
    idle, size = await stand_by(port, seconds), peak_mb(psutil.Process(pid))
    print("idle", {key: round(value, 1) for key, value in idle.items()}, flush=True)
    heavy, most, met, grown = Visitor(port), 0, True, {}
    await heavy.line.call("POST", "/api/visitor")
    for name, load in (PAST_A_LIMIT | LEGAL).items():
        loading = asyncio.create_task(load(heavy, answers := Counter()))
        await asyncio.sleep(1.5)
        standing = asyncio.create_task(stand_by(port, seconds))
        while not (await asyncio.wait([standing], timeout=0.25))[0]:
            with suppress(psutil.NoSuchProcess):
                most = max(most, await asyncio.to_thread(resident_mb, pid))
        loading.cancel()
        with suppress(asyncio.CancelledError):
            await loading
        heavy.line = heavy.another_line()  # the last may have been left with a reply unread
        await heavy.leave()
        felt = standing.result()
        grown["refusing" if name in PAST_A_LIMIT else "in all"] = round(peak_mb(psutil.Process(pid)) - size)
        ratios = {
            game: round(felt[f"{game}_ms"] / idle[f"{game}_ms"], 1) for game in ("rampage", "monstropot")
        }
        met &= max(ratios.values()) <= MOST_RATIO and not felt["bot_weakened"]
        print(
            name, ratios, {key: felt[key] for key in ("bot_turns", "bot_weakened")}, dict(answers), flush=True
        )
    met &= grown["refusing"] < MOST_GROWTH_MB and most < MOST_MB
    print({"serving_grew_mb": grown, "all_at_most_mb": round(most), "targets": "met" if met else "missed"})


def resident_mb(pid: int) -> float:
    """The pages that processes share count once, as they would against a cap."""
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=6, help="for each input")
    with tempfile.TemporaryDirectory() as folder, ours(folder) as (port, pid):
        uvloop.run(measure(port, pid, parser.parse_args().seconds))


if __name__ == "__main__":
    main()
