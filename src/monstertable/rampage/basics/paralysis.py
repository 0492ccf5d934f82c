"""The paralysis that several enhancements inflict."""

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


@declare(Category.STATUS, "Paralysed", STATED)
class Paralysed(Rule):
    """It takes no actions: it cannot move, attack, retaliate or react. It still rolls the dice that the rules
    force on it, and enhancements that need no action still work."""

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        return None if use.action.is_free else f"{use.figure.name} is paralysed."


def paralyse(table: Table, figure: Figure, until: Until, by: Figure) -> None:
    table.add(Paralysed.slug, figure, until, by)
    how_long = "until its next turn" if until is Until.NEXT_TURN else f"for the rest of the {until}"
    table.log(StatusEvent(f"{figure.name} is paralysed {how_long}.", figure=figure.id, rule=Paralysed.slug))
