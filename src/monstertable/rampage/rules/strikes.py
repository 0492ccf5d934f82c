"""The way that every attack is declared, rolled and resolved."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from ..field.shapes import Circle
from ..model.declaration import HOUSE, Category, Declaration, Type, declare
from ..model.state import Figure, Phase, Target, Token, Until
from .actions import Action, Mark, Use
from .aiming import Attack, Reach, attacks_left, conclude, hit_chance, hits_on, survey
from .attack_moments import Declared, Hit
from .damage import inflict
from .dice import D10, Need, Roll, roll
from .estimates import expected_wounds, harm_of, prize, sign
from .hooks import Rule
from .inputs import ANYTHING, Input, Kinds, Targets
from .sprays import spray_at
from .stats import Measure
from .table import Table
from .uses import finish_phase, react

__all__ = ["CloseAttack", "Declared", "Hit", "RangedAttack", "Strike", "attacks_left"]


class Strike(Action):
    """An action that attacks. A subclass mostly gives numbers, `prepare` and `after_hit`."""

    offensive = True
    natural = False
    range: float = 0
    wounds = 0
    kinds: Kinds = ANYTHING
    spray = False
    area = False  # it has no target, and catches everything in range

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), self.range)

    def prepare(self, table: Table, attack: Attack) -> None:
        """Pure. Sets the attack's own wounds, modifiers and refusal, before any hook."""

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        """What else happens to a figure that is hit and survives."""

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        """Pure. What `after_hit` is likely to cost that figure, in wounds."""
        return 0.0

    def reach(self, table: Table, use: Use) -> Reach:
        reach = self.base_reach(table, use)
        for rule, me in table.listening(Rule.reaching, use.figure):
            rule.reaching(table, me, use, reach)
        return reach

    def aim(self, table: Table, use: Use, target: Target, *, incidental: bool = False) -> Attack:
        attack = Attack(use, target, self.reach(table, use), self.natural, self.wounds, incidental)
        if not table.present(target):
            attack.refusal = f"{table.name(target)} is gone."
            return attack
        if isinstance(target, Token) and not incidental and not table.index.rules[target.rule].fragile:
            attack.refusal = f"{table.name(target)} cannot be attacked."
            return attack
        survey(table, attack)
        if attack.refusal is None:
            self.prepare(table, attack)
            attack.automatic |= target.id in use.overpowered
            conclude(table, attack)
        return attack

    def victims(self, table: Table, use: Use) -> list[Target]:
        """Sprays and areas catch friends too, but never their user."""
        if not self.spray and not self.area:
            return list(use.targets)
        reach = self.reach(table, use)
        if self.area:
            caught = table.targets_within(reach.origin, reach.inches)
        else:
            caught = spray_at(table, reach, use.targets[0]).caught(table)
        return [target for target in caught if target is not use.figure and isinstance(target, self.kinds)]

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return () if self.area else (self.targets(table, use),)

    def targets(self, table: Table, use: Use, most: int = 1) -> Targets:
        """The input for this attack's targets, narrowed to what is in range."""
        reach = self.reach(table, use)
        near = table.targets_within(reach.origin, reach.inches)
        return Targets(self.kinds, most=most, repeats=True, among=tuple(near))

    def refusal(self, table: Table, use: Use) -> str | None:
        if self.area and not self.victims(table, use):
            return f"Nothing is within range of {self.name}."
        for target in use.targets:
            if reason := self.aim(table, use, target).refusal:
                return reason
        return None

    def attacks(self, table: Table, use: Use) -> list[Attack]:
        aimed = (
            self.aim(table, use, t, incidental=self.spray or self.area) for t in self.victims(table, use)
        )
        return [attack for attack in aimed if attack.refusal is None and attack.target.id not in use.spared]

    def resolve(self, table: Table, use: Use) -> None:
        declared = Declared(use, self.victims(table, use))
        react(table, declared)
        if reason := declared.lost(table):
            table.log("lost", f"The attack is lost: {reason}", figure=use.figure.id)
        else:
            self.deliver(table, use)

    def deliver(self, table: Table, use: Use) -> None:
        """What happens once the reactions are over, if the attack still stands."""
        self.strike_each(table, use, self.victims(table, use))

    def strike_each(self, table: Table, use: Use, targets: Iterable[Target]) -> None:
        for target in targets:
            if target.id not in use.spared:
                attack = self.aim(table, use, target, incidental=self.spray or self.area)
                if attack.refusal is None:
                    self.strike(table, attack)

    def strike(self, table: Table, attack: Attack) -> None:
        """Rolls one aimed attack through to its end."""
        target = attack.target
        rolls = _roll_to_hit(table, attack)
        attack.hits = len(rolls)
        if rolls:
            react(table, Hit(attack))
        if rolls and not attack.cancelled:
            tens = rolls.count(D10[-1]) if attack.toughness_change_on_ten else 0
            for hits, ten in ((tens, True), (len(rolls) - tens, False)):
                attack.lost += inflict(table, harm_of(attack, hits * attack.wounds, ten=ten))
            if isinstance(target, Figure) and table.present(target):
                self.after_hit(table, attack, target)
        for rule, me in table.hearing(table.listening(Rule.attacked, attack.attacker)):
            rule.attacked(table, me, attack)
        for rule, me in table.hearing(table.listening(Rule.was_attacked, target)):
            rule.was_attacked(table, me, attack)

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        reach = self.reach(table, use)
        if math.isfinite(reach.inches):
            yield Mark("area" if self.area else "range", reach.origin.at, reach.origin.radius + reach.inches)
        if self.spray and use.targets:
            yield spray_at(table, reach, use.targets[0]).mark

    def worth(self, table: Table, use: Use) -> float:
        return sum(self.attack_worth(table, attack) for attack in self.attacks(table, use))

    def attack_worth(self, table: Table, attack: Attack) -> float:
        """To the attacker."""
        attacker, target = attack.attacker, attack.target
        worth = prize(table, attacker, target, expected_wounds(table, attack))
        if isinstance(target, Figure):
            rider = self.rider(table, attack, target) * hit_chance(table, attack)
            worth += rider * sign(table, attacker, target)
        return worth


