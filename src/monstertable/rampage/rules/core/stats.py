"""The things about a figure that hooks can change."""

from enum import StrEnum


class Stat(StrEnum):
    """Each is a field of `Figure`."""

    DISTANCE = "distance"
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    TOUGHNESS = "toughness"
    NATURAL_ATTACKS = "natural_attacks"


class Measure(StrEnum):
    REACH = "reach"
    MAX_REACH = "maximum reach"  # that enhancements can give it
    TONNAGE = "tonnage"
    LIFT = "lift"
    THROW = "throw"  # how far it throws an object
    HEAL_ON = "heal on"
    RETALIATION = "retaliation"  # the most attacks in one


class Arc(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"
