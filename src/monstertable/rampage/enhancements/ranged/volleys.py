"""Ranged attacks made of several shots."""

from collections.abc import Sequence

from monstertable.rampage.rules import (
    STATED,
    Attack,
    Figure,
    Input,
    Price,
    RangedAttack,
    Stat,
    Table,
    Target,
    Use,
    atomic,
    can_fall,
    check,
    knock_down,
    knockdown_check,
    knockdown_risk,
)


@atomic("Cluster Blast", points=30, energy=4, source=STATED)
class ClusterBlast(RangedAttack):
    """Range {range}". It bursts into half a d10 explosions, rounded up. Each hits on {hits_on} or more, for
    {wounds} wound. A figure that {knockdown_hits} of them hit makes a knockdown check."""

    rulings = ("It needs sight and range, but nothing changes its target number, even against a building.",)
    range, wounds, divisor, hits_on, knockdown_hits = 18, 1, 2, 6, 5

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.shot_divisor, attack.unmodified = self.divisor, self.hits_on

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        if attack.hits >= self.knockdown_hits:
            knockdown_check(table, figure)


@atomic("Parasite Launcher", points=30, energy=4, source=STATED)
class ParasiteLauncher(RangedAttack):
    """Range {range}". It launches half a d10 parasites, and each rolls to hit for {wounds} wound. A figure
    absorbs those at {toughness_modifier} Toughness."""

    rulings = ("The half is rounded up. Toughness does not go under 1, and a building's is unchanged.",)
    range, wounds, divisor, toughness_modifier = 12, 1, 2, -1

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.shot_divisor = self.divisor
        if isinstance(attack.target, Figure):
            attack.toughness_change += self.toughness_modifier


@atomic("Stinger Launcher", points=25, energy=2, source=STATED)
class StingerLauncher(RangedAttack):
    """It fires one stinger for each {energy} energy, at one target or several within {range}". Each hit
    inflicts {wounds} wounds, and a figure must pass a Toughness check or be knocked down."""

    rulings = (
        "All the stingers are one ranged attack. Name a target for each before any is rolled.",
        "Those at one target fly together, so a fall to one does not help the next to hit.",
    )
    range, wounds = 12, 2

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (self.target_input(table, use, most=10),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * max(1, len(use.targets)))

    def victims_of(self, table: Table, use: Use) -> list[Target]:
        return list(dict.fromkeys(use.targets))

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.shots = max(1, attack.use.targets.count(attack.target))

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        for _ in range(attack.hits):
            if can_fall(table, figure) and not check(table, figure, Stat.TOUGHNESS, "to resist the venom"):
                knock_down(table, figure)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return knockdown_risk(table, figure, Stat.TOUGHNESS)
