"""Hooks on the round, on what may be done in it, and on how the game ends."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ....engine.decision import Result
    from ...model.state import Effect, Figure, Monster, Phase, Task
    from ..actions import Price, Use
    from ..dice import Roll
    from ..table import Table


class TurnHooks:
    def objections(self, table: Table, me: Effect) -> Iterable[str]:
        """Pure. Sentences that say why the game cannot start as it is set up."""
        return ()

    def set_up(self, table: Table, me: Effect) -> None:
        """The game's first step, before anyone deploys."""

    def round_begins(self, table: Table, me: Effect) -> None:
        """Before initiative."""

    def planning(self, table: Table, me: Effect, agenda: list[Task]) -> None:
        """Rearranges the rest of the round, once initiative is known."""

    def perform(self, table: Table, me: Effect, task: Task) -> None:
        """Carries out a task on the agenda that is named after this rule."""

    def turn_begins(self, table: Table, me: Effect, monster: Monster) -> None:
        """After the effects that lasted until this turn have ended."""

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        """Before any of its figures acts."""

    def phase_ends(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        """After any retaliation, and before the effects that last a phase end."""

    def prolongs(self, table: Table, me: Effect) -> bool:
        """Pure. True if what lasts a phase outlives this one, until the rule expires it or the round ends."""
        return False

    def turn_ends(self, table: Table, me: Effect, monster: Monster) -> None:
        """Before the effects that last a turn end."""

    def called(self, table: Table, me: Effect) -> None:
        """An action has just brought this condition into force."""

    def ended(self, table: Table, me: Effect) -> None:
        """`me` has just been taken away, for any reason."""

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        """Pure. Why the figure may not take this action at all now. It has no targets yet."""
        return None

    def pricing(self, table: Table, me: Effect, use: Use, price: Price) -> None:
        """Pure. Changes what a use costs, or what pays for it."""

    def paying(self, table: Table, me: Effect, use: Use) -> None:
        """A use is about to be paid for. If this puts its price beyond the user, the use is lost."""

    def rolled(self, table: Table, me: Effect, figure: Figure, purpose: Roll, value: int) -> None:
        """A figure's die stands, after any reroll."""

    def verdict(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> Result | None:
        """Pure. The result, if the step just taken ends the game. The sides `stood` as it began."""
        return None
