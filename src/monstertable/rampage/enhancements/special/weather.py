"""Weather Control and its abilities. The weather that they call is among the conditions."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from monstertable.rampage.enhancements.common import Staggering, already_acted
from monstertable.rampage.rules import (
    D10,
    EPSILON,
    FIGURES,
    GRAIN,
    STATED,
    TURN_PHASES,
    Action,
    Arc,
    AttackAction,
    Category,
    Circle,
    Direction,
    Effect,
    Figure,
    Input,
    Knockback,
    Mark,
    Phase,
    Pick,
    Point,
    Points,
    Price,
    Reach,
    Roll,
    Rule,
    Stat,
    StatusEvent,
    Table,
    Targets,
    Token,
    TokenEvent,
    Until,
    Use,
    atomic,
    declare,
    inches,
    knock_back,
    knockback_path,
    knockdown_risk,
    legal_uses,
    offered,
    roll,
    rounded,
    sign,
    toward,
    written,
    yet_to_act,
)
from monstertable.rampage.variants.conditions.tornado import Raised, Tornado
from monstertable.rampage.variants.conditions.weather import Blizzard, Fog, Rain

CRASH = 0.7  # what it costs a figure to be blown into something
WHIRLED = 1.2  # and to be caught by a tornado


@atomic("Weather Control", points=60, energy=0, source=STATED)
class WeatherControl(Rule):
    """Once a round, as its whole action in a phase of its turn, it may use one of these, each at its own
    price: Call Lightning (in the ranged phase only), Hurricane Winds, Call Fog, Call Rain, Call Snow, Create
    Tornado or Cancel Weather."""

    rulings = ("Call Lightning and Cancel Weather each count as the round's one ability.",)


class Ability(Action):
    atomic, granted_by, ends_phase = True, WeatherControl.slug, True
    phases: tuple[Phase, ...] = TURN_PHASES

    def unavailable(self, table: Table, use: Use) -> str | None:
        if (WeatherControl.slug, Until.ROUND) in table.monster(use.figure).used:
            return f"{WeatherControl.name} has been used already this round."
        return already_acted(table, use.figure) or super().unavailable(table, use)

    def commit(self, table: Table, use: Use) -> None:
        table.monster(use.figure).used.append((WeatherControl.slug, Until.ROUND))
        super().commit(table, use)


class Spell(Ability):
    """An ability that any phase will do for."""

    def gain(self, table: Table, use: Use) -> float:
        """Pure. Its worth, leaving aside the phase that it takes."""
        raise NotImplementedError

    def worth(self, table: Table, use: Use) -> float:
        # Used in the movement phase, it also gives up the chance of lightning.
        return self.gain(table, use) - (table.state.phase is Phase.MOVEMENT)


@declare(Category.ACTION, "Call Lightning", STATED, energy=3)
class CallLightning(Ability, Staggering):
    """As its ranged attack it aims a bolt at any figures on the table, for {energy} energy each, even ones
    that it cannot see. Each one hit suffers {wounds} wounds and makes a knockdown check."""

    rulings = ("Every target is named before any roll, and each only once. Facing does not matter.",)
    wounds, kinds, phases = 2, FIGURES, (Phase.RANGED,)

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), math.inf, tuple(Arc), needs_sight=False)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets(most=max(1, len(table.figures()) - 1)),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * max(1, len(use.targets)))


@declare(Category.ACTION, "Hurricane Winds", STATED, energy=6)
class HurricaneWinds(Spell):
    """A gale knocks every other figure back 1d10" in a direction of its choice, with the usual knockdown
    check."""

    rulings = ("There is no roll to hit, and each figure has a d10 of its own.",)
    offensive = True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Direction(),)

    def resolve(self, table: Table, use: Use) -> None:
        for figure in table.around(use.figure, math.inf):
            if table.present(figure):
                distance = roll(table, use.figure, Roll.DISTANCE, f"for how far {figure.name} is blown")
                knock_back(table, _gust(use, figure, distance))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        for figure in table.around(use.figure, math.inf) if Direction.key in use.choices else ():
            trip, _ = knockback_path(table, _gust(use, figure, D10[-1]))
            yield Mark("area", figure.at, figure.radius, trip.path[-1])

    def gain(self, table: Table, use: Use) -> float:
        gain = 0.0
        for figure in table.around(use.figure, math.inf):
            _, met = knockback_path(table, _gust(use, figure, mean(D10)))
            crashes = bool(met and met.obstacle and met.obstacle.id != use.figure.id)
            cost = knockdown_risk(table, figure, Stat.DEXTERITY) + CRASH * crashes
            gain += cost * sign(table, use.figure, figure)
        return gain


class Call(Spell):
    weather: str  # the slug of the condition

    def unavailable(self, table: Table, use: Use) -> str | None:
        if table.effect(self.weather):
            return f"{table.index.rules[self.weather].name} already covers the table."
        return super().unavailable(table, use)

    def resolve(self, table: Table, use: Use) -> None:
        rule = table.index.rules[self.weather]
        table.log(StatusEvent(f"{rule.name} covers the table for the rest of the round.", rule=rule.slug))
        table.add(self.weather, None, Until.ROUND, use.figure)

    def gain(self, table: Table, use: Use) -> float:
        before = _shooting(table, use.figure)
        with table.suppose(effect=Effect(self.weather)):
            return before - _shooting(table, use.figure)


@declare(Category.ACTION, "Call Fog", STATED, energy=5)
class CallFog(Call):
    """Fog covers the table until the round ends."""

    weather = Fog.slug


@declare(Category.ACTION, "Call Rain", STATED, energy=5)
class CallRain(Call):
    """Rain covers the table until the round ends."""

    weather = Rain.slug


@declare(Category.ACTION, "Call Snow", STATED, energy=4)
class CallSnow(Call):
    """A Blizzard covers the table until the round ends."""

    weather = Blizzard.slug


@dataclass(frozen=True)
class TornadoSite(Points):
    """Any point; those listed include the closest ones allowed to a few enemies."""

    def spots(self, table: Table, use: Use) -> Iterator[Point]:
        yield from super().spots(table, use)
        for enemy in table.enemies(use.figure)[:3]:
            berth = Circle(enemy.at, enemy.radius + CreateTornado.clearance)
            yield from Points(self.radius, 2 * GRAIN, anchor=berth).spots(table, use)


@declare(Category.ACTION, "Create Tornado", STATED, energy=5)
class CreateTornado(Spell):
    """It raises a Tornado on open ground anywhere, at least {clearance}" from every figure."""

    rulings = ("It moves, by chance or under control, in its maker's next movement phase, and then ends.",)
    clearance, offensive = 6, True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (TornadoSite(_tornado_radius(table)),)

    def refusal(self, table: Table, use: Use) -> str | None:
        funnel = Circle(use.points[0], _tornado_radius(table))
        for figure in table.figures():
            if table.gap(funnel, figure) < self.clearance - EPSILON:
                return f"{written(funnel.at)} is less than {inches(self.clearance)} from {figure.name}."
        return f"{written(funnel.at)} is not open ground." if table.ground.under(funnel.at) else None

    def resolve(self, table: Table, use: Use) -> None:
        tornado = table.add_token(Tornado.slug, use.points[0], _tornado_radius(table), use.figure)
        table.log(TokenEvent(f"{table.name(tornado)} forms at {written(tornado.at)}.", target=tornado.id))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", figure.at, figure.radius + self.clearance) for figure in table.figures()]

    def gain(self, table: Table, use: Use) -> float:
        """About one drift in six finds a figure that stays close."""
        near = [f for f in table.figures() if math.dist(f.at, use.points[0]) < 2 * self.clearance]
        return WHIRLED / 6 * sum(sign(table, use.figure, figure) for figure in near)


