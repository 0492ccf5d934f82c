"""A game with the people who sit at it. A change makes a new match, so a failed one changes nothing."""

import hmac
from typing import NamedTuple

import msgspec

from ..engine.decision import Json
from ..engine.game import Game
from .adapters import adapter
from .errors import UnknownToken
from .schema import HUMAN, Order


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    player: str
    token_hash: str | None = None
    visitor: str | None = None
    orders: dict[str, Order] = {}
    vacant: bool = False
    stand_in: str | None = None  # the bot that plays for its person

    @property
    def bot(self) -> str | None:
        return self.stand_in if self.player == HUMAN else self.player.removeprefix("bot:")


class Caller(NamedTuple):
    token_hash: str | None
    visitor: str | None


class Match(msgspec.Struct, frozen=True):
    id: str
    game: Game
    seats: tuple[Seat, ...]
    host: str  # a visitor, or a script's address
    setup: Json  # as it was sent
    number: int = 0  # only rises, even through undo
    epoch: int = 0  # rises when the game's past is rewritten, by an undo or by a guest's monster
    rematch: str | None = None
    moved_here: bool = False  # its latest frame was made by this release, and so is in today's shape
    earlier: tuple[tuple[int, Game], ...] = ()  # positions that undo can go back to, and whose move it was

    @property
    def waiting(self) -> bool:
        return self.game.number == 0 and any(seat.vacant and not seat.stand_in for seat in self.seats)

    @property
    def automatic(self) -> bool:
        """Whether the next move is the server's."""
        decision = self.game.decision
        if decision is None or self.waiting:
            return False
        seat = self.seats[decision.seat]
        return seat.bot is not None or adapter(self.game).ordered_move(seat.orders) is not None

    def held_by(self, caller: Caller) -> list[int]:
        """A token stands for its one seat. Without one, a visitor has all the seats that it has taken."""
        if caller.token_hash is None:
            return [
                i for i, seat in enumerate(self.seats) if caller.visitor and seat.visitor == caller.visitor
            ]
        for index, seat in enumerate(self.seats):
            if hmac.compare_digest(seat.token_hash or "", caller.token_hash):
                return [index]
        raise UnknownToken("That token is not for a seat in this game.")

    def with_seat(self, index: int, **changes: object) -> "Match":
        seats = list(self.seats)
        seats[index] = msgspec.structs.replace(seats[index], **changes)
        return msgspec.structs.replace(self, seats=tuple(seats))
