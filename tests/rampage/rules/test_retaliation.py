import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, duel, figure, monster, play, skip_to, target_number
from tests.rampage.rules.positions import THROW, brawl, holding, shootout, wounds

MISSES = {"to-hit": 1}


def test_a_target_hits_back_with_all_its_attacks_once_the_attacker_is_done():
    game = brawl("", monster(extra="Natural Attacks: 3"), dice={"to-hit": [1, 1, 9, 9, 9], "absorb": 10})
    assert asked(play(game, "attack m1")) == ("close", "m0")
    game.play("attack m1")
    for _ in range(3):
        assert (asked(game), game.decision.seat) == (("retaliate", "m1"), 1)
        game.play("attack m0")
    assert (wounds(game), asked(game)) == ([4, 10], ("movement", "m1"))


def test_retaliating_leaves_a_monster_the_attacks_of_its_own_turn():
    game = play(brawl(dice=MISSES), "attack m1", "pass", "attack m0", "attack m0", "pass")
    assert asked(play(game, "attack m0")) == ("close", "m1")
    assert asked(play(game, "attack m0")) == ("retaliate", "m0")
    assert asked(play(game, "attack m1")) == ("retaliate", "m0")


def test_an_attacker_in_the_rear_draws_one_attack():
    game = battle((monster(), (10, 18), 0), (monster(), (13, 18), 0), dice=MISSES)
    play(game, "pass", "attack m1", "pass")
    assert target_number(game, "attack m0") == 6
    assert asked(play(game, "attack m0")) == ("movement", "m1")


def test_retaliation_uses_no_maneuver_and_aims_only_at_the_attacker():
    figures = (monster(), (10, 18), 0), (monster(), (13, 18), 180), (monster(), (13, 21), 180)
    game = play(battle(*figures, dice=MISSES), "pass", "attack m1", "pass")
    assert game.decision.options == ["pass", "attack m0"]
    for move in ("grab m0", "attack m2"):
        with pytest.raises(mt.IllegalMove):
            game.play(move)
    assert asked(play(game, "pass")) == ("movement", "m1")


def test_only_a_close_attack_draws_retaliation():
    assert asked(play(brawl(), "pass")) == ("movement", "m1")
    assert asked(play(shootout(gap=1, dice=MISSES), THROW, "pass")) == ("movement", "m1")


def test_an_attacker_out_of_reach_draws_none():
    game = play(holding(dice={"distance": 2}), "throw m1 direction=0")
    assert asked(game) == ("movement", "m1")


def test_after_a_reaction_the_phase_goes_on_with_what_it_had_left():
    game = play(skip_to(duel("", "Camouflage", dice=MISSES), "close"), "attack m1")
    assert (asked(game), game.decision.seat) == (("reaction", "m1"), 1)
    assert asked(play(game, "use camouflage")) == ("close", "m0")
    assert figure(game, "m0")["attacks_left"] == 1
    assert asked(play(game, "attack m1")) == ("retaliate", "m1")
