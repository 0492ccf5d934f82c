"""Reads a monster file of any format."""

import os

from ....engine import files
from ....engine.errors import InvalidInput
from ...model.ruleset import Ruleset
from ..vocabulary import UnknownEnhancement
from .draft import Reading
from .findings import Findings
from .records import read_records
from .spreadsheet import read_spreadsheet
from .text import read_text

__all__ = ["Reading", "UnknownEnhancement", "read_file", "read_monsters"]


def read_file(path: str | os.PathLike[str], ruleset: Ruleset) -> list[Reading]:
    return read_monsters(files.read_text(path), str(path), ruleset)


def read_monsters(text: str, place: str, ruleset: Ruleset) -> list[Reading]:
    """One or more monsters, legal or not. `place` names the text in errors, which tell every fault."""
    if len(text[: files.MAX_BYTES + 1].encode(errors="replace")) > files.MAX_BYTES:
        raise InvalidInput(f"{place}: The text is over the limit of {files.MAX_BYTES // 1_000_000} MB.")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    findings = Findings(text, place)
    readings = read_records(text, findings, ruleset)
    if readings is None:
        readings = read_spreadsheet(text, findings, ruleset)
    if readings is None:
        readings = read_text(text, findings, ruleset)
    findings.check()
    if not readings:
        raise InvalidInput(f"{place}: No monster was found.")
    return readings
