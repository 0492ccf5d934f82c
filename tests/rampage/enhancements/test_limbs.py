import pytest

from tests.rampage.enhancements.close_kit import brawl, illegal, statuses
from tests.rampage.kit import asked, bot_move, duel, figure, play, refused, skip_to, target_number


@pytest.mark.parametrize(("enhancement", "lift"), [("", 45_000), ("Strong", 75_000), ("Weak", 15_000)])
def test_lift_at_strength_three(enhancement, lift):
    assert figure(duel(enhancement), "m0")["lift"] == lift


@pytest.mark.parametrize("other", ["Strong", "Armless"])
def test_weak_excludes(other):
    illegal(f"Weak, {other}", f"both Weak and {other}")


@pytest.mark.parametrize("move", ["grab m1", "pinning m1", "engulf m1", "disarm m1"])
def test_armless_takes_no_hold(move):
    game = brawl("Armless, Amorphous Blob Body", "Liquid Blast, Hand Held (Liquid Blast)")
    refused(game, move, "has no arms")
    assert game.decision.options == ["pass", "attack m1"]


def test_armless_throws_no_rubble():
    rubble = [{"kind": "rubble", "points": [[8, 16], [12, 16], [12, 20], [8, 20]]}]
    game = skip_to(duel("Armless, Liquid Blast", gap=6, terrain=rubble), "ranged")
    refused(game, "throw-rubble m1", "has no arms")


@pytest.mark.parametrize(("bought", "reach"), [("Long Limbs", 4), ("Long Limbs x2", 6)])
def test_long_limbs_add_two_inches_each(bought, reach):
    game = brawl(bought, gap=reach)
    assert (figure(game, "m0")["reach"], target_number(game, "attack m1")) == (reach, 6)


def test_long_limbs_stop_at_the_maximum():
    illegal("Long Limbs x3", "at most 2 times")


def test_morph_limbs_give_an_attack_and_reach_for_the_phase():
    game = play(brawl("Morph Limbs", gap=4, dice={"to-hit": 1}), "use morph-limbs")
    assert [figure(game, "m0")[key] for key in ("power", "natural_attacks", "reach")] == [8, 4, 4]
    refused(game, "use morph-limbs", "already this phase")
    play(game, *["attack m1"] * 4)
    assert asked(game) == ("movement", "m1")
    assert [figure(game, "m0")[key] for key in ("natural_attacks", "reach")] == [2, 2]


def test_morph_limbs_stop_at_the_maximum():
    assert figure(play(brawl("Morph Limbs, Long Limbs x2"), "use morph-limbs"), "m0")["reach"] == 6


def test_a_grab_ends_with_the_reach_that_made_it():
    game = play(brawl("Morph Limbs", gap=4, dice={"to-hit": 10}), "use morph-limbs", "grab m1")
    assert statuses(game, "m1") == ["Held"]
    assert statuses(skip_to(game, "movement", "m1"), "m1") == []


def test_the_bot_morphs_to_reach_an_enemy():
    assert bot_move(brawl("Morph Limbs", gap=3)) == "use morph-limbs"
