"""Defences that fill the air round a monster."""

import math
from collections.abc import Iterable
from itertools import product

from monstertable.rampage.basics import Paralysed
from monstertable.rampage.enhancements.special.dome import walled_off
from monstertable.rampage.rules import (
    D10,
    EVERYTHING,
    GRAIN,
    HOUSE,
    STATED,
    AttackAction,
    Circle,
    Declared,
    Defence,
    Effect,
    Figure,
    MoveProfile,
    Obstacle,
    Phase,
    Point,
    Roll,
    Solid,
    Table,
    Trip,
    Until,
    Use,
    Widening,
    approach,
    at_most,
    atomic,
    away,
    bearing,
    cause,
    compel,
    compelled_profile,
    envelops,
    give_status,
    obstacle_map,
    placement_map,
    roll,
    rounded,
    route,
    toward,
)


class Fume(Defence):
    def spares(self, table: Table, figure: Figure) -> bool:
        """Whether it would do nothing to that figure."""
        raise NotImplementedError

    def caught(self, table: Table, use: Use) -> list[Figure]:
        near = table.around(use.figure, self.radius_of(use))
        return [f for f in near if not self.spares(table, f) and not walled_off(table, use.figure, f)]

    def refusal(self, table: Table, use: Use) -> str | None:
        caught = self.caught(table, use)
        if not caught or (use.trigger and cause(use.trigger) not in caught):
            return f'There is nobody to stop within {self.radius_of(use):g}".'
        return super().refusal(table, use)


@atomic("Poison Gas/Powder", points=30, energy=3, source=STATED)
class PoisonGas(Fume, Widening):
    """Every other figure within {range}" is paralysed for the rest of the phase. Each further {energy} energy
    adds {range}" to that."""

    rulings = ("Friends are caught too. There is no roll, unless the rules let a figure hold its breath.",)
    sources = {"breath_held_on": HOUSE}
    aliases = ("Poison Gas", "Poison Powder")
    range, breath_held_on = 6, 0

    def spares(self, table: Table, figure: Figure) -> bool:
        return table.effect(Paralysed.slug, figure) is not None

    def pointless(self, table: Table, use: Use) -> str | None:
        mover = cause(use.trigger)
        comrades = table.figures(table.monster(mover)) if mover else []
        stops_one = any(f in comrades and Phase.MOVEMENT not in f.done for f in self.caught(table, use))
        return None if stops_one else super().pointless(table, use)

    def resolve(self, table: Table, use: Use) -> None:
        for figure in self.caught(table, use):
            if not self._holds_its_breath(table, figure):
                give_status(table, Paralysed.slug, figure, Until.PHASE, use.figure)

    def worth(self, table: Table, use: Use) -> float:
        threat = use.trigger.threat(table, use.figure) if isinstance(use.trigger, Declared) else 0.0
        return threat * (1 - self.breath_held_on / len(D10))

    def _holds_its_breath(self, table: Table, figure: Figure) -> bool:
        need = at_most(self.breath_held_on)
        return self.breath_held_on > 0 and need.met_by(
            roll(table, figure, Roll.CHECK, "to hold its breath", need)
        )


@atomic("Musk", points=20, energy=4, source=STATED)
class Musk(Fume):
    """A stench drives every other figure within {range}" to the nearest place beyond that. It lingers until
    the phase ends."""

    rulings = (
        "Each goes to the nearest clear spot out of range, or as far off as it can.",
        "It gets up and walks or flies there, and meets what is on the way. One that cannot move stays.",
        "Friends are driven off too. While the stench lingers, nobody can come into it.",
    )
    range, everywhere, follows_move = 12, True, True

    def spares(self, table: Table, figure: Figure) -> bool:
        return compelled_profile(table, figure) is None

    def resolve(self, table: Table, use: Use) -> None:
        for figure in self.caught(table, use):
            if table.present(figure) and (profile := compelled_profile(table, figure)):
                obstacles, refuge = obstacle_map(table, profile), self._refuge(table, use.figure, figure)
                goal = obstacles.nearest_clear(refuge) or figure.at
                path = route(obstacles, figure.at, goal) or approach(obstacles, figure.at, goal)
                compel(table, Trip(profile, path, by=use.figure), "flees the stench,")
        if table.present(use.figure):
            super().resolve(table, use)

    def outlasts_move(self, table: Table, use: Use, mover: Figure) -> bool:
        return True  # whoever it drives off stays there

    def pointless(self, table: Table, use: Use) -> str | None:
        return None

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        user = table.figure(effect.figure)
        if not envelops(table, effect, figure) and not walled_off(table, user, figure):
            yield Obstacle(Circle(user.at, user.radius + effect.radius), Solid.BARRIER, "the stench")

    def worth(self, table: Table, use: Use) -> float:
        if not isinstance(use.trigger, Declared):
            return 0.0
        attack = use.trigger.use
        assert isinstance(attack.action, AttackAction)
        falls_short = attack.action.reach_of(table, attack).inches <= self.range
        return use.trigger.threat(table, use.figure) * falls_short

    def _refuge(self, table: Table, user: Figure, figure: Figure) -> Point:
        obstacles, outward = placement_map(table, figure), away(user.at, figure)
        apart = user.radius + self.range + figure.radius
        straight = rounded(toward(user.at, outward, apart + GRAIN))
        if obstacles.blocker(straight) is None:
            return straight
        if spot := obstacles.nearest_clear(figure.at, lambda at: math.dist(at, user.at) > apart + GRAIN / 2):
            return spot
        # Nowhere is far enough, so it makes for the farthest corner or rim.
        corners = product((figure.radius, obstacles.size - figure.radius), repeat=2)
        ways = [outward, *(bearing(figure.at, (x, y)) for x, y in corners), *range(0, 360, 15)]
        open_air = obstacle_map(table, MoveProfile(figure, forced=True, crosses=EVERYTHING))
        ends = (open_air.farthest(figure.at, way, 2 * obstacles.size) for way in ways)
        return max(ends, key=lambda end: round(math.dist(end, user.at), 1))
