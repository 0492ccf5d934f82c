"""The bots for Rampage, by level."""

from ..base import Maker, RandomBot
from .easy import EasyBot
from .hard.bot import HardBot
from .normal import NormalBot

LEVELS: dict[str, Maker] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
