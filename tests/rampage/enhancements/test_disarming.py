import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus, numbers
from tests.rampage.kit import bot_move, events, figure, play, refused, skip_to, target_number

ARMED = "Liquid Blast, Hand Held (Liquid Blast) x5"


def disarmed(landing="pass", first="", second=ARMED, gap=2, **dice):
    return play(brawl(first, second, gap=gap, dice={"to-hit": 6, **dice}), "disarm m1", landing)


def tokens(game):
    return [tuple(token["at"]) for token in game.view(None)["tokens"]]


def test_disarm_is_a_plain_attack_that_drops_the_item_at_its_owners_feet():
    game = disarmed()
    assert (numbers(game), figure(game, "m0")["attacks_left"], events(game, "absorb")) == ([("m0", 6)], 1, [])
    assert tokens(game) == [(12.4, 18)]
    refused(skip_to(game, "ranged", "m1"), "use liquid-blast m0", "has dropped")


def test_a_miss_drops_nothing():
    assert tokens(play(brawl("", ARMED, dice={"to-hit": 5}), "disarm m1")) == []


def test_the_attacker_names_the_item():
    game = brawl("", f"{ARMED}, Paralysis Blast, Hand Held (Paralysis Blast) x4", dice={"to-hit": 6})
    skip_to(play(game, "disarm m1 item=paralysis-blast", "pass"), "ranged", "m1")
    assert "use liquid-blast m0" in game.decision.options
    refused(game, "use paralysis-blast m0", "has dropped")


def test_an_item_is_flung_a_d10_and_stays_on_the_table():
    assert tokens(disarmed("fling m1 direction=90", distance=7)) == [(14, 26.5)]
    assert tokens(disarmed("fling m1 direction=180", gap=0, distance=10)) == [(0.5, 18)]


def test_only_the_owner_picks_it_up_from_within_two_inches():
    game = disarmed("fling m1 direction=0", distance=7)
    refused(game, "pick-up t0", "cannot use")
    refused(skip_to(game, "movement", "m1"), "pick-up t0", 'within 2"')
    play(game, "walk 19,18 face 180", "pick-up t0")
    assert (tokens(game), game.decision.options) == ([], ["pass", "use liquid-blast m0"])


@pytest.mark.parametrize(("rolls", "kept"), [([5, 5], True), ([3, 5], False), ([4, 5, 1, 9], False)])
def test_a_near_enemy_contests_it_on_dexterity(rolls, kept):
    game = skip_to(disarmed(first=ajax(dexterity=4), chart=rolls), "movement", "m1")
    play(game, "pick-up t0", "contest")
    assert (bool(tokens(game)), len(events(game, "chart"))) == (kept, len(rolls))


def test_one_try_a_round():
    game = play(skip_to(disarmed(chart=[9, 1]), "movement", "m1"), "pick-up t0", "contest")
    refused(game, "pick-up t0", "already")
    assert tokens(play(skip_to(game, "movement", "m1", round=2), "pick-up t0", "pass")) == []


def test_a_hit_on_a_four_destroys_it_for_good():
    game = play(disarmed(**{"to-hit": [6, 4]}), "attack t0")
    assert (numbers(game)[-1], tokens(game), figure(game, "m1")["enhancements"]) == (("m0", 4), [], [])


def test_a_spray_destroys_it_only_when_aimed_at_it():
    game = skip_to(disarmed(first="Liquid Blast", absorb=1, check=1), "ranged", round=2)
    assert target_number(game, "use liquid-blast t0") == 4
    assert tokens(play(game.copy(), "use liquid-blast m1")) != []
    assert tokens(play(game, "use liquid-blast t0")) == []


def test_the_bot_disarms_flings_picks_up_and_contests():
    game = brawl("", brutus(ARMED, toughness=5), dice={"to-hit": 6})
    assert bot_move(game) == "disarm m1 item=liquid-blast"
    assert bot_move(play(game, "disarm m1")).startswith("fling m1")
    assert bot_move(skip_to(game, "movement", "m1")) == "pick-up t0"
    assert bot_move(play(game, "pick-up t0")) == "contest"
