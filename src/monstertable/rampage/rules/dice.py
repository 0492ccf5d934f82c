"""Every die in a battle is rolled here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..model.state import Figure
from .core.action import Trigger
from .core.events import EVENTS, BattleEvent
from .core.hooks import Rule
from .core.rolls import D10, DEGREES, Roll
from .core.stats import Stat
from .core.table import Table
from .decisions.reactions import react


class Need(NamedTuple):
    """What makes a roll succeed, and the words for the log."""

    met_by: Callable[[int], bool]
    text: str
    success: str = "passed"
    failure: str = "failed"


@dataclass
class Rolled(Trigger):
    """A figure has rolled one die. A reaction may set `again`."""

    figure: Figure
    purpose: Roll
    value: int
    need: Need | None
    text: str
    again: bool = False

    def subjects(self) -> list[Figure]:
        return [self.figure]

    def prompt(self, table: Table) -> str:
        return self.text

    def open_to(self, table: Table, figure: Figure) -> bool:
        return not self.again and (figure.on_table or figure.wounds > 0)


def roll(
    table: Table,
    figure: Figure | None,
    purpose: Roll,
    why: str,
    need: Need | None = None,
    sides: int = 10,
    event: Callable[[str, Any, int, Any], BattleEvent] | None = None,
) -> int:
    """Rolls and logs one die: "NAME rolls 7 `why`". With no figure it is the table's own.

    `event` makes an event that says more than the purpose's usual one.
    """
    faces = DEGREES if purpose is Roll.DIRECTION else range(1, sides + 1)

    make: Callable[..., BattleEvent] = event or EVENTS[purpose]

    def throw(verb: str) -> tuple[int, str]:
        if table.real:
            wanted = f"{why} (needs {need.text})" if need else why
            value = table.real.die(figure, purpose, faces, wanted, need.met_by if need else None)
        else:
            value = table.tape.roll(purpose.value, faces)
        shown = f"{value}°" if purpose is Roll.DIRECTION else value
        text = f"{figure.name} {verb} {shown} {why}" if figure else f"The die shows {shown} {why}"
        passed = need.met_by(value) if need else None
        if need:
            text += f" (needs {need.text}): {need.success if passed else need.failure}"
        who = figure.id if figure else None
        table.log(make(f"{text}.", who, value, passed))
        return value, f"{text}."

    value, text = throw("rolls")
    if figure is None:
        return value
    trigger = Rolled(figure, purpose, value, need, text)
    react(table, trigger)
    if trigger.again:
        value, _ = throw("rerolls and gets")
    table.emit(Rule.on_rolled, figure, figure, purpose, value)
    return value


def roll_unlogged(table: Table, purpose: Roll) -> int:
    """A d10 of the table's own, for a caller that tells of a whole handful in one event."""
    if table.real:
        return table.real.die(None, purpose, D10, "", None)
    return table.tape.roll(purpose.value, D10)


def at_most(number: int, success: str = "passed", failure: str = "failed") -> Need:
    return Need(lambda value: value <= number, f"{number} or less", success, failure)


def at_least(number: int, success: str = "passed", failure: str = "failed") -> Need:
    return Need(lambda value: value >= number, f"{number} or more", success, failure)


def check(table: Table, figure: Figure, stat: Stat, why: str, modifier: int = 0) -> bool:
    """A d10, plus `modifier`, at or under the statistic."""
    need = at_most(table.stat(figure, stat) - modifier)
    return need.met_by(roll(table, figure, Roll.CHECK, f"on {stat.title()} {why}", need))
