import pytest

from monstertable.bots.base import RandomBot
from monstertable.bots.monstropot.normal import NormalBot
from monstertable.monstropot.setup import new_game


def start(seed=0, dice=None, **keys):
    return new_game({"game": "monstropot", **keys}, "set-up", seed, dice)


def position(pots, *bottles, moves="", **dice):
    game = start(dice=dice, position={"pots": pots.split(), "bottles": [own.split() for own in bottles]})
    for move in moves.split():
        game.play(move)
    return game


def finish(game, bots):
    while game.result is None:
        game.play(bots[game.decision.seat].choose(game))
    return game.result


def choices(game):
    return {NormalBot(seed).choose(game) for seed in range(12)}


def test_it_wins_nine_games_in_ten_against_random_play():
    wins = 0
    for seed in range(400):
        seat = seed % 2
        bots = {seat: NormalBot(seed), 1 - seat: RandomBot(seed)}
        wins += finish(start(seed), bots).winners == [seat]
    assert wins >= 360


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_games_between_bots_end_before_the_round_limit(seats):
    for seed in range(5):
        result = finish(start(seed, seats=seats), [NormalBot(seed + seat) for seat in range(seats)])
        assert "no enemy bottle" in result.reason


def test_it_places_far_from_the_rival_and_out_of_its_own_way():
    game = start()
    game.play("a1")
    game.play("h8")
    assert all(move[0] == "a" or move[1] == "1" for move in choices(game))
    assert not choices(game) & {"a2", "b1"}


def test_it_marks_as_many_surprises_as_it_may():
    game, bot = start(), NormalBot(0)
    while game.decision.kind != "mark":
        game.play(bot.choose(game))
    assert len(bot.choose(game).split()) == 3


def test_it_prefers_two_bottles_to_the_one_that_leads_nowhere():
    assert choices(position("c3 h8", "a8", "d4 c4 e5 f6 h1", moves="d4 h7")) == {"e5"}


def test_it_heads_for_food_round_its_own_bottles():
    assert choices(position("a1 h8", "b1 b2", "d1 h5")) == {"a2"}


def test_it_eats_its_way_out_when_walled_in():
    game = position("a1 h8", "a3 b3 c3 c2 c1", "e5 e6", moves="b2 h7")
    assert choices(game) == {"c3"}


def test_it_does_not_end_a_game_that_it_would_lose():
    game = position("a1 h8", "g7 f6 e8", "b3", moves="a2 g7 a3 f6 pass")
    assert "b3" not in choices(game)


def test_it_pushes_a_pot_onto_that_pots_own_bottle():
    assert choices(position("a1 h8", "c3 a8", "b2! c2 h1", moves="b2", surprise=3)) == {"c3"}


def test_hidden_surprises_make_no_difference_to_it():
    plain, hiding = (position("a1 h8", "a8", bottles) for bottles in ("a2 b1 b2", "a2! b1 b2!"))
    assert all(NormalBot(seed).choose(plain) == NormalBot(seed).choose(hiding) for seed in range(12))


def test_it_clears_a_board_full_of_food():
    food = [file + rank for file in "abcdefgh" for rank in "234567"]
    game = position("a1 h8", "a8 b8", " ".join(food))
    assert finish(game, [NormalBot(0), RandomBot(0)]).winners == [0]
