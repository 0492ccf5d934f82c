"""How an enhancement from a rules file plays. Each is an instance of one of these classes, in one ruleset."""

from collections.abc import Iterator
from typing import Any

from monstertable.rampage.basics import EnhancedNaturalAttack, best_blow
from monstertable.rampage.enhancements.ranged.blasts import ParalysisBlast, StunGun
from monstertable.rampage.enhancements.ranged.winds import Gust
from monstertable.rampage.monsters.lines import title
from monstertable.rampage.rules import (
    ATTACK_KEYS,
    FIGURES,
    HOUSE,
    STATISTIC_KEYS,
    TRAIT_KEYS,
    Attack,
    AttackAction,
    Category,
    Declared,
    Defence,
    Effect,
    Figure,
    Measure,
    NewEnhancement,
    Phase,
    RangedAttack,
    Rider,
    Rule,
    Stat,
    Table,
    Type,
    Use,
    Value,
    attacks_left,
    counted,
    legal_uses,
    offered,
    price_of,
)

from .common import Staggering

NOT_ENFORCED = "It is not enforced: it costs its points, and does nothing in play."
STRIDE = 0.15  # what a point of Distance is worth to a monster that cannot walk to an enemy, in wounds

# Each rider is that of a built-in attack.
_RIDERS: dict[Rider, tuple[AttackAction, str]] = {
    "knockdown": (StunGun({}), "is knocked down"),
    "knockdown-check": (Staggering({}), "makes a knockdown check"),
    "knockback": (Gust({}), 'is knocked back 1d10"'),
    "paralysis": (ParalysisBlast({}), "must pass a Toughness check or be paralysed until its next turn"),
}


class HouseRule(Rule):
    """By itself, one that is only a name and a price."""

    category, source = Category.ENHANCEMENT, HOUSE

    def __init__(self, new: NewEnhancement) -> None:
        self.new, self.name, self.slug, self.points = new, new.name, new.slug, new.points
        self.atomic, self.energy = new.energy is not None, new.energy or 0
        self.rulings = (" ".join(self.sentences()),) if new.text else ()

    @property
    def text(self) -> str:
        return self.new.text or " ".join(self.sentences())

    def sentences(self) -> Iterator[str]:
        """What the referee does with it."""
        yield NOT_ENFORCED

    def values(self) -> dict[str, Value]:
        keys = ("points", *self.new.given(("energy", *ATTACK_KEYS, *TRAIT_KEYS)))
        given: dict[str, Any] = {key: getattr(self.new, key) for key in keys}
        return {key: value for key, value in given.items() if isinstance(value, int | float)}


class HouseAttack(HouseRule, AttackAction):
    def __init__(self, new: NewEnhancement) -> None:
        self.wounds = 1 if new.wounds is None else new.wounds
        self.range, self.is_spray, self.is_area = new.range or 0, new.shape == "spray", new.shape == "area"
        if not self.wounds:
            self.kinds = FIGURES  # riders do nothing to anything else
        super().__init__(new)

    def prepare(self, table: Table, attack: Attack) -> None:
        new = self.new
        if new.wounds is None:
            super().prepare(table, attack)
        attack.shots = new.shots
        attack.modify(new.modifier, self.name)
        if isinstance(attack.target, Figure):
            attack.toughness_change += new.toughness_modifier

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        for rider in self.new.riders:
            if table.present(figure):
                _RIDERS[rider][0].after_hit(table, attack, figure)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return sum(_RIDERS[rider][0].after_hit_value(table, attack, figure) for rider in self.new.riders)

    def sentences(self) -> Iterator[str]:
        new = self.new
        yield {
            "single": f'A ranged attack on one target within {self.range:g}".',
            "spray": f'A {self.range:g}" spray.',
            "area": f'A ranged attack on everything within {self.range:g}", friends included.',
            "natural": "It takes the place of one natural attack on a figure, or of one retaliation.",
        }[new.shape or "single"]
        if new.shots > 1:
            yield f"It rolls to hit {new.shots} times."
        if new.modifier:
            yield f"It is at {new.modifier:+} to the target number."
        if self.natural and new.wounds is None:
            yield "Each hit inflicts a natural attack's usual wounds."
        elif self.wounds:
            yield f"Each hit inflicts {counted(self.wounds, 'wound')}."
        if new.toughness_modifier:
            yield f"A figure absorbs its wounds at {new.toughness_modifier:+} Toughness."
        if new.riders:
            yield f"A figure that is hit {', and then '.join(_RIDERS[rider][1] for rider in new.riders)}."


