"""Turns a set-up into a game."""

import unicodedata

from msgspec.structs import replace

from ..engine.decision import Json
from ..engine.dice import Dice, FixedDice
from ..engine.errors import InvalidInput
from ..engine.files import convert
from .game import Monstropot
from .position import lay_out
from .state import BOTTLES, DICE, MAX_SURPRISES, Player, Setup, State

DEFAULT_NAMES = ("Red", "Blue", "Green", "Yellow")


def new_game(setup: Json, place: str, seed: int | None, dice: FixedDice | None) -> Monstropot:
    """`place` names the set-up in errors."""
    given = convert(setup, Setup, place)
    seats, position = given.seats, given.position
    if position and "seats" not in setup:
        seats = len(position.pots)
        if seats not in BOTTLES:
            raise InvalidInput(f"{place}: position.pots: a game has 2 to 4 pots, not {seats}.")
    names = _names(given.names if "names" in setup else [""] * seats, seats, place)
    if position:
        state = State([Player(unseen=MAX_SURPRISES[seats]) for _ in range(seats)])
        lay_out(state, position.pots, position.bottles, f"{place}: position.")
    else:
        state = State([Player(to_place=BOTTLES[seats]) for _ in range(seats)])
    return Monstropot(replace(given, seats=seats, names=names), state, Dice.new(seed, dice, DICE))


def _names(given: list[str], seats: int, place: str) -> list[str]:
    if len(given) != seats:
        raise InvalidInput(f"{place}: names: expected one entry for each of {seats} seats, not {len(given)}.")
    names = [" ".join(name.split()) or default for name, default in zip(given, DEFAULT_NAMES, strict=False)]
    for seat, name in enumerate(names):
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
            raise InvalidInput(f"{place}: names[{seat}]: a name cannot hold characters that do not print.")
    return names
