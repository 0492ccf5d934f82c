"""Rampage's `normal` bot. It knows no enhancement or scenario: it goes by each rule's own estimates."""

import heapq
import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from msgspec.structs import replace

from ...engine.decision import PASS
from ...engine.errors import IllegalMove
from ...engine.game import Game
from ...rampage.field.geometry import bearing, heading, rounded, toward
from ...rampage.field.shapes import Circle
from ...rampage.game.rampage import Rampage
from ...rampage.model.battlefield import Building, Point
from ...rampage.model.declaration import Type
from ...rampage.model.state import Effect, Figure, Phase
from ...rampage.rules.actions import Use
from ...rampage.rules.attacks import best_blow
from ...rampage.rules.defences import Defence
from ...rampage.rules.hooks import Rule
from ...rampage.rules.inputs import facing_the_enemy
from ...rampage.rules.movement import Aid, Move, Path
from ...rampage.rules.questions import (
    Question,
    legal_uses,
    offered,
    price_of,
    refusal,
    spread,
    unaffordable,
    unavailable,
)
from ...rampage.rules.stats import Arc, Measure, Stat
from ...rampage.rules.strikes import Strike, attacks_left
from ...rampage.rules.table import Table
from ...rampage.rules.trips import encounters
from ..base import open_decision

# Every weight is in wounds.
ENERGY = 0.02  # a point that nothing else would use
SAVED_ENERGY = 0.08  # a point that a defence might need later in the round
INCH_FROM_ENEMY = 0.045
RETALIATION = 0.6  # the share of the enemy's blows that counts against standing next to it
PRONE = 0.5

SHORTLIST = 4  # how many of one action's attacks on the move are weighed in full
BERTH = 1.0  # inches to keep between its own path and anything that it puts down


class NormalBot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> str:
        assert isinstance(game, Rampage)
        game._wake()
        open_decision(game)
        question = game._question
        if question.kind == "deploy":
            return self._random.choice(question.uses[:8]).text
        scored = list(_moves(question) if question.kind == Phase.MOVEMENT else _actions(question))
        best, use = max(scored, key=lambda pair: pair[0] + self._random.random() * 0.01, default=(0.0, None))
        return use.text if use and (best > 0 or question.passing is None) else PASS


def _actions(question: Question) -> Iterator[tuple[float, Use]]:
    for use in question.uses:
        worth = _net_worth(question.table, use)
        yield (worth - _crowded_out(question.table, use) if worth > 0 else worth), use


def _net_worth(table: Table, use: Use) -> float:
    energy = price_of(table, use).energy
    if not energy:
        return use.action.worth(table, use)
    rules = table.index.rules
    saving = use.moment is None and any(
        isinstance(rules[e.rule], Defence) for e in table.enhancements(use.figure)
    )
    return use.action.worth(table, use) - energy * (SAVED_ENERGY if saving else ENERGY)


def _crowded_out(table: Table, use: Use) -> float:
    """What a shot's energy would have been worth in the close combat that follows it."""
    figure, energy = use.figure, price_of(table, use).energy
    if not energy or use.moment or table.state.phase is not Phase.RANGED:
        return 0.0
    before = _boost(table, figure)
    with _spending(table, figure, energy):
        return before - _boost(table, figure)


def _boost(table: Table, figure: Figure) -> float:
    """The most that one atomic enhancement would add to its close combat."""
    blanks = (
        b for b in offered(table, figure, Phase.CLOSE) if b.action.atomic and b.action.type is Type.CLOSE
    )
    return max((0.0, *(_net_worth(table, use) for blank in blanks for use in legal_uses(table, blank))))


