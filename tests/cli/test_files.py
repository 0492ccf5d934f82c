"""What the commands do to a player's files, and what those files can do to a terminal."""

import json

import pytest

MINE = "Name,Dis,Str,Dex,Tgh\nRex,3,3,3,3\nMo,3,3,3,3\n"


@pytest.mark.parametrize(
    "line",
    [
        "tournament mine.csv --export mine.csv",
        "tournament mine.csv --export folder/../mine.csv",
        "tournament mine.csv --export here/mine.csv",
        "tournament mine.csv --export soft.csv",
        "tournament soft.csv --export hard.csv",
        "tournament --rules rules.json --export rules.json",
        "compare classic rules.json --export rules.json",
        "prices --setup setup.json --export setup.json",
        "simulate setup.json --export rules.json",
        "simulate folder/game-0.json --samples folder",
    ],
)
def test_no_command_writes_over_a_file_that_it_read(run, tmp_path, line):
    (tmp_path / "folder").mkdir()
    texts = {
        "mine.csv": MINE,
        "rules.json": '{"point_limit": 250}',
        "setup.json": '{"game": "rampage", "rules": "rules.json"}',
        "folder/game-0.json": '{"game": "monstropot"}',
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "here").symlink_to(tmp_path)
    (tmp_path / "soft.csv").symlink_to("mine.csv")
    (tmp_path / "hard.csv").hardlink_to(tmp_path / "mine.csv")
    done = run(*line.split())
    assert (done.returncode, "will not write over it" in done.stderr) == (2, True)
    assert {name: (tmp_path / name).read_text() for name in texts} == texts


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("check file", "Rex\nDis 3 Str 3 Dex 3 Tgh 3\nZap\x1b[2J"),
        ("check file", "Title\x1b[2J\n\nRex\x9b2J\nDis 3 Str 3 Dex 3 Tgh 3\nSize: \x1b[2J"),
        ("rules --rules file", json.dumps({"\x1b[2J": 1})),
        ("play file", "game = \x1b[2J"),
    ],
    ids=range(4),
)
def test_a_files_escape_characters_are_spelt_out(run, tmp_path, line, text):
    (tmp_path / "file").write_text(text, encoding="utf-8")
    done = run(*line.split())
    said = done.stdout + done.stderr
    assert "\\x1b" in said
    assert not {"\x1b", "\x9b"} & set(said)
