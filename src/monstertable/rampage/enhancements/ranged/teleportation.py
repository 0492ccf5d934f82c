"""Sending a figure somewhere else."""

import math

from monstertable.rampage.rules import (
    D10,
    EPSILON,
    FIGURES,
    STATED,
    Attack,
    CrashEvent,
    Figure,
    Obstacle,
    Point,
    RangedAttack,
    Roll,
    Solid,
    Table,
    atomic,
    bearing,
    between,
    fixed,
    harm_value,
    heading,
    land,
    parting_cost,
    place,
    placement_map,
    roll,
    rounded,
    sign,
    toward,
    wound,
)


@atomic("Teleportation Beam", points=40, energy=4, source=STATED)
class TeleportationBeam(RangedAttack):
    """Range {range}". A figure that is hit reappears 1d10" away in a random direction. In a building it
    suffers {building_wounds} wound and the building 1d10, scored by the beam's user; if that still stands,
    the figure is put outside, facing it. Blocking terrain puts it out too, with {terrain_wounds} wounds."""

    rulings = (
        "It stops at the table's edge, and at a barrier such as an Energy Dome.",
        "It is in a building if its base overlaps one, and in blocking terrain if its centre is.",
        "On another figure it goes to the nearest clear spot, unharmed.",
    )
    range, building_wounds, terrain_wounds, kinds = 24, 1, 2, FIGURES

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        if fixed(table, figure):
            return
        by = attack.attacker
        inches = roll(table, by, Roll.DISTANCE, f"for how far {figure.name} is teleported")
        direction = roll(table, by, Roll.DIRECTION, "for the direction")
        at = _arrival(table, figure, toward(figure.at, direction, inches))
        inside, building, wounds = self._struck(table, figure, at), None, 0
        if inside:
            table.log(CrashEvent(f"{figure.name} is teleported into {inside.name}.", figure=figure.id))
            building = next((each for each in table.ground.buildings if each.id == inside.id), None)
            wounds = self.building_wounds if building else self.terrain_wounds
        if building:
            count = roll(table, by, Roll.COUNT, f"for wounds to {table.name(building)}")
            wound(table, building, count, by, self.name)
        if table.present(figure):
            place(table, figure, at, f"{figure.name} reappears at {{at}}.")
            if (
                building
                and table.present(building)
                and (wall := table.spot(building, figure.at)) != figure.at
            ):
                figure.facing = heading(bearing(figure.at, wall))
            wound(table, figure, wounds, by, self.name)
            land(table, figure, by)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        """Each building is struck by the share of distances and directions that it takes up."""
        by, worth = attack.attacker, 0.0
        for building in table.ground.buildings_within(figure.at, D10[-1] + figure.radius):
            width = sum(building.size) / 2 + 2 * figure.radius
            chance = min(
                0.5, width**2 / (D10[-1] * math.tau * max(width / 2, math.dist(figure.at, building.at)))
            )
            crash = harm_value(table, by, figure, self.building_wounds) + harm_value(
                table, by, building, len(D10) // 2
            )
            worth += chance * crash
        return worth * sign(table, by, figure) - parting_cost(table, by, figure) / 2

    def _struck(self, table: Table, figure: Figure, at: Point) -> Obstacle | None:
        struck = [
            obstacle
            for obstacle in table.ground.obstacles
            if obstacle.shape.distance(at)
            <= (figure.radius - EPSILON if obstacle.solid is Solid.BUILDING else 0)
        ]
        return min(struck, key=lambda obstacle: obstacle.shape.distance(at), default=None)


def _arrival(table: Table, figure: Figure, goal: Point) -> Point:
    obstacles = placement_map(table, figure)
    obstacles.girth, obstacles.walls = figure.radius, [w for w in obstacles.walls if w.solid is Solid.BARRIER]
    met = obstacles.contact(figure.at, goal, EPSILON)
    return rounded(between(figure.at, goal, met.share) if met else goal)
