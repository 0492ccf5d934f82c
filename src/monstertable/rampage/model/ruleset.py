"""The settings and declarations that one game plays by, with house values applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

import msgspec

from ...engine.decision import Json
from ...engine.errors import InvalidInput, unknown
from ...engine.shapes import fit, fit_key, numbered, plain_keys
from .declaration import Category, Declaration, slugify
from .new_enhancement import KEY, NewEnhancement
from .settings import Settings
from .sources import STATED, Value

MAX_VALUE = 1000
CLASSIC = "classic"
EXTENDS = "extends"
_Range = tuple[int, int]


class KingdomLimits(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """For each statistic, its highest value or its lowest and highest."""

    distance: int | _Range | None = None
    strength: int | _Range | None = None
    dexterity: int | _Range | None = None
    toughness: int | _Range | None = None


class Combination(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A monster may have only so many of these enhancements."""

    of: Annotated[tuple[str, ...], msgspec.Meta(min_length=1, max_length=100)]
    most: Annotated[int, msgspec.Meta(ge=0, le=100)] = 1

    @staticmethod
    def called(combinations: Sequence[object], index: int) -> str:
        return numbered("Combination", combinations, index)


class _Extras(msgspec.Struct, frozen=True):
    """The keys of a rules file that are neither a setting nor a chapter."""

    name: Annotated[str, msgspec.Meta(max_length=100)] = ""
    description: Annotated[str, msgspec.Meta(max_length=500)] = ""
    map: Annotated[str, msgspec.Meta(max_length=60)] = ""
    prices: dict[str, Annotated[int, msgspec.Meta(ge=-MAX_VALUE, le=MAX_VALUE)]] = {}
    combinations: Annotated[tuple[Combination, ...], msgspec.Meta(max_length=100)] | None = None


_APART = (*_Extras.__struct_fields__, EXTENDS, KEY)
KEYS = (*Settings.__struct_fields__, *(category.value for category in Category), *_APART)  # of a rules file


