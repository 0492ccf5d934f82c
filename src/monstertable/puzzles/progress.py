"""A player's results, and the streaks that follow from them."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

import msgspec


class Streak(msgspec.Struct):
    now: int
    best: int


class Result(NamedTuple):
    clean: bool  # solved at the first try, with no hint
    solved: bool


class Progress(NamedTuple):
    results: dict[str, Result]  # by puzzle, in the order of their first tries
    days: set[int]  # the ordinals of those on which the day's puzzle was solved

    def first_tries(self) -> Streak:
        """Puzzles in a row that were solved cleanly. Each counts once, so none can be learnt by heart."""
        runs = [
            clean * len(list(run)) for clean, run in groupby(each.clean for each in self.results.values())
        ]
        return Streak(runs[-1] if runs else 0, max(runs, default=0))

    def days_in_a_row(self, today: date) -> Streak:
        """It lasts until a whole day has been missed."""
        lengths: dict[int, int] = {}
        for day in sorted(self.days):
            lengths[day] = lengths.get(day - 1, 0) + 1
        now = max(lengths.get(today.toordinal() + offset, 0) for offset in (-1, 0, 1))
        return Streak(now, max(lengths.values(), default=0))
