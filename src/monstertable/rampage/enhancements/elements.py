"""Damage types for a monster's attacks, and hides that resist or suffer from one."""

from collections.abc import Callable, Iterable

from ..model.damage_types import DAMAGE_TYPES, DAMAGE_TYPES_OPTION
from ..model.declaration import HOUSE, D, Type, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.state import Effect
from ..monsters.costs import bought
from ..rules.aiming import Attack
from ..rules.attacks import NaturalAttack
from ..rules.hooks import Rule
from ..rules.strikes import Strike
from ..rules.table import Table


class TypedDamage(Rule):
    rulings = ("An attack has one type at most. A type for natural attacks covers all of them.",)
    needs = (DAMAGE_TYPES_OPTION,)

    def choices(self, design: Design, ruleset: Ruleset) -> list[str]:
        strikes = (entry for entry in bought(design, ruleset) if isinstance(entry, Strike))
        return [NaturalAttack.slug, *(entry.slug for entry in strikes if not entry.natural)]

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        others = (
            p for p in design.enhancements if p.choice == purchase.choice and p.enhancement != self.slug
        )
        if any(isinstance(ruleset.declarations.get(other.enhancement), TypedDamage) for other in others):
            attack = ruleset.declarations.get(purchase.choice)
            yield f"{attack.name if attack else 'An attack'} may have only one damage type."

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if me.choice == (NaturalAttack.slug if attack.natural else attack.use.action.slug):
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


class Affinity(Rule):
    """Changes its owner's Toughness against one damage type."""

    rulings = ("It is bought once, and one type cannot have both Resistance and Vulnerability.",)
    type, needs = Type.DEFENSIVE, (DAMAGE_TYPES_OPTION,)
    modifier: int

    def choices(self, design: Design, ruleset: Ruleset) -> list[str]:
        return list(DAMAGE_TYPES)

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        for other in design.enhancements:
            if other.enhancement == self.slug:
                if other.choice != purchase.choice:
                    yield f"{self.name} may be bought for only one damage type."
            elif other.choice == purchase.choice and other.enhancement in (
                Resistance.slug,
                Vulnerability.slug,
            ):
                yield "A monster cannot have Resistance and Vulnerability to the same damage type."

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.damage_type == me.choice:
            attack.toughness_change += self.modifier


@physical("Resistance", points=10, source=HOUSE)
class Resistance(Affinity):
    """It absorbs wounds of one damage type at +{modifier} Toughness."""

    modifier = 2


@physical("Vulnerability", points=-10, source=HOUSE)
class Vulnerability(Affinity):
    """It absorbs wounds of one damage type at {modifier} Toughness, though never under 1."""

    modifier = -2
