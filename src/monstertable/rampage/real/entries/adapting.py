"""How a class comes to stand in for an entry."""

from typing import TypeVar

from ...rules import (
    Declaration,
)

D = TypeVar("D", bound=type[Declaration])
ADAPTED: dict[type, type[Declaration]] = {}


def adapts(cls: D) -> D:
    """It stands in for its last base, and for every entry that extends that."""
    ADAPTED[cls.__bases__[-1]] = cls
    return cls
