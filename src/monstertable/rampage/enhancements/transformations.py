"""Becoming something else for a while: a current in the wires, or no bigger than a person."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ..field.course import Solid
from ..field.geometry import EPSILON, GRAIN, bearing, rounded, toward, written
from ..model.battlefield import Building, Point
from ..model.declaration import HOUSE, STATED, Type, atomic
from ..model.state import TURN_PHASES, Effect, Phase, Until
from ..rules.actions import Action, Use
from ..rules.aiming import Attack
from ..rules.defences import Defence
from ..rules.gaits import Gait, footing
from ..rules.inputs import COMPASS, Facing, Input, Points, Targets, facing_the_enemy, miscount
from ..rules.movement import Aid, Moved
from ..rules.table import Table
from ..rules.trips import Shift, place, settle, shifted
from ..rules.uses import react


@dataclass(frozen=True)
class Outlet(Points):
    """A spot for the user's base, within range of the building chosen."""

    def spread(self, table: Table, use: Use) -> Iterable[Use]:
        for building in use.targets:
            course, first = footing(table, use.figure), facing_the_enemy(table, use.figure, building.at)
            for turn in COMPASS:
                wall = table.spot(building, toward(building.at, first + turn, table.battle.field.size))
                spot = rounded(toward(wall, bearing(building.at, wall), self.radius + 1))
                if course.blocker(spot) is None:
                    yield replace(use, points=(spot,))
                    break

    def complete(self, table: Table, use: Use) -> Use:
        return use if use.points else next(iter(self.spread(table, use)), use)

    def refusal(self, table: Table, use: Use) -> str | None:
        if wrong := miscount(use, len(use.points), 1, 1, "point"):
            return wrong
        blocker = footing(table, use.figure).blocker(use.points[0])
        return blocker and f"The base does not fit at {written(use.points[0])}: {blocker} is in the way."


@atomic("Electric Routing", points=30, energy=4, source=STATED)
class ElectricRouting(Action):
    """From within {range}" of a building, it travels down the wires and is placed within {range}" of any
    other."""

    rulings = (
        "It takes the place of the move, and both buildings must be standing.",
        "Name the building to come out at, the spot, or both.",
    )
    range = 3
    type, phases = Type.MOVEMENT, (Phase.MOVEMENT,)
    ends_phase = moves = True

    def unavailable(self, table: Table, use: Use) -> str | None:
        return (
            None if self._near(table, use, use.figure.at) else f'There is no building within {self.range}".'
        )

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return Targets((Building,), least=0), Outlet(use.figure.radius), Facing()

    def refusal(self, table: Table, use: Use) -> str | None:
        exits = [b for b in self._near(table, use, use.points[0]) if b in use.targets or not use.targets]
        if not exits:
            wanted = table.name(use.targets[0]) if use.targets else "a building"
            return f'A base at {written(use.points[0])} is not within {self.range}" of {wanted}.'
        if len({*exits, *self._near(table, use, use.figure.at)}) < 2:
            return f"{self.name} has to lead to another building."
        return None

    def destination(self, table: Table, use: Use) -> Point:
        return use.points[0]

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        if use.facing is not None:
            figure.facing = use.facing
        place(table, figure, use.points[0], f"{figure.name} comes out of the wires at {{at}}.")
        react(table, Moved(figure))

    def _near(self, table: Table, use: Use, at: Point) -> list[Building]:
        limit = self.range + use.figure.radius + EPSILON
        return [b for b in table.ground.buildings if table.shape(b).distance(at) <= limit]


@atomic("Shrink", points=25, energy=4, source=STATED)
class Shrink(Defence, Aid):
    """For the rest of the round it is no bigger than a person, on a base {width}" across. It moves through
    buildings, and attacks on it are at +{modifier} to the target number."""

    rulings = (
        "It may be used in its own phases or when it is attacked. The smaller base may be out of reach.",
        "If it grows back inside something, it goes to the nearest clear spot.",
    )
    sources = {"width": HOUSE}
    modifier, width = 2, 0.75
    type, phases, lasts, moves, status = Type.SPECIAL, TURN_PHASES, Until.ROUND, False, "Shrunken"

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        table.state.effects.append(replace(self.effect(use), memo={"grains": round(figure.radius / GRAIN)}))
        figure.radius = min(figure.radius, max(self.width / 2, 10 * GRAIN))
        table.log("status", f"{figure.name} shrinks until the round ends.", figure=figure.id, rule=self.slug)
        shifted(table, figure, Shift.MOVED)  # the smaller base may slip a hold

    def ended(self, table: Table, me: Effect) -> None:
        figure = table.figure(me.figure)
        figure.radius = round(me.memo["grains"] * GRAIN, 2)
        if table.present(figure):
            table.log("status", f"{figure.name} grows back.", figure=figure.id)
            settle(table, figure)
            shifted(table, figure, Shift.MOVED)

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        gait.crosses |= {Solid.BUILDING}
        gait.stops_on |= {Solid.BUILDING}

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
