"""Reads monsters from text, as the book prints them and as people type them."""

import re
from bisect import bisect
from itertools import accumulate

from ....engine.errors import quoted
from ...model.design import Design
from ...model.ruleset import Ruleset
from ..costs import points
from ..vocabulary import Vocabulary, squash, vocabulary
from . import asides
from .draft import Draft, Reading
from .findings import Findings
from .layout import leaves_open, own_lines, split
from .line import Line, is_sentence, plain_heading
from .tokens import DASHES, Field, Item, Stray, Token
from .values import read_line, story_start


def read_text(text: str, findings: Findings, ruleset: Ruleset) -> list[Reading]:
    findings.text, struck = asides.without_struck(text)
    above, blocks = split(findings, vocabulary(ruleset))
    for line in above:
        if any(field.name == "enhancements" for field in line.fields) and not line.is_story:
            findings.add(f"{line.place(findings.place)}: These enhancements come before any monster's name.")
    drafts = [Draft(block[0].place(findings.place), findings, ruleset) for block in blocks]
    starts = [block[0].number for block in blocks[1:]]
    for number, note in struck:
        drafts[bisect(starts, number)].notes.append(f"Line {number}: {note}")
    readings: list[Reading] = []
    sums = _Sums()
    for draft, block, following in zip(drafts, blocks, [*blocks[1:], None], strict=True):
        _heading(draft, block[0])
        lines = own_lines(block, draft.texts.get("name", ""), following is None)
        _skip_above(draft, above, block[0], draft is drafts[0])
        totals = _body(draft, lines)
        above = block[len(lines) :]
        if design := draft.design():
            sums.add(draft, design, totals + [line for line in above if line.total])
            _skip_below(draft, above, following[0] if following else None)
            readings.append(draft.reading(design))
    return readings


def _said(line: Line) -> str:
    return f"Line {line.number}, {quoted(plain_heading(line.text) or line.text, 60)},"


def _skip_above(draft: Draft, above: list[Line], name: Line, first: bool) -> None:
    """Lines between monsters are told with the monster above, unless one might have been this one's name."""
    story = " ".join(line.text for line in above if first and line.is_story)
    if not asides.is_story_of(story, draft.texts.get("name", "")):
        story = ""
    for line in above:
        if story and line.is_story:
            _tell(draft, line, goes_on=not line.first)
            if line.first:
                draft.remark_on_story(_said(line), story, doubtful=True)
        elif line is above[-1] and _might_be_the_name(line, name):
            draft.warnings.append(f"{_said(line)} was skipped as a title.")
        elif first:
            draft.notes.append(f"{_said(line)} was skipped as a title.")


def _might_be_the_name(line: Line, name: Line) -> bool:
    heading = line.marked or asides.is_side(line.text)
    return (name.subtitled or not name.first) and line.names_a_monster() and not heading


def _skip_below(draft: Draft, below: list[Line], next_name: Line | None) -> None:
    last = next_name is None
    for line in below:
        if line.total or (next_name and line is below[-1] and _might_be_the_name(line, next_name)):
            continue
        # With nothing to mark it, it could be an enhancement that we do not know.
        plain = line is below[0] and not (line.marked or line.is_story or line.signs_off)
        doubtful = line.names_rules or asides.is_amendment(line.text) or (plain and (last or not draft.items))
        remark = f"{_said(line)} was skipped as a {'footer' if last or line.signs_off else 'heading'}."
        (draft.warnings if doubtful else draft.notes).append(remark)


class _Sums:
    """Tells a monster's own total from that of its team or list."""

    def __init__(self) -> None:
        self._untotalled = 0  # monsters since the last total
        self._ours: list[int] = []
        self._stated: list[int] = []

    def add(self, draft: Draft, design: Design, totals: list[Line]) -> None:
        ours = points(design, draft.ruleset)
        self._ours.append(ours)
        several, self._untotalled = self._untotalled > 0, 0 if totals else self._untotalled + 1
        self._stated.append(draft.numbers.get("points", ours))
        for line in totals:
            assert line.total
            total, of_a_list = line.total
            if not of_a_list and total == self._stated[-1]:
                draft.numbers["points"] = total
            elif _ends_with(self._ours, total) or _ends_with(self._stated, total):
                draft.notes.append(f"{_said(line)} was skipped as the list's total.")
            elif of_a_list or "points" in draft.numbers or (line.first and several):
                ours_in_all = f"By these rules the monsters above it come to {sum(self._ours):,}."
                draft.warnings.append(f"{_said(line)} was read as the list's total. {ours_in_all}")
            else:
                draft.numbers["points"] = self._stated[-1] = total


def _ends_with(costs: list[int], total: int) -> bool:
    """Whether the last few add up to `total`."""
    return total in accumulate(reversed(costs))


