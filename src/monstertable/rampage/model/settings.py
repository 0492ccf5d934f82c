"""The core rules' numbers. The stated ones are constants; every other is a setting."""

from typing import Annotated, NamedTuple

import msgspec

from .sources import HOUSE, INFERRED, Source, Value

TONS_PER_POINT = 3_000
LIFT_PER_STRENGTH = 15_000
WEAK_MEMBER_LIFT = 500
REACH = 2.0
MAX_REACH = 6.0
TOKEN_TARGET = 4
UNSEEN_MODIFIER = 3
RUBBLE_WIDTH = 4.0


def _is(source: Source, low: float, high: float, text: str) -> msgspec.Meta:
    return msgspec.Meta(ge=low, le=high, description=text, extra={"source": source})


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    table_size: Annotated[float, _is(INFERRED, 18, 120, "Inches along each edge of the table.")] = 36.0
    base_width: Annotated[float, _is(HOUSE, 0.5, 4, "Inches across a base of normal size.")] = 2.0
    tiny_base_width: Annotated[float, _is(HOUSE, 0.5, 6, "Inches across a tiny base.")] = 1.0
    giant_base_width: Annotated[float, _is(HOUSE, 0.5, 6, "Inches across a giant base.")] = 3.0
    enormous_base_width: Annotated[float, _is(HOUSE, 0.5, 6, "Inches across an enormous base.")] = 4.0
    deploy_depth: Annotated[float, _is(HOUSE, 1, 60, "How far from its edge a side may deploy.")] = 6.0
    front_arc: Annotated[int, _is(INFERRED, 0, 180, "Degrees in a figure's front facing.")] = 90
    rear_arc: Annotated[int, _is(INFERRED, 0, 180, "Degrees in a figure's rear facing.")] = 90

    point_limit: Annotated[int, _is(INFERRED, 0, 10_000, "The most points a monster may cost.")] = 200
    point_minimum: Annotated[int, _is(HOUSE, 0, 10_000, "The fewest points a monster may cost.")] = 50
    drawback_limit: Annotated[int, _is(HOUSE, 0, 1000, "The most points that drawbacks may give back.")] = (
        1000
    )
    statistic_maximum: Annotated[int, _is(HOUSE, 1, 20, "The highest that a statistic may be bought.")] = 6
    distance_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each Distance after the first.")] = 5
    strength_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each Strength after the first.")] = 10
    dexterity_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each Dexterity after the first.")] = 15
    toughness_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each Toughness after the first.")] = 10
    surcharge_above: Annotated[int, _is(HOUSE, 1, 20, "A statistic pays a surcharge above this.")] = 4
    surcharge: Annotated[int, _is(HOUSE, 0, 500, "Extra points for each step above that.")] = 10
    wounds: Annotated[int, _is(INFERRED, 1, 100, "Wounds that a monster has for free.")] = 10
    wounds_minimum: Annotated[int, _is(HOUSE, 1, 100, "The fewest wounds a monster may have.")] = 5
    wounds_maximum: Annotated[int, _is(HOUSE, 1, 100, "The most wounds a monster may have.")] = 15
    wound_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each wound added or given up.")] = 10
    natural_attacks: Annotated[int, _is(INFERRED, 1, 20, "Natural attacks that a monster has for free.")] = 2
    natural_attacks_minimum: Annotated[int, _is(HOUSE, 0, 20, "The fewest natural attacks.")] = 1
    natural_attacks_maximum: Annotated[int, _is(HOUSE, 1, 20, "The most natural attacks.")] = 5
    natural_attack_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each one added or given up.")] = 30

    members_maximum: Annotated[int, _is(HOUSE, 1, 20, "The most members a swarm may have.")] = 8
    member_cost: Annotated[int, _is(HOUSE, 0, 500, "Points for each member after the first.")] = 20
    member_base_width: Annotated[float, _is(HOUSE, 0.5, 4, "Inches across a member's base.")] = 1.0
    member_attacks: Annotated[int, _is(HOUSE, 0, 20, "Natural attacks of each member.")] = 1
    member_lift: Annotated[int, _is(HOUSE, 0, 100_000, "Tons a member lifts a point of Strength.")] = 1_000
    unit_base_width: Annotated[float, _is(HOUSE, 0.5, 4, "Inches across a military unit's base.")] = 1.0
    unit_wounds: Annotated[int, _is(HOUSE, 1, 20, "Wounds of a military unit.")] = 1
    unit_dexterity: Annotated[int, _is(HOUSE, 0, 10, "A military unit's Dexterity.")] = 3
    unit_toughness: Annotated[int, _is(HOUSE, 0, 10, "A military unit's Toughness.")] = 3

    power_die: Annotated[int, _is(INFERRED, 1, 20, "Sides of the die for atomic power.")] = 10
    power_bonus: Annotated[int, _is(HOUSE, 0, 20, "Atomic power added to that die.")] = 0
    power_limit: Annotated[int, _is(INFERRED, 1, 100, "The most atomic power that a pool holds.")] = 10
    tie_rerolls: Annotated[int, _is(INFERRED, 1, 20, "Ties after which the lowest id goes first.")] = 3
    military_strike: Annotated[int, _is(HOUSE, 0, 10, "The military hits on this or less. 0 is off.")] = 2
    military_wounds: Annotated[int, _is(HOUSE, 0, 20, "Wounds from a military strike.")] = 1
    heal_on: Annotated[int, _is(INFERRED, 1, 11, "A monster heals on this or more. 11 is never.")] = 10
    heal_wounds: Annotated[int, _is(INFERRED, 1, 20, "Wounds regained by healing.")] = 1

    walk_per_distance: Annotated[float, _is(INFERRED, 0, 20, "Inches walked a point of Distance.")] = 2.0
    run_per_distance: Annotated[float, _is(INFERRED, 0, 40, "Inches run a point of Distance.")] = 4.0
    flight_bonus: Annotated[float, _is(HOUSE, 0, 20, "Extra inches a point of Distance, in the air.")] = 0.0
    stand_share: Annotated[float, _is(INFERRED, 0, 1, "The share of a move that standing up takes.")] = 0.5
    crash_figure_wounds: Annotated[int, _is(HOUSE, 0, 20, "Wounds to each when figures collide.")] = 1
    crash_terrain_wounds: Annotated[int, _is(INFERRED, 0, 20, "Wounds on hitting blocking terrain.")] = 2
    crash_building_wounds: Annotated[int, _is(INFERRED, 0, 20, "Wounds on hitting a building.")] = 1
    crash_building_die: Annotated[int, _is(INFERRED, 1, 20, "The die of wounds that building takes.")] = 10

    always_misses: Annotated[int, _is(HOUSE, 0, 10, "A roll of this or less misses. 0 is off.")] = 1
    always_hits: Annotated[int, _is(HOUSE, 1, 11, "A roll of this or more hits. 11 is off.")] = 10
    natural_target: Annotated[int, _is(INFERRED, 1, 20, "Base target number of a natural attack.")] = 6
    natural_building_target: Annotated[int, _is(INFERRED, 1, 20, "The same, on a building.")] = 4
    strength_per_wound: Annotated[int, _is(HOUSE, 1, 10, "Strength for each wound of a natural attack.")] = 2
    haymaker_on: Annotated[int, _is(HOUSE, 2, 11, "A blow that hits on this or more is a haymaker.")] = 11
    ranged_target: Annotated[int, _is(INFERRED, 1, 20, "Base target number of a ranged attack.")] = 6
    ranged_building_target: Annotated[int, _is(INFERRED, 1, 20, "The same, on a building.")] = 4
    ranged_attacks: Annotated[int, _is(INFERRED, 1, 5, "Ranged attacks in a ranged phase.")] = 1
    throw_per_strength: Annotated[float, _is(INFERRED, 0, 20, "Inches thrown a point of Strength.")] = 4.0
    prone_target: Annotated[int, _is(INFERRED, -10, 10, "Modifier when the target is prone.")] = -2
    prone_attacker: Annotated[int, _is(INFERRED, -10, 10, "Modifier when the attacker is prone.")] = 2
    rear_attack: Annotated[int, _is(HOUSE, -10, 10, "Modifier for attacking from the rear.")] = -1
    half_cover: Annotated[int, _is(HOUSE, -10, 10, "Modifier for half cover.")] = 1
    full_cover: Annotated[int, _is(HOUSE, -10, 10, "Modifier for full cover.")] = 2
    spray_width: Annotated[float, _is(HOUSE, 0, 12, "Inches across a spray.")] = 1.0
    struggle_bonus: Annotated[int, _is(HOUSE, 0, 10, "What each failed try adds to breaking a hold.")] = 0
    retaliation_attacks: Annotated[int, _is(HOUSE, 1, 100, "The most attacks in a retaliation.")] = 100
    rear_retaliation: Annotated[int, _is(HOUSE, 0, 20, "Attacks in retaliation to the rear.")] = 1

    building_toughness: Annotated[int, _is(INFERRED, 0, 10, "A building's Toughness.")] = 4
    building_damage: Annotated[int, _is(HOUSE, 1, 10, "What each wound to a building counts as.")] = 1
    storey_tons: Annotated[int, _is(HOUSE, 0, 1_000_000, "Tons of lift that throw a whole storey.")] = 100_000
    storey_wounds: Annotated[int, _is(HOUSE, 0, 20, "Wounds that a thrown storey adds to rubble.")] = 0
    collapse_wounds: Annotated[int, _is(HOUSE, 0, 20, "Wounds to those beside a building that falls.")] = 0
    collapse_range: Annotated[float, _is(HOUSE, 0, 12, "Inches within which a collapse wounds.")] = 2.0
    rounds: Annotated[int, _is(INFERRED, 1, 1000, "Rounds in a game with a time limit.")] = 12
    section_score: Annotated[int, _is(HOUSE, 0, 1000, "Score for each section destroyed.")] = 1
    wound_score: Annotated[int, _is(HOUSE, 0, 1000, "Score for each wound inflicted on an enemy.")] = 3
    destroy_score: Annotated[int, _is(HOUSE, 0, 1000, "Score for destroying an enemy.")] = 10

    def power_from(self, rolled: int) -> int:
        return min(rolled + self.power_bonus, self.power_limit)


class Setting(NamedTuple):
    name: str
    value: Value
    source: Source
    text: str


def describe(settings: Settings) -> list[Setting]:
    described = []
    for field in msgspec.structs.fields(Settings):
        meta = field.type.__metadata__[0]
        value = getattr(settings, field.name)
        described.append(Setting(field.name, value, meta.extra["source"], meta.description))
    return described
