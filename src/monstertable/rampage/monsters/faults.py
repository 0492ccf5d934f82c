"""What keeps a file of monsters from being read."""

import msgspec

from ...engine.errors import InvalidInput


class Fix(msgspec.Struct, frozen=True):
    """Put `suggestion` in place of `word`, which runs from `start` to `end`, counted in code points."""

    start: int
    end: int
    word: str
    suggestion: str


class Fault(msgspec.Struct, frozen=True):
    text: str
    fix: Fix | None = None


class Unreadable(InvalidInput):
    """One message, with a line for each of its `faults`."""

    faults: tuple[Fault, ...] = ()