@declare(Category.ACTION, "Control Tornado", STATED, energy=3)
class ControlTornado(Action):
    """In place of its move, a monster may send the Tornado that it raised {range}" in a direction of its
    choice."""

    rulings = ("This is not the round's one ability of Weather Control.",)
    range, offensive = 6, True
    atomic, granted_by, phases, ends_phase = True, WeatherControl.slug, (Phase.MOVEMENT,), True

    def applies(self, table: Table, use: Use) -> bool:
        return bool(self._due(table, use))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Direction(),)

    def resolve(self, table: Table, use: Use) -> None:
        for tornado in self._due(table, use):  # it sets off as the phase ends
            tornado.memo = Raised(True, use.number(Direction.key, 0), self.range)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        for tornado in self._due(table, use):
            if Direction.key in use.choices:
                end = toward(tornado.at, use.number(Direction.key, 0), self.range)
                yield Mark("area", tornado.at, tornado.radius, rounded(end))
            else:
                yield Mark("range", tornado.at, tornado.radius + self.range)

    def worth(self, table: Table, use: Use) -> float:
        return WHIRLED * sum(
            sign(table, use.figure, figure)
            for track in self.marks_of(table, use)
            for figure in table.figures()
            if table.shape(figure).contact(track.at, track.to or track.at, track.radius) is not None
        )

    def _due(self, table: Table, use: Use) -> list[Token]:
        return [t for t in table.state.tokens if t.recall(Raised).due]


