"""Weather: chosen in the set-up for the whole game, or called by a monster for a while."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from ..field.geometry import EPSILON, between, rounded, toward, written
from ..model.battlefield import Building, Point
from ..model.declaration import HOUSE, STATED, Category, declare
from ..model.state import Effect, Figure, Monster, Phase, Task, Token
from ..rules.actions import Mark
from ..rules.aiming import Attack, Cover
from ..rules.damage import wound
from ..rules.dice import Roll, at_least, roll
from ..rules.displacement import knock_back_from, knockdown_check
from ..rules.estimates import KNOCKDOWN, fails
from ..rules.gaits import Gait
from ..rules.ground import Rubble
from ..rules.hooks import Rule
from ..rules.round import living
from ..rules.stats import Stat
from ..rules.table import Table
from ..rules.trips import Encounter, Trip
from .terrain import BurningRubble


class Weather(Rule):
    """It covers the whole table, and hinders ranged attacks."""

    modifier: int
    priority = 9  # it has the last word on what is seen and what burns

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if not attack.natural:
            attack.modify(self.modifier, self.name)

    def ended(self, table: Table, me: Effect) -> None:
        table.log("status", f"The {self.name.lower()} clears.", rule=self.slug)


@declare(Category.CONDITION, "Fog", HOUSE)
class Fog(Weather):
    """Nothing more than {sight}" away can be seen, and ranged attacks are at +{modifier}."""

    sight, modifier = 12.0, 1

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        super().aiming(table, me, attack)
        if not table.within(attack.reach.origin, attack.target, self.sight):
            attack.cover = Cover.UNSEEN


@declare(Category.CONDITION, "Rain", HOUSE)
class Rain(Weather):
    """Ranged attacks are at +{modifier}, a figure that runs makes a knockdown check, and burning rubble is
    put out."""

    rulings = ("The check is made as the run starts. A flier makes none.",)
    modifier = 1

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        if trip.gait.running and trip.gait.grounded:
            risk = 2 * KNOCKDOWN * fails(table, trip.figure, Stat.DEXTERITY)
            yield Encounter(0, "Rain: a knockdown check", lambda: knockdown_check(table, trip.figure), -risk)

    def called(self, table: Table, me: Effect) -> None:
        _douse(table)

    def round_begins(self, table: Table, me: Effect) -> None:
        _douse(table)

    def demolished(self, table: Table, me: Effect, building: Building) -> None:
        _douse(table)

    def phase_ends(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        _douse(table)


def _douse(table: Table) -> None:
    terrain = table.state.terrain
    fires = [index for index, piece in enumerate(terrain) if piece.kind == BurningRubble.slug]
    for index in fires:
        terrain[index] = replace(terrain[index], kind=Rubble.slug)
    if fires:
        table.reshape()
        table.log("terrain", "The rain puts out the burning rubble.")


@declare(Category.CONDITION, "Blizzard", HOUSE)
class Blizzard(Weather):
    """Ranged attacks are at +{modifier}, and each inch of open ground costs {rate}."""

    modifier, rate = 2, 2.0
    priority = -9  # before the hooks of those who ignore difficult ground

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        gait.open_rate = max(gait.open_rate, self.rate)


@declare(Category.CONDITION, "Electrical Storm", STATED)
class ElectricalStorm(Rule):
    """Lightning takes the place of military strikes. As each round begins, every monster rolls a d10. On a
    {struck_on} it suffers {wounds} wound and makes a knockdown check."""

    rulings = ("The wound may be absorbed. The check is made either way.",)
    struck_on, wounds = 1, 1

    def round_begins(self, table: Table, me: Effect) -> None:
        for _, lead in living(table):
            if table.present(lead) and lightning(table, lead, self.struck_on, self.wounds):
                knockdown_check(table, lead)

    def planning(self, table: Table, me: Effect, agenda: list[Task]) -> None:
        call_off_the_military(agenda)


def lightning(table: Table, figure: Figure, struck_on: int, wounds: int) -> bool:
    """Rolls for a bolt, and returns whether the figure was struck."""
    need = at_least(struck_on + 1, "safe", "struck")
    struck = not need.met_by(roll(table, figure, Roll.CHART, "against lightning", need))
    if struck:
        wound(table, figure, wounds, None, "lightning")
    return struck


def call_off_the_military(agenda: list[Task]) -> None:
    agenda[:] = [task for task in agenda if task.name != "military"]


@declare(Category.CONDITION, "Tornado", HOUSE)
class Tornado(Rule):
    """A funnel {width}" across moves 2d10" in a random direction as each round begins. A figure that it
    touches suffers {wounds} wound and is knocked back 1d10". A building suffers 1d10 wounds."""

    rulings = (
        "One that the set-up chose starts in the middle of the table. Every tornado stops at the edge.",
        "It strikes everything along its track, once each, and a figure that moves into it by choice.",
        "One that a monster raised moves as that monster's next movement phase ends, and then dies away.",
    )
    width, wounds = 3.0, 1

    # The condition keeps one token with no maker on the table. A raised tornado is a token alone: its memo
    # says when it is `due` to move, and the `direction` and `inches` if its maker has steered it.

    def round_begins(self, table: Table, me: Effect) -> None:
        if not isinstance(me, Token):
            middle = round(table.battle.field.size / 2, 2)
            wild = next((t for t in table.state.tokens if t.rule == self.slug and not t.source), None)
            self._wander(table, wild or table.add_token(self.slug, (middle, middle), self.width / 2, None))
        elif me.source and table.lead(table.monster(table.figure(me.source))) is None:
            table.end(me)

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        if me.source and phase is Phase.MOVEMENT and table.figure(me.source).monster == monster.index:
            me.memo = {"due": 1}

    def phase_ends(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        if isinstance(me, Token) and me.memo.get("due"):
            if "direction" in me.memo:
                self._sweep(table, me, me.memo["direction"], me.memo["inches"])
            else:
                self._wander(table, me)
            table.end(me)

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        figure = trip.figure
        if not isinstance(me, Token) or trip.gait.forced or not (trip.gait.grounded or trip.gait.flying):
            return
        # At no distance it is already touching the funnel, and is free to leave.
        if distance := trip.first_within(table.shape(me), figure.radius + EPSILON):
            warning = "Tornado: a wound and a knockback"
            yield Encounter(distance, warning, lambda: self._whirl(table, me, me.at, figure), -1.5)

    def anchored(self, table: Table, me: Effect) -> bool:
        return True

    def ended(self, table: Table, me: Effect) -> None:
        if isinstance(me, Token):
            table.log("token", f"{table.name(me)} dies away.", target=me.id)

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
        table.log("token", text, target=tornado.id, marks=[Mark("area", start, tornado.radius, end)])
        targets: list[Figure | Building] = [*table.figures(), *table.ground.buildings]
        met = [(target, table.shape(target).contact(start, end, tornado.radius)) for target in targets]
        for target, share in met:
            if share is not None and table.present(target):
                self._whirl(table, tornado, between(start, end, share), target)

    def _whirl(self, table: Table, tornado: Token, origin: Point, target: Figure | Building) -> None:
        maker = table.figure(tornado.source) if tornado.source else None
        if isinstance(target, Figure):
            wound(table, target, self.wounds, maker, "the tornado")
            knock_back_from(table, target, origin, maker)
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
