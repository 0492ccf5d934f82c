"""Reads monsters from text, as the book prints them and as people type them."""

import re
from itertools import pairwise

from ....engine.errors import InvalidInput, closest, unknown
from ...model.ruleset import Ruleset
from ..lines import NUMBERS, title
from ..vocabulary import Vocabulary, squash, vocabulary
from .draft import Draft, Reading
from .layout import Line, is_sentence, lines_of, plain_heading, split
from .tokens import DASHES, Field, Item, Kingdom, Token


def read_text(text: str, place: str, ruleset: Ruleset) -> list[Reading]:
    preface, monsters = split(text, place, vocabulary(ruleset))
    for line in preface:
        if any(field.name == "enhancements" for field in line.fields) and not line.is_story:
            raise InvalidInput(f"{line.place(place)}: These enhancements come before any monster's name.")
    return [_monster([] if count else preface, lines, place, ruleset) for count, lines in enumerate(monsters)]


def read_list(draft: Draft, text: str, place: str) -> None:
    """Enters a list of enhancements that stands alone, as in a spreadsheet's cell."""
    for line in lines_of(text, place, vocabulary(draft.ruleset)):
        for index in range(len(line.tokens)):
            _take(draft, line, index, place)


def _monster(preface: list[Line], lines: list[Line], place: str, ruleset: Ruleset) -> Reading:
    draft = Draft(lines[0].place(place), ruleset)
    stories = [line for line in preface if line.is_story]
    for line in stories:
        _tell(draft, line, goes_on=not line.first)
    if preface and not lines[0].first and not preface[-1].is_story:  # it might have been the name
        draft.warnings.append(f"{_quoted(preface[-1])} was skipped as a title.")
    _heading(draft, lines[0], place)
    telling = False
    for above, line in pairwise(lines):
        if above is not lines[0] and _begins_another(draft, above, line):
            stray = Draft(above.place(place), ruleset)
            _heading(stray, above, place)
            return stray.finish()  # refused, for want of statistics
        goes_on = telling and not line.first
        listing = not telling and _leaves_list_open(above)
        if _is_description(draft, line, above, goes_on, listing):
            _tell(draft, line, goes_on)
            stories.append(line)
            telling = True
        else:
            telling = _values(draft, line, 0, place)
    owned = {item.entry for item, _ in draft.items}
    for line in stories:
        for token in line.tokens:
            if not isinstance(token, Item) or token.entry in owned:
                continue
            if line.text.startswith(token.entry.name, token.start):
                draft.warnings.append(f"{token.entry.name} is named in the description, but was not bought.")
    return draft.finish()


def _quoted(line: Line) -> str:
    return f'Line {line.number}, "{plain_heading(line.text)[:60]}",'


def _begins_another(draft: Draft, line: Line, below: Line) -> bool:
    """Whether `line` names a further monster, whose values must not be added to this one."""
    apart = line.first and not below.first and not line.fields and line.has_other_words
    opens = any(draft.items or field.name in ("kingdom", "points") for field in below.fields)
    return apart and opens and not below.is_story and line.names_a_monster()


def _leaves_list_open(line: Line) -> bool:
    last = line.tokens[-1]
    if isinstance(last, Field):
        return last.name == "enhancements"
    return isinstance(last, Item) and line.text.rstrip().endswith((",", ";"))


def _is_description(draft: Draft, line: Line, above: Line, goes_on: bool, listing: bool) -> bool:
    if line.is_story:
        return not (listing and isinstance(line.tokens[0], Item) and _story_start(line, 1))
    if line.fields and (line.fields[0].labelled or not line.has_other_words):
        return False
    if goes_on and not line.bullet and not above.text.rstrip().endswith((".", "!", "?", '"')):
        return not (line.tokens[0].start == 0 and line.text[0].isupper() and line.is_misspelt)
    if listing or line.bullet or not (line.first or goes_on):
        return False
    if any(isinstance(token, Field | Item) for token in line.tokens):
        return False
    if not line.has_other_words or line.is_misspelt:
        return False
    draft.warnings.append(f"{_quoted(line)} was kept as description.")
    return True


def _tell(draft: Draft, line: Line, goes_on: bool) -> None:
    draft.describe(" ".join(line.text.split()), " " if goes_on else "\n\n")


def _heading(draft: Draft, line: Line, place: str) -> None:
    if any(field.name == "name" for field in line.fields):
        start = line.fields[0].start
    else:
        start = line.fields[0].start if line.fields else len(line.text)
        name, kingdom = _name_and_kingdom(line.heading, line.words)
        if name:
            draft.set("name", name, draft.place)
        draft.aside = kingdom
    _values(draft, line, sum(token.start < start for token in line.tokens), place)


def _name_and_kingdom(heading: str, words: Vocabulary) -> tuple[str, str]:
    """A kingdom may follow the name in brackets. One of the book's may also follow a comma or a dash."""
    found = re.fullmatch(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]?", heading[:300])
    if found:
        return plain_heading(found[1]), words.kingdoms.get(squash(found[2]), found[2].strip())
    found = re.fullmatch(rf"(.+)(?:[,;:|/]| [-{DASHES}]) ?([\w ]+)", heading[:300])
    if found and (kingdom := words.kingdoms.get(squash(found[2]))):
        return plain_heading(found[1]), kingdom
    return heading, ""


def _story_start(line: Line, index: int) -> bool:
    """Whether a story begins at this token, as it does where a pasted page has lost a line break."""
    if index >= len(line.tokens):
        return False
    if line.explains(index):
        return True
    rest = line.text[line.tokens[index].start :]
    before = line.text[: line.tokens[index].start].rstrip()
    if before.endswith((",", ";", "/", ":")) or not (rest[0].isupper() or before.endswith(".")):
        return False
    opening = re.split(r"[,;]", rest)[0]
    return is_sentence(rest) and (len(opening.split()) > 3 or not line.words.likeness(line.phrase(index)))


def _values(draft: Draft, line: Line, first: int, place: str) -> bool:
    """Takes the line's values and enhancements. Returns whether it ends in a description."""
    for index, token in enumerate(line.tokens[first:], first):
        if index and type(token) is Token and _story_start(line, index):
            draft.describe(" ".join(line.text[token.start :].split()), "\n\n")
            return True
        _take(draft, line, index, line.place(place, token.start))
    last = line.tokens[-1]
    return isinstance(last, Field) and last.name == "description"


def _take(draft: Draft, line: Line, index: int, place: str) -> None:
    """Enters one token in the draft, or refuses it."""
    token = line.tokens[index]
    if isinstance(token, Item):
        draft.buy(token, place)
    elif isinstance(token, Field):
        if token.name != "enhancements":
            draft.set(token.name, token.value, place)
    elif isinstance(token, Kingdom) and line.phrase(index) == line.text[token.start : token.end]:
        draft.set("kingdom", token.name, place)
    elif type(token) in (Token, Kingdom):
        mistake = line.mistake(index)
        if (value := re.fullmatch(r"([^\W\d]+):? ?\d+", mistake)) and closest(value[1], NUMBERS):
            raise InvalidInput(f"{place}: {unknown('statistic', value[1], map(title, NUMBERS))}")
        raise line.words.refuse(mistake, place)
