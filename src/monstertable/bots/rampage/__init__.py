"""The bots for Rampage, by level."""

from ..base import Maker, RandomBot
from .normal import NormalBot

LEVELS: dict[str, Maker] = {"random": RandomBot, "normal": NormalBot}
