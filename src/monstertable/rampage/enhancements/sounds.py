"""Enhancements that spoil other monsters' aim with noise."""

import math
from collections.abc import Iterable, Sequence

from ..field.geometry import EPSILON, between, inches, rounded, toward, written
from ..field.shapes import Circle
from ..model.battlefield import Building
from ..model.declaration import HOUSE, STATED, Category, atomic, declare
from ..model.state import TURN_PHASES, Effect, Figure, Monster, Phase, Target, Token, Until
from ..rules.actions import Action, Mark, Price, Use
from ..rules.aiming import Attack, Reach
from ..rules.damage import Harm
from ..rules.defences import Defence
from ..rules.dice import Roll, roll
from ..rules.estimates import sign
from ..rules.hooks import Rule
from ..rules.inputs import Input, Points
from ..rules.round import yet_to_act
from ..rules.strikes import Declared, RangedAttack
from ..rules.table import Table
from ..rules.trips import Encounter, Shift, Trip
from .common import comes_from, over_the_table

SPOILED_AIM = 0.2  # the wounds that +1 to its target numbers costs a monster in one turn
BURST = 0.6  # what it costs to be near a bubble that pops


@atomic("Keening", points=15, energy=3, source=STATED)
class Keening(Defence):
    """A piercing wail: until the phase ends, every other figure within {range}" attacks at +{modifier} to
    the target number."""

    rulings = ("Friends suffer too. What counts is where an attack starts, which may be at a portal.",)
    range, modifier, everywhere = 12, 1, True

    def refusal(self, table: Table, use: Use) -> str | None:
        if isinstance(use.moment, Declared):
            attacker = use.moment.use.figure
            if not table.within(use.figure, attacker, self.range):
                return f'{attacker.name} is more than {self.range}" away.'
        return super().refusal(table, use)

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.attacker.id != me.figure and comes_from(table, me, attack):
            attack.modify(self.modifier, self.name)


@declare(Category.STATUS, "Out of Breath", STATED)
class OutOfBreath(Rule):
    """It has raised a Cacophony, and takes no other action this round, not even a retaliation."""

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        return None if use.action.free else f"{use.figure.name} has given this round to its Cacophony."


@atomic("Cacophony", points=30, energy=4, source=STATED)
class Cacophony(Action):
    """In place of its move, it fills the table with a din: every other figure attacks at +{modifier} until
    the round ends. It takes no other action that round. The din stops if it is wounded or knocked down, or
    when it likes."""

    rulings = ("Stopping the din lifts the penalty, but does not give back the round's actions.",)
    modifier = 3
    phases, ends_phase, everywhere = (Phase.MOVEMENT,), True, True

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.ROUND, use.figure)
        table.add(OutOfBreath.slug, use.figure, Until.ROUND, use.figure)

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.attacker.id != me.figure:
            attack.modify(self.modifier, self.name)

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.target.id == me.figure:
            table.end(me)

    def shifted(self, table: Table, me: Effect, figure: Figure, how: Shift) -> None:
        if figure.id == me.figure and how is Shift.KNOCKED_DOWN:
            table.end(me)

    def ended(self, table: Table, me: Effect) -> None:
        figure = table.figure(me.figure)
        table.log("status", f"The {self.name} of {figure.name} stops.", figure=figure.id, rule=self.slug)

    def worth(self, table: Table, use: Use) -> float:
        """It pays when more monsters are about to fight than the one whose turn it costs."""
        figure = use.figure
        fighters = [
            other
            for other in yet_to_act(table, Phase.CLOSE)
            if any(table.within(other, enemy, 8) for enemy in table.enemies(other))
        ]
        others = sum(sign(table, figure, other) for other in fighters if other is not figure)
        return SPOILED_AIM * self.modifier * others - (figure in fighters)


@declare(Category.ACTION, "End Cacophony", STATED)
class EndCacophony(Action):
    """A monster may stop its Cacophony in its own turn, or when a friend declares an attack."""

    phases, moments, granted_by, free = TURN_PHASES, (Declared,), Cacophony.slug, True

    def applies(self, table: Table, use: Use) -> bool:
        if isinstance(use.moment, Declared) and table.opposed(use.figure, use.moment.use.figure):
            return False
        return table.effect(Cacophony.slug, use.figure) is not None

    def matters(self, table: Table, use: Use) -> bool:
        return use.moment is not None

    def resolve(self, table: Table, use: Use) -> None:
        if din := table.effect(Cacophony.slug, use.figure):
            table.end(din)

    def worth(self, table: Table, use: Use) -> float:
        still_to_come = sum(table.opposed(use.figure, other) for other in yet_to_act(table, Phase.CLOSE))
        return SPOILED_AIM * Cacophony.modifier * ((use.moment is not None) - still_to_come)


@declare(Category.STATUS, "Deafened", STATED)
class Deafened(Rule):
    """A Noise Bubble popped near it: +{modifier} to the target number of its attacks until the round ends."""

    modifier = 1

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)


