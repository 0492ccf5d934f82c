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
    played: int  # moves, in all the trial games


def compare(state: State, rounds: int, moves: list[int], trials: int, seed: int) -> Verdict:
    """Shares about `trials` games among `moves`, dropping the worse half at each stage."""
    root, stages = pack(state, rounds), max(1, math.ceil(math.log2(len(moves))))
    nodes = np.zeros(1 << (2 * (trials + stages * len(moves))).bit_length(), NODE)  # at most half is filled
    seat, squares = int(root["decider"][0]), np.array([signed(move) for move in moves], np.int64)
    left, worth, played = np.arange(len(moves)), np.zeros(len(moves)), 0
    for stage in range(stages):
        tallies, each = np.zeros(len(left), TALLY), max(1, trials // stages // len(left))
        played += run_trials(
            root, seat, squares[left], each, signed(derive_seed(seed, stage)), nodes, tallies
        )
        worth[left] += tallies["worth"]
        left = left[np.argsort(-worth[left], kind="stable")[: (len(left) + 1) // 2]]
    return Verdict(int(left[0]), played)


def win_rates(state: State, rounds: int, moves: list[int], trials: int, seed: int) -> list[float]:
    """How often the deciding seat wins `trials` games after each move, after as many to learn in."""
    root, squares = pack(state, rounds), np.array([signed(move) for move in moves], np.int64)
    nodes, seat = np.zeros(1 << (4 * trials * len(moves)).bit_length(), NODE), int(root["decider"][0])
    for stage in ("learning", "counting"):
        tallies = np.zeros(len(moves), TALLY)
        run_trials(root, seat, squares, trials, signed(derive_seed(seed, stage)), nodes, tallies)
    return [float(wins[seat] / wins.sum()) for wins in tallies["wins"]]


def shares(state: State, rounds: int, trials: int) -> list[float]:
    """Each seat's share of the wins, if all play by habit and nobody knows the surprises."""
    tallies = np.zeros(1, TALLY)
    run_trials(pack(state, rounds), SPECTATOR, np.zeros(1, np.int64), trials, 1, np.zeros(1, NODE), tallies)
    wins = tallies["wins"][0, : len(state.players)]
    return [round(float(won / wins.sum()), 4) for won in wins]


def warm() -> None:
    players = [Player(SQUARE["a1"], SQUARE["c3"]), Player(SQUARE["h8"], SQUARE["f6"])]
    compare(State(players, phase="play", steps_left=1), 1, [SQUARE["a2"]], 1, 0)
