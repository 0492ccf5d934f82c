"""Hooks on what a game is played for: what players are shown of it, and how bots weigh it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import msgspec

from ...model.battlefield import Point

if TYPE_CHECKING:
    from ...model.state import Effect, Figure, Monster, Target
    from ..table import Table


class MarkedZone(msgspec.Struct, frozen=True):
    """An area that a rule marks out on the table."""

    name: str
    side: int | None  # whose it is
    points: tuple[Point, ...]  # its outline


class GoalHooks:
    def tally(self, table: Table, me: Effect) -> int | str | None:
        """Pure. A count to show after the name of the effect `me`."""
        return None

    def zones(self, table: Table, me: Effect) -> Iterable[MarkedZone]:
        """Pure. Areas to draw on the table."""
        return ()

    def last_round(self, table: Table, me: Effect) -> int | None:
        """Pure. The round after which this rule stops the game."""
        return None

    def game_ends(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> None:
        """A verdict with these arguments has ended the game, and is about to be announced."""

    def earned(self, table: Table, me: Effect, monster: Monster) -> int | None:
        """Pure. The experience that a finished game has given `monster`."""
        return None

    def target_worth(self, table: Table, me: Effect, figure: Figure, target: Target, worth: float) -> float:
        """Pure. Changes what some harm to `target` is worth to `figure`, in wounds."""
        return worth

    def errands(self, table: Table, me: Effect, figure: Figure) -> Iterable[Point]:
        """Pure. Places that `figure` has a reason to head for."""
        return ()

    def place_worth(self, table: Table, me: Effect, figure: Figure) -> float:
        """Pure. What it is worth to `figure` to be where it is, in wounds. Only differences count."""
        return 0.0
