"""The exact odds of one attack, read from the same declarations that play it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from ..engine.errors import InvalidInput, unknown
from ..rampage.basics.natural_attacks import NaturalAttack
from ..rampage.model.declaration import Category, slugify
from ..rampage.model.design import Design
from ..rampage.model.ruleset import Ruleset
from ..rampage.monsters.legality import problems
from ..rampage.monsters.lines import NUMBERS
from ..rampage.monsters.vocabulary import squash, vocabulary
from ..rampage.rules.combat.attack import AttackAction
from ..rampage.rules.combat.damage import adjust, harm_of, harms_of, toughness_against
from ..rampage.rules.combat.targeting import hit_chance, hits_on
from ..rampage.rules.core.action import Action
from ..rampage.rules.core.attack import Attack
from ..rampage.rules.core.modifiers import Modifier, Tag
from ..rampage.rules.core.rolls import D10
from ..rampage.rules.movement.moves import Move
from .face_off import COVERS, FaceOff

NATURAL = "natural"
MAX_GAP = 200
MAX_NUMBER = 100  # of an illegal monster's statistics and wounds
_HARMLESS = ("points", "experience", "name", "kingdom", "description", "colour", "figure")
_NOBODY = Design("Target", 1, 1, 1, 1, 1, 1)


class Odds(msgspec.Struct):
    attack: str  # its name
    energy: int
    target_number: int | None  # None when it hits with no roll
    modifiers: list[Modifier]  # the base comes first, so they add up to the target number
    hit: float  # for one shot
    wounds: list[float]  # the chances of losing 0, 1, 2, ..., misses included
    mean: float
    notes: list[str]
    range: float | None  # or reach; None for no limit, and for an attack on the move
    cover: str  # none, half or full, as the attacker sees the target
    shots: int | None  # None when a die decides
    wounds_per_hit: int  # before absorbing
    absorbs_on: int  # the highest roll that absorbs a wound


class _Choice(NamedTuple):
    slug: str
    name: str
    action: AttackAction
    unit: int = 0  # which of a force's units makes it


def attacks_of(design: Design, ruleset: Ruleset) -> list[tuple[str, str]]:
    """The slug and name of each attack, the natural one first. A force has one for each kind of unit."""
    _legal(design, ruleset)
    return [(choice.slug, choice.name) for choice in _choices(design, _NOBODY, ruleset)]


def odds(
    attacker: Design, target: Design, attack: str, gap: float, cover: str | None, ruleset: Ruleset
) -> Odds:
    """`cover` is "half", "full" or None. Raises InvalidInput if the attack cannot be made."""
    from .wounds import chances  # only the odds pay for importing icepool

    if not 0 <= gap <= MAX_GAP:
        raise InvalidInput(f"The gap must be from 0 to {MAX_GAP} inches, not {gap:g}.")
    if cover is not None and cover not in COVERS:
        raise InvalidInput(unknown("cover", cover, COVERS))
    illegal = [design.name for design in dict.fromkeys((attacker, target)) if not _legal(design, ruleset)]
    choice = _find(attack, attacker, target, ruleset)
    scene = FaceOff(attacker, target, gap, ruleset, choice.unit)
    aimed, energy, assumed = scene.shot(scene.strikes()[choice.action.slug], cover)
    table, limit = scene.table, aimed.reach.inches
    wounds, harm = chances(table, aimed, scene.target.wounds), adjust(table, harm_of(aimed, aimed.wounds))
    return Odds(
        attack=choice.name,
        energy=energy,
        target_number=None if aimed.automatic else aimed.target_number,
        modifiers=[] if aimed.automatic else aimed.modifiers,
        hit=hit_chance(table, aimed),
        wounds=wounds,
        mean=math.fsum(count * chance for count, chance in enumerate(wounds)),
        notes=[
            *assumed,
            *_notes(scene, aimed, cover),
            *(f"{name} is not a legal monster, and is weighed as it stands." for name in illegal),
        ],
        range=limit if math.isfinite(limit) and not isinstance(choice.action, Move) else None,
        cover=aimed.cover.name.lower(),
        shots=None if aimed.shot_divisor else aimed.shots,
        wounds_per_hit=max(0, harm.wounds),
        absorbs_on=toughness_against(table, harm),
    )


def _legal(design: Design, ruleset: Ruleset) -> bool:
    """An illegal monster can be weighed if it is wrong only in its cost, its words or its numbers."""
    found = problems(design, ruleset)
    sane = design.wounds >= design.members and all(0 <= getattr(design, n) <= MAX_NUMBER for n in NUMBERS)
    tolerated = (*_HARMLESS, *NUMBERS) if sane and not design.units else _HARMLESS
    if faults := [problem.text for problem in found if problem.about not in tolerated]:
        raise InvalidInput(f"{design.name} is not legal, and cannot be weighed. {' '.join(faults)}")
    return not found


def _choices(attacker: Design, target: Design, ruleset: Ruleset) -> list[_Choice]:
    strikes = [offer.action for offer in FaceOff(attacker, target, 1, ruleset).strikes().values()]
    choices = []
    for action in strikes:
        assert isinstance(action, AttackAction)
        for unit in dict.fromkeys(attacker.units):
            name = ruleset.declarations[unit.kind].name + f" ({unit.damage_type})" * bool(unit.damage_type)
            choices.append(_Choice(slugify(name), name, action, attacker.units.index(unit)))
        if not attacker.units:
            choices.append(
                _Choice(NATURAL if action.slug == NaturalAttack.slug else action.slug, action.name, action)
            )
    # What everyone has comes after what it has bought.
    return sorted(choices, key=lambda choice: (choice.slug != NATURAL, not _grant(choice.action)))


def _grant(action: Action) -> str:
    """The slug of the enhancement that an action comes with, if any."""
    return action.slug if action.category is Category.ENHANCEMENT else action.granted_by


def _find(name: str, attacker: Design, target: Design, ruleset: Ruleset) -> _Choice:
    choices = _choices(attacker, target, ruleset)
    known = vocabulary(ruleset).find(name) or ruleset.declarations.get(slugify(name))
    for choice in choices:
        if squash(name) in map(squash, (choice.slug, choice.name, *choice.action.aliases)):
            return choice
    for choice in choices:
        if known is choice.action:
            return choice
    slugs = [choice.slug for choice in choices]
    if known is None and squash(name) != NATURAL:
        raise InvalidInput(f"{attacker.name}: {unknown('attack', name, slugs)}")
    if known is None or isinstance(known, AttackAction):
        grant = _grant(known) if known else ""
        lacks = grant and not attacker.has(grant)
        why = (
            f"does not have {ruleset.declarations[grant].name}."
            if lacks
            else f"cannot use {known.name if known else NaturalAttack.name} on {target.name}."
        )
        raise InvalidInput(f"{attacker.name} {why} Choose from: {', '.join(slugs)}.")
    raise InvalidInput(
        f"{known.name} is not an attack with odds of its own. Choose from: {', '.join(slugs)}."
    )


def _notes(scene: FaceOff, attack: Attack, cover: str | None) -> Iterator[str]:
    table, action = scene.table, attack.use.action
    if attack.shot_divisor:
        yield f"It makes a d10 of shots, divided by {attack.shot_divisor} and rounded up. Each rolls to hit."
    usual = toughness_against(table, adjust(table, harm_of(attack, attack.wounds)))
    for value in () if attack.automatic else D10:
        absorbs = toughness_against(table, adjust(table, harms_of(table, attack, [value])[0]))
        if absorbs != usual and hits_on(table, attack.target_number, value):
            yield f"After a {value} to hit, the target absorbs on {absorbs} or less."
    if attack.chain_on:
        yield f"A roll of {attack.chain_on} or more to absorb adds another wound. The whole chain is counted."
    if isinstance(action, Move):
        yield "The attack is made on the move, and the gap is where that move starts."
    if not action.phases:
        yield f"It is a reaction, made here with {table.monster(scene.attacker).power} power in the pool."
    if cover and (attack.automatic or not any(each.tag is Tag.COVER for each in attack.modifiers)):
        yield "Cover makes no difference to this attack."
    if len(group := [f for f in table.state.figures if f.monster == scene.target.monster]) > 1:
        yield f"The target is {scene.target.name}, the first of {len(group)} figures."
    for option in scene.options:
        yield f"The option {option.name} is on."
    for slug in dict.fromkeys(owned.rule for m in table.state.monsters for owned in m.enhancements):
        if not table.battle.ruleset.enforces(slug):
            yield f"{table.index.rules[slug].name} is not enforced, and does not count."
    yield "Reactions are left out, and so are riders such as knockdowns, and any crash after a knockback."
