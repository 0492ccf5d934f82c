"""Set-ups, maps and rules as people type them, and how their faults are told."""

import re
from pathlib import Path

import pytest

import monstertable as mt
from monstertable.engine.files import parse_table, read_table
from monstertable.rampage.catalogue import rules_with

TYPED = Path(__file__).parents[1] / "data" / "typed"
CLEAN = """game = "rampage"
map = { buildings = [{ at = [18, 18], size = [2.5, 3], sections = 20, landmark = true }] }
rules = { point_limit = 1000, enhancements = { slimy = { points = 15 } } }
[[figures]]
monster = "The Mass"
side = 1
[[figures]]
monster = "Orchidosaur"
side = 0
"""


def started(text):
    return mt.new_game(parse_table(text, "file"), seed=1).to_json()


def test_the_sample_rules_files_are_read():
    assert rules_with(read_table(TYPED / "fenced-rules.toml"), "").settings.point_limit == 250
    (frost,) = rules_with(read_table(TYPED / "capital-shape.toml"), "").new_enhancements
    assert (frost.name, frost.shape) == ("Frost Breath", "spray")


@pytest.mark.parametrize(
    "typed",
    [
        f"```toml\n{CLEAN}```",
        f"Try this one:\n\n~~~\n{CLEAN}~~~\nHave fun!",
        re.sub(r"\w+(?= =|\]\])", lambda key: key[0].title(), CLEAN),
        CLEAN.replace("point_limit", '"Point Limit"').replace('"rampage"', '"RAMPAGE"'),
        re.sub(r"\d[\d.]*|true", r'"\g<0>"', CLEAN).replace("1000", "1,000"),
        CLEAN.replace("= 20", "= 20.0").replace("true", "True"),
        re.sub(r'"(.*?)"', r"“\1”", CLEAN).replace(" =", "\xa0="),
    ],
    ids=["fence", "talk", "capitals", "spaces", "quoted numbers", "values", "word processor"],
)
def test_a_typed_set_up_with_its_map_and_rules_reads_like_a_clean_one(typed):
    assert started(typed) == started(CLEAN)


def test_json_may_have_comments_and_a_last_comma_outside_its_texts():
    assert parse_table('// Mine\n{"a": ["x // y,]",], // note\n}', "file") == {"a": ["x // y,]"]}


def test_a_fence_inside_a_text_is_left_alone():
    assert parse_table('name = """a\n```\nb"""', "file") == {"name": "a\n```\nb"}


def figures(**changes):
    return [{"monster": "The Mass", "side": side} for side in (0, 1)] + [
        {"monster": "The Mass", "side": 0} | changes
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            {"figures": figures(wounds=0)},
            "Team 1's second monster: wounds must be a whole number of at least 1",
        ),
        ({"figures": figures(monster="Mas")}, "Team 1's second monster: There is no monster in the roster"),
        ({"figures": figures(side=9)}, "Monster 3: side must be a whole number from 0 to 7, not 9."),
        ({"figures": figures(at=[1])}, "at must be a list of 2 values in square brackets, not a list of 1."),
        (
            {
                "map": "empty",
                "buildings": [{"at": [9, 9], "size": [2, 2], "sections": 1}],
                "figures": figures(at=[9, 9]),
            },
            "Team 1's second monster: the base does not fit at 9,9: Building 1 (b0) is in the way.",
        ),
        ({"rounds": "many"}, 'rounds must be a whole number from 1 to 1,000, not "many".'),
        ({"rounds": 2.5}, "rounds must be a whole number from 1 to 1,000, not 2.5."),
        ({"rounds": 1, "Rounds": 2}, 'The key "rounds" is given twice.'),
        ({"map": 3}, "map must be text or a table of keys and values, not 3."),
        ({"buildings": [{"at": [5, 5], "size": [1, 1]}]}, 'Building 1: The key "sections" is missing.'),
        (
            {"rules": {"kingdoms": {"Alien": {"strength": "high"}}}},
            "kingdoms: Alien: strength must be a whole",
        ),
        ({"rules": {"enhancements": {"slimy": 5}}}, "Slimy must be a table of keys and values, not 5."),
        ({"scenario": "monster-ball", "figures": figures(side=2)}, "Put each monster on Team 1 or Team 2."),
    ],
)
def test_a_fault_is_told_in_a_players_words(keys, message):
    with pytest.raises(mt.InvalidInput, match=re.escape(message)):
        mt.new_game({"game": "rampage", **keys})


def leaves(value, path=()):
    yield path
    for key, each in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield from leaves(each, (*path, key))


@pytest.mark.parametrize(
    "wrong", [None, "x", -5000, 1e300, 10**400, True, [], [[]], {"x": 1}], ids=lambda v: repr(v)[:9]
)
def test_no_wrong_value_anywhere_is_told_in_a_parsers_words(wrong):
    refusals = []
    for *parents, last in list(leaves(parse_table(CLEAN, "")))[1:]:
        setup = inner = parse_table(CLEAN, "")
        for key in parents:
            inner = inner[key]
        inner[last] = wrong
        try:
            mt.new_game(setup)
        except mt.InvalidInput as refusal:
            refusals.append(str(refusal))
    assert len(refusals) > 10
    assert not re.findall(
        r"\[\d+\]|`|[<>]=|\b(?:Expected|int|str|float|null|array|object)\b", " ".join(refusals)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "```\ngame = rampage\n```",
            "line 2: This is not valid TOML. A value is a number, true, false, or text",
        ),
        ("rounds = 1\nrounds = 2", "line 2: This is not valid TOML. This key is given twice."),
        ('{"game": "rampage"\n"rounds": 2}', "line 2: This is not valid JSON. A comma or a closing bracket"),
        ('{"rounds": 1, "rounds": 2}', 'The key "rounds" is given twice'),
    ],
)
def test_a_slip_in_the_syntax_is_told_with_its_line(text, message):
    with pytest.raises(mt.InvalidInput, match=re.escape(f"file: {message}")):
        parse_table(text, "file")


def test_a_seat_with_no_name_does_not_take_another_seats():
    first, second = mt.new_game(TYPED.with_name("setups") / "same-player-name.toml").view(None)["names"]
    assert first == "Blue" != second
