"""Enhancements that make a monster hard to hit."""

from ..model.declaration import HOUSE, atomic
from ..model.state import Effect
from ..rules.aiming import Attack, Tag
from ..rules.defences import Defence
from ..rules.table import Table


@atomic("Camouflage", points=15, energy=2, source=HOUSE)
class Camouflage(Defence):
    """It blends in: +{modifier} to the target number of attacks on it for the rest of the phase."""

    modifier = 2

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name, Tag.CONCEALMENT)
