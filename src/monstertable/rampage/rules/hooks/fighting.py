"""Hooks on statistics, attacks and wounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...model.battlefield import Building
    from ...model.state import Effect, Figure
    from ..actions import Use
    from ..aiming import Attack, Reach
    from ..damage import Harm
    from ..stats import Arc, Measure, Stat
    from ..table import Table


class FightingHooks:
    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        """Pure. A statistic as it stands."""
        return value

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        """Pure. A length or weight as it stands."""
        return value

    def arc(self, table: Table, me: Effect, figure: Figure, arc: Arc) -> Arc:
        """Pure. The facing of `figure` that something counts as being in."""
        return arc

    def reaching(self, table: Table, me: Effect, use: Use, reach: Reach) -> None:
        """Pure. Changes where an attack comes from and how far it goes."""

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        """Pure. Changes or refuses an attack, for its attacker."""

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        """Pure. Changes or refuses an attack, for the figure attacked."""

    def attacked(self, table: Table, me: Effect, attack: Attack) -> None:
        """An attack is over, hit or miss. For its attacker."""

    def was_attacked(self, table: Table, me: Effect, attack: Attack) -> None:
        """An attack is over, hit or miss. For the figure attacked."""

    def harming(self, table: Table, me: Effect, harm: Harm) -> None:
        """Pure. Changes wounds before they are absorbed. For their target."""

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        """Its target has lost `harm.lost` wounds or sections, and is not yet removed. For that target."""

    def destroyed(self, table: Table, me: Effect, figure: Figure, harm: Harm) -> None:
        """A figure has lost its last wound and is about to be removed."""

    def demolished(self, table: Table, me: Effect, building: Building) -> None:
        """A building has fallen. Its rubble is the last piece of terrain."""

    def anchored(self, table: Table, me: Effect) -> bool:
        """Pure. True if the token `me` is no loose object, so that nothing can drag it about."""
        return False
