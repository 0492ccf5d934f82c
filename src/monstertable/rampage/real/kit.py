"""What a battle needs on the table, measured from the rules in force, for the page to draw and print."""

import math
from collections.abc import Iterable, Iterator

import msgspec

from ..basics.holds import Held
from ..enhancements.ranged.bombs import ChaosBombs
from ..enhancements.ranged.noise_bubble import NoiseBubble
from ..enhancements.special.copies import Multiplicity
from ..enhancements.special.items import DroppedItem, HandHeld
from ..enhancements.special.reserves import EnergyReserve
from ..enhancements.special.shrink import Shrink
from ..enhancements.special.weather import CreateTornado
from ..model.settings import RUBBLE_WIDTH
from ..model.state import Figure
from ..rules import Action, AttackAction, Defence, Hazard, Table, Use
from ..variants.conditions.tornado import Tornado
from ..variants.scenarios.ball import GOAL_DEPTH, GOAL_LENGTH, Ball
from ..variants.scenarios.monster_ball import MonsterBall
from .scenery import OWN
from .table import RealTable

_OWN_BUILDING = 2.0, 2.0  # for players who have said how many buildings, and have none


class KitToken(msgspec.Struct, frozen=True):
    name: str
    width: float
    copies: int
    length: float = 0  # of one that is not round


class KitTemplate(msgspec.Struct, frozen=True):
    """A spray is a strip from the edge of a base. An area is a ring round one."""

    name: str
    reach: float
    width: float  # of the strip, or of what is in the middle of the ring


class KitBuilding(msgspec.Struct):
    number: int
    name: str
    size: tuple[float, float]
    sections: int
    rubble: float  # how wide


class Kit(msgspec.Struct):
    front_arc: int
    rear_arc: int
    tokens: list[KitToken]
    sprays: list[KitTemplate]
    areas: list[KitTemplate]
    buildings: list[KitBuilding]
    mapped: bool  # the buildings and terrain have places on a map


def kit_for(table: RealTable) -> Kit:
    sprays, areas, tokens = [], [], list(_of_the_game(table))
    for figure, action in _abilities(table):
        tokens += _tokens(table, figure, action)
        inches = _reach(table, figure, action)
        if isinstance(action, ChaosBombs):
            areas.append(KitTemplate(action.name, action.blast, action.width))
        elif isinstance(action, NoiseBubble):
            areas.append(KitTemplate(action.name, action.burst, action.width))
        elif isinstance(action, AttackAction) and action.is_spray:
            sprays.append(KitTemplate(action.name, inches, table.settings.spray_width))
        elif 0 < inches < math.inf and (isinstance(action, Defence) or getattr(action, "is_area", False)):
            areas.append(KitTemplate(action.name, inches, 2 * figure.radius))
    field, settings = table.battle.field, table.settings
    mapped, buildings = field.name != OWN, []
    for each in field.buildings:
        size = each.size if mapped else _OWN_BUILDING
        buildings.append(
            KitBuilding(each.index + 1, each.name, size, each.sections, min(*size, RUBBLE_WIDTH))
        )
    unique = list({token.name: token for token in tokens}.values())
    return Kit(
        settings.front_arc, settings.rear_arc, unique, _merged(sprays), _merged(areas), buildings, mapped
    )


def _merged(templates: Iterable[KitTemplate]) -> list[KitTemplate]:
    """Those of one size are printed once, the largest first."""
    names: dict[tuple[float, float], dict[str, None]] = {}
    for each in templates:
        names.setdefault((each.reach, each.width), {})[each.name] = None
    return [KitTemplate(", ".join(names[size]), *size) for size in sorted(names, reverse=True)]


def _abilities(table: Table) -> Iterator[tuple[Figure, Action]]:
    actions = [rule for rule in table.index.rules.values() if isinstance(rule, Action)]
    for monster in table.state.monsters:
        owned = {each.rule for each in monster.enhancements}
        figure = table.state.figures[monster.index]
        yield from ((figure, each) for each in actions if each.slug in owned or each.granted_by in owned)


def _reach(table: Table, figure: Figure, action: Action) -> float:
    if isinstance(action, AttackAction):
        return action.reach_of(table, Use(action, figure)).inches
    return action.range if isinstance(action, Defence) else 0


def _tokens(table: Table, figure: Figure, action: Action) -> Iterator[KitToken]:
    if isinstance(action, Hazard | NoiseBubble | EnergyReserve):
        yield KitToken(action.status or action.name, action.width, 8)
    elif isinstance(action, Shrink):
        yield KitToken(f"{figure.name}, shrunken", action.width, 1)
    elif isinstance(action, Multiplicity):
        yield KitToken(f"Copy of {figure.name}", 2 * figure.radius, 4)
    elif isinstance(action, CreateTornado):
        yield KitToken(Tornado.name, table.rule(Tornado).width, 1)


def _of_the_game(table: Table) -> Iterator[KitToken]:
    monsters = table.state.monsters
    for name in ("Prone", Held.name):
        yield KitToken(name, 0.75, len(monsters))
    if items := sum(each.rule == HandHeld.slug for monster in monsters for each in monster.enhancements):
        yield KitToken(DroppedItem.name, table.rule(DroppedItem).width, items)
    if table.effect(Tornado.slug):
        yield KitToken(Tornado.name, table.rule(Tornado).width, 1)
    if table.effect(MonsterBall.slug):
        yield KitToken(Ball.name, table.rule(Ball).width, 1)
        yield KitToken("Goal", GOAL_DEPTH, 2, GOAL_LENGTH)
