"""Rearranges the table for a moment, so that the rules can be asked "what if?"."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from ...rampage.field.geometry import GRAIN, toward
from ...rampage.model.battlefield import Point
from ...rampage.model.state import Figure, Until
from ...rampage.rules.actions import Use
from ...rampage.rules.movement import Move
from ...rampage.rules.questions import price_of
from ...rampage.rules.table import Table


@contextmanager
def standing(figure: Figure, at: Point, facing: float, ran: bool, prone: bool) -> Iterator[None]:
    before = figure.at, figure.facing, figure.ran, figure.prone
    figure.at, figure.facing, figure.ran, figure.prone = at, facing, ran, prone
    try:
        yield
    finally:
        figure.at, figure.facing, figure.ran, figure.prone = before


def point_blank(figure: Figure, other: Figure, *, behind: bool = False) -> AbstractContextManager[None]:
    """On top of `other` and facing it, where range and cover play no part."""
    side = other.facing + 180 * behind
    return standing(figure, toward(other.at, side, GRAIN), (side + 180) % 360, False, False)


@contextmanager
def powered(table: Table, figure: Figure, power: int, *, afresh: bool = False) -> Iterator[None]:
    """With that much power; `afresh`, as at the start of a turn."""
    monster = table.monster(figure)
    before = monster.power, monster.used, figure.ran
    monster.power = power
    if afresh:
        monster.used, figure.ran = [each for each in monster.used if each[1] is Until.GAME], False
    try:
        yield
    finally:
        monster.power, monster.used, figure.ran = before


def spending(table: Table, figure: Figure, energy: int) -> AbstractContextManager[None]:
    return powered(table, figure, max(0, table.monster(figure).power - energy))


@contextmanager
def moved(table: Table, use: Use) -> Iterator[None]:
    """As if the move were made and paid for."""
    figure, action = use.figure, use.action
    at, energy = action.destination(table, use), price_of(table, use).energy
    ran = isinstance(action, Move) and action.gait(table, use).running
    facing = figure.facing if use.facing is None else use.facing
    with (
        standing(figure, at, facing, ran, figure.prone and not action.stands),
        spending(table, figure, energy),
    ):
        yield
