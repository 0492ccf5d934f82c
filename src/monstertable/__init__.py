"""Monstropot and Giant Monster Rampage: Evolution, with every rule enforced. An unofficial fan project."""

from .bots.levels import bot
from .engine.errors import IllegalMove, InvalidInput
from .games import load, new_game

__all__ = ["IllegalMove", "InvalidInput", "bot", "load", "new_game"]
