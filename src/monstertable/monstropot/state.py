"""What a game is made of: its set-up, its state, and the table that the rules work on."""

from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

import msgspec

from ..engine.decision import Event
from ..engine.dice import Dice
from ..engine.names import Names

BOTTLES = {2: 12, 3: 8, 4: 6}  # for each player, by the number of seats
MAX_SURPRISES = {2: 3, 3: 2, 4: 2}
D6 = range(1, 7)
DICE = {"surprise": D6, "indigestion": D6}

Count = Annotated[int, msgspec.Meta(ge=0)]
Phase = Literal["corner", "place", "mark", "play", "over"]


class Position(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pots: list[str]
    bottles: list[list[str]]


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game holds its set-up with `seats` and `names` filled in."""

    game: Literal["monstropot"]
    seats: Annotated[int, msgspec.Meta(ge=2, le=4)] = 2
    names: Names = []
    rounds: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 100
    position: Position | None = None


class Player(msgspec.Struct, gc=False):
    pot: int = 0  # its square; 0 while it is off the board
    bottles: int = 0
    to_place: Count = 0
    unseen: Count = 0  # the most surprises that it can still be hiding, as far as the others know
    score: Count = 0
    bonus: Count = 0
    gargling: bool = False  # cleared as its turn starts, so on its own turn this means "in this turn"
    colds: Count = 0
    cold_next_turn: bool = False
    conceded: bool = False

    @property
    def lasting_cold(self) -> bool:
        return self.colds > 1


class Push(NamedTuple):
    """A move that Hypnosis or Feast has granted."""

    mover: Count
    pushed: Count
    cause: str


class State(msgspec.Struct):
    players: list[Player]
    surprises: int = 0  # the only secret
    phase: Phase = "corner"
    round: Annotated[int, msgspec.Meta(ge=1)] = 1
    turn: Count = 0
    steps_left: Count = 0
    stepped: bool = False
    cold_now: bool = False
    pushes: list[Push] = []  # the last is made first, so that a chain is finished before what led to it

    def pots(self) -> int:
        squares = 0
        for player in self.players:
            squares |= player.pot
        return squares

    def bottles(self) -> int:
        squares = 0
        for player in self.players:
            squares |= player.bottles
        return squares

    def owner(self, square: int) -> int | None:
        """The seat whose bottle is on `square`."""
        for seat, player in enumerate(self.players):
            if player.bottles & square:
                return seat
        return None

    def moving(self) -> int:
        """The seat whose pot the open step or push would move."""
        return self.pushes[-1].pushed if self.pushes else self.turn

    def playing(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.conceded]

    def next_seat(self, seat: int) -> int:
        while True:
            seat = (seat + 1) % len(self.players)
            if not self.players[seat].conceded:
                return seat

    def opponents(self, seat: int) -> list[int]:
        """The other seats still playing, starting with the next."""
        return sorted(set(self.playing()) - {seat}, key=lambda other: (other < seat, other))


class Table(msgspec.Struct, gc=False):
    """What the rules need while they play out one move."""

    state: State
    names: list[str]
    rounds: int
    dice: Dice
    log: Callable[[Event], None]
    ending: str = ""  # why the game is over, once it is


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
