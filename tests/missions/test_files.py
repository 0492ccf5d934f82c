"""Mission files, and missions on the command line."""

import json
import re
import tomllib

import pytest
from typer.testing import CliRunner

import monstertable as mt
from monstertable.cli.main import app
from monstertable.rampage.catalogue import rules_with
from tests.rampage.kit import monster
from tests.test_docs import blocks, run

[EXAMPLE] = blocks("docs/campaign.md", "toml")
TOPPLE = '{ kind = "topple", buildings = ["Lighthouse"] }'


def command(*arguments, typed=None):
    return CliRunner().invoke(app, [*map(str, arguments)], input=typed, catch_exceptions=False).stdout


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "mine.toml").write_text(EXAMPLE)
    return path


def test_missions_lists_the_campaign_in_order():
    listed = json.loads(command("missions", "--json"))
    assert [each["name"] for each in listed[::11]] == ["breakfast", "last-light"]
    assert listed[2]["title"] == "The Hum"
    assert listed[2]["goals"][0] == "Topple the Radio Tower."
    assert "the-hum: The Hum" in command("missions")


def test_the_example_is_checked_and_plays_to_its_end(file):
    assert "Main goal: Topple the Lighthouse." in command("missions", file)
    assert re.search(r"Mission (complete|failed)", command("play", file, "--watch", "--seed", 1))


def test_a_mission_plays_by_name_with_a_monster_of_ones_own(tmp_path):
    (path := tmp_path / "pip.txt").write_text(monster(name="Pip"))
    shown = command("play", "The Hum", "--monster", path, "--difficulty", "easy", "--seed", 1, typed="quit\n")
    assert "it makes Pip's new teeth ache" in shown
    assert "Main goal: Topple the Radio Tower. (b0, " in shown


def test_simulate_takes_a_missions_name():
    result = json.loads(command("simulate", "breakfast", "--games", 2, "--workers", 1, "--json"))
    assert (sum(result["wins"]), result["draws"], result["players"][0]) == (2, 0, "Cinder (normal)")


def test_a_file_wins_over_a_mission_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "breakfast").write_text(EXAMPLE)
    assert mt.new_game("breakfast").view(0)["mission"]["title"] == "Lights Out"
    with pytest.raises(mt.InvalidInput, match='Did you mean "last-light"'):
        mt.new_game("last-lihgt")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_is_saved_or_typed(file, encoding):
    clean = mt.new_game(file, 1).view(0)
    typed = EXAMPLE.replace("goals =", "Goals =").replace('kind = "topple"', 'Kind = "Topple"')
    typed = typed.replace('["Lighthouse"]', '[" lighthouse"]').replace("count = 2", 'count = "2"')
    file.write_bytes(typed.replace("\n", "\r\n").encode(encoding))
    assert mt.new_game(file, 1).view(0) == clean


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ('"topple"', '"tople"', 'Goal 1 ("tople"): There is no goal "tople". Did you mean "topple"?'),
        ('["Lighthouse"]', '["Lighthose"]', 'Goal 1 ("topple"): buildings: There is no building named'),
        (
            ', buildings = ["Lighthouse"]',
            "",
            'Goal 1 ("topple"): This kind of goal needs the key "buildings".',
        ),
        ('["Lighthouse"]', '["Lighthouse"], count = 2', 'has no use for the key "count"'),
        ("count = 2", "count = 9", 'Goal 2 ("rout"): The enemy has only 3 figures.'),
        ("count = 2", "count = 0", 'Goal 2 ("rout"): count must be a whole number from 1 to 1,000'),
        ("count = 2", "cuont = 2", 'Goal 2 ("rout"): There is no key "cuont". Did you mean "count"?'),
        ("at = [20, 4]", "at = [20, 40]", 'Goal 3 ("reach"): Area 1 ("the slipway"): its centre is off'),
        ("at = [20, 4], size = [4, 4]", "at = [12, 19], size = [1, 1]", "no monster can stand in it"),
        (TOPPLE, '{ kind = "hurry", count = 3 }', 'Goal 1 ("hurry"): This can only be a side goal'),
        (TOPPLE, '{ kind = "hunt" }', 'Goal 1 ("hunt"): It needs scenario = "alien-infection".'),
        (TOPPLE, '{ kind = "demolish", count = 9 }', 'Goal 1 ("demolish"): The map has only 2 buildings.'),
        (TOPPLE, '{ kind = "defeat", monsters = ["Kilnjaw"] }', 'There is no enemy named "Kilnjaw"'),
        (TOPPLE, f"{TOPPLE}, {TOPPLE}", "goals must be a list of at most 3 entries"),
        ("rounds = 6", 'difficulty = "hrad"', 'difficulty: There is no choice "hrad". Did you mean "hard"?'),
        ("at = [6, 4]", "at = [6, 4]\nside = 2", "A mission's first monster is the player's"),
        ("at = [16, 14]", "at = [12, 19]", "Team 2's monster: the base does not fit at 12,19"),
        ("rounds = 6", "rounds = ", "line"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(file, old, new, refusal):
    assert old in EXAMPLE
    file.write_text(EXAMPLE.replace(old, new, 1))
    with pytest.raises(mt.InvalidInput) as error:
        mt.new_game(file)
    assert str(error.value).startswith(str(file))
    assert refusal in str(error.value)


def test_a_story_needs_goals_and_so_does_another_monster():
    with pytest.raises(mt.InvalidInput, match="title: This is for a mission"):
        mt.new_game({key: value for key, value in tomllib.loads(EXAMPLE).items() if key != "goals"})
    with pytest.raises(mt.InvalidInput, match="no mission"):
        command("play", "rampage", "--monster", "Kilnjaw")


def test_a_house_enhancement_may_have_a_goals_name():
    assert "ambush" in rules_with({"new_enhancements": [{"name": "Ambush", "points": 5}]}, "").declarations


def test_the_example_kind_of_goal_passes_its_test():
    declaration, test = blocks("docs/campaign.md", "python")
    [name] = re.findall(r"def (test_\w+)", test)
    assert run(f"{declaration}\n{test}\n{name}()\nprint('passed')") == "passed\n"
