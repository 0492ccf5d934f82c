"""Rates every place that a figure can get to, by what it can do there and what its enemy can do in reply."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ....rampage.field.geometry import EPSILON, GRAIN, heading
from ....rampage.field.obstacle_map import Solid
from ....rampage.model.battlefield import Point
from ....rampage.model.state import Figure
from ....rampage.rules.combat.targeting import BY_LINES_BLOCKED
from ....rampage.rules.core.motion import MoveProfile
from ....rampage.rules.core.stats import Measure
from ....rampage.rules.movement.profile import obstacle_map
from ..evaluation.evaluator import INCH
from ..evaluation.modifiers import cover_factor, rear_factor
from .capabilities import Capabilities, capabilities_of
from .evaluator import HardEvaluator
from .grid import grid_of, screens_of
from .kernels import BEARINGS, Flags, Floats, approach_map, reach_map, sight_map

APART = 1.2  # inches between the places that it suggests
MARGIN = 7.5  # degrees kept clear of a facing's boundary, as bearings are only that exact
VANTAGES = 8  # how many places an enemy is supposed to try to shoot from

_WAYS = np.arange(BEARINGS) * 360 / BEARINGS


class Place(NamedTuple):
    at: Point
    facing: float
    worth: float


def _turns(one: Floats | float, other: Floats | float) -> Floats:
    return np.asarray(np.abs((one - other + 180) % 360 - 180))


def _shooting(able: Capabilities, gaps: Floats) -> Floats:
    """Its best shot over each distance."""
    worth = np.zeros_like(gaps)
    for shot in able.shots:
        worth = np.maximum(worth, shot.worth * (gaps <= shot.inches))
    return worth


class PlaceSearch:
    """For one figure, against its nearest enemy."""

    def __init__(self, evaluator: HardEvaluator, enemy: Figure) -> None:
        self._evaluator, self._enemy = evaluator, enemy
        self._table, self._figure = table, figure = evaluator.table, evaluator.figure
        self._grid, self._screens = grid_of(table.battle.field.size), screens_of(table.ground.screens)
        self._ours, self._theirs = capabilities_of(evaluator, enemy), evaluator.enemy_capabilities
        self._touching = float(figure.radius + enemy.radius)
        self._rear = 180 - table.settings.rear_arc / 2
        self._from_behind = rear_factor(table)
        self._through = np.array([cover_factor(table, cover) for cover in BY_LINES_BLOCKED])

    def places(
        self, walk: MoveProfile | None, run: MoveProfile | None, count: int
    ) -> list[tuple[MoveProfile, Place]]:
        """The best few that lie apart, each with the move that gets there."""
        grid, walking = self._grid, self._reachable(walk)
        open_to_us = walking | self._reachable(run)
        # Next to the enemy every cell matters. Elsewhere, one in four will do.
        wanted = np.hypot(grid.x - self._enemy.at[0], grid.y - self._enemy.at[1]) <= self._striking
        wanted[::2, ::2] = True
        wanted &= open_to_us
        points, ran = np.column_stack((grid.x[wanted], grid.y[wanted])), ~walking[wanted]
        worths, facings = self._rate(points, ran)
        found = []
        for _ in range(count):
            if not len(worths) or worths[best := worths.argmax()] == -np.inf:
                break
            profile, (x, y) = run if ran[best] else walk, points[best].tolist()
            assert profile
            found.append((profile, Place((x, y), heading(float(facings[best])), float(worths[best]))))
            worths[np.hypot(*(points - points[best]).T) < APART] = -np.inf
        return found

    def facing(self, at: Point, ran: bool) -> float:
        """The way that leaves its back hardest to get at."""
        return heading(float(self._rate(np.array([at], float), np.array([ran]))[1][0]))

    @property
    def _striking(self) -> float:
        return self._touching + self._ours.reach

    def _reachable(self, profile: MoveProfile | None) -> Flags:
        grid = self._grid
        if profile is None:
            return np.zeros(grid.x.shape, bool)
        obstacles, allowance = obstacle_map(self._table, profile), float(profile.allowance(self._table))
        x, y = map(float, self._figure.at)
        return (reach_map(grid.rates(obstacles), grid.step, x, y, allowance) <= allowance) & grid.stops(
            obstacles
        )

    def _rate(self, points: Floats, ran: Flags) -> tuple[Floats, Floats]:
        """The worth of each place, and the facing that gives it."""
        offsets = self._enemy.at - points
        gaps = np.hypot(*offsets.T) - self._touching - EPSILON
        to_enemy = np.degrees(np.arctan2(offsets[:, 1], offsets[:, 0]))
        askew = _turns(_WAYS, to_enemy[:, None])  # by place and facing
        fighting, smashing = self._gains(points, ran, gaps, to_enemy)
        in_view = (askew <= self._rear - MARGIN) | (not self._ours.has_a_back)
        worths = np.where(in_view, np.maximum(fighting, smashing)[:, None], smashing[:, None])
        worths -= self._evaluator.outlook.reply * self._replies(points)
        worths -= INCH * self._evaluator.outlook.urgency * gaps[:, None] + askew * 1e-4
        return worths.max(axis=1), _WAYS[worths.argmax(axis=1)]

    def _gains(self, points: Floats, ran: Flags, gaps: Floats, to_enemy: Floats) -> tuple[Floats, Floats]:
        """What this turn is worth from each place: spent on the enemy, and on buildings."""
        ours, theirs, enemy, evaluator = self._ours, self._theirs, self._enemy, self._evaluator
        behind = (_turns(enemy.facing, to_enemy + 180) > self._rear + 1) & theirs.has_a_back
        edge, through = np.where(behind, self._from_behind, 1.0), self._seen_from(enemy.at, points)
        back = np.where(behind, *theirs.blows_back[::-1]) * theirs.blow * (gaps <= theirs.reach)
        close = (ours.close * edge - evaluator.wariness * back) * (gaps <= ours.reach) * (through > 0)
        cells = np.rint(points / self._grid.step).astype(int).T
        smashing = evaluator.building_blow * ours.blows * self._by_a_building[cells[0], cells[1]]
        return _shooting(ours, gaps) * through * edge * ~ran + np.maximum(close, smashing), smashing

    def _replies(self, points: Floats) -> Floats:
        """The worth of the enemy's best turn, by place and facing."""
        ours, theirs, grid = self._ours, self._theirs, self._grid
        rates, stops, passing = self._their_ground
        ring = passing, self._touching - EPSILON, self._touching + theirs.reach
        start = float(self._enemy.at[0]), float(self._enemy.at[1])
        costs = approach_map(rates, stops, grid.step, start, float(theirs.run), points, ring)
        at_back = _turns(_WAYS[:, None], _WAYS) > self._rear - MARGIN  # by facing and bearing
        to_back = np.stack([costs[:, bearings].min(axis=1, initial=np.inf) for bearings in at_back], axis=1)
        nearest, blows = costs.min(axis=1)[:, None], theirs.close * self._evaluator.wariness
        shot = self._evaluator.wariness * max((shot.worth for shot in theirs.shots), default=0.0)
        front = blows - ours.blow * ours.blows_back[0] + shot * (nearest <= theirs.walk)
        rear = self._from_behind * (blows + shot * (to_back <= theirs.walk)) - ours.blow * ours.blows_back[1]
        charge = np.maximum(front * (nearest < np.inf), rear * (to_back < np.inf) * ours.has_a_back)
        return np.asarray(np.maximum(charge, self._evaluator.wariness * self._under_fire(points)[:, None]))

    def _under_fire(self, points: Floats) -> Floats:
        worst = np.zeros(len(points))
        for vantage in self._vantages:
            gaps = np.hypot(*(points - vantage).T) - self._touching
            worst = np.maximum(worst, _shooting(self._theirs, gaps) * self._seen_from(vantage, points))
        return worst

    def _seen_from(self, at: Point, points: Floats) -> Floats:
        radii = float(self._enemy.radius), float(self._figure.radius)
        blocked = sight_map(self._screens, float(at[0]), float(at[1]), radii[0], points, radii[1])
        return self._through[blocked]

    @cached_property
    def _by_a_building(self) -> Flags:
        table, figure = self._table, self._figure
        inches = figure.radius + table.measure(figure, Measure.REACH)
        return self._grid.near(map(table.shape, table.ground.buildings), inches)

    @cached_property
    def _their_ground(self) -> tuple[Floats, Flags, float]:
        """As the enemy would find it with our figure lifted off, and how near to that figure it may pass."""
        profile = self._theirs.profile
        figure = self._figure
        with self._table.suppose(figure, on_table=False):
            obstacles = obstacle_map(self._table, profile)
        passing = 0.0 if Solid.FIGURE in profile.crosses else obstacles.girth + figure.radius - GRAIN
        return self._grid.rates(obstacles), self._grid.stops(obstacles), passing

    @cached_property
    def _vantages(self) -> list[Point]:
        """Where the enemy stands, and the farthest that it can walk each way."""
        if not self._theirs.shots:
            return []
        grid, (x, y), (rates, stops, _) = self._grid, self._enemy.at, self._their_ground
        walk = float(self._theirs.walk)
        within = (reach_map(rates, grid.step, float(x), float(y), walk) <= walk) & stops
        xs, ys = grid.x[within], grid.y[within]
        angles = np.arange(VANTAGES if len(xs) else 0) * math.tau / VANTAGES
        ends = [(xs * math.cos(angle) + ys * math.sin(angle)).argmax() for angle in angles]
        return [(x, y), *((xs[end], ys[end]) for end in ends)]
