"""A rough and hopeful guess at a place's prospects, quick enough to try on every place in mind."""

import math
from typing import NamedTuple

from ...rampage.field.geometry import EPSILON, bearing
from ...rampage.field.shapes import Circle
from ...rampage.model.battlefield import Point
from ...rampage.model.state import Figure, Phase
from ...rampage.rules.combat.attack import AttackAction
from ...rampage.rules.combat.attack_kinds import may_run_and_fire
from ...rampage.rules.combat.targeting import attacks_left, cover_of
from ...rampage.rules.core.action import Use
from ...rampage.rules.core.attack import Cover
from ...rampage.rules.core.stats import Arc, Measure
from ...rampage.rules.core.table import Table
from ...rampage.rules.decisions.inputs import Targets
from ...rampage.rules.decisions.legality import candidates, refusal, unavailable
from .supposing import point_blank
from .weighing import Scales, blow, blows_back

FROM_BEHIND = 1.2  # about what the modifier makes of an attack
THROUGH = {Cover.NONE: 1.0, Cover.HALF: 0.8, Cover.FULL: 0.6, Cover.UNSEEN: 0.0}  # and what cover does
POTSHOT = 0.4  # a shot at a building, against one at an enemy
SMASH = 0.28  # a blow on a building, in wounds


class Shot(NamedTuple):
    inches: float
    worth: float


def shots_at(scales: Scales, enemy: Figure) -> list[Shot]:
    """Each ranged attack that the figure can pay for, at its best: in range and with nothing between."""
    table, figure, shots = scales.table, scales.figure, []
    for offer in scales.shots:
        assert isinstance(offer.action, AttackAction)
        if unavailable(table, offer):
            continue
        inches = offer.action.reach_of(table, offer).inches
        with point_blank(table, figure, enemy):
            best = max(map(scales.net, _aimed(table, offer, enemy)), default=0.0)
        if best <= 0 and table.within(figure, enemy, inches):  # some are of use only from afar
            best = max(map(scales.net, _aimed(table, offer, enemy)), default=0.0)
        if best > 0:
            shots.append(Shot(inches, best))
    return shots


def _aimed(table: Table, offer: Use, enemy: Figure) -> list[Use]:
    inputs = [
        Targets(each.kinds, each.least, each.most, each.repeats, (enemy,)) if type(each) is Targets else each
        for each in offer.action.inputs(table, offer)
    ]
    plain = type(offer.action).worth is AttackAction.worth
    return [use for use in candidates(table, offer, inputs) if plain or refusal(table, use) is None]


class _Foe(NamedTuple):
    figure: Figure
    reach: float
    blows: float  # all of ours on it
    blow_back: float
    blows_back: tuple[int, int]  # to its front, and to its rear
    shots: list[Shot]


class Sketch:
    def __init__(self, scales: Scales, foes: list[Figure]) -> None:
        table, figure = scales.table, scales.figure
        self._scales, self._reach = scales, table.measure(figure, Measure.REACH)
        self._fires_running = may_run_and_fire(table)
        self._smash = SMASH * scales.style.buildings * attacks_left(table, figure)
        self._foes = [self._size_up(enemy) for enemy in foes]
        best = max((shot.worth for foe in self._foes for shot in foe.shots), default=0.0)
        self._potshot = POTSHOT * best * scales.style.buildings * bool(table.ground.buildings)

    def _size_up(self, enemy: Figure) -> _Foe:
        scales = self._scales
        table, figure = scales.table, scales.figure
        with point_blank(table, figure, enemy):
            ours = scales.style.monsters * blow(table, figure, enemy) * attacks_left(table, figure)
            theirs = scales.wariness * max(0.0, blow(table, enemy, figure))
        front = blows_back(table, enemy, from_behind=False)
        counts = front, min(front, table.settings.rear_retaliation)
        return _Foe(enemy, table.measure(enemy, Measure.REACH), ours, theirs, counts, shots_at(scales, enemy))

    def guess(self, at: Point, ran: bool, forfeits: tuple[Phase, ...]) -> float:
        table, figure = self._scales.table, self._scales.figure
        facing = bearing(at, self._foes[0].figure.at) if self._foes else 0.0
        with table.suppose(figure, at=at, facing=facing, ran=ran, prone=False):
            worth = self._scales.errand() + (0.0 if Phase.CLOSE in forfeits else self._scales.boost())
        fires = Phase.RANGED not in forfeits and (self._fires_running or not ran)
        shot, close, base = self._potshot * fires, 0.0, Circle(at, figure.radius)
        for foe in self._foes:
            enemy = foe.figure
            gap = math.dist(at, enemy.at) - figure.radius - enemy.radius - EPSILON
            behind = table.arc(enemy, at) is Arc.REAR
            edge = FROM_BEHIND if behind else 1.0
            if gap <= max(self._reach, foe.reach) and cover_of(table, base, enemy) is Cover.UNSEEN:
                continue
            if gap <= self._reach:
                close = max(close, foe.blows * edge)
            if gap <= foe.reach:
                worth -= foe.blow_back * foe.blows_back[behind]
            if fires and (best := max([each.worth for each in foe.shots if gap <= each.inches], default=0)):
                shot = max(shot, best * edge * THROUGH[cover_of(table, base, enemy)])
        if close < self._smash and self._beside_a_building(at):
            close = self._smash
        return worth + shot + (0.0 if Phase.CLOSE in forfeits else close)

    def _beside_a_building(self, at: Point) -> bool:
        ground, reach = self._scales.table.ground, self._reach + self._scales.figure.radius
        return any(ground.boxes[building.index].distance(at) <= reach for building in ground.buildings)
