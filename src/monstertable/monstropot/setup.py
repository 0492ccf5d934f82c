"""Turns a set-up into a game."""

from msgspec.structs import replace

from ..engine.decision import Json
from ..engine.dice import Dice, FixedDice
from ..engine.errors import InvalidInput
from ..engine.names import seat_names
from ..engine.shapes import fit
from .game import Monstropot
from .position import lay_out
from .state import BOTTLES, DICE, MAX_SURPRISES, Player, Setup, State


def new_game(setup: Json, place: str, seed: int | None, dice: FixedDice | None) -> Monstropot:
    """`place` names the set-up in errors."""
    given = fit(setup, Setup, place)
    seats, position = given.seats, given.position
    if position and "seats" not in setup:
        seats = len(position.pots)
        if seats not in BOTTLES:
            raise InvalidInput(f"{place}: position: pots: A game has 2 to 4 pots, not {seats}.")
    names = seat_names(given.names if "names" in setup else None, seats, place)
    if position:
        state = State([Player(unseen=MAX_SURPRISES[seats]) for _ in range(seats)])
        lay_out(state, position.pots, position.bottles, f"{place}: position")
    else:
        state = State([Player(to_place=BOTTLES[seats]) for _ in range(seats)])
    return Monstropot(replace(given, seats=seats, names=names), state, Dice.new(seed, dice, DICE))
