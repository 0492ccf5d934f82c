"""One game in play on the server: changes one at a time, stored and then told, and its bots."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from . import clock, experience, limits
from .audience import Audience, Message, Watcher
from .errors import NotFound, Refusal
from .match import Match
from .orders import ordered_move
from .playing import played
from .refereeing import Referee
from .schema import ChatLine
from .seating import name_of
from .storage import Storage, StorageError
from .thinking import fallback, notice, think
from .workers.pool import Asker, Pool

T = TypeVar("T")
WATCHED_PACE = 0.5  # seconds between moves when only bots play, so that a watcher keeps up
RETRY_SECONDS = 5.0
log = logging.getLogger(__name__)


class _Overtaken(Exception):
    pass


class LiveTable:
    """The match is only replaced under the lock, and in a thread, so that the event loop stays free."""

    def __init__(
        self, match: Match, chat: list[ChatLine], storage: Storage, pool: Pool, running: clock.RunningTime
    ) -> None:
        self.match, self.audience = match, Audience()
        self._chat, self._storage, self._pool, self._running = chat, storage, pool, running
        self.arrivals = asyncio.Lock()  # a move and the end of its time are dealt with in the order they came
        self._weakened: dict[int, str | None] = {}  # by seat, the level last announced in place of its own
        self._lock = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._closed = False
        self.size = 0  # on the disk, in bytes, as it was brought in

    @property
    def idle(self) -> bool:
        return not (
            self.audience.watchers or self._lock.locked() or (self._driver and not self._driver.done())
        )

    async def read(self, look: Callable[[Match], T]) -> T:
        return await self.change(lambda match: match, look)

    async def glance(self, look: Callable[[Match], T]) -> T:
        """As `read`, for a look that costs less than handing it to a thread would."""
        if self._lock.locked() or self._closed:
            return await self.read(look)
        return look(clock.corrected(self.match, self._running))

    async def change(self, change: Callable[[Match], Match], look: Callable[[Match], T]) -> T:
        """Stores the changed match, tells the watchers, and returns what `look` sees of it."""
        # Shielded, so that a client that hangs up cannot leave the disk ahead of the table.
        return await asyncio.shield(self._change(change, look))

    async def rework(self, change: Callable[[Match], Awaitable[Match]], look: Callable[[Match], T]) -> T:
        """A change that needs a worker. The table is open meanwhile, and if it changes, this starts again."""
        while True:
            asked = self.match
            with suppress(_Overtaken):
                return await self.change(partial(_in_place_of, asked, await change(asked)), look)

    async def apply(self, change: Callable[[Match], Match]) -> None:
        await self.change(change, lambda _: None)

    async def say(self, name: str, text: str) -> None:
        def said(match: Match) -> None:
            chat = [*self._chat, ChatLine(name, text, time.time())][-limits.CHAT_LINES_KEPT :]
            self._storage.games.save_chat(match.id, chat)
            self._chat = chat

        await self.read(said)

    async def watch(self, watcher: Watcher) -> None:
        self.match.held_by(watcher.caller)
        self.audience.admit(watcher)
        await self.read(lambda _: None)

    async def unwatch(self, watcher: Watcher) -> None:
        self.audience.dismiss(watcher)
        if not self._closed and any(other.wants_room for other in self.audience.watchers):
            await self.read(lambda _: None)

    def drive(self) -> None:
        """Has bots and standing orders play for as long as the decision is theirs."""
        if not self._closed and (self._driver is None or self._driver.done()):
            self._driver = asyncio.create_task(self._play_automatically())

    async def close(self) -> None:
        async with self._lock:
            self._closed = True
            if self._driver:
                self._driver.cancel()
            self.audience.send([(watcher, None) for watcher in self.audience.watchers])

    async def _change(self, change: Callable[[Match], Match], look: Callable[[Match], T]) -> T:
        def work() -> tuple[T, list[Message], bool]:
            before = self.match = clock.corrected(self.match, self._running)
            match = clock.timed(before, change(before), self._running, self.audience.present)
            if match is not before:
                self._storage.games.save(match, before)
                self.match = match
                if match.game.result and not before.game.result:
                    experience.credit(match, self._storage)
            return look(match), self.audience.messages(match, self._chat), match.automatic

        async with self._lock:
            if self._closed:
                raise NotFound("This game is no longer on this server.")
            seen, messages, automatic = await asyncio.to_thread(work)
            self.audience.send(messages)
        if automatic:
            self.drive()
        return seen

    async def _play_automatically(self) -> None:
        only_bots = all(seat.bot for seat in self.match.seats)
        if only_bots:
            await asyncio.sleep(WATCHED_PACE)
        while await self.read(lambda match: match.automatic):
            if only_bots and self.audience.watchers:
                await asyncio.sleep(WATCHED_PACE)
            try:
                await self.rework(self._answered, lambda _: None)
            except (StorageError, Refusal):
                log.exception("Game %s cannot move on yet.", self.match.id)
                await asyncio.sleep(RETRY_SECONDS)

    async def _answered(self, match: Match) -> Match:
        if not (match.game.decision and match.automatic):
            return match  # someone has undone, conceded or taken their seat back meanwhile
        unwatched = all(seat.bot for seat in match.seats) and not self.audience.watchers
        asker, index = Asker(match.host, match.id, unwatched), match.game.decision.seat
        referee, seat = Referee(self._pool, asker, patient=True), match.as_played(index)
        if seat.bot:
            move, level = await think(self._pool, asker, seat.bot, match)
        else:
            move, level = ordered_move(match.game, seat.orders) or fallback(match.game), None
        try:
            answered = await played(referee, match, move, by_hand=False)
        except Exception:
            log.exception("The move %r failed in game %s, so it falls back.", move, match.id)
            answered, level = await played(referee, match, fallback(match.game), by_hand=False), None
        if seat.bot and level != self._weakened.pop(index, seat.bot):
            await self.say("", notice(name_of(match, index), seat.bot, level))
        if level != seat.bot:
            self._weakened[index] = level
        return answered


def _in_place_of(asked: Match, changed: Match, now: Match) -> Match:
    if now is not asked:
        raise _Overtaken
    return changed
