"""Every declaration in the project, gathered into the classic ruleset, and the rulesets built on that."""

import pkgutil
from dataclasses import replace
from functools import cache
from importlib import import_module

from ..engine.decision import Json
from ..engine.errors import InvalidInput, unknown
from ..engine.shapes import plain_keys
from . import basics, enhancements, rules, rulesets, variants
from .additions import check_names, with_new
from .field import mapfile
from .model.declaration import DECLARED
from .model.new_enhancement import KEY, read_new
from .model.ruleset import CLASSIC, EXTENDS, KEYS, Ruleset
from .model.settings import Settings

_KEPT = 32
_RECENT: dict[tuple[str, bool], Ruleset] = {}


@cache
def standard_rules() -> Ruleset:
    for package in (rules, basics, enhancements, variants):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return Ruleset(Settings(), {slug: DECLARED[slug]({}) for slug in sorted(DECLARED)}, {})


@cache
def named_rules(name: str) -> Ruleset:
    """`name` is one of `rulesets.NAMES`."""
    if name == CLASSIC:
        return standard_rules()
    ruleset = rules_with(rulesets.contents(name), name)
    return replace(ruleset, lineage=(*ruleset.lineage, name))


def rules_with(rules: Json, place: str, *, recorded: bool = False) -> Ruleset:
    """A rules file's contents, applied to the ruleset that it extends. Games with the same rules share one.

    A `recorded` game has every value of its own, so it takes none from today's ruleset of that name. Its new
    enhancements keep their names, even if this release has a use for them.
    """
    rules = plain_keys(rules, place, KEYS)
    name = rulesets.name_of(rules.get(EXTENDS, CLASSIC), f"{place}: {EXTENDS}")
    if not recorded and rules.keys() <= {EXTENDS}:
        return named_rules(name)
    key = repr(rules), recorded
    if (ruleset := _RECENT.get(key)) is None:
        if len(_RECENT) >= _KEPT:
            _RECENT.clear()
        base = named_rules(name)
        if recorded:
            base = replace(standard_rules(), lineage=(name,), map=base.map)
        added = read_new(rules.get(KEY, ()), place)
        ruleset = with_new(base, added, place).overridden(rules, place)
        if mapfile.named(ruleset.map, ruleset.settings.table_size) is None:
            raise InvalidInput(f"{place}: map: {unknown('map', ruleset.map, mapfile.built_in())}")
        if added and not recorded:
            check_names(standard_rules(), ruleset, place)
        _RECENT[key] = ruleset
    return ruleset
