"""A study's result as a file."""

import csv
import io
import json
from collections.abc import Callable

from ..engine.decision import Json
from ..rampage.monsters.formats.spreadsheet import guard
from . import markup
from .report import Cell, Report


def _csv(report: Report, result: Json) -> str:
    """One table after another, each under its title. Shares are fractions."""
    text = io.StringIO()
    writer = csv.writer(text)
    for section in report.sections:
        heads: list[list[Cell]] = [[section.title], [column.title for column in section.columns]]
        for row in [*heads, *section.rows, []]:
            writer.writerow([guard(cell) if isinstance(cell, str) else cell for cell in row])
    writer.writerows([guard(note)] for note in report.notes)
    return "\ufeff" + text.getvalue()  # Excel needs the mark to read UTF-8


FORMATS: dict[str, Callable[[Report, Json], str]] = {
    "csv": _csv,
    "json": lambda report, result: json.dumps(result, indent=2) + "\n",
    "html": lambda report, result: markup.page(report),
}
