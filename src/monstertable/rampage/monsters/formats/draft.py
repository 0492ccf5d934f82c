"""Gathers one monster's values from a file of any format, and checks that they make a design."""

import re
from dataclasses import replace

import msgspec

from ....engine.errors import InvalidInput, quoted
from ...model.design import Design, Purchase, Unit
from ...model.ruleset import Ruleset
from ...model.sizes import NORMAL
from ..costs import points, tonnage
from ..lines import (
    COUNTS,
    LATER_STATISTICS,
    MAX_MONSTERS,
    MAX_PURCHASES,
    NUMBERS,
    STATISTICS,
    WORDS,
    text_faults,
    title,
)
from ..units import read_units
from ..vocabulary import squash, vocabulary
from .asides import is_story_of
from .findings import Findings, capped
from .tokens import DASHES, Item, likely_field

MAX_DIGITS = {"points": 6, "tonnage": 9}
_NUMBER = re.compile(
    r"([-+]?)(?:(\d{1,3}(?:[,.'\s]\d{3})+)|(\d+))(?:[.,]0{1,2})?(?:\s?(?:points|pts|tons|tonnes))?"
)
_DOUBT = re.compile(
    r"(?:dropped|removed?|cut|deleted|replaced|swapped|not|no|maybe|perhaps|optional|later|if|or)\b|.*\?$"
)


class Reading(msgspec.Struct, frozen=True):
    design: Design
    warnings: list[str] = []  # where the monster may not be as its writer meant
    notes: list[str] = []  # what was skipped, or taken as its description


def check_count(monsters: int, place: str) -> None:
    if monsters > MAX_MONSTERS:
        raise InvalidInput(f"{place}: A file may hold {MAX_MONSTERS} monsters at most.")


def whole_number(text: str, field: str, place: str) -> int:
    found = _NUMBER.fullmatch(re.sub(f"[{DASHES}]", "-", text.strip().lower()))
    if not found or (found[2] and field not in MAX_DIGITS):
        raise InvalidInput(f'{place}: {title(field)} must be a whole number, not "{text[:20]}".')
    digits = re.sub(r"\D", "", found[2] or found[3]).lstrip("0") or "0"
    if len(digits) > MAX_DIGITS.get(field, 3):
        raise InvalidInput(f"{place}: {title(field)} is far too large.")
    return int(found[1] + digits)