@atomic("Noise Bubble", points=30, energy=3, source=STATED)
class NoiseBubble(RangedAttack):
    """As its ranged attack it blows bubbles within {range}", for {energy} energy each. They drift {drift}" at
    random as each of its turns starts. One that touches a figure, a building or blocking terrain pops: it
    attacks every figure and building within {burst}" for {wounds} wound, and deafens those figures. One wound
    destroys a bubble."""

    rulings = (
        'A bubble is placed at least 1" from every other figure, building and piece of blocking terrain.',
        "A pop is an unmodified ranged attack on each target, its maker too. Even a miss deafens.",
        "A bubble that is destroyed, or drifts off the table, does not pop.",
        "A figure that moves into a bubble pops it. Bubbles stop drifting once their maker is destroyed.",
    )
    sources = {"width": HOUSE}
    range, drift, burst, clearance, wounds, width = 6, 6, 3, 1, 1, 1.0
    area, fragile, kinds = True, True, (Figure, Building)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(self.width / 2, self._blown(table, use), most=10),)

    def refusal(self, table: Table, use: Use) -> str | None:
        things = [(table.shape(f), f.name) for f in table.figures() if f is not use.figure]
        things += [(obstacle.shape, obstacle.name) for obstacle in table.ground.obstacles]
        for point in use.points:
            for shape, name in things:
                if shape.distance(point) - self.width / 2 < self.clearance - EPSILON:
                    return f"{written(point)} is less than {inches(self.clearance)} from {name}."
        return None

    def price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * max(1, len(use.points)))

    def victims(self, table: Table, use: Use) -> list[Target]:
        return []  # until a bubble pops

    def resolve(self, table: Table, use: Use) -> None:
        for point in use.points:
            bubble = table.add_token(self.slug, point, self.width / 2, use.figure)
            table.log("token", f"{table.name(bubble)} floats at {written(point)}.", target=bubble.id)

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        yield Mark("range", use.figure.at, use.figure.radius + self._blown(table, use))
        yield from (Mark("area", point, self.width / 2 + self.burst) for point in use.points)

    def worth(self, table: Table, use: Use) -> float:
        """By the share of drifts that would reach each figure. An enemy may also blunder into one."""
        worth = 0.0
        for point in use.points:
            for figure in table.figures():
                touch, apart = figure.radius + self.width / 2, math.dist(point, figure.at)
                if apart <= touch + self.drift:
                    chance = math.asin(touch / max(touch, apart)) / math.pi
                    worth += BURST * chance * (3 if table.opposed(use.figure, figure) else -1)
        return worth

    def reach(self, table: Table, use: Use) -> Reach:
        """How far it blows a bubble or, given the bubble, the pop, which no rule of range changes."""
        if not use.points:
            return super().reach(table, use)
        return Reach(Circle(use.points[0], self.width / 2), self.burst)

    def prepare(self, table: Table, attack: Attack) -> None:
        settings = table.settings
        on_figure = isinstance(attack.target, Figure)
        attack.unmodified = settings.ranged_target if on_figure else settings.ranged_building_target

    def turn_begins(self, table: Table, me: Effect, monster: Monster) -> None:
        assert isinstance(me, Token)
        maker, name = table.figure(me.source), table.name(me)
        if maker.monster != monster.index:
            return
        start = me.at
        end = toward(start, roll(table, maker, Roll.DIRECTION, f"for the drift of {name}"), self.drift)
        shapes = [*map(table.shape, table.figures()), *(each.shape for each in table.ground.obstacles)]
        shares = [share for shape in shapes if (share := shape.contact(start, end, me.radius)) is not None]
        me.at = rounded(between(start, end, min(shares, default=1)))
        if not over_the_table(table, me.at):
            table.log("token", f"{name} drifts off the table.", target=me.id)
            table.end(me)
            return
        table.log("token", f"{name} drifts to {written(me.at)}.", target=me.id)
        if shares:
            self._pop(table, me)

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        assert isinstance(me, Token)
        distance = trip.first_within(table.shape(me), trip.figure.radius + EPSILON)
        if distance is not None and (trip.gait.grounded or trip.gait.flying):
            yield Encounter(distance, f"{self.name}: it pops", lambda: self._pop(table, me), -BURST)

    def shifted(self, table: Table, me: Effect, figure: Figure, how: Shift) -> None:
        assert isinstance(me, Token)
        if table.present(figure) and table.within(figure, me, 0):
            self._pop(table, me)

    def _blown(self, table: Table, use: Use) -> float:
        return self.reach(table, Use(self, use.figure, use.owned)).inches

    def _pop(self, table: Table, bubble: Token) -> None:
        if not table.present(bubble):
            return
        marks = [Mark("area", bubble.at, bubble.radius + self.burst)]
        table.log("token", f"{table.name(bubble)} pops.", target=bubble.id, marks=marks)
        table.end(bubble)
        use = Use(self, table.figure(bubble.source), points=(bubble.at,))
        near = [
            t for t in table.targets() if isinstance(t, self.kinds) and table.within(bubble, t, self.burst)
        ]
        for target in near:
            attack = self.aim(table, use, target, incidental=True)
            if attack.refusal is None:
                self.strike(table, attack)
                if isinstance(target, Figure) and table.present(target):
                    _deafen(table, target)


def _deafen(table: Table, figure: Figure) -> None:
    if table.effect(Deafened.slug, figure) is None:
        table.add(Deafened.slug, figure, Until.ROUND)
        text = f"{figure.name} is deafened for the rest of the round."
        table.log("status", text, figure=figure.id, rule=Deafened.slug)
