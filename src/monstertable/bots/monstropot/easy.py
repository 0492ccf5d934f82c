"""A Monstropot player with a beginner's faults.

It looks one step ahead, heaps its bottles for a rival to eat in a row, and may forget its bonus steps.
"""

import random

from ...engine.decision import PASS
from ...engine.game import Game
from ...monstropot.board import NEIGHBOURS, SQUARE
from ..base import open_decision
from .normal import Board, distance

FORGETS = 0.35  # the chance of stopping early, when no bottle is next to the pot
HEAPS = 0.5  # the chance of putting a bottle beside one of its own


class EasyBot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> str:
        decision = open_decision(game)
        board, options = Board(game.view(decision.seat), decision.seat), decision.options
        self._random.shuffle(options)  # breaks ties
        if decision.kind == "step":
            return self._step(board, options)
        if decision.kind == "push":
            return max(options, key=lambda move: board.worth_of_pushing(SQUARE.get(move, 0)))
        if decision.kind == "place":
            heaping = self._random.random() < HEAPS
            return max(options, key=lambda move: _worth_of_placing(board, SQUARE[move], heaping))
        return max(options, key=lambda move: len(move.split()))  # any corner, and all the surprises it may

    def _step(self, board: Board, options: list[str]) -> str:
        steps = [move for move in options if move != PASS]
        move = min(steps, key=lambda move: _steps_to_food(board, SQUARE[move]))
        if PASS in options and not SQUARE[move] & board.food and self._random.random() < FORGETS:
            return PASS
        return move


def _worth_of_placing(board: Board, square: int, heaping: bool) -> tuple[bool, bool]:
    return board.distance_from_rivals(square) > 2, heaping and bool(NEIGHBOURS[square] & board.own)


def _steps_to_food(board: Board, square: int) -> int:
    """An own bottle is worth a short way round."""
    return distance(square, board.food, board.own & ~square) + (3 if square & board.own else 0)
