"""Measures how often each bot beats another, and how long both think.

    python -m benchmarks.strength --workers 2
    python -m benchmarks.strength --only rampage-easy --games 40 --seed 5

Games come in pairs with the same set-up and the seats swapped. A draw counts as a loss. Thinking is CPU time
for one decision. Fails if a rate misses its goal. `rampage-hard` takes about an hour of CPU time.
"""

import argparse
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import NamedTuple

import monstertable as mt
from benchmarks.greedy import Greedy, random_position
from monstertable.bots import compiling, monstropot, rampage
from monstertable.bots.rampage.evaluation.evaluator import Style
from monstertable.bots.rampage.normal import NormalBot
from monstertable.engine.dice import derive_seed
from monstertable.lab.statistics import wilson_interval
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters.roster import roster

ONE_SIDED = {
    "smasher": partial(NormalBot, style=Style(monsters=0)),
    "fighter": partial(NormalBot, style=Style(buildings=0)),
}
BOTS = {"monstropot": {**monstropot.LEVELS, "greedy": Greedy}, "rampage": rampage.LEVELS | ONE_SIDED}


def whole_game(pair: int, seed: int) -> dict:
    return {"game": "monstropot"}


def from_random_position(pair: int, seed: int) -> dict:
    return random_position(seed)


def duel(pair: int, seed: int, scenario: str = "rampage") -> dict:
    return {"game": "rampage", "scenario": scenario, "edge_shift": pair}


def mirror_duel(pair: int, seed: int, rules: str = "classic") -> dict:
    """The same monster on both sides, going round the roster."""
    monsters = list(roster(standard_rules()))
    laps, place = divmod(pair, len(monsters))
    return {
        "game": "rampage",
        "rules": rules,
        "figures": [{"monster": monsters[place]}] * 2,
        "edge_shift": laps,
    }


in_blockbuster = partial(mirror_duel, rules="blockbuster")


class Contest(NamedTuple):
    bot: str
    rival: str
    setup: Callable[[int, int], dict]  # from the pair's number and its seed
    games: int
    least: float = 0.0  # the share of games that `bot` should win
    most: float = 1.0


CONTESTS = {
    "monstropot": Contest("normal", "random", whole_game, 400, least=0.9),
    "monstropot-greedy": Contest("hard", "greedy", from_random_position, 1000, least=0.72),
    "monstropot-hard": Contest("hard", "normal", whole_game, 400, least=0.65),
    "monstropot-easy": Contest("easy", "random", whole_game, 400, least=0.7),
    "monstropot-easy-normal": Contest("easy", "normal", whole_game, 400, most=0.3),
    "rampage": Contest("normal", "random", duel, 400, least=0.9),
    "meltdown": Contest("normal", "random", partial(duel, scenario="meltdown"), 400, least=0.8),
    "monster-ball": Contest("normal", "random", partial(duel, scenario="monster-ball"), 400, least=0.8),
    "poisoned": Contest("normal", "random", partial(duel, scenario="poisoned"), 400, least=0.8),
    "rampage-hard": Contest("hard", "normal", mirror_duel, 400, least=0.65),
    "rampage-easy": Contest("easy", "random", mirror_duel, 400, least=0.7),
    "rampage-easy-normal": Contest("easy", "normal", mirror_duel, 400, most=0.3),
    "smashing": Contest("smasher", "normal", mirror_duel, 1200, most=0.5),
    "fighting": Contest("fighter", "normal", mirror_duel, 1200, most=0.5),
    "blockbuster-hard": Contest("hard", "normal", in_blockbuster, 200, least=0.7),
    "blockbuster-smashing": Contest("smasher", "normal", in_blockbuster, 420, most=0.45),
    "blockbuster-fighting": Contest("fighter", "normal", in_blockbuster, 420, most=0.45),
}


class Outcome(NamedTuple):
    won: bool
    drawn: bool
    thinking: tuple[list[float], list[float]]  # the seconds of each decision: the bot's, and its rival's


def play(name: str, seed: int, index: int) -> Outcome:
    contest, (pair, seat) = CONTESTS[name], divmod(index, 2)
    setup = contest.setup(pair, derive_seed(seed, "set-up", pair))
    game, thinking = mt.new_game(setup, derive_seed(seed, index)), ([], [])
    levels = contest.bot, contest.rival
    bots = [BOTS[setup["game"]][level](derive_seed(seed, index, level)) for level in levels]
    if "hard" in levels:
        _warm()
    while game.decision:
        place, began = game.decision.seat != seat, time.process_time()
        move = bots[place].choose(game)
        thinking[place].append(time.process_time() - began)
        game.play(move)
    return Outcome(game.result.winners == [seat], len(game.result.winners) != 1, thinking)


_warm = cache(compiling.warm)  # compiling is not thinking


def outcomes(name: str, games: int, seed: int = 0, workers: int = 1) -> list[Outcome]:
    if workers == 1:
        return [play(name, seed, index) for index in range(games)]
    with ProcessPoolExecutor(workers) as pool:
        return list(pool.map(partial(play, name, seed), range(games), chunksize=2))


def wins(name: str, games: int, seed: int = 0) -> list[int]:
    """The games that the contest's bot wins from the first seat, and from the second."""
    played = outcomes(name, games, seed)
    return [sum(outcome.won for outcome in played[seat::2]) for seat in (0, 1)]


def report(name: str, played: list[Outcome]) -> bool:
    """Prints a contest's figures, and returns whether its goal is met."""
    contest, won, games = CONTESTS[name], sum(outcome.won for outcome in played), len(played)
    low, high = wilson_interval(won, games)
    met = contest.least <= won / games <= contest.most
    goal = f"at least {contest.least:.0%}" if contest.least else f"at most {contest.most:.0%}"
    print(
        f"{name}: {contest.bot} against {contest.rival} wins {won} and draws"
        f" {sum(outcome.drawn for outcome in played)} of {games}: {won / games:.1%}"
        f" (95% interval {low:.1%} to {high:.1%}), goal {goal} {'met' if met else 'missed'}"
    )
    for place, level in enumerate((contest.bot, contest.rival)):
        times = [1000 * seconds for outcome in played for seconds in outcome.thinking[place]]
        print(f"    {level} thinks {sum(times) / len(times):.2f} ms a decision, {max(times):.1f} at most")
    sys.stdout.flush()
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, help="for each contest, in place of its own number")
    parser.add_argument("--only", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    if (arguments.games is not None and arguments.games < 2) or arguments.workers < 1:
        parser.error("it needs at least 2 games and 1 worker.")
    missed = False
    for name in arguments.only:
        played = outcomes(name, arguments.games or CONTESTS[name].games, arguments.seed, arguments.workers)
        missed |= not report(name, played)
    return missed


if __name__ == "__main__":
    sys.exit(main())
