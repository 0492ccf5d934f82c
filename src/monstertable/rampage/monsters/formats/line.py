"""Cuts a text into lines, and says what each looks like: a name, values, a story or a heading."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from ....engine.documents import FENCE
from ....engine.errors import InvalidInput
from ..lines import LATER_STATISTICS, MAX_NAME, STATISTICS
from ..vocabulary import WORD, Vocabulary, squash
from . import asides
from .tokens import DASHES, MARKUP, Field, Filler, Item, Kingdom, Token, label_of, likely_field, scan

MAX_LINES = 20_000
MAX_TOKENS = 5_000
BULLET = re.compile(
    rf"\s*(?:>\s*)*(?:[-*+•·◦▪●{DASHES}]\s|\d{{1,3}}[.)]\s|\[\*\])(?:\[[xX✓ ]\]\s)?|\s*\[[xX✓ ]\]\s"
)
_BREAK = re.compile(r"[,;/|•·]")
_SERIES = re.compile(r"[,;/|•·&]|\s(?:and|plus)\s")
_ORNAMENT = f" \t\n*_#~`|,;:/([-{DASHES}"


def is_sentence(text: str) -> bool:
    words = text.split()
    small = sum(word[0].islower() for word in words)
    if text.rstrip("\"'”\u2019*_) ").endswith((".", "!", "?", "…", "。")):
        return len(words) > 5 or (small > 0 and small * 2 >= len(words)) or text.endswith("。")
    return len(words) > 5 and small * 2 > len(words)


def plain_heading(text: str) -> str:
    text = re.sub(MARKUP, "", text, flags=re.IGNORECASE).lstrip("> ")
    text = re.sub(r"={2,}", "", text)
    return " ".join(text.replace("**", "").strip(_ORNAMENT).split())


class Line:
    """A line with some words on it. A name or value that was wrapped keeps its line break inside."""

    def __init__(
        self, text: str, number: int, first: bool, words: Vocabulary, subtitled: bool = False
    ) -> None:
        bullet = BULLET.match(text)
        self.text = text[bullet.end() :] if bullet else text
        self.bullet = bool(bullet)
        self.indent = len(text) - len(self.text)
        self.subtitled = subtitled  # it is a name with a colon in it, and no field
        self.number = number
        self.first = first  # of its paragraph
        self.words = words
        self.tokens = list(islice(scan(self.text, words, is_name=subtitled), MAX_TOKENS + 1))
        self.fields = [token for token in self.tokens if isinstance(token, Field)]

    def place(self, place: str, position: int = 0) -> str:
        return f"{place}: line {self.number_at(position)}"

    def number_at(self, position: int) -> int:
        return self.number + self.text.count("\n", 0, position)

    def mistake(self, index: int) -> str:
        """The words to replace to mend an unknown token. A name may span a comma or a slash."""
        tokens = self.tokens
        near = range(max(0, index - 3), min(len(tokens), index + 4))
        phrase = self.phrase(index)
        rest = phrase[phrase.find(self.text[tokens[index].start : tokens[index].end]) :]
        candidates = [phrase]
        for span in (tokens[a : b + 1] for a in near for b in near if a <= index <= b):
            text = self.text[span[0].start : span[-1].end].strip("*_`.:")
            sound = [token.entry.name for token in span if isinstance(token, Item)]
            if rest in text and self.words.suggest(text) not in sound:
                candidates.append(text)
        return max(candidates, key=self.words.likeness)

    def phrase(self, index: int) -> str:
        """The words around a token, from one comma or value to the next."""
        tokens, low, high = self.tokens, index, index
        while low > 0 and self._joined(low - 1):
            low -= 1
        while high + 1 < len(tokens) and type(tokens[high + 1]) is not Item and self._joined(high):
            high += 1
        phrase = self.text[tokens[low].start : tokens[high].end]
        return re.split(r'\s[x\u00d7]\s?\d|\s["“\[]|:\s(?!\d)', phrase)[0].strip("*_`.:") or phrase

    def _joined(self, index: int) -> bool:
        pair = self.tokens[index : index + 2]
        if any(isinstance(token, Field | Filler) for token in pair):
            return False
        return self.text[pair[0].end : pair[1].start].isspace()

    def explains(self, index: int) -> bool:
        """Whether a remark on an enhancement begins at this token, as in "Slimy: hard to hold"."""
        if index >= len(self.tokens) or not isinstance(self.tokens[index - 1], Item):
            return False
        before, after = self.tokens[index - 1 : index + 1]
        gap = self.text[before.end : after.start].strip("*_")
        return bool(re.fullmatch(rf":\**\s|\s[-{DASHES}]\s", gap)) and is_sentence(self.text[after.start :])

    @cached_property
    def is_story(self) -> bool:
        """Whether it is prose, even if some of its words are also the names of rules."""
        if self.fields and self.fields[0].labelled and self.fields[0] is self.tokens[0]:
            return False
        if sum(f.name in STATISTICS or f.labelled for f in self.fields) > 2 or self.is_unknown_list:
            return False
        if self.explains(1):
            return False
        known = [token for token in self.tokens if isinstance(token, Field | Item)]
        others = sum(type(token) is Token for token in self.tokens)
        if others <= len(known) or not is_sentence(self.text):
            return False
        pieces = [piece for piece in _BREAK.split(self.text) if piece.strip()]
        if sum(bool(self.words.find(piece)) for piece in pieces) > 1:
            return False
        listed = len(pieces) > 1 and all(len(piece.split()) < 4 for piece in pieces)
        return not (listed and (len(known) * 2 >= len(pieces) or self.is_misspelt))

    @cached_property
    def series(self) -> list[str]:
        """Its parts, if it is a few words at a time with commas or "and" between them."""
        pieces = [piece.strip(" .!*_") for piece in _SERIES.split(self.text) if WORD.search(piece)]
        return pieces if len(pieces) > 1 and all(len(piece.split()) < 5 for piece in pieces) else []

    @cached_property
    def is_unknown_list(self) -> bool:
        """Whether it reads as names of enhancements, though a full stop may follow them."""
        if self.fields or not self.series or asides.is_talk(self.text) or self.signs_off:
            return False
        titled = all(not word[0].islower() or word == "of" for part in self.series for word in part.split())
        return titled or (self.words.likeness(self.series[0]) > 0 and not asides.is_about(self.text, ""))

    @cached_property
    def total(self) -> tuple[int, bool] | None:
        return asides.total_in(self.text)

    @cached_property
    def signs_off(self) -> bool:
        return asides.is_sign_off(self.text) and not any(field.name in STATISTICS for field in self.fields)

    @cached_property
    def marked(self) -> bool:
        return asides.is_marked(self.text)

    @property
    def names_rules(self) -> bool:
        """Whether it lists an enhancement or a kingdom."""
        listed = any(isinstance(token, Item | Kingdom) for token in self.tokens)
        return listed and not (self.is_story or self.signs_off)

    @cached_property
    def is_misspelt(self) -> bool:
        """Whether every part of the line is, or is close to, an enhancement."""
        pieces = [piece for piece in _BREAK.split(self.text) if piece.strip()]
        return all(len(piece.split()) < 6 and self.words.likeness(piece) for piece in pieces)

    @property
    def has_other_words(self) -> bool:
        return any(type(token) is Token for token in self.tokens)

    @property
    def heading(self) -> str:
        """What comes before the first value."""
        return plain_heading(self.text[: self.fields[0].start] if self.fields else self.text)

    @property
    def lists_units(self) -> bool:
        return any(field.name == "units" for field in self.fields)

    @property
    def statistics(self) -> set[str]:
        """Those that it gives. A force's units stand for all four."""
        if self.lists_units:
            return set(STATISTICS)
        named = {field.name for field in self.fields if field.name in STATISTICS}
        return set() if named and self.is_story else named

    @property
    def is_epithet(self) -> bool:
        return not (self.first or self.fields) and asides.is_epithet(self.text) and not self.names_rules

    @property
    def _opens_with_a_slip(self) -> bool:
        """Whether what looks like a name is a statistic that is wrongly written, as "Distnace 3" is."""
        found = None if self.first else re.fullmatch(r"([^\W\d_]{4,}) (\d|[a-z]+)", self.heading)
        if not found:
            return False
        field = likely_field(found[1]) if found[2].isdecimal() else found[1]
        return (field or "").lower() in STATISTICS

    def names_a_monster(self) -> bool:
        if any(field.name == "name" for field in self.fields):
            return True
        if self.signs_off or self.total or self.is_epithet or self._opens_with_a_slip:
            return False
        end = self.fields[0].start if self.fields else len(self.text)
        lead = [token for token in self.tokens if token.start < end and not isinstance(token, Filler)]
        if not lead or is_sentence(self.heading) or len(self.heading) > 2 * MAX_NAME + 3:
            return False
        items = sum(isinstance(token, Item) for token in lead)
        if all(isinstance(token, Item | Kingdom) for token in lead) or self.is_misspelt:
            return self.first and items < 2 and not self.bullet
        return items < 2