def _body(draft: Draft, lines: list[Line]) -> list[Line]:
    """Enters the lines below the name. Returns the totals among them that might not be this monster's."""
    stories, totals = [], []
    paragraphs: list[list[Line]] = []  # of description with no label
    telling, statistics = False, set(lines[0].statistics)
    for above, line, below in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if above is not lines[0] and _begins_another(draft, above, line):
            ghost = Draft(above.place(draft.findings.place), draft.findings, draft.ruleset)
            _heading(ghost, above)
            ghost.design()  # refused, for want of statistics
            break
        goes_on = telling and not line.first
        listing = not telling and leaves_open(above)
        statistics |= line.statistics
        if line.total and (statistics or line.total[1]) and not line.statistics:
            totals.append(line)
            telling = False
        elif line.signs_off and not goes_on:
            (draft.warnings if asides.is_amendment(line.text) else draft.notes).append(
                f"{_said(line)} was skipped."
            )
            telling = False
        elif (heads := not goes_on and _heads_a_list(line, below)) and line.marked:
            draft.warnings.append(f"{_said(line)} was skipped, and what is listed under it was bought.")
            telling = False
        elif not heads and _is_description(line, above, goes_on, listing):
            _tell(draft, line, goes_on)
            if goes_on and not _is_finished(above) and paragraphs and paragraphs[-1][-1] is above:
                paragraphs[-1].append(line)
            elif not goes_on or (_is_finished(above) and not asides.is_story_of(line.text, "")):
                paragraphs.append([line])
            stories.append(line)
            telling = True
        else:
            if line.text.lstrip().startswith("# ") and line.names_rules and not line.fields:
                draft.warnings.append(f"{_said(line)} was bought. To leave it out, begin the line with //.")
            telling = read_line(draft, line, 0)
    _remark_on_stories(draft, paragraphs, stories)
    return totals


def _begins_another(draft: Draft, line: Line, below: Line) -> bool:
    """Whether `line` names a further monster, whose values must not be added to this one."""
    apart = line.first and not below.first and not line.fields and line.has_other_words
    opens = any(draft.items or field.name in ("kingdom", "points") for field in below.fields if field.name)
    return apart and opens and not below.is_story and line.names_a_monster()


def _heads_a_list(line: Line, below: Line | None) -> bool:
    """Whether a few unknown words stand right above enhancements, as "Maybe later:" might."""
    unknown = all(type(token) is Token for token in line.tokens) and not (line.is_story or line.is_misspelt)
    return bool(unknown and below and not below.first and not below.fields and below.names_rules)


def _is_finished(line: Line) -> bool:
    return line.text.rstrip().endswith((".", "!", "?", '"'))


def _is_description(line: Line, above: Line, goes_on: bool, listing: bool) -> bool:
    if line.is_story:
        return not (listing and isinstance(line.tokens[0], Item) and story_start(line, 1))
    if line.is_epithet and not above.statistics and not above.names_rules:
        return True
    unfinished = goes_on and not line.bullet and not _is_finished(above)
    if isinstance(stray := line.tokens[0], Stray):
        return unfinished and not stray.common and is_sentence(line.text) and len(line.tokens) == 1
    if line.fields and (line.fields[0].labelled or not line.has_other_words):
        return False
    if unfinished:
        return not (line.tokens[0].start == 0 and line.text[0].isupper() and line.is_misspelt)
    if listing or line.bullet or not (line.first or goes_on) or line.is_unknown_list:
        return False
    if any(isinstance(token, Field | Item) for token in line.tokens):
        return False
    return line.has_other_words and not line.is_misspelt


def _tell(draft: Draft, line: Line, goes_on: bool) -> None:
    draft.describe(" ".join(line.text.split()), " " if goes_on else "\n\n")


def _remark_on_stories(draft: Draft, paragraphs: list[list[Line]], stories: list[Line]) -> None:
    for lines in paragraphs:
        story = " ".join(line.text for line in lines)
        draft.remark_on_story(_said(lines[0]), story, doubtful=not lines[0].is_story)
    owned = {item.entry for item, _ in draft.items}
    for line in stories:
        for token in line.tokens:
            if not isinstance(token, Item) or token.entry in owned:
                continue
            if line.text.startswith(token.entry.name, token.start):
                draft.warnings.append(f"{token.entry.name} is named in the description, but was not bought.")


def _heading(draft: Draft, line: Line) -> None:
    draft.naming = ' Put it on the line above its statistics, or after "Name:".'
    start = line.fields[0].start if line.fields else len(line.text)
    if not any(field.name == "name" for field in line.fields):
        name, kingdom = _name_and_kingdom(line.heading, line.words)
        if name:
            draft.set("name", name, draft.place)
        if count := re.search(r"^[2-9] ?[x\u00d7](?= )|(?<= )[x\u00d7] ?[2-9]$", name):
            draft.warn(
                f"{quoted(count[0])} was kept in its name, and it was read as one monster.", draft.place
            )
        draft.aside = kingdom
    read_line(draft, line, sum(token.start < start for token in line.tokens))


def _name_and_kingdom(heading: str, words: Vocabulary) -> tuple[str, str]:
    """A kingdom may follow the name in brackets. One of the book's may also follow a comma or a dash."""
    heading = heading[:300]
    if unclosed := re.search(r"([(\[])[^()\[\]]+$", heading):  # its points were in there too
        heading += ")" if unclosed[1] == "(" else "]"
    for found in re.finditer(r"(?<=.) ?[(\[]([^()\[\]]+)[)\]]", heading):
        if kingdom := words.kingdoms.get(squash(found[1])):
            return plain_heading(heading[: found.start()] + heading[found.end() :]), kingdom
    last = re.fullmatch(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]", heading)
    if last and (last[2].isdecimal() or not asides.is_version(last[2].strip())):
        return plain_heading(last[1]), last[2].strip()
    last = re.fullmatch(rf"(.+)(?:[,;:|/]| [-{DASHES}]) ?([\w ]+)", heading)
    if last and (kingdom := words.kingdoms.get(squash(last[2]))):
        return plain_heading(last[1]), kingdom
    return heading, ""
