import pytest

import monstertable as mt
from monstertable.engine import files


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a text file"),
        (b"#" * (files.MAX_BYTES + 1), "over the limit of 1 MB"),
        (b"game = rampage", "line 1: This is not valid TOML"),
        (b'{"game": ', "not valid JSON"),
        (b"game = " + b"[" * 50_000, "nested too deeply"),
        (b"", '"game"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_by_name(tmp_path, data, reason):
    (tmp_path / "setup.toml").write_bytes(data)
    with pytest.raises(mt.InvalidInput, match=rf"setup\.toml: .*{reason}"):
        mt.new_game(tmp_path / "setup.toml")


@pytest.mark.parametrize("opener", [mt.new_game, mt.load])
@pytest.mark.parametrize("name", ["missing.json", ".", "nul\0.json"], ids=repr)
def test_a_path_that_is_no_file_is_refused(tmp_path, opener, name):
    with pytest.raises(mt.InvalidInput, match="cannot be read"):
        opener(tmp_path / name)


def test_writing_replaces_a_file_and_leaves_no_draft_even_when_it_fails(tmp_path):
    (tmp_path / "folder").mkdir()
    for data in (b"old", b"new"):
        files.write(tmp_path / "game.json", data)
    with pytest.raises(OSError, match="folder"):
        files.write(tmp_path / "folder", b"new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder", "game.json"]
    assert (tmp_path / "game.json").read_bytes() == b"new"
