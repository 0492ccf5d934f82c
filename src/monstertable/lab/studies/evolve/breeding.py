"""Legal builds that differ a little from one that is known."""

import random
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from msgspec.structs import replace

from ....rampage.model.declaration import Declaration, Type
from ....rampage.model.design import Design, Purchase, Unit
from ....rampage.model.ruleset import Ruleset
from ....rampage.model.units import unit_kinds
from ....rampage.monsters.costs import bill, points
from ....rampage.monsters.legality import problems
from ....rampage.monsters.lines import NUMBERS, STATISTICS
from ....rampage.rules.combat.attack_kinds import RangedAttack

_NAME = "Build"
_TRIES = 30
_SWARMING = 0.03  # the share of changes that add or drop a member


class Style(StrEnum):
    CLOSE = "close"
    RANGED = "ranged"
    MOBILE = "mobile"
    DEFENSIVE = "defensive"


_OF_TYPE = {Type.CLOSE: Style.CLOSE, Type.RANGED: Style.RANGED, Type.MOVEMENT: Style.MOBILE}


def style_of(design: Design, ruleset: Ruleset) -> Style:
    """Where most of the points went, beyond those of a plain monster with 3 in each statistic."""
    if design.units:
        return Style.RANGED
    settings = ruleset.settings
    spent = Counter(
        {
            Style.CLOSE: (design.strength - 3) * settings.strength_cost
            + (design.dexterity - 3) * settings.dexterity_cost
            + (design.natural_attacks - settings.natural_attacks) * settings.natural_attack_cost,
            Style.MOBILE: (design.distance - 3) * settings.distance_cost,
            Style.DEFENSIVE: (design.toughness - 3) * settings.toughness_cost
            + (design.wounds - settings.wounds) * settings.wound_cost,
        }
    )
    for charge in bill(design, ruleset):
        if design.has(charge.about) and charge.points > 0:
            entry = ruleset.declarations[charge.about]
            if entry.type is Type.DEFENSIVE:
                spent[Style.DEFENSIVE] += charge.points
            elif style := Style.RANGED if isinstance(entry, RangedAttack) else _OF_TYPE.get(entry.type):
                spent[style] += charge.points
    return max(spent, key=spent.__getitem__)


def parts(design: Design) -> Counter[str]:
    """What it is made of, for telling builds apart and for learning what each part is worth."""
    found = Counter({field: getattr(design, field) for field in (*NUMBERS, "members")})
    found.update(each.enhancement for each in design.enhancements)
    found.update(each.kind for each in design.units)
    return found


def unlikeness(one: Design, other: Design) -> int:
    """How many enhancements or units only one of them has."""
    return len(parts(one).keys() ^ parts(other).keys())


