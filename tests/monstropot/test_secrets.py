import json

import pytest

from tests.monstropot.helpers import play_until


def known_to(game, seat):
    decision = game.decision
    return [
        json.dumps([game.view(seat), game.events(seat), [game.preview(move) for move in decision.options]]),
        decision,
        game.sample(seat, 5).to_json(),
        game.to_json(public=True),
    ]


@pytest.mark.parametrize("seat", [1, None])
def test_markings_look_alike_to_everyone_else(start, seat):
    games = [play_until(start(seed=seed), "mark") for seed in range(3)]
    own = games[0].view(0)["bottles"][0]
    for game, marking in zip(games, ["pass", own[-1], " ".join(own[-3:])], strict=True):
        game.play(marking)
    for _ in range(3):
        assert known_to(games[0], seat) == known_to(games[1], seat) == known_to(games[2], seat)
        for game in games:
            game.play(game.decision.options[-1])


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("moves", ["", "a2 h7", "b1"])
def test_surprises_in_a_set_up_look_alike_to_everyone_else(position, load, seat, moves):
    plain, hiding = (
        position("a1 h8", "d4!", bottles, moves=moves, surprise=3) for bottles in ("b1! b2 e5", "b1! b2! e5!")
    )
    assert known_to(plain, seat) == known_to(hiding, seat) == known_to(load(hiding.to_json()), seat)


def test_a_seat_sees_its_own_surprises_and_everyone_sees_all_at_the_end(position):
    game = position("a1 h8", "c3 d4!", "b2! e5")
    assert game.view(0)["bottles"] == game.sample(0, 1).view(0)["bottles"] == [["c3", "d4!"], ["b2", "e5"]]
    assert game.view(None)["bottles"] == [["c3", "d4"], ["b2", "e5"]]
    game.play("concede")
    assert game.view(None)["bottles"] == game.view(0)["bottles"] == [["c3", "d4!"], ["b2!", "e5"]]


def test_a_sample_deals_no_more_surprises_than_can_be_left(position):
    game = position("a1 h8", "d4", "b2! e5 e6 e7", moves="b2", surprise=4)
    dealt = {str(game.sample(0, seed).view(1)["bottles"][1]).count("!") for seed in range(60)}
    assert dealt == {0, 1, 2}
    assert game.view(1)["bottles"][1] == ["e5", "e6", "e7"]


def test_a_sample_deals_nothing_to_a_seat_that_has_yet_to_mark(start):
    game = play_until(start(), "mark")
    assert "!" not in str(game.sample(0, 1).view(1)["bottles"])
