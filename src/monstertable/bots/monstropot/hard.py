"""A Monstropot player that tries each move in thousands of quick games."""

import random

from msgspec.structs import replace

from ...engine.decision import PASS
from ...engine.game import Game
from ...monstropot.board import SQUARE
from ...monstropot.game import Monstropot
from ...monstropot.view import known_surprises
from ..base import open_decision
from .normal import Board

TRIALS = 3000
SHORTLIST = 8  # of the squares for a bottle, or of the ways to mark surprises


class HardBot:
    def __init__(self, seed: int | None, trials: int = TRIALS) -> None:
        self._random, self._trials = random.Random(seed), trials
        self.moves_tried = 0

    def choose(self, game: Game) -> str:
        from .kernel.trials import compare  # loads Numba

        assert isinstance(game, Monstropot)
        known = replace(game.state, surprises=known_surprises(game.state, open_decision(game).seat))
        moves = self._candidates(game)
        squares = [0 if move == PASS else sum(map(SQUARE.__getitem__, move.split())) for move in moves]
        verdict = compare(known, game.setup.rounds, squares, self._trials, self._random.getrandbits(64))
        self.moves_tried += verdict.played
        return moves[verdict.best]

    def _candidates(self, game: Game) -> list[str]:
        decision = open_decision(game)
        options = decision.options
        self._random.shuffle(options)
        if decision.kind in ("corner", "push"):
            return options
        board = Board(game.view(decision.seat), decision.seat)
        if decision.kind == "step":  # however lost the trial games say it is, a real rival may yet slip
            return [move for move in options if not board.loses_at_once(SQUARE.get(move, 0))] or options
        if decision.kind == "place":
            return sorted(options, key=lambda move: -board.worth_of_placing(SQUARE[move]))[:SHORTLIST]
        fullest = sorted(options, key=lambda move: -len(move.split()))
        return [board.surprises_to_mark(), *fullest[: SHORTLIST - 1]]
