"""The game object."""

from dataclasses import replace
from itertools import pairwise
from typing import Self

from ...engine.decision import CONCEDE, Decision, Event, Json, Result
from ...engine.dice import Dice
from ...engine.game import Game
from ...engine.history import plain
from ...engine.tape import Entry
from ..model.battle import Battle
from ..model.state import State
from ..rules.core.events import RestartEvent
from ..rules.core.table import Table
from ..rules.decisions.questions import Question
from . import resuming, stored
from .position import Position, freeze, read_only_table, run
from .preview import Preview, preview
from .view import view

RULES_CHANGED = "The rules have changed since this game was saved, so it goes on from a different decision."


class Rampage(Game):
    """Nothing in a battle is secret but the dice to come."""

    name = "rampage"
    has_secrets = False
    position: Position

    def __init__(self, battle: Battle, state: State, dice: Dice) -> None:
        super().__init__(dice)
        self.seats = len(battle.names)
        events: list[Event] = []
        self._arrive(*run(battle, freeze(state), [], dice, events), dice, events)
        self._start()

    @property
    def battle(self) -> Battle:
        return self.position.battle

    @property
    def table(self) -> Table:
        """For looking at."""
        return self.position.table

    @property
    def question(self) -> Question:
        return self.position.question

    def resume(self) -> bool:
        asked, position = self.decision, self.position
        if asked is None:
            return False
        if resuming.is_unchanged(position, asked):
            self._arrive(position, None, self.dice, [])  # today's rules list the options
            return False
        told = self._told_lately()
        stop, kept = resuming.best_stop(position, self.dice, asked)
        position, result, events = stop.position, stop.result, resuming.untold(stop.events, told)
        if kept:
            position.told = resuming.told_early(stop, told)
        else:
            self.number += 1  # so that a move meant for the old decision is refused
            events.insert(0, RestartEvent(RULES_CHANGED).plain())
        if not (stop.question or result):
            position, result = run(self.battle, position.start, [], stop.dice, events)
        self._arrive(position, result, stop.dice, events)
        if events or self.view(None) != self.latest_view():
            self._start()
        return True

    def _told_lately(self) -> list[Event]:
        """The log from the start of the move in which the current step began."""
        answers = sum(isinstance(entry.value, str) for entry in self.position.tape)
        starts = [before.events for before, frame in pairwise(self.frames()) if frame.seat is not None]
        return self.log[starts[-answers - 1] if answers < len(starts) else 0 :]

    def _arrive(self, position: Position, result: Result | None, dice: Dice, events: list[Event]) -> None:
        self.position, self.dice = position, dice
        for event in events:
            self._tell(event)
        if result:
            self._finish(result)
        else:
            question = position.question
            self._ask(question.seat, question.kind, position.options, question.prompt, question.figure.id)

    def _apply(self, decision: Decision, move: str) -> str:
        if move.startswith(f"{CONCEDE} "):  # the tape's way to name a seat is not open to players
            self.question.read(move)
        return self._answer(decision, move)

    def in_play(self, seat: int) -> bool:
        table = self.table
        return any(m.seat == seat and not m.conceded and table.lead(m) for m in table.state.monsters)

    def _give_up(self, decision: Decision, seat: int) -> None:
        self._answer(decision, f"{CONCEDE} {seat}")

    def _answer(self, decision: Decision, answer: str) -> str:
        """Returns the answer in its standard form. The game is untouched unless the run succeeds."""
        before, dice, events = self.position, self.dice.copy(), list[Event]()
        tape = [*before.tape, Entry(decision.seat, decision.kind, answer)]
        position, result = run(before.battle, before.start, tape, dice, events)
        if before.told:
            position.told = before.told if position.start is before.start else ()
            events = resuming.untold(events, before.told)
        self._arrive(position, result, dice, events)
        return str(tape[len(before.tape)].value)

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
        twin = super().copy()
        twin.position = replace(self.position)  # without its table
        twin.decision = self.decision and self.decision.listed_by(twin.position.options)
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
