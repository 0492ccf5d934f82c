"""Sending a figure somewhere else."""

from monstertable.rampage.rules import (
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
    Stat,
    Table,
    atomic,
    bearing,
    between,
    fails,
    fixed,
    heading,
    land,
    place,
    placement_map,
    roll,
    rounded,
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
        """The more buildings there are near it, the likelier a crash. And it is rid of a close enemy."""
        near = sum(table.within(figure, building, 9) for building in table.ground.buildings)
        crash = 1 + fails(table, figure, Stat.TOUGHNESS)
        return min(0.6, 0.1 * near) * crash + 0.1 * table.within(attack.attacker, figure, 4)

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
