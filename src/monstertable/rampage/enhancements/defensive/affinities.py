"""Hides that resist a type of damage, or suffer from it."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    DAMAGE_TYPES,
    DAMAGE_TYPES_OPTION,
    HOUSE,
    Attack,
    Design,
    Effect,
    Purchase,
    Rule,
    RulesetView,
    Table,
    Type,
    physical,
)


class Affinity(Rule):
    """Changes its owner's Toughness against one damage type."""

    rulings = ("It is bought once, and one type cannot have both Resistance and Vulnerability.",)
    type, needs = Type.DEFENSIVE, (DAMAGE_TYPES_OPTION,)
    modifier: int

    def purchase_choices(self, design: Design, ruleset: RulesetView) -> list[str]:
        return list(DAMAGE_TYPES)

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        for other in design.enhancements:
            if other.enhancement == self.slug:
                if other.choice != purchase.choice:
                    yield f"{self.name} may be bought for only one damage type."
            elif other.choice == purchase.choice and other.enhancement in (
                Resistance.slug,
                Vulnerability.slug,
            ):
                yield "A monster cannot have Resistance and Vulnerability to the same damage type."

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.damage_type == effect.choice:
            attack.toughness_change += self.modifier


@physical("Resistance", points=10, source=HOUSE)
class Resistance(Affinity):
    """It absorbs wounds of one damage type at +{modifier} Toughness."""

    modifier = 2


@physical("Vulnerability", points=-10, source=HOUSE)
class Vulnerability(Affinity):
    """It absorbs wounds of one damage type at {modifier} Toughness, though never under 1."""

    modifier = -2
