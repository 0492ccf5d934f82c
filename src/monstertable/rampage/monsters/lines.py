"""The lines of a monster's sheet, and the limits on what they may hold."""

import re
from collections.abc import Iterator

from ..model.design import Design

STATISTICS = ("distance", "strength", "dexterity", "toughness")
NUMBERS = (*STATISTICS, "wounds", "natural_attacks")
COUNTS = ("members", "experience")
WORDS = ("size", "combined_size", "colour", "figure")
EXTRAS = (
    "size",
    "members",
    "combined_size",
    "units",
    "experience",
    "colour",
    "figure",
)  # most sheets have none
LATER_STATISTICS = ("instinct",)  # of editions after Evolution
KINGDOMS = ("Alien", "Mutated Animal", "Mechanical", "Deity", "Genetic Creation")

MAX_MONSTERS = 500
MAX_PURCHASES = 200
MAX_UNITS = 20
MAX_EXPERIENCE = 999
MAX_NAME = 60
MAX_FIGURE = 20
MAX_DESCRIPTION = 10_000


def title(field: str) -> str:
    return field.replace("_", " ").title()


def extras(design: Design) -> list[str]:
    """The optional lines that this design's sheet needs."""
    plain = Design("")
    return [field for field in EXTRAS if getattr(design, field) != getattr(plain, field)]


def text_faults(design: Design) -> Iterator[tuple[str, str]]:
    """For each text that no file could carry, the field or enhancement that holds it, and why."""
    if not design.name.strip():
        yield "name", "The monster needs a name."
    if not re.fullmatch(r"(#[0-9a-fA-F]{6})?", design.colour):
        yield "colour", f'A colour is written like "#aa3322", not "{design.colour[:20]}".'
    if len(design.figure) > MAX_FIGURE or not re.fullmatch(r"([a-z]+(-[a-z]+)*)?", design.figure):
        yield "figure", f'A figure is one word of at most {MAX_FIGURE} small letters, such as "lizard".'
    texts = [
        ("name", "name", design.name, MAX_NAME),
        ("kingdom", "kingdom", design.kingdom, MAX_NAME),
        ("description", "description", design.description.replace("\n", " "), MAX_DESCRIPTION),
        *((each.enhancement, "label", each.label, MAX_NAME) for each in design.enhancements),
    ]
    for about, what, text, limit in texts:
        if len(text) > limit:
            yield about, f"A {what} may have {limit:,} characters at most, and this one has {len(text):,}."
        elif any((char < " " and char != "\t") or "\ud800" <= char <= "\udfff" for char in text):
            yield about, f"The {what} has a line break or another character that cannot be shown there."
