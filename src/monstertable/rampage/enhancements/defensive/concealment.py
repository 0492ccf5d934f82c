"""Enhancements that make a monster hard to see."""

from monstertable.rampage.enhancements.common import Concealment, comes_from
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Attack,
    Effect,
    Figure,
    Table,
    Tag,
    atomic,
    envelops,
)


class Disguise(Concealment):
    """It hides its user alone."""

    modifier: int

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name, Tag.CONCEALMENT)


@atomic("Camouflage", points=15, energy=4, source=HOUSE)
class Camouflage(Disguise):
    """It blends in: +{modifier} to the target number of attacks on it for the rest of the phase."""

    modifier = 2


@atomic("Invisibility", points=30, energy=3, source=HOUSE)
class Invisibility(Disguise):
    """It fades from view: +{modifier} to the target number of attacks on it for the rest of the phase."""

    modifier = 3


@atomic("Darkness", points=20, energy=3, source=STATED)
class Darkness(Concealment):
    """Smoke hangs for {range}" round it until the phase ends. A ranged attack from the smoke, or on a figure
    in it, is at +{ranged_modifier}. A close combat attack from the smoke is at +{close_modifier}."""

    rulings = (
        "The smoke moves with its maker, whose own attacks suffer too.",
        "The ranged penalty counts once, even if both figures are in the smoke.",
    )
    range, ranged_modifier, close_modifier = 6, 3, 2
    everywhere = True

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        blinded = comes_from(table, effect, attack)
        if attack.natural:
            attack.modify(self.close_modifier * blinded, self.name, Tag.CONCEALMENT)
        elif blinded or (isinstance(attack.target, Figure) and envelops(table, effect, attack.target)):
            attack.modify(self.ranged_modifier, self.name, Tag.CONCEALMENT)
