"""The examples in the docs are run."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import monstertable as mt
from monstertable.rampage.rules import Rule
from tests.serving import command, environment
from tools import hooks_page

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def run(code):
    """In a process of its own, since declaring an enhancement changes the catalogue."""
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=environment(), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("example", range(3), ids=("attack", "reaction", "token"))
def test_an_enhancement_in_contributing_passes_its_test(example):
    declaration, test = blocks("CONTRIBUTING.md", "python")[2 * example :][:2]
    [name] = re.findall(r"def (test_\w+)", test)
    assert run(f"{declaration}\n{test}\n{name}()\nprint('passed')") == "passed\n"


def test_the_page_of_hooks_is_up_to_date():
    assert hooks_page.PAGE.read_text(encoding="utf-8") == hooks_page.generate(), "python -m tools.hooks_page"


def test_the_python_example_plays_a_game_to_its_end():
    assert "no enemy bottle left" in run(*blocks("docs/python.md", "python"))


def test_the_example_bot_beats_random_play(tmp_path):
    (tmp_path / "my_bot.py").write_text(blocks("docs/bots.md", "python")[0])
    _, *arguments = blocks("docs/bots.md", "sh")[0].split()
    done = subprocess.run(
        command(*arguments), cwd=tmp_path, env=environment(), capture_output=True, check=True
    )
    glutton, rival = json.loads(done.stdout)["wins"]
    assert glutton > 2 * rival


def test_the_environments_example_rewards_each_agent_of_both_games():
    lines = run(blocks("docs/bots.md", "python")[1]).splitlines()
    assert sorted(line.split()[0] for line in lines) == ["player_0"] * 2 + ["player_1"] * 2


@pytest.mark.parametrize(("page", "kind"), [("rampage", "deploy"), ("monstropot", "step")])
def test_the_set_up_example_starts(page, kind, tmp_path):
    (tmp_path / "setup.toml").write_text(*blocks(f"docs/{page}.md", "toml"))
    assert mt.new_game(tmp_path / "setup.toml").decision.kind == kind


def test_every_link_between_pages_leads_somewhere():
    pages = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text(encoding="utf-8"))
    ]
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_walk_through_an_attack_names_real_files_and_hooks():
    page = (ROOT / "docs" / "one-attack.md").read_text(encoding="utf-8").split("\n## ", 1)[1]
    paths, hooks = re.findall(r"`(\w+/[\w./]*)`", page), re.findall(r"`((?:on|modify|forbid)_\w+)`", page)
    roots = ROOT / "src" / "monstertable", ROOT / "web" / "src"
    assert paths
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []
    assert [hook for hook in hooks if not hasattr(Rule, hook)] == []
