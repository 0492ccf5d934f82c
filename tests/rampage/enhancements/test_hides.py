import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus
from tests.rampage.kit import asked, battle, bot_move, duel, figure, play, refused, skip_to, target_number


@pytest.mark.parametrize(
    ("move", "to_hit", "left"),
    [("grab m1", 10, 9), ("pin m1", 10, 9), ("engulf m1", 10, 9), ("grab m1", 1, 10), ("attack m1", 10, 10)],
)
def test_spines_wound_whoever_takes_hold(move, to_hit, left):
    game = brawl("Amorphous Blob Body", "Spiny Hide", dice={"to-hit": to_hit, "absorb": 10})
    assert figure(play(game, move), "m0")["wounds"] == left


def test_spines_do_not_hurt_cables():
    game = skip_to(duel("Capture Cables", "Spiny Hide", dice={"to-hit": 10, "absorb": 10}), "ranged")
    assert figure(play(game, "use capture-cables m1"), "m0")["wounds"] == 10


def hunched(**dice):
    return play(duel("Defensive Posture, Camouflage", "Liquid Blast", dice=dice), "use defensive-posture")


def test_posture_ends_the_turn_and_adds_two_toughness():
    game = hunched()
    assert (asked(game), figure(game, "m0")["toughness"]) == (("movement", "m1"), 5)


def test_posture_is_attacked_as_prone():
    game = skip_to(hunched(), "ranged", "m1")
    assert target_number(game, "use liquid-blast m0") == 4
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == 4
    assert not figure(game, "m0")["prone"]


def test_posture_reacts_but_does_not_retaliate_and_ends_with_its_next_turn():
    game = play(skip_to(hunched(**{"to-hit": 1}), "close", "m1"), "attack m0")
    assert "use camouflage" in game.decision.options
    play(game, "pass", "pass")
    assert (asked(game), figure(game, "m0")["toughness"]) == (("movement", "m0"), 3)


def test_posture_still_rolls_to_heal():
    hurt = {"monster": ajax("Defensive Posture"), "at": (10, 18), "wounds": 5}
    game = play(battle(hurt, (brutus(), (30, 18), 180), dice={"heal": 10}), "use defensive-posture")
    assert figure(game, "m0")["wounds"] == 6


def test_posture_is_for_the_movement_phase():
    refused(brawl("Defensive Posture"), "use defensive-posture", "cannot use")


def test_the_bot_hunches_before_an_enemy_that_hardly_misses():
    bully = brutus("Long Limbs x2", strength=6, dexterity=6, extra="Natural Attacks: 5")
    game = duel(ajax("Defensive Posture", distance=1, strength=1, dexterity=1, toughness=6), bully)
    assert bot_move(game) == "use defensive-posture"
