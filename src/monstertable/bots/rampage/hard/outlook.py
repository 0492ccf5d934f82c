"""How the game stands for one figure: who moves next, who is ahead, and how much time is left."""

from typing import NamedTuple

from ....rampage.model.state import Figure, Phase, Role
from ....rampage.rules.combat.stakes import WOUNDS_A_ROUND
from ....rampage.rules.core.table import Table
from ....rampage.rules.round import yet_to_act

REPLY = 0.8  # the weight of the enemy's next turn against this one
PATIENT = 0.3  # its urgency while nothing presses
SAFE_LEAD = 1.0  # in wounds for each round left, the lead that is worth sitting on
BUILDINGS = 0.35  # the least share of their score that buildings are worth


class Outlook(NamedTuple):
    timed: float  # from 0 to 1, how likely it is that the score will decide
    wariness: float  # what its own wounds are worth against the enemy's
    urgency: float  # how keen it is to close in
    reply: float  # how much the enemy's next turn counts
    enemy_next: bool  # the enemy has its turn still to come in this round
    rounds_left: int  # after this one
    ahead: bool  # on score


def outlook_of(table: Table, figure: Figure, enemy: Figure | None) -> Outlook:
    if enemy is None:
        return Outlook(1.0, 1.0, 1.0, 0.0, False, 0, False)
    state, side, rival = table.state, table.monster(figure).side, table.monster(enemy).side
    ours, theirs = wounds_of(table, side), wounds_of(table, rival)
    left = table.last_round() - state.round
    timed = min(1.0, min(ours, theirs) / (WOUNDS_A_ROUND * (left + 1))) ** 2
    others = max(_score(table, other) for other in table.sides() | {rival} if other != side)
    lead = (_score(table, side) - others) / max(1, table.settings.wound_score)
    comfort = timed * max(-1.0, min(1.0, lead / (SAFE_LEAD * (left + 1))))
    # Even trades suit the side with more wounds; a lead on score is kept by not trading at all.
    wariness = 1 + 0.5 * comfort
    urgency = PATIENT + (timed * (1 - PATIENT) if lead <= 0 else -PATIENT * comfort)
    enemy_next = enemy in yet_to_act(table, Phase.CLOSE)
    # After the round's last turn, the initiative decides who moves next, if anyone does.
    reply = REPLY * (1 if enemy_next else 0.5 * (left > 0))
    return Outlook(timed, wariness, urgency, reply, enemy_next, left, lead > 0)


def wounds_of(table: Table, side: int) -> int:
    figures = (f for f in table.state.figures if table.monster(f).side == side and f.role is not Role.COPY)
    return sum(figure.wounds for figure in figures)


def _score(table: Table, side: int) -> int:
    return sum(monster.score for monster in table.state.monsters if monster.side == side)
