"""An attack that is harder to absorb."""

from monstertable.rampage.basics import NaturalAttack
from monstertable.rampage.enhancements.common import weapons
from monstertable.rampage.rules import (
    D10,
    STATED,
    Attack,
    Design,
    Effect,
    Figure,
    Harm,
    Purchase,
    Rule,
    RulesetView,
    Table,
    Type,
    Until,
    physical,
)


@physical("Piercing", points=10, source=STATED)
class Piercing(Rule):
    """Bought for a natural attack ({points} points) or an enhancement that wounds at range ({ranged_points}).
    A figure absorbs that attack's wounds at {modifier} Toughness, or at {ten_modifier} if the roll to hit was
    a 10. Toughness does not go under 1."""

    rulings = (
        "Of its natural attacks that could wound a figure, the first in each phase pierces, hit or miss.",
        "It may be bought once for each attack. A building's Toughness is unchanged.",
    )
    ranged_points, modifier, ten_modifier = 20, -1, -2
    type = Type.CLOSE

    def purchase_choices(self, design: Design, ruleset: RulesetView) -> list[str]:
        return [
            NaturalAttack.slug,
            *(entry.slug for entry in weapons(design, ruleset) if entry.wounds),
        ]

    def purchase_cost(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> int:
        return self.points if purchase.choice in ("", NaturalAttack.slug) else self.ranged_points

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if isinstance(attack.target, Figure) and self._pierces(table, effect, attack):
            attack.toughness_change += self.modifier

    def modify_hit(self, table: Table, effect: Effect, roll: int, harm: Harm) -> None:
        attack = harm.attack
        if (
            roll == D10[-1]
            and attack
            and isinstance(attack.target, Figure)
            and self._pierces(table, effect, attack)
        ):
            harm.toughness_change += self.ten_modifier - self.modifier

    def on_attack_made(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural and isinstance(attack.target, Figure) and self._pierces(table, effect, attack):
            table.monster(attack.attacker).used.append((self.slug, Until.PHASE))

    def _pierces(self, table: Table, effect: Effect, attack: Attack) -> bool:
        if effect.choice != NaturalAttack.slug:
            return attack.use.action.slug == effect.choice
        spent = (self.slug, Until.PHASE) in table.monster(attack.attacker).used
        return attack.natural and attack.wounds > 0 and not spent
