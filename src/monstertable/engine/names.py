"""The players' names."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import Annotated

import msgspec

from .errors import InvalidInput

LONGEST = 40
Names = list[Annotated[str, msgspec.Meta(max_length=LONGEST)]]
COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink")


def seat_names(given: Sequence[str] | None, seats: int, place: str) -> list[str]:
    """A different one for each seat. A seat with none goes by its colour, or by a spare one."""
    given = [""] * seats if given is None else given
    if len(given) != seats:
        raise InvalidInput(f"{place}: names must have one entry for each of {seats} seats, not {len(given)}.")
    names = [" ".join(name.split()) for name in given]
    for seat, name in enumerate(names):
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
            raise InvalidInput(f"{place}: Seat {seat + 1}'s name cannot hold characters that do not print.")
        names[seat] = name and distinct(name, names[:seat])
    for seat, name in enumerate(names):
        names[seat] = name or _first_free([COLOURS[seat], *COLOURS[seats:], *COLOURS], names)
    return names


def distinct(name: str, taken: Iterable[str]) -> str:
    """A second Ada is "Ada 2"."""
    return _first_free(chain([name], (f"{name[: LONGEST - 2].rstrip()} {n}" for n in count(2))), taken)


def _first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    used = set(map(_as_read, taken))
    return next(name for name in names if _as_read(name) not in used)


def _as_read(name: str) -> str:
    """Case, spacing and characters that take no room do not tell two names apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(each for each in plain if unicodedata.category(each) != "Cf").split())
