"""Which rules of a ruleset use which hooks, so that play skips the rest."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from ...model.declaration import Category
from ...model.ruleset import Ruleset
from ...model.state import Phase
from .action import Action, Trigger
from .hooks import HOOKS, Rule


class Index:
    def __init__(self, ruleset: Ruleset) -> None:
        self.rules = {slug: rule for slug, rule in ruleset.declarations.items() if isinstance(rule, Rule)}
        # For each rule, the hooks that it has, each with its own method for it.
        self.hooks = {
            slug: [
                (hook, own) for hook in HOOKS if (own := getattr(rule, hook.__name__)).__func__ is not hook
            ]
            for slug, rule in self.rules.items()
        }
        self.listening = {slug for slug, hooks in self.hooks.items() if hooks}
        # By phase or kind of trigger, and then by the enhancement that grants them ("" for everyone's).
        self.actions: dict[Phase | type[Trigger], dict[str, list[Action]]] = defaultdict(dict)
        actions = [rule for rule in self.rules.values() if isinstance(rule, Action)]
        self.after_move: dict[str, list[Action]] = {}  # those that may follow a move, by grant too
        for action in sorted(actions, key=lambda action: action.priority):
            grant = action.slug if action.category is Category.ENHANCEMENT else action.granted_by
            if action.follows_move:
                self.after_move.setdefault(grant, []).append(action)
            times: list[Phase | type[Trigger]] = [*action.phases, *action.triggers]
            for time in times:
                self.actions[time].setdefault(grant, []).append(action)


@lru_cache(maxsize=64)
def index_of(ruleset: Ruleset) -> Index:
    return Index(ruleset)
