"""Which rules of a ruleset use which hooks, so that play skips the rest."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from ..model.declaration import Category
from ..model.ruleset import Ruleset
from ..model.state import Phase
from .actions import Action, Moment
from .hooks import HOOKS, Rule


class Index:
    def __init__(self, ruleset: Ruleset) -> None:
        self.rules = {slug: rule for slug, rule in ruleset.declarations.items() if isinstance(rule, Rule)}
        self.listeners = {
            hook: {
                s: rule for s, rule in self.rules.items() if getattr(type(rule), hook.__name__) is not hook
            }
            for hook in HOOKS
        }
        # By phase or kind of moment, and then by the enhancement that grants them ("" for everyone's).
        self.actions: dict[Phase | type[Moment], dict[str, list[Action]]] = defaultdict(dict)
        actions = [rule for rule in self.rules.values() if isinstance(rule, Action)]
        for action in sorted(actions, key=lambda action: action.priority):
            grant = action.slug if action.category is Category.ENHANCEMENT else action.granted_by
            times: list[Phase | type[Moment]] = [*action.phases, *action.moments]
            for time in times:
                self.actions[time].setdefault(grant, []).append(action)


@lru_cache(maxsize=64)
def index_of(ruleset: Ruleset) -> Index:
    return Index(ruleset)
