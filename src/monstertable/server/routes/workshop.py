"""Prices, reads, writes and weighs up monsters, under any house rules. Nothing here is stored."""

from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Response

from ...engine import files
from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...lab.odds import Odds, attacks_of, odds
from ...lab.profile import profile
from ...rampage.catalogue import rules_with
from ...rampage.model.builds import purchase_limit
from ...rampage.model.declaration import Category, Declaration
from ...rampage.model.design import Design, Purchase
from ...rampage.model.ruleset import Ruleset
from ...rampage.monsters import costs, legality
from ...rampage.monsters.faults import Fault, Unreadable
from ...rampage.monsters.formats.reading import read_monsters
from ...rampage.monsters.formats.writing import export
from ...rampage.monsters.lines import MAX_PURCHASES
from ...rampage.monsters.report import report
from ...rampage.monsters.vocabulary import UnknownEnhancement, choice_name
from ..wire import parse, reply, shapes
from .context import Body, UploadBody
from .pooled import in_worker
from .setups import Text, Verdict

Designs = Annotated[list[Design], msgspec.Meta(max_length=500)]
router = APIRouter(prefix="/api/workshop")


class _UnderRules(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    rules: Json = {}

    @property
    def ruleset(self) -> Ruleset:
        return rules_with(self.rules, "House rules")


class ToAssess(_UnderRules):
    designs: Designs
    limit: Annotated[int, msgspec.Meta(ge=0, le=10_000)] | None = None


class BillLine(msgspec.Struct):
    about: str
    text: str
    points: int


class Flaw(msgspec.Struct):
    about: str
    text: str


class Purchasable(msgspec.Struct):
    """One enhancement, as it stands for this design."""

    cost: int  # what buying it now, for `next_choice`, would add to the total
    most: int
    choices: list[tuple[str, str]] | None  # each with its name
    next_choice: str  # the first that it has not been bought for


class Assessment(msgspec.Struct):
    """From `lift` to `moves`, as in play: with its size and enhancements, and of a swarm, for one member."""

    points: int
    limit: int
    tonnage: int
    lift: int
    walk: float  # inches
    run: float
    natural_wounds: int
    reach: float
    statistics: dict[str, int]
    moves: dict[str, float]  # by name
    bill: list[BillLine]
    prices: list[int]  # of each of its purchases, in order
    problems: list[Flaw]
    warnings: list[str]
    options: list[str]  # that a game needs for it to play
    text: str  # as a set-up names it
    enhancements: dict[str, Purchasable]  # only when one design is assessed


class Assessments(msgspec.Struct):
    assessments: list[Assessment]


class ToImport(_UnderRules):
    name: str
    data: bytes


class Found(msgspec.Struct):
    """With all that `monstertable check` says of it."""

    design: Design
    warnings: list[str]
    points: int
    problems: list[str]
    notes: list[str]


class Imported(Verdict):
    monsters: list[Found]
    text: str  # as it was read
    fix: tuple[str, str] | None  # the first word at fault, and what to put in its place
    faults: list[Fault]  # the lines of the refusal


class ToExport(_UnderRules):
    designs: Designs
    format: Literal["text", "json", "toml", "csv"]


class ToWeigh(_UnderRules):
    attacker: Design
    target: Design
    attack: str
    gap: Annotated[float, msgspec.Meta(ge=0, le=200)]
    cover: Literal["half", "full"] | None = None


class Weighed(Verdict):
    attacks: list[tuple[str, str]]  # each slug with its name
    odds: Odds | None


@router.post("/assessments", **shapes(Assessments, ToAssess))
@in_worker
def assess(body: Body) -> Response:
    """`limit` replaces the point limit."""
    asked = parse(body, ToAssess)
    ruleset, alone = asked.ruleset, len(asked.designs) == 1
    return reply(Assessments([_assessed(design, ruleset, asked.limit, alone) for design in asked.designs]))


@router.post("/import", **shapes(Imported, ToImport))
@in_worker
def import_monsters(body: UploadBody) -> Response:
    asked, text = parse(body, ToImport), ""
    try:
        text = files.decode(files.within_limit(asked.data, asked.name), asked.name).lstrip("\ufeff")
        readings = read_monsters(text, asked.name, ruleset := asked.ruleset)
    except InvalidInput as error:
        fix = (
            (error.word, error.suggestion)
            if isinstance(error, UnknownEnhancement) and error.suggestion
            else None
        )
        faults = error.faults if isinstance(error, Unreadable) else [Fault(str(error))]
        return reply(Imported(str(error), [], text, fix, list(faults)))
    found = []
    for reading in readings:
        said = report(reading, ruleset)
        found.append(Found(reading.design, said["warnings"], said["points"], said["problems"], said["notes"]))
    return reply(Imported(None, found, text, None, []))


@router.post("/export", **shapes(Text, ToExport))
@in_worker
def export_monsters(body: Body) -> Response:
    asked = parse(body, ToExport)
    return reply(Text(export(asked.designs, asked.format, asked.ruleset)))


@router.post("/odds", **shapes(Weighed, ToWeigh))
@in_worker
def weigh_attack(body: Body) -> Response:
    asked = parse(body, ToWeigh)
    ruleset, attacks = asked.ruleset, []
    try:
        attacks = attacks_of(asked.attacker, ruleset)
        attack = asked.attack if asked.attack in dict(attacks) or not attacks else attacks[0][0]
        return reply(
            Weighed(
                None, attacks, odds(asked.attacker, asked.target, attack, asked.gap, asked.cover, ruleset)
            )
        )
    except InvalidInput as refusal:
        return reply(Weighed(str(refusal), attacks, None))


def _purchasable(entry: Declaration, design: Design, total: int, ruleset: Ruleset) -> Purchasable:
    """One purchase can change the price of another, so its cost is the change in the total."""
    choices = entry.purchase_choices(design, ruleset)
    taken = {each.choice for each in design.enhancements if each.enhancement == entry.slug}
    choice = next((each for each in choices or () if each not in taken), "")
    richer = msgspec.structs.replace(
        design, enhancements=(*design.enhancements, Purchase(entry.slug, choice))
    )
    return Purchasable(
        costs.points(richer, ruleset) - total,
        purchase_limit(entry, design),
        None if choices is None else [(each, choice_name(each, ruleset)) for each in choices],
        choice,
    )


def _assessed(design: Design, ruleset: Ruleset, limit: int | None, with_enhancements: bool) -> Assessment:
    total = costs.points(design, ruleset)
    on_offer = with_enhancements and len(design.enhancements) <= MAX_PURCHASES
    entries = ruleset.entries(Category.ENHANCEMENT) if on_offer else []
    return Assessment(
        points=total,
        limit=(ruleset.settings.point_limit if limit is None else limit) + design.experience,
        tonnage=costs.tonnage(design, ruleset),
        **profile(design, ruleset)._asdict(),
        bill=[BillLine(*charge) for charge in costs.bill(design, ruleset)],
        prices=[costs.purchase_price(purchase, design, ruleset) for purchase in design.enhancements],
        problems=[Flaw(each.about, each.text) for each in legality.problems(design, ruleset, limit)],
        warnings=legality.warnings(design, ruleset),
        options=list(legality.needed_options(design, ruleset)),
        text=export([design], "text", ruleset),
        enhancements={entry.slug: _purchasable(entry, design, total, ruleset) for entry in entries},
    )
