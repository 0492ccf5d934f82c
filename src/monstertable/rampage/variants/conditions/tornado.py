"""A funnel of wind that wanders over the table."""

import math
from collections.abc import Iterable

from monstertable.rampage.rules import (
    EPSILON,
    HOUSE,
    Building,
    Category,
    Effect,
    Encounter,
    Figure,
    Height,
    Mark,
    Memo,
    Monster,
    Phase,
    Point,
    Roll,
    Rule,
    Shift,
    Table,
    Token,
    TokenEvent,
    Trip,
    between,
    declare,
    knock_back_from,
    roll,
    rounded,
    toward,
    wound,
    written,
)


class Raised(Memo, tag="raised"):
    """Of a tornado that a monster raised."""

    due: bool = False  # it moves as this phase ends
    direction: int | None = None  # this and the next, if its maker has steered it
    inches: int = 0


@declare(Category.CONDITION, "Tornado", HOUSE)
class Tornado(Rule):
    """A funnel {width}" across moves 2d10" in a random direction as each round begins. A figure that it
    touches suffers {wounds} wound and is knocked back 1d10". A building suffers 1d10 wounds."""

    rulings = (
        "One that the set-up chose starts in the middle of the table. Every tornado stops at the edge.",
        "It strikes everything along its track, once each, and a figure that gets into it in any way.",
        "A figure that a tornado has knocked back is clear of every tornado until it stops.",
        "One that a monster raised moves as that monster's next movement phase ends, and then dies away.",
    )
    width, wounds, loose = 3.0, 1, False

    # The condition keeps one token with no maker on the table. A raised tornado is a token alone.

    def on_round_start(self, table: Table, effect: Effect) -> None:
        if not isinstance(effect, Token):
            middle = round(table.battle.field.size / 2, 2)
            wild = next((t for t in table.tokens(self.slug) if not t.source), None)
            self._wander(table, wild or table.add_token(self.slug, (middle, middle), self.width / 2, None))
        elif effect.source and table.lead(table.monster(table.figure(effect.source))) is None:
            table.end(effect)

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        if effect.source and phase is Phase.MOVEMENT and table.figure(effect.source).monster == monster.index:
            effect.memo = Raised(due=True)

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        if isinstance(effect, Token) and (raised := effect.recall(Raised)).due:
            if raised.direction is not None:
                self._sweep(table, effect, raised.direction, raised.inches)
            else:
                self._wander(table, effect)
            table.end(effect)

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        figure = trip.figure
        if not isinstance(effect, Token) or trip.cause == self.slug:
            return
        funnel, touching = table.shape(effect), figure.radius + EPSILON
        if trip.profile.height is Height.UNDERGROUND:
            distance = trip.length if funnel.distance(trip.path[-1]) <= touching else None
        else:
            distance = trip.first_within(funnel, touching)
        if distance:  # at no distance it is already touching the funnel, and is free to leave
            warning = "Tornado: a wound and a knockback"
            yield Encounter(distance, warning, lambda: self._whirl(table, effect, effect.at, figure), -1.5)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        if how is Shift.PLACED and isinstance(effect, Token) and table.within(figure, effect, 0):
            self._whirl(table, effect, effect.at, figure)

    def on_ended(self, table: Table, effect: Effect) -> None:
        if isinstance(effect, Token):
            table.log(TokenEvent(f"{table.name(effect)} dies away.", target=effect.id))

    def _wander(self, table: Table, tornado: Token) -> None:
        name = table.name(tornado)
        direction = roll(table, None, Roll.DIRECTION, f"for which way {name} goes")
        inches = sum(roll(table, None, Roll.DISTANCE, f"for how far {name} goes") for _ in range(2))
        self._sweep(table, tornado, direction, inches)

    def _sweep(self, table: Table, tornado: Token, direction: float, inches: float) -> None:
        start = tornado.at
        tornado.at = end = _short_of_the_edge(
            start, toward(start, direction, inches), table.battle.field.size
        )
        text = f'{table.name(tornado)} moves {round(math.dist(start, end), 1):g}" to {written(end)}.'
        table.log(TokenEvent(text, target=tornado.id, marks=[Mark("area", start, tornado.radius, end)]))
        targets: list[Figure | Building] = [*table.figures(), *table.ground.buildings]
        met = [(target, table.shape(target).contact(start, end, tornado.radius)) for target in targets]
        for target, share in met:
            if share is not None and table.present(target):
                self._whirl(table, tornado, between(start, end, share), target)

    def _whirl(self, table: Table, tornado: Token, origin: Point, target: Figure | Building) -> None:
        maker = table.figure(tornado.source) if tornado.source else None
        if isinstance(target, Figure):
            wound(table, target, self.wounds, maker, "the tornado")
            knock_back_from(table, target, origin, maker, cause=self.slug)
        else:
            wounds = roll(table, maker, Roll.COUNT, f"for wounds to {table.name(target)}")
            wound(table, target, wounds, maker, "the tornado")


def _short_of_the_edge(start: Point, end: Point, size: float) -> Point:
    shares = (
        (min(max(b, 0), size) - a) / (b - a)
        for a, b in zip(start, end, strict=True)
        if not -EPSILON <= b <= size + EPSILON
    )
    return rounded(between(start, end, min(shares, default=1)))
