"""Bots think outside the event loop, with a time limit and a move to fall back on."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from ..bots.base import open_decision
from ..bots.levels import bot
from ..engine.decision import PASS
from ..engine.game import Game

SECONDS = 10.0
THREADS = 2
log = logging.getLogger(__name__)


class Thinker:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="bot")

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def choose(self, level: str, sample: Game) -> str | None:
        """None if the bot fails or runs out of time. It gets a sample, so it sees no secret."""
        thought = asyncio.get_running_loop().run_in_executor(self._pool, bot(level).choose, sample)
        try:
            return await asyncio.wait_for(thought, SECONDS)
        except Exception:
            log.exception("The %s bot gave no move.", level)
            return None


def sample_for_decider(game: Game) -> Game:
    return game.sample(open_decision(game).seat, secrets.randbits(64))


def fallback(game: Game) -> str:
    options = open_decision(game).options
    return PASS if PASS in options else options[0]
