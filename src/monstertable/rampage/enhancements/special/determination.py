"""Rerolls."""

from monstertable.rampage.enhancements.common import POWER, atomic_names
from monstertable.rampage.rules import (
    D10,
    HOUSE,
    STATED,
    Action,
    Phase,
    Roll,
    Rolled,
    Table,
    Until,
    Use,
    blow_cost,
    physical,
    time_left,
)

BETTER_USE = 0.5  # what a reroll is worth keeping for, in wounds


@physical("Determination", points=5, source=STATED)
class Determination(Action):
    """Once a game for each purchase, up to {purchases}, it may roll one of its own dice again."""

    rulings = (
        "The new roll stands.",
        "It is offered after a roll that fails, and after a low roll for power.",
        "With any_die set in a rules file, it follows every roll.",
        "It needs no action, and works on the dice of a reaction too.",
    )
    sources = {"any_die": HOUSE, "low_power": HOUSE}
    purchases, any_die, low_power = 3, False, 3
    triggers, once = (Rolled,), Until.GAME
    is_free = answers_reactions = True

    def applies(self, table: Table, use: Use) -> bool:
        assert isinstance(use.trigger, Rolled)
        need, value = use.trigger.need, use.trigger.value
        if use.trigger.purpose is Roll.POWER:
            return self.any_die or value <= self.low_power
        return self.any_die or bool(need and not need.met_by(value))

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.trigger, Rolled)
        use.trigger.again = True

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.trigger, Rolled)
        need, purpose = use.trigger.need, use.trigger.purpose
        kept = BETTER_USE * time_left(table, use.figure)
        if purpose is Roll.POWER and atomic_names(table, use.figure):
            return POWER * ((table.settings.power_die + 1) / 2 - use.trigger.value) - kept
        if need is None or need.met_by(use.trigger.value):
            return -1.0
        stake = {Roll.TO_HIT: 1.2, Roll.ABSORB: 1 + 2 / max(1, use.figure.wounds)}.get(purpose, 0.6)
        if purpose is Roll.TO_HIT and table.state.phase is Phase.CLOSE:
            stake = (
                max((blow_cost(table, use.figure, each) for each in table.enemies(use.figure)), default=0.0)
                * 1.5
            )
        return stake * sum(map(need.met_by, D10)) / len(D10) - kept
