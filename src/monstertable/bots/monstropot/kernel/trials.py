"""Runs the compiled search from Python."""

import math
from typing import NamedTuple

import numpy as np

from ....engine.dice import derive_seed
from ....monstropot.board import SQUARE
from ....monstropot.state import Player, State
from .packing import pack, signed
from .search import NODE, SPECTATOR, TALLY, run_trials


class Verdict(NamedTuple):
    best: int  # its place among the moves
    shares: list[float]  # each seat's chance of winning after it
    played: int  # moves, in all the trial games


def compare(
    state: State, rounds: int, moves: list[int], trials: int, seed: int, spectator: bool = False
) -> Verdict:
    """Shares about `trials` games among `moves`, dropping the worse half at each stage.

    The rivals' surprises in `state` are ignored, and for a `spectator` the decider's too; then every seat
    plays by habit, so that none is favoured.
    """
    root, seats = pack(state, rounds), len(state.players)
    seat = SPECTATOR if spectator else int(root["decider"][0])
    stages = max(1, math.ceil(math.log2(len(moves))))
    nodes = np.zeros(1 << (2 * (trials + stages * len(moves))).bit_length(), NODE)  # at most half is filled
    squares = np.array([signed(move) for move in moves], np.int64)
    left, worth, played = np.arange(len(moves)), np.zeros(len(moves)), 0
    for stage in range(stages):
        tallies, each = np.zeros(len(left), TALLY), max(1, trials // stages // len(left))
        played += run_trials(
            root, seat, squares[left], each, signed(derive_seed(seed, stage)), nodes, tallies
        )
        worth[left] += tallies["worth"]
        order = np.argsort(-worth[left], kind="stable")
        left, wins = left[order[: (len(left) + 1) // 2]], tallies["wins"][order[0], :seats]
    return Verdict(int(left[0]), (wins / wins.sum()).tolist(), played)


def warm() -> None:
    players = [Player(SQUARE["a1"], SQUARE["c3"]), Player(SQUARE["h8"], SQUARE["f6"])]
    compare(State(players, phase="play", steps_left=1), 1, [SQUARE["a2"]], 1, 0)
