"""A choice that the rules give is put to the player, even when there is nothing else to ask."""

import pytest

from tests.rampage.interactions.positions import (
    fight,
    melee,
    offered_in,
)
from tests.rampage.kit import monster, offers, play, skip_to


@pytest.mark.parametrize("name", ["Energy Dome", "Musk"])
def test_a_defence_that_would_matter_is_offered_in_its_own_phases_after_its_move(name):
    game = play(fight(name), "walk 15,18")
    assert offered_in(game, ("movement", "ranged", "close", "healing"), name.lower().replace(" ", "-"))


def test_a_crystal_may_be_drawn_on_when_the_pool_runs_dry_in_close_combat():
    game = fight("Energy Reserve, Transdimensional Portal", dice={"distance": 3, "direction": 90})
    skip_to(play(game, "use energy-reserve"), "close", round=2)
    play(game, *["use transdimensional-portal m1"] * 3)
    assert offered_in(game, ("close",), "draw-energy", last_round=2)


def test_the_ball_may_be_picked_up_after_a_move_that_stays_within_reach_of_it():
    game = melee((monster(), (15, 18), 0), (monster(), (30, 18), 180), scenario="monster-ball")
    assert offers(game, "pick-up-ball")
    assert offered_in(play(game, "walk 15.5,19"), ("movement", "choice"), "pick-up-ball")
