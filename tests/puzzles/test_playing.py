from datetime import date

import pytest

from monstertable.engine.errors import IllegalMove
from monstertable.puzzles.hints import clue
from monstertable.puzzles.model import Puzzle, Side
from monstertable.puzzles.playing import Sitting
from monstertable.puzzles.progress import Progress, Result, Streak


def made(kind, turns, target, red, blue):
    return Puzzle("test", "easy", kind, turns, target, "", 0, 0, Side(*red), Side(*blue))


# The bottle on c3 is alone. The one on e5 earns the second step for f6 and g7.
FORK = made("eat", 2, 3, ("d4", "h1 h3", 1), ("a8", "c3 e5 f6 g7 a6", 1))
# Blue's only way to c3 in two steps is through b2.
GATE = made("deny", 1, 0, ("c2", "c3 h8", 1), ("a1", "h1", 2))


def route(attempt):
    return [(stride.seat, stride.end) for scene in attempt.scenes for stride in scene.strides]


def test_a_right_move_gets_blues_reply_and_the_last_meal_solves_it():
    attempt = Sitting(FORK, ["e5"]).attempt()
    assert (attempt.status, [seat for seat, _ in route(attempt)]) == ("open", [0, 1])
    assert (attempt.scenes[-1].view["steps_left"], attempt.scenes[-1].progress) == (2, "1 of 3 eaten")
    assert Sitting(FORK, ["e5", "f6", "g7"]).attempt().status == "solved"


def test_a_wrong_move_is_played_out_with_the_best_that_is_left():
    attempt = Sitting(FORK, ["c3"]).attempt()
    assert (attempt.status, attempt.tried, attempt.options) == ("failed", 1, [])
    assert [end for seat, end in route(attempt) if seat == 0] == ["c3", "d4", "e5"]
    assert attempt.outcome == "You get only 2 of the 3."


def test_stopping_too_soon_is_a_wrong_move_too():
    attempt = Sitting(FORK, ["e5", "f6", "pass"]).attempt()
    assert (attempt.status, attempt.verdict.split()[0]) == ("failed", "Stopping")


def test_blue_takes_what_a_wrong_move_leaves_it():
    attempt = Sitting(GATE, ["d2"]).attempt()
    assert (route(attempt)[-1], attempt.outcome[:17]) == ((1, "c3"), "Blue gets 1 point")
    assert Sitting(GATE, ["b2"]).attempt().status == "solved"


@pytest.mark.parametrize(
    ("moves", "why"),
    [(["pass"], "compulsory"), (["h8"], "not next to"), (["x"], "not a square"), (["c3", "d4"], "over")],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, why):
    with pytest.raises(IllegalMove, match=why):
        Sitting(FORK, moves)


def test_a_hint_gives_the_idea_apart_from_the_move():
    first, later = clue(FORK, []), clue(FORK, ["e5", "f6"])
    assert (first.move, "e5" in first.idea) == ("e5", False)
    assert first.idea == "Aim to eat 1 this turn and 2 next turn. The last is on g7."
    assert (later.move, later.idea) == ("g7", "Aim to eat 1 more this turn.")


def test_a_hint_shows_what_blue_threatens():
    found = clue(GATE, [])
    assert (found.squares, found.move, "Get in its way" in found.idea) == (["c3"], "b2", True)


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ([], Streak(0, 0)),
        ([0, 1, 2], Streak(3, 3)),
        ([1, 2], Streak(2, 2)),  # today is not over yet
        ([2, 3], Streak(0, 2)),
        ([0, 2, 3, 4], Streak(1, 3)),
    ],
)
def test_a_daily_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    today = date(2031, 1, 1)
    assert Progress({}, {today.toordinal() - ago for ago in days_ago}).days_in_a_row(today) == streak


def test_a_slip_ends_a_run_of_first_tries():
    results = {str(index): Result(bool(clean), True) for index, clean in enumerate([1, 1, 1, 0, 1, 1])}
    assert Progress(results, set()).first_tries() == Streak(2, 3)
