"""Times Monstertable beside other engines, on one core, and prints each ratio with its target.

    pip install -e ".[benchmarks]"
    python -m benchmarks.speed
    python -m benchmarks.speed --only rampage-random rampage-normal --seconds 10

The two sides of a row take turns, so that noise hits both. Times are CPU time, and include starting each
game. The range is that of the ratio over the five parts of the run. Fails if a ratio misses its target.
"""

import argparse
import itertools
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from typing import NamedTuple

import monstertable as mt
from benchmarks import peers, strength
from benchmarks.greedy import random_position
from monstertable.bots import compiling, monstropot
from monstertable.rampage.field import mapfile

PARTS = 5
TURN = 0.05  # seconds that one side runs before the other may


class Timed(NamedTuple):
    """Work that says for itself how much of its time counts."""

    units: float
    seconds: float


Work = Callable[[], Iterator[float | Timed]]


def decisions(setup: dict, level: str = "random") -> Iterator[float]:
    """Whole games through the public API. Random moves are drawn just as they are for the peers."""
    rng = random.Random(0)
    for seed in itertools.count():
        game, made = mt.new_game(setup, seed), 0
        bot = None if level == "random" else mt.bot(level, seed)
        while game.result is None:
            game.play(bot.choose(game) if bot else rng.choice(game.decision.options))
            made += 1
        yield made


def games(setup: dict, level: str) -> Iterator[float]:
    return (1 for _ in decisions(setup, level))


def rollout_moves() -> Iterator[Timed]:
    """The moves of `hard`'s trial games, over all the time that it thinks."""
    for seed in itertools.count():
        game, bot = mt.new_game(random_position(seed), seed), monstropot.LEVELS["hard"](seed)
        began = time.process_time()
        while game.result is None:
            game.play(bot.choose(game))
        yield Timed(bot.moves_tried, time.process_time() - began)


def monstropot_thoughts() -> Iterator[Timed]:
    for index in itertools.count():
        thinking = strength.play("monstropot-greedy", 0, index).thinking[0]
        yield Timed(len(thinking), sum(thinking))


def rampage_thoughts() -> Iterator[Timed]:
    """One decision in ten of `normal`'s mirror duels, so that a short run meets much of the roster."""
    rng = random.Random(0)
    for seed in itertools.count():
        game, normal = mt.new_game(strength.mirror_duel(rng.randrange(10_000), seed), seed), mt.bot(seed=seed)
        while game.result is None:
            if rng.random() < 0.1:
                hard, sample = mt.bot("hard", seed), game.sample(game.decision.seat, seed)
                began = time.process_time()
                hard.choose(sample)
                yield Timed(1, time.process_time() - began)
            game.play(normal.choose(game))


def env_steps(name: str) -> Iterator[float]:
    from monstertable import envs

    return peers.random_steps(getattr(envs, name).env())


def crowded_city() -> dict:
    """The city with each building cut in ten: the same streets, and ten times as much to look at."""
    buildings = []
    for whole in mapfile.built_in()["city"].buildings:
        (x, y), (wide, deep) = whole.at, whole.size
        for column, row in itertools.product(range(5), range(2)):
            at = [x + (column - 2) * wide / 5, y + (row - 0.5) * deep / 2]
            buildings.append({"at": at, "size": [wide / 5, deep / 2], "sections": whole.sections})
    return {"game": "rampage", "map": "empty", "buildings": buildings}


DUEL = {"game": "rampage"}
MELEE = {"game": "rampage", "figures": [{"monster": "Orchidosaur"}, {"monster": "The Mass"}] * 4}


class Side(NamedTuple):
    counted: str
    work: Work


class Row(NamedTuple):
    """With `least`, the ratio is of the two rates. With `most`, it is of what one unit costs."""

    ours: Side
    theirs: Side
    least: float | None = None
    most: float | None = None


def scaling(level: str, what: str, setup: dict) -> Row:
    larger = Side(f"decisions with {what}", partial(decisions, setup, level))
    return Row(larger, Side("in the city duel", partial(decisions, DUEL, level)), most=3)