class Breeder:
    def __init__(
        self, rng: random.Random, ruleset: Ruleset, among: Sequence[Declaration], kept: Sequence[Declaration]
    ) -> None:
        self._rng, self._ruleset, self._among, self._kept = rng, ruleset, among, kept

    def founder(self, like: Design | None = None) -> Design | None:
        """A build with the kept enhancements: the nearest to `like`, or else one drawn afresh."""
        settings = self._ruleset.settings
        for _ in range(_TRIES):
            numbers = (self._rng.randint(2, 4) for _ in STATISTICS)
            design = like or replace(
                Design(_NAME, wounds=settings.wounds, natural_attacks=settings.natural_attacks),
                **dict(zip(STATISTICS, numbers, strict=True)),
            )
            for _ in range(0 if like else self._rng.randint(1, 4)):
                design = self._buying(design, self._rng.choice(self._among))
            for entry in sorted(
                self._kept, key=lambda entry: entry.purchase_choices(design, self._ruleset) is not None
            ):
                design = design if design.has(entry.slug) else self._buying(design, entry)
            if fitted := self._fitted(design):
                return fitted if like else self._filled(fitted)
        return None

    def child(self, parent: Design, other: Design) -> Design | None:
        """It may take an enhancement from `other`."""
        rng, design = self._rng, parent
        for _ in range(rng.choice((1, 1, 2, 3))):
            if other.enhancements and not design.units and rng.random() < 0.25:
                design = replace(design, enhancements=(*design.enhancements, rng.choice(other.enhancements)))
            else:
                design = rng.choice((self._more, self._more, self._less))(design)
        fitted = self._fitted(design)
        return fitted and self._filled(fitted)

    def _fitted(self, design: Design) -> Design | None:
        """Gives things up until it is legal."""
        for _ in range(_TRIES):
            found = problems(design, self._ruleset)
            if not found:
                return _in_order(design)
            about = found[0].about
            if design.has(about) and (fewer := self._without(design, about)):
                design = fewer
            elif design.has(about) and (cures := self._cures(design, about)):
                design = self._rng.choice(cures)
            elif about == "points":
                over = points(design, self._ruleset) > self._ruleset.settings.point_minimum
                design = self._less(design) if over else self._more(design)
            else:
                return None
        return None

    def _cures(self, design: Design, slug: str) -> list[Design]:
        """With each other enhancement that would let it keep this one."""
        bigger = (self._buying(design, entry) for entry in self._among if not design.has(entry.slug))
        return [b for b in bigger if all(each.about != slug for each in problems(b, self._ruleset))]

    def _filled(self, design: Design) -> Design:
        """Spends what is left."""
        limit = self._ruleset.settings.point_limit + design.experience
        for _ in range(_TRIES):
            if points(design, self._ruleset) >= limit:
                break
            bigger = self._more(design)
            if points(design, self._ruleset) < points(bigger, self._ruleset) <= limit:
                design = design if problems(bigger, self._ruleset) else bigger
        return _in_order(design)

    def _more(self, design: Design) -> Design:
        rng = self._rng
        if design.units:
            return replace(design, units=(*design.units, Unit(rng.choice(sorted(unit_kinds(self._ruleset))))))
        return self._buying(design, rng.choice(self._among)) if rng.random() < 0.5 else self._step(design, 1)

    def _less(self, design: Design) -> Design:
        rng = self._rng
        if design.units:
            return replace(design, units=tuple(rng.sample(design.units, max(1, len(design.units) - 1))))
        if design.enhancements and rng.random() < 0.5:
            return self._without(design, rng.choice(design.enhancements).enhancement) or design
        return self._step(design, -1)

    def _step(self, design: Design, by: int) -> Design:
        field = "members" if self._rng.random() < _SWARMING else self._rng.choice(NUMBERS)
        stepped = replace(design, **{field: getattr(design, field) + by})
        return design if any(each.about == field for each in problems(stepped, self._ruleset)) else stepped

    def _buying(self, design: Design, entry: Declaration) -> Design:
        choices = entry.purchase_choices(design, self._ruleset)
        purchase = Purchase(entry.slug, self._rng.choice(choices) if choices else "")
        count = 1 if purchase in design.enhancements else entry.fewest_purchases(purchase, self._ruleset)
        return replace(design, enhancements=(*design.enhancements, *[purchase] * count))

    def _without(self, design: Design, slug: str) -> Design | None:
        """Less one purchase of it, unless that is the last of something kept."""
        places = [at for at, each in enumerate(design.enhancements) if each.enhancement == slug]
        if len(places) == 1 and any(entry.slug == slug for entry in self._kept):
            return None
        return replace(
            design, enhancements=design.enhancements[: places[-1]] + design.enhancements[places[-1] + 1 :]
        )


def _in_order(design: Design) -> Design:
    """So that like builds are equal."""
    return replace(
        design,
        name=_NAME,
        description="",
        enhancements=tuple(sorted(design.enhancements, key=lambda each: (each.enhancement, each.choice))),
        units=tuple(sorted(design.units, key=lambda each: (each.kind, each.damage_type))),
    )
