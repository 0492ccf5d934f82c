"""How a figure moves: how far, over what, and at what cost."""

from __future__ import annotations

from ...field.obstacle_map import Obstacle, ObstacleMap, Solid
from ...field.shapes import Circle
from ...model.state import Figure
from ..core.hooks import Rule
from ..core.motion import MoveProfile
from ..core.table import Table


def modified(table: Table, profile: MoveProfile) -> MoveProfile:
    """The profile as the figure's hooks leave it."""
    return table.modify(Rule.modify_move_profile, profile.figure, profile)


def flies(table: Table, figure: Figure) -> bool:
    """Whether it could take to the air now."""
    return modified(table, MoveProfile(figure)).flying


def darts(table: Table, figure: Figure) -> bool:
    return modified(table, MoveProfile(figure, running=True)).flying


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
    if profile.grounded and not profile.forced and not profile.sure_footed:
        obstacles.open_cost = profile.open_rate
        zones = [
            (patch.shape, rate)
            for patch in ground.patches
            if (rate := profile.rates.get(patch.piece.kind, patch.terrain.rate)) > profile.open_rate
        ]
        if profile.climb_rate > profile.open_rate:
            zones += [(screen, profile.climb_rate) for screen in ground.screens]
        obstacles.zones = zones
    return obstacles


def placement_map(table: Table, figure: Figure) -> ObstacleMap:
    """Where a figure may be put down."""
    return obstacle_map(table, modified(table, MoveProfile(figure, forced=True)))
