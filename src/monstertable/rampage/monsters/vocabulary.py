"""Finds enhancements by name, however they are spelt."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from ...engine.errors import closest, quoted
from ..model.declaration import Category, Declaration, slugify
from ..model.design import Design
from ..model.ruleset import Ruleset
from .faults import Unreadable
from .lines import KINGDOMS

WORD = re.compile(r"[^\W_]+")
TYPO_LIKENESS = 78  # out of 100: above this, words are taken for a misspelt enhancement


class UnknownEnhancement(Unreadable):
    """`word` is the text as it was typed, and `suggestion` the book's name that could replace it."""

    def __init__(self, message: str, word: str = "", suggestion: str | None = None) -> None:
        super().__init__(message)
        self.word, self.suggestion = word, suggestion


def squash(name: str) -> str:
    """A name without its case, accents, spaces and signs."""
    plain = unicodedata.normalize("NFKD", name.replace("º", "")).casefold()
    return re.sub(r"degrees?|[\W_]+", "", plain)


def choice_name(choice: str, ruleset: Ruleset) -> str:
    entry = ruleset.declarations.get(choice)
    return entry.name if entry and entry.category is Category.ENHANCEMENT else choice.replace("-", " ")


def _other_forms(name: str) -> Iterator[str]:
    """Forms that the name's own punctuation offers: "A, B" is also "B A"; "A B/C" is "A B" or "A C"."""
    if "," in name:
        head, _, tail = name.partition(",")
        yield from (f"{tail} {head}", f"{tail} of {head}")
    if "/" in name:
        head, _, tail = name.partition("/")
        yield from (head, f"{head.rpartition(' ')[0]} {tail}")


class Vocabulary:
    def __init__(self, ruleset: Ruleset) -> None:
        entries = ruleset.entries(Category.ENHANCEMENT)
        spellings = [(name, entry) for entry in entries for name in (entry.name, entry.slug)]
        spellings += [(alias, entry) for entry in entries for alias in entry.aliases]
        derived = [(form, entry) for entry in entries for form in _other_forms(entry.name)]
        owners = [squash(form) for form, _ in derived]
        spellings += [(form, entry) for form, entry in derived if owners.count(squash(form)) == 1]
        self._spellings = dict(reversed(spellings))
        self._entries = {squash(name): entry for name, entry in reversed(spellings)}
        self._sought = {word: entry for entry in entries for word in vars(type(entry)).get("sought_as", ())}
        self._starts = {key[:end] for key in self._entries for end in range(1, len(key) + 1)}
        bare = Design("", 1, 1, 1, 1, 1, 1)
        self.choosers = {entry for entry in entries if entry.purchase_choices(bare, ruleset) is not None}
        self._grants = {slug: getattr(each, "granted_by", "") for slug, each in ruleset.declarations.items()}
        self.kingdoms = {squash(name): name for name in (*ruleset.kingdoms, *KINGDOMS)}

    def find(self, name: str) -> Declaration | None:
        return self._entries.get(squash(name))

    def match(self, text: str, start: int) -> tuple[Declaration, int] | None:
        """The enhancement with the longest name that begins at `start`, and where the name ends."""
        key, found = "", None
        for count, word in enumerate(WORD.finditer(text, start, start + 100)):
            key += (part := squash(word[0]))
            if '"' in text[start : word.start()]:  # a label is no part of the name
                break
            if key not in self._starts or (count == 0 and word.start() != start):
                break
            if part and key in self._entries:
                found = self._entries[key], word.end()
        return found

    def likeness(self, words: str) -> float:
        """How near `words` come to a name, from `TYPO_LIKENESS` to 100, or else 0."""
        from rapidfuzz import fuzz, process  # only doubtful text pays for the import

        if (key := squash(words[:100])) in self._sought:
            return TYPO_LIKENESS
        found = process.extractOne(key, self._entries.keys(), scorer=fuzz.ratio, score_cutoff=TYPO_LIKENESS)
        return found[1] if found else 0

    def suggest(self, word: str) -> str | None:
        """The name that `word` shortens or misspells."""
        if (key := squash(word)) in self._sought:
            return self._sought[key].name
        longer = {
            entry.name for name, entry in self._entries.items() if len(key) > 3 and name.startswith(key)
        }
        if len(longer) == 1:
            return longer.pop()
        guess = closest(word, self._spellings)
        return self._spellings[guess].name if guess else None

    def refuse(self, word: str, place: str) -> UnknownEnhancement:
        suggestion = self.suggest(word)
        advice = f' Did you mean "{suggestion}"?' if suggestion else ""
        if entry := self._sought.get(squash(word)):
            advice = f" {entry.name} gives {entry.sought_as[0]}."
        return UnknownEnhancement(
            f"{place}: There is no enhancement {quoted(word)}.{advice}", word, suggestion
        )

    def choice(self, words: str, choices: list[str]) -> str:
        """The choice that `words` name, or else their slug, which the legality check will report."""
        if (slug := slugify(words)) in choices:
            return slug
        if entry := self.find(words):  # an enhancement's name stands for the attack that comes with it
            return next((each for each in choices if self._grants.get(each) == entry.slug), entry.slug)
        key = squash(words).removesuffix("s")
        others = [choice for choice in choices if not self.find(choice)]
        close = [
            c for c in others if len(key) > 2 and (squash(c).startswith(key) or key == squash(c) + "attack")
        ]
        return close[0] if len(close) == 1 else slug


@lru_cache(maxsize=8)
def vocabulary(ruleset: Ruleset) -> Vocabulary:
    return Vocabulary(ruleset)
