"""Shooting down whatever flies past."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from monstertable.rampage.rules import (
    FIGURES,
    STATED,
    TURN_PHASES,
    Arc,
    Charged,
    Declared,
    Effect,
    Encounter,
    Figure,
    Reach,
    Table,
    Trigger,
    Trip,
    Type,
    Use,
    atomic,
    cause,
    react,
    unavailable,
)

UNDER_FIRE = -0.3  # to a flier, in wounds


@dataclass
class FlownPast(Trigger):
    """A flier has come within range of an enemy that watches the sky."""

    flier: Figure
    watcher: Figure

    def subjects(self) -> list[Figure]:
        return [self.watcher]

    def prompt(self, table: Table) -> str:
        return f"{self.flier.name} flies past {self.watcher.name}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and table.present(self.flier)


@atomic("Rocket Blast", points=15, energy=2, source=STATED)
class RocketBlast(Charged):
    """A ranged attack on a figure that is flying within {range}", for {wounds} wound. Each {boost_energy}
    more energy adds a wound, up to {most_wounds}."""

    rulings = (
        "It is offered when a flying enemy passes or attacks within range, and in its owner's own phases.",
        "It goes straight up, so facing does not matter. It may be fired as often as it can be paid for.",
        "Its target may answer with Deflection, Disposable Parts or Absorb Energy.",
    )
    range, wounds, most_wounds, boost_energy = 2, 1, 3, 2
    type, kinds, passive, everywhere = Type.DEFENSIVE, FIGURES, True, True
    phases, triggers = TURN_PHASES, (FlownPast, Declared)

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        for watcher in table.enemies(trip.figure) if trip.profile.flying and not trip.profile.forced else ():
            trigger = FlownPast(trip.figure, watcher)
            offer = Use(self, watcher, effect, trigger)
            if effect not in table.enhancements(watcher) or unavailable(table, offer):
                continue
            distance = trip.first_in_range(table.shape(watcher), self.reach_of(table, offer).inches)
            if distance is not None:
                warning = f"{watcher.name} may use {self.name}"
                yield Encounter(distance, warning, partial(react, table, trigger), UNDER_FIRE)

    def base_reach(self, table: Table, use: Use) -> Reach:
        return replace(super().base_reach(table, use), arcs=tuple(Arc))

    def refusal(self, table: Table, use: Use) -> str | None:
        trigger, target = use.trigger, use.victim
        if not target.flying:
            return f"{target.name} is not flying."
        intruder = trigger.flier if isinstance(trigger, FlownPast) else cause(trigger)
        if trigger and (target is not intruder or not table.opposed(use.figure, target)):
            return f"{self.name} can only answer the enemy that is acting now."
        return super().refusal(table, use)
