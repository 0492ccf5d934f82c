"""The ball of Monster Ball: picking it up, dropping it, throwing it and scoring with it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from monstertable.rampage.basics import zone_of
from monstertable.rampage.rules import (
    EPSILON,
    FIGURES,
    HOUSE,
    STATED,
    Action,
    Attack,
    BallEvent,
    Box,
    Category,
    Circle,
    Direction,
    Effect,
    Encounter,
    Figure,
    GoalEvent,
    Harm,
    Height,
    Input,
    Mark,
    ObstacleMap,
    Phase,
    Point,
    Points,
    RangedAttack,
    Reach,
    Roll,
    Rule,
    Shift,
    Stat,
    Table,
    Target,
    Token,
    Trigger,
    Trip,
    Until,
    Use,
    bearing,
    check,
    choose,
    declare,
    fails,
    helper,
    hit_chance,
    inches,
    perform,
    roll,
    rounded,
    toward,
    written,
)

GOAL_LENGTH, GOAL_DEPTH = 6, 2

# For bots, in wounds.
GOAL = 8.0
POSSESSION = 4.0
INCH_FROM_GOAL = 0.3
INCH_FROM_BALL = 0.25
TACKLE = 3.0  # how many times its usual worth a wound on the carrier has


class BallTrigger(Trigger):
    text = ""

    def prompt(self, table: Table) -> str:
        return self.text


@dataclass
class Reached(BallTrigger):
    text: str


@dataclass
class Dropped(BallTrigger):
    text: str


@dataclass
class Fumbled(BallTrigger):
    text: str


@declare(Category.STATUS, "Ball Carrier", STATED)
class BallCarrier(Rule):
    """It has the ball, and drops it on losing a wound."""


@declare(Category.STATUS, "Ball", STATED)
class Ball(Rule):
    """What Monster Ball is played with. It cannot be harmed, and is in nobody's way."""

    rulings = (
        "A ball that would land off the table or inside something goes to the nearest clear spot.",
        "A carrier that leaves the table leaves the ball where it stood.",
    )
    sources = {"width": HOUSE}
    width = 1.0

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        figure, ball = trip.figure, _ball(table)
        if ball.figure or trip.profile.forced or not _moving(table, figure):
            return
        distance = trip.first_in_range(table.shape(ball), PickUpBall.range)
        there = replace(figure, at=trip.path[-1])
        if trip.profile.height is Height.UNDERGROUND or _in_reach(table, figure):
            distance = trip.length if _in_reach(table, there) else None
        if distance is not None:
            gain = _carrying(table, there) - self._place_value(table, effect, there)
            yield Encounter(distance, "The ball may be picked up", lambda: _offer(table, figure), gain)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        if effect.figure == figure.id and table.present(figure):
            effect.at = figure.at
            _shoot(table, figure)
        elif effect.figure == figure.id:
            _land(table, figure.at)
        elif how is Shift.PLACED and _moving(table, figure):
            _offer(table, figure)

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        figure = harm.target
        if isinstance(figure, Figure) and figure.id == effect.figure:
            dropped = Dropped(f"{figure.name} is wounded, and drops the ball.")
            table.log(BallEvent(dropped.text, figure=figure.id))
            use = choose(table, figure, dropped, "Drop it at its feet") if figure.wounds else None
            _land(table, use.points[0] if use else _beside(table, figure, figure.facing, 0.1))

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        return worth * TACKLE if target.id == effect.figure else worth

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        ball, goal = _ball(table), _attacked_goal(table, figure)
        if ball.figure in ("", figure.id):
            west, south, east, north = goal.bounds
            yield min(max(figure.at[0], west + 0.5), east - 0.5), (south + north) / 2
            yield from ((x, (south + north) / 2) for x in (west + 0.5, east - 0.5))
        if not ball.figure:
            yield ball.at
            yield toward(ball.at, bearing(figure.at, ball.at), 8)
        elif table.opposed(figure, carrier := table.figure(ball.figure)):
            yield toward(carrier.at, bearing(carrier.at, figure.at), carrier.radius + figure.radius + 1)

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        return worth + self._place_value(table, effect, figure)

    @helper
    def in_goal(self, table: Table, carrier: Figure) -> bool:
        return _attacked_goal(table, carrier).distance(carrier.at) <= EPSILON

    def _place_value(self, table: Table, effect: Effect, figure: Figure) -> float:
        if effect.figure == figure.id:
            return _carrying(table, figure)
        if effect.figure and not table.opposed(figure, table.figure(effect.figure)):
            return 0.0
        # Counted on from the ball to the goal, so that it compares with carrying.
        ball = _ball(table)
        onward = _attacked_goal(table, figure).distance(ball.at)
        return -INCH_FROM_BALL * table.gap(figure, ball) - INCH_FROM_GOAL * onward


