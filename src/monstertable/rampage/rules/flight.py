"""Flying and darting, and what a design needs for them."""

from __future__ import annotations

from ..model.declaration import HOUSE, INFERRED, STATED, Category, Type, declare
from ..model.design import Design
from ..model.ruleset import Ruleset
from ..model.state import Effect
from .actions import Use
from .gaits import Gait, darts, flies
from .hooks import Rule
from .movement import Run, Walk
from .table import Table


class Flight(Rule):
    """A means of flying. An atomic one works only while it is paid for."""

    type, priority = Type.MOVEMENT, -2  # later hooks see whether the figure is in the air
    darts = False

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        if not gait.forced and not gait.earthbound and (self.darts or not gait.running):
            gait.take_off()


def means_of_flight(design: Design, ruleset: Ruleset) -> list[Flight]:
    bought = (ruleset.declarations.get(purchase.enhancement) for purchase in design.enhancements)
    return [entry for entry in bought if isinstance(entry, Flight)]


def can_fly(design: Design, ruleset: Ruleset) -> bool:
    return bool(means_of_flight(design, ruleset))


def needs_power_to_fly(design: Design, ruleset: Ruleset) -> bool:
    means = means_of_flight(design, ruleset)
    return bool(means) and all(entry.atomic for entry in means)


@declare(Category.ACTION, "Fly", INFERRED)
class Fly(Walk):
    """A flier's walk. It passes over terrain, buildings and figures, and ends where its base fits. It then
    counts as flying until its next movement phase, or until it is knocked down."""

    rulings = ("There is one altitude, and a flier is attacked as usual.",)
    aliases, going, takes_off = ("Fly",), "flies", True

    @property
    def verb(self) -> str:
        return Walk.slug

    def applies(self, table: Table, use: Use) -> bool:
        return flies(table, use.figure)


@declare(Category.ACTION, "Dart", STATED)
class Dart(Run):
    """A flier's run, for those whose means of flight allows it. It makes no ranged attack this turn."""

    rulings = ("A flier that may not dart runs on the ground.",)
    aliases, going, takes_off = ("Dart",), "darts", True

    @property
    def verb(self) -> str:
        return Run.slug

    def applies(self, table: Table, use: Use) -> bool:
        return darts(table, use.figure)


@declare(Category.ACTION, "Walk on Foot", HOUSE)
class WalkOnFoot(Walk):
    """A monster that could fly may keep to the ground instead."""

    rulings, priority = (), 1

    def applies(self, table: Table, use: Use) -> bool:
        return flies(table, use.figure) and self.gait(table, use).grounded


@declare(Category.ACTION, "Run on Foot", HOUSE)
class RunOnFoot(Run):
    """A monster that could dart may keep to the ground instead."""

    priority = 1

    def applies(self, table: Table, use: Use) -> bool:
        return darts(table, use.figure) and self.gait(table, use).grounded
