"""A small ruleset of the tests' own, so that they do not depend on the book's prices."""

import pytest

from monstertable.rampage.model.declaration import Category, Declaration, slugify
from monstertable.rampage.model.ruleset import Ruleset
from monstertable.rampage.model.settings import Settings
from monstertable.rampage.model.sources import HOUSE
from monstertable.rampage.model.units import UnitKind
from monstertable.rampage.monsters.formats.reading import read_monsters


def _atomic(design, ruleset):
    entries = [ruleset.declarations.get(each.enhancement) for each in design.enhancements]
    return [entry.slug for entry in entries if entry and entry.atomic]


def _one_body(self, purchase, design, ruleset):
    if design.has("slug-body") and design.has("curling-body"):
        yield "A monster has one body."


ENHANCEMENTS = {
    "Stun Gun": {"points": 25, "atomic": True},
    "Vortex": {"points": 20, "atomic": True},
    "Cluster Blast": {"points": 30, "atomic": True},
    "Energy Blast": {"points": 20, "atomic": True, "aliases": ("Breath Weapon",)},
    "Poison Gas/Powder": {"points": 20, "atomic": True},
    "Strong": {"points": 10},
    "Determination": {"points": 5, "purchases": 3},
    "Wings": {"points": 10},
    "Wings, Double Pair": {"points": 20},
    "360° Vision": {"points": 10},
    "X-Ray Vision": {"points": 10},
    "Echolocation/Radar": {"points": 10},
    "Slug Body": {"points": -10, "purchase_problems": _one_body},
    "Curling Body": {"points": 10, "purchase_problems": _one_body},
    "Hand Held": {"points": 5, "purchases": 10, "purchase_choices": lambda _, d, rules: _atomic(d, rules)},
    "Piercing": {
        "purchase_choices": lambda _, design, rules: ["natural-attack", *_atomic(design, rules)],
        "purchase_cost": lambda _, purchase, design, rules: 10 if purchase.choice == "natural-attack" else 20,
    },
}


@pytest.fixture(scope="session")
def rules():
    declarations = {kind.slug: kind({}) for kind in UnitKind.__subclasses__()}
    for name, body in ENHANCEMENTS.items():
        identity = {"name": name, "slug": slugify(name), "category": Category.ENHANCEMENT, "source": HOUSE}
        declarations[slugify(name)] = type("Entry", (Declaration,), identity | body)({})
    return Ruleset(Settings(), declarations, {})


@pytest.fixture(scope="session")
def read(rules):
    """Reads a text that holds one monster."""

    def read(text):
        (reading,) = read_monsters(text, "list", rules)
        return reading

    return read
