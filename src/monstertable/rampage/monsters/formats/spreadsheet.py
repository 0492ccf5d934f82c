"""Reads a roster that is kept in a spreadsheet, one monster a row."""

import csv
import io
import re
from collections.abc import Iterator

from ....engine.errors import InvalidInput
from ...model.ruleset import Ruleset
from ..lines import STATISTICS
from ..vocabulary import vocabulary
from .draft import Draft, Reading, check_count
from .layout import MAX_LINES
from .text import read_list
from .tokens import TEXT_LABELS, label_of

MAX_TITLE_LINES = 50
MAX_COLUMNS = 250
_TOTAL = re.compile(r"(?:grand |sub-?)?(?:totals?|sum|average):?", re.IGNORECASE)
_BLANK = re.compile(r"[-:\u2013\u2014]*|n/?a|#n/a|null|none", re.IGNORECASE)


def guard(text: str) -> str:
    """A cell for `text`. An apostrophe keeps it from being run as a formula, trimmed or skipped."""
    bare = text.lstrip("'")
    risky = bare.startswith(("=", "+", "-", "@")) or bare != bare.strip()
    return f"'{text}" if risky or _TOTAL.fullmatch(bare) or (bare and _BLANK.fullmatch(bare)) else text


def _unguard(cell: str) -> str:
    if cell.startswith("'") and guard(cell[1:]) == cell:
        return cell[1:]
    return "" if _BLANK.fullmatch(cell.strip()) else cell.strip()


def _field(heading: str) -> str | None:
    """What a column holds. Its heading may end in a note or a number, as in "Enhancement 2"."""
    return label_of(re.sub(r"\(.*", "", " ".join(heading[:80].split())).strip("0123456789 #*_.:"))


def read_spreadsheet(text: str, place: str, ruleset: Ruleset) -> list[Reading] | None:
    """None if no line near the top is a row of column headings."""
    lines = text.split("\n", MAX_TITLE_LINES)
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        if len(line) > 10_000 or _is_text(line):
            return None
        for delimiter in ",;\t|":
            fields = [_field(cell) for cell in line.replace('"', "").split(delimiter) if cell.strip()]
            monsters = len(set(STATISTICS).intersection(fields)) > 2 and ("name" in fields or None in fields)
            if monsters or ("name" in fields and "units" in fields):
                rows = _rows("\n".join(lines[index:]), delimiter, index, place)
                return _monsters(rows, place, ruleset)
    return None


def _is_text(line: str) -> bool:
    return bool(re.match(r"(?:Distance|Description|Name): ", line))


def _rows(text: str, delimiter: str, skipped: int, place: str) -> Iterator[tuple[str, list[str]]]:
    """Each row that is not empty, with its place."""
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=delimiter != "|"
    )
    line = skipped + 1
    try:
        for row in reader:
            if line > MAX_LINES or len(row) > MAX_COLUMNS:
                limits = f"{MAX_LINES:,} lines and {MAX_COLUMNS} columns"
                raise InvalidInput(f"{place}: line {line}: A spreadsheet may have {limits} at most.")
            if any(map(_unguard, row)):
                yield f"{place}: line {line}", row
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise InvalidInput(f"{place}: line {line}: This is not valid CSV: {error}.") from None


def _monsters(rows: Iterator[tuple[str, list[str]]], place: str, ruleset: Ruleset) -> list[Reading]:
    top, headings = next(rows)
    fields = [_field(heading) for heading in headings]
    if "name" not in fields:
        raise InvalidInput(f'{top}: No column is headed "Name".')
    drafts: list[Draft] = []
    skipped = []
    for here, row in rows:
        cells = list(zip(fields, headings, map(_unguard, row), strict=False))
        filled = {field for field, _, cell in cells if cell}
        first = next(cell.strip() for cell in row if _unguard(cell))
        if row == headings or (_TOTAL.fullmatch(first) and "enhancements" not in filled):
            continue
        if any(cell.strip() for cell in row[len(headings) :]):
            advice = "Put quotes around a cell that has commas in it."
            raise InvalidInput(f"{here}: This row has more cells than there are headings. {advice}")
        if not (drafts and filled == {"enhancements"}):  # such a row goes on with the monster above it
            if filled.isdisjoint(STATISTICS) and len(filled) == 1:
                skipped.append(f'The row "{first[:60]}" has no statistics, and was skipped.')
                continue
            drafts.append(Draft(here, ruleset))
            check_count(len(drafts), place)
        for field, heading, cell in cells:
            if cell:
                _cell(drafts[-1], field, heading.strip(), cell, here)
    if drafts:
        drafts[-1].warnings += skipped
    return [draft.finish() for draft in drafts]


def _cell(draft: Draft, field: str | None, heading: str, cell: str, place: str) -> None:
    if field == "enhancements":
        read_list(draft, cell, place)
    elif field in TEXT_LABELS:
        draft.set(field, cell, place)
    elif field:
        draft.set(field, cell.strip("'=\""), place)  # a number that the spreadsheet stored as text
    elif vocabulary(draft.ruleset).find(heading) or vocabulary(draft.ruleset).match(cell, 0):
        advice = 'List enhancements in a column headed "Enhancements".'
        raise InvalidInput(f'{place}: The column "{heading[:60]}" cannot be read. {advice}')
    else:
        draft.warnings.append(f'"{cell[:60]}" in the column "{heading[:60]}" was not used.')
