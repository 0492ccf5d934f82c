"""Ranged attacks that hit one target or spray a line."""

import math
from collections.abc import Sequence

from monstertable.rampage.basics import Paralysed
from monstertable.rampage.enhancements.common import Staggering
from monstertable.rampage.rules import (
    EPSILON,
    FIGURES,
    HOUSE,
    STATED,
    Attack,
    Boost,
    Charged,
    Figure,
    Input,
    Measure,
    RangedAttack,
    Reach,
    Stat,
    Table,
    Until,
    Use,
    atomic,
    check,
    fails,
    give_status,
    knock_down,
    knockdown_risk,
    retaliation_cost,
)


@atomic("Energy Blast", points=20, energy=2, source=HOUSE)
class EnergyBlast(Charged, RangedAttack):
    """The plain breath weapon: range {range}", {wounds} wound. Each further {boost_energy} energy adds a
    wound, up to {most_wounds}."""

    range, wounds, most_wounds, boost_energy = 24.0, 1, 3, 2


@atomic("Transference Energy Blast", points=30, energy=3, source=STATED)
class TransferenceEnergyBlast(Charged, RangedAttack):
    """It sends a surge down the city's wires to a monster at any distance, for {wounds} wound. Each of the
    two must be within {near}" of a building. A target that cannot be seen is +3 to the target number. Each
    further {boost_energy} energy adds a wound, up to {most_wounds}."""

    rulings = ("Any standing buildings will do. Facing and cover count as usual.",)
    wounds, most_wounds, boost_energy, near = 1, 3, 2, 3
    kinds = FIGURES

    def base_reach(self, table: Table, use: Use) -> Reach:
        reach = super().base_reach(table, use)
        reach.inches, reach.needs_sight = math.inf, False
        return reach

    def unavailable(self, table: Table, use: Use) -> str | None:
        return self._unwired(table, use.figure) or super().unavailable(table, use)

    def prepare(self, table: Table, attack: Attack) -> None:
        assert isinstance(attack.target, Figure)
        super().prepare(table, attack)
        attack.refusal = self._unwired(table, attack.attacker) or self._unwired(table, attack.target)

    def _unwired(self, table: Table, figure: Figure) -> str | None:
        if any(table.within(figure, building, self.near) for building in table.ground.buildings):
            return None
        return f'{figure.name} is not within {self.near}" of a building.'


@atomic("Acceleration Blast", points=25, energy=3, source=STATED)
class AccelerationBlast(RangedAttack):
    """A shot that gathers speed over its range of {range}". It inflicts {wounds} wound in the first third of
    that, 2 in the second and {most_wounds} in the last."""

    rulings = ('The bands end at exactly 6", 12" and 18". What halves or doubles the range does so to them.',)
    range, wounds, most_wounds = 18, 1, 3

    def prepare(self, table: Table, attack: Attack) -> None:
        gap, band = table.gap(attack.reach.origin, attack.target), attack.reach.inches / self.most_wounds
        attack.wounds += sum(gap > band * passed + EPSILON for passed in range(1, self.most_wounds))


@atomic("Density Beam", points=30, energy=4, source=HOUSE)
class DensityBeam(RangedAttack):
    """Range {range}". It crushes a monster under its own weight: {wounds} wound for each {tons} tons or part
    of that, up to {most_wounds}."""

    rulings = ("The table applies with or without the size rules. Only a figure has a tonnage.",)
    sources = {"wounds": STATED, "tons": STATED, "most_wounds": STATED}
    range, wounds, tons, most_wounds = 18.0, 1, 50_000, 4
    kinds = FIGURES

    def prepare(self, table: Table, attack: Attack) -> None:
        assert isinstance(attack.target, Figure)
        bands = math.ceil(table.measure(attack.target, Measure.TONNAGE) / self.tons)
        attack.wounds = min(self.most_wounds, self.wounds * max(1, bands))


@atomic("Stun Gun", points=25, energy=3, source=STATED)
class StunGun(RangedAttack):
    """Live cables with a range of {range}". A hit inflicts {wounds} wound and floors a figure."""

    rulings = ("The target falls even if it absorbs the wound.",)
    range, wounds = 12, 1

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        knock_down(table, figure)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return knockdown_risk(table, figure)


@atomic("Chemical Blast", points=20, energy=3, source=STATED)
class ChemicalBlast(RangedAttack):
    """A corrosive {range}" spray that inflicts {wounds} wounds. Each time that a figure rolls {chain_on} or
    more to absorb one, it has another to roll for."""

    rulings = (
        "Such a roll never absorbs its wound, and the chain can run until the figure is destroyed.",
        "A building takes no extra wounds.",
    )
    range, wounds, chain_on, is_spray = 18, 2, 9, True

    def prepare(self, table: Table, attack: Attack) -> None:
        if isinstance(attack.target, Figure):
            attack.chain_on = self.chain_on


@atomic("Dirt Blast", points=15, energy=2, source=STATED)
class DirtBlast(Charged, Staggering):
    """A {range}" spray of swallowed rock: {wounds} wound, and a knockdown check for a figure. Each further
    {boost_energy} energy adds either {extra_range}" or a wound, up to {most_wounds} wounds."""

    range, wounds, most_wounds, boost_energy, extra_range, is_spray = 12, 1, 3, 2, 6, True
    _longest = 60

    def boosts(self) -> Sequence[Boost]:
        lengths = range(self.range, self._longest + 1, self.extra_range)
        return *super().boosts(), Boost("range", "Range in inches", lengths, self.boost_energy)

    def base_reach(self, table: Table, use: Use) -> Reach:
        reach = super().base_reach(table, use)
        reach.inches = use.number("range", self.range)
        return reach

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        *_, farthest = self.boosts()[-1].candidates(table, use)
        return super().inputs(table, farthest)


@atomic("Liquid Blast", points=20, energy=5, source=HOUSE)
class LiquidBlast(Staggering):
    """A {range}" spray. Each target hit suffers {wounds} wounds, and a figure makes a knockdown check."""

    range, wounds, is_spray = 12.0, 2, True


@atomic("Paralysis Blast", points=30, energy=4, source=STATED)
class ParalysisBlast(RangedAttack):
    """Range {range}". A figure that is hit must pass a Toughness check, or be paralysed until its next turn
    starts."""

    rulings = ("What it loses is its reactions and retaliation: it is free again as its own turn starts.",)
    range, kinds = 24, FIGURES

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        if not check(table, figure, Stat.TOUGHNESS, "to resist paralysis"):
            give_status(table, Paralysed.slug, figure, Until.NEXT_TURN, attack.attacker)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        if table.effect(Paralysed.slug, figure):
            return 0.0
        # It ends as the figure's turn starts, so all that it stops is retaliation and defences.
        stopped = retaliation_cost(table, figure, attack.attacker) + 0.1 * table.monster(figure).power / 2
        return stopped * fails(table, figure, Stat.TOUGHNESS)
