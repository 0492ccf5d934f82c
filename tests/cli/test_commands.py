import json
import subprocess
from pathlib import Path

import pytest

from tests.serving import Server, command, environment

SAMPLES = Path(__file__).parent.parent / "data" / "monsters"


def run_apart(*arguments):
    return subprocess.run(command(*arguments), input="", capture_output=True, text=True, env=environment())


def test_check_reports_the_printed_monsters(run):
    done = run("check", SAMPLES / "known.txt", "--json")
    found = [
        (each["name"], each["points"], each["tonnage"], each["legal"]) for each in json.loads(done.stdout)
    ]
    assert found == [("Orchidosaur", 195, 45_000, True), ("The Mass", 200, 42_000, True)]
    assert done.returncode == 0


def test_check_applies_a_rules_file_and_exits_1_for_an_illegal_monster(run, tmp_path):
    (tmp_path / "rules.toml").write_text("[enhancements.Slimy]\npoints = 15\n")
    done = run("check", SAMPLES / "known.txt", "--rules", tmp_path / "rules.toml")
    assert "The Mass: 205 points, 42,000 tons, not legal" in done.stdout
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("check", SAMPLES / "typo.txt"), "Cluster Blast"),
        (("check", "missing.txt"), "missing.txt: cannot be read"),
        (("simulate", "rampaje"), 'Did you mean "rampage"'),
        (("simulate", "rampage", "--bots", "normal"), "2 seats"),
        (("simulate", "rampage", "--bots", "normal,clever"), 'no bot "clever"'),
    ],
)
def test_unusable_input_exits_2_with_its_cause(run, arguments, cause):
    done = run(*arguments, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_rules_marks_every_entry_with_its_source(run):
    book = json.loads(run("rules", "--json").stdout)
    for chapter in (
        "enhancements",
        "maneuvers",
        "kingdoms",
        "terrain",
        "conditions",
        "scenarios",
        "settings",
    ):
        assert book[chapter]
        assert all(
            entry["name"] and entry["source"] in ("stated", "inferred", "house") for entry in book[chapter]
        )
    assert {entry["name"]: entry["points"] for entry in book["enhancements"]}["Atomic Nullification"] == 50


def test_rules_can_be_searched(run):
    printed = run("rules", "stun gun").stdout
    assert "Stun Gun (stated)" in printed
    assert "Camouflage" not in printed


def test_simulate_prints_one_json_value(run):
    summary = json.loads(
        run("simulate", "monstropot", "--games", 6, "--bots", "normal,random", "--json").stdout
    )
    assert (summary["games"], summary["wins"], summary["draws"]) == (6, [6, 0], 0)


@pytest.mark.parametrize("game", ["monstropot", "rampage"])
def test_play_runs_a_whole_game_in_the_terminal(run, game):
    done = run("play", game, "--seed", 1, typed="nonsense\n? 1\n1\n" + "auto\n" * 500)
    assert "nonsense" in done.stdout
    assert "costs" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("Scores: Red")


def test_watch_narrates_two_bots(run):
    printed = run("play", "rampage", "--watch", "--seed", 2).stdout
    assert "Round 1 begins." in printed
    assert "Scores:" in printed


def test_play_ends_quietly_when_the_input_does():
    done = run_apart("play", "monstropot")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "The game was left unfinished.")


def test_serve_with_no_display_explains_ssh_and_refuses_a_taken_port(tmp_path):
    server = Server(tmp_path)
    try:
        second = run_apart("--port", server.port, "--data", tmp_path)
        advice = "".join(server.process.stdout.readline() for _ in range(4))
    finally:
        server.kill()
    assert f"ssh -L {server.port}:127.0.0.1:{server.port}" in advice
    assert (second.returncode, "Cannot listen" in second.stderr) == (2, True)


def test_check_marks_an_enhancement_that_is_not_enforced(run, tmp_path):
    (tmp_path / "rules.toml").write_text('[[new_enhancements]]\nname = "Bad Breath"\npoints = 5\n')
    (tmp_path / "it.txt").write_text("It\nDistance 3 Strength 3 Dexterity 3 Toughness 3\nBad Breath\n")
    done = run("check", tmp_path / "it.txt", "--rules", tmp_path / "rules.toml")
    assert ("85 points" in done.stdout, "Bad Breath is not enforced" in done.stdout) == (True, True)


def test_odds_is_a_command(run):
    odds = json.loads(run("odds", "Orchidosaur", "The Mass", "--attack", "natural", "--json").stdout)
    assert (odds["target_number"], odds["hit"]) == (5, pytest.approx(0.6))
