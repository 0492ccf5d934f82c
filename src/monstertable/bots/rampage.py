"""Rampage's `normal` bot. It knows no enhancement: it goes by each action's own estimate of its worth."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from ..engine.decision import PASS
from ..engine.errors import IllegalMove
from ..engine.game import Game
from ..rampage.field.geometry import bearing, heading, rounded, toward
from ..rampage.game.rampage import Rampage
from ..rampage.model.battlefield import Building, Point
from ..rampage.model.state import Figure, Phase
from ..rampage.rules.actions import Use
from ..rampage.rules.attacks import best_blow
from ..rampage.rules.defences import Defence
from ..rampage.rules.inputs import facing_the_enemy
from ..rampage.rules.movement import Move, Path
from ..rampage.rules.questions import Question, legal_uses, offered, price_of, refusal, spread, unavailable
from ..rampage.rules.stats import Measure, Stat
from ..rampage.rules.strikes import Strike, attacks_left
from ..rampage.rules.table import Table
from ..rampage.rules.trips import encounters
from .base import open_decision

# Every weight is in wounds.
ENERGY = 0.02  # a point that nothing else would use
SAVED_ENERGY = 0.08  # a point that a defence might need later in the round
INCH_FROM_ENEMY = 0.045
RETALIATION = 0.35  # the share of the enemy's blows that counts against standing next to it
PRONE = 0.5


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
        yield _net_worth(question.table, use), use


def _net_worth(table: Table, use: Use) -> float:
    energy = price_of(table, use).energy
    if not energy:
        return use.action.worth(table, use)
    rules = table.index.rules
    saving = use.moment is None and any(
        isinstance(rules[e.rule], Defence) for e in table.enhancements(use.figure)
    )
    return use.action.worth(table, use) - energy * (SAVED_ENERGY if saving else ENERGY)


def _moves(question: Question) -> Iterator[tuple[float, Use]]:
    """Each choice is scored by how much better it leaves the figure than staying as it is."""
    table, figure = question.table, question.figure
    extras = [
        (worth, use)
        for blank in question.blanks
        if not blank.action.ends_phase
        for use in legal_uses(table, blank)
        if (worth := _net_worth(table, use)) > 0
    ]
    if extras:  # they leave the move still to be made
        yield from extras
        return
    staying, goals = _prospects(table, figure), list(_goals(table, figure))
    for blank in question.blanks:
        if blank.action.ends_phase and unavailable(table, blank) is None:
            uses = (
                _heading_for(table, blank, goals)
                if isinstance(blank.action, Move)
                else legal_uses(table, blank)
            )
            for use in uses:
                yield _net_worth(table, use) + _after(table, use) - staying, use


def _goals(table: Table, figure: Figure) -> Iterator[Point]:
    """Next to the nearest enemies and behind them, and next to a building in case they are too far."""
    enemies = sorted(table.enemies(figure), key=lambda enemy: table.gap(figure, enemy))
    for enemy in enemies[:2]:
        apart = enemy.radius + figure.radius + table.measure(figure, Measure.REACH) * 0.75
        yield rounded(toward(enemy.at, bearing(enemy.at, figure.at), apart))
        if table.gap(figure, enemy) < 12:
            yield rounded(toward(enemy.at, enemy.facing + 180, apart))
    if enemies and table.ground.buildings and table.gap(figure, enemies[0]) > 6:
        enemy = enemies[0]
        building = min(table.ground.buildings, key=lambda b: 1.5 * table.gap(figure, b) + table.gap(enemy, b))
        wall = table.spot(building, figure.at)
        yield rounded(toward(wall, bearing(wall, figure.at), figure.radius + 0.75))


def _heading_for(table: Table, blank: Use, goals: list[Point]) -> Iterator[Use]:
    inputs = list(blank.action.inputs(table, blank))
    path = next((each for each in inputs if isinstance(each, Path)), None)
    if path is None:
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
    with _standing(table, figure, at, facing, ran, prone, price_of(table, use).energy):
        return on_the_way + _prospects(table, figure, action.forfeits)


@contextmanager
def _standing(
    table: Table, figure: Figure, at: Point, facing: float, ran: bool, prone: bool, spent: int
) -> Iterator[None]:
    monster = table.monster(figure)
    before = figure.at, figure.facing, figure.ran, figure.prone, monster.power
    figure.at, figure.facing, figure.ran, figure.prone = at, facing, ran, prone
    monster.power = max(0, monster.power - spent)
    try:
        yield
    finally:
        figure.at, figure.facing, figure.ran, figure.prone, monster.power = before


def _prospects(table: Table, figure: Figure, forfeits: tuple[Phase, ...] = ()) -> float:
    """What the rest of the turn promises from where the figure stands, less what it invites."""
    worth = -PRONE * figure.prone
    if Phase.RANGED not in forfeits:
        shots = (b for b in offered(table, figure, Phase.RANGED) if isinstance(b.action, Strike))
        worth += max((0.0, *(_net_worth(table, use) for blank in shots for use in legal_uses(table, blank))))
    if Phase.CLOSE not in forfeits:
        worth += max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure)
    enemies = table.enemies(figure)
    for enemy in enemies:
        if table.within(enemy, figure, table.measure(enemy, Measure.REACH)):
            blows = max(0.0, best_blow(table, enemy) or 0) * table.stat(enemy, Stat.NATURAL_ATTACKS)
            worth -= RETALIATION * blows
    return worth - INCH_FROM_ENEMY * min((table.gap(figure, enemy) for enemy in enemies), default=0)
