"""Every declaration in the project, gathered into the standard ruleset."""

import pkgutil
from functools import cache
from importlib import import_module

from ..engine.decision import Json
from . import enhancements, rules, variants
from .model.declaration import DECLARED
from .model.ruleset import Ruleset
from .model.settings import Settings

_KEPT = 32
_RECENT: dict[str, Ruleset] = {}


@cache
def standard_rules() -> Ruleset:
    for package in (rules, enhancements, variants):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return Ruleset(Settings(), {slug: DECLARED[slug]({}) for slug in sorted(DECLARED)}, {})


def rules_with(rules: Json, place: str) -> Ruleset:
    """The standard ruleset with a rules file's contents applied. Games with the same rules share one."""
    if not rules:
        return standard_rules()
    key = repr(rules)
    if (ruleset := _RECENT.get(key)) is None:
        if len(_RECENT) >= _KEPT:
            _RECENT.clear()
        ruleset = _RECENT[key] = standard_rules().overridden(rules, place)
    return ruleset
