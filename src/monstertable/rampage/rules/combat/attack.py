"""The way that every attack is declared, answered, rolled and resolved."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import cast

from ...field.shapes import Circle
from ...model.battlefield import Building
from ...model.state import Figure, Target, Token
from ..core.action import Action, Input, Trigger, Use
from ..core.attack import Attack, Reach
from ..core.events import LostEvent, ToHitEvent
from ..core.hooks import Rule
from ..core.marks import Mark
from ..core.rolls import D10, Roll
from ..core.table import Table
from ..decisions.inputs import ANYTHING, Kinds, Targets
from ..decisions.legality import barred
from ..decisions.reactions import react
from ..dice import Need, roll
from .damage import Dying, harms_of, inflict
from .estimates import damage_value, expected_wounds, sign
from .sprays import spray_at
from .targeting import apply_modifiers, attacks_left, hit_chance, hits_on, measure_attack


@dataclass
class Declared(Trigger):
    """An attack has been declared and paid for, and nothing has been rolled."""

    subject_only = False
    use: Use
    victims: list[Target]

    @property
    def action(self) -> AttackAction:
        return cast("AttackAction", self.use.action)

    @property
    def settled(self) -> bool:
        """Whether reactions have left it with nobody to roll for."""
        return bool(self.use.spared) and all(target.id in self.use.spared for target in self.victims)

    def origin(self, table: Table) -> Circle:
        """Where it comes from, which need not be where the attacker stands."""
        return self.action.reach_of(table, self.use).origin

    def subjects(self) -> list[Figure]:
        aimed_first = (*self.use.targets, *self.victims)
        return [target for target in aimed_first if isinstance(target, Figure) and target in self.victims]

    def prompt(self, table: Table) -> str:
        names = " and ".join(dict.fromkeys(map(table.name, self.use.targets or self.victims)))
        how = f" with {self.use.action.name}" if self.use.action.announced else ""
        return f"{self.use.figure.name} attacks{f' {names}' if names else ''}{how}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return (
            table.present(figure)
            and figure is not self.use.figure
            and not self.settled
            and self.lost(table) is None
        )

    def answered_use(self) -> Use:
        return self.use

    def threatens(self, figure: Figure) -> bool:
        return figure in self.victims and figure.id not in self.use.spared

    def threat(self, table: Table, figure: Figure) -> float:
        """Pure. What this attack, and the natural attacks likely to follow it, would cost `figure`."""
        action, attacker = self.action, self.use.figure
        mine = [attack for attack in action.attacks_of(table, self.use) if attack.target is figure]
        cost = sum(abs(action.attack_worth(table, attack)) for attack in mine)
        return cost * (1 + attacks_left(table, attacker)) if action.natural else cost

    def lost(self, table: Table) -> str | None:
        """Why the attack can no longer be made."""
        use = self.use
        if not use.figure.on_table and not isinstance(use.trigger, Dying):
            return f"{use.figure.name} is gone."
        if reason := barred(table, use):
            return reason
        refusals = [self.action.aim(table, use, target).refusal for target in use.targets]
        return refusals[0] if refusals and all(refusals) else None


@dataclass
class Hit(Trigger):
    """A figure has been hit and has not yet rolled to absorb."""

    attack: Attack

    def subjects(self) -> list[Figure]:
        return [self.attack.target] if isinstance(self.attack.target, Figure) else []

    def prompt(self, table: Table) -> str:
        attack = self.attack
        how = f" with {attack.use.action.name}" if attack.use.action.announced else ""
        return f"{attack.attacker.name} has hit {table.name(attack.target)}{how}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and not self.attack.cancelled

    def answered_use(self) -> Use:
        return self.attack.use


class AttackAction(Action):
    """An action that attacks. A subclass mostly gives numbers, `prepare` and `after_hit`."""

    offensive = True
    natural = False  # it is a blow, with Dexterity against Dexterity
    range: float = 0  # inches from the edge of the base
    wounds = 0  # for each hit
    kinds: Kinds = ANYTHING  # what it can be aimed at; `FIGURES` leaves out buildings and tokens
    is_spray = False  # it catches everything along its line
    is_area = False  # it has no target, and catches everything in range

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), self.range)

    def prepare(self, table: Table, attack: Attack) -> None:
        """Pure. Sets the attack's own wounds, modifiers and refusal, before any hook."""

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        """What else happens to a figure that is hit and survives."""

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        """Pure. What `after_hit` is likely to cost that figure, in wounds."""
        return 0.0

    def reach_of(self, table: Table, use: Use) -> Reach:
        return table.modify(Rule.modify_reach, use.figure, self.base_reach(table, use), use)

    def aim(self, table: Table, use: Use, target: Target, *, incidental: bool = False) -> Attack:
        if table.real and table.real.asking:
            return table.real.aimed(partial(self.aim, table, use, target, incidental=incidental))
        attack = Attack(use, target, self.reach_of(table, use), self.natural, self.wounds, incidental)
        if not table.present(target):
            attack.refusal = f"{table.name(target)} is gone."
            return attack
        if isinstance(target, Token) and not incidental and not table.index.rules[target.rule].fragile:
            attack.refusal = f"{table.name(target)} cannot be attacked."
            return attack
        if use.bases and use.answers:
            with _as_declared(table, use):
                return self._worked_out(table, attack)
        return self._worked_out(table, attack)

    def _worked_out(self, table: Table, attack: Attack) -> Attack:
        measure_attack(table, attack)
        if attack.refusal is None:
            self.prepare(table, attack)
            apply_modifiers(table, attack)
        return attack

    def victims_of(self, table: Table, use: Use) -> list[Target]:
        """Sprays and areas catch friends too, but never their user."""
        if not self.is_spray and not self.is_area:
            return list(use.targets)
        reach = self.reach_of(table, use)
        if self.is_area:
            caught = table.targets_within(reach.origin, reach.inches, buildings=Building in self.kinds)
        elif table.real:
            caught = table.real.sprayed(reach, use.targets[0])
        else:
            caught = spray_at(table, reach, use.targets[0]).caught(table)
        return [target for target in caught if target is not use.figure and isinstance(target, self.kinds)]

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return () if self.is_area else (self.target_input(table, use),)

    def target_input(self, table: Table, use: Use, most: int = 1) -> Targets:
        """The input for this attack's targets, narrowed to what is in range."""
        reach = self.reach_of(table, use)
        near = table.targets_within(reach.origin, reach.inches, buildings=Building in self.kinds)
        return Targets(self.kinds, most=most, repeats=True, among=tuple(near))

    def refusal(self, table: Table, use: Use) -> str | None:
        if self.is_area and not self.victims_of(table, use):
            return f"Nothing is within range of {self.name}."
        for target in use.targets:
            if reason := self.aim(table, use, target).refusal:
                return reason
        return None

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        attacks, incidental = [], self.is_spray or self.is_area
        for target in self.victims_of(table, use):
            if target.id not in use.spared:
                attack = self.aim(table, use, target, incidental=incidental)
                if attack.refusal is None:
                    attacks.append(attack)
        return attacks

    def resolve(self, table: Table, use: Use) -> None:
        declared = Declared(use, self.victims_of(table, use))
        use.bases = {each.id: each.radius for each in declared.victims if isinstance(each, Figure)}
        react(table, declared)
        if declared.settled:
            return
        if reason := declared.lost(table):
            table.log(LostEvent(f"The attack is lost: {reason}", figure=use.figure.id))
        else:
            self.deliver(table, use)

    def deliver(self, table: Table, use: Use) -> None:
        """What happens once the reactions are over, if the attack still stands."""
        with _as_declared(table, use):
            victims = self.victims_of(table, use)
        self.strike_each(table, use, victims)

    def strike_each(self, table: Table, use: Use, targets: Iterable[Target]) -> None:
        for target in targets:
            if target.id not in use.spared:
                attack = self.aim(table, use, target, incidental=self.is_spray or self.is_area)
                if attack.refusal is None:
                    self.roll_attack(table, attack)

    def roll_attack(self, table: Table, attack: Attack) -> None:
        """Rolls one aimed attack through to its end."""
        target = attack.target
        rolls = _roll_to_hit(table, attack)
        attack.hits, attack.best_roll = len(rolls), max(rolls, default=0)
        if rolls:
            react(table, Hit(attack))
        if rolls and not attack.cancelled:
            for harm in harms_of(table, attack, rolls):
                attack.lost += inflict(table, harm)
            if isinstance(target, Figure) and table.present(target):
                self.after_hit(table, attack, target)
        table.emit(Rule.on_attack_made, attack.attacker, attack)
        table.emit(Rule.on_attacked, target, attack)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        reach = self.reach_of(table, use)
        if math.isfinite(reach.inches):
            yield Mark(
                "area" if self.is_area else "range", reach.origin.at, reach.origin.radius + reach.inches
            )
        if self.is_spray and use.targets:
            yield spray_at(table, reach, use.targets[0]).mark

    def worth(self, table: Table, use: Use) -> float:
        worth = 0.0
        for attack in self.attacks_of(table, use):
            worth += self.attack_worth(table, attack)
        return worth

    def attack_worth(self, table: Table, attack: Attack) -> float:
        """To the attacker."""
        attacker, target = attack.attacker, attack.target
        worth = damage_value(table, attacker, target, expected_wounds(table, attack))
        if isinstance(target, Figure) and (rider := self.after_hit_value(table, attack, target)):
            worth += rider * hit_chance(table, attack) * sign(table, attacker, target)
        return worth


def _as_declared(table: Table, use: Use) -> ExitStack:
    """Supposes that nobody has shrunk since it was declared: that takes nobody out of its reach."""
    supposed = ExitStack()
    for figure_id, radius in (use.bases or {}).items():
        if (figure := table.figure(figure_id)).radius < radius:
            supposed.enter_context(table.suppose(figure, radius=radius))
    return supposed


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
    event = partial(
        ToHitEvent,
        target=target.id,
        target_number=number,
        modifiers=attack.modifiers,
        natural=attack.natural,
        origin=attack.reach.origin.at,
        wounds_per_hit=attack.wounds,
    )
    why = f"to hit {table.name(target)}"
    rolls = [roll(table, attacker, Roll.TO_HIT, why, need, event=event) for _ in range(shots)]
    return list(filter(need.met_by, rolls))
