"""Bots think outside the event loop, with a time limit and a move to fall back on."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ..bots import compiling
from ..bots.base import open_decision
from ..bots.levels import bot
from ..engine.decision import PASS
from ..engine.game import Game
from .errors import OutOfTime
from .match import Match

T = TypeVar("T")
SECONDS = 10.0
THREADS = 2
log = logging.getLogger(__name__)


class Thinker:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="bot")
        # Apart, so that however many hints or `hard` moves are wanted, no bot runs out of time in the queue.
        self._slow = ThreadPoolExecutor(1, thread_name_prefix="hard")
        self._advisers = ThreadPoolExecutor(THREADS, thread_name_prefix="advice")

    def close(self) -> None:
        for pool in (self._pool, self._slow, self._advisers):
            pool.shutdown(wait=False, cancel_futures=True)

    async def choose(self, level: str, sample: Game) -> str | None:
        """None if the bot fails or runs out of time. It gets a sample, so it sees no secret."""
        if level != "hard":
            return await _thought(self._pool, level, sample)
        move = await _thought(self._slow, level, sample.copy()) if compiling.ready() else None
        return move or await _thought(self._pool, "normal", sample)

    async def advise(self, work: Callable[[], T], *, compiled: bool = False) -> T:
        """Refuses the request if time runs out. `compiled` work waits for the kernels without a thread."""
        try:
            async with asyncio.timeout(SECONDS):
                while compiled and not compiling.ready():
                    await asyncio.sleep(0.1)
                return await asyncio.get_running_loop().run_in_executor(self._advisers, work)
        except TimeoutError:
            raise OutOfTime("The computer needs more time. Try again.") from None


async def _thought(pool: ThreadPoolExecutor, level: str, sample: Game) -> str | None:
    thought = asyncio.get_running_loop().run_in_executor(pool, lambda: bot(level).choose(sample))
    try:
        return await asyncio.wait_for(thought, SECONDS)
    except Exception:
        log.exception("The %s bot gave no move.", level)
        return None


def sample_for_decider(match: Match) -> Game:
    return match.sample(secrets.randbits(64))


def fallback(game: Game) -> str:
    options = open_decision(game).options
    return PASS if PASS in options else options[0]
