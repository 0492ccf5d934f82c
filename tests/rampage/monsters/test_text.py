import pytest

from monstertable.engine.errors import InvalidInput
from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.vocabulary import UnknownEnhancement

STATS = "Distance 3 Strength 4 Dexterity 2 Toughness 5"
BOUGHT = Purchase("stun-gun"), Purchase("vortex")
REX = Design("Rex", 3, 4, 2, 5, 10, 2, enhancements=BOUGHT)


@pytest.mark.parametrize(
    "text",
    [
        f"Rex\n{STATS}\nStun Gun, Vortex",
        f"Rex {STATS} Stun Gun Vortex",
        f"Rex: {STATS}; stun gun and vortex.",
        f"Rex\r\nStun Gun\r\nVortex\r\n{STATS}",
        f"{STATS}\nName: Rex\nStun Gun, Vortex",
        f"My list for Saturday\n=====\n\nRex\n\n{STATS}\n\nStun Gun\n\nVortex",
        f"My list - 400 pts\n\nRex\nStats: {STATS}\nPhysical Enhancements: None\nAtomic: Stun Gun / Vortex",
        "Rex\ntgh=5, DEX=2, Str=4, dist=3\nSTUN-GUN | vortex",
        "Rex\nDis3/Str4/Dex2/Tou5\nStungun + Vortex",
        "Rex\n3 Distance, 4 Strength, 2 Dexterity, 5 Toughness\n2 attacks\n10 wounds\nStun Gun, Vortex",
        "Rex\nDistance - 3\nStrength \u2013 4\nDex. 2\nToughness.....5\nStun Gun (25 pts)\nVortex - 20 pts",
        "Rex\nDistance:\n3 Strength: 4 Dexterity\n2 Toughness: 5 Natural\nAttacks: 2 Atomic\n"
        "Enhancements: Stun\n\nGun,\nVortex",
        "## Rex\n* **Distance:** 3\n* **Strength**: 4\n* _Dex_ 2\n* Tgh `5`\n\n### Enhancements\n"
        "1. **Stun Gun**\n2. Vortex",
        f"[b]Rex[/b]\n[i]{STATS}[/i]\n[list]\n[*]Stun Gun\n[*]Vortex[/list]",
        f"> Rex\n> {STATS}\n> • Stun Gun\n> • Vortex",
        "Rex\n| Dis | Str | Dex | Tgh |\n|---|---|---|---|\n| 3 | 4 | 2 | 5 |\nStun Gun, Vortex",
        "Name,Rex\nDistance,3\nStrength,4\nDexterity,2\nToughness,5\nEnhancements,Stun Gun,Vortex",
        "Name\tRex\nDistance\t3\nStrength\t4\nDexterity\t2\nToughness\t5\nEnhancements\tStun Gun\tVortex",
        "Rex\nDistance:\u00a03 (10 pts)\nStrength: 4 (30)\nDexterity: 2\nToughness: 5\nStun\u00a0Gun; Vortex",
        f"Rex (150 points)\n{STATS}\nTonnage: 42 000 tons\nAtomic Power: d10\nStun Gun, Vortex",
    ],
)
def test_one_monster_in_many_hands(read, text):
    reading = read(text)
    assert (reading.design, reading.warnings) == (REX, [])


@pytest.mark.parametrize(
    ("words", "bought"),
    [
        ("Wings, Double Pair, Strong", [("wings-double-pair",), ("strong",)]),
        ("Wings, Strong", [("wings",), ("strong",)]),
        ("Wings (Double Pair)", [("wings-double-pair",)]),
        ("double pair of wings", [("wings-double-pair",)]),
        ("Poison Gas/\nPowder / xray vision", [("poison-gas-powder",), ("x-ray-vision",)]),
        ("poison powder, radar", [("poison-gas-powder",), ("echolocation-radar",)]),
        ("360° Vision; 360 degree vision", [("360-vision",)] * 2),
        ("Determination\u00a0x3", [("determination",)] * 3),
        ("2x Determination, Determination (2)", [("determination",)] * 4),
        ("Determination (5)", [("determination",)]),
        ('Vortex "Spin, Dry", Stun Gun “Zap”', [("vortex", "", "Spin, Dry"), ("stun-gun", "", "Zap")]),
        ('Wings "Double Pair", Vortex "degrees"', [("wings", "", "Double Pair"), ("vortex", "", "degrees")]),
        ("Vortex (Twister)", [("vortex", "", "Twister")]),
        ("Piercing (natural attack)", [("piercing", "natural-attack")]),
        ("Piercing (Natural)", [("piercing", "natural-attack")]),
        ("Piercing (claws)", [("piercing", "claws")]),
        ("Piercing (breath\nweapon), Energy Blast", [("piercing", "energy-blast"), ("energy-blast",)]),
        ("Piercing: Energy Blast", [("piercing", "energy-blast")]),
        ("Hand Held (Energy Blast) x4", [("hand-held", "energy-blast")] * 4),
        ("Handheld (Energy Blast x2)", [("hand-held", "energy-blast")] * 2),
        ("Energy Blast (Piercing)", [("energy-blast",), ("piercing", "energy-blast")]),
    ],
)
def test_enhancements(read, words, bought):
    assert read(f"Rex\n{STATS}\n{words}").design.enhancements == tuple(Purchase(*each) for each in bought)


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        ("-1 Wounds", (9, 2)),
        ("Strong, +2 wounds, \u22121 Natural Attack", (12, 1)),
        ("Wounds +1", (11, 2)),
        ("Wounds: 12, +2 Wounds, Attacks 3", (12, 3)),
    ],
)
def test_wounds_and_attacks(read, words, numbers):
    design = read(f"Rex\n{STATS}\n{words}").design
    assert (design.wounds, design.natural_attacks) == numbers


