"""Attacks that more energy makes stronger."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from ..core.action import Input, Price, Use
from ..core.attack import Attack
from ..core.table import Table
from ..decisions.inputs import Amount
from ..decisions.legality import unaffordable
from .attack import AttackAction


@dataclass(frozen=True)
class Boost(Amount):
    """An amount whose first value is free, and whose every further step costs `energy`."""

    energy: int

    def candidates(self, table: Table, use: Use) -> Iterable[Use]:
        least, *more = super().candidates(table, use)
        return least, *takewhile(lambda boosted: unaffordable(table, boosted) is None, more)

    def cost(self, use: Use) -> int:
        return self.energy * self.values.index(use.number(self.key, self.values[0]))


class Boosted(AttackAction):
    def boosts(self) -> Sequence[Boost]:
        raise NotImplementedError

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        inputs = super().inputs(table, use)
        return *inputs[:1], *self.boosts(), *inputs[1:]  # after any targets, and before any path

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy + sum(boost.cost(use) for boost in self.boosts()))


class Charged(Boosted):
    """Each further `boost_energy` buys a wound."""

    most_wounds: int
    boost_energy: int

    def boosts(self) -> Sequence[Boost]:
        wounds = range(self.wounds, max(self.wounds, self.most_wounds) + 1)
        return (Boost("wounds", "Wounds", wounds, self.boost_energy),)

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.wounds = attack.use.number("wounds", self.wounds)
