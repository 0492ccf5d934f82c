"""The keys that make a set-up a mission, and how their names are found on the table."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, TypeVar

import msgspec
from msgspec.structs import replace

from ..engine.errors import InvalidInput, unknown
from ..engine.shapes import given, numbered
from .basics.flight import means_of_flight
from .build_state import FigurePlan
from .enhancements.movement.wings import DoubleWings
from .field.geometry import EPSILON, rounded
from .field.obstacle_map import ObstacleMap
from .field.plans import MAX_NAME, Extent, Spot
from .field.shapes import Box
from .model.battlefield import Battlefield
from .model.declaration import Category
from .model.design import Design, Purchase
from .model.mission import HERO, Area, Difficulty, Mission, Terms
from .model.ruleset import Ruleset
from .model.state import Effect
from .rules.core.action import Action
from .rules.core.table import Table
from .variants.conditions.aerial import AerialCombat
from .variants.goals.base import Goal
from .variants.goals.judging import MissionRule, goals_of, mission_of

K = TypeVar("K")
MAX_GOALS = 3
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_NAME)]
Names = Annotated[list[Name], msgspec.Meta(max_length=12)]
Story = Annotated[str, msgspec.Meta(max_length=1000)]
_TERMS = ("buildings", "monsters", "areas", "count", "action")


class AreaPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    at: Spot
    size: Extent

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        return numbered("Area", plans, index)


class GoalPlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    buildings: Names = []
    monsters: Names = []
    areas: Annotated[list[AreaPlan], msgspec.Meta(max_length=12)] = []
    count: Annotated[int, msgspec.Meta(ge=1, le=1000)] | None = None
    action: Name | None = None
    text: Annotated[str, msgspec.Meta(max_length=120)] = ""

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        return numbered("Goal", plans, index, "kind")


Goals = Annotated[list[GoalPlan], msgspec.Meta(max_length=MAX_GOALS)]


def seated(figures: Sequence[object]) -> list[object]:
    """Unless it says otherwise, each monster after the first is an enemy, and one seat plays them all."""

    def filled(index: int, figure: object) -> object:
        if not isinstance(figure, dict):
            return figure  # it is refused when the set-up is fitted
        if (side := given(figure, "side")) is None:
            side = int(index != HERO and given(figure, "seat") != HERO)
        seat = given(figure, "seat")
        return {**figure, "side": side, "seat": int(HERO not in (side, index)) if seat is None else seat}

    return [filled(index, figure) for index, figure in enumerate(figures)]


def check_sides(monsters: Sequence[FigurePlan], places: list[str]) -> None:
    """So that a win for the first seat always means that the main goal was met."""
    if (monsters[HERO].seat, monsters[HERO].side) != (HERO, HERO):
        raise InvalidInput(
            f"{places[HERO]}: A mission's first monster is the player's, in seat 0 and side 0."
        )
    for monster, place in zip(monsters, places, strict=True):
        if monster.seat == HERO and monster.side != HERO:
            raise InvalidInput(f"{place}: Seat 0 is the player's, so it cannot play one of the enemy.")


def rounds_allowed(
    rounds: int | None, plans: list[GoalPlan], difficulty: Difficulty, ruleset: Ruleset, place: str
) -> int:
    """A mission has a time limit, even in a scenario that has none."""
    main = ruleset.find(Category.GOAL, plans[0].kind, f"{place}: {GoalPlan.called(plans, 0)}")
    judge = ruleset.declarations[MissionRule.slug]
    assert isinstance(main, Goal)
    assert isinstance(judge, MissionRule)
    return (rounds or ruleset.settings.rounds) + judge.easy_rounds * (
        difficulty == "easy" and not main.is_kept
    )


def loans(design: Design, in_force: list[Effect], ruleset: Ruleset) -> tuple[str, ...]:
    """What the player's monster lacks for this battle."""
    aloft = any(effect.rule == AerialCombat.slug for effect in in_force)
    keeps_up = any(means.darts and not means.atomic for means in means_of_flight(design, ruleset))
    return (DoubleWings.slug,) if aloft and not keeps_up else ()


def equipped(design: Design, lent: tuple[str, ...]) -> Design:
    return replace(design, enhancements=(*design.enhancements, *map(Purchase, lent)))


def terms_of(
    plan: GoalPlan, field: Battlefield, enemies: dict[int, str], ruleset: Ruleset, place: str
) -> Terms:
    """`enemies` has the name of each, by its number."""
    kind = ruleset.find(Category.GOAL, plan.kind, place)
    assert isinstance(kind, Goal)
    for key in _TERMS:
        if key in kind.takes and not getattr(plan, key):
            raise InvalidInput(f'{place}: This kind of goal needs the key "{key}".')
        if key not in kind.takes and getattr(plan, key):
            own = f"Its own are: {', '.join(kind.takes)}." if kind.takes else "It needs none."
            raise InvalidInput(f'{place}: This kind of goal has no use for the key "{key}". {own}')
    buildings = {building.index: building.name or building.id for building in field.buildings}
    actions = {slug: entry.name for slug, entry in ruleset.declarations.items() if isinstance(entry, Action)}
    return Terms(
        kind.slug,
        _found("building named", plan.buildings, buildings, f"{place}: buildings"),
        _found("enemy named", plan.monsters, enemies, f"{place}: monsters"),
        tuple(Area(area.name, rounded(area.at), rounded(area.size)) for area in plan.areas),
        plan.count or 0,
        _found("action", [plan.action], actions, f"{place}: action")[0] if plan.action else "",
        " ".join(plan.text.split()),
    )


def effects_of(mission: Mission | None) -> list[Effect]:
    if mission is None:
        return []
    return [
        Effect(MissionRule.slug),
        *(Effect(terms.kind, amount=n) for n, terms in enumerate(mission.goals)),
    ]


def check_goals(table: Table, plans: list[GoalPlan], place: str) -> None:
    for index, (kind, _) in enumerate(goals_of(table)):
        objection = kind.objection(table, mission_of(table).goals[index])
        if not index and not kind.can_be_main:
            objection = "This can only be a side goal, and the first goal is the main one."
        here, areas = f"{place}: {GoalPlan.called(plans, index)}", plans[index].areas
        if objection:
            raise InvalidInput(f"{here}: {objection}")
        for number, area in enumerate(areas):
            _check_area(table, area, f"{here}: {AreaPlan.called(areas, number)}")


def _check_area(table: Table, area: AreaPlan, place: str) -> None:
    size, radius, things = table.battle.field.size, table.settings.base_width / 2, table.ground.obstacles
    if not all(0 <= axis <= size for axis in area.at):
        raise InvalidInput(f'{place}: its centre is off the {size:g}" table.')
    spot = ObstacleMap(size, radius, radius, things, things).nearest_clear(area.at)
    if spot is None or Box(area.at, area.size).distance(spot) > EPSILON:
        raise InvalidInput(
            f"{place}: no monster can stand in it near its centre. Move it, or make it larger."
        )


def _found(what: str, names: list[str], known: dict[K, str], place: str) -> tuple[K, ...]:
    """A name stands for all that bear it."""
    found: list[K] = []
    for name in names:
        bearers = [key for key, each in known.items() if _plain(each) == _plain(name)]
        if not bearers:
            raise InvalidInput(f"{place}: {unknown(what, name, dict.fromkeys(known.values()))}")
        found += bearers
    return tuple(dict.fromkeys(found))


def _plain(name: str) -> list[str]:
    return unicodedata.normalize("NFC", name).casefold().replace("\u2019", "'").replace("-", " ").split()
