"""The "what ifs" that bots ask most, each in terms of `Table.suppose`."""

from collections.abc import Iterator
from contextlib import contextmanager

from ....rampage.field.geometry import GRAIN, toward
from ....rampage.model.state import Figure, Until
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.dispatch import Supposition
from ....rampage.rules.core.table import Table
from ....rampage.rules.decisions.legality import price_of
from ....rampage.rules.movement.moves import Move


def point_blank(table: Table, figure: Figure, other: Figure) -> Supposition:
    """On top of `other` and facing it, where range and cover play no part."""
    at, facing = toward(other.at, other.facing, GRAIN), (other.facing + 180) % 360
    return table.suppose(figure, at=at, facing=facing, ran=False, prone=False)


def spending(table: Table, figure: Figure, energy: int) -> Supposition:
    monster = table.monster(figure)
    return table.suppose(monster, power=max(0, monster.power - energy))


@contextmanager
def next_turn(table: Table, figure: Figure, power: int) -> Iterator[None]:
    """As at the start of a turn, with that much power."""
    monster = table.monster(figure)
    used = [each for each in monster.used if each[1] is Until.GAME]
    with table.suppose(monster, power=power, used=used), table.suppose(figure, ran=False):
        yield


@contextmanager
def moved(table: Table, use: Use) -> Iterator[None]:
    """As if the move were made and paid for."""
    figure, action = use.figure, use.action
    at, energy = action.destination(table, use), price_of(table, use).energy
    ran = isinstance(action, Move) and action.profile_of(table, use).running
    facing = figure.facing if use.facing is None else use.facing
    prone = figure.prone and not action.stands_up
    with table.suppose(figure, at=at, facing=facing, ran=ran, prone=prone), spending(table, figure, energy):
        yield