def _moves(question: Question) -> Iterator[tuple[float, Use]]:
    """Each choice is scored by how much better it leaves the figure than staying as it is."""
    table, figure = question.table, question.figure
    staying, goals = _prospects(table, figure), list(_goals(table, figure))
    plans = [(score - staying, use) for score, use in _plans(table, question.blanks, goals)]
    best, plan = max(plans, key=itemgetter(0), default=(0.0, None))
    if best <= 0:
        best, plan = 0.0, None
    extras = []
    for blank in question.blanks:
        for use in () if blank.action.ends_phase else legal_uses(table, blank):
            worth = _net_worth(table, use)
            if isinstance(use.action, Aid):
                worth += _aided(table, use, use.action.effect(use), goals) - staying - best
            elif worth > 0 and plan and _spoils(table, use, plan):
                continue
            if worth > 0:
                extras.append((worth, use))
    yield from extras or plans  # an extra leaves the move still to be made


def _plans(table: Table, blanks: list[Use], goals: list[Point]) -> Iterator[tuple[float, Use]]:
    for blank in blanks:
        if blank.action.ends_phase and unavailable(table, blank) is None:
            weighed = [(_net_worth(table, use), use) for use in _heading_for(table, blank, goals)]
            if blank.action.offensive:
                weighed = heapq.nlargest(SHORTLIST, weighed, key=itemgetter(0))
            yield from ((worth + _after(table, use), use) for worth, use in weighed)


def _aided(table: Table, use: Use, effect: Effect, goals: list[Point]) -> float:
    """The prospects after the best move that this effect allows."""
    figure = use.figure
    with table.supposing(effect), _spending(table, figure, price_of(table, use).energy):
        blanks = [blank for blank in offered(table, figure, Phase.MOVEMENT) if blank.action.moves]
        return max((score for score, _ in _plans(table, blanks, goals)), default=-math.inf)


def _spoils(table: Table, extra: Use, plan: Use) -> bool:
    """Whether it would leave something in the way of the planned move, or take that move's energy."""
    figure = plan.figure
    if extra.points and isinstance(plan.action, Move):
        trip = plan.action.trip(table, plan)
        if any(trip.first_in_range(Circle(point, 0), BERTH) is not None for point in extra.points):
            return True
    energy = price_of(table, extra).energy
    if not energy:
        return False
    before = _after(table, plan)
    with _spending(table, figure, energy):
        return bool(unaffordable(table, plan)) or before - _after(table, plan) > _net_worth(table, extra)


def _goals(table: Table, figure: Figure) -> Iterator[Point]:
    """Where the rules send it, round the nearest enemies, and next to a building as a last resort."""
    for rule, me in table.listening(Rule.errands, figure):
        yield from map(rounded, rule.errands(table, me, figure))
    enemies = sorted(table.enemies(figure), key=lambda enemy: table.gap(figure, enemy))
    for enemy in enemies[:2]:
        touching = enemy.radius + figure.radius
        close = touching + table.measure(figure, Measure.REACH) / 2
        safe = touching + table.measure(enemy, Measure.REACH) + 0.5
        near, rear = bearing(enemy.at, figure.at), enemy.facing + 180
        places = [(near, close)]
        if table.gap(figure, enemy) < 12:
            arc = table.settings.rear_arc * 0.4
            behind = rear + max(-arc, min(arc, (near - rear + 180) % 360 - 180))
            # The far side is for whatever harms those that it passes over or under.
            places += [(near, safe), (behind, close), (behind, safe), (near + 180, close)]
        yield from dict.fromkeys(rounded(toward(enemy.at, *place)) for place in places)
    if enemies and table.ground.buildings:
        enemy = enemies[0]
        building = min(table.ground.buildings, key=lambda b: 1.5 * table.gap(figure, b) + table.gap(enemy, b))
        wall = table.spot(building, figure.at)
        yield rounded(toward(wall, bearing(wall, figure.at), figure.radius + 0.75))


