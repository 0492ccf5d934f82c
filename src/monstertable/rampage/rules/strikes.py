"""The way that every attack is declared, rolled and resolved."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..field.geometry import EPSILON, bearing, between, rounded, share_nearest, toward
from ..field.shapes import Circle
from ..model.battlefield import Building, Point
from ..model.declaration import Type
from ..model.state import Figure, Phase, Target, Until
from .actions import Action, Mark, Moment, Use
from .aiming import Attack, Reach, conclude, hit_chance, hits_on, survey
from .damage import inflict
from .dice import D10, Need, Roll, roll
from .estimates import expected_wounds, harm_of, prize, sign
from .hooks import Rule
from .inputs import ANYTHING, Input, Kinds, Targets
from .questions import barred
from .stats import Measure, Stat
from .table import Table
from .uses import finish_phase, react


@dataclass
class Declared(Moment):
    """An attack has been declared and paid for, and nothing has been rolled."""

    subject_only = False
    use: Use
    victims: list[Target]

    def subjects(self) -> list[Figure]:
        aimed_first = (*self.use.targets, *self.victims)
        return [target for target in aimed_first if isinstance(target, Figure) and target in self.victims]

    def prompt(self, table: Table) -> str:
        names = " and ".join(dict.fromkeys(map(table.name, self.use.targets or self.victims)))
        how = f" with {self.use.action.name}" if self.use.action.announced else ""
        return f"{self.use.figure.name} attacks {names}{how}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and figure is not self.use.figure and self.lost(table) is None

    def threatens(self, figure: Figure) -> bool:
        return figure in self.victims and figure.id not in self.use.spared

    def threat(self, table: Table, figure: Figure) -> float:
        """Pure. What this attack, and the natural attacks likely to follow it, would cost `figure`."""
        action, attacker = self.use.action, self.use.figure
        assert isinstance(action, Strike)
        mine = [attack for attack in action.attacks(table, self.use) if attack.target is figure]
        cost = sum(abs(action.attack_worth(table, attack)) for attack in mine)
        return cost * (1 + attacks_left(table, attacker)) if action.natural else cost

    def lost(self, table: Table) -> str | None:
        """Why the attack can no longer be made."""
        use = self.use
        if not use.figure.on_table:
            return f"{use.figure.name} is gone."
        if reason := barred(table, use):
            return reason
        assert isinstance(use.action, Strike)
        refusals = [use.action.aim(table, use, target).refusal for target in use.targets]
        return refusals[0] if refusals and all(refusals) else None


@dataclass
class Hit(Moment):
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
        survey(table, attack)
        if attack.refusal is None:
            self.prepare(table, attack)
            conclude(table, attack)
        return attack

    def victims(self, table: Table, use: Use) -> list[Target]:
        """Sprays and areas catch friends too, but never their user."""
        if not self.spray and not self.area:
            return list(use.targets)
        reach = self.reach(table, use)
        others = [t for t in table.targets() if t is not use.figure and isinstance(t, self.kinds)]
        if self.area:
            return [target for target in others if table.within(reach.origin, target, reach.inches)]
        start, end, stopped_by = self._spray(table, use, reach)
        half = table.settings.spray_width / 2
        return [target for target in others if target.id == stopped_by or _in_strip(target, start, end, half)]

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return () if self.area else (self.targets(table, use),)

    def targets(self, table: Table, use: Use, most: int = 1) -> Targets:
        """The input for this attack's targets, narrowed to what is in range."""
        reach = self.reach(table, use)
        near = [target for target in table.targets() if table.within(reach.origin, target, reach.inches)]
        return Targets(self.kinds, most=most, repeats=True, among=tuple(near))

    def refusal(self, table: Table, use: Use) -> str | None:
        if self.area and not self.victims(table, use):
            return f"Nothing is within range of {self.name}."
        return next(filter(None, (self.aim(table, use, target).refusal for target in use.targets)), None)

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
            return
        for target in self.victims(table, use):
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
            start, end, _ = self._spray(table, use, reach)
            yield Mark("area", rounded(start), table.settings.spray_width / 2, rounded(end))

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

    def _spray(self, table: Table, use: Use, reach: Reach) -> tuple[Point, Point, str]:
        """Its ends, and the id of the building that stops it. Its centre line decides that."""
        origin = reach.origin
        direction = bearing(origin.at, table.spot(use.targets[0], origin.at))
        end = toward(origin.at, direction, origin.radius + reach.inches + EPSILON)
        stops = [
            (share, obstacle.id)
            for obstacle in table.ground.obstacles
            if (share := obstacle.shape.contact(origin.at, end, 1e-4)) is not None
            and (
                obstacle.id == use.targets[0].id
                or obstacle.shape.distance(origin.at) >= origin.radius - EPSILON
            )
        ]
        share, stopped_by = min(stops, default=(1.0, ""))
        return origin.at, between(origin.at, end, share), stopped_by


class RangedAttack(Strike):
    """The figure's ranged attack for the turn."""

    type = Type.RANGED
    phases = (Phase.RANGED,)
    once: Until | None = Until.TURN

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{use.figure.name} ran this turn." if use.figure.ran else None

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


def attacks_left(table: Table, figure: Figure) -> int:
    return max(0, table.stat(figure, Stat.NATURAL_ATTACKS) - figure.attacks_made)


def _in_strip(target: Target, start: Point, end: Point, half_width: float) -> bool:
    """A spray has a flat end, so it reaches exactly as far as its range."""
    if isinstance(target, Building):
        return False
    share = share_nearest(start, end, target.at)
    apart = math.dist(between(start, end, share), target.at) - target.radius
    if 0 < share < 1:
        return apart <= half_width + EPSILON
    across = bearing(start, end) + 90
    tip = toward(end, across, half_width), toward(end, across, -half_width)
    return share == 1 and math.dist(between(*tip, share_nearest(*tip, target.at)), target.at) <= target.radius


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
