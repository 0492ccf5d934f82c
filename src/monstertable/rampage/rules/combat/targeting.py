"""Whether an attack can be made, and its target number with every reason. All of it is pure."""

from __future__ import annotations

from functools import lru_cache

from ...field.geometry import EPSILON, bearing, inches, turn_between
from ...field.shapes import Circle, Shape
from ...field.sight import LINES, blocked_lines, screens_between
from ...model.battlefield import Building, Point
from ...model.settings import TOKEN_TARGET, UNSEEN_MODIFIER
from ...model.state import Figure, Target
from ..core.attack import Attack, Cover
from ..core.ground import Ground
from ..core.hooks import Rule
from ..core.modifiers import Modifier, Tag
from ..core.rolls import D10
from ..core.stats import Arc, Measure, Stat
from ..core.table import Table

BY_LINES_BLOCKED = (Cover.NONE, Cover.NONE, Cover.HALF, Cover.HALF, Cover.FULL, Cover.UNSEEN)
# Looking up an enum's member is slow, and every attack that is aimed needs these.
_NONE, _UNSEEN, _REAR, _DEXTERITY = Cover.NONE, Cover.UNSEEN, Arc.REAR, Stat.DEXTERITY


def attacks_left(table: Table, figure: Figure) -> int:
    return max(0, table.stat(figure, Stat.NATURAL_ATTACKS) - figure.attacks_made)


def retaliation_limit(table: Table, figure: Figure) -> int:
    return int(table.measure(figure, Measure.RETALIATION))


def hits_on(table: Table, target_number: int, value: int) -> bool:
    settings = table.settings
    return value > settings.always_misses and (value >= settings.always_hits or value >= target_number)


def hit_chance(table: Table, attack: Attack) -> float:
    """For one shot."""
    return 1.0 if attack.automatic else chance_of(table, attack.target_number)


def chance_of(table: Table, target_number: int) -> float:
    settings = table.settings
    return _chance(target_number, settings.always_misses, settings.always_hits)


@lru_cache(maxsize=256)
def _chance(target_number: int, always_misses: int, always_hits: int) -> float:
    lowest = max(D10[0], always_misses + 1, min(target_number, always_hits))
    return max(0, D10.stop - lowest) / len(D10)


def cover_of(table: Table, origin: Circle, target: Target) -> Cover:
    """A piece that either end stands on is no screen. A building is seen at its nearest point, or not."""
    if table.real:
        return table.real.cover(origin, target)
    ground = table.ground
    if isinstance(target, Building):
        box = ground.boxes[target.index]
        blocked = _blocked(ground, origin.at, origin.radius, box.nearest(origin.at), 0, box)
        return _UNSEEN if blocked == len(LINES) else _NONE
    cover = BY_LINES_BLOCKED[_blocked(ground, origin.at, origin.radius, target.at, target.radius, None)]
    if ground.covering and not cover and any(not shape.distance(target.at) for shape in ground.covering):
        return Cover.HALF
    return cover


@lru_cache(maxsize=1024)  # one attack is aimed when it is listed, weighed, declared and rolled
def _blocked(
    ground: Ground, at: Point, radius: float, far: Point, far_radius: float, own: Shape | None
) -> int:
    one, other = Circle(at, radius), Circle(far, far_radius)
    screens = [
        screen
        for screen in screens_between(one, other, ground.screens)
        if screen is not own
        and not screen.is_within(at, radius - EPSILON)
        and not screen.is_within(far, far_radius - EPSILON)
    ]
    return blocked_lines(one, other, screens) if screens else 0


def sees(table: Table, figure: Figure, target: Target) -> bool:
    return cover_of(table, Circle(figure.at, figure.radius), target) is not _UNSEEN


def behind(table: Table, figure: Figure, point: Point) -> bool:
    """Whether a point lies at the figure's back, whatever facing its enhancements count that as."""
    if table.real:
        return table.real.behind(figure, point)
    turn = turn_between(figure.facing, bearing(figure.at, point))
    return point != figure.at and turn > 180 - table.settings.rear_arc / 2 + EPSILON


