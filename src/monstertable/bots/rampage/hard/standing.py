"""A side's chance of winning, from the wounds, the score and the turns that are left.

Each side's harm is taken to be normally distributed. The constants are fitted to duels between `normal` bots.
"""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from ....rampage.model.state import Phase, Role
from ....rampage.rules.core.table import Table
from ....rampage.rules.round import yet_to_act

HARM = 1.2  # the wounds that a side inflicts in a turn
LUCK = 2.3  # the variance of each of those wounds
MISMATCH = 0.23  # the variance of the rate itself, as a share of its square
TURN_SCORE = 1.6  # in wounds, what a turn adds to the score
SCORE_LUCK = 2.2  # and its variance
MARGIN = 0.008  # for each wound ahead, so that it plays on well when the result is all but settled

_below = NormalDist().cdf


class Standing(NamedTuple):
    ours: float  # wounds
    theirs: float
    lead: float  # on score, in wounds
    our_turns: int
    their_turns: int

    @property
    def margin(self) -> float:
        return MARGIN * (self.ours - self.theirs + self.lead)

    @property
    def chance(self) -> float:
        we_last, they_last = _lasts(self.ours, self.their_turns), _lasts(self.theirs, self.our_turns)
        lead = self.lead + TURN_SCORE * (self.our_turns - self.their_turns)
        on_score = _below(lead / sqrt(SCORE_LUCK * max(1, self.our_turns + self.their_turns)))
        outlasts = _below((self.ours - self.theirs) / sqrt(LUCK * max(1, self.ours + self.theirs)))
        return we_last * (1 - they_last * (1 - on_score)) + (1 - we_last) * (1 - they_last) * outlasts


class Stakes(NamedTuple):
    """What one more of each adds to the chance."""

    ours: float  # wound of its own
    theirs: float  # wound that the enemy has lost
    lead: float  # wound's worth of score


def standing_of(table: Table, side: int) -> Standing:
    """Against all its enemies' wounds, and the best of their scores."""
    state = table.state
    rivals = {monster.side for monster in state.monsters} - {side}
    best = max(_score(table, rival) for rival in rivals & table.sides() or rivals)
    waiting = table.figures() if state.phase is Phase.START else yet_to_act(table, Phase.CLOSE)
    to_act, rounds = {table.monster(figure).side for figure in waiting}, table.last_round() - state.round
    return Standing(
        wounds_of(table, side),
        sum(wounds_of(table, rival) for rival in rivals),
        (_score(table, side) - best) / max(1, table.settings.wound_score),
        rounds + (side in to_act),
        rounds + bool(rivals & to_act),
    )


def stakes_of(standing: Standing) -> Stakes:
    def slope(field: str) -> float:
        more, less = (standing._replace(**{field: getattr(standing, field) + by}) for by in (1, -1))
        return abs(more.chance - less.chance) / 2 + MARGIN

    return Stakes(slope("ours"), slope("theirs"), slope("lead"))


def wounds_of(table: Table, side: int) -> int:
    figures = (f for f in table.state.figures if table.monster(f).side == side and f.role is not Role.COPY)
    return sum(figure.wounds for figure in figures)


def _score(table: Table, side: int) -> int:
    return sum(monster.score for monster in table.state.monsters if monster.side == side)


def _lasts(wounds: float, enemy_turns: int) -> float:
    harm = HARM * enemy_turns
    return _below((wounds - 0.5 - harm) / sqrt(LUCK * harm + MISMATCH * harm**2 + 0.3))
