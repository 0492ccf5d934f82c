"""A game with the people who sit at it. A change makes a new match, so a failed one changes nothing."""

import hmac
from typing import NamedTuple

import msgspec

from ..engine.decision import Json
from ..engine.game import Game
from ..league.model import TimeControl
from .errors import UnknownToken
from .orders import ordered_move
from .schema import HUMAN, Order

LEAGUE = "league "  # and its id, as the host of its games


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    player: str
    token_hash: str | None = None  # while the seat is vacant, this is its invitation's
    visitor: str | None = None
    orders: dict[str, Order] = {}
    vacant: bool = False
    stand_in: str | None = None  # the bot that plays for its person
    reissues: int = 0  # how many times its invitation has been replaced
    blind: bool = False  # its secrets were made before its holder came, and are not shown to them
    confidant: str | None = None  # the visitor who knew those secrets, and sees them again on coming back
    covered: bool = False  # it has shared a screen, so its secrets are sent only when asked for

    @property
    def bot(self) -> str | None:
        return self.stand_in if self.player == HUMAN else self.player.removeprefix("bot:")


class Clock(msgspec.Struct, frozen=True, omit_defaults=True):
    """`clock.py` keeps it. Its moments are in the server's running time, except for `deadline`."""

    control: TimeControl
    held: bool = False  # until every player is at the table at once
    seen: dict[int, float] = {}  # while it is held, when each seat last came or moved
    due: float | None = None  # of the open decision
    deadline: float | None = None  # the same in seconds since 1970, while a person has to answer
    expired: bool = False  # so a bot answers the open decision
    late: int | None = None  # a seat that a bot has answered for, until it answers for itself
    forfeited: tuple[int, ...] = ()
    caught_up: tuple[float, ...] = ()  # by seat, when it will have watched all that has happened
    earlier: dict[int, float | None] = {}  # by the game's number, `due` of each position open to undo
    stamp: float = 0  # when it last changed


class Caller(NamedTuple):
    token_hash: str | None
    visitor: str | None


class Match(msgspec.Struct, frozen=True):
    id: str
    game: Game
    seats: tuple[Seat, ...]
    host: str  # a visitor, a script's address or a league
    setup: Json  # as it was sent
    number: int = 0  # only rises, even through undo
    epoch: int = 0  # rises when the game's past is rewritten, by an undo or by a guest's monster
    rematch: str | None = None
    moved_here: bool = False  # its latest frame was made by this release, and so is in today's shape
    earlier: tuple[tuple[int, Game], ...] = ()  # positions that undo can go back to, and whose move it was
    clock: Clock | None = None

    @property
    def league(self) -> str | None:
        return self.host.removeprefix(LEAGUE) if self.host.startswith(LEAGUE) else None

    @property
    def waiting(self) -> bool:
        return self.game.number == 0 and any(seat.vacant and not seat.stand_in for seat in self.seats)

    @property
    def automatic(self) -> bool:
        """Whether the next move is the server's."""
        decision = self.game.decision
        if decision is None or self.waiting:
            return False
        seat = self.as_played(decision.seat)
        return seat.bot is not None or ordered_move(self.game, seat.orders) is not None

    def as_played(self, index: int) -> Seat:
        """The deciding seat. Once its time has run out, a bot stands in for that one decision."""
        seat = self.seats[index]
        late = self.clock and self.clock.expired and not seat.bot
        return msgspec.structs.replace(seat, stand_in="normal") if late else seat

    def held_by(self, caller: Caller) -> list[int]:
        """A token stands for its one seat. Without one, a visitor has all the seats that it has taken."""
        if caller.token_hash is None:
            return [
                i for i, seat in enumerate(self.seats) if caller.visitor and seat.visitor == caller.visitor
            ]
        for index, seat in enumerate(self.seats):
            if hmac.compare_digest(seat.token_hash or "", caller.token_hash):
                if seat.vacant:
                    raise UnknownToken("That is an invitation, which only lets its holder join the game.")
                return [index]
        raise UnknownToken("That token is not for a seat in this game.")

    def followed_by(self, caller: Caller) -> int | None:
        """The seat that a caller is shown without naming one. A shared screen follows as a spectator."""
        held = self.held_by(caller)
        alone = len(held) == 1 and (caller.token_hash or not self.seats[held[0]].covered)
        return held[0] if alone else None

    def sight(self, seat: int | None) -> int | None:
        """Whose secrets the holder of a seat may know. Every view, log and sample is made for this."""
        return None if seat is None or self.seats[seat].blind else seat

    def sample(self, seed: int) -> Game:
        """What the computer gets to answer or advise on the open decision.

        A stand-in knows no secret, or whoever called it in could read them from its moves.
        """
        assert self.game.decision
        seat = self.game.decision.seat
        return self.game.sample(None if self.as_played(seat).stand_in else self.sight(seat), seed)

    def with_seat(self, index: int, **changes: object) -> "Match":
        seats = list(self.seats)
        seats[index] = msgspec.structs.replace(seats[index], **changes)
        return msgspec.structs.replace(self, seats=tuple(seats))
