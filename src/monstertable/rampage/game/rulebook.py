"""The rulebook's entries, made from the declarations and settings that play uses."""

import msgspec

from ..catalogue import standard_rules
from ..field.mapfile import named
from ..model.declaration import Category, Declaration
from ..model.design import Design
from ..model.ruleset import Ruleset
from ..model.settings import describe
from ..model.sources import HOUSE, Source, Value
from ..monsters.legality import number_ranges
from ..monsters.lines import title


class RuleValue(msgspec.Struct):
    name: str
    value: Value
    source: Source
    text: str = ""
    switch: bool = False  # the set-up screen offers it


class RuleChange(RuleValue):
    """One way in which the rules in force differ from the classic ones."""

    entry: str = ""  # the slug of the entry that has the value, unless it is a setting
    classic: Value | None = None  # none for what the classic rules lack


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
    printed_points: int | None = None  # the book's price, where these rules charge another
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
    goals: list[RuleEntry]
    settings: list[RuleValue]
    changes: list[RuleChange]


def rulebook(ruleset: Ruleset) -> Rulebook:
    settings = [RuleValue(*setting) for setting in describe(ruleset.settings)]
    entries = {c.value: [_entry(entry, ruleset, settings) for entry in ruleset.entries(c)] for c in Category}
    entries[Category.CORE].sort(key=lambda entry: ruleset.declarations[entry.slug].priority)
    return Rulebook(**entries, settings=settings, changes=changes(ruleset))


def changes(ruleset: Ruleset) -> list[RuleChange]:
    classic = standard_rules()
    found = [
        RuleChange(*setting, classic=was)
        for setting in describe(ruleset.settings)
        if (was := getattr(classic.settings, setting.name)) != setting.value
    ]
    for slug, entry in ruleset.declarations.items():
        if (old := classic.declarations.get(slug)) is None or type(old) is not type(entry):
            found.append(RuleChange("points", entry.points, HOUSE, f"{entry.name} is new.", entry=slug))
        elif old is not entry:
            found += [
                RuleChange(name, value, HOUSE, entry.name, entry=slug, classic=before)
                for (name, value), before in zip(entry.values().items(), old.values().values(), strict=True)
                if value != before
            ]
    if ruleset.map != classic.map:
        plans = [named(each.map, each.settings.table_size) for each in (ruleset, classic)]
        usual, was_usual = (plan.name for plan in plans if plan)
        found.append(RuleChange("map", True, HOUSE, f"The usual map is {usual}, not {was_usual}."))
    found += [
        RuleChange("kingdoms", high, HOUSE, f"{title(field)} is from {low} to {high}{where}.")
        for kingdom in ruleset.kingdoms
        for field, low, high, where in number_ranges(Design("", kingdom=kingdom), ruleset)
        if where
    ]
    return found + [
        RuleChange("combinations", each.most, HOUSE, ruleset.limit_text(each))
        for each in ruleset.combinations
    ]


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
        entry.printed_points = declared.printed_points
        for value in values:
            if value.name == "points" and declared.printed_points is not None:
                value.source = HOUSE
        entry.enforced = ruleset.enforces(declared.slug)
    return entry
