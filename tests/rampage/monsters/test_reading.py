import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monstertable.engine.errors import InvalidInput
from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.formats.reading import read_file, read_monsters
from monstertable.rampage.monsters.report import report

REX = Design("Rex", 3, 4, 2, 5, 10, 2, enhancements=(Purchase("stun-gun"), Purchase("vortex")))
TEXT = "Rex\nDistance 3 Strength 4 Dexterity 2 Toughness 5\nStun Gun, Vortex\n"
RECORD = {"name": "Rex", "distance": 3, "strength": 4, "dexterity": 2, "toughness": 5}
HEADINGS = "Name,Distance,Strength,Dexterity,Toughness,Enhancements\n"
ROW = 'Rex,3,4,2,5,"Stun Gun, Vortex"\n'


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORD | {"enhancements": ["Stun Gun", {"enhancement": "vortex"}], "wounds": None}),
        json.dumps({"monsters": [RECORD | {"Strength": "4", "enhancements": "Stun Gun, Vortex"}]}),
        'name = "Rex"\ndis = 3\nstr = 4.0\ndex = 2\ntgh = 5\nenhancements = ["stun-gun", "vortex"]',
        "// Ours\n" + json.dumps(RECORD | {"enhancements": ["Stun Gun", "Vortex"]}).replace("]}", ",],}"),
        HEADINGS + ROW,
        f"```json\n{json.dumps(RECORD | {'enhancements': 'Stun Gun, Vortex'})}\n```\n",
        "Our club;;\n;;\nMonster;TGH;DEX;STR;DIS;Physical;Atomic\nRex;5;2;4,0;3;-;Stun Gun, Vortex\n;;\n",
        "Name\tDis\tStr\tDex\tTgh\tWounds\tEnhancement 1\tEnhancement 2\nRex\t3\t4\t2\t5\t\tStun Gun\tVortex",
        HEADINGS + "Rex,3,4,2,5,Stun Gun\n,,,,,Vortex\n" + HEADINGS + "Total,3,4,2,5,\n",
        HEADINGS + 'Rex, 3, 4, 2, 5, "Stun Gun\nVortex"',
        "| Name | Dis | Str | Dex | Tgh | Enh |\n|---|---|\n| Rex | 3 | 4 | 2 | 5 | Stun Gun, Vortex |",
    ],
)
def test_the_format_is_known_by_its_content(read, text):
    reading = read(text)
    assert (reading.design, reading.warnings) == (REX, [])


def test_a_report_reads_back(rules, read):
    assert read(json.dumps([report(read(TEXT), rules)])).design == REX


def test_what_a_spreadsheet_holds_besides_monsters_is_reported(read):
    reading = read(f"Our club\nOwner,{HEADINGS}Sam,{ROW}Al,~~Mo~~,3,3,3,3\nBring dice\n")
    assert reading.warnings == ['Line 3: There is no field "Owner", so "Sam" was skipped.']
    assert reading.notes == [
        'Line 1, "Our club", was skipped as a title.',
        'Line 4, "Al", is struck out, and was skipped.',
        'Line 5, "Bring dice", has no statistics, and was skipped.',
    ]


def test_an_unknown_key_is_a_warning(read):
    reading = read(json.dumps({"title": "Ours", "monsters": [RECORD | {"wunds": 3}]}))
    assert reading.design.wounds == 10
    assert reading.warnings == ['There is no field "wunds", so "3" was skipped. Did you mean "Wounds"?']
    assert reading.notes == ['The list\'s own key "title" was skipped.']


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_in_other_encodings(rules, tmp_path, encoding):
    (tmp_path / "list.txt").write_bytes(f"Señor {TEXT}".replace("\n", "\r\n").encode(encoding))
    assert read_file(tmp_path / "list.txt", rules)[0].design.name == "Señor Rex"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps({"\ud800": 1}), "half of a character"),
        ("[]", "No monster was found"),
        ('{"name": "Rex"\n"dis": 3}', "line 2: This is not valid JSON"),
        ('{"name": "Rex", "name": "Mo"}', '"name" is given twice'),
        ("[" * 100_000, "nested too deeply"),
        (json.dumps([RECORD, RECORD | {"Instinct": 3}]), "later edition.*\n.*monster 2: Instinct is a"),
        (json.dumps(RECORD | {"wounds": True}), "Wounds must be a whole number"),
        (json.dumps(RECORD | {"wounds": [1]}), "Wounds must be a number"),
        (json.dumps(RECORD | {"wounds": 10**400}), "Wounds is far too large"),
        (json.dumps(RECORD | {"enhancements": [{"enhancement": "vortx"}]}), 'Did you mean "Vortex"'),
        ("[[monsters]]\nname = Rex", "not valid TOML"),
        (HEADINGS, "No monster was found"),
        (f"Title\n{HEADINGS}{ROW}Mo,3,,2,5,", 'line 4: "Mo" has no Strength'),
        (HEADINGS + "Rex,3,4,2,5,Vortx", 'line 2: There is no enhancement "Vortx"'),
        (HEADINGS + ROW.replace('"', ""), "line 2: This row has more cells"),
        (HEADINGS + ROW[:-2], "line 2: This is not valid CSV"),
        (HEADINGS.replace("Enhancements", "Stuff") + ROW, 'The column "Stuff" cannot be read'),
        ("é" * 500_001, "over the limit of 1 MB"),
        ("a\n" * 20_001, "20,000 lines"),
        ("Name,Rex,Mo\n" + "Dis,3,3\nStr,3,3\nDex,3,3\nTgh,3,3\n" * 63, "250 rows at most"),
        (TEXT * 501, "500 monsters at most"),
        (HEADINGS + ROW * 501, "500 monsters at most"),
        (json.dumps([RECORD] * 501), "500 monsters at most"),
    ],
    ids=lambda value: value[-30:],
)
def test_refusals(read, text, message):
    with pytest.raises(InvalidInput, match=f"^list: .*{message}"):
        read(text)


PIECES = [
    *("Name:", "Kingdom:", "Description:", "Enhancements:", "Wounds", "Strength", "pts", "Alien", "Rex"),
    *("Piercing", "Vortex", "Hand Held", "It woke.", "x3", "-1", "1d10", "²", "٣", "\ud800", "\0", "[b]"),
    *" \n\n\t,;:|()[]{}\"'\\*#=",
]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["", TEXT, TEXT * 2, HEADINGS + ROW, json.dumps(RECORD), '[[monsters]]\nname = "Rex"']),
    st.lists(st.tuples(st.integers(0, 140), st.sampled_from(PIECES) | st.text(max_size=5)), max_size=10),
)
def test_any_text_gives_monsters_or_a_clear_error(rules, text, edits):
    for position, piece in edits:
        text = text[:position] + piece + text[position:]
    try:
        outcome = [report(each, rules)["name"] for each in read_monsters(text, "list", rules)]
    except InvalidInput as error:
        outcome = [str(error).startswith("list: ")]
    assert outcome
    assert all(outcome)
