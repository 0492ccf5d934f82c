"""The sample files and the roster, under the standard rules."""

from pathlib import Path

import pytest

from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters.formats.reading import read_file
from monstertable.rampage.monsters.legality import problems
from monstertable.rampage.monsters.report import report
from monstertable.rampage.monsters.roster import roster
from monstertable.rampage.monsters.vocabulary import UnknownEnhancement

SAMPLES = Path(__file__).parents[2] / "data" / "monsters"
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
