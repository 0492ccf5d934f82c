"""Plays a puzzle. The readable rules make every move, and the search only chooses and judges."""

from collections.abc import Sequence

from ..engine.decision import PASS, Event
from ..engine.dice import Dice
from ..engine.errors import IllegalMove
from ..monstropot import choices, rules
from ..monstropot.board import NAME
from ..monstropot.state import Setup, Table
from ..monstropot.view import view
from .model import Puzzle, scores_of
from .scenes import PuzzleAttempt, in_words, scene
from .search import STOP, Node, node_of

SETUP = Setup("monstropot", names=["Red", "Blue"])
RED, BLUE = 0, 1


class Sitting:
    """One go at a puzzle. Blue always gives the same reply, so Red's moves tell the whole of it."""

    def __init__(self, puzzle: Puzzle, moves: Sequence[str] = ()) -> None:
        self.state, self.goal, self.search = puzzle.state(), puzzle.goal(), puzzle.search()
        self._events: list[Event] = []
        self._table = Table(self.state, SETUP.names, SETUP.rounds, Dice.new(0), self._events.append)
        self.scenes = [scene(view(self.state, SETUP, None), [], self._progress())]
        self._tried, self._wrong = 0, ""
        for move in moves:
            self.play(move)

    @property
    def node(self) -> Node:
        return node_of(self.state, self._turns_left)

    @property
    def over(self) -> bool:
        reached = self.goal.early and self.state.players[RED].score >= self.goal.needed
        return reached or not self._turns_left or self.state.phase == "over"

    def play(self, move: str) -> None:
        """Red's move, and Blue's turn if that comes next. A wrong move is played out to the end."""
        if self.over:
            raise IllegalMove("The puzzle is over.")
        before = self.node
        square = choices.read_move(self.state, choices.open_choice(self.state), move)
        self._step(square)
        self._tried = len(self.scenes) - 1
        if not self.search.keeps(before, self.node, self.goal.needed):
            self._wrong = move
        while not self.over and (self._wrong or self.state.turn == BLUE):
            for square in self.search.best_turn(self.node):
                self._step(square)

    def plan(self) -> list[str]:
        """Red's best way through the rest of this turn."""
        return [NAME.get(square, PASS) for square in self.search.best_turn(self.node, self.goal.needed)]

    def solve(self) -> None:
        while not self.over:
            for move in self.plan():
                if not self.over:
                    self.play(move)

    def attempt(self) -> PuzzleAttempt:
        if not self.over:
            options = choices.options(self.state, choices.open_choice(self.state))
            assert isinstance(options, list)
            return PuzzleAttempt(self.scenes, "open", self._tried, options, "", "")
        scores = scores_of(self.state)
        outcome = self.goal.outcome(scores)
        if self.state.phase == "over" and scores.rival > scores.own:
            outcome = f"Your last bottle is gone, so Blue wins the game. {outcome}"
        if not self._wrong:
            return PuzzleAttempt(self.scenes, "solved", self._tried, [], "", outcome)
        verdict = f"{in_words(self._wrong).capitalize()} falls short, even with your best play after it."
        return PuzzleAttempt(self.scenes, "failed", self._tried, [], verdict, outcome)

    @property
    def _turns_left(self) -> int:
        return self.goal.horizon - 2 * (self.state.round - 1) - self.state.turn

    def _progress(self) -> str:
        return self.goal.progress(scores_of(self.state))

    def _step(self, square: int) -> None:
        state = self.state
        rules.step(self._table, state.turn, square)
        if state.phase == "play" and not state.steps_left:
            rules.step(self._table, state.turn, STOP)
        self.scenes.append(scene(view(state, SETUP, None), self._events, self._progress()))
        self._events.clear()
