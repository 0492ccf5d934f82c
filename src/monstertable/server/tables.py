"""The server's games: starts them, brings them in from storage, and lets idle ones go."""

import asyncio
import logging
import time
from weakref import WeakValueDictionary

from msgspec.structs import replace

from ..engine.errors import InvalidInput
from ..games import resume
from . import experience
from .clock import RunningTime, timed
from .errors import Damaged, NotFound, Refusal
from .match import Match
from .presenting import headline
from .schema import ChatLine
from .storage import Storage, StorageError
from .table import LiveTable
from .workers.pool import Pool

IDLE_SECONDS = 600.0
log = logging.getLogger(__name__)


class Tables:
    def __init__(self, storage: Storage, pool: Pool) -> None:
        self.storage, self.pool = storage, pool
        self.running = RunningTime(storage.clocks.running_time())
        self._live: dict[str, LiveTable] = {}
        self._wanted: dict[str, float] = {}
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
            for game_id, table in list(self._live.items()):
                if table.idle and time.monotonic() - self._wanted[game_id] > IDLE_SECONDS:
                    del self._live[game_id], self._wanted[game_id]

    async def close(self) -> None:
        for table in list(self._live.values()):
            await table.close()
        self.storage.close()

    async def add(self, match: Match) -> None:
        match = timed(match, match, self.running, lambda _: set())
        await asyncio.to_thread(self.storage.games.save, match, None)
        self._keep(match, []).drive()

    async def get(self, game_id: str) -> LiveTable:
        if game_id not in self._live:
            async with self._opening.setdefault(game_id, asyncio.Lock()):
                if game_id not in self._live:
                    self._keep(*await asyncio.to_thread(self._open, game_id))
        self._wanted[game_id] = time.monotonic()
        return self._live[game_id]

    async def deadlines(self, visitor: str) -> dict[str, float]:
        """By game, when the visitor has to have moved, in seconds since 1970."""
        dues = await asyncio.to_thread(self.storage.clocks.against, visitor)
        return {game_id: self.running.on_the_wall(due) for game_id, due in dues.items()}

    async def delete(self, game_id: str) -> None:
        async with self._opening.setdefault(game_id, asyncio.Lock()):
            if table := self._live.pop(game_id, None):
                del self._wanted[game_id]
                await table.close()
            await asyncio.to_thread(self.storage.games.delete, game_id)

    def _open(self, game_id: str) -> tuple[Match, list[ChatLine]]:
        try:
            if stored := self.storage.games.load(game_id):
                match = self._resumed(stored[0])
                headline(match)  # whatever is wrong with it should show here, not in each request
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

    def _resumed(self, match: Match) -> Match:
        """After an upgrade the last step may play out differently, which is a change like any other."""
        game, number = match.game, match.game.number
        if resume(game, "This game"):
            clock = match.clock and replace(match.clock, due=None, deadline=None, expired=False)
            match = replace(match, number=match.number + game.number - number, clock=clock)
            self.storage.games.save(match, None)
            if game.result:
                experience.credit(match, self.storage)
        return match

    def _keep(self, match: Match, chat: list[ChatLine]) -> LiveTable:
        self._live[match.id] = LiveTable(match, chat, self.storage, self.pool, self.running)
        self._wanted[match.id] = time.monotonic()
        return self._live[match.id]
