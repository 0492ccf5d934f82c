"""The twelve missions. After a change to one, or to a rule: python -m tools.missions --record"""

import pytest

import monstertable as mt
from monstertable.lab.studies.matchup import MatchUp
from monstertable.rampage import missions
from monstertable.rampage.missions import campaign
from monstertable.rampage.model.declaration import Category
from tests.rampage.kit import monster, offers, skip_to
from tools.missions import kept

NAMES = missions.names()
ODD_MONSTERS = {
    "enormous": monster("Fire Damage (natural attack)", extra="Size: Enormous"),
    "swarm": monster(distance=1, strength=1, dexterity=1, toughness=1, extra="Members: 8"),
    "force": "Corps\nUnits: Tank x2, Emplacement, Jet",
    "rocket": monster("Propulsion, Armless, Limited Power Supply"),
    "namesake": "The Mass",
}


@pytest.mark.parametrize("name", NAMES)
def test_every_goal_is_met_by_legal_play(name):
    met = set()
    for played in kept()[name]:
        game = mt.new_game(name, played["seed"])
        for move in played["moves"].split("; "):
            game.play(move)
        assert (game.result.winners, game.result.reason) == ([0], "Mission complete.")
        met |= set(campaign.stars_of(game))
    assert met == {0, 1, 2}


def test_twelve_missions_each_have_a_story_a_map_and_two_seats():
    briefings = campaign.briefings()
    maps = [repr(missions.setup_of(name)["map"]) for name in NAMES]
    assert (len(briefings), len(campaign.ACTS), len(set(maps))) == (12, 3, 12)
    assert all(each.mission.story and each.mission.tip and each.mission.epilogue for each in briefings)
    assert {len(each.view.names) for each in briefings} == {2}
    assert len({each.mission.goals[0].rule for each in briefings}) >= 8
    assert [briefings[n].monsters[1].name for n in (7, 11)] == ["Orchidosaur", "The Mass"]


def test_the_missions_use_every_scenario_and_kind_of_goal_and_the_rest_of_the_book():
    views, entries = [each.view for each in campaign.briefings()], campaign.ruleset().entries
    used = {each.rule for view in views for each in (*view.in_force, *view.effects, *view.mission.goals)}
    assert {entry.slug for kind in (Category.SCENARIO, Category.GOAL) for entry in entries(kind)} <= used
    assert {"military-forces", "swarms", "aerial-combat", "rain", "alternate-dimension"} <= used


def test_main_goals_alone_pay_for_each_suggested_monster():
    for won, each in enumerate(campaign.briefings()):
        grown = campaign.grown(each.monsters[0], [(name, 0) for name in NAMES[:won]])
        assert (grown.experience, each.mission.points) == (10 * won, 100 + 10 * won)


def test_every_egg_is_a_legal_hatchling():
    assert [campaign.grown(egg, ()) for egg in campaign.eggs()] == campaign.eggs()


@pytest.mark.parametrize("odd", ODD_MONSTERS)
def test_any_legal_monster_can_play_any_mission(odd):
    for name in NAMES:
        game = mt.new_game(missions.played_with(missions.setup_of(name), name, ODD_MONSTERS[odd]), 0)
        bot = mt.bot("random", 0)
        while game.decision and game.view(None)["round"] < 2:
            game.play(bot.choose(game) if game.decision.seat == 0 else "pass")
        assert game.view(None)["round"] == 2, name


@pytest.mark.parametrize("own", ["", "Propulsion", "Wings", "Hover Mechanism", "Wings, Double Pair"])
def test_flight_is_lent_to_a_monster_that_cannot_dart_for_free(own):
    lent = [] if "Double" in own else ["Wings, Double Pair"]
    setup = missions.played_with(missions.setup_of("borrowed-wings"), "", monster(own))
    game = skip_to(mt.new_game(setup, 0), "movement")
    view = game.view(0)
    assert offers(game, "run")
    assert view["mission"]["lent"] == lent
    assert view["figures"][0]["enhancements"] == sorted([*filter(None, [own]), *lent])


def test_the_lab_keeps_a_missions_places():
    study = MatchUp(missions.setup_of("the-big-match"), ("normal", "normal"), 2)
    first, second = (study.trial(index).start().view(None)["zones"] for index in range(2))
    assert first == second
    assert study.trial(1).places == (0, 1)
