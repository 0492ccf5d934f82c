import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, bot_move, duel, events, figure, monster, play, skip_to
from tests.rampage.rules.positions import block, wounds
from tests.rampage.variants.matches import HITS, at, normal_against_random, to_the_end

CHOSEN = {"scenarios": {"poisoned": {"chosen": True}}}
FRAIL = monster(name="Frail", distance=1, strength=1)


def meltdown(first="", left=5, dice=None, **setup):
    figures = at(10, 18, first, wounds=left), at(13, wounds=5)
    return battle(*figures, scenario="meltdown", dice=HITS | (dice or {}), **setup)


def poisoned(chart, first="", dice=None, **setup):
    return duel(first, gap=10, scenario="poisoned", dice={"chart": chart, **(dice or {})}, **setup)


def test_meltdown_takes_a_wound_each_round_from_the_second_with_no_roll():
    game = meltdown(dice={"absorb": 1})
    assert wounds(game) == [5, 5]
    assert wounds(skip_to(game, "movement", round=3)) == [3, 3]


def test_meltdown_allows_no_healing():
    game = meltdown("Enhanced Healing", dice={"heal": 10})
    assert wounds(skip_to(game, "movement", round=2)) == [4, 4]
    assert events(game, "heal") == []


def test_meltdown_bars_an_enhancement_that_heals():
    game = play(meltdown("Multiplicity"), "use multiplicity 10,21")
    with pytest.raises(mt.IllegalMove, match="nothing heals"):
        skip_to(game, "close").play("cancel-copies")


def test_wounding_a_monster_brings_back_one_wound_a_phase():
    game = play(meltdown("Energy Blast"), "pass", "use energy-blast m1")
    assert wounds(game) == [6, 4]
    assert wounds(play(game, "attack m1")) == [7, 2]
    assert wounds(play(game, "attack m1")) == [7, 0]


def test_retaliation_brings_back_a_wound():
    assert wounds(play(meltdown(), "pass", "attack m1", "pass", "attack m0")) == [4, 4]


def test_an_absorbed_wound_or_a_building_brings_back_nothing():
    game = meltdown(buildings=[block(10, 21)], dice={"absorb": [1, 1, 10, 10]})
    assert wounds(play(game, "pass", "attack m1", "attack b0")) == [5, 5]


def test_the_last_to_melt_wins_and_those_that_melt_together_share():
    result = to_the_end(meltdown(left=6))
    assert (result.winners, "meltdown" in result.reason) == ([0], True)
    assert to_the_end(meltdown()).winners == [0, 1]


@pytest.mark.parametrize(
    ("faces", "statistic", "left"),
    [
        ((1, 2), "max_wounds", 9),
        ((3, 4), "dexterity", 2),
        ((5, 6), "distance", 2),
        ((7, 8), "strength", 2),
        ((9, 10), "toughness", 2),
    ],
)
def test_poison_lowers_a_statistic_by_the_chart_from_the_third_round(faces, statistic, left):
    game = skip_to(poisoned(list(faces)), "movement", round=2)
    assert events(game, "poison") == []
    for each in skip_to(game, "movement", round=3).view(None)["figures"]:
        assert (each[statistic], each["tonnage"]) == (left, 36_000)


def test_each_statistic_at_0_costs_a_wound_as_the_turn_starts():
    game = poisoned([5, 3, 7, 3, 7, 9], FRAIL, dice={"absorb": 10})
    assert wounds(skip_to(game, "movement", round=3)) == [9, 10]
    assert wounds(skip_to(game, "movement", round=4)) == [7, 10]
    assert wounds(skip_to(game, "movement", round=5)) == [5, 10]
    assert figure(game, "m0")["strength"] == 0


def test_nobody_heals_past_a_lowered_maximum():
    assert wounds(skip_to(poisoned(1, dice={"heal": 10}), "movement", round=4)) == [8, 8]


def test_a_monster_whose_wounds_reach_0_is_removed_and_the_game_outlasts_twelve_rounds():
    game = duel(
        monster(extra="Wounds: 12"), monster(extra="Wounds: 11"), scenario="poisoned", dice={"chart": 1}
    )
    result = to_the_end(game)
    assert (result.winners, "poison" in result.reason, game.view(None)["round"]) == ([0], True, 13)


def test_players_may_choose_the_loss_but_not_a_statistic_at_0():
    game = skip_to(poisoned(9, FRAIL, rules=CHOSEN), "choice")
    assert asked(play(game, "lower-statistic statistic=strength")) == ("choice", "m1")
    play(game, "pass")
    assert (figure(game, "m0")["strength"], figure(game, "m1")["max_wounds"]) == (0, 9)
    with pytest.raises(mt.IllegalMove, match="must be one of wounds, dexterity, distance, toughness"):
        skip_to(game, "choice").play("lower-statistic statistic=strength")


def test_normal_does_not_choose_to_lose_a_last_point():
    game = skip_to(poisoned(9, FRAIL, rules=CHOSEN), "choice")
    assert bot_move(game).partition("=")[2] in ("wounds", "dexterity", "toughness")


@pytest.mark.parametrize("scenario", ["meltdown", "poisoned"])
def test_normal_beats_random_in_most_games(scenario):
    assert sum(normal_against_random(scenario, seed)[0] for seed in range(5)) >= 3


def test_a_unit_suffers_nothing_for_the_statistics_that_it_never_had():
    game = battle(("Army\nUnits: Tank x4", (4, 18), 0), at(30), scenario="poisoned", dice=HITS)
    assert events(skip_to(game, "movement", "m1", round=2), "absorb") == []


def test_wounds_lost_to_poison_while_merged_stay_lost_on_parting():
    swarm = monster("Metamorphose", extra="Members: 2")
    game = battle((swarm, (10, 18), 0), at(30), scenario="poisoned", dice={"chart": 1})
    play(skip_to(play(game, "use metamorphose"), "movement", round=4), "use metamorphose")
    assert [(figure(game, id)["wounds"], figure(game, id)["max_wounds"]) for id in ("m0", "m2")] == [
        (4, 4)
    ] * 2