def measure_attack(table: Table, attack: Attack) -> None:
    """Fills in what the position says. Stops at the first reason that the attack cannot be made."""
    attacker, target, reach = attack.attacker, attack.target, attack.reach
    if not attack.incidental:
        if not table.within(reach.origin, target, reach.inches):
            gap, limit = table.gap(reach.origin, target), "reach" if attack.natural else "range"
            attack.refusal = (
                f"{_name(table, target)} is {inches(gap)} away, and the {limit} is {inches(reach.inches)}."
            )
            return
        arc = table.arc(attacker, table.spot(target, attacker.at))
        if arc not in reach.arcs and not reach.remote:
            attack.refusal = f"{_name(table, target)} is in the {arc} facing of {attacker.name}."
            return
    attack.cover = cover_of(table, reach.origin, target)
    attack.attacker_prone = attacker.prone and not reach.remote
    if isinstance(target, Figure):
        attack.target_prone = target.prone
        attack.from_rear = table.arc(target, reach.origin.at) is _REAR
        if attack.natural:
            attack.attacker_dexterity = table.stat(attacker, _DEXTERITY)
            attack.target_dexterity = table.stat(target, _DEXTERITY)


def apply_modifiers(table: Table, attack: Attack) -> None:
    """Lets the hooks have their say, and then puts the target number together."""
    table.modify(Rule.modify_attack, attack.attacker, attack)
    table.modify(Rule.modify_incoming_attack, attack.target, attack)
    if attack.cover is _UNSEEN and attack.reach.needs_sight and not attack.incidental:
        attack.refusal = attack.refusal or f"{_name(table, attack.target)} is out of sight."
    if attack.unmodified is not None:
        attack.modifiers = [Modifier(attack.unmodified, f"{attack.use.action.name}, never modified")]
        return
    base, *others = _core_modifiers(table, attack) + attack.modifiers
    attack.modifiers = [base]
    for modifier in others:
        if modifier.value and modifier.tag not in attack.ignored:
            attack.modifiers.append(modifier)


def _core_modifiers(table: Table, attack: Attack) -> list[Modifier]:
    settings, target, natural = table.settings, attack.target, attack.natural
    kind = "Natural attack" if natural else "Ranged attack"
    if isinstance(target, Figure):
        modifiers = [
            Modifier(settings.natural_target if natural else settings.ranged_target, kind),
            Modifier(attack.target_dexterity, "Target's Dexterity"),
            Modifier(-attack.attacker_dexterity, "Attacker's Dexterity"),
        ]
    elif isinstance(target, Building):
        base = settings.natural_building_target if natural else settings.ranged_building_target
        modifiers = [Modifier(base, f"{kind} on a building")]
    else:
        modifiers = [Modifier(TOKEN_TARGET, f"{kind} on a token")]
    if attack.target_prone:
        modifiers.append(Modifier(settings.prone_target, "Target is prone"))
    if attack.attacker_prone:
        modifiers.append(Modifier(settings.prone_attacker, "Attacker is prone"))
    if attack.from_rear:
        modifiers.append(Modifier(settings.rear_attack, "From the rear"))
    if not attack.cover:
        return modifiers
    if attack.cover is _UNSEEN:
        modifiers.append(Modifier(UNSEEN_MODIFIER, "Target is unseen", Tag.UNSEEN))
    elif attack.cover is Cover.FULL and not natural:
        modifiers.append(Modifier(settings.full_cover, "Full cover", Tag.COVER))
    elif attack.cover is Cover.HALF and not natural:
        modifiers.append(Modifier(settings.half_cover, "Half cover", Tag.COVER))
    return modifiers


def _name(table: Table, target: Target) -> str:
    name = table.name(target)
    return name.capitalize() if isinstance(target, Building) and not target.name else name
