"""The game object."""

from typing import Self

from ...engine.decision import CONCEDE, PASS, Decision, Event, Json
from ...engine.dice import Dice
from ...engine.game import Game
from ...engine.history import plain
from ...engine.tape import Entry, Mismatch, with_dice_of
from ..model.battle import Battle
from ..model.state import State
from ..rules.core.table import Table
from ..rules.decisions.questions import Question
from . import stored
from .position import Position, freeze, read_only_table, run
from .preview import Preview, preview
from .view import view


class Rampage(Game):
    """Nothing in a battle is secret but the dice to come."""

    name = "rampage"
    position: Position

    def __init__(self, battle: Battle, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.seats = len(battle.names)
        self._run(battle, freeze(state), [], dice, [])
        self._start()

    def play(self, move: str) -> None:
        number = self.number
        self._wake()
        if self.number == number:  # or else the move answers a question that is no longer asked
            super().play(move)

    def preview(self, move: str) -> Json:
        self._wake()
        return super().preview(move)

    @property
    def battle(self) -> Battle:
        return self.position.battle

    @property
    def table(self) -> Table:
        """For looking at."""
        return self.position.table

    @property
    def question(self) -> Question:
        """Call `_wake` first."""
        return self.position.question

    def _wake(self) -> None:
        """A step saved under other rules may not run as its tape says. It starts over with the same dice."""
        if self.decision is None:
            return
        position = self.position
        try:
            question = position.question
            if (question.kind, question.figure.id) == (self.decision.kind, self.decision.figure):
                return
        except Mismatch:
            pass
        note = Event("restart", "The rules have changed since this was saved, so the last step starts over.")
        self.number += 1  # what comes next is a new decision, and may be another seat's
        self._run(position.battle, position.start, [], with_dice_of(list(position.tape), self.dice), [note])
        self._start()

    def _run(self, battle: Battle, start: bytes, tape: list[Entry], dice: Dice, events: list[Event]) -> None:
        """Works on its own dice and events, so the game is untouched unless the run succeeds."""
        position, result = run(battle, start, tape, dice, events)
        self.position, self.dice = position, dice
        for event in events:
            self._tell(event)
        if result:
            self._finish(result)
        else:
            question = position.question
            seat = question.table.monster(question.figure).seat
            self._ask(seat, question.kind, position.options, question.prompt, question.figure.id)

    def _apply(self, decision: Decision, move: str) -> str:
        if move != CONCEDE and not self.question.lists(move):
            use = self.question.read(move)
            move = use.text if use else PASS
        self._answer(decision, move)
        return move

    def _in_play(self, seat: int) -> bool:
        table = self.table
        return any(m.seat == seat and not m.conceded and table.lead(m) for m in table.state.monsters)

    def _give_up(self, decision: Decision, seat: int) -> None:
        self._answer(decision, f"{CONCEDE} {seat}")

    def _answer(self, decision: Decision, answer: str) -> None:
        position = self.position
        tape = [*position.tape, Entry(decision.seat, decision.kind, answer)]
        self._run(position.battle, position.start, tape, self.dice.copy(), [])

    def _preview(self, decision: Decision, move: str) -> Json:
        use = None if move == CONCEDE else self.question.read(move)
        previewed: Json = plain(preview(self.question.table, use) if use else Preview(move))
        return previewed

    def _view(self, seat: int | None) -> Json:
        viewed: Json = plain(view(self.table))
        return viewed

    def _snapshot(self) -> bytes:
        return self.position.now

    def _view_of(self, snapshot: bytes) -> Json:
        position = self.position
        viewed: Json = plain(
            view(position.table if snapshot is position.now else read_only_table(position.battle, snapshot))
        )
        return viewed

    def copy(self) -> Self:
        twin = self._successor()
        twin.position = self.position.unshared()
        if (asked := self.decision) and callable(asked._options):
            twin._ask(asked.seat, asked.kind, twin.position.options, asked.prompt, asked.figure)
        return twin

    def _forget(self, seat: int | None, deal: int | None) -> None:
        pass

    def _stored_setup(self) -> Json:
        return stored.stored_setup(self.battle)

    def _stored_state(self) -> Json:
        return stored.stored_state(self.position)

    def _restore(self, setup: Json, state: Json, place: str) -> None:
        self.position = stored.restore(setup, state, place)
        self.seats = len(self.battle.names)
