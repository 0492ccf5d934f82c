"""Cuts a line of a monster's text into labelled values, enhancements and other words."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from ....engine.errors import closest
from ...model.declaration import Declaration
from ..lines import COUNTS, LATER_STATISTICS, MAX_NAME, NUMBERS, STATISTICS, WORDS, title
from ..vocabulary import Vocabulary, squash

MAX_SUFFIXES = 5  # counts, labels, choices and prices after one enhancement's name
NUMBER_LABELS = {
    "distance": r"distance|dist|dis|dst",
    "strength": r"strength|stren|str|stg",
    "dexterity": r"dexterity|dext|dex",
    "toughness": r"toughness|tough|tghn|tgh|tou|tuf",
    "wounds": r"(?:total[\s_]*)?wounds?|wnds?|hp",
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


# Words of the fields that people add of their own. A line that has one of these for a label is never a name.
_OTHER_FIELDS = (
    "age alias alignment allegiance appearance army author base birthplace budget campaign category class "
    "creator date diet era event faction family favorite favourite gender genus habitat height home "
    "homeworld length limit list location max mini miniature model motto nickname origin owner painted "
    "painter personality planet player race rank record remaining role source species status tactics team "
    "total type version weakness weaknesses wingspan "
)
OTHER_FIELDS = frozenset(_OTHER_FIELDS.split())
_OTHER_GAMES = {  # their words for our numbers
    **dict.fromkeys(("speed", "move", "movement"), "Distance"),
    **dict.fromkeys(("agility", "agi"), "Dexterity"),
    **dict.fromkeys(("defence", "defense", "armour", "armor"), "Toughness"),
    **dict.fromkeys(("health", "life"), "Wounds"),
}
_FIELDS = [title(field) for field in (*NUMBERS, *COUNTS, "enhancements", "kingdom", "size", "description")]


def _any(labels: dict[str, str]) -> str:
    return "(?:" + "|".join(f"(?P<{name}>{label})" for name, label in labels.items()) + r")(?![^\W\d_])"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


DASHES = "\u2013\u2014\u2212"
MARKUP = (
    r"\[/?(?:[biu*]|list|code|quote|size|colou?r|font|center|spoiler|url|img|h\d)(?:=[^\[\]\n]{1,200})?\]"
)
CROSSES = "\u274c\u274e\u2716\u2717\u2718\u26d4\U0001f6ab"  # they may mean "not bought"
_PICTURE = rf"(?![{CROSSES}])[\u25a0-\u27bf\u2b00-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]"
SEPARATORS = _pattern(rf"(?:{MARKUP}|[\s,;/|*_#>`~•·…&=.:!()\[\]{{}}]|{_PICTURE}|[-+{DASHES}](?!\d))*+")
_GAP = r"[\s*_`]{0,40}+"
_COLON = rf"\.?{_GAP}(?P<colon>[:=\uff1a]){_GAP}(?:\[/b\]\s*)?"
_FIGURE = r"\d{0,3}d\d{1,3}(?:\+\d+)?|\d{1,3}(?:[ \u00a0\u202f']000){1,4}|\d++(?:[.,]\d++){0,4}+"
_SIGN = rf"[-+{DASHES}]"
_LABEL_FIRST = _pattern(
    rf"{_any(NUMBER_LABELS)}(?:{_COLON}|{_SIGN}(?=\d)| ?[.…]*+{_GAP}(?:(?:[|(,]|{_SIGN}\s){_GAP})?)"
    rf"(?P<value>{_SIGN}?(?:{_FIGURE}))(?!\.?\d)"
    r"(?(points)(?: ?/ ?\d+)?(?:\s?(?:points|pts)\b)?)(?(tonnage)(?:\s?ton(?:ne)?s\b)?)"
    r'(?(distance)["”]?)(?(wounds)(?:/(?P=value)\b)?)'
)
_VALUE_FIRST = _pattern(
    rf"(?P<value>(?P<sign>{_SIGN})?(?:{_FIGURE}))\s{{0,3}}{_any(NUMBER_LABELS)}(?!{_GAP}[:=])"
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
_FACT = r'\d{1,2} ?(?:energy|ap)\b|range:? \d{1,3}["”]?'  # copied from the rulebook, beside a name
_FACTS = _pattern(rf"(?:(?:{_FACT}|{_SIGN}?\d{{1,3}} ?(?:points|pts?)|physical|atomic)[,;/ ]*+)++")
_SUFFIX = _pattern(
    rf"[\s*_]{{0,9}}(?:[(\[]?[x\u00d7]\s?(?P<times>\d+)\b[)\]]?|[(\[](?P<before>\d+)\s?[x\u00d7][)\]]"
    rf"|(?P<quoted>{_QUOTED})|[“„](?P<curly>[^“”]{{0,200}})[“”]|['\u2018](?P<single>[^,;]{{1,60}}?)['\u2019](?!\w)"
    rf"|[(\[](?P<price>{_SIGN}?\d{{1,4}})\s?(?P<unit>points|pts?)?\.?[)\]]"
    rf"|(?!{MARKUP})[(\[](?P<bracket>[^()\[\]]{{1,200}}?)(?:,?\s[x\u00d7](?P<inside>\d+))?[)\]]"
    rf"|(?:[:{DASHES}-]\s)?(?P<bare>{_SIGN}?\d{{1,2}})\s?(?:points|pts?)\b"
    rf"|[,:{DASHES}-] ?(?:{_FACT})(?=\s*(?:$|[,;])))"
)
_BARE_PRICE = _pattern(
    rf"(?: ?[.…]{{2,}}+ ?| ?[:=] ?| [-{DASHES}] |[ \t]++)"
    rf"({_SIGN}?(?:\d{{1,2}}[05]|5))(?=[ \t]*+(?:$|[,;|]))"
)
_PRICE = _pattern(rf"\s?\((?![1-46-9]\)){_SIGN}?\d{{1,3}}\s?(?:points|pts?)?\)")
_SECOND_VALUE = _pattern(r"\s?(\(\d\))")
_COMMENT = _pattern(r"\s++(?://|#|<-++|←)\s*+(?=[^\W\d_])")
_LINK = _pattern(rf"(?: ?:| [-{DASHES}]| on| for) (?=[^\W\d_]|360)")
_TWO_WORDS = _pattern(r"[^\W_]+(?: [^\W_]+)?")
_WORD = _pattern(r"[^\s,;/|()]+")
_LATER = _pattern(rf"(?P<label>{'|'.join(LATER_STATISTICS)}){_GAP}[:=]?{_GAP}(?P<value>\d+)")
_STRAY = _pattern(
    rf"(?P<label>[^\W\d_]{{1,30}}+(?:[ '_-][^\W\d_]{{1,30}}+){{0,2}})(?: \(\w{{1,9}}\))?"
    rf"(?:{_COLON}(?!//)|(?P<cell>[*_]*(?: *[|,;\t]\s*| [-{DASHES}] ))|(?<=height|length) (?=\d))"
)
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
class Remark(Filler):
    """Words beside a value that are skipped, with a warning."""

    reason: str


@dataclass
class Field(Token):
    name: str  # a Design field, "points", "tonnage" or "atomic_power"
    value: str
    labelled: bool  # by a colon, which a story would not have


@dataclass
class Stray(Field):
    """A labelled value that no monster has, such as "Height: 50 metres". Its `name` is empty."""

    label: str
    common: bool  # its label is one that people often use for a field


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


def meant_field(label: str) -> str | None:
    """The line of a monster's sheet that `label` misspells."""
    words = re.sub(r"(?i)^(?:physical|atomic)[ _]", "", label)
    return closest(words, [each for each in _FIELDS if each[0] == words[:1].upper()], 75)


