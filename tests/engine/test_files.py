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


NAMES = [
    "Señor Mothball",
    "Gödzillä",
    "ÉÀÇ ÜÖÄ",
    "Ñ",
    "Ørm \u2013 “Bile” ½",
    "Łukasz",
    "ゴジラ",
    "Годзилла",
    "🦖",
    "Rex",
]
FORMS = [
    "{}\nDistance 3 Strength 3 Dexterity 3 Toughness 3\nSlimy\n",
    "{}\n• Dis\xa03 • Str\xa03 • Dex\xa03 • Tgh\xa03",
    "Name;Dis;Str;Dex;Tgh\n{};3;3;3;3\n",
    "|{}|1|2|\n|---|---|---|\n======",
    '{{"text":"{}"}}',
    "# coding: cp1252 {}\npoint_limit=250\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_short_texts_with_accents_are_read_rightly(encoding):
    texts = [form.format(name) for name in NAMES for form in FORMS]
    texts = [text for text in texts if text.encode(encoding, "ignore").decode(encoding) == text]
    assert len(texts) >= 36
    assert [files.decode(text.encode(encoding), "file") for text in texts] == texts


def test_writing_follows_a_link_and_keeps_the_files_permissions(tmp_path):
    target, link = tmp_path / "game.json", tmp_path / "link.json"
    target.write_bytes(b"old")
    target.chmod(0o600)
    link.symlink_to(target)
    files.write(link, b"new")
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_write_that_fails_midway_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError("No space left")

    files.write(tmp_path / "game.json", b"old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        files.write(tmp_path / "game.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
