"""Cuts a line of a monster's text into labelled values, enhancements and other words."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...model.declaration import Declaration
from ..lines import MAX_NAME, WORDS
from ..vocabulary import Vocabulary, squash

MAX_SUFFIXES = 5  # counts, labels, choices and prices after one enhancement's name
NUMBER_LABELS = {
    "distance": r"distance|dist|dis|dst",
    "strength": r"strength|stren|str|stg",
    "dexterity": r"dexterity|dext|dex",
    "toughness": r"toughness|tough|tghn|tgh|tou|tuf",
    "wounds": r"wounds?|wnds?|hp",
    "natural_attacks": r"(?:nat(?:ural)?[\s._-]*)?(?:attacks?|atks?|atts?)|na",
    "points": r"points?[\s_]*(?:total|cost|value)|total[\s_]*(?:points|cost|pts)|points?|pts?|total|cost",
    "tonnage": r"tonnage|tonnes|tons|weight",
    "members": r"members",
    "experience": r"experience|xp",
    "atomic_power": r"atomic[\s_]*power|power|ap",
}
TEXT_LABELS = {
    "name": r"(?:monster(?:'s)?[\s_]*)?name|monster",
    "kingdom": r"kingdom",
    "description": r"description|story|background|history|notes?",
    "size": r"size",
    "combined_size": r"combined[\s_]*size",
    "units": r"units",
    "colour": r"colou?r",
    "figure": r"figure",
}
LIST_LABEL = (
    r"(?:(?:physical|atomic|phys)[\s._]*)?(?:enhancements?|enh)|physical|atomic|abilities|powers|upgrades"
)


def _any(labels: dict[str, str]) -> str:
    return "(?:" + "|".join(f"(?P<{name}>{label})" for name, label in labels.items()) + r")(?![^\W\d_])"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


DASHES = "\u2013\u2014\u2212"
MARKUP = r"\[/?(?:[biu*]|list|code|quote)\]"
SEPARATORS = _pattern(rf"(?:{MARKUP}|[\s,;/|*_#>`~•·◦▪●&=.:!()\[\]]|[-+{DASHES}](?!\d))*+")
_GAP = r"[\s*_`]{0,40}+"
_COLON = rf"\.?{_GAP}(?P<colon>[:=\uff1a]){_GAP}(?:\[/b\]\s*)?"
_FIGURE = r"\d{0,3}d\d{1,3}(?:\+\d+)?|\d{1,3}(?:[ \u00a0\u202f']000){1,4}|\d++(?:[.,]\d++){0,4}+"
_SIGN = rf"[-+{DASHES}]"
_LABEL_FIRST = _pattern(
    rf"{_any(NUMBER_LABELS)}(?:{_COLON}|{_SIGN}(?=\d)|\.*+{_GAP}(?:(?:[|(,]|{_SIGN}\s){_GAP})?)"
    rf"(?P<value>{_SIGN}?(?:{_FIGURE}))(?!\.?\d)"
    r"(?(points)(?: ?/ ?\d+)?(?:\s?(?:points|pts)\b)?)(?(tonnage)(?:\s?tons\b)?)"
)
_VALUE_FIRST = _pattern(
    rf"(?P<value>(?P<sign>{_SIGN})?(?:{_FIGURE}))\s?{_any(NUMBER_LABELS)}(?!{_GAP}[:=])"
    r"(?(sign)|(?(points)|(?(tonnage)|(?!\s?\d))))"
)
_BAD_VALUE = _pattern(rf"{_any(NUMBER_LABELS)}{_COLON}(?P<value>[^\s,;]*)")
_TEXT_LABEL = _pattern(
    rf"{_any(TEXT_LABELS)}(?:{_COLON}|(?P<cell>\s*\|\s*|[,;\t])|(?(kingdom)\s+(?:-\s+)?|(?!)))"
)
_LIST_LABEL = _pattern(rf"(?:{LIST_LABEL})(?:{_COLON}|{_GAP}(?=$|\||{_SIGN}\s)|(?<=ments)\b)")
_FILLER = _pattern(r"(?:and|with|plus|none|n/a|stats|statistics)(?![^\W_]|-)")
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_WHOLE_QUOTED = _pattern(rf"{_QUOTED}(?=\s*(?:$|[,;|]))")
_TIMES_BEFORE = _pattern(r"(\d+)\s?[x\u00d7]\s*")
_SUFFIX = _pattern(
    rf"[\s*_]{{0,9}}(?:[(\[]?[x\u00d7]\s?(?P<times>\d+)\b[)\]]?|[(\[](?P<before>\d+)\s?[x\u00d7][)\]]"
    rf"|(?P<quoted>{_QUOTED})|[“„](?P<curly>[^“”]{{0,200}})[“”]|['\u2018](?P<single>[^,;]{{1,60}}?)['\u2019](?!\w)"
    rf"|[(\[](?P<price>{_SIGN}?\d{{1,4}})\s?(?P<unit>points|pts?)?\.?[)\]]"
    rf"|(?!{MARKUP})[(\[](?P<bracket>[^()\[\]]{{1,200}}?)(?:,?\s[x\u00d7](?P<inside>\d+))?[)\]]"
    rf"|(?:[:{DASHES}-]\s)?(?P<bare>{_SIGN}?\d{{1,2}})\s?(?:points|pts?)\b)"
)
_PRICE = _pattern(rf"\s?\({_SIGN}?\d{{1,3}}\s?(?:points|pts?)?\)")
_LINK = _pattern(rf"(?: ?:| [-{DASHES}]| on| for) (?=[^\W\d_]|360)")
_TWO_WORDS = _pattern(r"[^\W_]+(?: [^\W_]+)?")
_WORD = _pattern(r"[^\s,;/|()]+")
_WORD_START = _pattern(r"(?<![^\W_])[^\W_]")


@dataclass
class Token:
    """Some words that mean nothing to the reader, unless it is one of the subclasses."""

    start: int
    end: int


@dataclass
class Filler(Token):
    """A word such as "and"."""


@dataclass
class Field(Token):
    name: str  # a Design field, "points", "tonnage" or "atomic_power"
    value: str
    labelled: bool  # by a colon, which a story would not have


@dataclass
class Kingdom(Token):
    name: str


@dataclass
class Item(Token):
    entry: Declaration
    times: str = "1"
    labels: list[str] = field(default_factory=list)
    choice: str = ""
    brackets: list[str] = field(default_factory=list)


def label_of(word: str) -> str | None:
    """The field that a column's heading or a key stands for."""
    for name, label in {**NUMBER_LABELS, **TEXT_LABELS, "enhancements": LIST_LABEL}.items():
        if re.fullmatch(label, word, re.IGNORECASE):
            return name
    return None


