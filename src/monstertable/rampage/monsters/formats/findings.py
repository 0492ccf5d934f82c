"""Gathers every fault of one file, so that they are all told at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from ....engine.errors import InvalidInput, printable
from ..faults import Fault, Fix, Unreadable
from ..vocabulary import UnknownEnhancement

MAX_FAULTS = 50
MAX_REMARKS = 20  # of each kind, for one monster


class Findings:
    """A reader says which line it is on, and adds to `passed` the words that it has gone by since.

    That tells a misspelt word from the same word elsewhere, in formats whose parsers keep no positions.
    """

    def __init__(self, text: str, place: str) -> None:
        self.text, self.place = text, place
        self.passed: list[str] = []
        self.later_edition = False
        self._line = 1
        self._faults: dict[Fault, None] = {}
        self._first_word: tuple[str, str | None] | None = None

    def go_to(self, line: int) -> None:
        self._line, self.passed = line, []

    def add(self, text: str, fix: Fix | None = None) -> None:
        if len(self._faults) >= MAX_FAULTS:
            raise self._refusal(Fault(f"{self.place}: There are more problems after these {MAX_FAULTS}."))
        self._faults[Fault(printable(text), fix)] = None

    def misspelt(self, text: str, word: str, suggestion: str | None, before: str = "") -> None:
        """`before` is what lies between the last words passed and this one."""
        self.add(text, self._fix(word, suggestion, before) if suggestion else None)

    def unknown(self, error: UnknownEnhancement, before: str = "") -> None:
        if not self._faults:
            self._first_word = error.word, error.suggestion
        self.misspelt(str(error), error.word, error.suggestion, before)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """A refusal within it is kept, and reading goes on."""
        try:
            yield
        except InvalidInput as error:
            if isinstance(error, Unreadable) and error.faults:
                raise
            self.add(str(error))

    def check(self) -> None:
        if self._faults:
            raise self._refusal()

    def _refusal(self, *last: Fault) -> Unreadable:
        faults = (*self._faults, *last)
        if self.later_edition:
            edition = "This looks like a list for a later edition of Rampage. Monstertable plays Evolution."
            faults = (Fault(f"{self.place}: {edition}"), *faults)
        message = "\n".join(fault.text for fault in faults)
        error = UnknownEnhancement(message, *self._first_word) if self._first_word else Unreadable(message)
        error.faults = faults
        return error

    def _fix(self, word: str, suggestion: str, before: str) -> Fix | None:
        pattern = re.compile(r"\s+".join(map(re.escape, word.split())))
        earlier = len(pattern.findall("\0".join([*self.passed, before])))
        start = len(self.text) - len(self.text.split("\n", self._line - 1)[-1])
        found = next(islice(pattern.finditer(self.text, start), earlier, None), None)
        return found and Fix(found.start(), found.end(), found[0], suggestion)


def capped(remarks: list[str]) -> list[str]:
    """Each once, and no more than a person would read."""
    kept = list(dict.fromkeys(map(printable, remarks)))
    more = len(kept) - MAX_REMARKS
    return [*kept[:MAX_REMARKS], f"And {more:,} more like these."] if more > 1 else kept
