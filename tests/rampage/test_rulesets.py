import json

import pytest

import monstertable as mt
from monstertable.lab.odds import odds
from monstertable.rampage import rulesets
from monstertable.rampage.catalogue import named_rules, rules_with, standard_rules
from monstertable.rampage.game.rulebook import rulebook
from monstertable.rampage.game.stored import restore
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.model.sources import STATED
from monstertable.rampage.monsters.costs import points
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.monsters.legality import problems
from monstertable.rampage.monsters.roster import roster
from tests.rampage.kit import asked, battle, building, duel, events, figure, in_effect, monster, play, skip_to
from tests.rampage.rules.positions import THROW, shootout

CLASSIC, BLOCKBUSTER, TOURNAMENT = map(named_rules, rulesets.NAMES)
HITS = {"to-hit": 10, "absorb": 10}


def started(rules, **more):
    return mt.new_game({"game": "rampage", "rules": rules, **more}, seed=1)


def faults(rules, enhancements):
    ruleset = rules_with(rules, "rules")
    [reading] = read_monsters(monster(enhancements), "", ruleset)
    return [each.text for each in problems(reading.design, ruleset)]


@pytest.mark.parametrize("name", ["classic", "standard", " Classic", {"extends": "STANDARD"}])
def test_classic_is_the_default_under_either_name(name):
    assert started(name).to_json() == mt.new_game("rampage", seed=1).to_json()


def test_a_ruleset_brings_its_map_unless_the_set_up_names_one():
    assert all(each["name"] for each in started("blockbuster").view(None)["buildings"])
    assert len(started("blockbuster", map="city").view(None)["buildings"]) == 12
    assert started({"map": "empty"}).view(None)["buildings"] == []


