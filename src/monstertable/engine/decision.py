"""What a game asks, what it reports, and how it ends."""

from collections.abc import Callable
from typing import Any

import msgspec

Json = dict[str, Any]
PASS = "pass"
CONCEDE = "concede"


class Decision:
    """One question for one seat."""

    __slots__ = ("_options", "figure", "kind", "number", "prompt", "seat")

    def __init__(
        self,
        number: int,
        seat: int,
        kind: str,
        options: list[str] | Callable[[], list[str]],
        prompt: str,
        figure: str | None = None,
    ) -> None:
        self.number = number
        self.seat = seat
        self.kind = kind
        self.prompt = prompt
        self.figure = figure
        self._options = options

    @property
    def options(self) -> list[str]:
        """Legal moves as text, worked out when first wanted."""
        if callable(self._options):
            self._options = self._options()
        return list(self._options)

    def listed_by(self, options: Callable[[], list[str]]) -> "Decision":
        """The same decision for a copy of its game, which lists the options if they are not yet known."""
        if not callable(self._options):
            return self
        return Decision(self.number, self.seat, self.kind, options, self.prompt, self.figure)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._fields() == other._fields()

    def __reduce__(self) -> tuple[type["Decision"], tuple[object, ...]]:
        return Decision, self._fields()

    def __repr__(self) -> str:
        return f"Decision(number={self.number}, seat={self.seat}, kind={self.kind!r}, figure={self.figure!r})"

    def _fields(self) -> tuple[object, ...]:
        return self.number, self.seat, self.kind, self.options, self.prompt, self.figure


class Result(msgspec.Struct, frozen=True):
    """Seats that are level share `winners`."""

    winners: list[int]
    scores: list[int]
    reason: str


class Event(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    type: str
    text: str
    data: Json = {}
    only: int | None = None  # the one seat that may know of it while the game runs
