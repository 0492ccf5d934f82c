"""Lists from chats, list builders, forums and tables, and second thoughts written beside a monster."""

import pytest

from monstertable.engine.errors import InvalidInput
from tests.rampage.monsters.test_real_lists import GLOOMFIN, RUSTJAW, STATS, read

COMMAS = "Dis 3, Str 3, Dex 3, Tgh 3"
LEADERS = "Distance ..... 3\nStrength ..... 3\nDexterity .... 3\nToughness .... 3"
COLUMNS = "Distance,3,3\nStrength,3,3\nDexterity,3,3\nToughness,3,3\nEnhancements,Slimy,Wings"


@pytest.mark.parametrize(
    "text",
    [
        f"Sam \u2014 Today at 9:14 PM\n{GLOOMFIN}\nAlex \u2014 03/04/2025 21:15\n{RUSTJAW}",
        f"[04/03/2025, 21:14:02] Sam: {GLOOMFIN}\n[9:15 PM] Alex: {RUSTJAW}",
        f"Gloomfin, {COMMAS}, Slimy\nRustjaw; {COMMAS.replace(',', ';')}; Wings",
        f"++ Force [190pts] ++\n\nGloomfin [90pts]: {COMMAS}, Slimy\n\nRustjaw [100pts]: {COMMAS}, Wings",
        f"Gloomfin\n{LEADERS}\nSlimy ........ 10\nTOTAL ........ 90\n\nRustjaw\n{STATS}\nWings 20",
        f"Name: Gloomfin\nStats: {{{COMMAS}}}\nEnhancements: [Slimy]\n---\nName: {RUSTJAW}",
        f"Gloomfin\n🏃 Distance 3\n💪 Strength 3\n🎯 Dex 3\n🛡️ Tgh 3\n✨ Slimy ✨\n❌ Vortex\n\n{RUSTJAW}",
        f"Gloomfin\n{STATS}\n- [x] Slimy\n- [ ] Vortex\n\nRustjaw\n{STATS}\n☐ Slimy\n☑ Wings",
        f"Gloomfin\n{STATS}\n- [ ] Slimy\n\nRustjaw\n{STATS}\n☐ Wings",
        f"[size=150][color=red]Gloomfin[/color][/size]\n{STATS}\n[spoiler]Slimy[/spoiler]\n\n{RUSTJAW}",
        f"{GLOOMFIN}\nDefenders\n{RUSTJAW}\n10 points left over",
        f"{GLOOMFIN}\nTeam 2\n{RUSTJAW}\n\nBest,\nSam",
        f'Gloomfin\nDis 3" Str 3 Dex 3 Tgh 3\nWounds: 10/10 ☐☐☐\nWeight: 36,000 tonnes\nSlimy\n\n{RUSTJAW}',
        f'{GLOOMFIN} (10 pts, physical)\n\n{RUSTJAW} - 20 pts, 0 energy, range 12"',
        f"Gloomfin\n{STATS.replace(' 3 ', ' 3 // ')} // Slimy\n\nRustjaw\n{STATS} // wings",
        f"Our club\nName,Gloomfin,Rustjaw\n{COLUMNS}\nTotal,90,100",
        f"\tGloomfin\tRustjaw\n{COLUMNS}".replace(",", "\t"),
        "| | Gloomfin | Rustjaw |\n|---|---|---|\n|" + COLUMNS.replace(",", " | ").replace("\n", " |\n| "),
        f"Name,Gloomfin,Rustjaw,~~Mo~~\n{COLUMNS.replace(',3,3', ',3,3,4')},Vortex",
        '[{"name": "Gloomfin", "stats": {"dis": 3, "str": 3, "dex": 3, "tgh": 3}, "enh": "Slimy"},'
        ' {"name": "Rustjaw", "dis": 3, "str": 3, "dex": 3, "tgh": 3, "enh": "Wings"}]',
    ],
    ids=lambda text: text[:20],
)
def test_it_reads_as_the_clean_list_does(text):
    clean = [(each.design, []) for each in read(f"{GLOOMFIN}\n{RUSTJAW}")]
    assert [(each.design, each.warnings) for each in read(text)] == clean


@pytest.mark.parametrize(
    ("text", "bought", "warning"),
    [
        (f"{GLOOMFIN}, ~Wings~", 1, 'Line 3: "Wings" was taken as struck out, and skipped.'),
        (f"{GLOOMFIN} // maybe Wings later", 1, 'Line 3: "maybe Wings later" was skipped as a comment.'),
        (f"{GLOOMFIN} <- the best one", 1, 'Line 3: "the best one" was skipped as a comment.'),
        (f"{GLOOMFIN}, Wings (dropped)", 2, 'Line 3: Wings was bought, though it is marked "dropped".'),
        (f"{GLOOMFIN}\n# Wings", 2, 'Line 4, "Wings", was bought.'),
        (f"{GLOOMFIN}\n\nMaybe later:\n- Wings", 2, 'Line 5, "Maybe later", was skipped, and what is listed'),
        (f"{GLOOMFIN}\nEDIT: Wings, not Slimy", 1, 'Line 4, "EDIT: Wings, not Slimy", was skipped'),
        (GLOOMFIN.replace("Strength 3", "Strength 3 (4)"), 1, 'Line 2: "(4)" was skipped.'),
        (GLOOMFIN.replace("\n", " x2\n", 1), 1, 'Line 1: "x2" was kept in its name'),
        (GLOOMFIN.replace("\n", '\n"Terror of the Bay"\n', 1), 1, "was kept as description."),
        (GLOOMFIN.replace("\n", "\naka Old Gloomy\n", 1), 1, 'Line 2, "aka Old Gloomy", was kept as'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_has_two_readings_is_a_warning(text, bought, warning):
    (reading,) = read(text)
    design = reading.design
    assert (design.name[:8], design.strength, len(design.enhancements)) == ("Gloomfin", 3, bought)
    assert [warning in each for each in reading.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (GLOOMFIN.replace("Distance", "Distnace"), 'line 2: There is no statistic "Distnace". Did you mean'),
        (GLOOMFIN.replace("Distance 3 ", "Speed 3\n"), 'no statistic "Speed". Did you mean "Distance"?'),
        (GLOOMFIN.replace("Distance 3 ", "Speed: 3\n"), 'has no Distance. Is "Speed" meant as "Distance"?'),
        (GLOOMFIN.replace("Strength 3", "Strength 3->4"), "line 2: The number 4 has no label."),
        (f"{GLOOMFIN}\n\nRustjaw\nWings, Vortex", 'line 5: There is no enhancement "Rustjaw".'),
        (f"{GLOOMFIN}, Wings ❌", "line 3: There is no enhancement"),
        (f"{GLOOMFIN} // Wngs", 'line 3: There is no enhancement "Wngs".'),
        (f"{GLOOMFIN}, Determination 2", "line 3: There is no enhancement"),
        (f"{GLOOMFIN}\nWounds 7/10", "line 4: The number 10 has no label."),
        (f"Name,Gloomfin,Rustjaw\n{COLUMNS},Vortex", 'line 6: "Vortex" is under no monster\'s name.'),
        ('{"name": "Mo", "dis": 3, "str": 3, "dex": 3, "tgh": 3, "enhancments": "Slimy"}', "Enhancements"),
    ],
    ids=lambda value: value[-30:],
)
def test_one_slip_is_one_fault(text, fault):
    with pytest.raises(InvalidInput) as refusal:
        read(text)
    assert [fault in each for each in str(refusal.value).splitlines()] == [True]
