"""What a monster costs and weighs."""

from typing import NamedTuple

from ..model.declaration import Category, Declaration
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.settings import TONS_PER_POINT
from .lines import STATISTICS, title


class Charge(NamedTuple):
    about: str  # a Design field or an enhancement's slug
    text: str
    points: int


def declared(purchase: Purchase, ruleset: Ruleset) -> Declaration | None:
    """The enhancement that was bought, if these rules have it."""
    entry = ruleset.declarations.get(purchase.enhancement)
    return entry if entry and entry.category is Category.ENHANCEMENT else None


def bill(design: Design, ruleset: Ruleset) -> list[Charge]:
    """One charge for each number and each purchase. A refund is negative."""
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
    for purchase in design.enhancements:
        if entry := declared(purchase, ruleset):
            charges.append(Charge(entry.slug, entry.name, entry.cost(purchase, design, ruleset)))
    return charges


def points(design: Design, ruleset: Ruleset) -> int:
    return sum(charge.points for charge in bill(design, ruleset))


def tonnage(design: Design, ruleset: Ruleset) -> int:
    return TONS_PER_POINT * sum(int(getattr(design, field)) for field in STATISTICS)
