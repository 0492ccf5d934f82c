"""Bottles on the far side of the board are there to keep each game going."""

import pytest

from tests.monstropot.helpers import asked, effects, events, play, shown

NAMES = {1: "Gargling", 2: "Cold", 3: "Hypnosis", 4: "Burp", 5: "Vitamin", 6: "Feast"}


@pytest.mark.parametrize(("roll", "on_own"), [(1, 1), (2, 1), (3, 1), (4, 2), (5, 3), (6, 4)])
def test_the_roll_picks_the_surprise_and_is_lower_on_an_own_bottle(position, roll, on_own):
    for square, result in (("b2", roll), ("a2", on_own)):
        game = position("a1 h8", "a2! a8", "b2! h1", moves=square, surprise=roll)
        [event] = events(game, "surprise")
        assert (event["seat"], event["square"], event["roll"]) == (0, square, roll)
        assert (event["result"], event["name"]) == (result, NAMES[result])
        assert f"rolls {roll}" in event["text"]
        assert event["text"].endswith(event["effect"])


@pytest.mark.parametrize(("roll", "turn"), [(1, 1), (2, 0)])
def test_gargling_ends_the_turn_wipes_the_bonus_and_risks_the_next_turn(position, roll, turn):
    game = position("a1 h8", "a8", "b2 c3! h1", moves="b2 h7 c3", surprise=1, indigestion=roll)
    assert shown(game, "turn", "bonus", "scores") == (1, [0, 0], [2, 0])
    assert effects(game, 0) == ["gargling"]
    game.play("h8")
    assert shown(game, "turn", "steps_left", "round") == (turn, 1, 3)
    assert [event["roll"] for event in events(game, "indigestion")] == [roll]
    assert effects(game, 0) == []


def test_gargling_twice_is_one_roll_and_does_not_end_another_pots_turn(position):
    game = position(
        "a1 h8", "g7 f6! a8", "b2! c3! h1", moves="a2 g7 b2 f6 c3", surprise=[1, 6, 1], indigestion=2
    )
    assert (asked(game), shown(game, "steps_left")) == ((1, "step"), (1,))
    game.play("pass")
    assert len(events(game, "indigestion")) == 1


def test_a_lost_turn_uses_up_a_cold_and_the_bonus(position):
    game = position("a1 h8", "g7! a8", "b2! c3! h1", moves="b2 g7 c3", surprise=[1, 6, 2], indigestion=1)
    assert shown(game, "turn", "round") == (1, 2)
    play(game, "g6 pass")
    assert (len(game.decision.options), shown(game, "turn", "steps_left")) == (8, (0, 1))


def test_a_first_cold_bars_diagonals_in_the_next_turn_only(position):
    game = position("a1 h8", "a8", "b2 c3! h1", moves="b2 h7 c3", surprise=2)
    assert effects(game, 0) == ["cold next turn"]
    play(game, "d4 h8")
    assert (game.decision.options, effects(game, 0)) == (["c4", "d3", "d5", "e4"], ["cold now"])
    play(game, "d5 pass")
    assert "g7" in game.decision.options
    game.play("h7")
    assert (len(game.decision.options), effects(game, 0)) == (8, [])


def test_a_second_cold_starts_at_once_and_lasts(position):
    game = position("a1 h8", "a8", "b2! b3 c4! h1", moves="b2 h7 b3 pass h8 c4", surprise=2)
    assert (game.decision.options, effects(game, 0)) == (["b4", "c3", "c5", "d4", "pass"], ["lasting cold"])
    play(game, "pass h7 d4 pass h8")
    assert game.decision.options == ["c4", "d3", "d5", "e4"]


def test_hypnosis_lets_the_owner_move_the_pot_and_the_turn_then_goes_on(position):
    game = position("a1 h8 d4", "a8", "h2", "b2 c3! h1", moves="b2 h7 d5 c3", surprise=3)
    assert (asked(game), shown(game, "pushing", "turn")) == ((2, "push"), (0, 0))
    game.play("b4")
    assert (asked(game), shown(game, "steps_left", "pushing")) == ((0, "step"), (1, None))
    assert [(e["seat"], e["from"], e["to"], e["by"]) for e in events(game, "push")] == [(0, "c3", "b4", 2)]


def test_hypnosis_from_an_own_bottle_falls_to_the_next_seat(position):
    game = position("a1 h8 a8", "d4", "d5", "b7! d6", moves="a2 h7 b7", surprise=5)
    assert (asked(game), shown(game, "pushing")) == ((0, "push"), (2,))


def test_a_push_may_be_declined_and_cannot_enter_a_pot(position):
    game = position("a1 b2", "a8", "a2! h1", moves="a2", surprise=3)
    assert game.decision.options == ["a1", "a3", "b1", "b3", "pass"]
    game.play("pass")
    assert (asked(game), shown(game, "pots")) == ((1, "step"), (["a2", "b2"],))


def test_a_push_ignores_a_cold(position):
    game = position("a1 h8", "a8", "b2! b3! h1", moves="b2 h7 b3 c4", surprise=[2, 3])
    assert shown(game, "pots") == (["c4", "h7"],)


