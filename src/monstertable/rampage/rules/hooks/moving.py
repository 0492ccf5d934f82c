"""Hooks on movement, chosen or forced."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...field.course import Obstacle
    from ...model.state import Effect, Figure
    from ..displacement import Knockback
    from ..gaits import Gait
    from ..table import Table
    from ..trips import Encounter, Shift, Trip


class MovingHooks:
    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        """Pure. Changes how a figure moves, and where it may stand."""

    def fences(self, table: Table, me: Effect, figure: Figure) -> Iterable[Obstacle]:
        """Pure. Barriers that `figure` cannot pass by any means."""
        return ()

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        """Pure. What a path would meet. Each encounter happens when the figure gets there."""
        return ()

    def sky_watch(self, table: Table, me: Effect, figure: Figure) -> float | None:
        """Pure. How close an enemy has to fly for `figure` to get a reaction, if it gets one."""
        return None

    def knocking_back(self, table: Table, me: Effect, knockback: Knockback) -> None:
        """Pure. Changes or vetoes a knockback, for the figure knocked back."""

    def stays_up(self, table: Table, me: Effect, figure: Figure) -> bool:
        """Pure. True if `figure` cannot be knocked down."""
        return False

    def exhausted(self, table: Table, me: Effect, pile: int) -> bool:
        """Pure. True if the piece of terrain at that index has nothing left to throw."""
        return False

    def picked_up(self, table: Table, me: Effect, pile: int) -> None:
        """Something to throw has been taken from the piece of terrain at that index."""

    def shifted(self, table: Table, me: Effect, figure: Figure, how: Shift) -> None:
        """A figure has changed place, fallen or left the table."""
