"""Who is connected to a table, and what each is sent."""

import asyncio
import time
from dataclasses import dataclass, field

import msgspec

from . import limits, seating
from .errors import Refusal, TooMany, UnknownToken
from .match import Caller, Match
from .presenting import state_for
from .schema import ChatLine, GameState, Room, RoomUpdate, SeatView, Update

BACKLOG_BYTES = 4_000_000  # a watcher that falls this far behind is hung up on, and catches up on return


@dataclass(eq=False)
class Watcher:
    caller: Caller
    wants_room: bool
    outbox: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)  # None: hang up
    backlog: int = 0
    refusal: Refusal | None = None  # why it is hung up on, unless it may just connect again
    seated: bool = False
    # What it has been sent
    epoch: int = -1
    seat: int | None = None
    number: int = -1
    automatic: bool = False
    deadline: float | None = None
    events: int = 0
    room: Room | None = None


Message = tuple[Watcher, bytes | None]


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []

    def admit(self, watcher: Watcher) -> None:
        if len(self.watchers) >= limits.WATCHERS_A_TABLE:
            raise TooMany("This table has as many connections as it can take.")
        self.watchers = [*self.watchers, watcher]  # never changed in place: a thread may be reading it

    def dismiss(self, watcher: Watcher) -> None:
        self.watchers = [other for other in self.watchers if other is not watcher]

    def present(self, match: Match) -> set[int]:
        return {seat for watcher in self.watchers for seat in _held(match, watcher) or ()}

    def host_present(self, match: Match) -> bool:
        return any(watcher.caller.visitor == match.host for watcher in self.watchers)

    def messages(self, match: Match, chat: list[ChatLine]) -> list[Message]:
        """Whatever each watcher has not yet been told. It runs rules, so call it outside the event loop."""
        messages: list[Message] = []
        states: dict[int | None, GameState] = {}
        holdings = [(watcher, _held(match, watcher)) for watcher in self.watchers]
        automatic = bool(holdings) and match.automatic
        deadline, now = (match.clock.deadline, time.time()) if match.clock else (None, msgspec.UNSET)
        latest = match.number, automatic, deadline
        for watcher, held in holdings:
            if held is None or (watcher.seated and not held):
                if held is None:
                    watcher.refusal = UnknownToken("This seat's token has been withdrawn.")
                messages.append((watcher, None))
                continue
            watcher.seated = bool(held)
            if watcher.wants_room and (room := self._room(match, watcher, held, chat)) != watcher.room:
                watcher.room = room
                messages.append((watcher, msgspec.json.encode(RoomUpdate(room))))
            seat = match.followed_by(watcher.caller)
            whole = (watcher.epoch, watcher.seat) != (match.epoch, seat)
            if whole or (watcher.number, watcher.automatic, watcher.deadline) != latest:
                if seat not in states:
                    states[seat] = state_for(match, seat)
                told = 0 if whole else watcher.events
                events = match.game.events_since(told, match.sight(seat))
                watcher.epoch, watcher.seat, watcher.events = match.epoch, seat, told + len(events)
                watcher.number, watcher.automatic, watcher.deadline = latest
                update = Update(**msgspec.structs.asdict(states[seat]), events=events, whole=whole, now=now)
                messages.append((watcher, msgspec.json.encode(update)))
        return messages

    def send(self, messages: list[Message]) -> None:
        """Never waits, so that a slow client cannot hold up the table."""
        for watcher, message in messages:
            if watcher not in self.watchers:
                continue
            if message is None or watcher.backlog > BACKLOG_BYTES:
                self.dismiss(watcher)
                watcher.outbox.put_nowait(None)
            else:
                watcher.backlog += len(message)
                watcher.outbox.put_nowait(message)

    def _room(self, match: Match, watcher: Watcher, held: list[int], chat: list[ChatLine]) -> Room:
        names, present = match.game.latest_view()["names"], self.present(match)
        last = match.earlier[-1][0] if match.earlier else None
        caller, host_present = watcher.caller, self.host_present(match)
        return Room(
            seats=[
                SeatView(
                    name=names[i],
                    player=seat.player,
                    mine=i in held,
                    present=i in present,
                    vacant=seat.vacant,
                    stand_in=bool(seat.stand_in),
                    out=seating.is_out(match, i),
                    reissues=seat.reissues,
                    secretive=match.game.keeps_secret(i),
                    blind=seat.blind,
                    covered=i in held and match.followed_by(caller) is None,
                    replaceable=i not in present
                    and seating.may_call_stand_in(match, caller, i, host_present=host_present),
                )
                for i, seat in enumerate(match.seats)
            ],
            host=caller.visitor == match.host,
            waiting=match.waiting,
            spectators=sum(not _held(match, other) for other in self.watchers),
            undo=last if last in held else None,
            rematch=match.rematch,
            league=match.league,
            chat=chat,
        )


def _held(match: Match, watcher: Watcher) -> list[int] | None:
    """None once its token has been withdrawn."""
    try:
        return match.held_by(watcher.caller)
    except UnknownToken:
        return None