SIMULATIONS = Side("OpenSpiel simulations", peers.spiel_simulations)
CONNECT_FOUR = Side("connect four steps", peers.connect_four_steps)
ROWS = {
    "monstropot-random": Row(
        Side("decisions", partial(decisions, {"game": "monstropot"})),
        Side("python-chess decisions", peers.chess_decisions),
        least=5,
    ),
    "monstropot-search": Row(
        Side("rollout moves", rollout_moves), Side("OpenSpiel's", peers.spiel_rollout_moves), least=15
    ),
    "rampage-random": Row(
        Side("decisions", partial(decisions, DUEL)),
        Side("Catanatron actions", peers.catanatron_actions),
    ),
    "rampage-normal": Row(
        Side("games", partial(games, DUEL, "normal")),
        Side("Catanatron games", peers.catanatron_games),
        least=1,
    ),
    "buildings-random": scaling("random", "120 buildings", crowded_city()),
    "buildings-normal": scaling("normal", "120 buildings", crowded_city()),
    "monsters-random": scaling("random", "8 monsters", MELEE),
    "monsters-normal": scaling("normal", "8 monsters", MELEE),
    "monstropot-hard": Row(Side("decisions", monstropot_thoughts), SIMULATIONS, most=2000),
    "rampage-hard": Row(Side("decisions", rampage_thoughts), SIMULATIONS, most=15_000),
    "monstropot-env": Row(Side("steps", partial(env_steps, "monstropot_v0")), CONNECT_FOUR),
    "rampage-env": Row(Side("steps", partial(env_steps, "rampage_v0")), CONNECT_FOUR),
}


def take_turn(pieces: Iterator[float | Timed]) -> Timed:
    """Whole pieces of work, until the turn is up."""
    units = seconds = 0.0
    while seconds < TURN:
        began = time.process_time()
        piece = next(pieces)
        done, took = piece if isinstance(piece, Timed) else (piece, time.process_time() - began)
        units, seconds = units + done, seconds + took
    return Timed(units, seconds)


def race(row: Row, seconds: float) -> list[list[list[Timed]]]:
    """For each part of the run, each side's turns. Whichever has had less time goes next."""
    sides = row.ours.work(), row.theirs.work()
    for pieces in sides:
        next(pieces)  # imports and first uses are not counted
    parts = []
    for _ in range(PARTS):
        turns, spent = [[], []], [0.0, 0.0]
        while min(spent) < seconds / PARTS:
            side = spent.index(min(spent))
            turns[side].append(take_turn(sides[side]))
            spent[side] += turns[side][-1].seconds
        parts.append(turns)
    return parts


def rate(turns: list[Timed]) -> float:
    return sum(turn.units for turn in turns) / sum(turn.seconds for turn in turns)


def report(name: str, row: Row, parts: list[list[list[Timed]]]) -> bool:
    """Prints a row, and returns whether its target is met."""

    def ratio(ours: list[Timed], theirs: list[Timed]) -> float:
        return rate(theirs) / rate(ours) if row.most else rate(ours) / rate(theirs)

    ours, theirs = ([turn for part in parts for turn in part[side]] for side in (0, 1))
    whole, each = ratio(ours, theirs), [ratio(*part) for part in parts]
    met = (row.least or 0) <= whole <= (row.most or whole)
    target = f"at least {row.least:,}" if row.least else f"at most {row.most:,}" if row.most else ""
    verdict = f"target {target}: {'met' if met else 'MISSED'}" if target else "no target"
    print(
        f"{name:<18} {'cost' if row.most else 'speed'} x {figure(whole)}"
        f" ({figure(min(each))} to {figure(max(each))}), {verdict}\n"
        f"{'':<18} a second: {figure(rate(ours))} {row.ours.counted};"
        f" {figure(rate(theirs))} {row.theirs.counted}",
        flush=True,
    )
    return met


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=5, help="for each side of each row, at least")
    parser.add_argument(
        "--only", nargs="+", choices=ROWS, default=list(ROWS), metavar="ROW", help="\n".join(ROWS)
    )
    arguments = parser.parse_args()
    if not 0 < arguments.seconds <= 3600:
        parser.error("--seconds must be above 0, and at most 3600.")
    if lacking := [
        name for name in ("catanatron", "chess", "pettingzoo", "pygame", "pyspiel") if not find_spec(name)
    ]:
        parser.error(f'{", ".join(lacking)} cannot be imported. Run: pip install -e ".[benchmarks]"')
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    compiling.warm()
    met = [report(name, ROWS[name], race(ROWS[name], arguments.seconds)) for name in arguments.only]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
