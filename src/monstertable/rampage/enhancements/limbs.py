"""Enhancements to arms and legs."""

from collections.abc import Iterable

from ..model.declaration import HOUSE, STATED, Type, atomic, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.settings import LIFT_PER_STRENGTH
from ..model.state import Effect, Figure, Phase, Until
from ..rules.actions import Action, Use
from ..rules.attacks import best_blow
from ..rules.hooks import Rule
from ..rules.stats import Measure, Stat
from ..rules.strikes import attacks_left
from ..rules.table import Table


@physical("Armless", points=-10, source=STATED)
class Armless(Rule):
    """It has nothing to hold with, so it cannot Grab, Drag, Pin, Disarm or Engulf, throw anything, or carry a
    Hand Held item."""

    rulings = ("Capture Cables and Spitting Muscles still fire, but it cannot haul what its cables catch.",)

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        return f"{use.figure.name} has no arms." if use.action.needs_arms else None


@physical("Strong", points=20, source=STATED)
class Strong(Rule):
    """It lifts {lift} tons for each point of Strength."""

    rulings = ("At any other size, it lifts 10,000 tons a point more than that size does.",)
    type, lift = Type.CLOSE, 25_000
    priority = 1  # it adds to whatever another rule has set

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        if measure is not Measure.LIFT:
            return value
        return value + (self.lift - LIFT_PER_STRENGTH) * table.stat(figure, Stat.STRENGTH)


@physical("Weak", points=-10, source=HOUSE)
class Weak(Rule):
    """It lifts only {lift} tons for each point of Strength. It cannot also be Strong or Armless."""

    lift = 5_000
    priority = 1  # it limits whatever another rule has set

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        for other in (Strong, Armless):
            if design.has(other.slug):
                yield f"A monster cannot be both {self.name} and {other.name}."

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        if measure is not Measure.LIFT:
            return value
        return min(value, self.lift * table.stat(figure, Stat.STRENGTH))


@physical("Long Limbs", points=10, source=HOUSE)
class LongLimbs(Rule):
    """Each purchase, up to {purchases} at normal size, adds {extra_reach}" to its reach."""

    rulings = ('No enhancement takes reach past the maximum, which is 6" at normal size.',)
    type, purchases, extra_reach = Type.CLOSE, 2, 2.0
    priority = 1  # it adds to whatever another rule has set

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        return value + self.extra_reach * me.amount if measure is Measure.REACH else value


@atomic("Morph Limbs", points=10, energy=2, source=HOUSE)
class MorphLimbs(Action):
    """It sprouts limbs: {extra_attacks} more natural attacks and {extra_reach}" more reach for the phase."""

    rulings = (
        "It is used in the monster's own close combat phase, and not to retaliate.",
        'Reach still stops at the maximum, which is 6" at normal size.',
    )
    extra_attacks, extra_reach = 2, 2.0
    type, phases, once = Type.CLOSE, (Phase.CLOSE,), Until.PHASE

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.PHASE)

    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + self.extra_attacks if stat is Stat.NATURAL_ATTACKS else value

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        return value + self.extra_reach if measure is Measure.REACH else value

    def matters(self, table: Table, use: Use) -> bool:
        with table.supposing(Effect(self.slug, use.figure.id)):
            return best_blow(table, use.figure) is not None

    def worth(self, table: Table, use: Use) -> float:
        def blows() -> float:
            return max(0.0, best_blow(table, use.figure) or 0) * attacks_left(table, use.figure)

        before = blows()
        with table.supposing(Effect(self.slug, use.figure.id)):
            return blows() - before
