"""What a move would cost and do, from the same code that plays it."""

import msgspec

from ..field.geometry import rounded
from ..model.battlefield import Building, Point
from ..model.state import Figure
from ..rules.combat.attack import AttackAction
from ..rules.combat.damage import adjust, harm_of, under_collapse
from ..rules.combat.estimates import expected_wounds
from ..rules.combat.targeting import hit_chance
from ..rules.core.action import Use
from ..rules.core.attack import Attack
from ..rules.core.marks import Mark
from ..rules.core.modifiers import Modifier
from ..rules.core.table import Table
from ..rules.decisions.legality import price_of
from ..rules.movement.moves import Move, final_facing
from ..rules.movement.profile import obstacle_map
from ..rules.movement.travel import encounters


class Haymaker(msgspec.Struct):
    roll: int  # the lowest that makes one
    inflicts: int


class AttackPreview(msgspec.Struct):
    target: str
    target_number: int | None  # None when it hits with no roll
    modifiers: list[Modifier]
    chance: float
    wounds: int  # for each hit, before absorbing
    shots: int | None = 1  # None when a die decides
    expected: float = 0  # wounds lost on average
    inflicts: int = 0  # what `wounds` comes to on this target; for a building, in sections
    haymaker: Haymaker | None = None
    buries: list[str] | None = None  # if the attack can bring a building down, the figures that it falls on


class Preview(msgspec.Struct):
    move: str  # spelt out in full
    cost: float = 0  # inches for a move, and otherwise energy
    energy: int = 0
    wounds: int = 0  # that the user pays
    # The attack on the first target; `attacks` has every one.
    target_number: int | None = None
    modifiers: list[Modifier] = []
    chance: float | None = None
    attacks: list[AttackPreview] = []
    marks: list[Mark] = []
    path: list[Point] = []
    allowance: float | None = None
    arrives: bool = True  # false when a move "to" a point falls short
    facing: float | None = None
    warnings: list[str] = []


def preview(table: Table, use: Use) -> Preview:
    action, price = use.action, price_of(table, use)
    shown = Preview(use.text, price.energy, price.energy, price.wounds, facing=use.facing)
    shown.marks = [Mark(m.kind, rounded(m.at), m.radius, m.to) for m in action.marks_of(table, use)]
    shown.attacks = [attack_preview(table, attack) for attack in action.attacks_of(table, use)]
    if first := main_attack(use, shown.attacks):
        shown.target_number, shown.modifiers, shown.chance = (
            first.target_number,
            first.modifiers,
            first.chance,
        )
    if isinstance(action, Move):
        trip = action.trip_of(table, use)
        shown.path, shown.facing = trip.path, final_facing(use)
        shown.cost = round(obstacle_map(table, trip.profile).cost(trip.path), 2)
        shown.allowance = trip.profile.allowance(table)
        shown.arrives = use.goal in (None, trip.path[-1])
        shown.warnings = list(dict.fromkeys(met.warning for met in encounters(table, trip) if met.warning))
    shown.warnings = [*shown.warnings, *misgivings(table, use)]
    if use.targets and (reason := action.pointless(table, use)):
        shown.warnings.append(reason)
    return shown


def attack_preview(table: Table, attack: Attack) -> AttackPreview:
    number, modifiers = (None, []) if attack.automatic else (attack.target_number, attack.modifiers)
    shots = None if attack.shot_divisor else attack.shots
    chance, expected = hit_chance(table, attack), round(expected_wounds(table, attack), 2)
    shown = AttackPreview(attack.target.id, number, modifiers, chance, attack.wounds, shots, expected)
    shown.inflicts = _inflicted(table, attack, attack.wounds)
    if attack.haymaker_wounds is not None and not attack.automatic:
        hardest = _inflicted(table, attack, attack.wounds + attack.haymaker_wounds)
        shown.haymaker = Haymaker(table.settings.haymaker_on, hardest)
    if (buried := buried_by(table, attack)) is not None:
        shown.buries = [figure.id for figure in buried]
    return shown


def _inflicted(table: Table, attack: Attack, wounds: int) -> int:
    return max(0, adjust(table, harm_of(attack, wounds)).wounds)


def buried_by(table: Table, attack: Attack) -> list[Figure] | None:
    """Who is under a building that ordinary hits would bring down. None if it would stand."""
    target = attack.target
    if not isinstance(target, Building):
        return None
    falls = _inflicted(table, attack, attack.wounds * attack.shots) >= table.state.sections[target.index]
    return under_collapse(table, target, attack.attacker) if falls else None


def misgivings(table: Table, use: Use) -> list[str]:
    """What an attack would do that its player may not have meant."""
    attacks, figure = use.action.attacks_of(table, use), use.figure
    friends = [
        attack.target
        for attack in attacks
        if isinstance(attack.target, Figure)
        and not table.opposed(figure, attack.target)
        and (attack.wounds or attack.incidental)
    ]
    found = [f"{friend.name} is on your side, and would be attacked." for friend in friends]
    found += [
        f"{near.name} is on your side, and {table.name(attack.target)} may fall on it."
        for attack in attacks
        for near in buried_by(table, attack) or ()
        if not table.opposed(figure, near)
    ]
    if isinstance(use.action, AttackAction) and use.action.is_spray:
        caught = [attack.target for attack in attacks]
        found += [f"The spray stops short of {table.name(t)}." for t in use.targets if t not in caught]
    return list(dict.fromkeys(found))


def main_attack(use: Use, attacks: list[AttackPreview]) -> AttackPreview | None:
    aimed = (attack for attack in attacks if use.targets and attack.target == use.targets[0].id)
    return next(aimed, attacks[0] if attacks and not use.targets else None)