def test_a_file_extends_a_ruleset_and_wins_over_a_name(tmp_path):
    (tmp_path / "blockbuster").write_text('extends = "tournament"\nwounds = 9\n')
    ruleset = rules_with(*rulesets.read_rules("blockbuster", "", tmp_path))
    assert (ruleset.named, ruleset.settings.wounds) == ("tournament", 9)
    assert ruleset.settings.building_damage == BLOCKBUSTER.settings.building_damage > 1


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("blockbustr", 'Did you mean "blockbuster"'),
        ({"extends": "tornament"}, 'extends.*Did you mean "tournament"'),
        ({"extends": 3}, "extends.*ruleset's name"),
        ({"map": "metropolys"}, 'map.*Did you mean "metropolis"'),
        ({"prices": {"Wyngs": 5}}, 'prices.*Did you mean "wings"'),
        ({"combinations": [{"of": ["Wyngs"]}]}, 'combinations.*Did you mean "wings"'),
    ],
)
def test_a_name_that_means_nothing_is_refused(rules, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        started(rules)


def test_a_record_keeps_its_values_whatever_becomes_of_the_ruleset():
    rules = {"extends": "tournament", "prices": {"Rage": 5}, "combinations": [{"of": ["Rage", "Musk"]}]}
    record = json.loads(started(rules).to_json())
    del record["setup"]["rules"]["collapse_wounds"]  # as if the setting had come in a later release
    kept = restore(record["setup"], record["state"], "record").battle.ruleset
    assert (kept.named, kept.declarations["rage"].points) == ("tournament", 5)
    assert [each.of for each in kept.combinations] == [("rage", "musk")]
    assert kept.settings.collapse_wounds == 0


def test_blockbuster_keeps_what_the_book_states_and_what_a_monster_costs():
    for slug, entry in CLASSIC.declarations.items():
        theirs = BLOCKBUSTER.declarations[slug].values()
        for name, value in entry.values().items():
            if entry.source_of(name) is STATED or name.endswith(("points", "purchases")):
                assert theirs[name] == value, (slug, name)
    for name in (*CLASSIC.declarations["building-a-monster"].settings, "members_maximum", "member_cost"):
        assert getattr(BLOCKBUSTER.settings, name) == getattr(CLASSIC.settings, name)
    assert BLOCKBUSTER.combinations == ()
    for design in roster(BLOCKBUSTER).values():
        assert points(design, CLASSIC) == points(design, BLOCKBUSTER)


@pytest.mark.parametrize("name", rulesets.NAMES)
def test_each_ruleset_has_the_whole_roster_and_all_of_it_is_legal(name):
    ruleset = named_rules(name)
    assert list(roster(ruleset)) == list(roster(standard_rules()))
    assert [each.text for design in roster(ruleset).values() for each in problems(design, ruleset)] == []


def test_the_changes_include_the_map_and_a_kingdoms_limits():
    rules = {"map": "volcano", "kingdoms": {"Alien": {"strength": [2, 4]}}}
    assert [each.text for each in rulebook(rules_with(rules, "rules")).changes] == [
        "The usual map is Volcano, not City.",
        "Strength is from 2 to 4 in the Alien kingdom.",
    ]


def test_a_changed_price_is_shown_beside_the_printed_one():
    book = rulebook(rules_with({"prices": {"Rage": 12}, "rounds": 3}, "rules"))
    rage = next(entry for entry in book.enhancements if entry.slug == "rage")
    assert (rage.points, rage.printed_points) == (12, 30)
    assert [(each.entry, each.name, each.classic, each.value) for each in book.changes] == [
        ("", "rounds", 12, 3),
        ("rage", "points", 30, 12),
    ]
    assert rulebook(CLASSIC).changes == []
    assert not any(entry.printed_points for entry in CLASSIC.entries(Category.ENHANCEMENT))


def test_drawbacks_and_combinations_can_be_limited():
    assert faults({"drawback_limit": 25}, "Armless, Poor Vision") == []
    assert faults({"drawback_limit": 20}, "Armless, Poor Vision") == [
        "Drawbacks may give back 20 points at most, and Armless, Poor Vision give 25."
    ]
    one_of = {"combinations": [{"of": ["Morph Limbs", "Long Limbs", "Rage"]}]}
    assert faults(one_of, "Long Limbs x2") == []
    assert faults(one_of, "Long Limbs, Rage") == [
        "A monster may have at most 1 of: Morph Limbs; Long Limbs; Rage."
    ]


def test_the_power_bonus_is_added_up_to_the_limit():
    for rolled, power in ((1, 4), (9, 10)):
        assert figure(duel(rules={"power_bonus": 3}, dice={"power": rolled}), "m0")["power"] == power


def test_a_retaliation_stops_at_its_limit():
    game = duel(rules={"retaliation_attacks": 1}, dice={"to-hit": 1})
    play(skip_to(game, "close"), "attack m1", "attack m1", "attack m0")
    assert asked(game) == ("movement", "m1")


def by_a_building(sections, rules, rival=(13, 22)):
    tower = {"at": [13, 18], "size": [2, 2], "sections": sections}
    figures = (monster(strength=4), (10, 18), 0), (monster(), rival, 180)
    return skip_to(battle(*figures, buildings=[tower], rules=rules, dice=HITS), "close")


def test_each_wound_to_a_building_may_count_as_several():
    game = play(by_a_building(10, {"building_damage": 3}), "attack b0")
    assert building(game, "b0")["sections"] == 10 - 2 * 3


@pytest.mark.parametrize(("rival", "left"), [((13, 22), 8), ((13, 22.1), 10)])
def test_a_collapse_wounds_those_beside_it_but_not_whoever_caused_it(rival, left):
    game = play(by_a_building(2, {"collapse_wounds": 2}, rival), "attack b0")
    assert [figure(game, each)["wounds"] for each in ("m0", "m1")] == [10, left]
    assert game.view(None)["scores"][0] == 2 + 3 * (10 - left)


@pytest.mark.parametrize(("roll", "left", "x"), [(9, 9, 13), (10, 6, 17)])
def test_a_haymaker_inflicts_the_whole_strength_and_knocks_back_as_many_inches(roll, left, x):
    rules = {"haymaker_on": 10, "strength_per_wound": 6}
    game = duel(monster(strength=4), rules=rules, dice={**HITS, "to-hit": roll})
    play(skip_to(game, "close"), "attack m1")
    assert (figure(game, "m1")["wounds"], figure(game, "m1")["at"][0]) == (left, x)


def test_the_odds_count_haymakers():
    ruleset = rules_with({"haymaker_on": 10, "strength_per_wound": 6}, "rules")
    [one], [other] = (read_monsters(monster(strength=4), "", ruleset) for _ in "ab")
    found = odds(one.design, other.design, "natural", 1, None, ruleset)
    assert found.mean == pytest.approx((0.4 * 1 + 0.1 * 4) * 0.7)


@pytest.mark.parametrize(("bonus", "free_in"), [(0, None), (2, 3)])
def test_each_failed_struggle_makes_the_next_easier(bonus, free_in):
    game = duel(rules={"struggle_bonus": bonus}, dice={"to-hit": 9, "check": 7})  # Strength 3 needs +4
    play(skip_to(game, "close"), "grab m1")
    while game.view(None)["round"] < 5 and "held" in in_effect(game):
        game.play("pass")
    assert game.view(None)["round"] == (free_in or 5)


@pytest.mark.parametrize(("roll", "paralysed"), [(6, False), (7, True)])
def test_the_rules_may_let_a_figure_hold_its_breath(roll, paralysed):
    rules = {"enhancements": {"poison-gas-powder": {"breath_held_on": 6}}}
    game = duel("", "Poison Gas", rules=rules, dice={"check": roll, "to-hit": 1})
    play(skip_to(game, "close"), "attack m1", "use poison-gas-powder")
    assert any("paralysed" in event["text"] for event in events(game, "status")) is paralysed


@pytest.mark.parametrize(("is_last", "then"), [(False, "ranged"), (True, "movement")])
def test_a_throw_of_rubble_may_end_the_shooting(is_last, then):
    rules = {"ranged_attacks": 2, "actions": {"throw-rubble": {"is_last": is_last}}}
    assert play(shootout(rules=rules), THROW).decision.kind == then


def test_a_unit_fires_once_however_many_shots_a_monster_has():
    game = duel("Guard\nUnits: Tank", gap=6, rules={"ranged_attacks": 2})
    assert asked(play(skip_to(game, "ranged"), "fire m1")) == ("movement", "m1")
