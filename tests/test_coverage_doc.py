"""Keeps docs/coverage.md true."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import monstertable as mt
from monstertable.rampage.basics.flight import can_fly
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.battlefield import LANDMARK
from monstertable.rampage.model.declaration import Category, slugify

ROOT = Path(__file__).parents[1]
RULES = standard_rules()
NEED_A_ROW = (
    Category.ENHANCEMENT,
    Category.MANEUVER,
    Category.TERRAIN,
    Category.CONDITION,
    Category.SCENARIO,
    Category.OPTION,
)
# What a maneuver needs on the table, besides the enhancement that grants it.
FLIGHT = "a flier"
MANEUVER_NEEDS = {"carry": {"capture-cables", FLIGHT}, "disarm": {"hand-held"}, "flyby-attack": {FLIGHT}}


class Row(NamedTuple):
    heading: str
    rules: str
    tests: str
    setup: str


def rows():
    lines = (ROOT / "docs" / "coverage.md").read_text(encoding="utf-8").splitlines()
    found = (Row(*map(str.strip, line.split("|")[1:-1])) for line in lines if line.startswith("| "))
    return [row for row in found if row.rules not in ("Rule", "no rule")]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


@cache
def defined_in(path):
    return re.findall(r"^def (test_\w+)", (ROOT / path).read_text(encoding="utf-8"), re.MULTILINE)


@cache
def started(cell):
    if quoted(cell) or cell == "default":
        return mt.new_game({"game": "rampage", **tomllib.loads("\n".join(quoted(cell)))}, seed=0)
    return mt.new_game({"game": "rampage", "figures": [{"monster": cell}, {"monster": "The Mass"}]}, seed=0)


def on_the_table(game):
    table = game.table
    designs = table.battle.designs
    return {
        *(effect.rule for effect in table.state.effects),
        *(piece.kind for piece in table.state.terrain),
        *(LANDMARK for building in table.battle.field.buildings if building.landmark),
        *(purchase.enhancement for design in designs for purchase in design.enhancements),
        *(unit.kind for design in designs for unit in design.units),
        *(slugify(design.kingdom) for design in designs),
        *(FLIGHT for design in designs if can_fly(design, RULES)),
    }


def needs(slug):
    rule = RULES.declarations[slug]
    if rule.category in (Category.MANEUVER, Category.ACTION):
        return {rule.granted_by, *MANEUVER_NEEDS.get(slug, ())} - {""}
    return {slug}


@pytest.mark.parametrize("row", rows(), ids=lambda row: row.heading)
def test_a_row_names_real_tests_and_a_set_up_that_has_its_rule(row):
    tests = [test.split("::") for test in quoted(row.tests)]
    assert tests
    assert [name for path, name in tests if name not in defined_in(path)] == []
    game = started(row.setup)
    assert game.decision
    assert quoted(row.rules) or row.rules == "core"
    for slug in quoted(row.rules):
        assert needs(slug) <= on_the_table(game)


def test_every_published_rule_has_a_row():
    listed = {slug for row in rows() for slug in quoted(row.rules)}
    entries = (rule for category in NEED_A_ROW for rule in RULES.entries(category))
    assert {rule.slug for rule in entries if rule.source != "house"} - listed == set()
