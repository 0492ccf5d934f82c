"""Which rules a visitor plays by: a named ruleset, or one of its own sets of house rules."""

from collections import Counter
from functools import lru_cache

import msgspec

from ..engine.decision import Json
from ..rampage import house_rules, rulesets
from ..rampage.catalogue import rules_with
from ..rampage.model.design import Design
from ..rampage.model.new_enhancement import KEY
from ..rampage.model.ruleset import CLASSIC, EXTENDS
from ..rampage.monsters.legality import problems
from .storage.library import Library

USUAL = "blockbuster"  # what the page plays until it is told otherwise
_UNNAMED = "My house rules"
_SETS_TRIED = 10  # for a shared monster


class RulesOption(msgspec.Struct):
    choice: str  # a ruleset's name, or the id of a set
    title: str
    sentence: str
    own: bool


class InForce(RulesOption):
    rules: Json  # to send wherever rules go, without the values that are skipped
    skipped: list[house_rules.Skipped]
    options: list[RulesOption]


def kept_rules(library: Library, visitor: str) -> tuple[dict[str, bytes], str | None]:
    """The visitor's sets by their ids, left for a worker to read, and its choice if it has made one."""
    sets = {kept.id: kept.body for kept in library.of(visitor, "rules")}
    return sets, library.chosen_rules(visitor)


def in_force(stored: dict[str, bytes], wanted: str | None) -> InForce:
    sets = _read(stored)
    choice = _choice(sets, wanted)
    options = [_built_in(name) for name in rulesets.NAMES]
    # Older releases made an empty set for anyone who opened the page.
    options += [_own(item, rules) for item, rules in sets.items() if rules or item == choice]
    seen: Counter[str] = Counter()
    for option in options:
        seen[option.title] += 1
        if seen[option.title] > 1:
            option.title += f" ({seen[option.title]})"
    chosen = next(option for option in options if option.choice == choice)
    rules, skipped = _working(sets, choice)
    return InForce(choice, chosen.title, chosen.sentence, chosen.own, rules, skipped, options)


def rules_for_sharing(design: Design, stored: dict[str, bytes], wanted: str | None) -> Json:
    """What it needs of its keeper's rules in force, or of another set if it is legal only there."""
    sets = _read(stored)
    choices = list(dict.fromkeys([_choice(sets, wanted), *list(sets)[-_SETS_TRIED:], *rulesets.NAMES]))
    tables = (_working(sets, choice)[0] for choice in choices)
    legal = (rules for rules in tables if not problems(design, rules_with(rules, house_rules.PLACE)))
    return house_rules.needed_by(design, next(legal, _working(sets, choices[0])[0]))


def _read(stored: dict[str, bytes]) -> dict[str, Json]:
    return {item: msgspec.json.decode(body) for item, body in stored.items()}


def _working(sets: dict[str, Json], choice: str) -> tuple[Json, list[house_rules.Skipped]]:
    if choice not in sets:
        return {} if choice == CLASSIC else {EXTENDS: choice}, []
    return _checked(msgspec.json.encode(sets[choice]))


@lru_cache(maxsize=32)
def _checked(body: bytes) -> tuple[Json, list[house_rules.Skipped]]:
    """Every page asks, and finding each mistake in a large set takes a while."""
    return house_rules.working(msgspec.json.decode(body))


def _choice(sets: dict[str, Json], wanted: str | None) -> str:
    """A visitor who has never chosen plays by its house rules, if it has any."""
    if wanted is None:
        return next((item for item, rules in sets.items() if rules), USUAL)
    return wanted if wanted in sets or wanted in rulesets.NAMES else USUAL


def _built_in(name: str) -> RulesOption:
    contents = rulesets.contents(name)
    return RulesOption(name, contents["name"], contents["description"], False)


def _own(item: str, rules: Json) -> RulesOption:
    labels, _ = house_rules.working({key: rules[key] for key in house_rules.LABELS if key in rules})
    base = _built_in(rules_with(labels, house_rules.PLACE).named).title
    kinds = [
        part.path[0] == KEY for part in house_rules.parts(rules) if part.path[0] not in house_rules.LABELS
    ]
    counts = (kinds.count(False), "changed value"), (kinds.count(True), "new enhancement")
    changes = " and ".join(f"{count} {noun}{'s' * (count > 1)}" for count, noun in counts if count)
    sentence = labels.get("description") or f"{base}, with {changes or 'no changes yet'}."
    return RulesOption(item, labels.get("name", "").strip() or _UNNAMED, sentence, True)
