"""The damage types, which enhancements and military units share."""

DAMAGE_TYPES_OPTION = "damage-types"
COMMON, UNCOMMON, RARE = 0, 2, 4  # points, as the errata state them for a unit
DAMAGE_TYPES = {
    "fire": COMMON,
    "impact": COMMON,
    "cold": UNCOMMON,
    "electric": UNCOMMON,
    "acid": RARE,
    "radiation": RARE,
}
