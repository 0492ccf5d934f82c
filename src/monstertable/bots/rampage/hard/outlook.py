"""How the game stands for one figure: who moves next, who is ahead, and what is at stake."""

from typing import NamedTuple

from ....rampage.model.state import Figure, Phase
from ....rampage.rules.core.table import Table
from ....rampage.rules.round import yet_to_act
from .standing import stakes_of, standing_of

REPLY = 0.8  # the weight of the enemy's next turn against this one
LATE_REPLY = 0.15  # the same after the round's last turn, when the initiative decides who moves next
PATIENT = 0.3  # its urgency while nothing presses
PRESSED = 0.7  # what it adds to that for a game that is all but lost
WARIEST = 2.5


class Outlook(NamedTuple):
    wound: float  # what a wound on the enemy adds to its chance of winning
    timed: float  # the share of that which comes from the score
    wariness: float  # what its own wounds are worth against the enemy's
    urgency: float  # how keen it is to close in
    reply: float  # how much the enemy's next turn counts
    enemy_next: bool  # the enemy has its turn still to come in this round
    rounds_left: int  # after this one
    ahead: bool  # on score


def outlook_of(table: Table, figure: Figure, enemy: Figure | None) -> Outlook:
    """`enemy` is the nearest, if any is on the table."""
    if len({monster.side for monster in table.state.monsters}) < 2:
        return Outlook(1.0, 1.0, 1.0, 1.0, 0.0, False, 0, False)
    standing = standing_of(table, table.monster(figure).side)
    stakes, left = stakes_of(standing), table.last_round() - table.state.round
    scored = stakes.lead * bool(table.settings.wound_score)
    wound = stakes.theirs + scored
    wariness = max(1 / WARIEST, min(WARIEST, (stakes.ours + scored) / wound))
    behind = 1 - 2 * standing.chance
    urgency = PATIENT + behind * (PRESSED if behind > 0 else PATIENT)
    enemy_next = enemy in yet_to_act(table, Phase.CLOSE)
    reply = REPLY if enemy_next else LATE_REPLY * (left > 0)
    return Outlook(wound, stakes.lead / wound, wariness, urgency, reply, enemy_next, left, standing.lead > 0)
