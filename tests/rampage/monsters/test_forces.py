"""Reading, pricing and checking forces, swarms and the other optional lines."""

import pytest

from monstertable.engine.errors import InvalidInput
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.design import Design, Unit
from monstertable.rampage.monsters.costs import points
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.legality import needed_options, problems
from monstertable.rampage.monsters.roster import roster

RULES = standard_rules()
REX = "Rex\nDis 3 Str 3 Dex 3 Tgh 3\n"  # 80 points


def design(text):
    (reading,) = read_monsters(text, "list", RULES)
    return reading.design


@pytest.mark.parametrize(
    "text",
    [
        "Army\nUnits: Tank x3, Jet x2 (fire)",
        "Army\nunits: 3 tanks and 2x Jets (Fire).",
        "Army\nUnits: Tank x3\nUnits: Jet (fire) x2",
        'Name,Units\nArmy,"Tank x3, Jet x2 (fire)"',
        'name = "Army"\nunits = ["Tank x3", "Jet (fire)", { kind = "jet", damage_type = "fire" }]',
    ],
)
def test_a_force_is_read_however_it_is_written(text):
    assert design(text) == Design("Army", units=(*[Unit("tank")] * 3, *[Unit("jet", "fire")] * 2))


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Army\nUnits: Tank, Artillery, Jet, Emplacement", 25 + 40 + 30 + 20),
        ("Army\nUnits: Tank (impact), Tank (cold), Tank (radiation)", 75 + 0 + 2 + 4),
        (REX + "Members: 4", 80 + 60),
        (REX + "Members: 2, Size: Tiny, Combined Size: Giant, Metamorphose", 80 + 20 + 15 + 30 + 30),
        (REX + "Energy Blast (Electric Damage), Acid Damage (natural attack)", 80 + 20 + 2 + 4),
    ],
)
def test_prices(text, total):
    assert (points(design(text), RULES), problems(design(text), RULES)) == (total, [])


@pytest.mark.parametrize(("experience", "legal"), [(9, False), (10, True)])
def test_experience_raises_the_point_limit_one_for_one(experience, legal):
    veteran = design(f"Army\nUnits: Jet x7\nExperience: {experience}")
    assert (problems(veteran, RULES) == []) is legal


@pytest.mark.parametrize(
    ("text", "about"),
    [
        (REX + "Units: Tank x3", "strength"),
        ("Army\nUnits: Tank x3\nEnhancements: Slimy", "enhancements"),
        ("Army\nUnits: Tank x3\nSize: Giant", "size"),
        ("Army\nUnits: Tank x3 (custard)", "units"),
        ("Army\nUnits: Tank x21", "units"),
        (REX + "Size: Huge", "size"),
        (REX + "Members: 0", "members"),
        (REX + "Experience: -1", "experience"),
    ],
)
def test_an_illegal_line_is_read_and_reported(text, about):
    assert about in [problem.about for problem in problems(design(text), RULES)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Army\nUnits: Tnak x3", "line 2.*Tank"),
        ("Army\nUnits: Tank x999999", "1 to 200"),
        (REX + "Colour: #red", "#aa3322"),
        (REX + "Size: Tiny\nSize: Giant", "given twice"),
    ],
)
def test_an_unreadable_line_is_refused(text, why):
    with pytest.raises(InvalidInput, match=why):
        design(text)


def test_the_roster_has_forces_and_swarms_and_nothing_that_needs_an_option():
    designs = roster(RULES).values()
    assert sum(bool(each.units) for each in designs) >= 2
    assert {each.has("metamorphose") for each in designs if each.members > 1} == {True, False}
    assert not any(needed_options(each, RULES) for each in designs)
