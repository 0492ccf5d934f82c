import random
from itertools import combinations

import pytest

from monstertable.rampage.field.shapes import Box, Circle
from monstertable.rampage.field.sight import blocked_lines, screens_between
from tests.rampage.field.samples import NORTH, TOUCHING, cut_wall

WEST, EAST = Circle((-6, 0), 1), Circle((6, 0), 1)


@pytest.mark.parametrize("pair", TOUCHING)
def test_no_line_passes_between_walls_that_touch(pair):
    assert blocked_lines(WEST, EAST, TOUCHING[pair]) == blocked_lines(EAST, WEST, TOUCHING[pair]) == 5


@pytest.mark.parametrize("pair", TOUCHING)
def test_a_line_that_grazes_one_wall_passes(pair):
    assert [blocked_lines(WEST, EAST, [wall]) for wall in TOUCHING[pair]] == [2, 2]


def test_no_diagonal_passes_through_a_shared_corner():
    walls = [Box((-2, 2), (4, 4)), Box((2, -2), (4, 4))]
    assert blocked_lines(Circle((-5, -5), 1), Circle((5, 5), 1), walls) == 5
    assert blocked_lines(Circle((-6, -2), 1), Circle((9, 3), 1), walls) == 5


@pytest.mark.parametrize("at", [(0, -1.51), (2.01, -1.5), (4, -1.5)])
def test_a_line_passes_between_walls_that_do_not_touch(at):
    assert blocked_lines(WEST, EAST, [NORTH, Box(at, (2, 3))]) == 4


def test_a_wall_cut_in_pieces_hides_exactly_what_the_whole_wall_hides():
    rng, counts = random.Random(12), set()
    for _ in range(25):
        whole, pieces, spots, radius = cut_wall(rng)
        for a, b in rng.sample(list(combinations(spots, 2)), 150):
            one, other = Circle(a, radius), Circle(b, radius * rng.choice((0, 1, 1, 2)))
            counts.add(blocked := blocked_lines(one, other, [whole]))
            near = screens_between(one, other, pieces)
            assert blocked_lines(one, other, near) == blocked_lines(other, one, near) == blocked
    assert counts == set(range(6))
