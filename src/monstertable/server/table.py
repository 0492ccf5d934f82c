"""One game in play on the server: its moves, its bots and its watchers."""

import asyncio
import hashlib
import hmac
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec
from fastapi import HTTPException

from ..engine.errors import IllegalMove
from ..engine.game import Game
from .orders import ordered_move
from .presenting import is_automatic, row_for, state_for
from .schema import HUMAN, GameState, Order, Update
from .storage import Seat, Storage, StorageError
from .thinking import Thinker, fallback, sample_for_decider

T = TypeVar("T")
BACKLOG = 1000  # updates that a watcher may fall behind before it has to reconnect
WATCHED_PACE = 0.5  # seconds between moves when only bots play, so that a watcher keeps up
RETRY_SECONDS = 5.0
log = logging.getLogger(__name__)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(eq=False)
class Watcher:
    seat: int | None
    events_sent: int = 0
    updates: asyncio.Queue[bytes | None] = field(default_factory=asyncio.Queue)  # None: hang up


class LiveTable:
    """The game is only touched under the lock, and in a thread, so that the event loop stays free."""

    def __init__(
        self, game_id: str, game: Game, number: int, seats: list[Seat], storage: Storage, thinker: Thinker
    ) -> None:
        self.id, self.seats = game_id, seats
        self._game, self._number = game, number
        self._storage, self._thinker = storage, thinker
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._driver: asyncio.Task[None] | None = None

    @property
    def idle(self) -> bool:
        return not (self._watchers or self._lock.locked() or (self._driver and not self._driver.done()))

    def seat_of(self, token: str | None) -> int | None:
        if token is None:
            return None
        hashed = token_hash(token)
        for index, seat in enumerate(self.seats):
            if seat.token_hash and hmac.compare_digest(seat.token_hash, hashed):
                return index
        raise HTTPException(401, "That token is not for a seat in this game.", {"WWW-Authenticate": "Bearer"})

    async def read(self, look: Callable[[Game], T]) -> T:
        async with self._lock:
            return await asyncio.to_thread(look, self._game)

    async def read_as_decider(
        self, seat: int | None, number: int | None, look: Callable[[Game], T]
    ) -> tuple[int, T]:
        async with self._lock:
            self._check_turn(seat, self._number if number is None else number)
            return self._number, await asyncio.to_thread(look, self._game)

    async def state(self, seat: int | None, *, with_offers: bool = False) -> GameState:
        return await self.read(lambda _: self._state(seat, with_offers=with_offers))

    async def move(self, seat: int | None, number: int, move: str) -> GameState:
        # Shielded, so that a client that hangs up cannot leave the disk ahead of the table.
        return await asyncio.shield(self._move(seat, number, move))

    async def set_orders(self, seat: int, orders: dict[str, Order]) -> None:
        async with self._lock:
            seats = list(self.seats)
            seats[seat] = msgspec.structs.replace(seats[seat], orders={**seats[seat].orders, **orders})
            await asyncio.to_thread(
                lambda: self._storage.save(self.id, row_for(self._game, self._number, seats))
            )
            self.seats = seats
        self.drive()

    async def watch(self, seat: int | None) -> Watcher:
        watcher = Watcher(seat)
        async with self._lock:
            watcher.updates.put_nowait(await asyncio.to_thread(self._update, watcher))
            self._watchers.add(watcher)
        return watcher

    def unwatch(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    def drive(self) -> None:
        """Has bots and standing orders play for as long as the decision is theirs."""
        if self._driver is None or self._driver.done():
            self._driver = asyncio.create_task(self._play_automatically())

    async def close(self) -> None:
        async with self._lock:
            if self._driver:
                self._driver.cancel()

    async def _move(self, seat: int | None, number: int, move: str) -> GameState:
        async with self._lock:
            self._check_turn(seat, number)
            await self._play(move)
            state = await asyncio.to_thread(self._state, seat)
        self.drive()
        return state

    def _check_turn(self, seat: int | None, number: int) -> None:
        if number != self._number:
            raise HTTPException(409, f"That answers decision {number}, and the game is at {self._number}.")
        decision = self._game.decision
        if seat is None or (decision and decision.seat != seat):
            raise HTTPException(403, "This is not your decision.")
        if decision is None:
            raise IllegalMove("The game is over.")

    async def _play(self, move: str) -> None:
        """The move is tried on a copy, which is stored before anyone hears of it."""

        def stored() -> Game:
            game = self._game.copy()
            game.play(move)
            self._storage.save(self.id, row_for(game, self._number + 1, self.seats))
            return game

        self._game = await asyncio.to_thread(stored)
        self._number += 1
        watchers = list(self._watchers)
        updates = await asyncio.to_thread(lambda: [self._update(w) for w in watchers]) if watchers else []
        for watcher, update in zip(watchers, updates, strict=True):
            behind = watcher.updates.qsize() >= BACKLOG
            watcher.updates.put_nowait(None if behind else update)
            if behind:
                self.unwatch(watcher)

    async def _play_automatically(self) -> None:
        only_bots = all(seat.player != HUMAN for seat in self.seats)
        if only_bots:
            await asyncio.sleep(WATCHED_PACE)
        while await self.read(lambda game: is_automatic(game, self.seats)):
            if only_bots and self._watchers:
                await asyncio.sleep(WATCHED_PACE)
            try:
                await self._play_one()
            except StorageError:
                log.exception("Game %s waits for the disk.", self.id)
                await asyncio.sleep(RETRY_SECONDS)

    async def _play_one(self) -> None:
        number, decision = self._number, self._game.decision
        if decision is None:
            return
        seat = self.seats[decision.seat]
        if seat.player == HUMAN:
            move = await self.read(lambda game: ordered_move(game, seat.orders))
            if move is None:
                return
        else:
            move = await self._thinker.choose(
                seat.player.removeprefix("bot:"), await self.read(sample_for_decider)
            )
        async with self._lock:
            if number != self._number:
                return
            try:
                await self._play(move or fallback(self._game))
            except StorageError:
                raise
            except Exception:
                log.exception("Game %s could not play %r, and falls back.", self.id, move)
                await self._play(fallback(self._game))

    def _state(self, seat: int | None, *, with_offers: bool = False) -> GameState:
        return state_for(self._game, self._number, self.seats, seat, with_offers=with_offers)

    def _update(self, watcher: Watcher) -> bytes:
        events = self._game._events_since(watcher.events_sent, watcher.seat)
        watcher.events_sent += len(events)
        return msgspec.json.encode(Update(**msgspec.structs.asdict(self._state(watcher.seat)), events=events))
