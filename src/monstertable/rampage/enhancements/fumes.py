"""Defences that fill the air round a monster."""

from collections.abc import Sequence

from ..model.declaration import STATED, atomic
from ..model.state import Figure, Until
from ..rules.actions import Price, Use
from ..rules.defences import Defence, Paralysed, cause, paralyse
from ..rules.inputs import Amount, Input
from ..rules.strikes import Declared
from ..rules.table import Table


@atomic("Poison Gas/Powder", points=30, energy=3, source=STATED)
class PoisonGas(Defence):
    """Every other figure within {range}" is paralysed for the rest of the phase. Each further {energy} energy
    adds {range}" to that."""

    rulings = ("There is no roll. Friends are caught too.",)
    aliases = ("Poison Gas", "Poison Powder")
    range = 6

    def radius(self, use: Use) -> float:
        return use.number("range", self.range)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        step = int(self.range)
        return (Amount("range", "Range in inches", range(step, 5 * step + 1, step)),)

    def price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * int(self.radius(use) / self.range))

    def refusal(self, table: Table, use: Use) -> str | None:
        caught = self._caught(table, use)
        if not caught or (use.moment and cause(use.moment) not in caught):
            return f'There is nobody to stop within {self.radius(use):g}".'
        return super().refusal(table, use)

    def resolve(self, table: Table, use: Use) -> None:
        for figure in self._caught(table, use):
            paralyse(table, figure, Until.PHASE, use.figure)

    def worth(self, table: Table, use: Use) -> float:
        return use.moment.threat(table, use.figure) if isinstance(use.moment, Declared) else 0.0

    def _caught(self, table: Table, use: Use) -> list[Figure]:
        return [f for f in table.around(use.figure, self.radius(use)) if not table.effect(Paralysed.slug, f)]
