"""The sample files and the roster, under the standard rules."""

import re
from pathlib import Path

import pytest

from monstertable.engine.errors import InvalidInput
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters.formats.reading import read_file, read_monsters
from monstertable.rampage.monsters.legality import problems
from monstertable.rampage.monsters.report import report
from monstertable.rampage.monsters.roster import roster
from monstertable.rampage.monsters.vocabulary import UnknownEnhancement

SAMPLES = Path(__file__).parents[2] / "data" / "monsters"
TYPED = SAMPLES.with_name("typed")
RULES = standard_rules()


def check(name, *keys):
    reports = [report(reading, RULES) for reading in read_file(SAMPLES / name, RULES)]
    return [tuple(each[key] for key in keys) for each in reports]


def test_the_printed_monsters_come_to_their_printed_totals():
    assert check("known.txt", "name", "points", "tonnage", "legal", "warnings") == [
        ("Orchidosaur", 195, 45_000, True, []),
        ("The Mass", 200, 42_000, True, []),
    ]


def test_the_roster_is_legal_and_begins_with_the_printed_monsters():
    designs = list(roster(RULES).values())
    printed = [reading.design for reading in read_file(SAMPLES / "known.txt", RULES)]
    assert [(d.name, d.enhancements) for d in designs[:2]] == [(d.name, d.enhancements) for d in printed]
    assert all(design.description and not problems(design, RULES) for design in designs)


def test_a_page_pasted_from_a_pdf():
    assert check(
        "pasted-from-pdf.txt", "name", "points", "tonnage", "legal", "enhancements", "description"
    ) == [
        (
            *("Cinderback", 190, 42_000, True),
            ["Curling Body", "Dirt Blast", "Spiny Hide", "Vortex"],
            "Cinderback slept under a volcano until a mining crew woke it.",
        )
    ]


def test_a_forum_post():
    assert check("forum-post.txt", "name", "points", "wounds", "legal", "warnings") == [
        ("Señor Mothball", 170, 9, True, []),
        ("GRUB KING", 150, 11, True, []),
    ]
    moth, grub = (reading.design for reading in read_file(SAMPLES / "forum-post.txt", RULES))
    assert [each.enhancement for each in moth.enhancements].count("determination") == 3
    assert {each.enhancement: each.label for each in grub.enhancements}["chemical-blast"] == "Bile"


def test_a_typo_is_refused_with_its_fix():
    with pytest.raises(UnknownEnhancement, match="line 3") as refusal:
        check("typo.txt")
    assert (refusal.value.word, refusal.value.suggestion) == ("Clustr Blast", "Cluster Blast")


def test_an_illegal_monster_is_read_with_all_four_reasons():
    (reading,) = read_file(SAMPLES / "illegal.txt", RULES)
    causes = {problem.about for problem in problems(reading.design, RULES)}
    assert {"toughness", "razor-edges"} <= causes
    assert causes & {"amorphous-blob-body", "slug-body"}
    assert causes & {"poor-vision", "x-ray-vision"}


GLOOMFIN, RUSTJAW = ("Gloomfin", "", 90, ["Slimy"]), ("Rustjaw", "", 100, ["Wings"])


@pytest.mark.parametrize(
    ("name", "monsters", "warned", "noted"),
    [
        ("extra-field", [("Gloomfin", "Alien", 90, ["Slimy"]), RUSTJAW], ['"Height"', '"Origin"'], []),
        (
            "version-in-brackets",
            [("Ironjaw (1974)", "", 90, ["Slimy"]), ("Ironjaw (Mk II)", "", 100, ["Wings"])],
            [],
            [],
        ),
        ("list-total", [GLOOMFIN, RUSTJAW], [], ["Total: 190pts"]),
        ("list-footer", [GLOOMFIN, RUSTJAW], [], ["Total Points: 190/200", "Made with Listmaker"]),
        ("team-headings", [GLOOMFIN, RUSTJAW], [], ["Attackers", "Defenders"]),
        ("struck-out", [("Gloomfin", "", 110, ["Liquid Blast", "Slimy"])], [], ['"Wings" is struck out']),
    ],
)
def test_a_list_as_it_was_typed(name, monsters, warned, noted):
    path = TYPED / f"{name}.txt"
    assert check(path, "name", "kingdom", "points", "enhancements") == monsters
    assert set(check(path, "legal", "description")) == {(True, "")}
    for key, expected in (("warnings", warned), ("notes", noted)):
        told = [remark for (remarks,) in check(path, key) for remark in remarks]
        assert len(told) == len(expected)
        assert all(words in remark for words, remark in zip(expected, told, strict=True))


def test_unknown_enhancements_before_a_full_stop_are_no_description():
    with pytest.raises(UnknownEnhancement) as refusal:
        check(TYPED / "unknown-list-with-full-stop.txt")
    unknown = re.findall('line 3: There is no enhancement "(.*?)"', str(refusal.value))
    assert unknown == ["Fly", "Spark Blast", "Thick Plates"]


def test_a_list_for_another_edition_gets_one_message_with_every_problem():
    with pytest.raises(InvalidInput) as refusal:
        read_monsters((TYPED / "other-edition.txt").read_text(encoding="utf-8"), "list", RULES)
    assert str(refusal.value).splitlines() == [
        "list: This looks like a list for a later edition of Rampage. Monstertable plays Evolution.",
        "list: line 2: Instinct is a statistic of a later edition. Take it out.",
        'list: line 3: There is no enhancement "Fly". Wings gives flight.',
        'list: line 3: There is no enhancement "Spark Gun".',
        'list: line 1: "Harbour Drones" has no Strength. Add a value such as "Strength: 3".',
    ]


def outcome(path):
    try:
        return [
            (reading.design, len(reading.warnings), len(reading.notes)) for reading in read_file(path, RULES)
        ]
    except InvalidInput as refusal:
        return str(refusal).replace(str(path), "")


@pytest.mark.parametrize(
    "sample", [*sorted(SAMPLES.iterdir()), *sorted(TYPED.glob("*.txt"))], ids=lambda p: p.name
)
def test_a_list_reads_alike_however_it_was_saved(sample, tmp_path):
    text = sample.read_text(encoding="utf-8").replace("Gloomfin", "Glöömfín")
    path = tmp_path / "list.txt"
    path.write_text(text, encoding="utf-8")
    clean = outcome(path)
    encodings = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
    saved = [text.replace("\n", end).encode(encoding) for encoding in encodings for end in ("\n", "\r\n")]
    saved += [text.replace("\n", end).encode() for end in ("\r", " \n", "\u2028", "\v")]
    saved += [text.replace(", ", separator).encode() for separator in (",", "; ", " / ", " | ", " • ", ",\t")]
    saved += [text.replace(" ", space).encode() for space in ("\xa0", "  ")]
    for data in saved:
        path.write_bytes(data)
        assert outcome(path) == clean, data


def test_the_builds_that_beat_the_roster_are_legal():
    assert check(SAMPLES.with_name("builds") / "broken.txt", "legal", "warnings") == [(True, [])] * 5