def likely_field(label: str) -> str | None:
    """As `meant_field`, or the line that other games call so, though the writer may mean something else."""
    return meant_field(label) or _OTHER_GAMES.get(label.lower())


def unquote(quoted: str) -> str:
    try:
        return str(json.loads(quoted, strict=False))
    except ValueError:  # a backslash that was typed for its own sake
        return quoted[1:-1]


def scan(text: str, words: Vocabulary, *, is_name: bool = False) -> Iterator[Token]:
    """A line that `is_name` has no stray field, though it may have a colon."""
    position = 0
    token: Token | None = None
    while (position := _end(SEPARATORS, text, position)) < len(text):
        token = (
            _remark(text, token, words)
            or _number(text, position)
            or _item(text, position, words)
            or _labelled(text, position, words)
            or (None if is_name else _stray(text, position, token, words))
            or _other(text, position, words)
        )
        yield token
        position = token.end


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


def _name(found: re.Match[str], labels: dict[str, str]) -> str:
    return next(name for name in labels if found[name])


def _remark(text: str, previous: Token | None, words: Vocabulary) -> Remark | None:
    if not isinstance(previous, Field | Item):
        return None
    if isinstance(previous, Field) and (second := _SECOND_VALUE.match(text, previous.end)):
        return Remark(*second.span(1), "was skipped")
    mark = _COMMENT.match(text, previous.end)
    if not mark:
        return None
    start, sign = mark.end(), mark[0].strip()
    if text.find(sign, 0, previous.end) >= 0 or text.find(sign, start) >= 0:  # several are separators
        return None
    if _number(text, start) or _labelled(text, start, words) or words.match(text, start):
        return None
    return None if words.likeness(text[start:]) else Remark(start, len(text), "was skipped as a comment")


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


