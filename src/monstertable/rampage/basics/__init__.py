"""What every monster has: walking, flying, natural attacks, maneuvers and holds. Also swarms and forces."""

from .deployment import zone_of
from .flight import Flight, Fly, can_fly, power_flight
from .flyby import FlybyAttack
from .holds import Hold, holds_on, is_held, take_hold, turns_held
from .maneuvers import Drag
from .natural_attacks import EnhancedNaturalAttack, NaturalAttack, best_blow
from .no_actions import NoActions, Paralysed
from .rubble import ThrowRubble
from .walking import Walk

__all__ = [
    "Drag",
    "EnhancedNaturalAttack",
    "Flight",
    "Fly",
    "FlybyAttack",
    "Hold",
    "NaturalAttack",
    "NoActions",
    "Paralysed",
    "ThrowRubble",
    "Walk",
    "best_blow",
    "can_fly",
    "holds_on",
    "is_held",
    "power_flight",
    "take_hold",
    "turns_held",
    "zone_of",
]
