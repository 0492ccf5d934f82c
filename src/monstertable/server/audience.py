"""Who is connected to a table, and what each is sent."""

import asyncio
from dataclasses import dataclass, field

import msgspec

from . import limits
from .errors import TooMany, UnknownToken
from .presenting import state_for
from .schema import ChatLine, GameState, Room, RoomUpdate, SeatView, Update
from .sitting import Caller, Sitting

BACKLOG_BYTES = 4_000_000  # a watcher that falls this far behind is hung up on, and catches up on return


@dataclass(eq=False)
class Watcher:
    caller: Caller
    wants_room: bool
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)  # None: hang up
    backlog: int = 0
    # What it has been sent
    epoch: int = -1
    seat: int | None = None
    number: int = -1
    automatic: bool = False
    events: int = 0
    room: Room | None = None


Letter = tuple[Watcher, bytes | None]


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []

    def admit(self, watcher: Watcher) -> None:
        if len(self.watchers) >= limits.WATCHERS_A_TABLE:
            raise TooMany("This table has as many connections as it can take.")
        self.watchers = [*self.watchers, watcher]  # never changed in place: a thread may be reading it

    def dismiss(self, watcher: Watcher) -> None:
        self.watchers = [other for other in self.watchers if other is not watcher]

    def present(self, sitting: Sitting) -> set[int]:
        return {seat for watcher in self.watchers for seat in _held(sitting, watcher) or ()}

    def letters(self, sitting: Sitting, chat: list[ChatLine]) -> list[Letter]:
        """Whatever each watcher has not yet been told. It runs rules, so call it outside the event loop."""
        letters: list[Letter] = []
        states: dict[int | None, GameState] = {}
        holdings = [(watcher, _held(sitting, watcher)) for watcher in self.watchers]
        automatic = bool(holdings) and sitting.automatic
        for watcher, held in holdings:
            if held is None:
                letters.append((watcher, None))
                continue
            if watcher.wants_room and (room := self._room(sitting, watcher, held, chat)) != watcher.room:
                watcher.room = room
                letters.append((watcher, msgspec.json.encode(RoomUpdate(room))))
            # Where several people share a screen, it follows as a spectator and so holds nobody's secrets.
            seat = held[0] if len(held) == 1 else None
            whole = (watcher.epoch, watcher.seat) != (sitting.epoch, seat)
            if whole or (watcher.number, watcher.automatic) != (sitting.number, automatic):
                if seat not in states:
                    states[seat] = state_for(sitting, seat)
                told = 0 if whole else watcher.events
                events = sitting.game.events_since(told, seat)
                watcher.epoch, watcher.seat, watcher.events = sitting.epoch, seat, told + len(events)
                watcher.number, watcher.automatic = sitting.number, automatic
                update = Update(**msgspec.structs.asdict(states[seat]), events=events, whole=whole)
                letters.append((watcher, msgspec.json.encode(update)))
        return letters

    def post(self, letters: list[Letter]) -> None:
        """Never waits, so that a slow client cannot hold up the table."""
        for watcher, letter in letters:
            if watcher not in self.watchers:
                continue
            if letter is None or watcher.backlog > BACKLOG_BYTES:
                self.dismiss(watcher)
                watcher.outbox.put_nowait(None)
            else:
                watcher.backlog += len(letter)
                watcher.outbox.put_nowait(letter)

    def _room(self, sitting: Sitting, watcher: Watcher, held: list[int], chat: list[ChatLine]) -> Room:
        names, present = sitting.game.latest_view()["names"], self.present(sitting)
        last = sitting.earlier[-1][0] if sitting.earlier else None
        return Room(
            seats=[
                SeatView(names[i], seat.player, i in held, i in present, seat.vacant, bool(seat.stand_in))
                for i, seat in enumerate(sitting.seats)
            ],
            host=watcher.caller.visitor == sitting.host,
            waiting=sitting.waiting,
            spectators=sum(not _held(sitting, other) for other in self.watchers),
            undo=last if last in held else None,
            rematch=sitting.rematch,
            chat=chat,
        )


def _held(sitting: Sitting, watcher: Watcher) -> list[int] | None:
    """None once its token has been withdrawn."""
    try:
        return sitting.held_by(watcher.caller)
    except UnknownToken:
        return None
