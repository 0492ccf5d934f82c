"""Notices which rules take effect: an action is resolved, or a hook changes an answer or the state."""

from collections.abc import Callable, Iterator

import msgspec

from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.game.position import freeze
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.rules.core.action import Action
from monstertable.rampage.rules.core.hooks import HOOKS, Rule

WATCHED = (Category.ENHANCEMENT, Category.MANEUVER, Category.CONDITION, Category.SCENARIO, Category.OPTION)
# These options have no code of their own. They take effect when one of the rules that they consist of does.
PART_OF = {"resistance": "damage-types", "vulnerability": "damage-types", "disarm": "handheld"}
seen: set[str] = set()


def expected() -> set[str]:
    """Those categories, and the abilities that come with an enhancement."""
    entries = standard_rules().declarations.values()
    return {e.slug for e in entries if e.category in WATCHED or (isinstance(e, Action) and e.granted_by)}


def install() -> None:
    """Wraps the declarations for the life of this process."""
    wrappers = []
    for rule in standard_rules().declarations.values():
        cls = type(rule)
        if isinstance(rule, Action):
            wrappers.append((cls, "resolve", _watch_resolve(cls.resolve)))
        if isinstance(rule, Rule):
            overridden = (hook for hook in HOOKS if getattr(cls, hook.__name__) is not hook)
            wrappers += [(cls, h.__name__, _watch_hook(getattr(cls, h.__name__), h)) for h in overridden]
    for cls, name, wrapper in wrappers:
        setattr(cls, name, wrapper)


def _note(*slugs: str) -> None:
    seen.update(slugs, (PART_OF[slug] for slug in slugs if slug in PART_OF))


def _watch_resolve(resolve: Callable) -> Callable:
    def watched(self: Action, *arguments: object) -> None:
        _note(self.slug, self.granted_by)
        resolve(self, *arguments)

    return watched


def _watch_hook(method: Callable, default: Callable) -> Callable:
    def watched(self: Rule, table, *arguments: object) -> object:
        if self.slug in seen:
            return method(self, table, *arguments)
        before = freeze(table.state), len(table.tape.entries), list(map(_contents, arguments))
        answer = method(self, table, *arguments)
        if isinstance(answer, Iterator):
            answer = tuple(answer)
        after = freeze(table.state), len(table.tape.entries), list(map(_contents, arguments))
        if before != after or (answer or None) != (default(self, table, *arguments) or None):
            _note(self.slug)
        return answer

    return watched


def _contents(value: object) -> object:
    if isinstance(value, msgspec.Struct):
        return [
            each.copy() if isinstance(each, list | dict) else each for each in msgspec.structs.astuple(value)
        ]
    return value.copy() if isinstance(value, list) else value
