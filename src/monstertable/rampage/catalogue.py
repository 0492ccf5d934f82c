"""Every declaration in the project, gathered into the standard ruleset."""

import pkgutil
from functools import cache
from importlib import import_module

from ..engine.decision import Json
from . import basics, enhancements, rules, variants
from .additions import check_names, with_new
from .model.declaration import DECLARED
from .model.new_enhancement import KEY, read_new
from .model.ruleset import Ruleset
from .model.settings import Settings

_KEPT = 32
_RECENT: dict[tuple[str, bool], Ruleset] = {}


@cache
def standard_rules() -> Ruleset:
    for package in (rules, basics, enhancements, variants):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return Ruleset(Settings(), {slug: DECLARED[slug]({}) for slug in sorted(DECLARED)}, {})


def rules_with(rules: Json, place: str, *, recorded: bool = False) -> Ruleset:
    """The standard ruleset with a rules file's contents applied. Games with the same rules share one.

    The new enhancements of a `recorded` game keep their names, even if this release has a use for them.
    """
    if not rules:
        return standard_rules()
    key = repr(rules), recorded
    if (ruleset := _RECENT.get(key)) is None:
        if len(_RECENT) >= _KEPT:
            _RECENT.clear()
        added = read_new(rules.get(KEY, ()), place)
        ruleset = with_new(standard_rules(), added, place).overridden(rules, place)
        if added and not recorded:
            check_names(standard_rules(), ruleset, place)
        _RECENT[key] = ruleset
    return ruleset