def unquote(quoted: str) -> str:
    try:
        return str(json.loads(quoted, strict=False))
    except ValueError:  # a backslash that was typed for its own sake
        return quoted[1:-1]


def scan(text: str, words: Vocabulary) -> Iterator[Token]:
    position = 0
    while (position := _end(SEPARATORS, text, position)) < len(text):
        token = (
            _number(text, position)
            or _item(text, position, words)
            or _labelled(text, position, words)
            or _other(text, position, words)
        )
        yield token
        position = token.end


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


def _name(found: re.Match[str], labels: dict[str, str]) -> str:
    return next(name for name in labels if found[name])


def _number(text: str, start: int) -> Field | None:
    found = (
        _LABEL_FIRST.match(text, start) or _VALUE_FIRST.match(text, start) or _BAD_VALUE.match(text, start)
    )
    if not found:
        return None
    name = _name(found, NUMBER_LABELS)
    labelled = bool(found.groupdict().get("colon"))
    if name == "atomic_power" and not labelled and "d" not in found["value"].lower():
        return None  # "Power 9" could be a name
    return Field(start, _end(_PRICE, text, found.end()), name, found["value"], labelled)


def _item(text: str, start: int, words: Vocabulary) -> Item | None:
    times = _TIMES_BEFORE.match(text, start)
    found = words.match(text, times.end() if times else start)
    if not found:
        return None
    item = Item(start, found[1], found[0], times[1] if times else "1")
    if "(" in text[start : item.end] and text.startswith(")", item.end):
        item.end += 1
    if item.entry in words.choosers and (link := _LINK.match(text, item.end)):
        chosen = words.match(text, link.end())
        item.end = chosen[1] if chosen else _end(_TWO_WORDS, text, link.end())
        item.choice = text[link.end() : item.end]
    for _ in range(MAX_SUFFIXES):
        suffix = _SUFFIX.match(text, item.end)
        if not suffix:
            break
        item.end = suffix.end()
        if count := suffix["times"] or suffix["before"]:
            item.times = count
        elif suffix["quoted"]:
            item.labels.append(unquote(suffix["quoted"]))
        elif label := suffix["curly"] or suffix["single"]:
            item.labels.append(label)
        elif suffix["bracket"]:
            item.brackets.append(" ".join(suffix["bracket"].split()))
            item.times = suffix["inside"] or item.times
        elif suffix["price"] and not suffix["unit"] and _is_count(suffix["price"], item.entry):
            item.times = suffix["price"]
    return item


def _is_count(number: str, entry: Declaration) -> bool:
    """A bare number in brackets is a price, unless it is too small to be one."""
    return number.isdecimal() and 0 < int(number) < min(abs(entry.points), entry.purchases + 1)


def _labelled(text: str, start: int, words: Vocabulary) -> Field | None:
    if found := _LIST_LABEL.match(text, start):
        return Field(start, found.end(), "enhancements", "", True)
    found = _TEXT_LABEL.match(text, start)
    if not found or (found["cell"] and text[:start].strip("| ")):
        return None
    name, begin = _name(found, TEXT_LABELS), found.end()
    if quoted := _WHOLE_QUOTED.match(text, begin):
        return Field(start, quoted.end(), name, unquote(quoted[0]), True)
    if name == "description":
        return Field(start, len(text), name, text[begin:].strip(), True)
    if not (found["colon"] or found["cell"]):
        known = _kingdom(text, begin, words)
        return Field(start, known.end, name, known.name, True) if known else None
    end = _end(_WORD, text, begin) if name in WORDS else _value_end(text, begin)
    return Field(start, end, name, " ".join(text[begin:end].strip("*_` \t\n,;|/(-").split()), True)


def _value_end(text: str, start: int) -> int:
    """A name or kingdom runs up to the next labelled value."""
    for word in _WORD_START.finditer(text, start, start + 2 * MAX_NAME):
        at = word.start()
        label = _TEXT_LABEL.match(text, at) or _LIST_LABEL.match(text, at)
        if _number(text, at) or (label and label["colon"]):
            return at
    return len(text)


def _kingdom(text: str, start: int, words: Vocabulary) -> Kingdom | None:
    if found := _TWO_WORDS.match(text, start):
        for name in (found[0], found[0].partition(" ")[0]):
            if known := words.kingdoms.get(squash(name)):
                return Kingdom(start, start + len(name), known)
    return None


def _other(text: str, start: int, words: Vocabulary) -> Token:
    if found := _FILLER.match(text, start):
        return Filler(start, found.end())
    return _kingdom(text, start, words) or Token(start, max(start + 1, _end(_WORD, text, start)))