def _heading_for(table: Table, blank: Use, goals: list[Point]) -> Iterator[Use]:
    inputs = list(blank.action.inputs(table, blank))
    path = next((each for each in inputs if isinstance(each, Path)), None)
    if path is None or blank.action.offensive:  # an attack's own options lead to its targets
        yield from legal_uses(table, blank)
        return
    for partial in spread(table, blank, inputs[: inputs.index(path)]):
        for goal in goals:
            try:
                use = path.complete(table, replace(partial, goal=goal))
            except IllegalMove:
                continue
            use.facing = heading(round(_best_facing(table, use.figure, use.points[-1])))
            if path.refusal(table, use) is None and refusal(table, use) is None:
                yield use


def _best_facing(table: Table, figure: Figure, at: Point) -> float:
    """At the enemy; but half-way round to a building in reach, if no enemy is near."""
    way = facing_the_enemy(table, figure, at)
    if any(math.dist(enemy.at, at) < 8 for enemy in table.enemies(figure)):
        return way
    reach = figure.radius + table.measure(figure, Measure.REACH)
    near: list[Building] = [b for b in table.ground.buildings if table.shape(b).distance(at) <= reach]
    if not near:
        return way
    turn = (bearing(at, table.spot(near[0], at)) - way + 180) % 360 - 180
    return way + turn / 2 if abs(turn) > 130 else way


def _after(table: Table, use: Use) -> float:
    figure, action = use.figure, use.action
    at, ran, prone, on_the_way = (
        action.destination(table, use),
        False,
        figure.prone and not action.stands,
        0.0,
    )
    if isinstance(action, Move):
        trip = action.trip(table, use)
        ran, on_the_way = trip.gait.running, sum(met.worth for met in encounters(table, trip))
    facing = figure.facing if use.facing is None else use.facing
    with _standing(figure, at, facing, ran, prone), _spending(table, figure, price_of(table, use).energy):
        return on_the_way + _prospects(table, figure, action.forfeits)


@contextmanager
def _standing(figure: Figure, at: Point, facing: float, ran: bool, prone: bool) -> Iterator[None]:
    before = figure.at, figure.facing, figure.ran, figure.prone
    figure.at, figure.facing, figure.ran, figure.prone = at, facing, ran, prone
    try:
        yield
    finally:
        figure.at, figure.facing, figure.ran, figure.prone = before


@contextmanager
def _spending(table: Table, figure: Figure, energy: int) -> Iterator[None]:
    monster = table.monster(figure)
    before, monster.power = monster.power, max(0, monster.power - energy)
    try:
        yield
    finally:
        monster.power = before


def _prospects(table: Table, figure: Figure, forfeits: tuple[Phase, ...] = ()) -> float:
    """What the rest of the turn promises from where the figure stands, less what it invites."""
    worth = -PRONE * figure.prone
    for rule, me in table.listening(Rule.place_worth, figure):
        worth += rule.place_worth(table, me, figure)
    if Phase.RANGED not in forfeits:
        shots = (b for b in offered(table, figure, Phase.RANGED) if isinstance(b.action, Strike))
        worth += max((0.0, *(_net_worth(table, use) for blank in shots for use in legal_uses(table, blank))))
    enemies = table.enemies(figure)
    nearest = min((table.gap(figure, enemy) for enemy in enemies), default=0)
    if Phase.CLOSE not in forfeits:
        worth += max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure)
        if nearest <= table.measure(figure, Measure.MAX_REACH):  # a boost is slow to weigh
            worth += _boost(table, figure)
    for enemy in enemies:
        if table.within(enemy, figure, table.measure(enemy, Measure.REACH)):
            worth -= RETALIATION * _retaliation(table, enemy, figure)
    return worth - INCH_FROM_ENEMY * nearest


def _retaliation(table: Table, enemy: Figure, figure: Figure) -> float:
    blows = table.stat(enemy, Stat.NATURAL_ATTACKS)
    if table.arc(enemy, figure.at) is Arc.REAR:
        blows = min(blows, table.settings.rear_retaliation)
    with _standing(enemy, enemy.at, bearing(enemy.at, figure.at), enemy.ran, enemy.prone):
        return max(0.0, best_blow(table, enemy) or 0) * blows