@declare(Category.CORE, "Firing After a Run", HOUSE)
class FiringAfterARun(Declaration):
    """A figure that has run or darted makes no ranged attack in that turn, unless a rules file allows it."""

    sources = {"allowed": HOUSE}
    allowed, priority = False, 4


def may_run_and_fire(table: Table) -> bool:
    return bool(table.battle.ruleset.declarations[FiringAfterARun.slug].values()["allowed"])


class RangedAttack(Strike):
    """The figure's ranged attack for the turn."""

    type = Type.RANGED
    phases = (Phase.RANGED,)
    once: Until | None = Until.TURN

    def unavailable(self, table: Table, use: Use) -> str | None:
        winded = use.figure.ran and not may_run_and_fire(table)
        return f"{use.figure.name} ran this turn." if winded else None

    def commit(self, table: Table, use: Use) -> None:
        use.figure.shots_fired += 1
        if use.figure.shots_fired >= table.settings.ranged_attacks:
            finish_phase(use.figure, Phase.RANGED)


class CloseAttack(Strike):
    """It costs one natural attack, and lets its target retaliate."""

    type = Type.CLOSE
    phases: tuple[Phase, ...] = (Phase.CLOSE,)
    natural = True
    provokes = True

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), table.measure(use.figure, Measure.REACH))

    def unavailable(self, table: Table, use: Use) -> str | None:
        return None if attacks_left(table, use.figure) else f"{use.figure.name} has no natural attacks left."

    def commit(self, table: Table, use: Use) -> None:
        use.figure.attacks_made += 1

    def strike(self, table: Table, attack: Attack) -> None:
        attacker, target = attack.attacker, attack.target
        if (
            self.provokes
            and isinstance(target, Figure)
            and (target.id, attacker.id) not in table.state.provoked
        ):
            table.state.provoked.append((target.id, attacker.id))
        super().strike(table, attack)


def _roll_to_hit(table: Table, attack: Attack) -> list[int]:
    """The rolls that hit; 0 stands for a hit that needs none."""
    attacker, target, shots = attack.attacker, attack.target, attack.shots
    if attack.shot_divisor:
        why = f"for the number of shots, divided by {attack.shot_divisor}"
        shots = -(-roll(table, attacker, Roll.COUNT, why) // attack.shot_divisor)
    if attack.automatic:
        return [0] * shots
    number = attack.target_number
    lowest = next((value for value in D10 if hits_on(table, number, value)), number)
    need = Need(lambda value: hits_on(table, number, value), f"{lowest} or more", "hit", "miss")
    data = {"target": target.id, "target_number": number, "modifiers": attack.modifiers}
    data |= {"natural": attack.natural, "origin": attack.reach.origin.at}
    why = f"to hit {table.name(target)}"
    rolls = [roll(table, attacker, Roll.TO_HIT, why, need, 10, **data) for _ in range(shots)]
    return list(filter(need.met_by, rolls))
