import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monstertable.engine.errors import InvalidInput
from monstertable.rampage.model.design import Design, Purchase, Unit
from monstertable.rampage.monsters.formats.draft import Reading
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.formats.writing import FORMATS, export
from monstertable.rampage.monsters.legality import problems

AWKWARD = [
    *('"Big" Al, Jr.: <b>', "=1+1", "'=1", "-", "@x", "Total", "None", "ゴジラ", "Vortex", "Strength: 6"),
    *("[[monsters]]", '{"a', "Name,Dis,Str,Dex,Tgh", "It woke.", "(Alien)", "x3", "Wounds", "º"),
    *("Size: Giant", "Units: Tank", "4 members", "Name,Units", "Figure"),
    *" \t\\\"',;|()\x7f\u2028",
]
pieces = st.sampled_from(AWKWARD) | st.text(st.characters(min_codepoint=32, codec="utf-8"), max_size=6)
names = st.lists(pieces, max_size=3).map("".join)
stories = st.lists(pieces | st.just("\n"), max_size=6).map("".join)


sizes = st.sampled_from(["normal", "tiny", "giant", "enormous"])
units = st.builds(
    Unit, st.sampled_from(["tank", "jet", "artillery", "emplacement"]), st.sampled_from(["", "acid"])
)
trimmings = {
    "experience": st.sampled_from([0, 7, 999]),
    "colour": st.sampled_from(["", "#aa3322", "#00FF0e", "#123456"]),
    "figure": st.sampled_from(["", "lizard", "sea-serpent", "none", "total", "monster", "vortex", "natural"]),
}
forces = st.builds(
    Design,
    names.filter(str.strip),
    kingdom=names,
    description=stories,
    units=st.lists(units, min_size=1, max_size=20).map(tuple),
    **trimmings,
)


@st.composite
def designs(draw):
    bought = [Purchase("stun-gun", label=draw(names)), Purchase("wings-double-pair")]
    bought += [Purchase("determination")] * draw(st.integers(0, 3))
    bought += [Purchase("piercing", draw(st.sampled_from(["natural-attack", "stun-gun"])), draw(names))]
    numbers = [draw(st.integers(2, 3)) for _ in range(4)] + [
        draw(st.integers(8, 11)),
        draw(st.integers(1, 2)),
    ]
    build = {"size": sizes, "combined_size": sizes, "members": st.integers(1, 8)}
    extras = draw(st.fixed_dictionaries({}, optional=build | trimmings))
    order = tuple(draw(st.permutations(bought)))
    return Design(draw(names.filter(str.strip)), *numbers, draw(names), order, draw(stories), **extras)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(designs() | forces, min_size=1, max_size=3))
def test_export_then_import_changes_nothing(rules, roster):
    for format in FORMATS:
        assert read_monsters(export(roster, format, rules), format, rules) == [Reading(d) for d in roster]


@pytest.mark.parametrize("format", FORMATS)
def test_awkward_words_survive_wherever_they_stand(rules, format):
    roster = [
        Design(words, 3, 3, 3, 3, 10, 2, words, (Purchase("vortex", label=words),), words)
        for words in AWKWARD
        if words.strip()
    ]
    assert not any(problems(design, rules) for design in roster)
    assert read_monsters(export(roster, format, rules), format, rules) == [Reading(d) for d in roster]


def test_text_is_laid_out_as_the_book_prints_it(rules):
    bought = *[Purchase("hand-held", "stun-gun")] * 2, Purchase("stun-gun", label="Zap")
    assert export([Design("Rex", 3, 4, 2, 5, 9, 2, "Alien", bought, "It woke.")], "text", rules) == (
        "Rex\nPoint Total: 130\nKingdom: Alien\nDistance: 3\nStrength: 4\nDexterity: 2\nToughness: 5\n"
        "Atomic Power: 1d10\nWounds: 9\nNatural Attacks: 2\nTonnage: 42,000\n"
        'Physical Enhancements: Hand Held (Stun Gun) x2\nAtomic Enhancements: Stun Gun "Zap"\n'
        "Description: It woke.\n"
    )


def test_no_csv_cell_is_a_formula(rules):
    design = Design("=1+1", 3, 3, 3, 3, 10, 2, "@home", description="-2+3")
    (row,) = csv.DictReader(io.StringIO(export([design], "csv", rules)))
    assert (row["Name"], row["Kingdom"], row["Description"]) == ("'=1+1", "'@home", "'-2+3")


def test_an_unknown_format_is_refused(rules):
    with pytest.raises(InvalidInput, match="Choose from: text, json, toml, csv"):
        export([], "pdf", rules)