def lines_of(text: str, place: str, words: Vocabulary) -> Iterator[Line]:
    rows = [(number, row) for number, row in enumerate(text.split("\n"), 1) if WORD.search(row)]
    rows = [(number, row) for number, row in rows if not FENCE.fullmatch(row)]
    if len(rows) > MAX_LINES:
        raise InvalidInput(f"{place}: A file may have {MAX_LINES:,} lines of text at most.")
    index, last = 0, -1
    while index < len(rows):
        number, joined = rows[index]
        first = number > last + 1
        last, index = number, index + 1
        if index < len(rows) and (profile := _profile(joined, rows[index][1])):
            joined, last, index = profile, rows[index][0], index + 1
        while index < len(rows) and len(joined) < 5_000 and _wraps(joined, rows[index][1], words):
            joined += "\n" * (rows[index][0] - last) + rows[index][1]
            last, index = rows[index][0], index + 1
        line = Line(joined, number, first, words)
        if len(line.tokens) > MAX_TOKENS:
            raise InvalidInput(f"{line.place(place)}: A line may have {MAX_TOKENS:,} words at most.")
        if line.tokens:
            yield line


def _wraps(above: str, below: str, words: Vocabulary) -> bool:
    """Whether the break between two lines falls inside one name, label or value."""
    tail = above[-60:].rstrip()
    if tail.endswith('"') or BULLET.match(below):
        return False
    if tail.rfind("(") > tail.rfind(")") and re.match(r"[^(]{1,40}\)", below):
        return True
    seam = f"{tail}\n{below[:60].strip()}"
    for word in list(WORD.finditer(tail))[-4:]:
        if (found := words.match(seam, word.start())) and found[1] > len(tail):
            return True
    ending, opening = re.search(r"(\w+)(:?)[*_]*$", tail), re.match(r"\s*([\w\"“(]+)(\s*:)?", below)
    if not (ending and opening):
        return False
    if re.fullmatch(r"[x\u00d7]\d+", opening[1]) or label_of(f"{ending[1]} {opening[1]}"):
        return True
    if squash(ending[1] + opening[1]) in words.kingdoms:
        return True
    label = label_of(ending[1])
    if label in ("name", "kingdom"):
        return bool(ending[2]) and not opening[2] and not label_of(opening[1].rstrip("0123456789"))
    if label in (None, "description", "enhancements") or not opening[1][0].isdigit():
        return False
    # In "9 wounds" the label has its value already.
    return bool(ending[2]) or not re.search(r"(?:^|[,;(+-])\s*[\d,]+\s?[a-z ]+$", tail, re.IGNORECASE)


def _profile(above: str, below: str) -> str | None:
    """A row of labels over a row of numbers, as one line of labelled values."""
    values = below.replace("|", " ").split()
    if not 3 < len(values) < 10 or not all(value[0].isdigit() for value in values):
        return None
    labels = re.findall(r"(?i)(?:natural |atomic |point )?[^\W_]+", above)
    if len(labels) != len(values) or not all(label_of(x) or x.lower() in LATER_STATISTICS for x in labels):
        return None
    return " ".join(f"{label}: {value}" for label, value in zip(labels, values, strict=True))