class HouseShot(HouseAttack, RangedAttack):
    pass


class HouseNaturalAttack(HouseAttack, EnhancedNaturalAttack):
    pass


class HouseTrait(HouseRule):
    """Modifiers that always count."""

    def __init__(self, new: NewEnhancement) -> None:
        super().__init__(new)
        self.type = Type.DEFENSIVE if new.attacks_on_it > 0 or new.toughness > 0 else Type.SPECIAL

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        change: int = getattr(self.new, stat)
        least = 0 if stat is Stat.NATURAL_ATTACKS else min(1, value)
        return max(least, value + change)

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if self._counts_for(attack):
            attack.modify(self.new.own_attacks, f"Attacker's {self.name}")

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if self._counts_for(attack):
            attack.modify(self.new.attacks_on_it, f"Target's {self.name}")

    def _counts_for(self, attack: Attack) -> bool:
        return self.new.applies_to in ("all", "natural" if attack.natural else "ranged")

    def sentences(self) -> Iterator[str]:
        new = self.new
        attacks = "attacks" if new.applies_to == "all" else f"{new.applies_to} attacks"
        if new.own_attacks:
            yield f"Its {attacks} are at {new.own_attacks:+} to the target number."
        if new.attacks_on_it:
            yield f"{attacks.capitalize()} on it are at {new.attacks_on_it:+} to the target number."
        if changes := [f"{getattr(new, key):+} {title(key)}" for key in new.given(STATISTIC_KEYS)]:
            yield f"It has {', '.join(changes)}."


class HouseSurge(HouseTrait, Defence):
    """Modifiers that count for a phase, once they are paid for."""

    triggers = (Declared,)

    def sentences(self) -> Iterator[str]:
        yield "It may be used in its owner's own phases, or when its owner is attacked, and lasts the phase."
        yield from super().sentences()

    def matters(self, table: Table, use: Use) -> bool:
        return self._hastens(table, use) or self.worth(table, use) > 0

    def worth(self, table: Table, use: Use) -> float:
        price = price_of(table, use)
        before = _prospects(table, use, 0)
        with table.suppose(effect=self.effect_of(use)):
            gain = _prospects(table, use, 0 if price.battery else price.energy) - before
        if self._hastens(table, use):
            figure = use.figure
            walk = table.stat(figure, Stat.DISTANCE) * table.settings.walk_per_distance
            near = table.around(figure, walk + table.measure(figure, Measure.REACH))
            gain += STRIDE * self.new.distance * all(not table.opposed(figure, other) for other in near)
        return gain

    def _hastens(self, table: Table, use: Use) -> bool:
        return use.trigger is None and table.state.phase is Phase.MOVEMENT and self.new.distance > 0


def _prospects(table: Table, use: Use, spent: int) -> float:
    """What the rest of this phase is worth to a figure that has `spent` some of its pool."""
    figure, trigger, phase = use.figure, use.trigger, table.state.phase
    if isinstance(trigger, Declared):
        blows = attacks_left(table, figure) if trigger.action.natural and phase is Phase.CLOSE else 0
        return blows * max(0.0, best_blow(table, figure) or 0) - trigger.threat(table, figure)
    left = table.monster(figure).power - spent
    offers = [offer for offer in offered(table, figure, phase) if isinstance(offer.action, AttackAction)]
    worths = [
        each.action.worth(table, each)
        for offer in offers
        for each in legal_uses(table, offer)
        if (price := price_of(table, each)).battery or price.energy <= left
    ]
    return max([0.0, *worths]) * (attacks_left(table, figure) if phase is Phase.CLOSE else 1)


def rule_for(new: NewEnhancement) -> Rule:
    if new.given(ATTACK_KEYS):
        return HouseNaturalAttack(new) if new.shape == "natural" else HouseShot(new)
    if new.given(TRAIT_KEYS):
        return HouseTrait(new) if new.energy is None else HouseSurge(new)
    return HouseRule(new)
