import math
import random

import pytest
import shapely

from monstertable.rampage.field import corner_search
from monstertable.rampage.field.geometry import GRAIN
from monstertable.rampage.field.lattice import Lattice
from monstertable.rampage.field.obstacle_map import Obstacle, ObstacleMap, Solid
from monstertable.rampage.field.paths import approach, cut_short, route
from monstertable.rampage.field.reach import reach
from monstertable.rampage.field.shapes import Box
from tests.rampage.field.samples import KINDS, TOLERANCE, circle, point, polygon

SIZE = 20


def course_among(shapes):
    walls = [Obstacle(shape, Solid.BUILDING, "a wall") for shape in shapes]
    return ObstacleMap(SIZE, 1, 1, walls, walls)


def courses(count):
    """Each with everything that is in the way as one shapely shape, and two clear spots."""
    rng = random.Random(5)
    for _ in range(count):
        shapes, twins = zip(*(rng.choice(KINDS)(rng) for _ in range(4)), strict=True)
        obstacles = course_among(shapes)
        solid = shapely.union_all([*twins, shapely.box(0, 0, SIZE, SIZE).exterior])
        yield obstacles, solid, obstacles.nearest_clear(point(rng)), obstacles.nearest_clear(point(rng))


def room(solid, margin):
    return shapely.box(0, 0, SIZE, SIZE).difference(solid.buffer(margin))


def test_a_route_keeps_clear_and_is_found_whenever_there_is_room():
    detours = 0
    for obstacles, solid, start, goal in courses(120):
        if path := route(obstacles, start, goal):
            assert (path[0], path[-1]) == (start, goal)
            assert solid.distance(shapely.LineString(path)) >= 1 - GRAIN - TOLERANCE
            detours += len(path) > 2
        else:
            ends = shapely.points([start, goal])
            assert not any(all(part.distance(ends) < 0.15) for part in shapely.get_parts(room(solid, 1.1)))
    assert detours > 30


def test_a_route_cut_short_is_affordable_and_ends_on_a_clear_spot():
    for obstacles, solid, start, goal in courses(60):
        if path := route(obstacles, start, goal):
            short = cut_short(obstacles, path, 6)
            assert 0 < obstacles.cost(short) <= 6 + GRAIN / 2
            assert solid.distance(shapely.Point(short[-1])) >= 1 - TOLERANCE


def test_the_nearest_clear_spot_is_clear_and_nearly_the_nearest():
    rng = random.Random(6)
    for obstacles, solid, _, _ in courses(60):
        wanted = point(rng)
        spot = obstacles.nearest_clear(wanted)
        assert solid.distance(shapely.Point(spot)) >= 1 - TOLERANCE
        assert math.dist(spot, wanted) <= room(solid, 1.25).distance(shapely.Point(wanted)) + 0.25


def test_the_dearest_ground_sets_the_cost():
    rng = random.Random(7)
    for _ in range(200):
        (cheap, cheap_twin), (dear, dear_twin) = circle(rng), polygon(rng)
        path = [point(rng), point(rng)]
        line = shapely.LineString(path)
        extra = line.intersection(cheap_twin | dear_twin).length + line.intersection(dear_twin).length
        obstacles = ObstacleMap(SIZE, 1, 1, [], [], zones=[(cheap, 2), (dear, 3)])
        assert obstacles.cost(path) == pytest.approx(line.length + extra, abs=0.02)


def test_a_gap_as_wide_as_the_base_lets_it_through_and_a_narrower_one_does_not():
    def wall_with_gap(width):
        return course_among([Box((10, 4.5), (2, 9)), Box((10, 13.5 + width), (2, 9))])

    assert route(wall_with_gap(2), (3, 3), (17, 17))
    assert route(wall_with_gap(1.9), (3, 3), (17, 17)) is None


def test_the_ground_within_reach_of_an_open_table_is_a_circle():
    (outline,) = reach(course_among([]), (10, 10), 6, straight=False)
    assert shapely.Polygon(outline).area == pytest.approx(math.pi * 36, rel=0.02)


def crowded(rng):
    """More corners than are tried one by one."""
    shapes, twins = zip(*(small(rng) for _ in range(150)), strict=True)
    walls = [Obstacle(shape, Solid.BUILDING, "a wall") for shape in shapes]
    solid = shapely.union_all([*twins, shapely.box(0, 0, 50, 50).exterior])
    return ObstacleMap(50, 1, 1, walls, walls), solid


def small(rng):
    shape = Box(point(rng, 1, 49), point(rng, 1, 2))
    return shape, shapely.box(*shape.bounds)


def test_the_lattice_finds_a_clear_way_whenever_there_is_room_and_nearly_the_cheapest(monkeypatch):
    monkeypatch.setattr(corner_search, "MOST_WAYPOINTS", math.inf)
    rng, ratios = random.Random(8), []
    obstacles, solid = crowded(rng)
    rooms = shapely.get_parts(shapely.box(0, 0, 50, 50).difference(solid.buffer(1.1)))
    for _ in range(40):
        start, goal = (obstacles.nearest_clear(point(rng, 0, 50)) for _ in "ab")
        if path := Lattice(obstacles).route(start, goal, math.inf):
            assert (path[0], path[-1]) == (start, goal)
            assert solid.distance(shapely.LineString(path)) >= 1 - GRAIN - TOLERANCE
            if math.dist(start, goal) < 20 and (best := route(obstacles, start, goal, 30)):
                ratios.append(obstacles.cost(path) / obstacles.cost(best))
        else:
            assert not any(all(each.distance(shapely.points([start, goal])) < 0.15) for each in rooms)
    assert len(ratios) > 3
    assert max(ratios) < 1.15


def test_the_lattice_follows_a_long_alley_that_the_base_only_just_fits():
    def alley(width):
        return Lattice(course_among([Box((10, 4.15), (12, 8.3)), Box((10, 14.3 + width), (12, 12))]))

    assert alley(2).route((2, 2), (18, 18), math.inf)
    assert alley(1.9).route((2, 2), (18, 18), math.inf) is None


def test_a_crowded_approach_ends_at_the_wall_before_a_goal_that_is_shut_in(monkeypatch):
    monkeypatch.setattr(corner_search, "MOST_WAYPOINTS", 0)
    obstacles = course_among([Box((10, 10), (2, 20)), Box((5, 10), (2, 6))])
    assert route(obstacles, (2, 10), (15, 10)) is None
    assert math.dist(approach(obstacles, (2, 10), (15, 10))[-1], (15, 10)) == pytest.approx(7, abs=0.1)


def test_the_outline_holds_the_places_that_a_route_can_pay_for_and_no_others():
    rng, agreed, tried = random.Random(9), 0, 0
    for obstacles, _, start, _ in courses(25):
        obstacles.zones = [(rng.choice(KINDS)(rng)[0], 2)]
        rings = [shapely.Polygon(ring) for ring in reach(obstacles, start, 9, straight=False)]
        for spot in (point(rng) for _ in range(60)):
            if math.dist(start, spot) < 9 and not obstacles.blocker(spot):
                path = route(obstacles, start, spot, 9)
                drawn = sum(ring.distance(shapely.Point(spot)) < GRAIN for ring in rings) % 2
                agreed, tried = agreed + (drawn == bool(path and obstacles.cost(path) <= 9)), tried + 1
    assert agreed / tried > 0.97
