"""Rough worths, in wounds, of what is not yet an attack: a turn, a crash. All of it is pure and quick."""

from __future__ import annotations

from collections.abc import Sequence

from ...field.obstacle_map import Solid
from ...model.battlefield import Building
from ...model.builds import natural_wounds
from ...model.state import Figure
from ..core.attack import Harm
from ..core.motion import Knockback
from ..core.rolls import D10
from ..core.stats import Measure, Stat
from ..core.table import Table
from .attack_kinds import RangedAttack
from .estimates import damage_value, expected_loss, fails
from .knockback import knockback_path
from .targeting import attacks_left, chance_of, retaliation_limit

WOUNDS_A_ROUND = 1.5  # that a side loses in a fight, roughly


def harm_value(table: Table, by: Figure, target: Figure | Building, wounds: int) -> float:
    """To `by`, of wounds that need no roll to hit."""
    return damage_value(table, by, target, expected_loss(table, Harm(target, wounds, by, "")))


def blow_cost(table: Table, attacker: Figure, target: Figure) -> float:
    """What one natural attack costs its target, wherever the two stand."""
    edge = table.stat(target, Stat.DEXTERITY) - table.stat(attacker, Stat.DEXTERITY)
    wounds = natural_wounds(table.stat(attacker, Stat.STRENGTH), table.settings)
    return (
        chance_of(table, table.settings.natural_target + edge) * wounds * fails(table, target, Stat.TOUGHNESS)
    )


def shot_cost(table: Table, attacker: Figure, target: Figure) -> float:
    """What the attacker's best ranged enhancement costs its target, wherever the two stand."""
    rules = (table.index.rules[owned.rule] for owned in table.enhancements(attacker))
    wounds = max((rule.usual_wounds for rule in rules if isinstance(rule, RangedAttack)), default=0)
    return chance_of(table, table.settings.ranged_target) * wounds * fails(table, target, Stat.TOUGHNESS)


def turn_cost(table: Table, attacker: Figure, target: Figure) -> float:
    """What one whole turn of the attacker's costs its target."""
    blows = table.stat(attacker, Stat.NATURAL_ATTACKS) * blow_cost(table, attacker, target)
    return blows + shot_cost(table, attacker, target)


def retaliation_cost(table: Table, struck: Figure, attacker: Figure) -> float:
    blows = min(table.stat(struck, Stat.NATURAL_ATTACKS), retaliation_limit(table, struck))
    in_reach = table.within(struck, attacker, table.measure(struck, Measure.REACH))
    return in_reach * blows * blow_cost(table, struck, attacker)


def parting_cost(table: Table, by: Figure, figure: Figure) -> float:
    """What `by` loses, in this turn's close combat, if `figure` is sent out of its reach."""
    if not table.within(by, figure, table.measure(by, Measure.REACH)):
        return 0.0
    return max(
        0.0, attacks_left(table, by) * blow_cost(table, by, figure) - retaliation_cost(table, figure, by)
    )


def crash_value(table: Table, knockback: Knockback, distances: Sequence[float]) -> float:
    """To whoever causes it, if it goes any one of `distances`. The knockback's own are the longest."""
    by, settings = knockback.by, table.settings
    trip, met = knockback_path(table, knockback)
    if by is None or met is None or met.obstacle is None or met.obstacle.solid is Solid.BARRIER:
        return 0.0
    if met.obstacle.solid is Solid.BUILDING:
        building = table.battle.field.buildings[int(met.obstacle.id[1:])]
        worth = harm_value(table, by, knockback.figure, settings.crash_building_wounds)
        worth += harm_value(table, by, building, (1 + settings.crash_building_die) // 2)
    elif met.obstacle.solid is Solid.FIGURE:
        both = knockback.figure, table.figure(met.obstacle.id)
        worth = sum(harm_value(table, by, each, settings.crash_figure_wounds) for each in both)
    else:
        worth = harm_value(table, by, knockback.figure, settings.crash_terrain_wounds)
    return worth * sum(inches > trip.length for inches in distances) / len(distances)


def time_left(table: Table, figure: Figure) -> float:
    """From 1 down to 0: how many chances are still to come for what it can use only once."""
    rounds = table.last_round() - table.state.round
    return max(0.0, min(1.0, rounds / 4, 2 * figure.wounds / len(D10)))
