"""Everything that a game's log can say. The client's types are generated from these.

`seat` is whose pot or bottle it is. Stored games keep their events, so a field that is added later must be
optional.
"""

import msgspec

from ..engine.decision import Event


class PotEvent(msgspec.Struct, tag_field="type", gc=False):
    text: str

    def plain(self, only: int | None = None) -> Event:
        """As the engine keeps it. `only` is the one seat that may know of it."""
        data = msgspec.to_builtins(self)
        return Event(data.pop("type"), data.pop("text"), data, only)


class PotCornerEvent(PotEvent, tag="corner"):
    seat: int
    square: str


class PotPlaceEvent(PotEvent, tag="place"):
    seat: int
    square: str


class PotMarkedEvent(PotEvent, tag="marked"):
    seat: int


class PotMarkEvent(PotEvent, tag="mark"):
    """A secret while the game runs."""

    seat: int
    squares: list[str]


class PotIndigestionEvent(PotEvent, tag="indigestion"):
    seat: int
    roll: int
    lost: bool


class PotStepEvent(PotEvent, tag="step"):
    seat: int
    start: str = msgspec.field(name="from")
    end: str = msgspec.field(name="to")


class PotStopEvent(PotEvent, tag="stop"):
    seat: int


class PotPushEvent(PotEvent, tag="push"):
    seat: int
    start: str = msgspec.field(name="from")
    end: str = msgspec.field(name="to")
    by: int


class PotDeclineEvent(PotEvent, tag="decline"):
    seat: int
    by: int


class PotEatEvent(PotEvent, tag="eat"):
    seat: int
    owner: int
    square: str
    scorers: list[int]


class PotSurpriseEvent(PotEvent, tag="surprise"):
    seat: int
    square: str
    roll: int
    result: int  # what the roll counts as
    name: str
    effect: str


class PotUnrolledEvent(PotEvent, tag="unrolled"):
    seat: int
    square: str


class PotConcedeEvent(PotEvent, tag="concede"):
    seat: int


class PotEndEvent(PotEvent, tag="end"):
    winners: list[int]
    scores: list[int]
