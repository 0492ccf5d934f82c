"""Giving a figure a status."""

from ..model.state import Figure, Until
from .core.events import StatusEvent
from .core.table import Table

_HOW_LONG = {Until.NEXT_TURN: " until its next turn", Until.GAME: ""}


def give_status(table: Table, slug: str, figure: Figure, until: Until, by: Figure | None = None) -> None:
    """Puts that rule's effect on a figure, and logs it. The same status for the same time does not stack."""
    rule, how_long = table.index.rules[slug], _HOW_LONG.get(until, f" for the rest of the {until}")
    if not any(e.rule == slug and e.figure == figure.id and e.until is until for e in table.state.effects):
        table.add(slug, figure, until, by)
    text = f"{figure.name} is {(rule.status or rule.name).lower()}{how_long}."
    table.log(StatusEvent(text, figure=figure.id, rule=slug))
