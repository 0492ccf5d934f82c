import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, duel, events, figure, monster, play, skip_to
from tests.rampage.rules.positions import block, brawl
from tests.rampage.variants.matches import HITS, at, to_the_end


def test_the_last_side_standing_wins_at_once_and_only_wounds_really_lost_score():
    game = play(battle(at(10), at(13, wounds=1), dice=HITS), "pass", "attack m1")
    assert (game.decision, game.result.winners, game.result.scores) == (None, [0], [3 + 10, 0])
    with pytest.raises(mt.IllegalMove, match="over"):
        game.play("concede")


def test_after_twelve_rounds_the_highest_score_wins():
    game = play(brawl(buildings=[block(10, 21, sections=1)], dice=HITS), "attack b0", "pass")
    result = to_the_end(play(skip_to(game, "close", "m1"), "attack m0"))
    assert (game.view(None)["round"], result.winners, result.scores) == (12, [1], [1, 6])


def test_level_sides_share_the_result():
    assert to_the_end(duel(rounds=1)).winners == [0, 1]


def test_sides_destroyed_together_share_the_result():
    game = battle(at(10, wounds=1), at(20, wounds=1), dice=HITS, rules={"military_strike": 10})
    assert (game.result.winners, game.result.scores) == ([0, 1], [0, 0])


def test_a_side_that_fell_earlier_has_no_share():
    figures = at(10, wounds=1), at(20, wounds=2), at(30, wounds=2)
    assert to_the_end(battle(*figures, dice=HITS, rules={"military_strike": 10})).winners == [1, 2]


def test_a_destroyed_side_cannot_win_on_score():
    game = battle(at(10, wounds=1), at(13), at(30), dice=HITS, rounds=1, rules={"destroy_score": 0})
    result = to_the_end(play(game, "pass", "attack m1", "attack m1", "attack m0"))
    assert (result.winners, result.scores) == ([1], [12, 3, 0])


def test_harming_a_friend_scores_nothing_and_a_team_wins_together():
    game = battle(at(10, side=0, facing=0), at(13, side=0, wounds=2), at(10, 21, side=1, wounds=2), dice=HITS)
    assert play(game, "pass", "attack m1").view(None)["scores"] == [0, 0, 0]
    assert play(game, "attack m2").result.winners == [0, 1]


def test_the_scores_of_a_team_add_up():
    figures = at(5, side=0, facing=90), at(15, side=0, facing=90), at(25, side=1, facing=90)
    buildings = [block(5, 21), block(15, 21), block(25, 21, sections=3)]
    game = battle(*figures, buildings=buildings, dice=HITS, rounds=1)
    play(game, "pass", "attack b0", "pass", "pass", "attack b1", "pass")
    result = to_the_end(play(skip_to(game, "close", "m2"), "attack b2", "attack b2"))
    assert (result.winners, result.scores) == ([0, 1], [2, 2, 3])


def test_conceding_a_duel_loses_it_whatever_the_score():
    game = play(brawl(dice=HITS), "attack m1")
    assert "concede" not in game.decision.options
    assert (play(game, "concede").result.winners, game.result.scores) == ([1], [6, 0])
    assert "conceded" in game.result.reason


def test_a_seat_may_concede_instead_of_deploying():
    assert play(mt.new_game("rampage"), "concede").result.winners == [1]
    game = play(battle(*[{"monster": monster()}] * 3), "concede", "deploy 18,33", "deploy 3,18")
    assert (asked(game), figure(game, "m0")["at"]) == (("movement", "m1"), None)


def test_with_three_sides_the_others_play_on():
    game = play(battle(at(10), at(20), at(30)), "concede")
    assert (asked(game), figure(game, "m0")["at"]) == (("movement", "m1"), None)
    assert game.view(None)["scores"] == [0, 0, 0]
    assert play(game, "concede").result.winners == [2]


def test_a_seat_concedes_with_all_its_monsters():
    game = play(battle(at(10, seat=0, side=0), at(20, seat=0, side=0), at(30, seat=1, side=1)), "concede")
    assert game.result.winners == [1]


def test_conceding_inside_a_reaction_ends_a_duel_before_the_roll():
    game = play(brawl("", "Camouflage", dice=HITS), "attack m1")
    assert asked(game) == ("reaction", "m1")
    assert (play(game, "concede").result.winners, events(game, "to-hit")) == ([0], [])


def test_conceding_inside_a_reaction_leaves_the_attacker_the_rest_of_its_phase():
    game = battle(at(10, facing=0), at(13, 18, "Camouflage"), at(10, 21), dice={"to-hit": 1})
    play(game, "pass", "attack m1", "concede")
    assert (asked(game), figure(game, "m1")["at"]) == (("close", "m0"), None)
    assert asked(play(game, "attack m2")) == ("retaliate", "m2")


def test_conceding_instead_of_retaliating_with_three_sides():
    game = battle(at(10), at(13), at(30), dice={"to-hit": 1})
    assert asked(play(game, "pass", "attack m1", "pass", "concede")) == ("movement", "m2")