@dataclass(frozen=True, eq=False)
class Ruleset:
    settings: Settings
    declarations: Mapping[str, Declaration]  # by slug
    kingdoms: Mapping[str, KingdomLimits]  # by name
    new_enhancements: tuple[NewEnhancement, ...] = ()  # the data behind those that a rules file declared
    lineage: tuple[str, ...] = (CLASSIC,)  # the named rulesets that it is built on, the nearest last
    map: str = "city"  # for a set-up that names none
    combinations: tuple[Combination, ...] = ()

    @property
    def named(self) -> str:
        return self.lineage[-1]

    def entries(self, category: Category) -> list[Declaration]:
        return [entry for entry in self.declarations.values() if entry.category is category]

    def enforces(self, slug: str) -> bool:
        """False for a new enhancement that is only a name and a price."""
        return all(new.enforced for new in self.new_enhancements if new.slug == slug)

    def limit_text(self, combination: Combination) -> str:
        names = "; ".join(self.declarations[slug].name for slug in combination.of)
        return (
            f"A monster may have {f'at most {combination.most}' if combination.most else 'none'} of: {names}."
        )

    def find(self, category: Category, name: str, place: str) -> Declaration:
        """The entry of that name, however it is spelt."""
        wanted = slugify(name)
        entries = self.entries(category)
        for entry in entries:
            if wanted == entry.slug or wanted in map(slugify, (entry.name, *entry.aliases)):
                return entry
        what = category.name.lower()
        raise InvalidInput(f"{place}: {unknown(what, name, [slugify(entry.name) for entry in entries])}")

    def overridden(self, rules: Mapping[str, Any], place: str) -> "Ruleset":
        """This ruleset with a rules file's values applied. Its new enhancements are added beforehand."""
        for key in rules:
            if key not in KEYS:
                raise InvalidInput(f"{place}: {unknown('key', str(key), KEYS)}")
        extras = fit({key: rules[key] for key in _Extras.__struct_fields__ if key in rules}, _Extras, place)
        rules = {key: value for key, value in rules.items() if key not in _APART}
        declarations = dict(self.declarations)
        kingdoms = {
            name: fit_key(name, limits, KingdomLimits, f"{place}: kingdoms")
            for name, limits in fit_key("kingdoms", rules.pop("kingdoms", {}), dict[str, Any], place).items()
        }
        for category in Category:
            here = f"{place}: {category}"
            for name, values in fit_key(category, rules.pop(category, {}), dict[str, Any], place).items():
                entry = self.find(category, name, here)
                if self._is_new(entry):
                    raise InvalidInput(f"{here}: {entry.name} is in {KEY}, so give its values there.")
                values = plain_keys(fit_key(entry.name, values, dict[str, Any], place), here, entry.values())
                checked = {key: _checked(entry, key, value, place) for key, value in values.items()}
                declarations[entry.slug] = entry.overridden(checked)
        for name, points in extras.prices.items():
            entry = self.find(Category.ENHANCEMENT, name, f"{place}: prices")
            if self._is_new(entry):
                raise InvalidInput(f"{place}: prices: {entry.name} is in {KEY}, so give its price there.")
            declarations[entry.slug] = declarations[entry.slug].overridden({"points": points})
        settings = fit({**msgspec.structs.asdict(self.settings), **rules}, Settings, place)
        _check_ranges(settings, kingdoms, place)
        return replace(
            self,
            settings=settings,
            declarations=declarations,
            kingdoms={**self.kingdoms, **kingdoms},
            map=extras.map or self.map,
            combinations=self._by_slug(extras.combinations, f"{place}: combinations"),
        )

    def stored(self) -> Json:
        """Every value that could differ, as a rules file would give it, so that a game keeps its rules."""
        stored: Json = {**msgspec.structs.asdict(self.settings), "kingdoms": dict(self.kingdoms)}
        for entry in self.declarations.values():
            if not self._is_new(entry) and (values := _changeable(entry)):
                stored.setdefault(entry.category.value, {})[entry.slug] = values
        if prices := {e.slug: e.points for e in self.declarations.values() if e.printed_points is not None}:
            stored["prices"] = prices
        if self.combinations:
            stored["combinations"] = msgspec.to_builtins(list(self.combinations))
        if self.named != CLASSIC:
            stored[EXTENDS] = self.named
        if self.new_enhancements:
            stored[KEY] = msgspec.to_builtins(list(self.new_enhancements))
        return stored

    def still_known(self, stored: Json) -> Json:
        """What another release stored, less the values that this one has dropped or no longer lets change."""
        whole = (*Settings.__struct_fields__, "kingdoms", "prices", "combinations", EXTENDS, KEY)
        known = {key: stored[key] for key in whole if key in stored}
        for entry in self.declarations.values():
            if old := stored.get(entry.category, {}).get(entry.slug):
                values = {key: old[key] for key in _changeable(entry) if key in old}
                known.setdefault(entry.category.value, {})[entry.slug] = values
        return known

    def _by_slug(self, given: tuple[Combination, ...] | None, place: str) -> tuple[Combination, ...]:
        if given is None:
            return self.combinations
        return tuple(
            Combination(
                tuple(self.find(Category.ENHANCEMENT, name, place).slug for name in each.of), each.most
            )
            for each in given
        )

    def _is_new(self, entry: Declaration) -> bool:
        return any(new.slug == entry.slug for new in self.new_enhancements)


def _check_ranges(settings: Settings, kingdoms: Mapping[str, KingdomLimits], place: str) -> None:
    for line in ("wounds", "natural_attacks"):
        if getattr(settings, f"{line}_minimum") > getattr(settings, f"{line}_maximum"):
            raise InvalidInput(f"{place}: {line}_minimum cannot be more than {line}_maximum.")
    for name, limits in kingdoms.items():
        for statistic, limit in msgspec.structs.asdict(limits).items():
            low, high = limit if isinstance(limit, tuple) else (0, limit or 0)
            if not 0 <= low <= high <= MAX_VALUE:
                here = f"{place}: kingdoms: {name}: {statistic}"
                raise InvalidInput(f"{here}: give values from 0 to {MAX_VALUE}, the lowest first.")


def _changeable(entry: Declaration) -> dict[str, Value]:
    return {key: value for key, value in entry.values().items() if entry.source_of(key) is not STATED}


def _checked(entry: Declaration, key: str, value: object, place: str) -> Value:
    place = f"{place}: {entry.name}"
    values = entry.values()
    if key not in values:
        raise InvalidInput(f"{place}: {unknown('value', key, values)}")
    checked: Value = fit_key(key, value, type(values[key]), place)
    if entry.source_of(key) is STATED and checked != values[key]:
        printed = type(entry)({}).values()[key]
        raise InvalidInput(f"{place}: {key} is stated in the book as {printed}, and cannot be changed.")
    high = max(MAX_VALUE, 100 * abs(values[key]))
    low = -high if key == "points" or key.endswith("modifier") or values[key] < 0 else 0
    if not low <= checked <= high:
        raise InvalidInput(f"{place}: {key} must be from {low:g} to {high:g}.")
    return checked
