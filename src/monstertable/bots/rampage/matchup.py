"""What one figure can do to another, whatever the ground between them."""

from typing import NamedTuple

from ...rampage.field.geometry import toward
from ...rampage.model.state import Figure, Phase
from ...rampage.rules.actions import Use
from ...rampage.rules.gaits import Gait
from ...rampage.rules.movement import Move
from ...rampage.rules.questions import offered, unavailable
from ...rampage.rules.stats import Arc, Measure
from ...rampage.rules.table import Table
from .sketch import Shot, shots_at
from .supposing import point_blank
from .weighing import Scales, blow, blows_back


class Arms(NamedTuple):
    blow: float  # the worth of one natural attack
    blows: int
    blows_behind: int  # in retaliation to its rear
    reach: float
    shots: list[Shot]
    has_a_back: bool
    walk: float  # the farthest that it can move and still shoot
    run: float
    gait: Gait  # of its longest move


def longest_moves(table: Table, blanks: list[Use]) -> tuple[Use | None, Use | None]:
    """Of the plain moves on offer: the longest walk, and the longest run."""
    best: dict[bool, tuple[tuple[float, int], Use]] = {}
    for blank in blanks:
        action = blank.action
        if isinstance(action, Move) and not action.offensive and not unavailable(table, blank):
            gait = action.gait(table, blank)
            merit = gait.allowance(table), len(gait.crosses)
            if gait.running not in best or merit > best[gait.running][0]:
                best[gait.running] = merit, blank
    return best[False][1] if False in best else None, best[True][1] if True in best else None


def gait_of(table: Table, blank: Use | None) -> Gait | None:
    return blank.action.gait(table, blank) if blank and isinstance(blank.action, Move) else None


def arms_of(scales: Scales, enemy: Figure) -> Arms:
    table, figure = scales.table, scales.figure
    with point_blank(figure, enemy):
        worth = max(0.0, blow(table, figure, enemy))
    walk, run = (gait_of(table, b) for b in longest_moves(table, offered(table, figure, Phase.MOVEMENT)))
    walk = walk or Gait(figure)
    longest = max(run or walk, walk, key=lambda gait: gait.allowance(table))
    return Arms(
        worth,
        blows_back(table, figure, from_behind=False),
        blows_back(table, figure, from_behind=True),
        table.measure(figure, Measure.REACH),
        shots_at(scales, enemy),
        table.arc(figure, toward(figure.at, figure.facing + 180, 1)) is Arc.REAR,
        walk.allowance(table),
        longest.allowance(table),
        longest,
    )