@declare(Category.ACTION, "Cancel Weather", STATED)
class CancelWeather(Spell):
    """It ends a Fog, Rain, Blizzard or Tornado that a monster called, for the energy that calling it took."""

    rulings = ("Weather that the set-up chose cannot be cancelled.",)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return super().unavailable(table, use) if _called(table) else "There is no called weather to cancel."

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        rules = table.index.rules
        names = {
            key: table.name(weather) if isinstance(weather, Token) else rules[weather.rule].name
            for key, weather in _called(table).items()
        }
        return (Pick("weather", "Weather", names),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(
            min((_CALLED_BY[weather.rule].energy for weather in self._chosen(table, use)), default=0)
        )

    def resolve(self, table: Table, use: Use) -> None:
        for weather in self._chosen(table, use):
            table.end(weather)

    def gain(self, table: Table, use: Use) -> float:
        """What an enemy paid for is taken to be worth as much to it."""
        callers = [table.figure(weather.source) for weather in self._chosen(table, use)]
        return (
            0.1 * self.base_price(table, use).energy * sum(sign(table, use.figure, each) for each in callers)
        )

    def _chosen(self, table: Table, use: Use) -> list[Effect]:
        return [weather for key, weather in _called(table).items() if use.choices.get("weather", key) == key]


_CALLED_BY: dict[str, type[Spell]] = {call.weather: call for call in (CallFog, CallRain, CallSnow)}
_CALLED_BY[Tornado.slug] = CreateTornado


def _called(table: Table) -> dict[str, Effect]:
    """The weather that monsters have called, by the word that picks it, cheapest first."""
    called = [e for e in (*table.state.effects, *table.state.tokens) if e.rule in _CALLED_BY and e.source]
    called.sort(key=lambda weather: _CALLED_BY[weather.rule].energy)
    return {weather.id if isinstance(weather, Token) else weather.rule: weather for weather in called}


def _tornado_radius(table: Table) -> float:
    return table.rule(Tornado).width / 2


def _gust(use: Use, figure: Figure, distance: float) -> Knockback:
    return Knockback(figure, distance, use.number(Direction.key, 0), use.figure)


def _shooting(table: Table, figure: Figure) -> float:
    """What the ranged attacks still to come in this round would cost the side of `figure`."""
    cost = 0.0
    for other in yet_to_act(table, Phase.RANGED):
        offers = [
            offer for offer in offered(table, other, Phase.RANGED) if isinstance(offer.action, AttackAction)
        ]
        shots = (use.action.worth(table, use) for offer in offers for use in legal_uses(table, offer))
        cost += max((0.0, *shots)) * sign(table, figure, other)
    return cost
