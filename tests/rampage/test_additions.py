"""Reading a rules file's new enhancements, and keeping them with a game."""

import re
import tomllib
from pathlib import Path

import msgspec
import pytest

import monstertable as mt
from monstertable.rampage.catalogue import rules_with, standard_rules
from monstertable.rampage.game.rulebook import rulebook
from monstertable.rampage.model.new_enhancement import NewEnhancement
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.formats.writing import FORMATS, export
from monstertable.rampage.monsters.report import report
from monstertable.rampage.monsters.roster import roster
from tests.rampage.kit import duel, figure, monster, play, skip_to, target_number

DOC = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
EXAMPLE, RIMEFANG = (re.search(f"```{kind}\n(.*?)```", DOC, re.DOTALL)[1] for kind in ("toml", "text"))


def zap(**keys):
    return {"new_enhancements": [{"name": "Zap", "points": 10, **keys}]}


def entry(rules, slug="zap"):
    return next(each for each in rulebook(rules_with(rules, "")).enhancements if each.slug == slug)


def test_the_documented_monster_totals_and_reads_back():
    rules = rules_with(tomllib.loads(EXAMPLE), "")
    (reading,) = read_monsters(RIMEFANG, "", rules)
    found = report(reading, rules)
    assert (found["points"], found["legal"]) == (15 + 30 + 30 + 30 + 25 + 20 + 15 + 10 + 5, True)
    for format in FORMATS:
        assert read_monsters(export([reading.design], format, rules), "", rules)[0].design == reading.design


def test_the_documented_file_plays_and_its_record_does_not_need_it(tmp_path):
    (tmp_path / "house.toml").write_text(EXAMPLE)
    figures = [{"monster": RIMEFANG, "at": [x, 18]} for x in (10, 20)]
    setup = {"game": "rampage", "map": "empty", "rules": str(tmp_path / "house.toml"), "figures": figures}
    game = mt.new_game(setup, seed=1, dice={"initiative": [10, 1], "power": 10, "to-hit": 8, "absorb": 5})
    play(skip_to(game, "ranged"), "use frost-breath m1").save(tmp_path / "game.json")
    (tmp_path / "house.toml").unlink()
    opened = play(mt.load(tmp_path / "game.json"), "use heat-shimmer")
    assert figure(opened, "m1")["wounds"] == 8  # Toughness 4, +1 for the plates and -1 for Piercing
    assert opened.view(None) == play(game, "use heat-shimmer").view(None)


def test_every_key_is_described_and_documented():
    for name, field in msgspec.json.schema(NewEnhancement)["$defs"]["NewEnhancement"]["properties"].items():
        assert field["description"]
        assert f"`{name}`" in DOC


def test_two_rulesets_do_not_leak():
    games = [skip_to(duel("Zap", gap=4, rules=zap(range=8, modifier=n)), "ranged") for n in (1, 2)]
    assert [target_number(game, "use zap m1") for game in games] == [7, 8]
    assert "zap" not in standard_rules().declarations
    with pytest.raises(mt.InvalidInput, match='no enhancement "Zap"'):
        duel("Zap")


def test_a_record_keeps_a_name_that_a_release_has_since_used():
    stored = standard_rules().still_known(zap(name="Stun Gun", range=8))
    assert rules_with(stored, "", recorded=True).declarations["stun-gun"].range == 8
    with pytest.raises(mt.InvalidInput, match="clashes with Stun Gun"):
        rules_with(stored, "")


def test_the_rulebook_writes_the_text_from_the_numbers():
    found = entry(zap(energy=3, range=12, shape="spray", wounds=2, riders=["knockdown-check"]))
    assert (
        found.text == 'A 12" spray. Each hit inflicts 2 wounds. A figure that is hit makes a knockdown check.'
    )
    assert (found.source, found.kind, found.type, found.energy) == ("house", "atomic", "ranged", 3)
    assert found.enforced


def test_a_users_text_is_shown_as_typed_and_marked_if_not_enforced():
    text = "{range} {0.__class__} } 炎 <b>"
    found = entry(zap(text=text))
    assert (found.text, found.kind, found.enforced) == (text, "physical", False)
    assert "not enforced" in found.rulings[0]


@pytest.mark.parametrize(
    "name", ["Grêle", "Dragon's Breath", "Mark 2", "Power Punch", "Wings of Doom", "Mass"]
)
def test_awkward_names_that_are_allowed_disturb_nothing(name):
    rules = rules_with(zap(name=name), "")
    found = report(read_monsters(monster(f"Wings, {name}, Slimy"), "", rules)[0], rules)
    assert found["enhancements"] == sorted(["Wings", name, "Slimy"])
    assert roster(rules) == roster(standard_rules())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"name": "stun-GUN"}, "clashes with Stun Gun"),
        ({"name": "Double Pair Wings"}, "clashes with Wings, Double Pair"),
        ({"name": "Fog"}, "clashes with Fog"),
        ({"name": "Attack"}, "clashes with"),
        ({"name": "Pass"}, 'the word "pass"'),
        ({"name": "Strength"}, "monster's sheet"),
        ({"name": "None"}, "monster's sheet"),
        ({"name": "Wounds 2"}, "monster's sheet"),
        *(
            ({"name": name}, "cannot be typed")
            for name in ("", "Огонь", "炎 2", "Z\u0430p", "12", "A, B", "{a}")
        ),
        ({"name": "z" * 41}, "at most 40 characters"),
        ({"rnage": 3}, 'Did you mean "range"'),
        ({"range": 3, "riders": ["knockdwon"]}, 'riders: .*Did you mean "knockdown"'),
        ({"range": 3, "riders": ["knockdown"] * 2}, "each rider once"),
        ({"range": 3, "shape": "sprey"}, 'Did you mean "spray"'),
        ({"range": 3, "shots": 11}, "shots .*from 1 to 10"),
        ({"range": float("nan")}, "range"),
        ({"range": 3, "wounds": 0}, "needs a rider"),
        ({"range": 3, "toughness": 1}, "Declare one of each"),
        ({"range": 3, "shape": "natural"}, "Leave out range"),
        ({"wounds": 2}, "needs a range"),
        ({"applies_to": "ranged"}, "neither is given"),
        ({"text": "\x1b[2J"}, "do not print"),
    ],
)
def test_a_bad_table_is_refused_with_its_place(keys, cause):
    with pytest.raises(mt.InvalidInput, match=rf"^house.toml: Enhancement 1.*{cause}"):
        rules_with(zap(**keys), "house.toml")


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"new_enhancement": []}, 'Did you mean "new_enhancements"'),
        ({"point_limt": 3}, 'Did you mean "point_limit"'),
        ({"new_enhancements": {"name": "Zap"}}, r"Begin each one with \[\["),
        ({"new_enhancements": [{"name": "Zap"}]}, "points. is missing"),
        ({"new_enhancements": [{}] * 51}, "50 at most"),
        (
            {"new_enhancements": [{"name": n, "points": 1} for n in ("Zap", "ZAP")]},
            r"Enhancement 2.*with Enhancement 1",
        ),
        ({**zap(), "enhancements": {"Zap": {"points": 1}}}, "give its values there"),
    ],
)
def test_a_bad_file_is_refused(rules, cause):
    with pytest.raises(mt.InvalidInput, match=cause):
        rules_with(rules, "house.toml")
