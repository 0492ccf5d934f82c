"""The common shape of defensive enhancements."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...model.declaration import Type
from ...model.state import TURN_PHASES, Effect, Figure, Phase, Until
from ..core.action import Action, Input, Price, Trigger, Triggers, Use
from ..core.hooks import Rule
from ..core.marks import Mark
from ..core.table import Table
from ..decisions.inputs import Amount
from ..movement.moves import Moved
from .attack import Declared


class Defence(Action):
    """Offered when an attack is declared on its owner or by an enemy in range, when an enemy's move ends in
    range, and in the owner's own phases. Unless `resolve` is replaced, it leaves an effect on its owner."""

    type = Type.DEFENSIVE
    phases: tuple[Phase, ...] = TURN_PHASES
    triggers: Triggers = (Declared, Moved)
    range: float = 0  # of its effect, if that reaches others
    lasts = Until.PHASE  # when its effect ends

    def radius_of(self, use: Use) -> float:
        return self.range

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def refusal(self, table: Table, use: Use) -> str | None:
        trigger, figure = use.trigger, use.figure
        if trigger is None or (isinstance(trigger, Declared) and trigger.threatens(figure)):
            return None
        other = cause(trigger)
        if (
            self.range
            and other
            and table.opposed(figure, other)
            and table.within(figure, other, self.radius_of(use))
        ):
            return None
        return f"{self.name} would make no difference now."

    def matters(self, table: Table, use: Use) -> bool:
        if isinstance(use.trigger, Moved):
            return self.outlasts_move(table, use, use.trigger.figure)
        just_moved = table.state.phase is Phase.MOVEMENT and Phase.MOVEMENT in use.figure.done
        return use.trigger is not None or just_moved  # otherwise it can wait for an attack

    def pointless(self, table: Table, use: Use) -> str | None:
        in_a_fight = table.state.phase is Phase.CLOSE and (self.range or self.offensive)
        early = isinstance(use.trigger, Moved) or (use.trigger is None and not in_a_fight)
        if early and self.lasts is Until.PHASE and not self._is_stretched(table, use):
            return f"{self.name} can wait until {use.figure.name} is attacked."
        return None

    def _is_stretched(self, table: Table, use: Use) -> bool:
        return bool(table.collect(Rule.forbid_expiry, None, self.lasts, self.effect_of(use)))

    def outlasts_move(self, table: Table, use: Use, mover: Figure) -> bool:
        """Whether it would still be in force when somebody next moves or attacks."""
        others_to_move = any(Phase.MOVEMENT not in f.done for f in table.figures(table.monster(mover)))
        return self.lasts is not Until.PHASE or others_to_move or self._is_stretched(table, use)

    def effect_of(self, use: Use) -> Effect:
        return Effect(self.slug, use.figure.id, use.figure.id, self.lasts, radius=self.radius_of(use))

    def resolve(self, table: Table, use: Use) -> None:
        table.attach(self.effect_of(use))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("area", use.figure.at, use.figure.radius + self.radius_of(use))] if self.range else []

    def worth(self, table: Table, use: Use) -> float:
        if not isinstance(use.trigger, Declared):
            return 0.0
        before = use.trigger.threat(table, use.figure)
        with table.suppose(effect=self.effect_of(use)):
            return before - use.trigger.threat(table, use.figure)


class Widening(Defence):
    """A defence whose range grows by as much again each time its energy is paid again."""

    def most_steps(self, table: Table, use: Use) -> int:
        """How many times over it may be paid for."""
        return max(table.settings.power_limit, table.monster(use.figure).power, self.energy) // self.energy

    def radius_of(self, use: Use) -> float:
        return use.number("range", self.range)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        step = int(self.range)
        return (
            Amount("range", "Range in inches", range(step, self.most_steps(table, use) * step + 1, step)),
        )

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * int(self.radius_of(use) / self.range))


def envelops(table: Table, aura: Effect, figure: Figure) -> bool:
    """Whether `figure` is within the radius of an effect that another figure, or it, bears."""
    return table.within(table.figure(aura.figure), figure, aura.radius)


def cause(trigger: Trigger | None) -> Figure | None:
    """The figure whose attack or move a defence answers."""
    if isinstance(trigger, Declared):
        return trigger.use.figure
    return trigger.figure if isinstance(trigger, Moved) else None
