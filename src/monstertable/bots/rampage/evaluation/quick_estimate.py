"""A rough and optimistic guess at a place's prospects, quick enough to try on every place in mind."""

import math
from typing import NamedTuple

from ....rampage.field.geometry import EPSILON, bearing
from ....rampage.field.shapes import Circle
from ....rampage.model.battlefield import Point
from ....rampage.model.state import Figure, Phase
from ....rampage.rules.combat.attack import AttackAction
from ....rampage.rules.combat.attack_kinds import may_run_and_fire
from ....rampage.rules.combat.targeting import attacks_left, cover_of
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.attack import Cover
from ....rampage.rules.core.stats import Arc, Measure
from ....rampage.rules.core.table import Table
from ....rampage.rules.decisions.inputs import Targets
from ....rampage.rules.decisions.legality import candidates, refusal, unavailable
from .evaluator import Evaluator, blow, blows_back
from .modifiers import cover_factor, rear_factor
from .suppositions import point_blank

BUILDING_SHOT = 0.4  # a shot at a building, against one at an enemy


class Shot(NamedTuple):
    inches: float
    worth: float


def shots_at(evaluator: Evaluator, enemy: Figure) -> list[Shot]:
    """Each ranged attack that the figure can pay for, at its best: in range and with nothing between."""
    table, figure, shots = evaluator.table, evaluator.figure, []
    for offer in evaluator.shots:
        assert isinstance(offer.action, AttackAction)
        if unavailable(table, offer):
            continue
        inches = offer.action.reach_of(table, offer).inches
        with point_blank(table, figure, enemy):
            best = max(map(evaluator.net, _aimed(table, offer, enemy)), default=0.0)
        if best <= 0 and table.within(figure, enemy, inches):  # some are of use only from afar
            best = max(map(evaluator.net, _aimed(table, offer, enemy)), default=0.0)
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


class QuickEstimate:
    def __init__(self, evaluator: Evaluator, foes: list[Figure]) -> None:
        table, figure = evaluator.table, evaluator.figure
        self._evaluator, self._reach = evaluator, table.measure(figure, Measure.REACH)
        self._fires_running, self._from_behind = may_run_and_fire(table), rear_factor(table)
        self._places: dict[Point, tuple[float, float, float]] = {}
        self._building_blows = evaluator.building_blow * attacks_left(table, figure)
        self._foes = [self._assess(enemy) for enemy in foes]
        best = max((shot.worth for foe in self._foes for shot in foe.shots), default=0.0)
        self._building_shot = BUILDING_SHOT * best * evaluator.style.buildings * bool(table.ground.buildings)

    def _assess(self, enemy: Figure) -> _Foe:
        evaluator = self._evaluator
        table, figure = evaluator.table, evaluator.figure
        with point_blank(table, figure, enemy):
            ours = evaluator.style.monsters * blow(table, figure, enemy) * attacks_left(table, figure)
            theirs = evaluator.wariness * max(0.0, blow(table, enemy, figure))
        front = blows_back(table, enemy, from_behind=False)
        counts = front, min(front, table.settings.rear_retaliation)
        return _Foe(
            enemy, table.measure(enemy, Measure.REACH), ours, theirs, counts, shots_at(evaluator, enemy)
        )

    def guess(self, at: Point, ran: bool, forfeits: tuple[Phase, ...]) -> float:
        if at not in self._places:
            self._places[at] = self._rate(at)
        worth, shot, close = self._places[at]
        fires = Phase.RANGED not in forfeits and (self._fires_running or not ran)
        return worth + shot * fires + close * (Phase.CLOSE not in forfeits)

    def _rate(self, at: Point) -> tuple[float, float, float]:
        """What the place is worth in itself, for a shot, and for close combat."""
        evaluator = self._evaluator
        table, figure = evaluator.table, evaluator.figure
        facing = bearing(at, self._foes[0].figure.at) if self._foes else 0.0
        with table.suppose(figure, at=at, facing=facing, prone=False):
            worth, boost = evaluator.goal_value(), evaluator.boost()
        shot, close = self._building_shot, 0.0
        for foe in self._foes:
            enemy = foe.figure
            gap = math.dist(at, enemy.at) - figure.radius - enemy.radius - EPSILON
            best = max([each.worth for each in foe.shots if gap <= each.inches], default=0.0)
            if not best and gap > self._reach and gap > foe.reach:
                continue
            cover = cover_of(table, Circle(at, figure.radius), enemy)
            if cover is Cover.UNSEEN:
                continue
            behind = table.arc(enemy, at) is Arc.REAR
            edge = self._from_behind if behind else 1.0
            if gap <= self._reach:
                close = max(close, foe.blows * edge)
            if gap <= foe.reach:
                worth -= foe.blow_back * foe.blows_back[behind]
            if best:
                shot = max(shot, best * edge * cover_factor(table, cover))
        if close < self._building_blows and table.ground.buildings_within(at, self._reach + figure.radius):
            close = self._building_blows
        return worth, shot, close + boost
