"""Making another monster come closer."""

import math
from collections.abc import Iterable, Sequence

from monstertable.rampage.rules import (
    GRAIN,
    STATED,
    Action,
    Arc,
    Attack,
    Circle,
    Figure,
    Input,
    Mark,
    Measure,
    MoveProfile,
    Phase,
    Reach,
    Stat,
    Table,
    Targets,
    Trip,
    Use,
    apply_modifiers,
    atomic,
    attacks_left,
    bearing,
    blow_cost,
    compel,
    compelled_profile,
    encounters,
    measure_attack,
    obstacle_map,
    sign,
    toward,
)


@atomic("Hypnotic Lure", points=20, energy=3, source=STATED)
class HypnoticLure(Action):
    """In its movement phase it may entrance a figure, however far off, that has it in its front facing. That
    figure at once comes straight at it, for a whole walk or, if flying, a whole flight."""

    rulings = (
        "There is no roll, but it needs sight. Neither figure's own move is used up.",
        "The target pays for terrain and for standing up, and stops at the first obstacle.",
        "A figure that cannot move cannot be lured.",
    )
    phases, follows_move = (Phase.MOVEMENT,), True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets(),)

    def refusal(self, table: Table, use: Use) -> str | None:
        figure, target = use.figure, use.victim
        # Whatever would keep an attack from being aimed, such as fog, also breaks the gaze.
        gaze = Attack(use, target, Reach(Circle(figure.at, figure.radius), math.inf, tuple(Arc)), False)
        measure_attack(table, gaze)
        apply_modifiers(table, gaze)
        if gaze.refusal:
            return gaze.refusal
        if table.arc(target, figure.at) is not Arc.FRONT:
            return f"{target.name} is not facing {figure.name}."
        if compelled_profile(table, target) is None:
            return f"{target.name} cannot move."
        return f"{target.name} can come no closer." if table.within(figure, target, GRAIN) else None

    def resolve(self, table: Table, use: Use) -> None:
        if table.present(use.victim) and compelled_profile(table, use.victim):
            compel(table, _approach(table, use.victim, use.figure), "is lured")

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        if use.targets:
            start, end = _approach(table, use.victim, use.figure).path
            yield Mark("area", start, use.victim.radius, end)

    def worth(self, table: Table, use: Use) -> float:
        figure, target = use.figure, use.victim
        trip, gap = _approach(table, target, figure), table.gap(figure, target)
        walk = MoveProfile(figure, pace=table.settings.walk_per_distance).allowance(table)
        walk *= Phase.MOVEMENT not in figure.done
        brought = gap - trip.length <= walk + table.measure(figure, Measure.REACH) < gap
        blows = attacks_left(table, figure) * blow_cost(table, figure, target)
        blows -= (
            table.stat(target, Stat.NATURAL_ATTACKS) * blow_cost(table, target, figure) / 2
        )  # it gains too
        hazards = -sum(met.worth for met in encounters(table, trip))
        return (blows * brought + hazards) * sign(table, figure, target)


def _approach(table: Table, target: Figure, lure: Figure) -> Trip:
    profile = compelled_profile(table, target) or MoveProfile(target)
    start, obstacles, way = target.at, obstacle_map(table, profile), bearing(target.at, lure.at)
    farthest = obstacles.farthest(start, way, profile.allowance(table))
    end = toward(start, way, min(math.dist(start, farthest), table.gap(target, lure)))
    return Trip(profile, [start, obstacles.last_clear(start, end) or start])
