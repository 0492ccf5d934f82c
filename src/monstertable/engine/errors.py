"""The two errors that users see."""

from collections.abc import Iterable


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is unchanged."""


class InvalidInput(ValueError):
    """A set-up, monster, rules file or record that cannot be used."""


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` was probably meant to be."""
    from rapidfuzz import fuzz, process, utils  # only a mistake pays for the import

    found = process.extractOne(
        word[:200], list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=65
    )
    return found[0] if found else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A sentence that refuses `word` and points to what would do."""
    names = list(known)
    refusal = f'There is no {what} "{word[:80]}".'
    if guess := closest(word, names):
        return f'{refusal} Did you mean "{guess}"?'
    return f"{refusal} Choose from: {', '.join(names)}." if 0 < len(names) <= 16 else refusal
