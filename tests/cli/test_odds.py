import json

import pytest

from tests.rampage.kit import monster


@pytest.mark.parametrize("name", ["Liquid Blast", "liquid-blast"])
def test_json_has_the_public_fields(run, name):
    found = json.loads(
        run("odds", "orchidosaur", "The Mass", "--attack", name, "--cover", "half", "--json").stdout
    )
    assert [(m["value"], m["reason"]) for m in found["modifiers"]] == [
        (6, "Ranged attack"),
        (1, "Half cover"),
    ]
    assert (found["target_number"], found["hit"]) == (7, 0.4)
    assert found["wounds"] == pytest.approx([0.6 + 0.4 * 0.16, 0.4 * 0.48, 0.4 * 0.36])
    assert found["mean"] == pytest.approx(0.48)


def test_files_and_house_rules_are_read(run, tmp_path):
    (tmp_path / "rules.toml").write_text('[[new_enhancements]]\nname = "Zap"\npoints = 5\nrange = 9\n')
    (tmp_path / "one.txt").write_text(monster("Zap", "Sparky"))
    shown = run("odds", "one.txt", "The Mass", "--attack", "zap", "--rules", "rules.toml").stdout
    assert "Sparky attacks The Mass with Zap" in shown
    assert 'Gap 1", range 9", cover none, energy 0' in shown
    assert "Mean: 0.300" in shown


def test_a_monster_must_be_one_that_can_be_found(run, tmp_path):
    (tmp_path / "two.txt").write_text(f"{monster(name='One')}\n\n{monster(name='Two')}")
    for name, cause in (
        ("Orchidsaur", "Orchidosaur"),
        (tmp_path / "two.txt", "has 2"),
        ("no.txt", "be read"),
    ):
        done = run("odds", name, "The Mass", "--attack", "natural")
        assert (done.returncode, cause in done.stderr) == (2, True)
