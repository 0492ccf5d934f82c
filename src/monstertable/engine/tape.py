"""Lets a rule written as a plain function stop for a decision.

A game is split into short steps. The tape holds the answers and dice since the step began. A question
with no answer yet unwinds the step, which is run again from its starting state when the answer comes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .dice import Dice


class Entry(NamedTuple):
    """An answer (`seat` and the kind of decision) or a die (no seat, and its purpose)."""

    seat: int | None
    about: str
    value: str | int | None  # None: a decision that was not worth asking


class Mismatch(Exception):
    """The rules no longer ask and roll as they did when the tape was made."""


class Tape:
    def __init__(self, entries: list[Entry], dice: Dice) -> None:
        self.entries = entries
        self._dice = dice
        self._position = 0

    @property
    def replaying(self) -> bool:
        """True while the step repeats what an earlier run has already reported."""
        return self._position < len(self.entries)

    def roll(self, purpose: str, faces: range) -> int:
        if not self.replaying:
            self.entries.append(Entry(None, purpose, self._dice.roll(purpose, faces)))
        value = self._next(None, purpose)
        if not isinstance(value, int):
            raise Mismatch
        return value

    def answer(self, seat: int, kind: str) -> str | None:
        """The next answer on the tape. Call only while `replaying`."""
        value = self._next(seat, kind)
        if isinstance(value, int):
            raise Mismatch
        return value

    def skip(self, seat: int, kind: str) -> None:
        """Notes a decision with one answer, so that a re-run need not work that out again."""
        self.entries.append(Entry(seat, kind, None))
        self._position += 1

    def respell(self, answer: str) -> None:
        """Puts the last answer in its standard form."""
        self.entries[-1] = self.entries[-1]._replace(value=answer)

    def _next(self, seat: int | None, about: str) -> str | int | None:
        entry = self.entries[self._position]
        if entry.seat != seat or entry.about != about:
            raise Mismatch
        self._position += 1
        return entry.value


def with_dice_of(entries: Sequence[Entry], dice: Dice) -> Dice:
    """Dice that first repeat the rolls on a tape, for playing its step again."""
    again = dice.copy()
    for seat, purpose, value in reversed(entries):
        later = again.fixed.get(purpose, [])
        if seat is None and isinstance(value, int) and isinstance(later, list):
            again.fixed[purpose] = [value, *later]
    return again
