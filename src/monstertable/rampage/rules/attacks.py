"""The attacks that every monster has."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..field.geometry import EPSILON
from ..field.shapes import Circle
from ..model.declaration import HOUSE, INFERRED, Category, declare
from ..model.state import Figure, Until
from .actions import Moment, Moments, Use
from .aiming import Attack, Reach
from .hooks import Rule
from .inputs import FIGURES, Input, Targets
from .questions import unavailable
from .stats import Arc, Measure, Stat
from .strikes import CloseAttack, RangedAttack, Strike
from .table import Table


@dataclass
class Provoked(Moment):
    """The attacker's close combat is over, and a figure that it attacked may hit back."""

    attackers: list[Figure]


def retaliating(use: Use) -> bool:
    return isinstance(use.moment, Provoked)


class Blow(CloseAttack):
    """A natural attack that does a natural attack's wounds. One that answers `Provoked` is a retaliation."""

    def base_reach(self, table: Table, use: Use) -> Reach:
        reach = super().base_reach(table, use)
        if retaliating(use):
            reach.arcs = tuple(Arc)
        return reach

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        if isinstance(use.moment, Provoked):
            return (Targets(FIGURES, among=tuple(use.moment.attackers)),)
        return super().inputs(table, use)

    def refusal(self, table: Table, use: Use) -> str | None:
        if isinstance(use.moment, Provoked):
            figure, target = use.figure, use.victim
            if target not in use.moment.attackers:
                return f"{target.name} did not attack {figure.name}."
            spent = figure.attacks_made >= table.settings.rear_retaliation
            if spent and table.arc(figure, target.at) is Arc.REAR:
                return f"{target.name} is in the rear facing of {figure.name}."
        return super().refusal(table, use)

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.wounds = -(-table.stat(attack.attacker, Stat.STRENGTH) // table.settings.strength_per_wound)

    def strike(self, table: Table, attack: Attack) -> None:
        if retaliating(attack.use):
            Strike.strike(self, table, attack)  # which provokes nobody
        else:
            super().strike(table, attack)


@declare(Category.ACTION, "Natural Attack", INFERRED)
class NaturalAttack(Blow):
    """Claws, teeth or tail, against anything seen within reach to the front or sides. The higher Dexterity
    has the edge, and a hit inflicts half the attacker's Strength in wounds, rounded up."""

    announced, priority = False, -3

    @property
    def verb(self) -> str:
        return "attack"


@declare(Category.ACTION, "Retaliation", INFERRED)
class Retaliation(NaturalAttack):
    """When a monster's close combat is over, each figure that it attacked may hit back with its own natural
    attacks, or with only one if the attacker is in its rear. No maneuver is used or drawn."""

    rulings = ("An attack that is lost before it is rolled draws no retaliation.",)
    phases, moments = (), (Provoked,)


class EnhancedBlow(Blow):
    """An atomic enhancement that rides on one natural attack, in its owner's phase or in retaliation."""

    moments: Moments = (Provoked,)
    kinds = FIGURES

    def fizzle(self, table: Table, use: Use) -> None:
        plain = table.index.rules[Retaliation.slug if retaliating(use) else NaturalAttack.slug]
        assert isinstance(plain, Blow)
        plain.resolve(table, Use(plain, use.figure, None, use.moment, use.targets))


@declare(Category.ACTION, "Throw Rubble", HOUSE)
class ThrowRubble(RangedAttack):
    """A monster within {pick_up}" of rubble may hurl a piece as its ranged attack, for {wounds} wound. Its
    Strength sets the range."""

    wounds, pick_up = 1, 2.0
    needs_arms = True
    once: Until | None = None

    def applies(self, table: Table, use: Use) -> bool:
        return bool(table.ground.debris)

    def unavailable(self, table: Table, use: Use) -> str | None:
        if self._pile(table, use.figure) is None:
            return f'There is no rubble within {self.pick_up:g}".'
        return super().unavailable(table, use)

    def commit(self, table: Table, use: Use) -> None:
        super().commit(table, use)
        if (pile := self._pile(table, use.figure)) is not None:
            for rule, me in table.listening(Rule.picked_up, use.figure):
                rule.picked_up(table, me, pile)

    def _pile(self, table: Table, figure: Figure) -> int | None:
        """The index of the nearest piece of terrain at hand with something to throw."""
        limits = table.listening(Rule.exhausted, figure)
        gaps = {
            index: gap
            for index, shape in table.ground.debris
            if (gap := shape.distance(figure.at) - figure.radius) <= self.pick_up + EPSILON
            and not any(rule.exhausted(table, me, index) for rule, me in limits)
        }
        return min(gaps, key=gaps.__getitem__, default=None)

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), table.measure(use.figure, Measure.THROW))


def best_blow(table: Table, figure: Figure) -> float | None:
    """Pure. The worth of the figure's best natural attack from where it is, or None if it has no target."""
    action = table.index.rules[NaturalAttack.slug]
    assert isinstance(action, NaturalAttack)
    blank = Use(action, figure)
    if unavailable(table, blank):
        return None
    aimed = (
        action.aim(table, use, use.targets[0]) for use in action.targets(table, blank).spread(table, blank)
    )
    return max((action.attack_worth(table, each) for each in aimed if each.refusal is None), default=None)
