"""Travelling down the city's wires."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from monstertable.rampage.rules import (
    COMPASS,
    EPSILON,
    STATED,
    Action,
    Building,
    Facing,
    Input,
    Moved,
    Phase,
    Point,
    Points,
    Table,
    Targets,
    Type,
    Use,
    atomic,
    bearing,
    facing_the_enemy,
    land,
    miscount,
    place,
    placement_map,
    react,
    rounded,
    toward,
    written,
)

ROUND_AN_ENEMY = (180, 140, 220, 90, 270, 0)  # degrees from its facing, its back first


@dataclass(frozen=True)
class Outlet(Points):
    """A spot for the user's base, within range of the building chosen. With none chosen, next to an enemy."""

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        obstacles = placement_map(table, use.figure)
        for enemy in () if use.targets else table.enemies(use.figure)[:2]:
            apart = enemy.radius + self.radius + 1
            spots = (rounded(toward(enemy.at, enemy.facing + turn, apart)) for turn in ROUND_AN_ENEMY)
            yield from (replace(use, points=(spot,)) for spot in spots if obstacles.blocker(spot) is None)
        for building in use.targets:
            first = facing_the_enemy(table, use.figure, building.at)
            for turn in COMPASS:
                wall = table.spot(building, toward(building.at, first + turn, table.battle.field.size))
                spot = rounded(toward(wall, bearing(building.at, wall), self.radius + 1))
                if obstacles.blocker(spot) is None:
                    yield replace(use, points=(spot,))
                    break

    def complete(self, table: Table, use: Use) -> Use:
        return use if use.points or not use.targets else next(iter(self.candidates(table, use)), use)

    def refusal(self, table: Table, use: Use) -> str | None:
        if wrong := miscount(use, len(use.points), 1, 1, "point"):
            return wrong
        blocker = placement_map(table, use.figure).blocker(use.points[0])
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
    ends_phase = is_move = True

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
        land(table, figure)
        if table.present(figure):
            react(table, Moved(figure))

    def _near(self, table: Table, use: Use, at: Point) -> list[Building]:
        limit = self.range + use.figure.radius + EPSILON
        return [b for b in table.ground.buildings if table.shape(b).distance(at) <= limit]
