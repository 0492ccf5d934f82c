import pytest

import monstertable as mt
from benchmarks import strength
from benchmarks.greedy import Greedy, random_position
from monstertable.bots.monstropot import LEVELS
from monstertable.bots.monstropot.hard import HardBot
from tests.bots.test_monstropot import finish, position, start


def choices(make, game):
    return {make(seed).choose(game) for seed in range(6)}


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("level", LEVELS)
def test_no_choice_depends_on_a_secret_or_on_the_dice(level, seats):
    game, mover, kinds = start(3, {"surprise": [3, 6]}, seats=seats), LEVELS["normal"](0), []
    while game.decision:
        seat, kind = game.decision.seat, game.decision.kind
        if kinds.count(kind) < 4:
            twins = [game, game.sample(seat, 1), game.sample(seat, 2)]
            assert len({LEVELS[level](7).choose(twin) for twin in twins}) == 1
            kinds.append(kind)
        game.play(mover.choose(game))
    assert set(kinds) == {"corner", "place", "mark", "step", "push"}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_seeded_game_repeats_and_is_played_out(seats):
    games = [start(5, seats=seats), start(5, seats=seats)]
    for game in games:
        finish(game, [HardBot(1, 200), LEVELS["easy"](2), HardBot(3, 200), LEVELS["easy"](4)])
    assert games[0].events(None) == games[1].events(None)
    assert "no enemy bottle" in games[0].result.reason


def test_hard_beats_the_greedy_player_even_on_a_small_budget():
    wins = 0
    for seed in range(60):
        seat, game = seed % 2, mt.new_game(random_position(seed // 2), seed)
        wins += finish(game, {seat: HardBot(seed, 400), 1 - seat: Greedy(seed)}).winners == [seat]
    assert wins >= 36


def test_hard_plans_a_route_of_several_turns():
    """Blue needs three turns. So does Red by b1, b3, d5; by the tempting b3, d5, b1 it needs four."""
    assert choices(HardBot, position("a2 h8", "h7 h5 h4 h3", "b1 b3 c4 d5")) == {"b1"}


def test_hard_takes_a_win_that_is_one_step_away():
    assert choices(HardBot, position("a1 h8", "a8 b8 c8", "b1")) == {"b1"}


def test_hard_does_not_end_a_game_that_it_would_lose():
    game = position("a1 h8", "g7 f6 e8", "b3", moves="a2 g7 a3 f6 pass")
    assert "b3" not in choices(HardBot, game)


def test_hard_pushes_a_pot_onto_that_pots_own_bottle():
    assert choices(HardBot, position("a1 h8", "c3", "b2! c2 h1", moves="b2", surprise=3)) == {"c3"}


def test_hard_plays_on_after_a_rival_concedes():
    game = start(seats=3)
    game.concede(1)
    assert 1 not in finish(game, [HardBot(0, 100)] * 3).winners


def test_easy_beats_random_play_and_loses_to_normal():
    assert sum(strength.wins("monstropot-easy", 40)) >= 28
    assert sum(strength.wins("monstropot-easy-normal", 60)) <= 18


def test_easy_sees_the_next_bottle_but_not_the_one_after():
    assert choices(LEVELS["easy"], position("a2 h8", "h1", "b1 b3 c4 d5")) == {"b1", "b3"}


def test_the_greedy_player_takes_the_best_path_of_its_turn():
    game = position("c3 h8", "a8", "d4 c4 e5 f6 h1", moves="d4 h7")
    assert choices(Greedy, game) == {"e5"}
