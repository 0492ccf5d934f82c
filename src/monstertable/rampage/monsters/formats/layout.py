"""Finds where each monster of a text begins and ends."""

import re

from ....engine.errors import InvalidInput
from ..lines import STATISTICS
from ..vocabulary import Vocabulary
from . import asides
from .draft import check_count
from .findings import Findings
from .line import Line, lines_of
from .tokens import Field, Item, Kingdom, Stray


def split(findings: Findings, words: Vocabulary) -> tuple[list[Line], list[list[Line]]]:
    """The lines before the first monster, and each monster's own, from its name on."""
    text, place = findings.text, findings.place
    lines: list[Line] = []
    starts: list[int] = []
    seen: set[str] = set()
    floor = 0  # the line after the latest statistic
    for line in lines_of(text, place, words):
        lines.append(line)
        if not line.statistics:
            continue
        if not starts or seen & line.statistics:
            start = _name_line(lines, floor)
            if start is None and not starts:
                start = 0  # a "Name:" line may still come
            if (
                start is None
                and not line.lists_units
                and len(seen) == len(STATISTICS) == len(line.statistics)
            ):
                start = len(lines) - 1  # it will be refused for want of a name
            if start is not None:
                starts.append(start)
                seen = set()
                check_count(len(starts), place)
        seen |= line.statistics
        floor = len(lines)
    if not starts:
        raise InvalidInput(
            f"{place}: No monster was found. A monster is a name, then its Distance, Strength, Dexterity and"
            ' Toughness, each with a number, as in "Distance: 3".'
        )
    return lines[: starts[0]], [lines[a:b] for a, b in zip(starts, [*starts[1:], len(lines)], strict=True)]


def _name_line(lines: list[Line], floor: int) -> int | None:
    """The nearest line that could name the monster whose statistics begin on the last line."""
    above = range(len(lines) - 1, floor - 1, -1)
    for index in above:
        if lines[index].names_a_monster():
            return index
        if (subtitle := _subtitle(lines[index])) and lines[index].first and _is_title(lines[index], subtitle):
            return _as_name(lines, index)
    # A name may also look like a field, a sentence or an enhancement, if nothing else could be the name.
    for index in above:
        if lines[index].first and (_subtitle(lines[index]) or _stands_as_name(lines, index)):
            return _as_name(lines, index)
    for index in above:
        if lines[index].heading and (lines[index].first or lines[index].has_other_words):
            return index
    return next((_as_name(lines, index) for index in reversed(above) if _subtitle(lines[index])), None)


def _subtitle(line: Line) -> str:
    """What follows the colon, in a line that could be a name such as "Mothra: Queen of the Skies"."""
    token = line.tokens[0]
    return token.value if isinstance(token, Stray) and not token.common and token.value[0].isalpha() else ""


def _stands_as_name(lines: list[Line], index: int) -> bool:
    """Whether what looks like a common field has no colon, or tops a sheet that is laid out as the book's."""
    on_top = any(below.text.startswith("Point Total:") for below in lines[index + 1 : index + 2])
    return isinstance(lines[index].tokens[0], Stray) and (on_top or ":" not in lines[index].text)


def _is_title(line: Line, subtitle: str) -> bool:
    capitals = sum(word[0].isupper() for word in subtitle.split())
    return line.marked or capitals > 1 or bool(re.search(r"\d ?(?:pts|points)|\)$", subtitle))


def _as_name(lines: list[Line], index: int) -> int:
    line = lines[index]
    lines[index] = Line(line.text, line.number, line.first, line.words, subtitled=True)
    return index


def own_lines(block: list[Line], name: str, last: bool) -> list[Line]:
    """A monster's lines, less the headings or footers between it and the next."""
    end = len(block)
    owns_any = any(isinstance(token, Item) for line in block[1:] for token in line.tokens)
    described = any(field.name == "description" for line in block for field in line.fields)
    for index in range(len(block) - 1, 0, -1):
        line, above = block[index], block[index - 1]
        apart = line.first or bool(above.total)
        if line.statistics:
            break
        if line.signs_off and (apart or not above.is_story):
            end = index
        elif line.total or (isinstance(line.tokens[0], Stray) and not line.marked):
            continue
        elif line.is_story:
            talk = asides.is_talk(line.text) and (apart or not above.is_story)
            if line.marked or (talk and not described and not asides.is_about(line.text, name)):
                end = index
            elif asides.is_story_of(line.text, name):
                break
        elif _is_heading(line, apart, last, owns_any) and not leaves_open(above):
            end = index
        elif line.names_rules or any(field.name not in ("points", "tonnage") for field in line.fields):
            break
    return block[:end]


def _is_heading(line: Line, apart: bool, last: bool, owns_any: bool) -> bool:
    """Whether a line that is no sentence stands over the next monster, or under them all."""
    items = sum(isinstance(token, Item) for token in line.tokens)
    if items > 1 or any(field.name not in ("points", "tonnage", "") for field in line.fields):
        return False
    if line.marked:
        return line.has_other_words or not last
    if not line.has_other_words:
        return apart and not last and all(isinstance(token, Kingdom) for token in line.tokens)
    if not items and (asides.is_talk(line.text) or (asides.is_side(line.text) and not last)):
        return True
    if not apart or line.is_misspelt or line.is_unknown_list or (items and line.series):
        return False
    if line.bullet:
        return last and owns_any and len(line.tokens) == 1  # as in "- Sam"
    return not last or (owns_any and not items)


def leaves_open(line: Line) -> bool:
    """Whether a list of enhancements goes on below it."""
    last = line.tokens[-1]
    if isinstance(last, Field):
        return last.name == "enhancements"
    return isinstance(last, Item) and line.text.rstrip().endswith((",", ";"))
