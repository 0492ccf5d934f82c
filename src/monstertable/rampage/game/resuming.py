"""Takes up a stored battle, whose step today's rules may ask or roll in differently.

The step is played again with its old dice, and with its old answers wherever they still fit. Other questions
are passed. Of the places where that run could have stopped, the best is the stored decision itself.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from ...engine.decision import CONCEDE, PASS, Decision, Event, Result
from ...engine.dice import Dice
from ...engine.errors import IllegalMove
from ...engine.tape import Entry, Mismatch, Tape, with_dice_of
from ..rules.core.table import Table
from ..rules.decisions.questions import Pause, Question
from ..rules.round import step
from .position import Position, freeze, thaw

_IDENTITY = ("figure", "target", "rule", "seat", "roll", "rolls", "round", "phase")


class Stop(NamedTuple):
    """A question in the step, or else its end."""

    position: Position
    result: Result | None
    question: Question | None
    dice: Dice  # they begin with any that the old tape had and the step has not rolled yet
    events: list[Event]  # since the step began
    unused: tuple[Entry, ...]  # of the old tape
    answered: bool  # the old tape has an answer for the question


def is_unchanged(stored: Position, asked: Decision) -> bool:
    """Whether the tape leads to the same question in the same state, as it does within one release."""
    try:
        question = stored.question
    except (Mismatch, IllegalMove):
        return False
    return (
        _same_decider(question, asked)
        and question.prompt == asked.prompt
        and _same_state(freeze(question.table.state), stored.now)
    )


def best_stop(stored: Position, dice: Dice, asked: Decision) -> tuple[Stop, bool]:
    """Where to go on from, and whether that is the decision that was `asked`."""
    found = []
    for in_order in (True, False):
        stops = list(_stops(stored, dice, in_order))
        same = _same_decision(stops, stored, asked, in_order)
        found.append((same or min(stops, key=lambda stop: _count(stop.unused)), same is not None))
    stop, kept = max(found, key=lambda each: (each[1], -_count(each[0].unused).moves))
    if conceded := [entry for entry in stop.unused if _is_concession(entry)]:
        return best_stop(_having_conceded(stored, conceded), dice, asked)
    return stop, kept


def untold(events: Sequence[Event], told: Sequence[Event]) -> list[Event]:
    """Those of `events` that are not among `told`, even in other words or with other numbers."""
    left, fresh = list(told), []
    for event in reversed(events):  # `told` may begin with events of earlier steps
        twins = [old for old in left if old.text == event.text] or [
            old for old in left if _same_event(old, event)
        ]
        if twins:
            left.remove(twins[-1])
        else:
            fresh.append(event)
    return fresh[::-1]


def told_early(stop: Stop, told: Sequence[Event]) -> tuple[Event, ...]:
    """The events of dice that used to be rolled before the question, and are now rolled after it."""
    waiting = {(entry.about, entry.value) for entry in stop.unused if entry.seat is None}
    return tuple(event for event in told if (event.type, event.data.get("roll")) in waiting)


def _stops(stored: Position, dice: Dice, in_order: bool) -> Iterator[Stop]:
    """Unless `in_order`, an old move goes to the first question that takes it, and old passes are ignored."""
    battle, start, dice = stored.battle, stored.start, with_dice_of(stored.tape, dice)
    unused = [entry for entry in stored.tape if in_order or entry.value not in (PASS, None)]
    entries: list[Entry] = []
    events: list[Event] = []
    while True:
        table, known = Table(battle, thaw(start), Tape(entries, dice), events), len(entries)
        result = question = None
        try:
            result = step(table)
        except Pause as pause:
            question = pause.question
        for entry in entries[known:]:
            _cross_off(unused, entry)
        now, left = freeze(table.state), tuple(unused)
        if question is None:
            yield Stop(Position(battle, now, (), now), result, None, dice, events, left, False)
            return
        old = _take_answer(unused, question, in_order)
        position = Position(battle, start, tuple(entries), now)
        yield Stop(position, None, question, dice.copy(), list(events), left, old is not None)
        if old is None and question.passing is None:
            return
        entries.append(Entry(question.seat, question.kind, old or PASS))


def _cross_off(unused: list[Entry], made: Entry) -> None:
    """Notes a die, or a question that was not worth asking."""
    if made.seat is not None:
        if unused[:1] == [made]:
            del unused[0]
        return
    for index, entry in enumerate(unused):
        if entry[:2] == made[:2]:
            # Passes before this die were for questions that are no longer asked.
            unused[: index + 1] = [each for each in unused[:index] if each.value not in (PASS, None)]
            return


def _take_answer(unused: list[Entry], question: Question, in_order: bool) -> str | None:
    for index, entry in enumerate(unused):
        if entry.seat is None:
            if in_order:
                break
        elif _fits(entry, question) or (_is_concession(entry) and not in_order):
            del unused[index]
            if entry.value == CONCEDE:
                return f"{CONCEDE} {entry.seat}"
            return None if entry.value is None else str(entry.value)
    return None


def _fits(entry: Entry, question: Question) -> bool:
    if entry[:2] != (question.seat, question.kind):
        return False
    if entry.value is not None and not _is_concession(entry):
        try:
            question.read(str(entry.value))
        except IllegalMove:
            return False
    return True


def _is_concession(entry: Entry) -> bool:
    return str(entry.value).partition(" ")[0] == CONCEDE


def _having_conceded(stored: Position, concessions: list[Entry]) -> Position:
    """A concession stands even if the question that it interrupted is no longer asked."""
    state = thaw(stored.start)
    seats = {int(str(entry.value).partition(" ")[2] or entry.seat or 0) for entry in concessions}
    for monster in state.monsters:
        monster.conceded |= monster.seat in seats
    tape = tuple(entry for entry in stored.tape if entry not in concessions)
    return Position(stored.battle, freeze(state), tape, stored.now)


class _Count(NamedTuple):
    moves: int
    dice: int
    passes: int


def _count(entries: Sequence[Entry]) -> _Count:
    values = [entry.value for entry in entries if entry.value is not None]
    dice, passes = sum(isinstance(value, int) for value in values), values.count(PASS)
    return _Count(len(values) - dice - passes, dice, passes)


def _same_decision(stops: list[Stop], stored: Position, asked: Decision, in_order: bool) -> Stop | None:
    last, actions = _count(stops[-1].unused), _actions(asked.options)
    ranked = []
    for stop in stops:
        question, left = stop.question, _count(stop.unused)
        if question is None or not _same_decider(question, asked):
            continue
        reworded = question.prompt != asked.prompt
        certain = in_order and not (stop.answered or reworded)
        if left.moves > last.moves or (left.dice > last.dice and not certain):
            continue  # the game had got further than this
        if not reworded or (in_order and not stop.answered and actions & _actions(question.options())):
            ranked.append(((reworded, not _same_state(stop.position.now, stored.now), left), stop))
    return min(ranked, key=lambda each: each[0])[1] if ranked else None


def _actions(options: list[str]) -> set[str]:
    return {option.removeprefix("use ").partition(" ")[0] for option in options} - {PASS}


def _same_decider(question: Question, asked: Decision) -> bool:
    return (question.seat, question.kind, question.figure.id) == (asked.seat, asked.kind, asked.figure)


def _same_state(one: bytes, other: bytes) -> bool:
    return one == other or bool(msgspec.msgpack.decode(one) == msgspec.msgpack.decode(other))


def _same_event(old: Event, new: Event) -> bool:
    shared = (key for key in _IDENTITY if key in old.data and key in new.data)
    return _kind(old) == _kind(new) and all(old.data[key] == new.data[key] for key in shared)


def _kind(event: Event) -> str:
    return "move" if event.type == "place" else event.type  # a rule may since have been given a path
