"""What dice are rolled for."""

from __future__ import annotations

from enum import StrEnum

D10 = range(1, 11)

DEGREES = range(360)


class Roll(StrEnum):
    INITIATIVE = "initiative"
    POWER = "power"
    MILITARY = "military"
    TO_HIT = "to-hit"
    ABSORB = "absorb"
    CHECK = "check"
    HEAL = "heal"
    DISTANCE = "distance"
    COUNT = "count"
    DIRECTION = "direction"
    CHART = "chart"


FACES = {purpose.value: DEGREES if purpose is Roll.DIRECTION else D10 for purpose in Roll}
