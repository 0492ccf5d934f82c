"""Measures how the lab scales: on two workers, on Dask, and over ten times the games.

    python -m benchmarks.lab

It runs the `simulate` command on Rampage's duel, start-up included, and needs two idle cores and Linux.
Dask runs on loopback. Fails if a ratio misses its target.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import distributed

TRIAL_GAMES = 200
TURNS = 2  # the pool and Dask take turns, so that noise hits both


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process
    result: dict


def simulate(games: int, *where: str) -> Run:
    command = [sys.executable, "-m", "monstertable", "simulate", "rampage", "--games", str(games), "--json"]
    with tempfile.TemporaryDirectory() as folder, (Path(folder) / "out").open("w+") as out:
        began = time.perf_counter()
        # A cache of its own, so that it cannot go on from an earlier run.
        process = subprocess.Popen(
            [*command, *where], stdout=out, env=os.environ | {"XDG_CACHE_HOME": folder}
        )
        usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - began
        out.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, json.load(out) | {"seconds": None})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=60, help="about how long two workers should take")
    wanted = parser.parse_args().seconds
    first, second = (simulate(count * TRIAL_GAMES, "--workers", "2").seconds for count in (1, 2))
    games = max(20, int(wanted * TRIAL_GAMES / max(second - first, second / 4)))
    one, tenth = simulate(games, "--workers", "1"), simulate(games // 10, "--workers", "2")
    local, remote = [], []
    for _ in range(TURNS):
        local.append(simulate(games, "--workers", "2"))
        with distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster:
            remote.append(simulate(games, "--scheduler", cluster.scheduler_address))
    print(
        "Seconds, pool and Dask:",
        *(f"{a.seconds:.1f} {b.seconds:.1f};" for a, b in zip(local, remote, strict=True)),
    )
    two, dask = (runs[0]._replace(seconds=fmean(run.seconds for run in runs)) for runs in (local, remote))
    speed, cost, growth = (
        one.seconds / two.seconds,
        dask.seconds / two.seconds,
        two.megabytes / tenth.megabytes,
    )
    rows = {
        f"2 workers: {speed:.2f} times as fast as one (at least 1.8)": speed >= 1.8,
        f"Dask: {cost:.2f} times as long as the local pool (at most 1.15)": cost <= 1.15,
        f"Ten times the games: {growth:.2f} times the memory, {two.megabytes:.0f} MB (at most 1.15)": growth
        <= 1.15,
        "All three give the same result": one.result == two.result == dask.result,
    }
    print(f"{games:,} games: {one.seconds:.1f} s on one worker, {two.seconds:.1f} on two")
    for text, met in rows.items():
        print(f"{text}: {'met' if met else 'MISSED'}")
    return not all(rows.values())


if __name__ == "__main__":
    sys.exit(main())
