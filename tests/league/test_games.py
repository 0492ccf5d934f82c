import json

import pytest

import monstertable as mt
from monstertable.league import entries, games, results
from monstertable.league.model import Charter, League, Refused, Score, Stage
from monstertable.rampage.catalogue import named_rules
from monstertable.rampage.rulesets import NAMES
from tests.league.helpers import next_round


def rampage(**settings):
    return games.settled(Charter(name="Test", game="rampage", format="swiss", **settings))


def duel(charter):
    league = League(charter, "organiser")
    for name in ("Orchidosaur", "The Mass"):
        entries.enter(league, name, name, games.entered(charter, name))
    return league


@pytest.mark.parametrize("name", NAMES)
def test_a_league_plays_every_value_of_its_ruleset(name):
    league = duel(rampage(rules=name))
    game = mt.new_game(games.setup_of(league, next_round(league)[0]))
    assert game.battle.ruleset.stored() == named_rules(name).stored()
    assert league.charter.stages[0].map == named_rules(name).map


def test_a_leagues_rules_in_short_are_its_house_rules():
    house = {"extends": "blockbuster", "point_limit": 180, "options": {"experience": {"win": 9}}}
    assert games.rules_in_short(rampage(rules=house)) == house
    assert games.rules_in_short(rampage(rules="tournament")) == {"extends": "tournament"}


def test_rounds_take_the_maps_and_scenarios_in_turn():
    league, seen = duel(rampage(rounds=3, stages=(Stage("empty", "Poisoned"), Stage("city")))), []
    for _ in range(3):
        [pairing] = next_round(league)
        setup = games.setup_of(league, pairing)
        seen.append((setup["map"], setup["scenario"]))
        results.rule(league, pairing, Score(None), forfeit=False, reason="")
    assert seen == [("empty", "poisoned"), ("city", "rampage"), ("empty", "poisoned")]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"stages": (Stage(), Stage("cty"))}, 'Round 2: map: .* Did you mean "city"'),
        ({"stages": (Stage(None, "alien-infection"),)}, "Round 1: .* needs at least"),
        ({"rules": "rules.toml"}, "cannot name a file"),
    ],
)
def test_a_league_that_could_not_be_played_is_refused(settings, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        rampage(**settings)


def test_a_monster_is_held_to_the_limit_and_the_conditions_and_brings_no_experience():
    [design] = json.loads(games.entered(rampage(), "Orchidosaur").text)
    veteran = json.dumps(design | {"experience": 500})
    with pytest.raises(mt.InvalidInput, match=r"Orchidosaur is not legal here.* 150"):
        games.entered(rampage(point_limit=150), veteran)
    with pytest.raises(mt.InvalidInput, match="cannot fly"):
        games.entered(rampage(conditions=["aerial-combat"]), "Orchidosaur")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Orchidosaurr", '^There is no monster .* Did you mean "Orchidosaur"'),
        (
            "Big\nDistance 3\nStrength 3\nDexterity 3\nToughness 3\nSize: giant",
            r"^Big needs .* It is off here\.$",
        ),
    ],
)
def test_a_refused_monster_is_told_why_with_no_word_of_a_set_up(text, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        games.entered(rampage(), text)


def test_a_bots_monster_is_cut_down_to_the_limit_and_flies_if_it_must():
    assert games.ready_made(rampage(point_limit=150), 1).points <= 150
    charter = rampage(conditions=["aerial-combat"], stages=(Stage("open-sky"),))
    assert mt.new_game(
        games._battle(charter, charter.stages[0], [games.ready_made(charter, 1).text] * 2)
    ).decision


def test_a_monster_grows_by_what_it_earned_and_gives_nothing_up():
    league = duel(rampage(growth=True, rounds=2))
    player = league.entry_of("Orchidosaur")
    [design] = json.loads(player.monster.text)

    def grow(**changes):
        monster = games.entered(
            league.charter, json.dumps(design | changes), games.experience_of(league, player)
        )
        games.grow(league, player, monster)

    with pytest.raises(Refused, match="locked once it is entered"):
        grow()
    [pairing] = next_round(league)
    with pytest.raises(mt.InvalidInput, match="not legal"):
        grow(wounds=design["wounds"] + 2)
    results.rule(league, pairing, Score(None, None, (30, 30)), forfeit=False, reason="")
    with pytest.raises(Refused, match="gives up: strength"):
        grow(wounds=design["wounds"] + 2, strength=design["strength"] - 1)
    grow(wounds=design["wounds"] + 2)
    game = mt.new_game(games.setup_of(league, next_round(league)[0]))
    assert {each.name: each.wounds for each in game.battle.designs}["Orchidosaur"] == design["wounds"] + 2
