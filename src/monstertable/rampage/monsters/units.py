"""Reads and writes a force's list of units, such as "Tank x3, Jet x2 (fire)"."""

import re
from collections.abc import Iterable
from itertools import groupby

from ...engine.errors import InvalidInput, unknown
from ..model.declaration import slugify
from ..model.design import Unit
from ..model.ruleset import Ruleset
from ..model.units import unit_kinds
from .lines import MAX_PURCHASES

_COUNT = re.compile(r"^(\d+) ?[x\u00d7]? |[ )][x\u00d7] ?(\d+)\b", re.IGNORECASE)
_BRACKET = re.compile(r"\(([^()]*)\)")
_LONGEST = 80


def read_units(text: str, place: str, ruleset: Ruleset) -> list[Unit]:
    units: list[Unit] = []
    for part in re.split(r"[,;/\n]|\band\b", text):
        if entry := " ".join(part.split()).strip(". "):
            unit, count = _entry(entry[:_LONGEST], place, ruleset)
            if not 1 <= count <= MAX_PURCHASES - len(units):
                raise InvalidInput(f"{place}: A list of units may have 1 to {MAX_PURCHASES} of them.")
            units += [unit] * count
    return units


def _entry(entry: str, place: str, ruleset: Ruleset) -> tuple[Unit, int]:
    types = _BRACKET.findall(entry)
    if len(types) > 1:
        raise InvalidInput(f'{place}: A unit has one damage type at most, and "{entry}" has more.')
    entry = _BRACKET.sub(" ", entry)
    count = _COUNT.search(entry)
    name = _COUNT.sub(" ", entry, count=1).strip()
    kinds = unit_kinds(ruleset).values()
    for kind in kinds:
        if slugify(name).removesuffix("s") in map(slugify, (kind.name, *kind.aliases)):
            return Unit(kind.slug, slugify("".join(types))), int(count[1] or count[2]) if count else 1
    raise InvalidInput(f"{place}: {unknown('unit', name, [kind.name for kind in kinds])}")


def written_units(units: Iterable[Unit]) -> str:
    runs = [(unit, len(list(run))) for unit, run in groupby(units)]
    return ", ".join(
        unit.kind.title()
        + (f" x{count}" if count > 1 else "")
        + (f" ({unit.damage_type})" if unit.damage_type else "")
        for unit, count in runs
    )
