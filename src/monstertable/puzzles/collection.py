"""The puzzles that come with the program, and which is each day's."""

from datetime import date
from functools import cache
from pathlib import Path

import msgspec

from ..engine.dice import derive_seed
from .model import Puzzle

FILE = Path(__file__).with_name("collection.toml")


class Collection(msgspec.Struct):
    puzzles: list[Puzzle]


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, in the order that they are offered in."""
    return {each.id: each for each in msgspec.toml.decode(FILE.read_bytes(), type=Collection).puzzles}


def daily(day: date) -> Puzzle:
    """The same for everyone. None comes twice until all have come once."""
    order = sorted(puzzles().values(), key=lambda puzzle: derive_seed(0, "daily", puzzle.id))
    return order[day.toordinal() % len(order)]
