"""Bots think in workers, with a time limit and a weaker level to fall back on."""

import logging
import secrets
from typing import NamedTuple

from ..bots import compiling
from ..bots.base import open_decision
from ..bots.levels import bot
from ..engine.decision import PASS
from ..engine.game import Game
from .errors import Refusal
from .match import Match
from .workers.pool import Asker, Pool

SECONDS = 10.0
KERNEL_SECONDS = 10.0  # a job that needs the compiled kernels has this much more, to wait for them
WEAKER = {"hard": "normal", "normal": "easy"}
log = logging.getLogger(__name__)


class Thought(NamedTuple):
    move: str
    level: str | None  # the one that chose it; None if none could, and it is the fallback


async def think(pool: Pool, asker: Asker, level: str, match: Match) -> Thought:
    """The bot gets a sample, so it sees no secret."""
    sample, seed, tried = match.sample(secrets.randbits(64)).without_past(), secrets.randbits(64), level
    while tried:
        seconds = SECONDS + KERNEL_SECONDS * (tried == "hard")
        try:
            if move := await pool.slow.run(asker, choice, tried, sample, seed, seconds=seconds, patient=True):
                return Thought(move, tried)
        except Refusal as refusal:
            log.warning("The %s bot gave no move in game %s. %s", tried, match.id, refusal)
        except Exception:
            log.exception("The %s bot failed in game %s.", tried, match.id)
        tried = WEAKER.get(tried, "")
    return Thought(fallback(match.game), None)


def choice(level: str, sample: Game, seed: int) -> str | None:
    """None if it would have to wait for the compiler."""
    return bot(level, seed).choose(sample) if level != "hard" or compiling.ready(KERNEL_SECONDS) else None


def fallback(game: Game) -> str:
    options = open_decision(game).options
    return PASS if PASS in options else options[0]


def notice(name: str, level: str, instead: str | None) -> str:
    """What the table is told when the level that answers for a bot changes."""
    if instead == level:
        return f"The {level} computer plays for {name} again."
    then = f"the {instead} one has answered" if instead else "the simplest move has been made"
    return f"The {level} computer could not choose a move for {name} in time, so {then}."
