"""Checks, reads and writes set-ups, maps and house rules. Nothing here is stored.

Forms ask as people type, so a refusal is an ordinary answer here and not an error.
"""

import io
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from fastapi import APIRouter, Query, Response

from ...engine import files
from ...engine.decision import Json
from ...engine.errors import InvalidInput, unknown
from ...engine.shapes import fit, plain_keys, tidy
from ...games import kind_of, tidied
from ...rampage.catalogue import rules_with, standard_rules
from ...rampage.field import mapfile
from ...rampage.model.declaration import Category
from ...rampage.model.new_enhancement import KEY, NewEnhancement
from ...rampage.model.ruleset import KEYS, Combination, KingdomLimits
from ...rampage.model.settings import Settings
from ...rampage.rulesets import is_a_name, read_rules
from ...rampage.setup import Setup
from ..errors import NotFound
from ..seating import start
from ..wire import parse, reply, shapes
from .catalogue import Rulebooks, rulebooks
from .context import Body, UploadBody
from .pooled import in_worker

router = APIRouter(prefix="/api")


class Document(msgspec.Struct, forbid_unknown_fields=True):
    document: Json


class Verdict(msgspec.Struct):
    refusal: str | None


class RulesVerdict(Verdict):
    rulebooks: Rulebooks | None


class Upload(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    data: bytes
    kind: Literal["setup", "map", "rules"]


class Read(Verdict):
    document: Json | None


class Text(msgspec.Struct):
    text: str


class _Capped(io.BytesIO):
    """TOML repeats a table's key in the heading of each table within it, so it can dwarf its data."""

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > files.MAX_BYTES:
            raise InvalidInput(f"The file would be over the limit of {files.MAX_BYTES // 1_000_000} MB.")
        return super().write(data)


@router.post("/checks/setup", **shapes(Verdict, Document))
@in_worker
def check_setup(body: Body) -> Response:
    setup = parse(body, Document).document
    try:
        start(setup)
    except InvalidInput as refusal:
        return reply(Verdict(str(refusal).removeprefix("set-up: ")))
    return reply(Verdict(None))


@router.post("/checks/rules", **shapes(RulesVerdict, Document))
@in_worker
def check_rules(body: Body) -> Response:
    """The rulebooks as these house rules would make them."""
    rules = parse(body, Document).document
    try:
        return reply(RulesVerdict(None, rulebooks(rules_with(rules, "House rules"))))
    except InvalidInput as refusal:
        return reply(RulesVerdict(str(refusal), None))


@router.get("/maps/{name}", **shapes(mapfile.MapPlan))
@in_worker
def read_map(name: str, size: Annotated[float, Query(ge=18, le=120)] = mapfile.DRAWN_FOR) -> Response:
    """A built-in map, or `random-city-SEED`."""
    if (plan := mapfile.named(name, size)) is None:
        raise NotFound(unknown("map", name, mapfile.built_in()))
    return reply(plan)


@router.post("/files/read", **shapes(Read, Upload))
@in_worker
def read_file(body: UploadBody) -> Response:
    upload = parse(body, Upload)
    try:
        document = uploaded_table(upload.name, upload.data)
        return reply(Read(None, _READERS[upload.kind](document, upload.name)))
    except InvalidInput as refusal:
        return reply(Read(str(refusal), None))


@router.post("/files/write", **shapes(Text, Document))
@in_worker
def write_file(body: Body) -> Response:
    """As TOML."""
    written = _Capped()
    try:
        tomli_w.dump(_without_nulls(parse(body, Document).document), written, multiline_strings=True)
        return reply(Text(written.getvalue().decode()))
    except RecursionError:
        raise InvalidInput("The data is nested too deeply.") from None


def uploaded_table(name: str, data: bytes) -> Json:
    return files.parse_table(files.decode(files.within_limit(data, name), name), name)


def _setup(document: Json, place: str) -> Json:
    """With each name as the form knows it."""
    if kind_of(document, place) != "rampage":
        raise InvalidInput(f"{place}: this set-up is not for Rampage.")
    setup, find = fit(document, Setup, place), standard_rules().find
    if setup.goals:
        raise InvalidInput(
            f'{place}: this is a mission. Open it on the Campaign page, with "Play a mission file".'
        )
    rules = setup.rules
    if isinstance(rules, str):
        if not is_a_name(rules):
            raise InvalidInput(
                f"{place}: rules: a page cannot open {rules}. Load it on the house rules page."
            )
        rules, _ = read_rules(rules, f"{place}: rules", None)
    return tidied(document, place) | {
        "scenario": find(Category.SCENARIO, setup.scenario, place).slug,
        "conditions": [find(Category.CONDITION, name, place).slug for name in setup.conditions],
        "options": [find(Category.OPTION, name, place).slug for name in setup.options],
        "rules": _rules(rules, f"{place}: rules"),
    }


def _map(document: Json, place: str) -> Json:
    plan = fit(document, mapfile.MapPlan, place)
    pieces = [
        msgspec.structs.replace(piece, kind=standard_rules().find(Category.TERRAIN, piece.kind, place).slug)
        for piece in plan.terrain
    ]
    required = [standard_rules().find(Category.CONDITION, name, place).slug for name in plan.conditions or ()]
    plan = msgspec.structs.replace(plan, terrain=pieces, conditions=required or msgspec.UNSET)
    return dict(msgspec.to_builtins(plan))


def _rules(document: Json, place: str) -> Json:
    ruleset = rules_with(document, place)
    rules: Json = tidy(plain_keys(document, place, KEYS), Settings, place)
    for key, shape in _TABLES.items():
        if key in rules:
            rules[key] = tidy(rules[key], shape, place)
    for category in (each for each in Category if each in rules and each is not Category.KINGDOM):
        entries = {ruleset.find(category, name, place): values for name, values in rules[category].items()}
        rules[category] = {
            entry.slug: {key: entry.values()[key] for key in plain_keys(values, place, entry.values())}
            for entry, values in entries.items()
        }
    return rules


_TABLES = {
    KEY: list[NewEnhancement],
    "kingdoms": dict[str, KingdomLimits],
    "prices": dict[str, int],
    "combinations": list[Combination],
}
_READERS = {"setup": _setup, "map": _map, "rules": _rules}


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value if each is not None] if isinstance(value, list) else value
