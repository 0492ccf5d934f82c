"""Flying and darting, and what a design needs for them."""

from __future__ import annotations

from monstertable.rampage.rules import (
    HOUSE,
    INFERRED,
    STATED,
    Category,
    Design,
    Effect,
    Figure,
    MoveProfile,
    Phase,
    Rule,
    RulesetView,
    Table,
    Type,
    Use,
    darts,
    declare,
    flies,
    offered,
    perform,
    unavailable,
)

from .walking import Run, Walk


class Flight(Rule):
    """A means of flying. An atomic one works only while it is paid for."""

    type, priority = Type.MOVEMENT, -2  # later hooks see whether the figure is in the air
    darts = False

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if not profile.forced and not profile.earthbound and (self.darts or not profile.running):
            profile.take_off()


def means_of_flight(design: Design, ruleset: RulesetView) -> list[Flight]:
    bought = (ruleset.declarations.get(purchase.enhancement) for purchase in design.enhancements)
    return [entry for entry in bought if isinstance(entry, Flight)]


def can_fly(design: Design, ruleset: RulesetView) -> bool:
    return bool(means_of_flight(design, ruleset))


def needs_power_to_fly(design: Design, ruleset: RulesetView) -> bool:
    means = means_of_flight(design, ruleset)
    return bool(means) and all(entry.atomic for entry in means)


def power_flight(table: Table, figure: Figure) -> bool:
    """Pays for its flight if that is needed and possible. Returns whether it flies."""
    for use in offered(table, figure, Phase.MOVEMENT) if table.present(figure) else ():
        if isinstance(use.action, Flight) and not flies(table, figure) and not unavailable(table, use):
            perform(table, use)
    return flies(table, figure)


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
        return flies(table, use.figure) and self.profile_of(table, use).treads


@declare(Category.ACTION, "Run on Foot", HOUSE)
class RunOnFoot(Run):
    """A monster that could dart may keep to the ground instead."""

    priority = 1

    def applies(self, table: Table, use: Use) -> bool:
        return darts(table, use.figure) and self.profile_of(table, use).treads
