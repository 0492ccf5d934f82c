"""Every declaration in the project, gathered into the standard ruleset."""

import pkgutil
from functools import cache
from importlib import import_module

from . import enhancements, rules, variants
from .model.declaration import DECLARED
from .model.ruleset import Ruleset
from .model.settings import Settings


@cache
def standard_rules() -> Ruleset:
    for package in (rules, enhancements, variants):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    return Ruleset(Settings(), {slug: DECLARED[slug]({}) for slug in sorted(DECLARED)}, {})