@pytest.mark.parametrize(
    ("heading", "name", "kingdom"),
    [
        ("Rex (mutated animal) - 105pts", "Rex", "Mutated Animal"),
        ("Rex (Fungus, 105 pts)", "Rex", "Fungus"),
        ("Rex, Alien, 105 points", "Rex", "Alien"),
        ("Rex\nTotal: 115/200 Kingdom: Mutated\nAnimal", "Rex", "Mutated Animal"),
        ("Rex\nDeity", "Rex", "Deity"),
        ("Rex (the Younger)\nKingdom: Deity", "Rex (the Younger)", "Deity"),
        ("Name: Rex, Jr. Kingdom: Sea Life Points: 105", "Rex, Jr.", "Sea Life"),
        ("Name: Alien Power 9", "Alien Power 9", ""),
        *(
            (name, name, "")
            for name in (
                *(
                    "Vortex",
                    "Strong Bad",
                    "Alien Queen",
                    "Unit 7",
                    "Mr. Big",
                    "It Came From Below!",
                    "ゴジラ",
                ),
                *("Attack of the 50 Foot Slug", "Total Eclipse", "Cluster Beast", "Power 9", "=1+1"),
            )
        ),
    ],
)
def test_names_and_kingdoms(rules, heading, name, kingdom):
    readings = read_monsters(f"{heading}\n{STATS}\nStrong\n\n" * 2, "list", rules)
    assert [(r.design.name, r.design.kingdom, len(r.design.enhancements)) for r in readings] == [
        (name, kingdom, 1)
    ] * 2


@pytest.mark.parametrize(
    ("text", "story"),
    [
        ("Rex\n{}\nStun Gun,\n\nVortex Rex woke up, and was cross.", "Rex woke up, and was cross."),
        ("Rex\nIt woke up.\n{}\nStun Gun, Vortex", "It woke up."),
        ("It woke up.\n\nRex\n{}\nStun Gun, Vortex", "It woke up."),
        ("Here is what I made today.\n\nRex\n{}\nStun Gun, Vortex", ""),
        ("Rex\n{}\nStun Gun, Vortex\nStrong winds follow it.", "Strong winds follow it."),
        ("Rex\n{}\nStun Gun, Vortex\nIt is old and it is very\nstrong.", "It is old and it is very strong."),
        ("Rex\n{}\nStun Gun, Vortex\n\nStrength 6 is what it dreams of.", "Strength 6 is what it dreams of."),
        ("Rex\n{}\nStun Gun, Vortex\n\nIt woke.\n\nIt ate.", "It woke.\n\nIt ate."),
        ("Rex\n{}\n- Stun Gun: fired from its tail.\n- Vortex", "fired from its tail."),
        ("Rex\n{}\nNotes: green\nStun Gun, Vortex", "green"),
        ("Rex\n{}\nStun Gun, Vortex\nStory:\nBig Trouble", "Big Trouble"),
    ],
)
def test_a_story_is_the_description_and_buys_nothing(read, text, story):
    design = read(text.format(STATS)).design
    assert (design.name, design.strength, design.enhancements) == ("Rex", 4, BOUGHT)
    assert design.description == story


def test_a_title_that_could_be_the_name_is_not_skipped_in_silence(read):
    assert read(f"Saturday\nRex\n{STATS}").warnings == ['Line 1, "Saturday", was skipped as a title.']