@declare(Category.ACTION, "Pick Up Ball", STATED)
class PickUpBall(Action):
    """In its own movement phase, a monster may take a loose ball that is within {range}"."""

    rulings = ("It may do so before or after its move, or as the move brings it in range, and then go on.",)
    phases, triggers, announced = (Phase.MOVEMENT,), (Reached,), False
    range = 2

    def applies(self, table: Table, use: Use) -> bool:
        return any(not token.figure for token in table.tokens(Ball.slug))

    def unavailable(self, table: Table, use: Use) -> str | None:
        if _in_reach(table, use.figure):
            return None
        gap = table.gap(use.figure, _ball(table))
        return f"The ball is {inches(gap)} away, and can be picked up from {inches(self.range)}."

    def handles(self, table: Table, use: Use) -> Token:
        return _ball(table)

    def resolve(self, table: Table, use: Use) -> None:
        _take(table, use.figure, "picks up")

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def worth(self, table: Table, use: Use) -> float:
        return POSSESSION


@declare(Category.ACTION, "Drop Ball", STATED)
class DropBall(Action):
    """A carrier that loses a wound has to put the ball down, anywhere within {range}"."""

    triggers, is_free, range = (Dropped,), True, 2

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(_ball(table).radius, self.range),)

    def worth(self, table: Table, use: Use) -> float:
        return _safety(table, use.figure, use.points[0])


@declare(Category.ACTION, "Fumble Ball", STATED)
class FumbleBall(Action):
    """A monster that fails to catch the ball picks a direction, and the ball lands {range}" away."""

    triggers, is_free, range = (Fumbled,), True, 3

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Direction(),)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def worth(self, table: Table, use: Use) -> float:
        return _safety(table, use.figure, _beside(table, use.figure, use.number("direction", 0), self.range))


@declare(Category.ACTION, "Throw Ball", STATED)
class ThrowBall(RangedAttack):
    """In place of a ranged attack, the carrier may pass to another monster, up to {per_strength}" for each
    point of its Strength. It rolls to hit, and the other then catches by passing a Dexterity check. A throw
    that misses lands 1d10" from that monster, in a random direction."""

    rulings = ("A pass harms nobody, and no defence can be declared against it.",)
    per_strength, kinds, needs_arms, once = 4, FIGURES, True, None

    def applies(self, table: Table, use: Use) -> bool:
        return table.effect(BallCarrier.slug, use.figure) is not None

    def base_reach(self, table: Table, use: Use) -> Reach:
        far = self.per_strength * table.stat(use.figure, Stat.STRENGTH)
        return Reach(Circle(use.figure.at, use.figure.radius), table.thrown(use.figure, far))

    def resolve(self, table: Table, use: Use) -> None:
        thrower, catcher = use.figure, use.victim
        attack = self.aim(table, use, catcher)
        self.roll_attack(table, attack)
        if _ball(table).figure != thrower.id:
            return
        if not attack.hits or attack.cancelled or not table.present(catcher):
            gap = roll(table, thrower, Roll.DISTANCE, "for how far the ball goes astray")
            way = roll(table, thrower, Roll.DIRECTION, "for which way it goes")
            _land(table, _beside(table, catcher, way, gap))
        elif check(table, catcher, Stat.DEXTERITY, "to catch the ball"):
            _take(table, catcher, "catches")
        else:
            aimed = choose(table, catcher, Fumbled(f"{catcher.name} fumbles the ball."), "Straight ahead")
            direction = aimed.number("direction", 0) if aimed else catcher.facing
            _land(table, _beside(table, catcher, direction, FumbleBall.range))

    def pointless(self, table: Table, use: Use) -> str | None:
        return f"{use.victim.name} is an opponent." if table.opposed(use.figure, use.victim) else None

    def attack_worth(self, table: Table, attack: Attack) -> float:
        thrower, catcher = attack.attacker, attack.use.victim
        if table.opposed(thrower, catcher):
            return -POSSESSION
        caught = hit_chance(table, attack) * (1 - fails(table, catcher, Stat.DEXTERITY))
        return _carrying(table, catcher, caught) - _carrying(table, thrower)


