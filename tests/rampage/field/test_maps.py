import math
from itertools import combinations

import pytest

import monstertable as mt
from monstertable.rampage.catalogue import rules_with, standard_rules
from monstertable.rampage.field import mapfile
from monstertable.rampage.field.generator import generate
from monstertable.rampage.field.geometry import rounded
from monstertable.rampage.field.obstacle_map import Obstacle, ObstacleMap, Solid
from monstertable.rampage.field.paths import route
from monstertable.rampage.field.shapes import Box, Polygon
from monstertable.rampage.rules.core.terrain import Terrain
from tests.rampage.kit import battle, building, duel, monster

CITIES = [(seed, size) for size in (18, 25.5, 36, 48) for seed in range(5)]


def layout(plan, size, turns):
    def turned(point):
        for _ in range(turns):
            point = size - point[1], point[0]
        return rounded(point)

    buildings = [(turned(b.at), b.size[::-1] if turns % 2 else b.size, b.sections) for b in plan.buildings]
    terrain = [(piece.kind, sorted(map(turned, piece.points)), piece.radius) for piece in plan.terrain]
    return sorted(buildings), sorted(terrain)


def starts_are_connected(plan, size):
    shapes = [Box(b.at, b.size) for b in plan.buildings]
    shapes += [Polygon(tuple(piece.points)) for piece in plan.terrain if piece.kind == "cliffs"]
    walls = [Obstacle(shape, Solid.BUILDING, "a wall") for shape in shapes]
    obstacles = ObstacleMap(size, 1, 1, walls, walls)
    first, *others = [(x, y) for x in (1, size / 2, size - 1) for y in (1, size / 2, size - 1)]
    return all(route(obstacles, first, obstacles.nearest_clear(spot)) for spot in others)


@pytest.mark.parametrize("name", mapfile.built_in())
def test_a_built_in_map_is_described_fair_and_has_room_for_eight(name):
    plan = mapfile.named(name, 36)
    assert plan.description
    assert layout(plan, 36, 1) == layout(plan, 36, 0)
    assert starts_are_connected(plan, 36)
    conditions = ["aerial-combat"] if name == "open-sky" else []
    game = battle(*[{"monster": monster("Wings")}] * 8, map=name, conditions=conditions)
    for _ in range(8):
        assert len(game.decision.options) > 1
        game.play(game.decision.options[0])
    assert game.view(None)["round"] == 1


def test_the_built_in_maps_show_every_terrain_and_a_landmark():
    plans = mapfile.built_in().values()
    kinds = {slug for slug, entry in standard_rules().declarations.items() if isinstance(entry, Terrain)}
    assert {piece.kind for plan in plans for piece in plan.terrain} == kinds
    assert any(b.landmark for plan in plans for b in plan.buildings)


@pytest.mark.parametrize(("seed", "size"), CITIES)
def test_a_generated_city_is_fair_and_every_street_takes_a_base(seed, size):
    plan = generate(seed, size)
    assert layout(plan, size, 1) == layout(plan, size, 0)
    boxes = [Box(b.at, b.size).bounds for b in plan.buildings]
    assert len(boxes) >= 4
    assert all(min(box) >= 3 and max(box) <= size - 3 for box in boxes)
    for a, b in combinations(boxes, 2):
        assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) >= 3
    assert starts_are_connected(plan, size)


def test_a_city_for_the_largest_table_keeps_within_the_limits():
    plan = generate(1, 120)
    field = mapfile.lay_out([(plan, "map")], rules_with({"table_size": 120}, "rules"))
    assert len(field.buildings) <= 500
    assert len(field.terrain) <= 100


def test_maps_and_seeded_cities_are_found_by_name():
    assert mapfile.named("Lost Temple", 36).name == "Lost Temple"
    assert mapfile.named("random-city-7", 36) == generate(7, 36)
    assert generate(7, 36).buildings != generate(8, 36).buildings
    for name in ("atlantis", "random-city-", "random-city-x", "random-city-" + "9" * 5000):
        assert mapfile.named(name, 36) is None


@pytest.mark.parametrize(
    "points",
    [[[0, 0], [4, 4], [4, 0], [0, 6]], [[0, 0], [2, 2], [4, 4]], [[0, 0], [4, 4], [4, 0], [0, 4]]],
)
def test_an_outline_that_crosses_itself_or_encloses_nothing_is_refused(points):
    with pytest.raises(mt.InvalidInput, match=r"Terrain piece 1 \(.water.\): its outline"):
        duel(terrain=[{"kind": "water", "points": points}])


def test_an_outline_may_be_concave_and_may_repeat_its_first_point():
    points = [[0, 0], [6, 0], [6, 6], [3, 2], [0, 6], [0, 0]]
    assert len(duel(terrain=[{"kind": "water", "points": points}]).view(None)["terrain"]) == 1


@pytest.mark.parametrize("values", [{"sections": 19}, {"sections": 20, "toughness": 3}])
def test_a_landmark_needs_twenty_sections_and_toughness_four(values):
    with pytest.raises(mt.InvalidInput, match="Building 1: a landmark needs at least 20"):
        duel(buildings=[{"at": [30, 30], "size": [4, 4], "landmark": True, **values}])


def test_a_landmark_stays_tough_when_other_buildings_are_weakened():
    tower = {"at": [30, 30], "size": [4, 4], "landmark": True, "sections": 20}
    assert building(duel(buildings=[tower], rules={"building_toughness": 2}), "b0")["toughness"] == 4


def test_a_landmark_cannot_be_laid_as_terrain():
    with pytest.raises(mt.InvalidInput, match="a landmark is a building"):
        duel(terrain=[{"kind": "landmark", "points": [[3, 3]], "radius": 2}])


def test_heading_for_a_figure_that_plugs_an_alley_goes_as_near_as_it_can():
    """The clear spot nearest the point is beyond the figure, in a dead end."""
    walls = [
        {"at": [7, 3.5], "size": [10, 2], "sections": 5},
        {"at": [1, 2.25], "size": [2, 4.5], "sections": 5},
    ]
    game = battle((monster(), (18, 8), 0), (monster(), (10, 1.25), 0), buildings=walls)
    end = game.preview("run to 9.8,1.25")["path"][-1]
    assert end[0] > 10
    assert math.dist(end, (10, 1.25)) == pytest.approx(2, abs=0.1)
