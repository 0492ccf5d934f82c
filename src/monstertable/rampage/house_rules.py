"""A rules table taken apart: the values that work, those that a monster needs, and what an edit renames."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from .catalogue import rules_with
from .model.declaration import Category, slugify
from .model.design import Design
from .model.new_enhancement import KEY, MAX_NEW
from .model.ruleset import EXTENDS, Ruleset
from .monsters.costs import bill
from .monsters.legality import problems

PLACE = "House rules"
LABELS = ("name", "description", EXTENDS)  # keys that change no value themselves
MOST_SKIPPED = 50


class Part(NamedTuple):
    """One value, or one new enhancement."""

    path: tuple[str | int, ...]
    value: Any


class Skipped(msgspec.Struct):
    path: list[str | int]
    text: str


class Rename(msgspec.Struct):
    old: str
    new: str


def parts(rules: Json) -> list[Part]:
    found: list[Part] = []
    for key, value in rules.items():
        if key == KEY and isinstance(value, list):
            found += [Part((key, index), table) for index, table in enumerate(value)]
        else:
            found += _leaves((key,), value)
    return found


def _leaves(path: tuple[str, ...], value: object) -> Iterator[Part]:
    if isinstance(value, dict) and value and len(path) < 3:
        for key, inner in value.items():
            yield from _leaves((*path, key), inner)
    else:
        yield Part(path, value)


def _table(chosen: list[Part]) -> Json:
    rules: dict[Any, Any] = {}
    for path, value in chosen:
        if isinstance(path[-1], int):
            rules.setdefault(path[0], []).append(value)
            continue
        inner = rules
        for key in path[:-1]:
            inner = inner.setdefault(key, {})
        inner[path[-1]] = value
    return rules


def working(rules: Json) -> tuple[Json, list[Skipped]]:
    """The rules without the values that cannot be used, and why each of those cannot."""
    every = parts(rules)
    accepted: set[int] = set()
    refused: dict[int, str] = {}

    def admit(batch: list[int]) -> None:
        if len(refused) >= MOST_SKIPPED:
            return
        refusal = _refusal(_table([every[at] for at in sorted({*accepted, *batch})]))
        if refusal is None:
            accepted.update(batch)
        elif len(batch) == 1:
            refused[batch[0]] = refusal
        else:
            admit(batch[: len(batch) // 2])
            admit(batch[len(batch) // 2 :])

    admit(sorted(range(len(every)), key=lambda at: every[at].path != (EXTENDS,)))
    unread = len(every) - len(accepted) - len(refused)
    for at in list(refused):  # a minimum may have been refused for want of the maximum that follows it
        del refused[at]
        admit([at])
    skipped = [Skipped(list(every[at].path), _said(every[at], refused[at])) for at in sorted(refused)]
    if unread:
        skipped.append(Skipped([], f"After {MOST_SKIPPED} mistakes, the last {unread} values were not read."))
    return _table([every[at] for at in sorted(accepted)]), skipped


def _refusal(rules: Json) -> str | None:
    try:
        rules_with(rules, PLACE)
    except InvalidInput as refusal:
        return str(refusal).removeprefix(f"{PLACE}: ")
    return None


def _said(part: Part, refusal: str) -> str:
    """As the page names things. A new enhancement's number changes when one before it is skipped."""
    if isinstance(index := part.path[-1], int):
        name = part.value.get("name") if isinstance(part.value, dict) else None
        refusal = f"{str(name or f'Enhancement {index + 1}')[:60]}: {refusal.partition(': ')[2] or refusal}"
    spaced = re.sub(r'("[^"]*")|_', lambda found: found[1] or " ", refusal)
    return spaced[:1].upper() + spaced[1:]


def needed_by(design: Design, rules: Json) -> Json:
    """Of rules that work, those about what `design` has, and those that its price or legality rests on."""
    ruleset = rules_with(rules, PLACE)
    owned = {each.enhancement for each in design.enhancements} | {unit.kind for unit in design.units}
    own = [part for part in parts(rules) if _subject(part, ruleset) in owned]
    base = [part for part in parts(rules) if part.path == (EXTENDS,)]
    general = [part for part in parts(rules) if len(part.path) == 1 and part.path[0] not in LABELS]
    whole = _standing(design, base + general + own)
    for part in list(general):
        fewer = [each for each in general if each is not part]
        if _standing(design, base + fewer + own) == whole:
            general = fewer
    if not general and not own and _standing(design, []) == whole:
        return {}
    return _table(base + general + own)


def _subject(part: Part, ruleset: Ruleset) -> str | None:
    """The slug of the entry that it is about."""
    chapter, *rest = part.path
    if isinstance(index := part.path[-1], int):
        return ruleset.new_enhancements[index].slug
    category = {"prices": Category.ENHANCEMENT, "enhancements": Category.ENHANCEMENT, "core": Category.CORE}
    if chapter in category and rest:
        return ruleset.find(category[str(chapter)], str(rest[0]), PLACE).slug
    return None


def _standing(design: Design, chosen: list[Part]) -> object:
    try:
        ruleset = rules_with(_table(chosen), PLACE)
    except InvalidInput:
        return None
    return bill(design, ruleset), bool(problems(design, ruleset))


def renames(before: Json, after: Json) -> list[Rename]:
    """Each new enhancement that has gone, paired with the newcomer most like it, if any is."""
    old, new = _named_tables(before), _named_tables(after)
    likeness = [
        (sum(table.get(key) == value for key, value in was.items()), place == old_place, gone, fresh)
        for gone, (old_place, was) in old.items()
        for fresh, (place, table) in new.items()
        if gone not in new and fresh not in old
    ]
    found = []
    for alike, in_place, gone, fresh in sorted(likeness, reverse=True):
        if (alike or in_place) and gone in old and fresh in new:
            found.append(Rename(old.pop(gone)[1]["name"], new.pop(fresh)[1]["name"]))
    return found


def _named_tables(rules: Json) -> dict[str, tuple[int, Json]]:
    """By slug, each with its place. One that does not work yet counts too: it has not gone."""
    tables = rules.get(KEY)
    return {
        slugify(table["name"]): (place, table)
        for place, table in enumerate(tables[:MAX_NEW] if isinstance(tables, list) else [])
        if isinstance(table, dict) and isinstance(table.get("name"), str) and slugify(table["name"])
    }


def renamed(design: Design, changes: list[Rename]) -> Design:
    """Both what it owns and what its purchases apply to take the new names."""
    slugs = {slugify(change.old): slugify(change.new) for change in changes}
    purchases = tuple(
        msgspec.structs.replace(
            each,
            enhancement=slugs.get(each.enhancement, each.enhancement),
            choice=slugs.get(each.choice, each.choice),
        )
        for each in design.enhancements
    )
    return msgspec.structs.replace(design, enhancements=purchases)
