"""The two errors that users see."""

import re
from collections.abc import Iterable

# What a terminal would obey, and what turns text round. Line ends and tabs are harmless.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is unchanged."""


class InvalidInput(ValueError):
    """A set-up, monster, rules file or record that cannot be used."""

    def __str__(self) -> str:
        return printable(super().__str__())


def printable(text: str) -> str:
    """With each control character spelt out, as in \\x1b."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(text: str, most: int = 80) -> str:
    """A user's words, on one line and cut short."""
    return f'"{" ".join(text[:most].split())}{"..." * (len(text) > most)}"'


def closest(word: str, known: Iterable[str], likeness: int = 65) -> str | None:
    """The known name that `word` was probably meant to be."""
    from rapidfuzz import fuzz, process, utils  # only a mistake pays for the import

    found = process.extractOne(
        word[:200], list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=likeness
    )
    return found[0] if found else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A sentence that refuses `word` and points to what would do."""
    names = list(known)
    refusal = f"There is no {what} {quoted(word)}."
    if guess := closest(word, names):
        return f'{refusal} Did you mean "{guess}"?'
    return f"{refusal} Choose from: {', '.join(names)}." if 0 < len(names) <= 16 else refusal