class Draft:
    def __init__(self, place: str, findings: Findings, ruleset: Ruleset) -> None:
        self.place, self.findings, self.ruleset = place, findings, ruleset
        self.texts: dict[str, str] = {}
        self.naming = ""  # advice for a monster that has no name
        self.aside = ""  # in brackets after the name: its kingdom or total, unless another is given
        self.numbers: dict[str, int] = {}
        self.changes = {"wounds": 0, "natural_attacks": 0}
        self.items: list[tuple[Item, str]] = []  # one for each purchase, with its place
        self.units: list[Unit] = []
        self.warnings: list[str] = []
        self.notes: list[str] = []
        self._called: dict[str, str] = {}  # the unknown label that may have stood for each line
        self._faulty: set[str] = set()  # fields whose faults have been told

    def set(self, field: str, value: str, place: str) -> None:
        with self.findings.collecting():
            return self._set(field, value, place)
        self._faulty.update(STATISTICS if field == "units" else [field])
        return None

    def _set(self, field: str, value: str, place: str) -> None:
        if field == "description":
            self.describe(value, "\n")
        elif field in ("name", "kingdom"):
            if squash(self.texts.setdefault(field, value)) != squash(value):
                raise self._twice(field, place)
        elif field in WORDS:
            word = value.strip().rstrip(".")
            word = word if field == "colour" else word.lower()
            if field == "colour" and word.isalpha():
                self.warn(f'A colour is written like "#aa3322", so {quoted(word, 20)} was skipped.', place)
            elif word and self.texts.setdefault(field, word) != word:
                raise self._twice(field, place)
        elif field == "units":
            self.units += read_units(value, place, self.ruleset)
            if len(self.units) > MAX_PURCHASES:
                raise InvalidInput(f"{place}: A list of units may have {MAX_PURCHASES} of them at most.")
        elif field == "atomic_power":
            die = self.ruleset.settings.power_die
            if value and value.lower() not in (f"1d{die}", f"d{die}"):
                self.warnings.append(f"Atomic Power is given as {value[:20]}, but here it is always 1d{die}.")
        elif field in self.changes and value.startswith(("+", "-", *DASHES)):
            self.changes[field] += whole_number(value, field, place)
        elif field in (*NUMBERS, *COUNTS):
            if field in STATISTICS and value.startswith("+"):
                raise InvalidInput(f"{place}: Give the whole of {title(field)}, not an increase.")
            number = whole_number(value, field, place)
            if self.numbers.setdefault(field, number) != number:
                raise self._twice(field, place)
        else:
            try:
                self.numbers[field] = whole_number(value, field, place)
            except InvalidInput:
                if re.match(r"\d{7}", value):
                    raise
                if value:  # these two are only compared with ours
                    self.warnings.append(f'{title(field)} is given as "{value[:20]}", which is not a number.')

    def describe(self, text: str, joint: str) -> None:
        before = self.texts.get("description")
        self.texts["description"] = before + joint + text if before else text

    def buy(self, item: Item, place: str) -> None:
        with self.findings.collecting():
            self._buy(item, place)

    def _buy(self, item: Item, place: str) -> None:
        times = whole_number(item.times, "the_count", place)
        if times < 1:
            raise InvalidInput(f"{place}: {item.entry.name} must be bought at least once, or left out.")
        if len(self.items) + times > MAX_PURCHASES:
            raise InvalidInput(f"{place}: A monster may have {MAX_PURCHASES} purchases at most.")
        words = vocabulary(self.ruleset)
        options = [text for text in item.brackets if words.find(text) in words.choosers]
        rest = [text for text in item.brackets if text not in options]
        for doubt in filter(_DOUBT.match, map(str.lower, rest)):
            self.warn(f"{item.entry.name} was bought, though it is marked {quoted(doubt, 60)}.", place)
        self.items += [(replace(item, brackets=rest), place)] * times
        for entry in filter(None, map(words.find, options)):  # as in "Energy Blast (Piercing)"
            self._buy(Item(item.start, item.end, entry, choice=item.entry.slug), place)

    def unknown_field(self, label: str, value: str, place: str) -> None:
        if squash(label) in LATER_STATISTICS:
            self.findings.later_edition = True
            self.findings.add(f"{place}: {title(label)} is a statistic of a later edition. Take it out.")
            return
        guess = ""
        if meant := likely_field(label):
            guess, self._called[meant] = f' Did you mean "{meant}"?', label
        skipped = f", so {quoted(value, 60)} was skipped" if value else ""
        self.warn(f"There is no field {quoted(label, 60)}{skipped}.{guess}", place)

    def misspelt_field(self, label: str, meant: str, place: str, before: str) -> None:
        field = meant.lower().replace(" ", "_")
        self._faulty.add(field)
        text = f"There is no {'statistic' if field in NUMBERS else 'field'} {quoted(label)}."
        self.findings.misspelt(f'{place}: {text} Did you mean "{meant}"?', label, meant, before)

    def warn(self, text: str, place: str) -> None:
        """The warning begins with its line, if the place has one."""
        line = re.search(r": line (\d+)$", place)
        self.warnings.append(f"Line {line[1]}: {text}" if line else text)

    def remark_on_story(self, said: str, story: str, *, doubtful: bool = False) -> None:
        """Words with no label became its description. That is a warning unless they read like its story."""
        sure = not doubtful and is_story_of(story, self.texts.get("name", ""))
        (self.notes if sure else self.warnings).append(f"{said} was kept as description.")

    def finish(self) -> list[Reading]:
        """Its reading, or none if it has a fault."""
        return [self.reading(design)] if (design := self.design()) else []

    def design(self) -> Design | None:
        """None if it has a fault, which is then among the findings."""
        with self.findings.collecting():
            return self._design()
        return None

    def reading(self, design: Design) -> Reading:
        ours = {"points": points(design, self.ruleset), "tonnage": tonnage(design, self.ruleset)}
        design = self._with_aside(design, ours["points"])
        for field, value in ours.items():
            if (stated := self.numbers.get(field, value)) != value:
                what = "point total" if field == "points" else field
                self.warnings.append(f"The stated {what} is {stated:,}, but by these rules it is {value:,}.")
        return Reading(design, capped(self.warnings), capped(self.notes))

    def _design(self) -> Design | None:
        name = self.texts.get("name", "")
        if self.units:
            self.numbers = dict.fromkeys(NUMBERS, 0) | self.numbers
        if missing := [title(field) for field in STATISTICS if field not in {*self.numbers, *self._faulty}]:
            advice = f'Add a value such as "{missing[0]}: 3".'
            if called := [field for field in missing if field in self._called]:
                advice = " ".join(
                    f'Is {quoted(self._called[each], 60)} meant as "{each}"?' for each in called
                )
            whose = quoted(name) if name else "The monster"
            raise InvalidInput(f"{self.place}: {whose} has no {' or '.join(missing)}. {advice}")
        if self._faulty:
            return None
        design = Design(
            name=f"{name} ({self.aside})" if self.aside and not self._aside_is_kingdom() else name,
            kingdom=self.texts.get("kingdom", self.aside if self._aside_is_kingdom() else ""),
            description=self.texts.get("description", ""),
            enhancements=tuple(Purchase(item.entry.slug) for item, _ in self.items),
            size=self.texts.get("size", NORMAL),
            members=self.numbers.get("members", 1),
            combined_size=self.texts.get("combined_size", NORMAL),
            units=tuple(self.units),
            experience=self.numbers.get("experience", 0),
            colour=self.texts.get("colour", ""),
            figure=self.texts.get("figure", ""),
            **{field: self.numbers[field] for field in STATISTICS},
            **{field: self._changed(field) for field in self.changes},
        )
        purchases = tuple(self._purchase(item, place, design) for item, place in self.items)
        design = msgspec.structs.replace(design, enhancements=purchases)
        for _, fault in text_faults(design):
            raise InvalidInput(f"{self.place}: {fault}{'' if name else self.naming}")
        return design

    def _aside_is_kingdom(self) -> bool:
        given = squash(self.texts.get("kingdom", self.aside))
        return given == squash(self.aside) and not self.aside.isdecimal()

    def _with_aside(self, design: Design, ours: int) -> Design:
        """A bare number in brackets after the name is its total, if it could be and no other is given."""
        shown, known = quoted(f"({self.aside})"), vocabulary(self.ruleset).kingdoms
        if self.aside.isdecimal():
            number = int(self.aside)
            if "points" not in self.numbers and (number == ours or (50 <= number < 1000 and number % 5 == 0)):
                if number != ours:
                    self.warn(
                        f"{shown} was read as its point total, but by these rules it is {ours}.", self.place
                    )
                return msgspec.structs.replace(design, name=self.texts["name"])
        elif self.aside and "kingdom" not in self.texts and squash(self.aside) not in known:
            advice = 'To keep it in the name, put "Name:" before the name.'
            self.warn(f"{shown} was read as its kingdom. {advice}", self.place)
        return design

    def _twice(self, field: str, place: str) -> InvalidInput:
        return InvalidInput(f"{place}: {title(field)} is given twice for one monster, with different values.")

    def _changed(self, field: str) -> int:
        """A total and a change may both be given, if they agree."""
        changed: int = getattr(self.ruleset.settings, field) + self.changes[field]
        total = self.numbers.get(field, changed)
        if self.changes[field] and total != changed:
            change = f"{self.changes[field]:+} makes it {changed}"
            raise InvalidInput(f"{self.place}: {title(field)} is given as {total}, but {change}.")
        return total

    def _purchase(self, item: Item, place: str, design: Design) -> Purchase:
        """Words in brackets are the choice where one is needed, and otherwise a label."""
        choices = item.entry.purchase_choices(design, self.ruleset)
        brackets, choice = item.brackets, item.choice
        if choices is not None and brackets and not choice:
            choice, *brackets = brackets
        labels = [*item.labels, *brackets]
        if len(labels) > 1:
            raise InvalidInput(f"{place}: {item.entry.name} has more than one label.")
        return Purchase(
            item.entry.slug, vocabulary(self.ruleset).choice(choice, choices or []), "".join(labels)
        )
