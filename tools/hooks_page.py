"""Writes docs/hooks.md from the code: python -m tools.hooks_page"""

import inspect
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from monstertable.rampage import rules
from monstertable.rampage.rules import Action, AttackAction, Defence, Hazard, Rule, Table, Trigger
from monstertable.rampage.rules.core import hooks
from monstertable.rampage.rules.core.dispatch import Dispatcher

PAGE = Path(__file__).parent.parent / "docs" / "hooks.md"
PREFIXES = """\
| Prefix | The hook | The core calls it with |
|---|---|---|
| `on_` | Does something | `table.emit` |
| `modify_` | Returns a new value, or changes its last argument in place | `table.modify` |
| `forbid_` | Returns a sentence that says why not, or `None` | `table.collect` |
| `list_` | Returns or yields things | `table.collect` |"""
BASES = (
    *("RangedAttack", "CloseAttack", "Charged", "MovingAttack", "Defence", "Widening"),
    *("Hazard", "Move", "MoveAid", "Action", "Rule"),
)
INPUTS = ("Targets", "Points", "Amount", "Pick", "Direction", "Facing")
ENUMS = ("Phase", "Until", "Type", "Stat", "Measure", "Arc", "Roll", "Shift", "Height")
QUERIES = (
    *("figure", "figures", "monster", "opposed", "enemies", "around", "tokens", "present", "gap", "within"),
    *("arc", "stat", "owned", "effect", "rule", "add", "add_token", "end", "suppose"),
)


def generate() -> str:
    assert hooks.__doc__
    parts = [
        "# Hooks",
        "What an entry of Rampage's rulebook can override. `python -m tools.hooks_page` writes this page "
        "from the code.\n[Contributing](../CONTRIBUTING.md) has examples. Every name comes from "
        "`monstertable.rampage.rules`.",
        "## Base classes",
        _table(("Class", "For"), [(f"`{name}`", _summary(getattr(rules, name))) for name in BASES]),
        "## Hooks of any rule",
        hooks.__doc__.split("\n\n", 1)[1].strip(),
        PREFIXES,
        "Each takes `(self, table, effect)` first. An unknown hook, or a wrong number of arguments, is "
        "refused when the class is made.",
    ]
    for heading, group in _groups():
        parts += [f"### {heading}", _methods(group, skipped=3)]
    parts += ["### Flags", _flags(Rule)]
    for cls in (Action, AttackAction, Defence, Hazard):
        methods = [each for name, each in vars(cls).items() if _documented(name, each)]
        parts += [f"## `{cls.__name__}`", _summary(cls), _flags(cls), _methods(methods, skipped=1)]
    triggers = [each for each in vars(rules).values() if inspect.isclass(each) and Trigger in each.__bases__]
    parts += [
        "## Triggers",
        "An action that lists one in `triggers` is offered then, and finds it in `use.trigger`.",
        _table(
            ("Trigger", "When", "Fields", "Who may answer"),
            [
                (
                    f"`{each.__name__}`",
                    _summary(each),
                    ", ".join(f"`{name}`" for name in each.__annotations__),
                    "Its subject" if each.subject_only else "Its subject, then the others",
                )
                for each in triggers
            ],
        ),
    ]
    inputs = [getattr(rules, name) for name in INPUTS]
    kinds = [getattr(rules, name) for name in ENUMS]
    queries = [each for cls in (Table, Dispatcher) for name, each in vars(cls).items() if name in QUERIES]
    parts += [
        "## Inputs",
        "An action's `inputs` returns some of these. A choice by key ends up in `use.choices`.",
        _table(("Input", "What it is"), [(_call(each, 0), _summary(each)) for each in inputs]),
        "## The table",
        _methods(queries, skipped=1),
        "## Names of things",
        _table(
            ("Enum", "Members"), [(f"`{e.__name__}`", ", ".join(f"`{m.name}`" for m in e)) for e in kinds]
        ),
        f"`Until` is: {_summary(rules.Until)}",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _groups() -> Iterator[tuple[str, list[Callable]]]:
    """The hooks, under the comments that head them in the source."""
    _, *sections = re.split(r"^    # (.+)\n\n", inspect.getsource(Rule), flags=re.MULTILINE)
    for heading, source in zip(sections[::2], sections[1::2], strict=True):
        yield heading, [getattr(Rule, name) for name in re.findall(r"def (\w+)", source)]


def _documented(name: str, member: object) -> bool:
    return inspect.isfunction(member) and name[0] != "_" and bool(member.__doc__)


def _methods(methods: list[Callable], skipped: int) -> str:
    return _table(("Method", "What it is"), [(_call(each, skipped), _summary(each)) for each in methods])


def _call(function: Callable, skipped: int) -> str:
    return f"`{function.__name__}({', '.join(list(inspect.signature(function).parameters)[skipped:])})`"


def _flags(cls: type) -> str:
    """The attributes that have a comment, with their defaults."""
    found = re.findall(
        r"^    (\w+)(?:: [^=#\n]+?)?(?: = (.+?))?  # (.+)$", inspect.getsource(cls), re.MULTILINE
    )
    rows = [
        (f"`{name}`", default and f"`{default}`", why[0].upper() + why[1:]) for name, default, why in found
    ]
    return _table(("Attribute", "Default", "Meaning"), rows)


def _summary(thing: object) -> str:
    assert thing.__doc__, f"{thing} has no docstring"
    return " ".join(thing.__doc__.split())


def _table(head: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]]) if rows else ""


if __name__ == "__main__":
    PAGE.write_text(generate(), encoding="utf-8")
