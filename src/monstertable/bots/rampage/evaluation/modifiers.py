"""What the ruleset's modifiers make of a typical attack, for estimates that do not aim one."""

from ....rampage.rules.combat.targeting import chance_of
from ....rampage.rules.core.attack import Cover
from ....rampage.rules.core.table import Table


def rear_factor(table: Table) -> float:
    return _factor(table, table.settings.natural_target, table.settings.rear_attack)


def cover_factor(table: Table, cover: Cover) -> float:
    if cover is Cover.UNSEEN:
        return 0.0
    settings = table.settings
    modifier = (0, settings.half_cover, settings.full_cover)[cover]
    return _factor(table, settings.ranged_target, modifier)


def _factor(table: Table, target_number: int, modifier: int) -> float:
    plain = chance_of(table, target_number) if modifier else 0.0
    return chance_of(table, target_number + modifier) / plain if plain else 1.0
