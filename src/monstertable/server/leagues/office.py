"""Changes each league one step at a time, starts its online games, and brings their results in.

A game's end and its league entry are two writes. The first leaves a finished game among the uncounted, and
the second takes it off that list as it stores the result, so a kill between them loses and doubles nothing.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

import msgspec

from ...league import results, rounds
from ...league.games import setup_of
from ...league.model import League, Pairing, Refused
from .. import seating
from ..errors import Conflict, Refusal
from ..storage import StorageError
from ..tables import Tables
from ..workers.pool import Asker
from . import matches
from .rights import pairing_of

TEND_SECONDS = 1.0
RETRY_SECONDS = 60.0
LOTS = random.SystemRandom()
log = logging.getLogger(__name__)


class Office:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._leagues = tables, tables.storage.leagues
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self) -> None:
        """Keeps leagues moving while nobody is looking at them."""
        tending: dict[str, asyncio.Task[None]] = {}
        async with asyncio.TaskGroup() as group:
            while True:
                tending = {league_id: task for league_id, task in tending.items() if not task.done()}
                try:
                    for league_id in set(await asyncio.to_thread(self._leagues.to_tend)) - set(tending):
                        tending[league_id] = group.create_task(self._tend(league_id))
                except StorageError:
                    log.exception("The leagues wait for the disk.")
                await asyncio.sleep(TEND_SECONDS)

    async def read(self, league_id: str) -> League:
        return (await asyncio.to_thread(self._leagues.load, league_id)).league

    async def change(self, league_id: str, change: Callable[[League], object]) -> None:
        """Games that have ended are counted first, so that nobody rules on a result without seeing it."""
        await self.count_games(league_id)
        await asyncio.shield(self._change(league_id, change))

    async def delete(self, league_id: str) -> None:
        async with self._lock(league_id):
            if (await self.read(league_id)).rounds:
                raise Conflict("This league has begun, so its results stay. End it instead.")
            await asyncio.to_thread(self._leagues.delete, league_id)

    async def count_games(self, league_id: str) -> None:
        for game_id in await asyncio.to_thread(self._leagues.to_count, league_id):
            try:
                count = await (await self._tables.get(game_id)).read(matches.counting)
            except Refusal as refusal:  # damaged, which leaves the result to the players or the organiser
                count = partial(results.lose_game, game=game_id, why=str(refusal))
            await asyncio.shield(self._change(league_id, count))

    async def game_of(self, league_id: str, pairing_id: int, asker: Asker) -> str:
        """The pairing's online game, which is started if there is none."""
        await self.count_games(league_id)
        while True:
            league, pairing = await self._open_pairing(league_id, pairing_id)
            if pairing.game:
                return pairing.game
            setup = setup_of(league, pairing)
            game = await self._tables.pool.slow.run(asker, seating.start, setup, patient=asker.unwatched)
            async with self._lock(league_id):
                league, pairing = await self._open_pairing(league_id, pairing_id)
                if pairing.game or setup_of(league, pairing) != setup:
                    continue  # the other player was quicker, or a monster has grown
                match = matches.match_for(league_id, league, pairing, game, setup)
                # The id comes from the pairing, so a game that a kill left unlinked is found again.
                if not await asyncio.to_thread(self._tables.storage.games.members, match.id):
                    await self._tables.add(match)
                pairing.game = match.id
                await asyncio.to_thread(self._leagues.save, league_id, league)

    async def update_game(self, league_id: str, player: int, asker: Asker) -> None:
        """Brings a player's stand-in and monster into the game that they have open."""
        league = await self.read(league_id)
        if not ((pairing := league.fixture_of(player)) and pairing.game):
            return
        table, seat = await self._tables.get(pairing.game), pairing.players.index(player)
        setup, level = setup_of(league, pairing), league.players[player].bot
        if setup != table.match.setup:
            game = await self._tables.pool.slow.run(asker, seating.start, setup)
            await table.apply(partial(matches.set_up_afresh, seat=seat, game=game, setup=setup))
        await table.apply(lambda now: now if now.game.result else seating.with_stand_in(now, seat, level))

    async def _open_pairing(self, league_id: str, pairing_id: int) -> tuple[League, Pairing]:
        league = await self.read(league_id)
        pairing = pairing_of(league, pairing_id)
        results.check_open(league, pairing)
        return league, pairing

    async def _change(self, league_id: str, change: Callable[[League], object]) -> None:
        def work() -> tuple[set[str], set[str]]:
            league = self._leagues.load(league_id).league
            before, counting = msgspec.json.encode(league), _counting(league)
            rounds.apply(league, change, time.time(), LOTS)
            if msgspec.json.encode(league) != before:
                self._leagues.save(league_id, league)
            replays = {game for pairing in league.pairings() for game in pairing.replays}
            return counting - _counting(league) - replays, _counting(league) - counting

        async with self._lock(league_id):
            dropped, restored = await asyncio.to_thread(work)
            for game_id in dropped:
                await matches.set_aside(self._tables, game_id)
            for game_id in restored:
                await matches.restore(self._tables, game_id)

    async def _tend(self, league_id: str) -> None:
        try:
            await self.count_games(league_id)
            for pairing in (await self.read(league_id)).for_the_computer():
                await self.game_of(league_id, pairing.id, Asker(matches.host_of(league_id), unwatched=True))
        except Refused:
            pass  # the organiser has ruled meanwhile
        except Exception:
            log.exception("League %s cannot move on yet.", league_id)
            await asyncio.sleep(RETRY_SECONDS)

    def _lock(self, league_id: str) -> asyncio.Lock:
        return self._locks.setdefault(league_id, asyncio.Lock())


def _counting(league: League) -> set[str]:
    return {pairing.game for pairing in league.open_pairings() if pairing.game}
