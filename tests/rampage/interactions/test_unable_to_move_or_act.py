"""\"Cannot move" and "no actions", against whatever moves a figure or offers an action."""

import pytest

from tests.rampage.enhancements.shooting import at
from tests.rampage.interactions.positions import FAILS, FORT, ever_offered, fight, melee, sit_out, swift
from tests.rampage.kit import events, monster, offers, play, refused, skip_to

# How m0 leaves m1, which is 4 inches away, unable to move in that round.
STOPPERS = {
    "Energy Blast": "use energy-blast m1 wounds=3",
    "Paralysis Blast": "use paralysis-blast m1",
    "Capture Cables": "use capture-cables m1",
}


def stopped(weapon, third):
    """At the move of m2, which stands 4 inches north of m1."""
    figures = (monster(weapon), (10, 18), 0), (monster(), (16, 18), 90), (monster(third), (16, 24), 270)
    game = skip_to(melee(*figures, options=["stun"], dice=FAILS | {"initiative": [10, 1, 5] * 4}), "ranged")
    return skip_to(play(game, STOPPERS[weapon]), "movement", "m2")


@pytest.mark.parametrize("weapon", STOPPERS)
def test_a_figure_that_cannot_move_is_not_lured(weapon):
    refused(stopped(weapon, "Hypnotic Lure"), "use hypnotic-lure m1", "cannot")


@pytest.mark.parametrize("weapon", STOPPERS)
def test_a_figure_that_cannot_move_does_not_flee_musk(weapon):
    game = play(stopped(weapon, "Musk"), "use musk")
    assert at(game, "m1") == (16, 18)
    assert at(game, "m0") != (10, 18)


@pytest.mark.parametrize("weapon", STOPPERS)
def test_force_still_moves_a_figure_that_cannot_move(weapon):
    game = play(skip_to(stopped(weapon, "Hurricane Cone"), "ranged", "m2"), "use hurricane-cone m1")
    assert at(game, "m1")[1] <= 12


def test_a_flier_that_is_gassed_as_it_passes_stops_there():
    game = play(fight(swift("Wings"), "Poison Gas", gap=4), "flyby-attack m1 22,18", "use poison-gas-powder")
    assert round(at(game, "m0")[0]) == 12


def test_a_stunned_monster_cannot_cancel_its_copies():
    dice = FAILS | {"initiative": [10, 1] + [1, 10] * 9}
    game = fight("Multiplicity", "Energy Blast", options=["stun"], dice=dice)
    sit_out(play(game, "use multiplicity 10,21"))
    play(skip_to(game, "ranged", "m1"), "use energy-blast m0 wounds=3")
    assert not ever_offered(game, "cancel-copies", 2)


def test_an_emplacement_does_not_flee_musk():
    game = fight("Musk", FORT, gap=6)
    refused(game, "use musk", "nobody to stop")
    assert at(game, "m1") == (18, 18)


@pytest.mark.parametrize(
    ("weapon", "move"),
    [("Hurricane Cone", "use hurricane-cone m1"), ("Teleportation Beam", "use teleportation-beam m1")],
)
def test_no_force_moves_an_emplacement(weapon, move):
    assert at(play(skip_to(fight(weapon, FORT, gap=4), "ranged"), move), "m1") == (16, 18)


def test_vacuum_leaves_an_emplacement_and_takes_a_monster():
    figures = (monster("Vacuum"), (10, 18), 0), (FORT, (18, 18), 180), (monster(), (10, 28), 0)
    game = play(skip_to(melee(*figures, dice={"distance": 3}), "ranged"), "use vacuum")
    assert (at(game, "m1"), at(game, "m2")) == ((18, 18), (10, 25))


def test_an_emplacement_is_not_thrown_or_engulfed():
    game = skip_to(fight(monster("Amorphous Blob Body", strength=5), FORT, gap=0.2), "close")
    refused(game, "engulf m1", "fixed in place")
    refused(play(game, "grab m1"), "throw m1 direction=0", "fixed in place")


def test_a_monster_that_has_glided_moves_no_further_in_that_round():
    game = fight("Glide Membrane, Martial Arts", gap=6, dice={"distance": 5})
    play(skip_to(play(game, "use glide-membrane 15,18"), "close", "m1"), "attack m0")
    assert not offers(game, "back-flip")
    assert offers(play(skip_to(game, "close", "m1", round=2), "attack m0"), "back-flip")


def test_a_monster_in_its_defensive_posture_is_not_lured():
    game = play(fight("Defensive Posture", "Hypnotic Lure"), "use defensive-posture")
    refused(skip_to(game, "movement", "m1"), "use hypnotic-lure m0", "cannot")


def test_a_figure_that_takes_no_actions_still_absorbs_and_heals():
    game = skip_to(
        fight("Paralysis Blast", gap=1, dice=FAILS | {"absorb": [8, 1, 1, 1], "heal": 10}), "ranged"
    )
    play(game, "use paralysis-blast m1", "attack m1", "attack m1")
    assert [each["passed"] for each in events(game, "absorb")][:2] == [False, True]
    assert [each["figure"] for each in events(sit_out(game), "healed")] == ["m1"]
