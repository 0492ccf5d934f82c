from collections import Counter
from datetime import date, timedelta

import pytest

from monstertable.puzzles import collection
from monstertable.puzzles.playing import Sitting
from tests.puzzles.reference import Reference
from tools import puzzles as generator

PUZZLES = list(collection.puzzles().values())


def test_there_are_sixty_or_more_of_every_kind_in_every_grade_and_no_two_from_one_game():
    shelves = Counter((puzzle.grade, puzzle.kind) for puzzle in PUZZLES)
    assert (len(shelves), min(shelves.values()) >= 5) == (3 * 4, True)
    assert len({puzzle.game for puzzle in PUZZLES}) == len(PUZZLES) >= 60


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_by_the_readable_rules_only_the_answer_meets_the_goal_and_no_die_is_rolled(puzzle):
    reference, sitting = Reference(puzzle, puzzle.target), Sitting(puzzle)
    assert reference.good_moves(reference.start) == [puzzle.answer]
    assert sitting.plan()[0] == puzzle.answer
    sitting.solve()
    scores = [player.score for player in sitting.state.players]
    assert (sitting.attempt().status, reference.met(*scores)) == ("solved", True)
    if puzzle.kind == "win":
        assert reference.start.players[0].score < reference.start.players[1].score


@pytest.mark.parametrize("puzzle", PUZZLES[::13], ids=lambda puzzle: puzzle.id)
def test_every_step_is_judged_as_the_readable_rules_judge_it_and_a_wrong_one_is_shown_to_fail(puzzle):
    reference, sitting, made = Reference(puzzle, puzzle.target), Sitting(puzzle), []
    while not sitting.over:
        good = reference.good_moves(sitting.state)
        wrong = [move for move in sitting.attempt().options if move not in good]
        for move in wrong[:1]:
            failure = Sitting(puzzle, [*made, move]).attempt()
            assert (failure.status, reference.met(*failure.scenes[-1].view["scores"])) == ("failed", False)
        assert len(sitting.search.good_moves(sitting.node, sitting.goal.needed)) == len(good)
        made.append(good[-1])  # where there is a choice, not the step that the solver would take
        sitting.play(made[-1])
    assert sitting.attempt().status == "solved"


@pytest.mark.parametrize("puzzle", PUZZLES[:4], ids=lambda puzzle: puzzle.kind)
def test_the_generator_finds_a_puzzle_again_in_its_game(puzzle):
    assert puzzle in [each.puzzle for each in generator.found_in(puzzle.game, {(puzzle.grade, puzzle.kind)})]


def test_no_daily_puzzle_comes_twice_until_all_have_come():
    days = [date(2030, 2, 1) + timedelta(days) for days in range(len(PUZZLES))]
    assert {collection.daily(day).id for day in days} == set(collection.puzzles())
