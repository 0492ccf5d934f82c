import math
from itertools import combinations

import pytest

from tests.rampage.enhancements.shooting import (
    SURE,
    wounds,
)
from tests.rampage.kit import (
    battle,
    monster,
    play,
    skip_to,
)


def grip(hold, weapon, left=(10, 10), **dice):
    """m0 takes hold of m1, and then m2 has its shot at them from the north."""
    plans = [
        {"monster": monster("Amorphous Blob Body"), "at": (10, 18), "facing": 0, "wounds": left[0]},
        {"monster": monster(), "at": (13, 18), "facing": 180, "wounds": left[1]},
        (monster(weapon), (10, 26), 270),
    ]
    game = battle(
        *plans,
        dice=SURE
        | {"check": 10, "distance": 8, "direction": 270, "absorb": [1] * (hold == "engulf") + [8] * 9}
        | dice,
    )
    return skip_to(play(skip_to(game, "close"), f"{hold} m1"), "ranged", "m2")


def shoot(game, move):
    """A blob that is shot at is asked whether to let go, and holds on."""
    game.play(move)
    return play(game, "pass") if game.decision and game.decision.kind == "reaction" else game


def assert_parted(game):
    view = game.view(None)
    spots = [each["at"] for each in view["figures"] if each["at"]]
    assert view["effects"] == []
    assert not any(each["inside"] or each["passing"] for each in view["figures"])
    assert all(math.dist(*pair) >= 2 - 1e-6 for pair in combinations(spots, 2))


@pytest.mark.parametrize("hold", ["grab", "engulf"])
@pytest.mark.parametrize("target", ["m0", "m1"])
@pytest.mark.parametrize("weapon", ["hurricane-cone", "teleportation-beam"])
def test_moving_either_figure_away_ends_the_hold(hold, target, weapon):
    game = grip(hold, weapon)
    assert len(game.view(None)["effects"]) == 1
    assert_parted(shoot(game, f"use {weapon} {target}"))


@pytest.mark.parametrize("target", ["m0", "m1"])
def test_even_an_inch_of_teleporting_parts_a_blob_from_its_meal(target):
    assert_parted(shoot(grip("engulf", "teleportation-beam", distance=1), f"use teleportation-beam {target}"))


def test_vacuum_parts_a_blob_from_its_meal():
    assert_parted(shoot(grip("engulf", "vacuum"), "use vacuum"))


@pytest.mark.parametrize("hold", ["grab", "engulf"])
@pytest.mark.parametrize(("target", "left"), [("m0", (1, 10)), ("m1", (10, 1))])
def test_destroying_either_figure_ends_the_hold(hold, target, left):
    game = shoot(grip(hold, "energy-blast", left), f"use energy-blast {target}")
    assert wounds(game, target) == 0
    assert_parted(game)