def goal_of(table: Table, side: int) -> Box:
    """The goal that `side` defends."""
    defender = next(figure for figure in table.state.figures if table.monster(figure).side == side)
    x, y = zone_of(table, defender).home
    return Box((x, abs(y - GOAL_DEPTH / 2)), (GOAL_LENGTH, GOAL_DEPTH))


def kick_off(table: Table) -> None:
    table.add_token(Ball.slug, _middle(table), table.rule(Ball).width / 2, None)
    _land(table, _middle(table))


def _middle(table: Table) -> Point:
    return table.battle.field.size / 2, table.battle.field.size / 2


def _ball(table: Table) -> Token:
    return next(token for token in table.state.tokens if token.rule == Ball.slug)


def _attacked_goal(table: Table, figure: Figure) -> Box:
    own = table.monster(figure).side
    return goal_of(table, next(monster.side for monster in table.state.monsters if monster.side != own))


def _moving(table: Table, figure: Figure) -> bool:
    return table.state.phase is Phase.MOVEMENT and table.state.active == figure.monster


def _in_reach(table: Table, figure: Figure) -> bool:
    return table.within(figure, _ball(table), PickUpBall.range)


def _offer(table: Table, figure: Figure) -> None:
    if use := choose(table, figure, Reached(f"{figure.name} can reach the ball."), "Leave it"):
        perform(table, use)


def _beside(table: Table, figure: Figure, direction: float, gap: float) -> Point:
    return toward(figure.at, direction, figure.radius + gap + _ball(table).radius)


def _release(table: Table) -> Token:
    ball = _ball(table)
    if ball.figure and (carrying := table.effect(BallCarrier.slug, table.figure(ball.figure))):
        table.end(carrying)
    ball.figure = ""
    return ball


def _land(table: Table, at: Point) -> None:
    ball, size, things = _release(table), table.battle.field.size, table.ground.obstacles
    x, y = (min(max(axis, ball.radius), size - ball.radius) for axis in at)
    obstacles = ObstacleMap(size, ball.radius, ball.radius, things, things)
    start, ball.at = ball.at, obstacles.nearest_clear(rounded((x, y))) or rounded((x, y))
    table.log(BallEvent(f"The ball lies at {written(ball.at)}.", target=ball.id, path=[start, ball.at]))


def _take(table: Table, figure: Figure, verb: str) -> None:
    ball = _release(table)
    ball.figure, ball.at = figure.id, figure.at
    table.add(BallCarrier.slug, figure, Until.GAME)
    table.log(BallEvent(f"{figure.name} {verb} the ball.", figure=figure.id, target=ball.id))
    _shoot(table, figure)


def _shoot(table: Table, carrier: Figure) -> None:
    if not carrier.inside and table.rule(Ball).in_goal(table, carrier):
        table.monster(carrier).score += 1
        table.log(GoalEvent(f"{carrier.name} scores a goal.", figure=carrier.id))
        _land(table, _middle(table))


def _carrying(table: Table, figure: Figure, chance: float = 1.0) -> float:
    """What it is worth that the ball is where `figure` is, and with that chance, in its hands."""
    left = _attacked_goal(table, figure).distance(figure.at)
    return chance * (POSSESSION + GOAL * (left <= EPSILON)) - INCH_FROM_GOAL * left


def _safety(table: Table, figure: Figure, at: Point) -> float:
    """A loose ball is best far from the enemy."""
    return INCH_FROM_BALL * min((math.dist(enemy.at, at) for enemy in table.enemies(figure)), default=1)
