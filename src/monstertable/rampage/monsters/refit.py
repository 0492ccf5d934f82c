"""The smallest change that makes a monster legal: the fewest points given up, and then the fewest steps.

A step changes one number by one, changes a size by one rank, or drops one purchase or unit. Nothing new is
bought, and a number rises or a drawback goes only where the rules demand it.
"""

import heapq
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..model.design import Design, Purchase, Unit
from ..model.ruleset import Ruleset
from ..model.sizes import NORMAL, SIZES
from .costs import declared, points
from .legality import Problem, number_ranges, problems
from .lines import MAX_UNITS, NUMBERS, title
from .vocabulary import choice_name

_SIZES = ("size", "combined_size")
_LISTS = ("enhancements", "units")
# These bound the work on a design far larger than any that is played.
_MOST_PURCHASES = 40
_MOST_TOTALS = 2000
_MOST_TRIES = 200
_MOST_DISCOUNTS = 3
_STEP = 100  # of effort; a drop is one more, so that of two equal refits the one that keeps more wins


class _Change(NamedTuple):
    field: str
    value: Any  # the field's new value, or for a list, the things that it loses
    effort: int


def refit(design: Design, ruleset: Ruleset) -> Design | None:
    """A legal design comes back as it is. None if no such steps make it legal."""
    if not problems(design, ruleset):
        return design
    if len(design.enhancements) > _MOST_PURCHASES or len(design.units) > 2 * MAX_UNITS:
        return None
    if (allowed := _allowed(design, ruleset)) is None:
        return None
    return _within_limits(allowed, ruleset) if problems(allowed, ruleset) else allowed


def differences(old: Design, new: Design, ruleset: Ruleset) -> list[str]:
    """A phrase for each thing that a refit changed."""
    phrases = [
        f"{title(field)} {getattr(old, field)} to {getattr(new, field)}"
        for field in (*NUMBERS, "members", *_SIZES)
        if getattr(old, field) != getattr(new, field)
    ]
    for field in _LISTS:
        lost = Counter(getattr(old, field)) - Counter(getattr(new, field))
        phrases += [
            f"drop {_name(each, ruleset)}{f' {count} times' if count > 1 else ''}"
            for each, count in lost.items()
        ]
    return phrases


def _name(thing: Purchase | Unit, ruleset: Ruleset) -> str:
    if isinstance(thing, Unit):
        return f"one {thing.kind.replace('-', ' ')} unit"
    entry = declared(thing, ruleset)
    name = entry.name if entry else thing.enhancement.replace("-", " ").title()
    return f"{name} ({choice_name(thing.choice, ruleset)})" if thing.choice else name


def _faults(design: Design, ruleset: Ruleset) -> list[Problem]:
    return [problem for problem in problems(design, ruleset) if problem.about != "points"]


def _allowed(design: Design, ruleset: Ruleset) -> Design | None:
    """With every problem but its total put right, by dropping what is worth least."""
    if not design.units:
        for field, (low, high) in _ranges(design, ruleset).items():
            design = replace(design, **{field: max(low, min(high, getattr(design, field)))})
    while faults := _faults(design, ruleset):
        total, blamed = points(design, ruleset), {fault.about for fault in faults}
        changes = [_dropping(each) for each in dict.fromkeys(design.enhancements)]
        changes += [_Change(field, NORMAL, _STEP) for field in _SIZES if field in blamed]
        ranked: list[tuple[int, int, int, Design]] = []
        for change in changes:
            left = len(_faults(changed := _changed(design, [change]), ruleset))
            at_fault = change.field == "enhancements" and change.value[0].enhancement in blamed
            if changed != design and (at_fault or left < len(faults)):
                ranked.append((left, abs(total - points(changed, ruleset)), len(ranked), changed))
        if not ranked:
            return None
        design = min(ranked)[-1]
    return design


def _ranges(design: Design, ruleset: Ruleset) -> dict[str, tuple[int, int]]:
    """The lowest and highest value that every rule allows each number."""
    ranges: dict[str, tuple[int, int]] = {}
    for field, low, high, _ in number_ranges(design, ruleset):
        known = ranges.get(field, (low, high))
        ranges[field] = max(low, known[0]), min(high, known[1])
    if design.members > 1:
        ranges["natural_attacks"] = (ruleset.settings.natural_attacks,) * 2
    return ranges


