"""Enters the values and enhancements of one line in a monster's draft."""

import re

from ....engine.errors import quoted
from ..vocabulary import squash, vocabulary
from .asides import without_struck
from .draft import Draft
from .line import Line, is_sentence, lines_of
from .tokens import Field, Item, Kingdom, Remark, Stray, Token, likely_field, meant_field, scan


def read_line(draft: Draft, line: Line, first: int) -> bool:
    """From the token `first` on. Returns whether the line ends in a description."""
    draft.findings.go_to(line.number)
    taken = 0
    for index, token in enumerate(line.tokens[first:], first):
        if token.start < taken:
            continue
        if index and type(token) is Token and story_start(line, index):
            story = " ".join(line.text[token.start :].split())
            draft.describe(story, "\n\n")
            draft.remark_on_story(f"Line {line.number_at(token.start)}: {quoted(story, 60)}", story)
            return True
        taken = _take(draft, line, index, line.place(draft.findings.place, token.start))
    last = line.tokens[-1]
    return isinstance(last, Field) and last.name == "description"


def read_list(draft: Draft, text: str, place: str) -> None:
    """Enters a list of enhancements that stands alone, as in a spreadsheet's cell."""
    kept, struck = without_struck(text)
    draft.notes += [note for _, note in struck]
    rows = text.split("\n")
    for line in lines_of(kept, place, vocabulary(draft.ruleset)):
        taken = 0
        for index, token in enumerate(line.tokens):
            if token.start >= taken:
                taken = _take(draft, line, index, place, rows)
    draft.findings.passed.append(text)


def story_start(line: Line, index: int) -> bool:
    """Whether a story begins at this token, as it does where a pasted page has lost a line break."""
    if index >= len(line.tokens):
        return False
    if line.explains(index):
        return True
    rest = line.text[line.tokens[index].start :]
    before = line.text[: line.tokens[index].start].rstrip()
    if before.endswith((",", ";", "/", ":")) or not (rest[0].isupper() or before.endswith(".")):
        return False
    if line.is_unknown_list or not is_sentence(rest):
        return False
    return len(re.split(r"[,;]", rest)[0].split()) > 3 or not line.words.likeness(line.phrase(index))


def _take(draft: Draft, line: Line, index: int, place: str, rows: list[str] | None = None) -> int:
    """Enters one token in the draft, or tells of its fault. Returns where the words that it dealt with end.

    `rows` is the text that the line comes from, if that is not the whole file.
    """
    token = line.tokens[index]

    def before(position: int) -> str:
        if rows is None:
            return line.text[:position]
        written = "\n".join(rows[line.number - 1 :])[line.indent :]
        return "\n".join([*rows[: line.number - 1], written[:position]])

    if isinstance(token, Item):
        draft.buy(token, place)
    elif isinstance(token, Remark):
        draft.warn(f"{quoted(line.text[token.start : token.end], 60)} {token.reason}.", place)
    elif isinstance(token, Stray):
        _stray(draft, token, place, before(token.start))
    elif isinstance(token, Field):
        if token.name != "enhancements":
            draft.set(token.name, token.value, place)
    elif isinstance(token, Kingdom) and line.phrase(index) == line.text[token.start : token.end]:
        if draft.items or draft.aside:  # so late, it could be a heading
            draft.warn(f"{quoted(token.name)} was read as its kingdom.", place)
        draft.set("kingdom", token.name, place)
    elif type(token) in (Token, Kingdom):
        mistake = line.mistake(index)
        found = line.text.rfind(mistake, 0, token.start + len(mistake))
        start = token.start if found < 0 or found + len(mistake) <= token.start else found
        label = re.fullmatch(r"([^\W\d]+):? ?(\d*)", mistake)
        if label and (meant := likely_field(label[1])) and (label[2] or meant == "Enhancements"):
            draft.misspelt_field(label[1], meant, place, before(start))
        elif mistake.isdecimal() and not line.words.suggest(mistake):
            draft.findings.add(
                f"{place}: The number {mistake[:20]} has no label. Give it one, or take it out."
            )
        else:
            draft.findings.unknown(line.words.refuse(mistake, place), before(start))
        return start + len(mistake)
    return token.end


def _stray(draft: Draft, stray: Stray, place: str, before: str) -> None:
    """A field that we do not know is a warning, unless the monster would be the poorer without it."""
    words, meant = vocabulary(draft.ruleset), meant_field(stray.label)
    tokens = list(scan(stray.value[:500], words))
    items = [token for token in tokens if isinstance(token, Item)]
    named = any(squash(item.entry.name) in squash(stray.value[item.start : item.end]) for item in items)
    if meant and (meant == "Enhancements" or stray.value[:1].isdigit() or meant == "Size"):
        draft.misspelt_field(stray.label, meant, place, before)
    elif named and not any(type(token) is Token for token in tokens):
        advice = 'To buy what it lists, call it "Enhancements". Otherwise take it out.'
        text = f"{place}: There is no field {quoted(stray.label)}. {advice}"
        draft.findings.misspelt(text, stray.label, "Enhancements", before)
    else:
        draft.unknown_field(stray.label, stray.value, place)
