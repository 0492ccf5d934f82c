"""Writes monsters in formats that read back as the same designs."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

import msgspec

from ....engine.errors import InvalidInput, unknown
from ...model.design import Design, Purchase
from ...model.ruleset import Ruleset
from ..costs import declared, points, tonnage
from ..lines import EXTRAS, NUMBERS, STATISTICS, extras, title
from ..units import written_units
from ..vocabulary import choice_name
from .reading import read_monsters
from .spreadsheet import guard


def export(designs: Iterable[Design], format: str, ruleset: Ruleset) -> str:
    if format not in FORMATS:
        raise InvalidInput(unknown("format", format, FORMATS))
    return FORMATS[format](list(designs), ruleset)


def _quote(text: str) -> str:
    """A string that JSON, TOML and the text format all read alike."""
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _entries(purchases: Iterable[Purchase], ruleset: Ruleset) -> list[str]:
    entries = []
    for purchase, run in groupby(purchases):
        entry, times = declared(purchase, ruleset), len(list(run))
        entries.append(
            (entry.name if entry else purchase.enhancement)
            + (f" ({choice_name(purchase.choice, ruleset)})" if purchase.choice else "")
            + (f" {_quote(purchase.label)}" if purchase.label else "")
            + (f" x{times}" if times > 1 else "")
        )
    return entries


def _written(design: Design, field: str) -> str | int:
    if field == "units":
        return written_units(design.units)
    value: str | int = getattr(design, field)
    return str(value).title() if field in ("size", "combined_size") else value


def _text(designs: Sequence[Design], ruleset: Ruleset) -> str:
    return "\n".join(_plainest_sheet(design, ruleset) for design in designs)


def _plainest_sheet(design: Design, ruleset: Ruleset) -> str:
    """The sheet as the book would print it, with quotes only around what would otherwise be misread."""
    for quoted in ((), ("description",), ("name",), ("name", "description")):
        sheet = _sheet(design, ruleset, quoted)
        try:
            # Twice over, since a sheet must also be told apart from the one before it.
            readings = read_monsters(f"{sheet}\n{sheet}", "", ruleset)
            if [(each.design, each.warnings) for each in readings] == [(design, [])] * 2:
                return sheet
        except InvalidInput:
            continue
    return _sheet(design, ruleset, ("name", "kingdom", "figure", "description"))


def _sheet(design: Design, ruleset: Ruleset, quoted: Sequence[str]) -> str:
    def labelled(field: str) -> list[str]:
        text = str(_written(design, field))
        return [f"{title(field)}: {_quote(text) if field in quoted else text}"] if text else []

    plain_name = "name" not in quoted and re.match(r"[^\W_]", design.name)
    lines = [
        *([design.name] if plain_name else [f"Name: {_quote(design.name)}"]),
        f"Point Total: {points(design, ruleset)}",
        *labelled("kingdom"),
        *([] if design.units else _number_lines(design, ruleset)),
        *(line for field in extras(design) for line in labelled(field)),
        *_enhancement_lines(design, ruleset),
        *labelled("description"),
    ]
    return "\n".join(lines) + "\n"


def _number_lines(design: Design, ruleset: Ruleset) -> list[str]:
    return [
        *(f"{title(field)}: {getattr(design, field)}" for field in STATISTICS),
        f"Atomic Power: 1d{ruleset.settings.power_die}",
        f"Wounds: {design.wounds}",
        f"Natural Attacks: {design.natural_attacks}",
        f"Tonnage: {tonnage(design, ruleset):,}",
    ]


def _enhancement_lines(design: Design, ruleset: Ruleset) -> list[str]:
    """The book's two lines, or one line if two would change the order of the purchases."""
    atomic = [each for each in design.enhancements if (entry := declared(each, ruleset)) and entry.atomic]
    physical = [each for each in design.enhancements if each not in atomic]
    lists = {"Physical Enhancements": physical, "Atomic Enhancements": atomic}
    if (*physical, *atomic) != design.enhancements:
        lists = {"Enhancements": list(design.enhancements)}
    return [f"{label}: {', '.join(_entries(bought, ruleset))}" for label, bought in lists.items() if bought]


def _json(designs: Sequence[Design], ruleset: Ruleset) -> str:
    return json.dumps(msgspec.to_builtins(designs), indent=2, ensure_ascii=False) + "\n"


def _toml(designs: Sequence[Design], ruleset: Ruleset) -> str:
    return "\n".join(
        f"[[monsters]]\nname = {_quote(design.name)}\nkingdom = {_quote(design.kingdom)}\n"
        + "".join(f"{field} = {getattr(design, field)}\n" for field in NUMBERS if not design.units)
        + "".join(f"{field} = {json.dumps(_written(design, field))}\n" for field in extras(design))
        + f"enhancements = [{', '.join(map(_quote, _entries(design.enhancements, ruleset)))}]\n"
        + f"description = {_quote(design.description)}\n"
        for design in designs
    )


def _csv(designs: Sequence[Design], ruleset: Ruleset) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    used = [field for field in EXTRAS if any(field in extras(design) for design in designs)]
    writer.writerow(
        map(title, ("name", "kingdom", *NUMBERS, *used, "enhancements", "points", "tonnage", "description"))
    )
    for design in designs:
        values = ["" if design.units else getattr(design, field) for field in NUMBERS]
        values += [_written(design, field) if field in extras(design) else "" for field in used]
        enhancements = ", ".join(_entries(design.enhancements, ruleset))
        totals = points(design, ruleset), tonnage(design, ruleset)
        row = design.name, design.kingdom, *values, enhancements, *totals, design.description
        writer.writerow(guard(cell) if isinstance(cell, str) else cell for cell in row)
    return sheet.getvalue()


FORMATS: dict[str, Callable[[Sequence[Design], Ruleset], str]] = {
    "text": _text,
    "json": _json,
    "toml": _toml,
    "csv": _csv,
}
