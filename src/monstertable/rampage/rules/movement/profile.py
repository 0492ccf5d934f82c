"""How a figure moves: how far, over what, and at what cost."""

from __future__ import annotations

from ...field.obstacle_map import Obstacle, ObstacleMap, Solid
from ...field.shapes import Circle, Shape
from ...model.state import Figure
from ..core.hooks import Rule
from ..core.motion import Height, MoveProfile
from ..core.table import Table


def modified(table: Table, profile: MoveProfile) -> MoveProfile:
    """The profile as the figure's hooks leave it."""
    return table.modify(Rule.modify_move_profile, profile.figure, profile)


def flies(table: Table, figure: Figure) -> bool:
    """Whether it could take to the air now."""
    return modified(table, MoveProfile(figure)).flying


def darts(table: Table, figure: Figure) -> bool:
    return modified(table, MoveProfile(figure, running=True)).flying


def forced_profile(table: Table, figure: Figure, passes: tuple[str, ...] = ()) -> MoveProfile:
    """How it goes when something else moves it: at the height that it has."""
    height = Height.FLYING if figure.flying else Height.GROUND
    return modified(table, MoveProfile(figure, forced=True, height=height, passes=passes))


def on_ground(table: Table, figure: Figure) -> bool:
    """A figure that is not flying may still be off the ground: in free fall, or inside a flier."""
    return forced_profile(table, table.figure(figure.inside) if figure.inside else figure).treads


def fixed(table: Table, figure: Figure) -> str | None:
    """Why no force can move it."""
    reasons = table.collect(Rule.forbid_displacement, figure, figure)
    return reasons[0] if reasons else None


def obstacle_map(table: Table, profile: MoveProfile) -> ObstacleMap:
    figure, ground = profile.figure, table.ground
    things = ground.obstacles + [
        Obstacle(Circle(other.at, other.radius), Solid.FIGURE, other.name, other.id)
        for other in table.figures()
        if other is not figure and not other.inside and other.id not in profile.passes
    ]
    things += table.collect(Rule.list_barriers, figure, figure)
    walls = [o for o in things if o.solid not in profile.crosses] if profile.crosses else things
    solids = [o for o in things if o.solid not in profile.stops_on] if profile.stops_on else things
    obstacles = ObstacleMap(
        table.battle.field.size, figure.radius, profile.girth or figure.radius, walls, solids
    )
    if profile.forced or profile.sure_footed:
        return obstacles
    zones: list[tuple[Shape, float]] = []
    if profile.treads:
        obstacles.open_cost = profile.open_rate
        zones += [
            (patch.shape, rate)
            for patch in ground.patches
            if (rate := profile.rates.get(patch.piece.kind, patch.terrain.rate)) > profile.open_rate
        ]
    if profile.climb_rate > obstacles.open_cost and profile.height in (Height.GROUND, Height.FLOATING):
        zones += [(screen, profile.climb_rate) for screen in ground.screens]
    obstacles.zones = zones
    return obstacles


def placement_map(table: Table, figure: Figure) -> ObstacleMap:
    """Where a figure may be put down. Whoever is still on the move will find a spot of its own."""
    passing = tuple([other.id for other in table.state.figures if other.passing])
    return obstacle_map(table, forced_profile(table, figure, passing))
