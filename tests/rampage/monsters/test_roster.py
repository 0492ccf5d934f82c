"""The ready-made monsters, under the standard rules."""

from pathlib import Path

import pytest

from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.monsters import roster as folder
from monstertable.rampage.monsters.costs import points
from monstertable.rampage.monsters.formats.reading import read_file
from monstertable.rampage.monsters.legality import problems

RULES = standard_rules()
ORIGINALS = read_file(Path(folder.__file__).with_name("original.txt"), RULES)


@pytest.mark.parametrize("reading", ORIGINALS, ids=lambda reading: reading.design.name)
def test_an_original_monster_is_legal_complete_and_near_the_point_limit(reading):
    design = reading.design
    assert not problems(design, RULES)
    assert not reading.warnings
    assert 190 <= points(design, RULES) <= 200
    assert design.kingdom
    assert design.description
    assert folder.roster(RULES)[design.name] == design


def test_the_roster_carries_every_published_enhancement_that_needs_no_option():
    carried = {each.enhancement for design in folder.roster(RULES).values() for each in design.enhancements}
    declared = {
        entry.slug
        for entry in RULES.entries(Category.ENHANCEMENT)
        if entry.source != "house" and not entry.needs
    }
    assert declared <= carried
