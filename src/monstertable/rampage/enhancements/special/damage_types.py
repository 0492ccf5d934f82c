"""Damage types for a monster's attacks."""

from collections.abc import Callable, Iterable

from monstertable.rampage.basics import NaturalAttack
from monstertable.rampage.enhancements.common import weapons
from monstertable.rampage.rules import (
    DAMAGE_TYPES,
    DAMAGE_TYPES_OPTION,
    HOUSE,
    Attack,
    D,
    Design,
    Effect,
    Purchase,
    Rule,
    RulesetView,
    Table,
    physical,
)


class TypedDamage(Rule):
    rulings = ("An attack has one type at most. A type for natural attacks covers all of them.",)
    needs = (DAMAGE_TYPES_OPTION,)

    def purchase_choices(self, design: Design, ruleset: RulesetView) -> list[str]:
        return [NaturalAttack.slug, *(entry.slug for entry in weapons(design, ruleset))]

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        others = (
            p for p in design.enhancements if p.choice == purchase.choice and p.enhancement != self.slug
        )
        if any(isinstance(ruleset.declarations.get(other.enhancement), TypedDamage) for other in others):
            attack = ruleset.declarations.get(purchase.choice)
            yield f"{attack.name if attack else 'An attack'} may have only one damage type."

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if effect.choice == (NaturalAttack.slug if attack.natural else attack.use.action.slug):
            attack.damage_type = self.slug.removesuffix("-damage")


def _typed(kind: str) -> Callable[[type[D]], type[D]]:
    return physical(f"{kind.title()} Damage", points=DAMAGE_TYPES[kind], source=HOUSE)


@_typed("fire")
class FireDamage(TypedDamage):
    """One of its attacks burns: it inflicts fire damage, a common type."""


@_typed("impact")
class ImpactDamage(TypedDamage):
    """One of its attacks batters: it inflicts impact damage, a common type."""


@_typed("cold")
class ColdDamage(TypedDamage):
    """One of its attacks freezes: it inflicts cold damage, an uncommon type."""


@_typed("electric")
class ElectricDamage(TypedDamage):
    """One of its attacks shocks: it inflicts electric damage, an uncommon type."""


@_typed("acid")
class AcidDamage(TypedDamage):
    """One of its attacks corrodes: it inflicts acid damage, a rare type."""


@_typed("radiation")
class RadiationDamage(TypedDamage):
    """One of its attacks irradiates: it inflicts radiation damage, a rare type."""
