"""Plays many games between bots."""

import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

from .. import games
from ..bots.levels import entrant
from ..engine.decision import Json
from ..engine.dice import derive_seed
from ..engine.errors import InvalidInput
from ..engine.game import Game

_Z = NormalDist().inv_cdf(0.975)


class Outcome(NamedTuple):
    winners: list[int]  # places in the list of bots; none in a draw
    decisions: int


@dataclass(frozen=True)
class Match:
    setup: Json
    place: str
    folder: Path
    bots: tuple[str, ...]
    seed: int
    code_folder: Path | None = None  # where `module:Class` bots may come from; only the command line sets it

    def start(self, index: int) -> tuple[Game, list[int]]:
        """Game `index` of the run, and which bot has each seat. It depends on nothing but the run's seed."""
        setup, order = self.setup, list(range(len(self.bots)))
        if games.kind_of(setup, self.place) == "rampage":
            setup = {"edge_shift": index, **setup}
        else:
            order = [(seat + index) % len(order) for seat in order]
        game = games.start(setup, self.place, self.folder, derive_seed(self.seed, index))
        if game._seats != len(self.bots):
            raise InvalidInput(
                f"--bots: the set-up has {game._seats} seats, and {len(self.bots)} bots are named."
            )
        return game, order

    def play(self, index: int) -> Outcome:
        game, order = self.start(index)
        players = [
            entrant(self.bots[place], derive_seed(self.seed, index, place), self.code_folder)
            for place in order
        ]
        while game.decision:
            game.play(players[game.decision.seat].choose(game))
        return Outcome([order[seat] for seat in _outright_winners(game)], game._number)


def simulate(match: Match, count: int, workers: int = 1, progress: Callable[[], None] = lambda: None) -> Json:
    for name in match.bots:
        entrant(name, match.seed, match.code_folder)
    match.start(0)  # a broken set-up is refused before any worker starts
    began, wins, draws, decisions = time.perf_counter(), [0] * len(match.bots), 0, 0
    for outcome in _outcomes(match, count, workers):
        for winner in outcome.winners:
            wins[winner] += 1
        draws += not outcome.winners
        decisions += outcome.decisions
        progress()
    return {
        "games": count,
        "bots": list(match.bots),
        "wins": wins,
        "draws": draws,
        "intervals": [wilson_interval(won, count) for won in wins],
        "decisions": decisions,
        "seconds": round(time.perf_counter() - began, 3),
    }


def wilson_interval(successes: int, trials: int) -> list[float]:
    """The 95% Wilson score interval for a proportion."""
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4) / (trials + _Z**2)
    return [max(0.0, round(centre - half, 6)), min(1.0, round(centre + half, 6))]


def _outcomes(match: Match, count: int, workers: int) -> Iterator[Outcome]:
    if workers == 1:
        yield from map(match.play, range(count))
        return
    with ProcessPoolExecutor(workers) as pool:
        yield from pool.map(match.play, range(count), chunksize=max(1, min(20, count // (4 * workers))))


def _outright_winners(game: Game) -> list[int]:
    """Several seats win outright only as one team."""
    assert game.result
    winners = game.result.winners
    sides = {figure["side"] for figure in game.view(None).get("figures", []) if figure["seat"] in winners}
    return winners if len(winners) == 1 or len(sides) == 1 else []