def _item(text: str, start: int, words: Vocabulary) -> Item | Remark | None:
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
        elif suffix["bracket"] and not _FACTS.fullmatch(suffix["bracket"]):
            item.brackets.append(" ".join(suffix["bracket"].split()))
            item.times = suffix["inside"] or item.times
        elif suffix["price"] and not suffix["unit"] and _is_count(suffix["price"], item.entry):
            item.times = suffix["price"]
    price = _BARE_PRICE.match(text, item.end)
    if price and not (price[1].isdecimal() and int(price[1]) <= item.entry.purchases):  # or it may be a count
        item.end = price.end()
    if text[start - 1 : start] == "~" == text[item.end : item.end + 1]:  # as some chats strike a word out
        return Remark(start, item.end, "was taken as struck out, and skipped")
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
    end = _end(_WORD, text, begin) if name in WORDS else _value_end(text, begin, name)
    return Field(start, end, name, " ".join(text[begin:end].strip("*_` \t\n,;|/(-").split()), True)


def _value_end(text: str, start: int, field: str) -> int:
    """A name or kingdom runs up to the next labelled value. A name may have a colon of its own."""
    for word in _WORD_START.finditer(text, start, start + 2 * MAX_NAME):
        at = word.start()
        if _number(text, at) or _is_label(text, at) or (at > start and _is_stray(text, at, field != "name")):
            return at
    return len(text)


def _is_label(text: str, start: int) -> bool:
    label = _TEXT_LABEL.match(text, start) or _LIST_LABEL.match(text, start) or _BAD_VALUE.match(text, start)
    return bool(label and label["colon"])


def _is_stray(text: str, start: int, any_word: bool) -> bool:
    """Whether a stray field's label begins here, in the midst of other words."""
    found = _STRAY.match(text, start)
    if not (found and found["colon"] and text[start].isupper()):
        return bool(_LATER.match(text, start))
    first, *others = found["label"].lower().split()
    return (first in OTHER_FIELDS and len(others) < 2) or (any_word and not others)


def _stray(text: str, start: int, previous: Token | None, words: Vocabulary) -> Stray | None:
    if later := _LATER.match(text, start):
        return Stray(start, later.end(), "", later["value"], True, later["label"], True)
    found = _STRAY.match(text, start)
    if not found or _FILLER.match(text, start):
        return None
    label = re.split(r"[ _]", found["label"].lower())
    common = not OTHER_FIELDS.isdisjoint(label)
    if not (common or text[found.end() :][:1].isdigit()) and words.likeness(found["label"]):
        return None  # a misspelt enhancement, with a remark
    if not found["colon"] and (previous or not OTHER_FIELDS.issuperset(label)):
        return None
    if previous and not isinstance(previous, Field):
        listed = type(previous) is not Token and re.search("[,;|]", text[previous.end : start])
        if not (listed or _is_stray(text, start, False)):
            return None
    known = any(
        _is_label(text, word.start()) for word in _WORD_START.finditer(text, start, found.end("label"))
    )
    if known and (len(label) > 2 or label[0] not in OTHER_FIELDS or label_of(label[-1]) in STATISTICS):
        return None  # as in "Rex Distance: 3", but not "Player Name: Sam"
    if meant_field(found["label"]) == "Enhancements":  # the list after it is read as usual
        return Stray(start, found.end(), "", "", True, found["label"], True)
    end = _stray_end(text, found.end(), bool(previous), words)
    value = " ".join(text[found.end() : end].strip("*_` \t\n,;|/").split())
    priced = _VALUE_FIRST.match(value)
    if not common and (not value or (not previous and priced and priced["points"])):
        return None  # as in "Rex: 200 points"
    return Stray(start, end, "", value, True, found["label"], common)


def _stray_end(text: str, start: int, inside: bool, words: Vocabulary) -> int:
    """Its value runs up to the next label or row of statistics, or `inside` a line, the next thing listed."""
    for word in islice(_WORD_START.finditer(text, start, start + 300), 15):
        at = word.start()
        number = _LABEL_FIRST.match(text, at)
        if number and (inside or _LABEL_FIRST.match(text, _end(SEPARATORS, text, number.end()))):
            return at
        if _is_label(text, at) or (at > start and _is_stray(text, at, True)):
            return at
        if inside and text[start:at].rstrip().endswith((",", ";", "|")) and words.match(text, at):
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
