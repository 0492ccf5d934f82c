"""What the referee asks and tells the people at a real table, and what they reply."""

from typing import Annotated, Literal

import msgspec

Word = Annotated[str, msgspec.Meta(max_length=120)]
Words = Annotated[list[Word], msgspec.Meta(max_length=600)]


class Answer(msgspec.Struct, frozen=True):
    """One that may be given."""

    value: str
    label: str
    group: str = ""  # a heading, for those that are many and alike
    good: bool | None = None  # of a face of a die that has to succeed


class Row(msgspec.Struct):
    """One question."""

    key: str
    prompt: str
    answers: list[Answer]
    chosen: list[str] = []  # so far, or else the last time that it was asked
    many: bool = False  # any number of them may be chosen
    seldom: bool = False  # it may be folded away


class Reason(msgspec.Struct):
    value: int
    text: str


class Shot(msgspec.Struct):
    """What an attack needs against one target."""

    target: str
    needs: int | None  # the lowest roll that hits; none for a sure hit
    reasons: list[Reason]
    effect: str


class Intent(msgspec.Struct, tag="intent", forbid_unknown_fields=True):
    """An action, with the rows of its slip that have been answered."""

    action: Word
    picks: Annotated[dict[Word, Words], msgspec.Meta(max_length=200)] = {}


class Slip(msgspec.Struct):
    """An action, filled in as far as it has to be. Its `intent` plays it as it stands."""

    intent: Intent
    title: str
    text: str
    cost: str
    rows: list[Row]
    conditions: list[str]  # what playing it says is so
    shots: list[Shot]
    refusal: str | None


class Deed(msgspec.Struct):
    """Something that a player may do now."""

    action: str
    title: str
    detail: str = ""
    refusal: str | None = None
    at_once: bool = False  # it has no slip to fill in
    passes: bool = False  # nothing comes of it, and play goes on
    group: str = ""


class Ask(msgspec.Struct):
    """What the game is waiting for. A decision has `deeds`, and anything else a `row`."""

    kind: Literal["decision", "die", "count", "fact"]
    key: str
    prompt: str
    seat: int | None = None
    figure: str | None = None
    note: str = ""
    row: Row | None = None
    deeds: list[Deed] = []
    slip: Slip | None = None  # of the likeliest deed
    shot: Shot | None = None  # that a die is rolled for
    if_passed: "Ask | None" = None  # the dice that follow a reaction: to tell them is to pass it too


class Told(msgspec.Struct, tag="told", forbid_unknown_fields=True):
    values: Words


class Correction(msgspec.Struct, tag="correction", forbid_unknown_fields=True):
    """New values for some of the `Number`s, by key."""

    values: Annotated[dict[Word, int], msgspec.Meta(max_length=200)]


class DiceChoice(msgspec.Struct, tag="dice", forbid_unknown_fields=True):
    real: bool


Reply = Intent | Told | Correction | DiceChoice


class Number(msgspec.Struct):
    """Something that can be corrected."""

    key: str
    owner: str  # the name of what it belongs to
    label: str
    value: int
    most: int
    least: int = 0
    switch: bool = False  # 1 is yes
    seldom: bool = False


class Line(msgspec.Struct):
    """A line of the log."""

    type: str  # an event's, or "do" for something that people have to do on the table
    text: str
