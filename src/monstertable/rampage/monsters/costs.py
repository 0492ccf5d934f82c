"""What a monster costs and weighs."""

from typing import NamedTuple

from ..model.builds import tons
from ..model.damage_types import DAMAGE_TYPES
from ..model.declaration import Category, Declaration, RulesetView
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.sizes import size_of
from ..model.units import unit_kinds
from .lines import STATISTICS, title


class Charge(NamedTuple):
    about: str  # a Design field or an enhancement's slug
    text: str
    points: int


def declared(purchase: Purchase, ruleset: RulesetView) -> Declaration | None:
    """The enhancement that was bought, if these rules have it."""
    entry = ruleset.declarations.get(purchase.enhancement)
    return entry if entry and entry.category is Category.ENHANCEMENT else None


def bought(design: Design, ruleset: RulesetView) -> list[Declaration]:
    """Each enhancement that it has, once."""
    return list(dict.fromkeys(filter(None, (declared(each, ruleset) for each in design.enhancements))))


def bill(design: Design, ruleset: Ruleset) -> list[Charge]:
    """One charge for each number and each purchase, or for each unit. A refund is negative."""
    if design.units:
        return _unit_charges(design, ruleset)
    settings = ruleset.settings
    prices = {}
    for field in STATISTICS:
        value = getattr(design, field)
        surcharge = max(0, value - settings.surcharge_above) * settings.surcharge
        prices[field] = (value - 1) * getattr(settings, f"{field}_cost") + surcharge
    prices["wounds"] = (design.wounds - settings.wounds) * settings.wound_cost
    extra_attacks = design.natural_attacks - settings.natural_attacks
    prices["natural_attacks"] = extra_attacks * settings.natural_attack_cost
    charges = [Charge(key, f"{title(key)} {getattr(design, key)}", price) for key, price in prices.items()]
    if design.members > 1:
        price = (design.members - 1) * settings.member_cost
        charges.append(Charge("members", f"Members {design.members}", price))
    for field in ("size", "combined_size"):
        size = getattr(design, field)
        if price := size_of(size).points:
            charges.append(Charge(field, f"{title(field)} {size.title()}", price))
    for purchase in design.enhancements:
        if entry := declared(purchase, ruleset):
            charges.append(Charge(entry.slug, entry.name, entry.purchase_cost(purchase, design, ruleset)))
    return charges


def purchase_price(purchase: Purchase, design: Design, ruleset: Ruleset) -> int:
    entry = declared(purchase, ruleset)
    return entry.purchase_cost(purchase, design, ruleset) if entry else 0


def _unit_charges(design: Design, ruleset: Ruleset) -> list[Charge]:
    kinds = unit_kinds(ruleset)
    return [
        Charge(
            "units",
            f"{kind.name} ({unit.damage_type})" if unit.damage_type else kind.name,
            kind.points + DAMAGE_TYPES.get(unit.damage_type, 0),
        )
        for unit in design.units
        if (kind := kinds.get(unit.kind))
    ]


def points(design: Design, ruleset: Ruleset) -> int:
    return sum(charge.points for charge in bill(design, ruleset))


def tonnage(design: Design, ruleset: Ruleset) -> int:
    """Of a swarm, all its members together. A force has none."""
    return tons(design, design.size)
