"""Pots and bottles as text, the way set-ups, views and records write them."""

from collections.abc import Sequence

from ..engine.errors import InvalidInput
from .board import NAME, SQUARE, each, not_a_square
from .state import State

SURPRISE = "!"


def write_bottles(bottles: int, surprises: int) -> list[str]:
    return [NAME[square] + SURPRISE if square & surprises else NAME[square] for square in each(bottles)]


def lay_out(state: State, pots: Sequence[str | None], bottles: list[list[str]], place: str) -> None:
    """Puts pots and bottles on an empty board."""
    seats = len(state.players)
    for key, given in (("pots", pots), ("bottles", bottles)):
        if len(given) != seats:
            raise InvalidInput(
                f"{place}: {key} must have one entry for each of {seats} seats, not {len(given)}."
            )
    for seat, pot in enumerate(pots):
        if pot is not None:
            state.players[seat].pot = _free_square(state, pot, f"{place}: Seat {seat + 1}'s pot")
    for seat, own in enumerate(bottles):
        for index, bottle in enumerate(own):
            here = f"{place}: Seat {seat + 1}'s bottle {index + 1}"
            square = _free_square(state, bottle.removesuffix(SURPRISE), here)
            state.players[seat].bottles |= square
            if bottle.endswith(SURPRISE):
                state.surprises |= square


def _free_square(state: State, word: str, place: str) -> int:
    square = SQUARE.get(word.lower())
    if square is None:
        raise InvalidInput(f"{place}: {not_a_square(word)}")
    if square & (state.pots() | state.bottles()):
        raise InvalidInput(f"{place}: {NAME[square]} is used twice. A square holds one pot or one bottle.")
    return square
