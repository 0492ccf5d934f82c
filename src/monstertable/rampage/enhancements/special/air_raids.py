"""What a flier does to those below it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from monstertable.rampage.basics import FlybyAttack
from monstertable.rampage.enhancements.common import others_on_ground
from monstertable.rampage.rules import (
    EPSILON,
    STATED,
    Attack,
    Charged,
    Circle,
    Effect,
    Encounter,
    Extra,
    Harm,
    Input,
    MoveAid,
    MovingAttack,
    Phase,
    Point,
    Table,
    Target,
    Trip,
    Type,
    Until,
    Use,
    atomic,
    bearing,
    between,
    damage_value,
    expected_loss,
    finish_phase,
    flies,
    inflict,
    turn_between,
    unavailable,
)

FLYBY = "flyby"


@atomic("Bomb Blast", points=25, energy=2, source=STATED)
class BombBlast(Charged, MovingAttack):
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

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        swoops = [attack for flyby, swoop in _flyby(table, use) for attack in flyby.attacks_of(table, swoop)]
        return super().attacks_of(table, use) + swoops

    def commit(self, table: Table, use: Use) -> None:
        if any(_flyby(table, use)):
            finish_phase(use.figure, Phase.CLOSE)

    def attack_points(self, table: Table, use: Use, trip: Trip) -> Iterator[Encounter]:
        if not use.cancelled:
            yield from super().attack_points(table, use, trip)
        for flyby, swoop in _flyby(table, use):
            yield from flyby.attack_points(table, swoop, trip)

    def fizzle(self, table: Table, use: Use) -> None:
        self.resolve(table, use)  # only the blast is cancelled, not the flight


def _flyby(table: Table, use: Use) -> Iterator[tuple[FlybyAttack, Use]]:
    """The Flyby Attack that goes with a move, if it names one."""
    flyby = table.rule(FlybyAttack)
    for figure in table.state.figures:
        if use.points and figure.id == use.choices.get(FLYBY):
            yield flyby, replace(use, action=flyby, owned=None, targets=(figure,), paid=0, cancelled=False)


@atomic("Fire Trail", points=20, energy=3, source=STATED)
class FireTrail(MoveAid):
    """Used before it flies. For this phase, each figure on the ground that it passes right over suffers
    {wounds} wound, with no roll to hit."""

    rulings = (
        "The flier's base has to pass over the figure's centre, and come out on the far side.",
        "Friends burn too, each once a move. A figure in free fall is not on the ground.",
    )
    wounds = 1
    type, lasts = Type.SPECIAL, Until.PHASE

    def unavailable(self, table: Table, use: Use) -> str | None:
        return (
            super().unavailable(table, use)
            if flies(table, use.figure)
            else f"{use.figure.name} cannot fly now."
        )

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        flier = trip.figure
        for other in (
            others_on_ground(table, flier) if trip.profile.flying and not trip.profile.forced else ()
        ):
            if (distance := _right_over(trip, other.at)) is None:
                continue
            burn = Harm(other, self.wounds, flier, self.name)
            worth = damage_value(table, flier, other, expected_loss(table, replace(burn)))
            yield Encounter(distance, f"{self.name} burns {other.name}", partial(inflict, table, burn), worth)


def _right_over(trip: Trip, point: Point) -> float | None:
    """How far along the path the base uncovers `point`, having covered it and gone on to the far side."""
    beneath, gone, entered = Circle(point, trip.figure.radius + EPSILON), 0.0, None
    for a, b in pairwise(trip.path):
        for _, end in beneath.spans(a, b) if a != b else ():
            entered = bearing(a, b) if entered is None else entered
            if end < 1:
                if turn_between(entered, bearing(point, between(a, b, end))) <= 90:
                    return gone + end * math.dist(a, b)
                entered = None
        gone += math.dist(a, b)
    return None
