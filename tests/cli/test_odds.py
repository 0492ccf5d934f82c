import json

import pytest
import typer
from typer.testing import CliRunner

from monstertable import InvalidInput
from monstertable.cli.odds import odds
from tests.rampage.kit import monster


def run(*arguments):
    app = typer.Typer()
    app.command()(odds)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.mark.parametrize("name", ["Liquid Blast", "liquid-blast"])
def test_json_has_the_public_fields(name):
    found = json.loads(run("orchidosaur", "The Mass", "--attack", name, "--cover", "half", "--json"))
    assert [(m["value"], m["reason"]) for m in found["modifiers"]] == [
        (6, "Ranged attack"),
        (1, "Half cover"),
    ]
    assert (found["target_number"], found["hit"]) == (7, 0.4)
    assert found["wounds"] == pytest.approx([0.6 + 0.4 * 0.16, 0.4 * 0.48, 0.4 * 0.36])
    assert found["mean"] == pytest.approx(0.48)


def test_files_and_house_rules_are_read(tmp_path):
    (tmp_path / "rules.toml").write_text('[[new_enhancements]]\nname = "Zap"\npoints = 5\nrange = 9\n')
    (tmp_path / "one.txt").write_text(monster("Zap", "Sparky"))
    shown = run(tmp_path / "one.txt", "The Mass", "--attack", "zap", "--rules", tmp_path / "rules.toml")
    assert "Sparky attacks The Mass with Zap" in shown
    assert 'Gap 1", range 9", cover none, energy 0' in shown
    assert "Mean: 0.300" in shown


def test_a_monster_must_be_one_that_can_be_found(tmp_path):
    (tmp_path / "two.txt").write_text(f"{monster(name='One')}\n\n{monster(name='Two')}")
    for name, cause in (
        ("Orchidsaur", "Orchidosaur"),
        (tmp_path / "two.txt", "has 2"),
        ("no.txt", "be read"),
    ):
        with pytest.raises(InvalidInput, match=cause):
            run(name, "The Mass", "--attack", "natural")
