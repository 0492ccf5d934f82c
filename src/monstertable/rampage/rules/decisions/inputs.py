"""The few kinds of thing that an action can ask for. They serve notation, options and the screen alike."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...field.geometry import EPSILON, bearing, heading, inches, rounded, toward, written
from ...field.shapes import Circle
from ...model.battlefield import Building, Point
from ...model.state import Figure, Target, Token
from ..core.action import Input, Use

if TYPE_CHECKING:
    from ..core.table import Table

Kinds = tuple[type[Target], ...]
FIGURES: Kinds = (Figure,)
ANYTHING: Kinds = (Figure, Building, Token)
COMPASS = range(0, 360, 45)


@dataclass(frozen=True)
class Targets(Input):
    """Figures, buildings or tokens, which end up in `use.targets`."""

    kinds: Kinds = FIGURES
    least: int = 1
    most: int = 1
    repeats: bool = False  # one target may be named more than once
    among: tuple[Target, ...] | None = None  # narrows the options; the action still refuses the rest itself

    def eligible(self, table: Table, use: Use) -> list[Target]:
        among = table.targets() if self.among is None else self.among
        return [target for target in among if isinstance(target, self.kinds) and target is not use.figure]

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        eligible = self.eligible(table, use)
        groups: list[tuple[Target, ...]] = [] if self.least else [()]
        groups += [(target,) for target in eligible]
        figures = [target for target in eligible if isinstance(target, Figure)] if self.most > 1 else []
        if self.repeats:
            groups += [(figure,) * count for figure in figures for count in range(2, self.most + 1)]
        groups += combinations(figures[:5], 2)
        return (replace(use, targets=group) for group in groups if len(group) >= self.least)

    def refusal(self, table: Table, use: Use) -> str | None:
        for target in use.targets:
            if target is use.figure:
                return f"{use.figure.name} cannot target itself."
            if not isinstance(target, self.kinds):
                return f"{use.action.name} cannot be used on a {type(target).__name__.lower()}."
            if isinstance(target, Token) and self.among is None and target not in table.targets():
                return f"{table.name(target)} cannot be attacked."
        if not self.repeats and len({target.id for target in use.targets}) < len(use.targets):
            return f"{use.action.name} takes each target once."
        return miscount(use, len(use.targets), self.least, self.most, "target")


@dataclass(frozen=True)
class Points(Input):
    """Spots for round things, clear of bases, buildings and blocking terrain. They are in `use.points`."""

    takes_points = True
    radius: float
    within: float = math.inf  # from the edge of the anchor to the edge of the thing
    least: int = 1
    most: int = 1
    anchor: Circle | None = None  # the user's base, if not given

    def origin(self, use: Use) -> Circle:
        return self.anchor or Circle(use.figure.at, use.figure.radius)

    def spots(self, table: Table, use: Use) -> Iterator[Point]:
        origin = self.origin(use)
        far = min(self.within, table.battle.field.size / 2)
        gaps = (far / 2,) if far <= 3 else (far / 3, 2 * far / 3, far - 0.05)
        first = facing_the_enemy(table, use.figure, origin.at)
        ring = (
            rounded(toward(origin.at, first + turn, origin.radius + self.radius + gap))
            for gap in gaps
            for turn in COMPASS
        )
        return (spot for spot in ring if self._refusal(table, use, spot) is None)

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        apart: list[Point] = []
        for spot in self.spots(table, use):
            if self.least <= 1:
                yield replace(use, points=(spot,))
            if all(math.dist(spot, other) >= 2 * self.radius for other in apart):
                apart.append(spot)
        for count in range(max(2, self.least), min(self.most, len(apart)) + 1):
            yield replace(use, points=tuple(apart[:count]))

    def refusal(self, table: Table, use: Use) -> str | None:
        if wrong := miscount(use, len(use.points), self.least, self.most, "point"):
            return wrong
        for one, other in combinations(use.points, 2):
            if math.dist(one, other) < 2 * self.radius - EPSILON:
                return f"{written(one)} and {written(other)} are too close together."
        return next(filter(None, (self._refusal(table, use, point) for point in use.points)), None)

    def _refusal(self, table: Table, use: Use, point: Point) -> str | None:
        if min(point) < self.radius or max(point) > table.battle.field.size - self.radius:
            return f"{written(point)} is off the table."
        origin = self.origin(use)
        gap = math.dist(origin.at, point) - origin.radius - self.radius
        if gap > self.within + EPSILON:
            return f"{written(point)} is {inches(gap)} away, and the limit is {inches(self.within)}."
        for figure in table.figures():
            if math.dist(figure.at, point) <= figure.radius + self.radius + EPSILON:
                return f"{written(point)} would touch the base of {figure.name}."
        for obstacle in table.ground.near(point, self.radius):
            if obstacle.shape.distance(point) <= max(0.0, self.radius - EPSILON):
                return f"{written(point)} is blocked by {obstacle.name}."
        return None


@dataclass(frozen=True)
class Facing(Input):
    """The way the figure faces afterwards, written `face 90`."""

    required: bool = False

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        at = use.points[-1] if use.points else use.figure.at
        enemy = heading(round(facing_the_enemy(table, use.figure, at)))
        if not self.required:
            return (replace(use, facing=enemy),)
        ways = dict.fromkeys((enemy, 0.0, 90.0, 180.0, 270.0))
        return (replace(use, facing=way) for way in ways if way != use.figure.facing)

    def refusal(self, table: Table, use: Use) -> str | None:
        return 'Say which way, as in "face 90".' if self.required and use.facing is None else None


@dataclass(frozen=True)
class Keyed(Input):
    """A choice written `key=value`."""

    key: str
    label: str

    def choose(self, use: Use, value: object) -> Use:
        return replace(use, choices={**use.choices, self.key: str(value)})


@dataclass(frozen=True)
class Amount(Keyed):
    """A whole number. Left out, it is the first."""

    values: range

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        return (use, *[self.choose(use, value) for value in self.values[1:]])

    def refusal(self, table: Table, use: Use) -> str | None:
        given = use.choices.get(self.key)
        if given is None or given in map(str, self.values):
            return None
        return f"{self.key} must be one of {', '.join(map(str, self.values))}."


@dataclass(frozen=True)
class Pick(Keyed):
    """One of a few words, each with its label. Left out, it is the first."""

    values: Mapping[str, str]

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        return [self.choose(use, value) for value in self.values]

    def refusal(self, table: Table, use: Use) -> str | None:
        if use.choices.get(self.key) in self.values:
            return None
        return f"{self.key} must be one of {', '.join(self.values)}."

    def complete(self, table: Table, use: Use) -> Use:
        return (
            use if self.key in use.choices or not self.values else self.choose(use, next(iter(self.values)))
        )


@dataclass(frozen=True)
class Direction(Keyed):
    """Whole degrees anticlockwise from east, pointed out from the first target or else from the user."""

    key: str = "direction"
    label: str = "Direction"

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        return [self.choose(use, degrees) for degrees in COMPASS]

    def refusal(self, table: Table, use: Use) -> str | None:
        given = use.choices.get(self.key, "")
        if given.isascii() and given.removeprefix("-").isdigit() and len(given) <= 4:
            return None
        return f'{use.action.name} needs whole degrees, as in "{self.key}=90".'


def miscount(use: Use, count: int, least: int, most: int, noun: str) -> str | None:
    if count < least:
        return f"{use.action.name} needs {f'a {noun}' if least == 1 else f'{least} {noun}s'}."
    if count > most:
        return f"{use.action.name} takes at most {most} {noun}{'s' * (most != 1)} now."
    return None


def facing_the_enemy(table: Table, figure: Figure, at: Point) -> float:
    """The direction from `at` to the nearest enemy, or with none, to the middle of the table."""
    middle = table.battle.field.size / 2
    nearest, least = (middle, middle), math.inf
    for enemy in table.enemies(figure):
        if (apart := math.dist(enemy.at, at)) < least:
            nearest, least = enemy.at, apart
    return bearing(at, nearest)
