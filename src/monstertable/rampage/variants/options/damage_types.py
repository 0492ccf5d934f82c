"""The optional rule under which attacks have types. The types themselves are bought as enhancements."""

from monstertable.rampage.rules import (
    COMMON,
    DAMAGE_TYPES_OPTION,
    HOUSE,
    RARE,
    STATED,
    UNCOMMON,
    Category,
    Rule,
    declare,
)


@declare(Category.OPTION, "Damage Types", HOUSE, slug=DAMAGE_TYPES_OPTION)
class DamageTypes(Rule):
    """An attack may carry one type of damage, which matters to a monster with Resistance or Vulnerability. A
    military unit pays {common} points for fire or impact, {uncommon} for cold or electric, and {rare} for
    acid or radiation. A monster buys a type for one attack, as an enhancement."""

    sources = {"common": STATED, "uncommon": STATED, "rare": STATED}
    common, uncommon, rare = COMMON, UNCOMMON, RARE