def test_monsters_need_no_blank_line_between_them(rules):
    text = f"Rex\n{STATS}\nVortex\nMo\nKingdom: Alien\n{STATS}\nZed {STATS} Strong"
    designs = [each.design for each in read_monsters(text, "list", rules)]
    assert [(d.name, d.kingdom, len(d.enhancements)) for d in designs] == [
        ("Rex", "", 1),
        ("Mo", "Alien", 0),
        ("Zed", "", 1),
    ]


@pytest.mark.parametrize(
    ("words", "warning"),
    [
        ("Point Total: 120", "The stated point total is 120, but by these rules it is 105."),
        ("Tonnage: 45.000", "The stated tonnage is 45,000, but by these rules it is 42,000."),
        ("Atomic Power: 2d10", "Atomic Power is given as 2d10, but here it is always 1d10."),
        ("\nLaser Eyes", 'Line 4, "Laser Eyes", was kept as description.'),
        ("It also has a Stun Gun.", "Stun Gun is named in the description, but was not bought."),
    ],
)
def test_warnings(read, words, warning):
    assert read(f"Rex\n{STATS}\n{words}").warnings == [warning]


@pytest.mark.parametrize(
    ("words", "line", "word", "suggestion"),
    [
        ("Clustr Blast, Vortex", 3, "Clustr Blast", "Cluster Blast"),
        ("\nClustr Blast", 4, "Clustr Blast", "Cluster Blast"),
        ("Vortex,\nDeterminaton x2", 4, "Determinaton", "Determination"),
        ("Vortex, Determ", 3, "Determ", "Determination"),
        ("Vortex, Poisen Gas/Powder", 3, "Poisen Gas/Powder", "Poison Gas/Powder"),
        ("Wngs, Double Pair", 3, "Wngs, Double Pair", "Wings, Double Pair"),
        ("Cluster Blast, Zap", 3, "Zap", None),
        ("Wings, Duble Pair", 3, "Wings, Duble Pair", "Wings, Double Pair"),
        ("Stun Gun Vortx", 3, "Vortx", "Vortex"),
        ("Vortex, laser eyes, big teeth, Strong.", 3, "laser eyes", None),
        ("Enhancements: Laser Eyes", 3, "Laser Eyes", None),
        ("Enhancements: Vortex, Mighty Tail Of Great Doom, Strong.", 3, "Mighty Tail Of Great Doom", None),
        ("Vortex, a tail that hits really very hard, Strong", 3, "a tail that hits really very hard", None),
        ("Strong Jaws", 3, "Strong Jaws", "Strong"),
        (f"Vortx\n\nMo\n{STATS}", 3, "Vortx", "Vortex"),
    ],
)
def test_an_unknown_enhancement_is_never_dropped_or_guessed(read, words, line, word, suggestion):
    with pytest.raises(UnknownEnhancement, match=f"list: line {line}: ") as refusal:
        read(f"Rex\n{STATS}\n{words}")
    assert (refusal.value.word, refusal.value.suggestion) == (word, suggestion)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f'Rex\n{STATS}\nVortex "Spin" "Dry"', "more than one label"),
        ("Rex\nDistance 3 Strenght 4", 'line 2: There is no statistic "Strenght". Did you mean "Strength"'),
        ("", "No monster was found"),
        (STATS, "line 1: The monster needs a name"),
        (f"Rex\n{STATS}\n{STATS}", "line 3: The monster needs a name"),
        ("Rex\nDistance 3 Dexterity 2", 'line 1: "Rex" has no Strength or Toughness'),
        (f"Rex\n{STATS}\nStrength: 5", "line 3: Strength is given twice"),
        (f"Rex\n{STATS}\nWounds: lots", 'line 3: Wounds must be a whole number, not "lots"'),
        (f"Rex\n{STATS}.5", 'line 2: Toughness must be a whole number, not "5.5"'),
        (f"Rex\n{STATS}\nWounds 9, +1 Wound", r"Wounds is given as 9, but \+1 makes it 11"),
        (f"Rex\n{STATS}{'0' * 9000}", "Toughness is far too large"),
        (f"Rex\n{STATS}\nStrong x999", "200 purchases at most"),
        (f"Rex\n{STATS}\nStrong x0", "at least once"),
        (f"{'R' * 61}\n{STATS}", "60 characters at most"),
        (f"Ghost\nEnhancements: Vortex\n\nRex\n{STATS}", "line 2: These enhancements come before"),
        (
            f"Rex\n{STATS}\n\nGhost\nKingdom: Alien\nEnhancements: Vortex",
            '"Ghost" has no Distance',
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_refusals(read, text, message):
    with pytest.raises(InvalidInput, match=message):
        read(text)
