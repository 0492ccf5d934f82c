"""The table: what a rule is handed. It finds things in the state, and gives them as they stand."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, TypeVar

from ....engine.decision import Event
from ....engine.tape import Tape
from ...field.geometry import EPSILON, bearing, turn_between
from ...field.shapes import Circle, Shape
from ...model.battle import Battle
from ...model.battlefield import Building, Point
from ...model.builds import member_lift, tons
from ...model.declaration import Declaration
from ...model.sizes import SIZES
from ...model.state import Effect, Figure, Monster, Role, State, Target, Token, Until
from .dispatch import Dispatcher
from .events import BattleEvent
from .ground import Ground, ground_of
from .hooks import Rule
from .index import index_of
from .stats import Arc, Measure, Stat

if TYPE_CHECKING:
    from .people import People

R = TypeVar("R", bound=Declaration)

# Looking up an enum's member is slow, and these are on every hot path.
_COPY, _REACH, _FRONT, _SIDE, _REAR = Role.COPY, Measure.REACH, Arc.FRONT, Arc.SIDE, Arc.REAR


class Table(Dispatcher):
    def __init__(self, battle: Battle, state: State, tape: Tape, events: list[Event]) -> None:
        super().__init__(index_of(battle.ruleset), state)
        self.battle = battle
        self.settings = battle.ruleset.settings
        self.tape = tape
        self.real: People | None = None  # at a real table, who is asked in place of measuring and rolling
        self.reacting = False
        self.unharmed: Figure | None = None  # it is in the middle of a knockback that cannot wound it
        self._events = events
        self._ground: Ground | None = None

    def log(self, event: BattleEvent) -> None:
        if not self.tape.replaying:
            self._events.append(event.plain())

    # Who and what is there

    def figure(self, figure_id: str) -> Figure:
        """By its id, such as an effect's `figure` or `source`."""
        return self.state.figures[int(figure_id[1:])]

    def figures(self, monster: Monster | None = None) -> list[Figure]:
        """The figures in play, by id: all, or one monster's."""
        return [
            figure
            for figure in self.state.figures
            if figure.on_table and figure.wounds and (monster is None or figure.monster == monster.index)
        ]

    def monster(self, figure: Figure) -> Monster:
        """It has the figure's `power`."""
        return self.state.monsters[figure.monster]

    def lead(self, monster: Monster) -> Figure | None:
        """The figure that rolls for the whole monster. None once the monster is destroyed."""
        for figure in self.state.figures:
            if figure.monster == monster.index and figure.wounds and figure.role is not _COPY:
                return figure
        return None

    def sides(self) -> set[int]:
        """The sides still standing."""
        monsters, sides = self.state.monsters, set()
        for figure in self.state.figures:
            if figure.wounds and figure.role is not _COPY and not monsters[figure.monster].conceded:
                sides.add(monsters[figure.monster].side)
        return sides

    def scores(self) -> list[int]:
        """One for each seat."""
        monsters = self.state.monsters
        return [sum(m.score for m in monsters if m.seat == seat) for seat in range(len(self.battle.names))]

    def last_round(self) -> int:
        return min(self.collect(Rule.list_last_rounds, None))

    def opposed(self, one: Figure, other: Figure) -> bool:
        """Whether they are on different sides."""
        return self.state.monsters[one.monster].side != self.state.monsters[other.monster].side

    def enemies(self, figure: Figure) -> list[Figure]:
        """Those in play."""
        monsters = self.state.monsters
        side = monsters[figure.monster].side
        return [f for f in self.state.figures if monsters[f.monster].side != side and f.on_table and f.wounds]

    def around(self, figure: Figure, inches: float) -> list[Figure]:
        """The other figures within `inches`, friends included."""
        return [
            other for other in self.figures() if other is not figure and self.within(figure, other, inches)
        ]

    def targets(self) -> list[Target]:
        """Figures, then buildings, then tokens that can be attacked."""
        return [*self.figures(), *self.ground.buildings, *self.fragile()]

    def tokens(self, slug: str) -> list[Token]:
        """That rule's tokens. A token's `source` is its maker."""
        return [token for token in self.state.tokens if token.rule == slug]

    def fragile(self) -> list[Token]:
        return [token for token in self.state.tokens if self.index.rules[token.rule].fragile]

    def targets_within(self, origin: Circle, inches: float, *, buildings: bool = True) -> list[Target]:
        """Those of `targets` that are in range."""
        rules, at, limit = self.index.rules, origin.at, origin.radius + inches + EPSILON
        found: list[Target] = [
            f
            for f in self.state.figures
            if f.on_table and f.wounds and math.dist(at, f.at) - f.radius <= limit
        ]
        if buildings:
            found += self.ground.buildings_within(at, limit)
        for token in self.state.tokens:
            if rules[token.rule].fragile and self.within(origin, token, inches):
                found.append(token)
        return found

    def present(self, target: Target) -> bool:
        """Whether it is still on the table."""
        if isinstance(target, Figure):
            return target.on_table and target.wounds > 0
        if isinstance(target, Building):
            return self.state.sections[target.index] > 0
        return target in self.state.tokens

    def name(self, target: Target) -> str:
        if isinstance(target, Token):
            rule = self.index.rules[target.rule]
            return f"{rule.status or rule.name} {target.id}"
        return target.name or f"building {target.id}"

    # Where they are

    @property
    def ground(self) -> Ground:
        if self._ground is None:
            standing = tuple(map(bool, self.state.sections))
            self._ground = ground_of(self.battle, standing, tuple(self.state.terrain))
        return self._ground

    def reshape(self) -> None:
        """Call after a building falls or terrain changes."""
        self._ground = None

    def shape(self, target: Target) -> Shape:
        return (
            self.ground.boxes[target.index]
            if isinstance(target, Building)
            else Circle(target.at, target.radius)
        )

    def gap(self, origin: Figure | Token | Circle, target: Target) -> float:
        """Inches from edge to edge."""
        if isinstance(target, Building):
            gap = self.ground.boxes[target.index].distance(origin.at) - origin.radius
        else:
            gap = math.dist(origin.at, target.at) - origin.radius - target.radius
        return gap if gap > 0 else 0.0

    def within(self, origin: Figure | Token | Circle, target: Target, inches: float) -> bool:
        """From edge to edge."""
        return self.gap(origin, target) <= inches + EPSILON

    def spot(self, target: Target, seen_from: Point) -> Point:
        """The point of a target that is faced: a centre, or a building's nearest point."""
        return self.shape(target).nearest(seen_from) if isinstance(target, Building) else target.at

    def arc(self, figure: Figure, point: Point) -> Arc:
        """The facing of `figure` that `point` is in. A boundary counts for the more forward one."""
        turn = turn_between(figure.facing, bearing(figure.at, point)) if point != figure.at else 0
        if turn <= self.settings.front_arc / 2 + EPSILON:
            arc = _FRONT
        else:
            arc = _SIDE if turn <= 180 - self.settings.rear_arc / 2 + EPSILON else _REAR
        return self.modify(Rule.modify_arc, figure, arc, figure)

    # Statistics as they stand

    def stat(self, figure: Figure, stat: Stat) -> int:
        """As it stands, after every hook."""
        value: int = getattr(figure, stat)
        return self.modify(Rule.modify_stat, figure, value, figure, stat)

    def measure(self, figure: Figure, measure: Measure) -> float:
        value: float
        size = SIZES[figure.size]
        match measure:
            case Measure.REACH:
                value = size.reach
            case Measure.MAX_REACH:
                value = size.max_reach
            case Measure.TONNAGE:
                design = self.battle.designs[figure.monster]
                value = tons(design, figure.size) * max(1, figure.members) // design.members
            case Measure.LIFT if figure.members == 1:
                entries = (self.index.rules[owned.rule] for owned in self.enhancements(figure))
                value = self.stat(figure, Stat.STRENGTH) * member_lift(entries, self.settings)
            case Measure.LIFT:
                value = self.stat(figure, Stat.STRENGTH) * size.lift
            case Measure.THROW:
                value = self.stat(figure, Stat.STRENGTH) * self.settings.throw_per_strength
            case Measure.HEAL_ON:
                value = self.settings.heal_on
            case Measure.RETALIATION:
                value = self.settings.retaliation_attacks
        value = self.modify(Rule.modify_measure, figure, value, figure, measure)
        if value > size.reach and measure is _REACH:
            return min(value, self.measure(figure, Measure.MAX_REACH))
        return value

    def thrown(self, figure: Figure, inches: float) -> float:
        """What the rules for throwing make of a distance that is not the usual one."""
        return self.modify(Rule.modify_measure, figure, inches, figure, Measure.THROW)

    # Effects

    def enhancements(self, figure: Figure) -> list[Effect]:
        return [] if figure.role is _COPY else self.state.monsters[figure.monster].enhancements

    def owned(self, figure: Figure, slug: str) -> Effect | None:
        """Its purchase of that enhancement, if it has one."""
        return next((owned for owned in self.enhancements(figure) if owned.rule == slug), None)

    def effect(self, slug: str, figure: Figure | None = None) -> Effect | None:
        """A lasting effect of that rule on `figure`, or on the whole table."""
        bearer = figure.id if figure else ""
        return next((e for e in self.state.effects if e.rule == slug and e.figure == bearer), None)

    def rule(self, kind: type[R]) -> R:
        """That declaration as this game's rules have it, with any house values."""
        rule = self.battle.ruleset.declarations[kind.slug]
        assert isinstance(rule, kind)
        return rule

    def add(self, slug: str, figure: Figure | None, until: Until, source: Figure | None = None) -> Effect:
        """Puts that rule's effect on a figure or the whole table. It logs nothing, and two stack."""
        effect = Effect(slug, figure.id if figure else "", source.id if source else "", until)
        self.attach(effect)
        return effect

    def add_token(self, slug: str, at: Point, radius: float, maker: Figure | None) -> Token:
        """It stays until `end`, or until the time that is set in its `until`."""
        source = maker.id if maker else ""
        token = Token(slug, source=source, radius=radius, id=f"t{self.state.tokens_made}", at=at)
        self.state.tokens_made += 1
        self.attach(token)
        return token
