"""Routes where rounding to a hundredth of an inch meets a wall."""

import pytest

from monstertable.rampage.field.paths import cut_short, route
from tests.rampage.field.test_paths import courses
from tests.rampage.kit import battle, duel, monster
from tests.rampage.rules.positions import block


@pytest.mark.parametrize("depth", [2.01, 2.03, 2.05, 2.07, 2.25, 2.75])
def test_a_route_along_a_wall_uses_the_whole_allowance(depth):
    game = duel(gap=20, buildings=[block(17, 18, width=10, depth=depth)])
    assert game.preview("walk to 25,18")["cost"] == pytest.approx(6, abs=0.03)


def test_a_route_cut_short_goes_about_as_far_as_it_can():
    for obstacles, _, start, goal in courses(120):
        if path := route(obstacles, start, goal):
            assert obstacles.cost(cut_short(obstacles, path, 6)) >= min(6, obstacles.cost(path)) - 0.3


def test_a_route_that_grazes_a_corner_is_not_refused_as_blocked():
    game = battle((monster(distance=1), (22.76, 9.16), 0), (monster(), (35, 1), 0), map="city")
    assert game.preview("run to 17,11")["cost"] == pytest.approx(4, abs=0.03)
