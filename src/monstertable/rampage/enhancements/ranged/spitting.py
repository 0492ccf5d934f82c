"""Spitting rubble instead of throwing it."""

from monstertable.rampage.basics import ThrowRubble
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Reach,
    Table,
    Until,
    Use,
    physical,
)


@physical("Spitting Muscles", points=20, source=STATED)
class SpittingMuscles(ThrowRubble):
    """Once a round, as its ranged attack, it may spit a piece of rubble from within {pick_up}". That flies
    {multiplier} times as far as it could be thrown, and inflicts {wounds} wound."""

    rulings = (
        "It needs no arms. The piece is destroyed, hit or miss.",
        "The heap never runs out, unless Limited Rubble is played.",
    )
    sources = {"wounds": HOUSE, "pick_up": HOUSE}
    settings, multiplier = (), 2
    needs_arms, once = False, Until.ROUND

    def base_reach(self, table: Table, use: Use) -> Reach:
        reach = super().base_reach(table, use)
        reach.inches *= self.multiplier
        return reach
