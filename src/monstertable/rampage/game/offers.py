"""Describes a decision for a screen that knows no rules: each action, and its inputs or its refusal."""

import math
from collections.abc import Sequence
from itertools import product

import msgspec
from msgspec.structs import astuple, replace

from ..basics.deployment import Start, zone_of
from ..field.geometry import rounded
from ..field.reach import reach
from ..model.battlefield import Point
from ..model.declaration import Category
from ..rules.core.action import Input, Use
from ..rules.core.marks import Mark
from ..rules.core.motion import MoveProfile
from ..rules.core.table import Table
from ..rules.decisions.inputs import Amount, Direction, Facing, Pick, Points, Targets
from ..rules.decisions.legality import candidates, legal_uses, price_of, refusal, unavailable
from ..rules.decisions.questions import Question
from ..rules.movement.moves import Path
from ..rules.movement.profile import obstacle_map
from .preview import AttackPreview, attack_preview, main_attack


class Candidate(msgspec.Struct):
    id: str
    refusal: str | None
    choices: dict[str, str] = {}  # the least that it takes to make this target legal
    attack: AttackPreview | None = None


class _Field(msgspec.Struct, tag_field="kind"):
    pass


class TargetsField(_Field, tag="targets"):
    least: int
    most: int
    repeats: bool
    candidates: list[Candidate]


class PointsField(_Field, tag="points"):
    least: int
    most: int
    radius: float
    region: list[list[Point]]  # outlines of where they may go, obstacles aside; none for anywhere
    suggestion: Point | None


class PathVariant(msgspec.Struct):
    choices: dict[str, str]
    allowance: float
    region: list[list[Point]]


class PathField(_Field, tag="path"):
    allowance: float  # this and the region are for the default choices
    region: list[list[Point]]
    variants: list[PathVariant] = []  # for each set of earlier choices that changes them


class FacingField(_Field, tag="facing"):
    required: bool


class DirectionField(_Field, tag="direction"):
    key: str
    label: str


class ChoiceField(_Field, tag="choice"):
    key: str
    label: str
    values: list[tuple[str, str]]  # each with its label; the first is the default


Field = TargetsField | PointsField | PathField | FacingField | DirectionField | ChoiceField


class Offer(msgspec.Struct):
    verb: str
    rule: str
    name: str
    category: Category
    energy: int  # the least that it costs
    refusal: str | None
    fields: list[Field]
    marks: list[Mark]


def offers(question: Question) -> list[Offer]:
    return [_offer(question.table, offer) for offer in question.offers]


def _offer(table: Table, offer: Use) -> Offer:
    action, owned = offer.action, offer.owned
    name = owned.label if owned and owned.label and owned.rule == action.slug else action.title(table, offer)
    reason = unavailable(table, offer)
    fields: list[Field] = []
    if reason is None:
        inputs = action.inputs(table, offer)
        fields = [_field(table, offer, each, inputs) for each in inputs]
        if next(legal_uses(table, offer), None) is None:
            reason = _why_not(table, offer, inputs, fields)
    energy, marks = price_of(table, offer).energy, list(action.marks_of(table, offer))
    return Offer(action.verb, action.slug, name, action.category, energy, reason, fields, marks)


def _why_not(table: Table, offer: Use, inputs: Sequence[Input], fields: list[Field]) -> str:
    for field in fields:
        if isinstance(field, TargetsField) and field.candidates:
            enemies = sorted(table.enemies(offer.figure), key=lambda enemy: table.gap(offer.figure, enemy))
            reasons = {candidate.id: candidate.refusal for candidate in field.candidates}
            if reason := next(filter(None, (reasons.get(enemy.id) for enemy in enemies)), None):
                return reason
    tried = next(candidates(table, offer, inputs), None)
    return (tried and refusal(table, tried)) or "There is nothing or nowhere to use it on."


def _field(table: Table, offer: Use, each: Input, inputs: Sequence[Input]) -> Field:
    match each:
        case Targets():
            others = [other for other in inputs if other is not each]
            everything = dict.fromkeys([*each.eligible(table, offer), *table.targets()])
            targets = [t for t in everything if isinstance(t, each.kinds) and t is not offer.figure]
            shown = [_candidate(table, replace(offer, targets=(t,)), others) for t in targets]
            return TargetsField(each.least, each.most, each.repeats, shown)
        case Points():
            origin = each.origin(offer)
            far = origin.radius + each.within + each.radius
            region = [_circle(origin.at, far)] if math.isfinite(far) else []
            return PointsField(each.least, each.most, each.radius, region, None)
        case Start():
            first = next(iter(each.candidates(table, offer)), None)
            return PointsField(
                1, 1, offer.figure.radius, [_zone(table, offer)], first.points[0] if first else None
            )
        case Path():
            return _path(table, offer, each, inputs[: inputs.index(each)])
        case Facing():
            return FacingField(each.required)
        case Direction():
            return DirectionField(each.key, each.label)
        case Amount():
            return ChoiceField(each.key, each.label, [(str(value), str(value)) for value in each.values])
        case Pick():
            return ChoiceField(each.key, each.label, list(each.values.items()))
    raise TypeError(f"the screen has no field for {each!r}")


def _path(table: Table, offer: Use, path: Path, earlier: Sequence[Input]) -> PathField:
    default = offer
    for each in earlier:
        default = each.complete(table, default)
    usual = path.move.profile_of(table, default)
    field = PathField(*_reach(table, usual))
    choices = [each for each in earlier if isinstance(each, Amount | Pick)]
    for values in product(*(each.values for each in choices)):
        chosen = {each.key: str(value) for each, value in zip(choices, values, strict=True)}
        profile = path.move.profile_of(table, replace(default, choices=default.choices | chosen))
        if astuple(profile) != astuple(usual):
            field.variants.append(PathVariant(chosen, *_reach(table, profile)))
    return field


def _reach(table: Table, profile: MoveProfile) -> tuple[float, list[list[Point]]]:
    allowance = profile.allowance(table)
    return allowance, reach(
        obstacle_map(table, profile), profile.figure.at, allowance, straight=profile.straight
    )


def _candidate(table: Table, aimed: Use, others: list[Input]) -> Candidate:
    reason = None
    for use in candidates(table, aimed, others):
        if (why := refusal(table, use)) is None:
            attacks = [attack_preview(table, attack) for attack in use.action.attacks_of(table, use)]
            return Candidate(aimed.targets[0].id, None, use.choices, main_attack(use, attacks))
        reason = reason or why
    return Candidate(aimed.targets[0].id, reason or f"{table.name(aimed.targets[0])} cannot be reached.")


def _circle(at: Point, radius: float) -> list[Point]:
    angles = (step * math.tau / 48 for step in range(48))
    return [rounded((at[0] + radius * math.cos(a), at[1] + radius * math.sin(a))) for a in angles]


def _zone(table: Table, offer: Use) -> list[Point]:
    zone = zone_of(table, offer.figure)
    (x, y), depth = zone.home, zone.depth + offer.figure.radius
    if not zone.whole_edge:
        return _circle(zone.home, depth)
    across, up = (zone.size / 2, depth) if y in (0, zone.size) else (depth, zone.size / 2)
    return [(x - across, y - up), (x + across, y - up), (x + across, y + up), (x - across, y + up)]
