"""What a flier does to those below it, and what they do back."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from ..model.declaration import STATED, Type, atomic, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.state import TURN_PHASES, Effect, Figure, Phase, Target, Until
from ..rules.actions import Use
from ..rules.aiming import Attack, Reach
from ..rules.boosts import Charged
from ..rules.damage import Harm, inflict
from ..rules.defences import cause
from ..rules.estimates import expected_loss, prize
from ..rules.flight import can_fly
from ..rules.gaits import flies
from ..rules.hooks import Rule
from ..rules.inputs import FIGURES, Input
from ..rules.movement import Aid
from ..rules.passes import Extra, FlybyAttack, Pass
from ..rules.questions import unavailable
from ..rules.stats import Arc
from ..rules.strikes import Declared
from ..rules.table import Table
from ..rules.trips import Encounter, FlownPast, Trip
from ..rules.uses import finish_phase
from .common import crossed

FLYBY = "flyby"


@physical("Razor Edges", points=10, source=STATED)
class RazorEdges(Rule):
    """Its Flyby Attack inflicts {extra_wounds} more wound. Only a monster that can fly may have it."""

    type, extra_wounds = Type.CLOSE, 1

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        if not can_fly(design, ruleset):
            yield f"{self.name} needs a monster that can fly."

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if isinstance(attack.use.action, FlybyAttack):
            attack.wounds += self.extra_wounds


@atomic("Bomb Blast", points=25, energy=2, source=STATED)
class BombBlast(Charged, Pass):
    """As it flies, it makes a ranged attack on one target straight below, for {wounds} wound, and flies on.
    Each {boost_energy} more energy adds a wound, up to {most_wounds}."""

    rulings = (
        "A target is below when the flier's base passes over its centre.",
        "It is part of the move, so it may be used in a dart and leaves the turn's ranged attack unspent.",
        "The same move may include a Flyby Attack, as in flyby=m1.",
    )
    wounds, most_wounds, boost_energy = 1, 3, 2
    type, going, missed = Type.SPECIAL, "flies", "passes over"

    def meets(self, table: Table, trip: Trip, target: Target) -> float | None:
        return trip.first_over(target.at)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        *before, path, facing = super().inputs(table, use)
        victims = {"none": "Nobody"} | {enemy.id: enemy.name for enemy in table.enemies(use.figure)}
        return *before, Extra(FLYBY, "Flyby Attack on", victims), path, facing

    def refusal(self, table: Table, use: Use) -> str | None:
        reason = super().refusal(table, use)
        for flyby, swoop in _flyby(table, use):
            reason = reason or unavailable(table, swoop) or flyby.refusal(table, swoop)
        return reason

    def attacks(self, table: Table, use: Use) -> list[Attack]:
        swoops = [attack for flyby, swoop in _flyby(table, use) for attack in flyby.attacks(table, swoop)]
        return super().attacks(table, use) + swoops

    def commit(self, table: Table, use: Use) -> None:
        if any(_flyby(table, use)):
            finish_phase(use.figure, Phase.CLOSE)

    def stops(self, table: Table, use: Use, trip: Trip) -> Iterator[Encounter]:
        if not use.cancelled:
            yield from super().stops(table, use, trip)
        for flyby, swoop in _flyby(table, use):
            yield from flyby.stops(table, swoop, trip)

    def fizzle(self, table: Table, use: Use) -> None:
        self.resolve(table, use)  # only the blast is cancelled, not the flight


def _flyby(table: Table, use: Use) -> Iterator[tuple[FlybyAttack, Use]]:
    """The Flyby Attack that goes with a move, if it names one."""
    flyby = table.index.rules[FlybyAttack.slug]
    assert isinstance(flyby, FlybyAttack)
    for figure in table.state.figures:
        if use.points and figure.id == use.choices.get(FLYBY):
            yield flyby, replace(use, action=flyby, owned=None, targets=(figure,), paid=0, cancelled=False)


@atomic("Fire Trail", points=20, energy=3, source=STATED)
class FireTrail(Aid):
    """Used before it flies. For this phase, each figure on the ground that it passes right over suffers
    {wounds} wound, with no roll to hit."""

    rulings = ("The flier's base has to pass over the figure's centre. Friends burn too, each once a move.",)
    wounds = 1
    type, lasts = Type.SPECIAL, Until.PHASE

    def unavailable(self, table: Table, use: Use) -> str | None:
        return (
            super().unavailable(table, use)
            if flies(table, use.figure)
            else f"{use.figure.name} cannot fly now."
        )

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        flier = trip.figure
        for other, distance in crossed(table, trip) if trip.gait.flying else ():
            burn = Harm(other, self.wounds, flier, self.name)
            worth = prize(table, flier, other, expected_loss(table, replace(burn)))
            yield Encounter(distance, f"{self.name} burns {other.name}", partial(inflict, table, burn), worth)


@atomic("Rocket Blast", points=15, energy=2, source=STATED)
class RocketBlast(Charged):
    """A ranged attack on a figure that is flying within {range}", for {wounds} wound. Each {boost_energy}
    more energy adds a wound, up to {most_wounds}."""

    rulings = (
        "It is offered when a flying enemy passes or attacks within range, and in its owner's own phases.",
        "It goes straight up, so facing does not matter. It may be fired as often as it can be paid for.",
    )
    range, wounds, most_wounds, boost_energy = 2, 1, 3, 2
    type, kinds, passive = Type.DEFENSIVE, FIGURES, True
    phases, moments = TURN_PHASES, (FlownPast, Declared)

    def sky_watch(self, table: Table, me: Effect, figure: Figure) -> float | None:
        return self.reach(table, Use(self, figure, me)).inches

    def base_reach(self, table: Table, use: Use) -> Reach:
        return replace(super().base_reach(table, use), arcs=tuple(Arc))

    def refusal(self, table: Table, use: Use) -> str | None:
        moment, target = use.moment, use.victim
        if not target.flying:
            return f"{target.name} is not flying."
        intruder = moment.flier if isinstance(moment, FlownPast) else cause(moment)
        if moment and (target is not intruder or not table.opposed(use.figure, target)):
            return f"{self.name} can only answer the enemy that is acting now."
        return super().refusal(table, use)
