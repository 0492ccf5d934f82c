"""The server's games: starts them, brings them in from storage, and lets idle ones go."""

import asyncio
import logging
import time
from contextlib import suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from ..engine.errors import InvalidInput
from . import experience, limits
from .clock import RunningTime, timed
from .errors import Damaged, NotFound, Refusal
from .match import Match
from .presenting import headline
from .refereeing import Referee
from .schema import ChatLine
from .storage import Storage, StorageError
from .table import LiveTable
from .workers.pool import Asker, Pool

IDLE_SECONDS = 600.0
log = logging.getLogger(__name__)


class Tables:
    def __init__(self, storage: Storage, pool: Pool) -> None:
        self.storage, self.pool = storage, pool
        self.running = RunningTime(storage.clocks.running_time())
        # One that has been let go may still be in a request's hands, and must not be opened twice.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._kept: dict[str, tuple[LiveTable, float]] = {}  # with when it was last wanted, in that order
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self) -> None:
        """Sets games that were waiting for a bot going again, and then keeps memory clear of idle ones."""
        for game_id in await asyncio.to_thread(self.storage.games.to_resume):
            try:
                (await self.get(game_id)).drive()
            except Refusal:
                continue  # it is damaged, which has been logged, or has just been deleted
            except StorageError:
                log.exception("Game %s waits for the disk, and goes on when someone opens it.", game_id)
        while True:
            await asyncio.sleep(IDLE_SECONDS / 10)
            for game_id, (table, wanted) in list(self._kept.items()):
                if table.idle and time.monotonic() - wanted > IDLE_SECONDS:
                    del self._kept[game_id]
            self._let_large_ones_go()

    async def close(self) -> None:
        for table in list(self._live.values()):
            await table.close()
        self.storage.close()

    async def add(self, match: Match) -> None:
        match = timed(match, match, self.running, lambda _: set())
        await asyncio.to_thread(self.storage.games.save, match, None)
        table = await self._seat(match, [])
        if match.automatic:
            table.drive()

    async def get(self, game_id: str) -> LiveTable:
        if (table := self._live.get(game_id)) is None:
            async with self._opening.setdefault(game_id, asyncio.Lock()):
                table = self._live.get(game_id) or await self._seat(*await self._open(game_id))
        self._keep(table)
        return table

    async def deadlines(self, visitor: str) -> dict[str, float]:
        """By game, when the visitor has to have moved, in seconds since 1970."""
        dues = await asyncio.to_thread(self.storage.clocks.against, visitor)
        return {game_id: self.running.on_the_wall(due) for game_id, due in dues.items()}

    async def delete(self, game_id: str) -> None:
        async with self._opening.setdefault(game_id, asyncio.Lock()):
            self._kept.pop(game_id, None)
            if table := self._live.pop(game_id, None):
                await table.close()
            await asyncio.to_thread(self.storage.games.delete, game_id)

    async def _open(self, game_id: str) -> tuple[Match, list[ChatLine]]:
        try:
            if stored := await asyncio.to_thread(self.storage.games.load, game_id):
                match = await self._resumed(stored[0])
                # Whatever is wrong with it should show here, not in each request.
                await asyncio.to_thread(headline, match)
                return match, stored[1]
        except InvalidInput as error:
            log.error("Game %s cannot be opened. %s", game_id, error)
            raise Damaged(str(error)) from None
        except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
            log.exception("Game %s cannot be opened.", game_id)
            raise Damaged(
                "This game is damaged on the server's disk: its parts do not fit together."
            ) from None
        raise NotFound("There is no such game on this server.")

    async def _resumed(self, match: Match) -> Match:
        """After an upgrade the last step may play out differently, which is a change like any other."""
        if match.game.result:
            return match
        game, changed = await Referee(self.pool, Asker(match.host, match.id), patient=True).resume(match.game)
        match = replace(match, game=game, number=match.number + game.number - match.game.number)
        if changed:
            clock = match.clock and replace(match.clock, due=None, deadline=None, expired=False)
            await asyncio.to_thread(self.storage.games.save, match := replace(match, clock=clock), None)
            if game.result:
                await asyncio.to_thread(experience.credit, match, self.storage)
        return match

    async def _seat(self, match: Match, chat: list[ChatLine]) -> LiveTable:
        table = self._live.setdefault(match.id, LiveTable(match, chat, self.storage, self.pool, self.running))
        self._keep(table)
        with suppress(StorageError):
            table.size = await asyncio.to_thread(self.storage.games.size, match.id)
        if table.size > limits.LARGE_GAME_BYTES:
            self._let_large_ones_go()
        return table

    def _keep(self, table: LiveTable) -> None:
        self._kept.pop(table.match.id, None)
        self._kept[table.match.id] = table, time.monotonic()

    def _let_large_ones_go(self) -> None:
        """Of those that nobody is at, the latest stays, and as many more as fit."""
        room = limits.LARGE_GAMES_KEPT_BYTES
        for game_id, (table, _) in reversed(list(self._kept.items())):
            if table.size > limits.LARGE_GAME_BYTES and table.idle:
                if room < 0:
                    del self._kept[game_id]
                room -= table.size
