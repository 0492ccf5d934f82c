"""The one check of whether a monster may be played."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from ...engine.errors import unknown
from ..model.declaration import Category, Declaration
from ..model.design import Design, Purchase
from ..model.ruleset import KingdomLimits, Ruleset
from .costs import declared, points
from .lines import MAX_PURCHASES, STATISTICS, text_faults, title
from .vocabulary import choice_name, squash


class Problem(msgspec.Struct, frozen=True):
    text: str
    about: str  # a Design field, an enhancement's slug, or "points"


def problems(design: Design, ruleset: Ruleset, limit: int | None = None) -> list[Problem]:
    """Every reason why `design` is illegal. `limit` replaces the ruleset's point limit."""
    if len(design.enhancements) > MAX_PURCHASES:
        return [Problem(f"A monster may have {MAX_PURCHASES} purchases at most.", "enhancements")]
    found: dict[str, Problem] = {}
    for about, text in (
        *text_faults(design),
        *_numbers(design, ruleset),
        *_purchases(design, ruleset),
        *_total(design, ruleset, limit),
    ):
        found.setdefault(text, Problem(text, about))
    return list(found.values())


def _numbers(design: Design, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    settings = ruleset.settings
    ranges = [(field, 1, settings.statistic_maximum, "") for field in STATISTICS]
    ranges += [
        ("wounds", settings.wounds_minimum, settings.wounds_maximum, ""),
        ("natural_attacks", settings.natural_attacks_minimum, settings.natural_attacks_maximum, ""),
    ]
    for kingdom, limits in ruleset.kingdoms.items():
        if squash(kingdom) == squash(design.kingdom):
            ranges += [(*each, f" in the {kingdom} kingdom") for each in _kingdom_ranges(limits)]
    for field, low, high, where in ranges:
        value = getattr(design, field)
        if not low <= value <= high:
            yield field, f"{title(field)} must be from {low} to {high}{where}, not {value}."


def _kingdom_ranges(limits: KingdomLimits) -> Iterator[tuple[str, int, int]]:
    for field in STATISTICS:
        limit = getattr(limits, field)
        if limit is not None:
            low, high = (1, limit) if isinstance(limit, int) else limit
            yield field, low, high


def _purchases(design: Design, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    bought: Counter[tuple[str, str]] = Counter()
    for purchase, times in Counter(design.enhancements).items():
        entry = declared(purchase, ruleset)
        if entry is None:
            slugs = [each.slug for each in ruleset.entries(Category.ENHANCEMENT)]
            yield purchase.enhancement, unknown("enhancement", purchase.enhancement, slugs)
            continue
        choices = entry.choices(design, ruleset)
        if fault := _choice_fault(entry, purchase, choices, ruleset):
            yield entry.slug, fault
        for text in entry.problems(purchase, design, ruleset):
            yield entry.slug, text
        bought[entry.slug, "" if choices is None else purchase.choice] += times
    for (slug, choice), times in bought.items():
        entry = ruleset.declarations[slug]
        if times > entry.purchases:
            most = "only once" if entry.purchases == 1 else f"at most {entry.purchases} times"
            each = f" for {choice_name(choice, ruleset)}" if choice else ""
            yield slug, f"{entry.name} may be bought {most}{each}, not {times} times."


def _choice_fault(entry: Declaration, purchase: Purchase, choices: list[str] | None, ruleset: Ruleset) -> str:
    chosen = choice_name(purchase.choice, ruleset)
    if choices is None:
        return f"{entry.name} takes no choice, but names {chosen}." if chosen else ""
    if purchase.choice in choices:
        return ""
    names = ", ".join(choice_name(choice, ruleset) for choice in choices)
    fault = f"cannot apply to {chosen}" if chosen else "must name what it applies to"
    advice = f"Choose from: {names}." if choices else "This monster has nothing that it could apply to."
    return f"{entry.name} {fault}. {advice}"


def _total(design: Design, ruleset: Ruleset, limit: int | None) -> Iterator[tuple[str, str]]:
    total = points(design, ruleset)
    highest = ruleset.settings.point_limit if limit is None else limit
    lowest = ruleset.settings.point_minimum
    if total > highest:
        yield "points", f"The monster costs {total} points, {total - highest} over the limit of {highest}."
    if total < lowest:
        yield "points", f"The monster costs {total} points, {lowest - total} under the minimum of {lowest}."
