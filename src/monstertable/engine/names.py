"""The players' names."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated

import msgspec

from .errors import InvalidInput

Names = list[Annotated[str, msgspec.Meta(max_length=40)]]
COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink")


def seat_names(given: Sequence[str] | None, seats: int, place: str) -> list[str]:
    """One for each seat. A seat with none goes by its colour."""
    given = [""] * seats if given is None else given
    if len(given) != seats:
        raise InvalidInput(f"{place}: names: expected one entry for each of {seats} seats, not {len(given)}.")
    names = [" ".join(name.split()) or colour for name, colour in zip(given, COLOURS, strict=False)]
    for seat, name in enumerate(names):
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
            raise InvalidInput(f"{place}: names[{seat}]: a name cannot hold characters that do not print.")
    return names
