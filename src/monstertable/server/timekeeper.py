"""Acts when a clock runs out, in any game on the disk, whether or not somebody has it open."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from .clock import overdue
from .errors import Damaged, NotFound
from .match import Match
from .playing import conceded
from .refereeing import Referee
from .seating import name_of
from .storage import StorageError
from .tables import Tables
from .workers.pool import Asker

TICK_SECONDS = 0.25
SAVE_SECONDS = 2.0  # a kill gives the players up to this much time back
RETRY_SECONDS = 5.0
log = logging.getLogger(__name__)


async def keep_time(tables: Tables) -> None:
    clocks, saved = tables.storage.clocks, tables.running.now()
    expiring: dict[str, asyncio.Task[None]] = {}
    async with asyncio.TaskGroup() as group:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            now, expiring = (
                tables.running.now(),
                {id: task for id, task in expiring.items() if not task.done()},
            )
            try:
                for game_id in set(await asyncio.to_thread(clocks.run_out, now)) - set(expiring):
                    expiring[game_id] = group.create_task(_expire(tables, game_id))
                if now - saved >= SAVE_SECONDS or tables.running.stopped:
                    await asyncio.to_thread(clocks.save_running_time, now)
                    saved, tables.running.stopped = now, False
            except StorageError as error:
                if not tables.running.stopped:
                    log.warning("The clocks wait for the disk. %s", error)
                tables.running.stopped = True


async def _expire(tables: Tables, game_id: str) -> None:
    news: list[str] = []
    try:
        table = await tables.get(game_id)
        async with table.arrivals:
            await table.rework(partial(_out_of_time, tables, news), lambda _: None)
        for text in news:
            await table.say("", text)
    except (Damaged, NotFound):
        with suppress(StorageError):
            await asyncio.to_thread(tables.storage.clocks.forget, game_id)
    except Exception:
        log.exception("The clock of game %s has run out, but the game cannot move on yet.", game_id)
        await asyncio.sleep(RETRY_SECONDS)


async def _out_of_time(tables: Tables, news: list[str], match: Match) -> Match:
    news.clear()
    if not (match.clock and match.game.decision and overdue(match, tables.running.now())):
        return match  # the move came first
    clock, seat = match.clock, match.game.decision.seat
    if clock.control.on_expiry == "bot":
        news.append(f"{name_of(match, seat)} ran out of time, so the computer made that move.")
        return replace(match, clock=replace(clock, expired=True, late=seat), earlier=())
    news.append(f"{name_of(match, seat)} ran out of time, and forfeits.")
    match = await conceded(Referee(tables.pool, Asker(match.host, match.id), patient=True), match, seat)
    return replace(match, clock=replace(clock, forfeited=(*clock.forfeited, seat)))
