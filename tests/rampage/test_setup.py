import json

import pytest

import monstertable as mt
from monstertable.games import start
from tests.rampage.kit import asked, figure, monster
from tests.rampage.rules.positions import block

FILES = {
    "setup.toml": """game = "rampage"
map = "maps/harbour.toml"
rules = "house.toml"
rounds = 5
buildings = [{ at = [18, 30], size = [4, 2], sections = 6 }]

[[figures]]
monster = "ajax.txt"
at = [10, 18]
facing = 0
[[figures]]
monster = '''
Brutus
Distance 3 Strength 3 Dexterity 3 Toughness 3
'''
at = [20, 18]
facing = 180
wounds = 4
""",
    "maps/harbour.toml": 'buildings = [{ at = [5, 5], size = [2, 2], sections = 3, name = "Café" }]\n',
    "house.toml": "# Our table\nbase_width = 3\nmilitary_strike = 0\n",
    "ajax.txt": monster(name="Ajax"),
}


def pair(**first):
    return [{"monster": monster(), **first}, {"monster": monster(), "at": [20, 18]}]


def test_the_default_is_the_two_printed_monsters_in_the_city():
    game = mt.new_game("rampage")
    view = game.view(None)
    assert [each["name"] for each in view["figures"]] == ["Orchidosaur", "The Mass"]
    assert (asked(game), view["size"], view["rounds"]) == (("deploy", "m0"), 36, 12)
    assert view["buildings"]


def test_only_the_figures_with_no_place_deploy():
    game = mt.new_game({"game": "rampage", "map": "empty", "figures": pair()})
    assert asked(game) == ("deploy", "m0")
    game.play("deploy 18,3")
    assert game.decision.kind == "movement"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_are_found_beside_the_set_up_and_read_however_they_were_saved(tmp_path, encoding, newline):
    (tmp_path / "maps").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding=encoding, newline=newline)
    game = mt.new_game(tmp_path / "setup.toml")
    view, brutus = game.view(None), figure(game, "m1")
    assert [(each["id"], each["sections"]) for each in view["buildings"]] == [("b0", 3), ("b1", 6)]
    assert (view["buildings"][0]["name"], view["rounds"], figure(game, "m0")["name"]) == ("Café", 5, "Ajax")
    assert [brutus[key] for key in ("name", "at", "facing", "wounds", "radius")] == [
        "Brutus",
        [20, 18],
        180,
        4,
        1.5,
    ]


def test_no_break_spaces_in_a_file_are_spaces(tmp_path):
    text = 'game = "rampage"\nfigures = [{ monster = "The Mass" }, { monster = "The Mass" }]'
    (tmp_path / "setup.toml").write_text(text.replace(" ", "\xa0"), encoding="utf-8")
    assert figure(mt.new_game(tmp_path / "setup.toml"), "m0")["name"] == "The Mass"


def test_a_set_up_file_may_be_json(tmp_path):
    setup = {"game": "rampage", "map": "empty", "figures": pair(at=[5, 5])}
    (tmp_path / "setup.json").write_text(json.dumps(setup))
    assert mt.new_game(str(tmp_path / "setup.json"), seed=1).view(None) == mt.new_game(setup, seed=1).view(
        None
    )


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"figure": []}, 'no key "figure". Did you mean "figures"'),
        ({"seed": 1}, 'no key "seed"'),
        ({"map": "cty"}, 'map.*Did you mean "city"'),
        ({"map": "nowhere.toml"}, "nowhere.toml: cannot be read"),
        ({"scenario": "picnic"}, "scenario.*picnic"),
        ({"options": ["picnic"]}, "options.*picnic"),
        ({"conditions": "fog"}, "conditions must be a list"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": True}, "rounds"),
        ({"rules": {"military_strke": 0}}, 'rules.*Did you mean "military_strike"'),
        ({"rules": {"military_strike": 11}}, "rules: military_strike"),
        ({"rules": {"walk_per_distance": float("nan")}}, "rules: walk_per_distance"),
        ({"rules": {1: 2}}, "rules"),
        ({"rules": {"maneuvers": {"grab": {"modifier": "big"}}}}, "Grab: modifier"),
        ({"rules": {"maneuvers": {"grab": {"modifier": 10**400}}}}, "modifier must be from"),
        ({"rules": {"maneuvers": {"hug": {}}}}, "maneuvers.*hug"),
        ({"rules": {"wounds_minimum": 12, "wounds_maximum": 8}}, "wounds_minimum.*wounds_maximum"),
        ({"rules": {"kingdoms": {"Alien": {"strength": [5, 2]}}}}, "kingdoms.*Alien.*strength"),
        ({"buildings": [block(35.5, 18)]}, "Building 1.*off the"),
        ({"buildings": [block(5, 5, sections=0)]}, "Building 1: sections"),
        ({"buildings": [block(5, 5)] * 501}, "buildings.*500"),
        ({"terrain": [{"kind": "custard", "points": [[0, 0], [8, 0], [8, 8]]}]}, "Terrain piece 1.*custard"),
        ({"terrain": [{"kind": "rubble", "points": [[0, 0], [8, 0]]}]}, "Terrain piece 1.*three"),
        ({"figures": pair()[:1]}, "2 to 8 monsters, not 1"),
        ({"figures": [{"monster": monster()}] * 9}, "2 to 8 monsters, not 9"),
        ({"figures": pair(monster="Orchidosuar")}, 'Team 1.s monster.*Did you mean "Orchidosaur"'),
        ({"figures": pair(monster=monster(dexterity=6, strength=6, toughness=6))}, "Team 1's monster.*200"),
        (
            {"figures": pair(monster=monster(name="A") + "\n" + monster(name="B"))},
            "Team 1's monster.*gives 2",
        ),
        ({"figures": pair(at=[19, 18])}, "Team 2's monster.*does not fit"),
        ({"figures": pair(at=[0, 0])}, "Team 1's monster.*edge"),
        ({"figures": pair(at=[float("inf"), 5])}, "Team 1's monster: at"),
        ({"figures": pair(at=[5, 5]), "buildings": [block(5, 5)]}, "Team 1's monster.*b0"),
        ({"figures": pair(facing=90)}, 'Team 1.s monster.*needs "at"'),
        ({"figures": pair(wounds=11)}, "Team 1's monster.*at most 10"),
        ({"figures": pair(wounds=0)}, "Team 1's monster: wounds"),
        ({"figures": pair(seat=2)}, "Seat 1 has no monster"),
        ({"figures": pair(side=1)}, "same team"),
        ({"buildings": [block(18, 5, 36, 10)]}, "Team 1's monster.*no room"),
        ({"names": ["Ann"]}, "names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_set_up_is_refused_with_the_place_and_the_cause(setup, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        mt.new_game({"game": "rampage", "map": "empty", "figures": pair(), **setup})


@pytest.mark.parametrize(
    "setup", [{"map": "a.toml"}, {"rules": "a.toml"}, {"figures": pair(monster="a.txt")}]
)
def test_a_set_up_with_no_folder_can_name_no_file(setup):
    with pytest.raises(mt.InvalidInput, match="cannot name a file"):
        start({"game": "rampage", **setup}, "request", None, None)


def test_a_mistake_in_a_rules_file_names_the_file_and_the_line(tmp_path):
    (tmp_path / "house.toml").write_text("rounds = 3\nheal_on = \n")
    with pytest.raises(mt.InvalidInput, match=r"house\.toml.*line 2"):
        mt.new_game({"game": "rampage", "rules": str(tmp_path / "house.toml")})