@pytest.mark.parametrize(
    ("square", "points", "bonus"), [("c3", [0, 1, 0], 1), ("c2", [1, 0, 0], 2), ("c1", [1, 0, 0], 2)]
)
def test_a_pushed_pot_scores_as_usual_but_its_own_bottle_pays_the_pusher_alone(
    position, square, points, bonus
):
    game = position("a1 h8 a8", "c3 e5", "b2! c2 h1", "c1", moves="b2", surprise=3)
    assert game.preview(square)["points"] == points
    game.play(square)
    assert shown(game, "scores", "bonus") == ([1 + points[0], points[1], 0], [bonus, 0, 0])


def test_a_burp_does_nothing(position):
    burped = position("a1 h8", "a8", "b2! h1", moves="b2", surprise=4)
    assert burped.view(None) == position("a1 h8", "a8", "b2 h1", moves="b2").view(None)


def test_a_vitamin_adds_an_optional_step_to_this_turn(position):
    game = position("a1 h8", "a8", "b2! h1", moves="b2", surprise=5)
    assert shown(game, "turn", "steps_left", "bonus") == (0, 1, [1, 0])
    assert "pass" in game.decision.options


def test_a_vitamin_reached_by_hypnosis_in_the_pots_own_turn_is_a_step(position):
    game = position("a1 h8", "a8", "b2! c3! h1", moves="b2 c3", surprise=[3, 5])
    assert shown(game, "turn", "steps_left", "bonus") == (0, 1, [2, 0])


def test_a_vitamin_in_another_pots_turn_is_a_bonus(position):
    game = position("a1 h8", "g7! a8", "b2! h1", moves="b2 g7", surprise=[6, 5])
    assert shown(game, "turn", "steps_left") == (1, 3)


def test_a_vitamin_after_gargling_in_this_turn_is_a_bonus(position):
    # Red's Feast leads to Blue's, which makes Red gargle and Green feast, and Green feeds Red a vitamin.
    game = position("a1 h8 a8", "g7! b7! h2", "b2! c3! d4! h1", "", surprise=[6, 6, 1, 6, 5])
    play(game, "b2 g7 pass c3 b7 d4")
    assert [event["name"] for event in events(game, "surprise")][2:] == ["Gargling", "Feast", "Vitamin"]
    assert shown(game, "turn", "steps_left", "bonus") == (0, 0, [2, 1, 1])


def test_a_feast_goes_round_from_the_next_seat(position):
    game = position("a1 h8 a8 h1", "g7! b2 d4", "d5", "b7", "g2", moves="a2 g7", surprise=6)
    for pushed, square in ((2, "b7"), (3, "pass"), (0, "b2")):
        assert (asked(game), shown(game, "pushing")) == ((1, "push"), (pushed,))
        game.play(square)
    assert (asked(game), shown(game, "scores")) == ((2, "step"), ([0, 3, 0, 0],))


def test_a_chain_is_finished_before_the_feast_goes_on(position):
    game = position("a1 h8 a8", "d4", "b2! d5", "g7! d6", moves="b2 g7", surprise=[6, 3])
    assert (asked(game), shown(game, "pushing")) == ((2, "push"), (1,))
    game.play("f6")
    assert (asked(game), shown(game, "pushing")) == ((0, "push"), (2,))


def test_a_pot_pushed_onto_its_own_surprise_rolls_lower(position):
    game = position("a1 h8", "a8", "b2! g7! h1", moves="b2 g7", surprise=[6, 4])
    assert [(e["seat"], e["name"]) for e in events(game, "surprise")] == [(0, "Feast"), (1, "Cold")]


def test_a_pot_that_cannot_be_pushed_is_not_asked_about(position):
    game = position("c3 a1 a2 b1", "d4", "b2! d5", "d6", "d7", moves="b2", surprise=6)
    assert shown(game, "pushing") == (2,)


def test_the_end_of_the_game_cuts_a_feast_short(position):
    game = position("a1 h8 a8", "d4", "b2! g7", "", moves="b2 g7", surprise=6)
    assert (game.result.scores, shown(game, "pushing")) == ([2, 0, 0], (None,))


def test_conceding_at_a_hypnosis_lets_the_turn_go_on(position):
    game = position("a1 h8 a8", "d4", "b2 c3! h1", "d6", moves="b2 h7 a7 c3 concede", surprise=3)
    assert (asked(game), shown(game, "steps_left", "pots")) == ((0, "step"), (1, ["c3", None, "a7"]))


def test_conceding_at_a_feast_drops_its_pushes_and_ends_the_turn(position):
    game = position("a1 h8 a8", "d4", "b2 c3! h1", "d6", moves="b2 h7 a7 c3 concede", surprise=6)
    assert asked(game) == (1, "step")


def test_a_waiting_push_of_a_conceded_pot_lapses(position):
    game = position("a1 h8 a8", "d4", "b2! d5", "g7! d6", moves="b2 g7 concede", surprise=[6, 3])
    assert asked(game) == (1, "step")


def test_hypnosis_from_an_abandoned_bottle_falls_to_the_next_seat(position):
    game = position("a1 h8 a8", "g7! d4", "d5", "d6", moves="concede g7", surprise=3)
    assert (asked(game), shown(game, "pushing")) == ((2, "push"), (1,))
