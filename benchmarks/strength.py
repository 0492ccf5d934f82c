"""Measures how often the `normal` bot beats `random`, in each game and each scenario for two sides.

    python benchmarks/strength.py --games 400 --workers 2

Half of the games are played from each seat, and in Rampage the edges alternate. A draw counts as a loss.
Fails if a rate is under its goal.
"""

import argparse
import sys
from pathlib import Path

from monstertable.lab.simulation import Match, simulate, wilson_interval

CONTESTS = {  # the set-up, and the share of games that `normal` should win
    "rampage": ({"game": "rampage"}, 0.9),
    "monstropot": ({"game": "monstropot"}, 0.9),
    "meltdown": ({"game": "rampage", "scenario": "meltdown"}, 0.8),
    "monster-ball": ({"game": "rampage", "scenario": "monster-ball"}, 0.8),
    "poisoned": ({"game": "rampage", "scenario": "poisoned"}, 0.8),
}


def wins(contest: str, games: int, seed: int = 0, workers: int = 1) -> list[int]:
    """The games that `normal` wins when it is named first, and when it is named second."""
    setup, won = CONTESTS[contest][0], []
    for place, bots in enumerate((("normal", "random"), ("random", "normal"))):
        match = Match(setup, contest, Path(), bots, 2 * seed + place)
        won.append(simulate(match, (games + 1 - place) // 2, workers)["wins"][place])
    return won


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=400, help="for each contest")
    parser.add_argument("--only", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 2 or arguments.workers < 1:
        parser.error("it needs at least 2 games and 1 worker.")
    games, missed = arguments.games, False
    for contest in arguments.only:
        first, second = wins(contest, games, arguments.seed, arguments.workers)
        rate, goal = (first + second) / games, CONTESTS[contest][1]
        low, high = wilson_interval(first + second, games)
        missed |= rate < goal
        print(
            f"{contest:<13}{first} + {second} of {games}: {rate:.1%} (95% interval {low:.1%} to {high:.1%}),"
            f" goal {goal:.0%} {'missed' if rate < goal else 'met'}",
            flush=True,
        )
    return missed


if __name__ == "__main__":
    sys.exit(main())
