"""One game in play on the server: changes one at a time, stored and then told, and its bots."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import TypeVar

from . import experience, limits
from .adapters import adapter
from .audience import Audience, Message, Watcher
from .errors import NotFound
from .match import Match
from .playing import played
from .schema import ChatLine
from .storage import Storage, StorageError
from .thinking import Thinker, fallback, sample_for_decider

T = TypeVar("T")
WATCHED_PACE = 0.5  # seconds between moves when only bots play, so that a watcher keeps up
RETRY_SECONDS = 5.0
log = logging.getLogger(__name__)


class LiveTable:
    """The game is only touched under the lock, and in a thread, so that the event loop stays free."""

    def __init__(self, match: Match, chat: list[ChatLine], storage: Storage, thinker: Thinker) -> None:
        self.match, self.audience = match, Audience()
        self._chat, self._storage, self._thinker = chat, storage, thinker
        self._lock = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def idle(self) -> bool:
        return not (
            self.audience.watchers or self._lock.locked() or (self._driver and not self._driver.done())
        )

    async def read(self, look: Callable[[Match], T]) -> T:
        return await self.change(lambda match: match, look)

    async def change(self, change: Callable[[Match], Match], look: Callable[[Match], T]) -> T:
        """Stores the changed match, tells the watchers, and returns what `look` sees of it."""
        # Shielded, so that a client that hangs up cannot leave the disk ahead of the table.
        return await asyncio.shield(self._change(change, look))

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
            before, match = self.match, change(self.match)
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
                await self._play_one()
            except StorageError:
                log.exception("A game waits for the disk.")
                await asyncio.sleep(RETRY_SECONDS)

    async def _play_one(self) -> None:
        asked = self.match
        if asked.game.decision is None:
            return
        seat, move = asked.seats[asked.game.decision.seat], None
        if seat.bot:
            move = await self._thinker.choose(seat.bot, await self.read(lambda _: sample_for_decider(asked)))

        def answered(match: Match) -> Match:
            if match is not asked or not match.automatic:
                return match  # someone has undone, conceded or taken their seat back meanwhile
            try:
                chosen = move or adapter(match.game).ordered_move(seat.orders) or fallback(match.game)
                return played(match, chosen, by_hand=False)
            except Exception:
                log.exception("A bot's move %r failed, so it falls back.", move)
                return played(match, fallback(match.game), by_hand=False)

        await self.apply(answered)
