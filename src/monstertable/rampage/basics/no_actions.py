"""Statuses under which a figure takes no actions."""

from __future__ import annotations

from monstertable.rampage.rules import (
    STATED,
    Category,
    Effect,
    Figure,
    Rule,
    Table,
    Use,
    declare,
)


class NoActions(Rule):
    """Its bearer cannot move, attack, retaliate or activate anything. Forced dice are still rolled."""

    state_text: str  # after the figure's name

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        return None if use.action.is_free else self.forbid_moving(table, effect, use.figure)

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return f"{figure.name} {self.state_text}."


@declare(Category.STATUS, "Paralysed", STATED)
class Paralysed(NoActions):
    """It takes no actions: it cannot move, attack, retaliate or react. It still rolls the dice that the rules
    force on it, and enhancements that need no action still work."""

    state_text = "is paralysed"
