import pytest

from tests.monstropot.helpers import asked, events, play, shown


def test_the_first_step_is_compulsory_and_never_onto_a_pot(position):
    game = position("d4 e5", "a8", "h1")
    assert game.decision.options == ["c3", "c4", "c5", "d3", "d5", "e3", "e4"]


def test_steps_do_not_wrap_round_the_edge(position):
    game = position("d8 h4", "a1", "b1")
    assert game.decision.options == ["c7", "c8", "d7", "e7", "e8"]
    game.play("d7")
    assert game.decision.options == ["g3", "g4", "g5", "h3", "h5"]


def test_each_enemy_bottle_gives_a_point_and_a_step_for_one_turn(position):
    game = position("a1 h8", "a8", "b2 c3 d4 h1", moves="b2")
    assert shown(game, "scores", "bonus", "turn") == ([1, 0], [1, 0], 1)
    game.play("h7")
    assert shown(game, "round", "steps_left", "bonus") == (2, 2, [0, 0])
    play(game, "c3 d4 h8")
    assert shown(game, "scores", "steps_left") == ([3, 0], 3)
    play(game, "d5 pass h7")
    assert shown(game, "turn", "steps_left") == (0, 1)


def test_a_step_and_a_meal_are_reported(position):
    assert position("a1 h8", "a8", "b2 h1", moves="b2").events(None) == [
        {"type": "step", "text": "Red steps from a1 to b2.", "seat": 0, "from": "a1", "to": "b2"},
        {
            "type": "eat",
            "text": "Red eats Blue's bottle on b2, for a point and a bonus step.",
            "seat": 0,
            "owner": 1,
            "square": "b2",
            "scorers": [0],
        },
    ]


def test_an_own_bottle_gives_every_opponent_a_point(position):
    game = position("a1 a8 h1 h8", "b2", "d4", "d5", "d6", moves="b2")
    assert shown(game, "scores", "bonus") == ([0, 1, 1, 1], [0, 0, 0, 0])


def test_a_pot_that_is_boxed_in_loses_its_turn(position):
    game = position("a1 a2 b1 b2", "d4", "d5", "d6", "d7")
    assert asked(game) == (1, "step")
    assert events(game, "stop")[0]["text"] == "Red cannot move."


def test_a_step_with_one_answer_is_made_unasked(position):
    game = position("a1 a2 b1", "d4", "d5", "d6")
    assert (asked(game), game.decision.number, game.view(None)["pots"][0]) == ((1, "step"), 0, "b2")


def test_the_last_bottle_scores_and_is_not_rolled_for(position):
    game = position("a1 h8", "d4!", "b2!", moves="b2", surprise=1)
    assert (game.decision, game.result.winners, game.result.scores) == (None, [0], [1, 0])
    assert game.result.reason == "Red has no enemy bottle left to eat."
    assert not events(game, "surprise")
    assert shown(game, "phase", "bottles") == ("over", [["d4!"], []])


def test_eating_your_own_last_bottle_ends_the_game(position):
    assert position("a1 h8", "b2", "d4", moves="b2").result.winners == [1]


def test_three_play_on_until_all_the_bottles_left_have_one_owner(position):
    game = position("a1 h8 a8", "g7", "b2", "d4", moves="b2")
    assert game.result is None
    game.play("g7")
    assert (game.result.winners, game.result.scores) == ([0, 1], [1, 1, 0])


def test_a_position_with_nothing_to_eat_is_over_at_once(position):
    assert position("a1 h8", "d4", "").result.winners == [0, 1]


def test_the_game_ends_when_the_last_round_is_complete(position):
    game = position("a1 h8", "d4", "b2 d5", moves="b2 h7 b1 pass", rounds=2)
    assert game.result is None
    game.play("h8")
    assert (game.result.winners, shown(game, "round")) == ([0], (2,))
    assert game.result.reason == "The limit of 2 rounds is reached."


def test_with_two_seats_conceding_loses_even_when_ahead(position):
    game = position("a1 h8", "d4", "b2 d5", moves="b2 h7 concede")
    assert (game.result.winners, game.result.scores, game.result.reason) == ([1], [1, 0], "Red conceded.")


def test_the_others_play_on_after_a_concession(position):
    game = position("a1 h8 a8", "d4", "b2 g7 d5", "d6", moves="b2 h7 a7 concede", rounds=3)
    assert shown(game, "pots", "turn", "round") == ([None, "h7", "a7"], 1, 2)
    play(game, "g7 a8")
    assert shown(game, "scores", "turn", "round") == ([1, 0, 1], 1, 3)
    play(game, "h7 a7")
    assert game.result.winners == [2]


def test_abandoned_bottles_are_still_food(position):
    game = position("a1 h8 a8", "g7", "", "d6", moves="concede")
    assert game.result is None
    game.play("g7")
    assert (game.result.winners, game.result.scores) == ([1], [0, 1, 0])


@pytest.mark.parametrize(
    ("move", "cost", "eats", "points"),
    [
        ("a2", 1, None, [0, 0]),
        ("b2", 1, {"owner": 1, "square": "b2"}, [1, 0]),
        ("b1", 1, {"owner": 0, "square": "b1"}, [0, 1]),
        ("concede", 0, None, [0, 0]),
    ],
)
def test_preview_says_what_would_be_eaten_and_changes_nothing(position, move, cost, eats, points):
    game = position("a1 h8", "b1! d4", "b2! d5")
    before = game.to_json()
    assert game.preview(move) == {"move": move, "cost": cost, "eats": eats, "points": points}
    assert game.to_json() == before
