"""Statuses under which a figure takes no actions, and the paralysis that several enhancements inflict."""

from __future__ import annotations

from monstertable.rampage.rules import (
    STATED,
    Category,
    Effect,
    Figure,
    Rule,
    StatusEvent,
    Table,
    Until,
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


def paralyse(table: Table, figure: Figure, until: Until, by: Figure) -> None:
    table.add(Paralysed.slug, figure, until, by)
    how_long = "until its next turn" if until is Until.NEXT_TURN else f"for the rest of the {until}"
    table.log(StatusEvent(f"{figure.name} is paralysed {how_long}.", figure=figure.id, rule=Paralysed.slug))
