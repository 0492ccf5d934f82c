"""The server's games: starts them, brings them in from storage, and lets idle ones go."""

import asyncio
import logging
import secrets
import time

from fastapi import HTTPException

from .. import games
from ..bots.levels import LEVELS
from ..engine.errors import InvalidInput, unknown
from ..engine.game import Game
from ..rampage.game.rampage import Rampage
from .presenting import row_for
from .schema import HUMAN, Created, NewGame
from .storage import Seat, Storage
from .table import LiveTable, token_hash
from .thinking import Thinker

IDLE_SECONDS = 600
PLAYERS = (HUMAN, *(f"bot:{level}" for level in LEVELS))
log = logging.getLogger(__name__)


class Tables:
    def __init__(self, storage: Storage) -> None:
        self.storage, self.thinker = storage, Thinker()
        self._live: dict[str, tuple[LiveTable, float]] = {}  # the one wanted longest ago first
        self._opening = asyncio.Lock()

    async def resume(self) -> None:
        """Games that were waiting for a bot go on by themselves."""
        for game_id in await asyncio.to_thread(self.storage.to_resume):
            try:
                await self.get(game_id)
            except HTTPException as error:
                log.error("%s", error.detail)

    async def close(self) -> None:
        for table, _ in list(self._live.values()):
            await table.close()
        self.thinker.close()
        self.storage.close()

    async def create(self, request: NewGame) -> Created:
        game = await asyncio.to_thread(_start, request)
        tokens = [secrets.token_urlsafe(24) if player == HUMAN else None for player in request.players]
        seats = [
            Seat(player, token and token_hash(token))
            for player, token in zip(request.players, tokens, strict=True)
        ]
        game_id = secrets.token_hex(10)
        await asyncio.to_thread(lambda: self.storage.save(game_id, row_for(game, 0, seats)))
        self._keep(LiveTable(game_id, game, 0, seats, self.storage, self.thinker)).drive()
        return Created(game_id, tokens)

    async def get(self, game_id: str) -> LiveTable:
        if game_id not in self._live:
            async with self._opening:
                if game_id not in self._live:
                    game, number, seats = await asyncio.to_thread(self._open, game_id)
                    self._keep(LiveTable(game_id, game, number, seats, self.storage, self.thinker)).drive()
        return self._keep(self._live[game_id][0])

    def _open(self, game_id: str) -> tuple[Game, int, list[Seat]]:
        try:
            stored = self.storage.load(game_id)
            if stored is None:
                raise HTTPException(404, "There is no such game on this server.")
            number, seats, record = stored
            game = games.from_record(record, f"game {game_id}")
        except InvalidInput as error:
            raise HTTPException(410, str(error)) from None
        if isinstance(game, Rampage):
            game._wake()
        return game, number, seats

    def _keep(self, table: LiveTable) -> LiveTable:
        now = time.monotonic()
        self._live.pop(table.id, None)
        while self._live and now - (oldest := next(iter(self._live.values())))[1] > IDLE_SECONDS:
            del self._live[oldest[0].id]
            if not oldest[0].idle:
                self._live[oldest[0].id] = oldest[0], now
        self._live[table.id] = table, now
        return table


def _start(request: NewGame) -> Game:
    for index, player in enumerate(request.players):
        if player not in PLAYERS:
            raise InvalidInput(f"players[{index}]: {unknown('player', player, PLAYERS)}")
    setup = {"game": request.setup} if isinstance(request.setup, str) else request.setup
    game = games.start(setup, "set-up", folder=None, seed=None)
    if len(request.players) != game._seats:
        raise InvalidInput(
            f"players: the set-up has {game._seats} seats, and {len(request.players)} are given."
        )
    return game
