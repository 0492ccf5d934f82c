"""A declaration is one entry of the rulebook: its name, numbers, text and source. It holds no state."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import ClassVar, Protocol, Self, TypeVar

from .battlefield import Battlefield
from .checking import check_class, check_entry, numbers_in_the_way
from .design import Design, Purchase
from .sources import Source, Value


class Category(StrEnum):
    CORE = "core"  # a chapter of the core rules
    KINGDOM = "kingdoms"
    ENHANCEMENT = "enhancements"
    MANEUVER = "maneuvers"
    ACTION = "actions"  # what any monster may do, and the parts of larger entries
    STATUS = "statuses"
    TERRAIN = "terrain"
    CONDITION = "conditions"
    SCENARIO = "scenarios"
    OPTION = "options"
    GOAL = "goals"  # of a mission


class Type(StrEnum):
    """The book's five types of enhancement."""

    CLOSE = "close combat"
    DEFENSIVE = "defensive"
    MOVEMENT = "movement"
    RANGED = "ranged"
    SPECIAL = "special"


def slugify(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")


class RulesetView(Protocol):
    """As much of a ruleset as one of its own declarations may look at."""

    @property
    def declarations(self) -> Mapping[str, Declaration]: ...


class Declaration:
    """The docstring of a subclass is its rule text, where `{range}` stands for the value of that name.

    Every number in its class body is one of its `values`, which a rules file may override unless stated.
    A number may have any name. If the class needs that name for something else, read it from `values()`.
    """

    name: str
    slug: str
    category: Category
    source: Source
    sources: ClassVar[Mapping[str, Source]] = {}  # for values whose source differs from the entry's
    rulings: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()  # those that the rulebook shows with it
    switches: ClassVar[Mapping[str, str]] = {}  # values that the set-up screen offers, each with its label
    brings: tuple[str, ...] = ()  # the slugs of options and conditions that choosing it switches on
    aliases: tuple[str, ...] = ()
    sought_as: tuple[str, ...] = ()  # what it gives, then other words that people try; these only get a hint
    type = Type.SPECIAL
    priority = 0  # lower comes first, among hooks and in lists

    atomic = False
    points = 0
    energy = 0
    purchases = 1  # how often one monster may buy it; `purchase_limit` gives that for one design
    needs: tuple[str, ...] = ()  # the slugs of options without which a monster that has it cannot be played
    lift = 0  # the tons a point of Strength that it lets a monster of normal size lift, if it changes them
    extra_reach = 0.0  # inches that one purchase adds
    combines = False  # it gives a swarm a combined form

    _set_aside: Mapping[str, Value] = {}  # the numbers whose names the class needs for something else
    _overrides: Mapping[str, Value] = {}

    def __init_subclass__(cls) -> None:
        clashing = numbers_in_the_way(cls)
        for name in clashing:
            delattr(cls, name)
        cls._set_aside = {**cls._set_aside, **clashing}
        check_class(cls)

    def __init__(self, overrides: Mapping[str, Value]) -> None:
        self._overrides = overrides
        self.__dict__.update({name: each for name, each in overrides.items() if name not in self._set_aside})

    def overridden(self, values: Mapping[str, Value]) -> Self:
        return type(self)({**self._overrides, **values})

    @property
    def text(self) -> str:
        words = " ".join(inspect.cleandoc(type(self).__doc__ or "").split())
        return words.format_map({name: f"{value:,g}" for name, value in self.values().items()})

    def values(self) -> dict[str, Value]:
        declared = [vars(cls) for cls in reversed(type(self).__mro__) if "slug" in vars(cls)]
        return {
            name: getattr(self, name)
            for body in declared
            for name, value in body.items()
            if (type(value) in (int, float) and name != "priority" and name[0] != "_") or name in self.sources
        } | {name: self._overrides.get(name, value) for name, value in self._set_aside.items()}

    def source_of(self, value: str) -> Source:
        return self.sources.get(value, self.source)

    @property
    def printed_points(self) -> int | None:
        """The book's price, if the rules in force charge another."""
        printed = type(self).points
        return printed if printed != self.points and self.source_of("points") is Source.STATED else None

    def purchase_choices(self, design: Design, ruleset: RulesetView) -> list[str] | None:
        """The slugs that a purchase may apply to, if it has to name one."""
        return None

    def purchase_cost(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> int:
        """The points for one purchase."""
        return self.points

    def fewest_purchases(self, purchase: Purchase, ruleset: RulesetView) -> int:
        """How often it has to be bought to be of any use. The lab's monsters go by this."""
        return 1

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        """Sentences that say why `design` may not have this purchase."""
        return ()

    def adapt_battlefield(self, field: Battlefield, ruleset: RulesetView) -> Battlefield:
        """What is played on, of the map, when a set-up chooses this entry."""
        return field


D = TypeVar("D", bound=Declaration)
DECLARED: dict[str, type[Declaration]] = {}


def declare(
    category: Category, name: str, source: Source, slug: str | None = None, **values: Value
) -> Callable[[type[D]], type[D]]:
    """Enters a class in the catalogue. `slug` is only needed where two entries share a name."""

    def enter(cls: type[D]) -> type[D]:
        check_entry(cls)
        cls.name, cls.slug, cls.category, cls.source = name, slug or slugify(name), category, source
        for key, value in values.items():
            setattr(cls, key, value)
        if DECLARED.setdefault(cls.slug, cls) is not cls:
            raise TypeError(f"{cls.slug} is declared twice")
        return cls

    return enter


def physical(name: str, *, points: int, source: Source) -> Callable[[type[D]], type[D]]:
    return declare(Category.ENHANCEMENT, name, source, points=points)


def atomic(name: str, *, points: int, energy: int, source: Source) -> Callable[[type[D]], type[D]]:
    return declare(Category.ENHANCEMENT, name, source, atomic=True, points=points, energy=energy)
