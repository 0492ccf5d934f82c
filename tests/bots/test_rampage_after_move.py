"""The decision that follows a move, for what may be used before or after it."""

import pytest

import monstertable as mt
from monstertable.bots.rampage.advice import hint
from tests.rampage.kit import asked, duel, monster, play

LEVELS = ["easy", "normal", "hard"]
BRUTE = monster(name="Brute", strength=6, dexterity=5, extra="Natural Attacks: 5")


def after_a_move(first, second="", gap=1, **setup):
    game = play(duel(first, second, gap + 1, **setup), "walk 11,18 face 0")
    assert asked(game) == ("movement", "m0")
    return game


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_has_charged_does_not_hunch_down_in_place_of_its_attacks(level):
    game = after_a_move(monster("Defensive Posture", strength=6), monster(name="Weak", strength=2))
    assert mt.bot(level, 1).choose(game) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_hunches_down_beside_an_enemy_that_it_can_hardly_hurt(level):
    game = after_a_move(monster("Defensive Posture", strength=1, dexterity=1, toughness=6), BRUTE)
    assert mt.bot(level, 1).choose(game) == "use defensive-posture"


def test_normal_lays_one_pool_in_the_way_of_a_charge():
    game, bot = after_a_move("Slime Pool", BRUTE, gap=8), mt.bot("normal", 1)
    move = bot.choose(game)
    assert move.startswith("use slime-pool")
    assert bot.choose(play(game, move)) == "pass"


@pytest.mark.parametrize(("gap", "move"), [(7, "use hypnotic-lure m1"), (12, "pass")])
def test_normal_lures_only_an_enemy_that_would_end_within_its_reach(gap, move):
    assert mt.bot("normal", 1).choose(after_a_move("Hypnotic Lure", gap=gap)) == move


def test_a_hint_says_why_the_movement_should_end():
    game = after_a_move(
        monster("Defensive Posture", strength=6, toughness=6), monster(strength=1, dexterity=6)
    )
    assert hint(game, 0) == (
        "pass",
        "End movement. Defensive Posture would give up attacks that are worth more.",
    )


def test_a_hint_names_what_to_do_after_the_move():
    advice = hint(after_a_move("Slime Pool", BRUTE, gap=8), 0)
    assert advice.reason.startswith("Use Slime Pool.")
