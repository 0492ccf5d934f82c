import math
import random

import pytest
import shapely

from monstertable.rampage.field.geometry import bearing, between, toward, turn_between
from monstertable.rampage.field.shapes import Circle, Outside
from monstertable.rampage.field.sight import blocked_lines
from tests.rampage.field.samples import KINDS, TOLERANCE, point


def cases(kind, count=400):
    rng = random.Random(kind.__name__)
    for _ in range(count):
        a, b = point(rng), point(rng)
        if a != b:
            yield *kind(rng), a, b, rng.choice((0.5, 1, 1.5, 2))


def test_angles_run_anticlockwise_from_east():
    assert [bearing((1, 1), at) for at in ((2, 1), (1, 2), (0, 1), (1, 0))] == [0, 90, 180, 270]
    assert toward((1, 1), 90, 2) == pytest.approx((1, 3))
    assert turn_between(350, 10) == turn_between(10, 350) == 20


@pytest.mark.parametrize("kind", KINDS)
def test_distance_agrees_with_shapely(kind):
    for shape, twin, a, _, _ in cases(kind):
        assert shape.distance(a) == pytest.approx(twin.distance(shapely.Point(a)), abs=TOLERANCE)
        assert twin.distance(shapely.Point(shape.nearest(a))) < TOLERANCE


@pytest.mark.parametrize("kind", KINDS)
def test_the_stretches_inside_agree_with_shapely(kind):
    for shape, twin, a, b, _ in cases(kind):
        inside = sum(end - start for start, end in shape.spans(a, b)) * math.dist(a, b)
        line = shapely.LineString([a, b])
        least, most = (line.intersection(twin.buffer(grow)).length for grow in (-TOLERANCE, TOLERANCE))
        assert least - 1e-6 <= inside <= most + 1e-6


@pytest.mark.parametrize("kind", KINDS)
def test_a_moving_base_stops_where_it_first_touches(kind):
    for shape, twin, a, b, radius in cases(kind, 1500):
        share = shape.contact(a, b, radius)
        end = b if share is None else between(a, b, share)
        if share != 0:
            assert twin.distance(shapely.LineString([a, end])) >= radius - TOLERANCE
        if share is not None:
            assert twin.distance(shapely.Point(end)) <= radius + TOLERANCE


def test_the_outside_of_a_circle_keeps_a_base_in():
    fence = Outside((0, 0), 5)
    assert (fence.distance((3, 0)), fence.distance((9, 0))) == (2, 0)
    assert fence.contact((0, 0), (8, 0), 1) == 0.5
    assert fence.contact((0, 0), (3, 0), 1) is None


def test_sight_is_mutual_and_agrees_with_shapely():
    rng, counts = random.Random(4), set()
    for _ in range(600):
        one, other = (Circle(point(rng), rng.choice((0.5, 1, 1.5, 2))) for _ in range(2))
        if one.at == other.at:
            continue
        screens, twins = zip(*(rng.choice(KINDS)(rng) for _ in range(2)), strict=True)
        across = bearing(one.at, other.at) + 90
        lines = [
            shapely.LineString([toward(base.at, across, base.radius * step / 2) for base in (one, other)])
            for step in range(-2, 3)
        ]
        least, most = (
            sum(shapely.intersects(lines, shapely.union_all(shapely.buffer(twins, grow))))
            for grow in (-TOLERANCE, TOLERANCE)
        )
        counts.add(blocked := blocked_lines(one, other, screens))
        assert least <= blocked == blocked_lines(other, one, screens) <= most
    assert counts == set(range(6))