def _within_limits(design: Design, ruleset: Ruleset) -> Design | None:
    """Prices add up, but for purchases that change another's price. Each choice of those is tried apart."""
    total = points(design, ruleset)
    discounts = [each for each in dict.fromkeys(design.enhancements) if _reprices(each, design, ruleset)]
    discounts = discounts[:_MOST_DISCOUNTS]
    found: list[tuple[int, int, int, Design]] = []
    for count in range(len(discounts) + 1):
        for dropped in combinations(discounts, count):
            first = [_dropping(each) for each in dropped]
            start = _changed(design, first)
            for changes in islice(_candidates(start, discounts, ruleset), _MOST_TRIES):
                if not problems(changed := _changed(start, changes), ruleset):
                    effort = sum(change.effort for change in (*first, *changes))
                    found.append((abs(total - points(changed, ruleset)), effort, len(found), changed))
                    break
    return min(found)[-1] if found else None


def _reprices(purchase: Purchase, design: Design, ruleset: Ruleset) -> bool:
    without = _changed(design, [_dropping(purchase)])
    return any(
        entry.purchase_cost(each, design, ruleset) != entry.purchase_cost(each, without, ruleset)
        for each in without.enhancements
        if (entry := declared(each, ruleset))
    )


def _candidates(design: Design, kept: list[Purchase], ruleset: Ruleset) -> Iterator[tuple[_Change, ...]]:
    """Each set of changes that brings the total within its limits, the smallest first."""
    total, settings = points(design, ruleset), ruleset.settings
    lowest, highest = settings.point_minimum, settings.point_limit + design.experience
    sign = -1 if total < lowest else 1
    least, most = sorted((sign * (total - highest), sign * (total - lowest)))
    groups = [
        [
            (moved, change)
            for change in group
            if (moved := sign * (total - points(_changed(design, [change]), ruleset))) >= 0
        ]
        for group in _choices(design, kept, ruleset, sign)
    ]
    # efforts[n] maps each number of points to the least effort that moves it with the first n groups.
    efforts: list[dict[int, int]] = [{0: 0}]
    for group in groups:
        reached = dict(efforts[-1])
        for before, effort in efforts[-1].items():
            for moved, change in group:
                if (after := before + moved) <= most and effort + change.effort < reached.get(after, 1 << 60):
                    reached[after] = effort + change.effort
        efforts.append(dict(heapq.nsmallest(_MOST_TOTALS, reached.items(), lambda r: abs(r[0] - least))))

    # Best first, from the last group back. An entry: points, effort in all, groups and points left, changes.
    queue: list[tuple[int, int, int, int, int, tuple[_Change, ...]]] = sorted(
        (goal, effort, len(groups), 0, goal, ()) for goal, effort in efforts[-1].items() if goal >= least
    )
    entries = 0
    while queue:
        goal, _, place, _, left, changes = heapq.heappop(queue)
        if not place:
            yield changes
            continue
        for moved, more in [(0, ()), *((moved, (change,)) for moved, change in groups[place - 1])]:
            if (rest := efforts[place - 1].get(left - moved)) is not None:
                chosen, entries = (*changes, *more), entries + 1
                effort = rest + sum(change.effort for change in chosen)
                heapq.heappush(queue, (goal, effort, place - 1, entries, left - moved, chosen))


def _choices(design: Design, kept: list[Purchase], ruleset: Ruleset, sign: int) -> Iterator[list[_Change]]:
    """Groups of changes, of which a refit makes one at most. Numbers fall if `sign` is 1, and else rise."""
    for field in _LISTS:
        for thing, count in Counter(getattr(design, field)).items():
            if thing not in kept:
                yield [_dropping(thing, times) for times in range(1, count + 1)]
    if design.units:
        return
    for field, (low, high) in _ranges(design, ruleset).items():
        now = getattr(design, field)
        values = range(low, now) if sign > 0 else range(now + 1, high + 1 if field != "members" else 0)
        yield [_Change(field, value, _STEP * abs(now - value)) for value in values]
    for field in _SIZES:
        now = SIZES[getattr(design, field)].rank
        yield [
            _Change(field, name, _STEP * abs(now - size.rank))
            for name, size in SIZES.items()
            if size.rank * now >= 0 and abs(size.rank) < abs(now)
        ]


def _dropping(thing: Purchase | Unit, times: int = 1) -> _Change:
    return _Change(
        "units" if isinstance(thing, Unit) else "enhancements", (thing,) * times, times * (_STEP + 1)
    )


def _changed(design: Design, changes: list[_Change] | tuple[_Change, ...]) -> Design:
    for field, value, _ in changes:
        if field in _LISTS:
            left = list(reversed(getattr(design, field)))
            for thing in value:
                left.remove(thing)
            value = tuple(reversed(left))
        design = replace(design, **{field: value})
    return design
