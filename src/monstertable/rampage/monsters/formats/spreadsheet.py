"""Reads a roster that is kept in a spreadsheet, one monster a row or one a column."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from ....engine.documents import FENCE
from ....engine.errors import InvalidInput, quoted
from ...model.ruleset import Ruleset
from ..lines import STATISTICS
from ..vocabulary import vocabulary
from .draft import Draft, Reading, check_count
from .findings import Findings
from .line import MAX_LINES
from .tokens import TEXT_LABELS, label_of
from .values import read_list

MAX_TITLE_LINES = 50
MAX_COLUMNS = 250
_TOTAL = re.compile(r"(?:grand |sub-?|list |team )?(?:totals?|sum|average)(?: points)?:?", re.IGNORECASE)
_VALUE = re.compile(r"[^(\d]+\d\W*")  # "Distance 3" is no heading
_STRUCK = re.compile(r"~~[^~]+~~")
_Row = tuple[int, list[str]]  # with its line
_BLANK = re.compile(r"[-:\u2013\u2014]*|n/?a|#n/a|null|none", re.IGNORECASE)


def guard(text: str) -> str:
    """A cell for `text`. An apostrophe keeps it from being run as a formula, trimmed or skipped."""
    bare = text.lstrip("'")
    risky = bare.startswith(("=", "+", "-", "@")) or bare != bare.strip() or _is_struck(bare)
    return f"'{text}" if risky or _TOTAL.fullmatch(bare) or (bare and _BLANK.fullmatch(bare)) else text


def _unguard(cell: str) -> str:
    if cell.startswith("'") and guard(cell[1:]) == cell:
        return cell[1:]
    return "" if _BLANK.fullmatch(cell.strip()) else cell.strip()


def _field(heading: str) -> str | None:
    """What a column holds. Its heading may end in a note or a number, as in "Enhancement 2"."""
    return label_of(re.sub(r"\(.*", "", " ".join(heading[:80].split())).strip("0123456789 #*_.:"))


def read_spreadsheet(text: str, findings: Findings, ruleset: Ruleset) -> list[Reading] | None:
    """None if no line near the top is a row of column headings."""
    lines = text.split("\n", MAX_TITLE_LINES)
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        if len(line) > 10_000 or _is_text(line):
            return None
        for delimiter in ",;\t|":
            cells = _cells(line, delimiter)
            if _heads_columns(line, lines[index + 1 : MAX_TITLE_LINES], delimiter):
                rows = _rows("\n".join(lines[index:]), delimiter, index, findings.place)
                return _monsters_in_columns(rows, lines[:index], findings, ruleset)
            fields = [_field(cell) for cell in set(cells) if not _VALUE.fullmatch(cell)]
            monsters = len(set(STATISTICS).intersection(fields)) > 2 and ("name" in fields or None in fields)
            if monsters or ("name" in fields and "units" in fields):
                rows = _rows("\n".join(lines[index:]), delimiter, index, findings.place)
                return _monsters(rows, lines[:index], findings, ruleset)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    """Those that are not empty, roughly: enough to tell the kind of table."""
    return [cell.strip() for cell in line[:10_000].replace('"', "").split(delimiter) if cell.strip()]


def _heads_columns(line: str, below: list[str], delimiter: str) -> bool:
    """Whether it names several monsters, with a row below for each statistic."""
    names = _cells(line, delimiter)
    if len(names) < 2:
        return False
    if _field(names[0]) == "name":
        names = names[1:]
    elif not line.strip(" ").removeprefix("|").lstrip(' "').startswith(delimiter):
        return False
    rows = [cells for row in below if len(cells := _cells(row, delimiter)) == len(names) + 1]
    labels = {_field(cells[0]) for cells in rows if all(map(str.isdecimal, cells[1:]))}
    priced = any(_field(name) == "points" for name in names)  # one monster's values, and their costs
    return len(names) > 1 and len(labels.intersection(STATISTICS)) > 2 and not priced


def _is_text(line: str) -> bool:
    return bool(re.match(r"(?:Distance|Description|Name): ", line))


def _rows(text: str, delimiter: str, skipped: int, place: str) -> Iterator[_Row]:
    """Each row that is not empty."""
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
                yield line, row
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise InvalidInput(f"{place}: line {line}: This is not valid CSV: {error}.") from None


def _monsters(rows: Iterator[_Row], titles: list[str], findings: Findings, ruleset: Ruleset) -> list[Reading]:
    top, headings = next(rows)
    fields = [_field(heading) for heading in headings]
    if "name" not in fields:
        raise InvalidInput(f'{findings.place}: line {top}: No column is headed "Name".')
    drafts: list[Draft] = []
    notes = _skipped(titles)
    warnings: list[str] = []
    for line, row in rows:
        here = f"{findings.place}: line {line}"
        cells = list(zip(fields, headings, map(_unguard, row), strict=False))
        filled = {field for field, _, cell in cells if cell}
        first = next(cell.strip() for cell in row if _unguard(cell))
        said = f"Line {line}, {quoted(first, 60)},"
        if row == headings or (FENCE.fullmatch(first) and len(filled) < 2):
            continue
        if _TOTAL.fullmatch(first) and "enhancements" not in filled:
            notes.append(f"{said} was skipped as the list's total.")
        elif any(field == "name" and _is_struck(cell) for field, cell in zip(fields, row, strict=False)):
            notes.append(f"{said} is struck out, and was skipped.")
        elif any(cell.strip() for cell in row[len(headings) :]):
            advice = "Put quotes around a cell that has commas in it."
            findings.add(f"{here}: This row has more cells than there are headings. {advice}")
        elif not _has_numbers(cells) and not (drafts and filled == {"enhancements"}):
            (warnings if len(filled) > 1 else notes).append(f"{said} has no statistics, and was skipped.")
        else:
            if _has_numbers(cells):  # a row of enhancements alone goes on with the monster above it
                drafts.append(Draft(here, findings, ruleset))
                check_count(len(drafts), findings.place)
            findings.go_to(line)
            for field, heading, cell in cells:
                _cell(drafts[-1], field, heading.strip(), cell, here)
        if drafts:
            drafts[-1].notes += notes
            drafts[-1].warnings += warnings
            notes, warnings = [], []
    return [reading for draft in drafts for reading in draft.finish()]


def _monsters_in_columns(
    rows: Iterator[_Row], titles: list[str], findings: Findings, ruleset: Ruleset
) -> list[Reading]:
    table = list(islice(rows, MAX_COLUMNS + 1))
    if len(table) > MAX_COLUMNS:
        raise InvalidInput(
            f"{findings.place}: A table with a monster in each column may have {MAX_COLUMNS} rows at most."
        )
    top, names = table[0]
    margin = min(next(at for at, cell in enumerate(row) if cell.strip()) for _, row in table[:4])
    drafts = {
        at: Draft(f"{findings.place}: line {top}", findings, ruleset)
        for at, name in enumerate(names)
        if at > margin and name.strip() and not _is_struck(name)
    }
    notes = _skipped(titles)
    notes += [
        f"{quoted(name.strip(), 60)} is struck out, and was skipped." for name in filter(_is_struck, names)
    ]
    label = "Name"
    for line, row in table:
        here = f"{findings.place}: line {line}"
        filled = [at for at, cell in enumerate(row) if at > margin and _unguard(cell)]
        if not filled:
            notes += _skipped([" ".join(row)], line)
            continue
        label = row[margin].strip() or label  # a list may go on for several rows
        findings.go_to(line)
        for at in filled:
            if at in drafts:
                _cell(drafts[at], _field(label), label, _unguard(row[at]), here)
            elif at < len(names) and _is_struck(names[at]):
                findings.passed.append(row[at])
            else:
                findings.add(f"{here}: {quoted(row[at], 60)} is under no monster's name.")
    for draft in list(drafts.values())[:1]:
        draft.notes += notes
    return [reading for draft in drafts.values() for reading in draft.finish()]


def _skipped(titles: list[str], first: int = 1) -> list[str]:
    return [
        f"Line {number}, {quoted(title, 60)}, was skipped as a title."
        for number, line in enumerate(titles, first)
        if (title := line.strip(',;|" \t')) and not FENCE.fullmatch(title)
    ]


def _is_struck(cell: str) -> bool:
    return bool(_STRUCK.fullmatch(cell.strip()))


def _has_numbers(cells: list[tuple[str | None, str, str]]) -> bool:
    """Whether the row is meant as a monster, even one that lacks something."""
    filled = {field: cell for field, _, cell in cells if cell}
    numbers = any(re.search(r"\d", filled.get(field, "")) for field in STATISTICS)
    return numbers or "units" in filled or {"name", "enhancements"} <= filled.keys()


def _cell(draft: Draft, field: str | None, heading: str, cell: str, place: str) -> None:
    words = vocabulary(draft.ruleset)
    if not cell:
        return
    if field == "enhancements":
        read_list(draft, cell, place)
        return
    if field in TEXT_LABELS:
        draft.set(field, cell, place)
    elif field:
        draft.set(field, cell.strip("'=\""), place)  # a number that the spreadsheet stored as text
    elif words.find(heading) or words.match(cell, 0):
        advice = 'List enhancements in a column headed "Enhancements".'
        draft.findings.add(
            f"{draft.findings.place}: The column {quoted(heading, 60)} cannot be read. {advice}"
        )
    else:
        draft.unknown_field(heading, cell, place)
    draft.findings.passed.append(cell)
