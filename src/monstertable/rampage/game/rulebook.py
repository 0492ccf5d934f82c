"""The rulebook's entries, made from the declarations and settings that play uses."""

import msgspec

from ..model.declaration import Category, Declaration
from ..model.ruleset import Ruleset
from ..model.settings import describe
from ..model.sources import Source, Value


class RuleValue(msgspec.Struct):
    name: str
    value: Value
    source: Source
    text: str = ""
    switch: bool = False  # the set-up screen offers it


class RuleEntry(msgspec.Struct, omit_defaults=True):
    slug: str
    name: str
    source: Source
    text: str
    rulings: tuple[str, ...] = ()
    values: list[RuleValue] = []
    kind: str | None = None  # physical or atomic
    type: str | None = None
    points: int | None = None
    energy: int | None = None
    enforced: bool = True  # false for a house enhancement that does nothing in play


class Rulebook(msgspec.Struct):
    core: list[RuleEntry]
    actions: list[RuleEntry]
    enhancements: list[RuleEntry]
    maneuvers: list[RuleEntry]
    statuses: list[RuleEntry]
    kingdoms: list[RuleEntry]
    terrain: list[RuleEntry]
    conditions: list[RuleEntry]
    scenarios: list[RuleEntry]
    options: list[RuleEntry]
    settings: list[RuleValue]


def rulebook(ruleset: Ruleset) -> Rulebook:
    settings = [RuleValue(*setting) for setting in describe(ruleset.settings)]
    entries = {c.value: [_entry(entry, ruleset, settings) for entry in ruleset.entries(c)] for c in Category}
    entries[Category.CORE].sort(key=lambda entry: ruleset.declarations[entry.slug].priority)
    return Rulebook(**entries, settings=settings)


def _entry(declared: Declaration, ruleset: Ruleset, settings: list[RuleValue]) -> RuleEntry:
    switches = declared.switches
    values = [
        RuleValue(name, value, declared.source_of(name), switches.get(name, ""), name in switches)
        for name, value in declared.values().items()
    ]
    values += [setting for setting in settings if setting.name in declared.settings]
    entry = RuleEntry(declared.slug, declared.name, declared.source, declared.text, declared.rulings, values)
    if declared.category is Category.ENHANCEMENT:
        entry.kind, entry.type = "atomic" if declared.atomic else "physical", declared.type
        entry.points, entry.energy = declared.points, declared.energy if declared.atomic else None
        entry.enforced = ruleset.enforces(declared.slug)
    return entry
