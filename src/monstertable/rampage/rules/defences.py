"""The common shape of defensive enhancements, and the paralysis that several inflict."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..model.declaration import STATED, Category, Type, declare
from ..model.state import TURN_PHASES, Effect, Figure, Phase, Until
from .actions import Action, Mark, Moment, Moments, Price, Use
from .hooks import Rule
from .inputs import Amount, Input
from .movement import Moved
from .strikes import Declared
from .table import Table


class Defence(Action):
    """Offered when an attack is declared on its owner or by an enemy in range, when an enemy's move ends in
    range, and in the owner's own phases. Unless `resolve` is replaced, it leaves an effect on its owner."""

    type = Type.DEFENSIVE
    phases: tuple[Phase, ...] = TURN_PHASES
    moments: Moments = (Declared, Moved)
    range: float = 0
    lasts = Until.PHASE

    def radius(self, use: Use) -> float:
        return self.range

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def refusal(self, table: Table, use: Use) -> str | None:
        moment, figure = use.moment, use.figure
        if moment is None or (isinstance(moment, Declared) and moment.threatens(figure)):
            return None
        other = cause(moment)
        if (
            self.range
            and other
            and table.opposed(figure, other)
            and table.within(figure, other, self.radius(use))
        ):
            return None
        return f"{self.name} would make no difference now."

    def matters(self, table: Table, use: Use) -> bool:
        return use.moment is not None  # in its own phases it can wait for an attack

    def effect(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, use.figure.id, self.lasts, radius=self.radius(use))

    def resolve(self, table: Table, use: Use) -> None:
        table.state.effects.append(self.effect(use))

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("area", use.figure.at, use.figure.radius + self.radius(use))] if self.range else []

    def worth(self, table: Table, use: Use) -> float:
        if not isinstance(use.moment, Declared):
            return 0.0
        before = use.moment.threat(table, use.figure)
        with table.supposing(self.effect(use)):
            return before - use.moment.threat(table, use.figure)


class Widening(Defence):
    """A defence whose range grows by as much again each time its energy is paid again."""

    def steps(self, table: Table, use: Use) -> int:
        """How many times over it may be paid for."""
        return max(table.settings.power_limit, table.monster(use.figure).power, self.energy) // self.energy

    def radius(self, use: Use) -> float:
        return use.number("range", self.range)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        step = int(self.range)
        return (Amount("range", "Range in inches", range(step, self.steps(table, use) * step + 1, step)),)

    def price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * int(self.radius(use) / self.range))


def envelops(table: Table, aura: Effect, figure: Figure) -> bool:
    """Whether `figure` is within the radius of an effect that another figure, or it, bears."""
    return table.within(table.figure(aura.figure), figure, aura.radius)


def cause(moment: Moment | None) -> Figure | None:
    """The figure whose attack or move a defence answers."""
    if isinstance(moment, Declared):
        return moment.use.figure
    return moment.figure if isinstance(moment, Moved) else None


@declare(Category.STATUS, "Paralysed", STATED)
class Paralysed(Rule):
    """It takes no actions: it cannot move, attack, retaliate or react. It still rolls the dice that the rules
    force on it, and enhancements that need no action still work."""

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        return None if use.action.free else f"{use.figure.name} is paralysed."


def paralyse(table: Table, figure: Figure, until: Until, by: Figure) -> None:
    table.add(Paralysed.slug, figure, until, by)
    how_long = "until its next turn" if until is Until.NEXT_TURN else f"for the rest of the {until}"
    table.log("status", f"{figure.name} is paralysed {how_long}.", figure=figure.id, rule=Paralysed.slug)
