"""The one check of whether a monster may be played."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from ...engine.errors import unknown
from ..model.builds import natural_wounds, purchase_limit
from ..model.damage_types import DAMAGE_TYPES, DAMAGE_TYPES_OPTION
from ..model.declaration import Category, Declaration
from ..model.design import Design, Purchase
from ..model.ruleset import KingdomLimits, Ruleset
from ..model.sizes import NORMAL, SIZE_OPTION, SIZES, TINY, TINY_DAMAGE_PENALTY
from ..model.units import unit_kinds
from .costs import bill, bought, declared, points
from .lines import MAX_EXPERIENCE, MAX_PURCHASES, MAX_UNITS, NUMBERS, STATISTICS, extras, text_faults, title
from .vocabulary import choice_name, squash


class Problem(msgspec.Struct, frozen=True):
    text: str
    about: str  # a Design field, an enhancement's slug, or "points"


def problems(design: Design, ruleset: Ruleset, limit: int | None = None) -> list[Problem]:
    """Every reason why `design` is illegal. `limit` replaces the ruleset's, and experience adds to it."""
    if len(design.enhancements) > MAX_PURCHASES:
        return [Problem(f"A monster may have {MAX_PURCHASES} purchases at most.", "enhancements")]
    found: dict[str, Problem] = {}
    for about, text in (
        *text_faults(design),
        *(_force if design.units else _monster)(design, ruleset),
        *_total(design, ruleset, limit),
    ):
        found.setdefault(text, Problem(text, about))
    return list(found.values())


def needed_options(design: Design, ruleset: Ruleset) -> dict[str, str]:
    """The slugs of the options that a game must have for `design` to play, each with a sentence on why."""
    causes = [
        (SIZE_OPTION, f"being {size}")
        for size in (design.size, design.combined_size)
        if size != NORMAL and size in SIZES
    ]
    causes += [(option, entry.name) for entry in bought(design, ruleset) for option in entry.needs]
    causes += [
        (DAMAGE_TYPES_OPTION, f"{unit.damage_type} damage") for unit in design.units if unit.damage_type
    ]
    needed = {}
    for option, _ in causes:
        why = " and ".join(dict.fromkeys(cause for each, cause in causes if each == option))
        needed[option] = f'{design.name} needs the option "{option}", for {why}.'
    return needed


def warnings(design: Design, ruleset: Ruleset) -> list[str]:
    """What its builder should know, though it may be legal."""
    found = list(needed_options(design, ruleset).values())
    found += [
        f"{entry.name} is not enforced: it costs its points, and does nothing in play."
        for entry in bought(design, ruleset)
        if not ruleset.enforces(entry.slug)
    ]
    feeble = natural_wounds(design.strength, ruleset.settings) <= TINY_DAMAGE_PENALTY
    if feeble and TINY in (design.size, design.combined_size):
        found.append(
            f"While it is tiny, Strength {design.strength} is too little for its natural attacks to wound a"
            " monster of normal size or larger."
        )
    return found


def _force(design: Design, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    given = [field for field in (*NUMBERS, "enhancements") if getattr(design, field)]
    given += [field for field in extras(design) if field in ("size", "members", "combined_size")]
    for field in given:
        yield field, f"A military force has units, and no {title(field)} of its own."
    if len(design.units) > MAX_UNITS:
        yield "units", f"A force may have {MAX_UNITS} units at most, not {len(design.units)}."
    kinds = unit_kinds(ruleset)
    for unit in dict.fromkeys(design.units[:MAX_UNITS]):
        if unit.kind not in kinds:
            yield "units", unknown("unit", unit.kind, kinds)
        if unit.damage_type and unit.damage_type not in DAMAGE_TYPES:
            yield "units", unknown("damage type", unit.damage_type, DAMAGE_TYPES)


def _monster(design: Design, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    yield from _numbers(design, ruleset)
    for field in ("size", "combined_size"):
        if getattr(design, field) not in SIZES:
            yield field, unknown("size", getattr(design, field), SIZES)
    if design.combined_size != NORMAL and not any(entry.combines for entry in bought(design, ruleset)):
        yield "combined_size", "Only a swarm that can merge into one monster has a Combined Size."
    if design.members > 1:
        usual = ruleset.settings.natural_attacks
        if design.natural_attacks != usual:
            yield "natural_attacks", f"A swarm cannot change its Natural Attacks from {usual}."
        if design.wounds < design.members:
            yield "wounds", f"A swarm needs a wound for each of its {design.members} members."
    yield from _purchases(design, ruleset)
    yield from _limits(design, ruleset)


def number_ranges(design: Design, ruleset: Ruleset) -> list[tuple[str, int, int, str]]:
    """Each field with its lowest and highest value, and words for where that holds. One may come twice."""
    settings = ruleset.settings
    ranges = [(field, 1, settings.statistic_maximum, "") for field in STATISTICS]
    ranges += [
        ("wounds", settings.wounds_minimum, settings.wounds_maximum, ""),
        ("natural_attacks", settings.natural_attacks_minimum, settings.natural_attacks_maximum, ""),
        ("members", 1, settings.members_maximum, ""),
    ]
    for kingdom, limits in ruleset.kingdoms.items():
        if squash(kingdom) == squash(design.kingdom):
            ranges += [(*each, f" in the {kingdom} kingdom") for each in _kingdom_ranges(limits)]
    return ranges


def _numbers(design: Design, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    for field, low, high, where in number_ranges(design, ruleset):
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
    counts: Counter[tuple[str, str]] = Counter()
    for purchase, times in Counter(design.enhancements).items():
        entry = declared(purchase, ruleset)
        if entry is None:
            slugs = [each.slug for each in ruleset.entries(Category.ENHANCEMENT)]
            yield purchase.enhancement, unknown("enhancement", purchase.enhancement, slugs)
            continue
        choices = entry.purchase_choices(design, ruleset)
        if fault := _choice_fault(entry, purchase, choices, ruleset):
            yield entry.slug, fault
        for text in entry.purchase_problems(purchase, design, ruleset):
            yield entry.slug, text
        counts[entry.slug, "" if choices is None else purchase.choice] += times
    for (slug, choice), times in counts.items():
        entry = ruleset.declarations[slug]
        if times > (limit := purchase_limit(entry, design)):
            most = "only once" if limit == 1 else f"at most {limit} times"
            each = f" for {choice_name(choice, ruleset)}" if choice else ""
            yield slug, f"{entry.name} may be bought {most}{each}, not {times} times."


def _limits(design: Design, ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    drawbacks = [each for each in bill(design, ruleset) if each.points < 0 and design.has(each.about)]
    refund, most = -sum(each.points for each in drawbacks), ruleset.settings.drawback_limit
    if refund > most:
        names = ", ".join(dict.fromkeys(each.text for each in drawbacks))
        yield (
            drawbacks[-1].about,
            f"Drawbacks may give back {most} points at most, and {names} give {refund}.",
        )
    for combination in ruleset.combinations:
        owned = [slug for slug in combination.of if design.has(slug)]
        if len(owned) > combination.most:
            yield owned[-1], ruleset.limit_text(combination)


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
    if not 0 <= design.experience <= MAX_EXPERIENCE:
        yield "experience", f"Experience must be from 0 to {MAX_EXPERIENCE}, not {design.experience}."
    highest = (ruleset.settings.point_limit if limit is None else limit) + design.experience
    lowest = ruleset.settings.point_minimum
    if total > highest:
        yield "points", f"The monster costs {total} points, {total - highest} over the limit of {highest}."
    if total < lowest:
        yield "points", f"The monster costs {total} points, {lowest - total} under the minimum of {lowest}."
