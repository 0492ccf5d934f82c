"""Reads a monster file of any format."""

import os

from ...engine import files
from ...engine.errors import InvalidInput
from ..model.ruleset import Ruleset
from .draft import Reading
from .text import read_text
from .vocabulary import UnknownEnhancement

__all__ = ["Reading", "UnknownEnhancement", "read_file", "read_monsters"]


def read_file(path: str | os.PathLike[str], ruleset: Ruleset) -> list[Reading]:
    return read_monsters(files.read_text(path), str(path), ruleset)


def read_monsters(text: str, place: str, ruleset: Ruleset) -> list[Reading]:
    """One or more monsters, legal or not. `place` names the text in errors."""
    if len(text) > files.MAX_BYTES or len(text.encode(errors="replace")) > files.MAX_BYTES:
        raise InvalidInput(f"{place}: The text is over the limit of {files.MAX_BYTES // 1_000_000} MB.")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return read_text(text, place, ruleset)
