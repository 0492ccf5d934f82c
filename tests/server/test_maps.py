import pytest

import monstertable as mt
from tests.rampage.kit import monster

CLOUD = {"kind": "cloud", "points": [[18, 18]], "radius": 3}
TOWER = {"at": [18, 18], "size": [3, 3], "sections": 6, "name": "Tower"}


def check(client, plan, **rules):
    return client.post("/api/checks/map", json={"map": plan, "rules": rules}).json()


def test_a_map_is_checked_though_the_rules_make_every_ready_made_monster_illegal(client):
    assert check(client, {"buildings": [TOWER]}, strength_cost=500)["refusal"] is None


@pytest.mark.parametrize(
    ("plan", "refusal"),
    [
        (
            {"buildings": [TOWER | {"size": [500, 3]}]},
            "size (width) must be a number from 0.1 to 120, not 500.",
        ),
        (
            {"buildings": [TOWER, TOWER | {"at": [0, 0]}]},
            'Building 2 ("Tower"): it reaches off the 36" table.',
        ),
        ({"buildings": [TOWER | {"size": [36, 36]}]}, "no room to deploy"),
        ({"conditions": ["fogg"]}, 'Did you mean "fog"?'),
    ],
)
def test_a_fault_is_named_as_the_editor_names_it(client, plan, refusal):
    assert refusal in check(client, plan)["refusal"]


def test_clouds_call_for_a_condition_that_the_map_can_require(client):
    bare = check(client, {"terrain": [CLOUD]})
    assert (bare["needs"], "Aerial Combat" in bare["refusal"]) == (["aerial-combat"], True)
    sky = {"terrain": [CLOUD], "conditions": bare["needs"]}
    assert [check(client, sky)[key] for key in ("needs", "refusal")] == [[], None]
    fliers = [{"monster": monster("Wings")}] * 2
    assert mt.new_game({"game": "rampage", "map": sky, "figures": fliers}).view(None)["terrain"]
    with pytest.raises(mt.InvalidInput, match="cannot fly"):
        mt.new_game({"game": "rampage", "map": sky})


def test_a_building_at_each_limit_that_the_editor_is_told_can_be_kept(client):
    limits = check(client, {})["limits"]
    most = {key: limits[key] for key in ("sections", "toughness")}
    building = TOWER | most | {"size": [limits["shortest"], limits["longest"]], "name": "n" * limits["name"]}
    plan = {"name": "", "description": "d" * limits["description"], "buildings": [building], "terrain": []}
    client.post("/api/visitor")
    assert client.post("/api/my/maps", json={"bodies": [plan]}).json()["items"][0]["body"] == plan
