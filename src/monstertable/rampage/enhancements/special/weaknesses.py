"""Arms that are missing or feeble."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Design,
    Effect,
    Figure,
    Measure,
    Purchase,
    Rule,
    RulesetView,
    Stat,
    Table,
    Use,
    changed_lift,
    physical,
)


@physical("Armless", points=-10, source=STATED)
class Armless(Rule):
    """It has nothing to hold with, so it cannot Grab, Drag, Pin, Disarm or Engulf, throw anything, or carry a
    Hand Held item."""

    rulings = ("Capture Cables and Spitting Muscles still fire, but it cannot haul what its cables catch.",)

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        return f"{use.figure.name} has no arms." if use.action.needs_arms else None


@physical("Weak", points=-10, source=HOUSE)
class Weak(Rule):
    """It lifts only {lift} tons for each point of Strength. It cannot also be Strong or Armless."""

    lift = 5_000
    priority = 1  # it limits whatever another rule has set

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        for other in ("strong", Armless.slug):
            if design.has(other):
                yield f"A monster cannot be both {self.name} and {ruleset.declarations[other].name}."

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        if measure is not Measure.LIFT:
            return value
        return changed_lift(self, value, table.stat(figure, Stat.STRENGTH))
