from math import comb

import pytest

from tests.monstropot.helpers import asked, events, play, play_until, shown


def test_corners_are_taken_in_seat_order_and_the_last_is_not_asked(start):
    game = start(seats=4)
    assert (asked(game), game.decision.options) == ((0, "corner"), ["a1", "a8", "h1", "h8"])
    assert shown(game, "pots") == ([None] * 4,)
    play(game, "h8 a1")
    assert (asked(game), game.decision.options) == ((2, "corner"), ["a8", "h1"])
    game.play("h1")
    assert asked(game) == (0, "place")
    assert shown(game, "pots", "phase") == (["h8", "a1", "h1", "a8"], "place")


@pytest.mark.parametrize(("seats", "bottles", "limit"), [(2, 12, 3), (3, 8, 2), (4, 6, 2)])
def test_bottles_go_round_then_everyone_marks_then_the_first_seat_moves(start, seats, bottles, limit):
    game = play_until(start(seats=seats), "place")
    assert shown(game, "to_place", "max_surprises") == ([bottles] * seats, limit)
    assert len(game.decision.options) == 64 - seats
    play_until(game, "mark")
    assert [event["seat"] for event in events(game, "place")] == list(range(seats)) * bottles
    for seat in range(seats):
        assert asked(game) == (seat, "mark")
        assert len(set(game.decision.options)) == sum(comb(bottles, size) for size in range(limit + 1))
        game.play("pass")
    assert asked(game) == (0, "step")
    assert shown(game, "phase", "round", "steps_left") == ("play", 1, 1)


def test_surprises_are_marked_in_any_order(start):
    game = play_until(start(), "mark")
    first, second, third = game.view(0)["bottles"][0][:3]
    game.play(f"{third} {first.upper()}")
    assert game.view(0)["bottles"][0][:3] == [f"{first}!", second, f"{third}!"]
    assert game.events(0)[-1]["squares"] == [first, third]


def test_a_seat_that_concedes_its_corner_is_skipped(start):
    game = start(seats=3)
    play(game, "concede a1 h8")
    assert shown(game, "pots", "to_place") == ([None, "a1", "h8"], [0, 8, 8])
    play_until(game, "step")
    assert [event["seat"] for event in events(game, "marked")] == [1, 2]
    assert (asked(game), shown(game, "round")) == ((1, "step"), (1,))


def test_conceding_during_placement_leaves_only_the_bottles_already_placed(start):
    game = start(seats=3)
    play(game, "a1 a8 h1 d1 d2 d3 e1 e2 concede")
    assert asked(game) == (0, "place")
    assert "h1" in game.decision.options
    play_until(game, "step")
    assert [len(own) for own in game.view(None)["bottles"]] == [8, 8, 1]


def test_conceding_instead_of_marking_hides_no_surprise(start):
    game = play_until(start(seats=3), "mark")
    play(game, "pass pass concede")
    assert asked(game) == (0, "step")
    assert not any("!" in str(game.sample(0, seed).view(2)["bottles"]) for seed in range(10))
