import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus, numbers
from tests.rampage.kit import asked, battle, bot_move, duel, figure, monster, play, skip_to, target_number


def test_spit_adds_two_to_all_the_attackers_rolls_for_the_phase():
    game = battle(
        (ajax(), (10, 18), 0),
        (brutus("Blinding Spit"), (13, 18), 180),
        (monster(), (10, 21), 270),
        dice={"to-hit": 1},
    )
    play(skip_to(game, "close"), "attack m1", "use blinding-spit")
    assert (numbers(game), target_number(game, "attack m2")) == ([("m0", 8)], 8)
    assert figure(game, "m1")["power"] == 7
    assert asked(play(game, "attack m1")) == ("retaliate", "m1")
    assert target_number(game, "attack m0") == 6
    assert target_number(skip_to(game, "close", round=2), "attack m1") == 6


@pytest.mark.parametrize("defence", ["Blinding Spit", "Vortex"])
def test_neither_answers_a_ranged_attack(defence):
    game = skip_to(duel("Liquid Blast", defence, dice={"to-hit": 1}), "ranged")
    assert asked(play(game, "use liquid-blast m1")) == ("close", "m0")


def spinning(first="", **dice):
    game = brawl(first, brutus("Vortex", strength=6), dice={"absorb": 10, **dice})
    return play(game, "attack m1", "use vortex")


def test_a_vortex_has_dexterity_six_and_answers_a_hit_for_one_wound():
    game = spinning(**{"to-hit": [9, 3]})
    assert numbers(game) == [("m0", 9), ("m1", 3)]
    assert [figure(game, id)["wounds"] for id in ("m0", "m1")] == [9, 8]
    assert figure(game, "m1")["power"] == 6


def test_a_vortex_does_not_answer_a_miss_or_retaliate_and_lasts_a_phase():
    game = play(spinning(**{"to-hit": 8}), "attack m1")
    assert (numbers(game), asked(game)) == ([("m0", 9)] * 2, ("movement", "m1"))
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == 6


def test_a_vortex_gives_up_its_own_attacks():
    assert asked(play(brawl("Vortex"), "use vortex")) == ("movement", "m1")


def test_a_vortex_sets_off_no_other():
    game = play(spinning("Vortex", **{"to-hit": 10}), "use vortex")
    assert numbers(game) == [("m0", 9), ("m1", 6)]


@pytest.mark.parametrize("defence", ["Blinding Spit", "Vortex"])
def test_the_bot_defends_itself(defence):
    game = play(brawl(ajax(strength=6), brutus(defence, strength=1, dexterity=1)), "attack m1")
    assert bot_move(game) == f"use {defence.lower().replace(' ', '-')}"
