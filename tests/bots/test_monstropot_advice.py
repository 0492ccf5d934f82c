import pytest

import monstertable as mt
from monstertable.bots.monstropot.advice import chances, hint
from monstertable.bots.monstropot.normal import NormalBot
from monstertable.bots.monstropot.reasons import reason
from tests.bots.test_monstropot import finish, position, start


@pytest.mark.parametrize("seats", [2, 3])
def test_every_option_has_a_reason_that_tells_no_secret(seats):
    game, bot, kinds = start(1, {"surprise": [3, 6]}, seats=seats), NormalBot(0), set()
    while game.decision:
        twin = game.sample(game.decision.seat, 1)
        for move in game.decision.options[-9:]:
            assert reason(game, move) == reason(twin, move)
        if game.decision.kind not in kinds:
            assert hint(game, 4) == hint(twin, 4)
            assert hint(game, 4).move in game.decision.options
        kinds.add(game.decision.kind)
        game.play(bot.choose(game))
    assert len(kinds) == 5
    with pytest.raises(mt.IllegalMove, match="over"):
        hint(game, 0)


@pytest.mark.parametrize(
    ("blue", "move", "words"),
    [
        ("b2 c3 h1", "b2", "Blue's bottle on b2 for a point and an extra step next turn. Next to it"),
        ("b2", "b2", "That ends the game."),
        ("b2 h1", "b1", "Leave the bottle beside you"),
        ("e1 h1", "b1", "Blue's bottle on e1 is 3 squares away"),
        ("e1 h1", "a2", "your own bottle on a2 gives each rival a point"),
    ],
)
def test_a_step_is_explained_by_what_it_does(blue, move, words):
    assert words in reason(position("a1 h8", "a2 a8", blue), move)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("c3", "you get the point"),
        ("c2", "It scores"),
        ("a1", "2 squares away instead of 1"),
        ("pass", "Leave"),
    ],
)
def test_a_push_is_explained_by_what_it_does(move, words):
    assert words in reason(position("a1 h8", "c3 a8", "b2! c2 h1", moves="b2", surprise=3), move)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_chances_lead_to_the_result_and_survive_saving(seats, tmp_path):
    game = start(2, seats=seats)
    winners = finish(game, [NormalBot(0)] * seats).winners
    game.save(tmp_path / "game.json")
    points = chances(game)
    assert points == chances(mt.load(tmp_path / "game.json"))
    frames = [point.frame for point in points]
    assert frames == sorted(set(frames))
    assert frames[-1] == len(game.to_record().frames) - 1
    assert all(sum(point.shares) == pytest.approx(1, abs=0.001) for point in points)
    assert [seat for seat, share in enumerate(points[-1].shares) if share] == winners
    assert sum(point.turning_point is not None for point in points) <= 3


def test_throwing_away_a_won_game_is_the_turning_point():
    """Red walks away from its last bottle, and Blue walks to its own last one."""
    first, *_, last = points = chances(position("a1 h8", "f6", "b1", moves="a2 g7 a3 f6"))
    assert (first.shares, last.shares) == ([1, 0], [0, 1])
    assert [point.turning_point for point in points if point.turning_point] == [
        "Red moved without eating. Blue's chance rose from 0% to 100%."
    ]


def test_a_game_conceded_before_play_has_only_its_result():
    game = start()
    with pytest.raises(mt.InvalidInput, match="over"):
        chances(game)
    game.play("concede")
    assert [(point.frame, point.shares) for point in chances(game)] == [(1, [0, 1])]
