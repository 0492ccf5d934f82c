"""A battle stopped at a decision or at its end, and running on from there."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import msgspec

from ...engine.decision import PASS, Event, Result
from ...engine.dice import Dice
from ...engine.tape import Entry, Mismatch, Tape
from ..model.battle import Battle
from ..model.memos import decode_memo
from ..model.state import Figure, Phase, State, Task
from ..rules.core.table import Table
from ..rules.decisions.questions import Pause, Question
from ..rules.round import is_likely_to_ask, step

freeze = msgspec.msgpack.Encoder().encode
thaw = msgspec.msgpack.Decoder(State, dec_hook=decode_memo).decode


@dataclass
class Position:
    """Never changed once made, so an earlier decision can still list its options.

    Estimates suppose things on its table for a moment, so two games never share one.
    """

    battle: Battle
    start: bytes  # the state as the current step began
    tape: tuple[Entry, ...]
    now: bytes
    told: tuple[Event, ...] = ()  # dice that an earlier release logged sooner in the step than this one does

    @cached_property
    def table(self) -> Table:
        """For looking at. Getting it runs no rule."""
        return read_only_table(self.battle, self.now)

    @cached_property
    def question(self) -> Question:
        """Runs the step again up to where it stopped. Raises Mismatch if it no longer gets there."""
        tape = Tape(list(self.tape), Dice("unused"))
        try:
            step(Table(self.battle, thaw(self.start), tape, []))
        except Pause as pause:
            if len(tape.entries) == len(self.tape):
                return pause.question
        raise Mismatch

    def options(self) -> list[str]:
        return self.question.options()


def read_only_table(battle: Battle, state: bytes) -> Table:
    return Table(battle, thaw(state), Tape([], Dice("unused")), [])


def run(
    battle: Battle, start: bytes, entries: list[Entry], dice: Dice, events: list[Event]
) -> tuple[Position, Result | None]:
    """Takes steps until one stops for a decision or ends the game. The state is saved only before a step
    that is likely to stop. If another does, its start is found by taking the steps since then again."""
    state = thaw(start)
    table = Table(battle, state, Tape(entries, dice), events)
    since: list[list[Entry]] = []  # a tape for each step taken since `start`
    while True:
        try:
            result = step(table)
        except Pause as pause:
            position = Position(battle, after_steps(battle, start, since), tuple(entries), freeze(state))
            position.question, position.table = pause.question, pause.question.table
            return position, None
        if table.tape.replaying:
            raise Mismatch
        if result or is_likely_to_ask(state):
            start, since = freeze(state), []
        else:
            since.append(entries)
        if result:
            return Position(battle, start, (), start), result
        entries = []
        table.tape, table.reacting = Tape(entries, dice), False


def after_steps(battle: Battle, start: bytes, tapes: list[list[Entry]]) -> bytes:
    if not tapes:
        return start
    table = read_only_table(battle, start)
    for entries in tapes:
        table.tape, table.reacting = Tape(entries, Dice("unused")), False
        step(table)
    return freeze(table.state)


def questions_after(table: Table, figure: Figure, move: str, dice: Dice) -> Iterator[Question]:
    """What is asked if `figure`, which is deciding where to move, makes `move` and then everyone passes.

    It plays on a copy, to the end of the game if the caller goes on asking.
    """
    state = thaw(freeze(table.state))
    state.agenda.insert(0, Task("act", figure.monster))
    start, tape = freeze(state), [Entry(table.monster(figure).seat, Phase.MOVEMENT, move)]
    while True:
        position, result = run(table.battle, start, tape, dice, [])
        if result:
            return
        question = position.question
        yield question
        answer = PASS if question.passing else question.uses[0].text
        start, tape = position.start, [*position.tape, Entry(question.seat, question.kind, answer)]
