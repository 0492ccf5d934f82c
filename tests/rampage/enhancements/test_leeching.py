import pytest

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus, numbers, statuses
from tests.rampage.kit import asked, battle, bot_move, figure, monster, play, refused, skip_to


@pytest.mark.parametrize(
    ("to_hit", "check", "power", "left"), [(6, 6, 10, 8), (6, 4, 10, 10), (5, 10, 10, 10), (6, 10, 3, 0)]
)
def test_parasites_drain_what_the_check_fails_by(to_hit, check, power, left):
    dice = {"to-hit": to_hit, "absorb": 1, "check": check, "power": power}
    game = play(brawl("Draining Parasites", brutus(toughness=4), dice=dice), "use draining-parasites m1")
    assert (figure(game, "m0")["power"], figure(game, "m1")["power"]) == (power - 2, power)
    assert figure(skip_to(game, "movement", "m1"), "m1")["power"] == left
    assert figure(skip_to(game, "movement", "m1", round=2), "m1")["power"] == power


def test_parasites_ride_on_one_natural_attack_a_phase():
    game = play(brawl("Draining Parasites", dice={"to-hit": 6, "absorb": 10}), "use draining-parasites m1")
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["attacks_left"]) == (8, 1)
    refused(game, "use draining-parasites m1", "already this phase")


def test_each_infestation_is_rolled_for():
    host = "Draining Parasites"
    dice = {"to-hit": 10, "absorb": 1, "check": [4, 6]}
    game = battle(
        (ajax(host), (10, 18), 0), (brutus(host), (16, 18), 180), (monster(), (13, 18), 90), dice=dice
    )
    for id in ("m0", "m1"):
        play(skip_to(game, "close", id), "use draining-parasites m2")
    assert figure(skip_to(game, "movement", "m2"), "m2")["power"] == 10 - 1 - 3


def test_parasites_ride_on_retaliation_which_draws_none():
    game = brawl("", "Draining Parasites", dice={"to-hit": 10, "absorb": 1})
    play(game, "attack m1", "pass", "use draining-parasites m0", "pass")
    assert (statuses(game, "m0"), asked(game)) == (["Infested"], ("movement", "m1"))


@pytest.mark.parametrize("name", ["Draining Parasites", "Mimic Enhancement"])
def test_the_natural_attack_outlives_nullification(name):
    game = brawl(name, "Atomic Nullification", dice={"to-hit": 6, "absorb": 10})
    play(game, f"use {name.lower().replace(' ', '-')} m1", "use atomic-nullification")
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["attacks_left"]) == (8, 1)
    assert game.view(None)["effects"] == []


def mimic(victim, absorb=10):
    game = brawl("Mimic Enhancement", victim, dice={"to-hit": 10, "absorb": absorb, "check": 1})
    return play(game, "use mimic-enhancement m1")


def has(game, name, id="m0"):
    return name in figure(game, id)["enhancements"]


@pytest.mark.parametrize(("absorb", "gained"), [(10, True), (1, False)])
def test_mimic_needs_a_wound(absorb, gained):
    game = mimic("Liquid Blast, Slimy", absorb)
    assert (has(game, "Liquid Blast"), has(game, "Liquid Blast", "m1")) == (gained, True)
    assert (figure(game, "m0")["power"], figure(game, "m0")["attacks_left"]) == (7, 1)


def test_mimic_chooses_among_atomic_enhancements():
    game = mimic("Liquid Blast, Paralysis Blast, Slimy")
    refused(game, "copy-enhancement enhancement=slimy", "one of liquid-blast, paralysis-blast")
    assert has(play(game.copy(), "pass"), "Liquid Blast")
    play(game, "copy-enhancement enhancement=paralysis-blast")
    assert figure(game, "m0")["enhancements"] == ["Mimic Enhancement", "Paralysis Blast"]


def test_mimic_needs_something_to_copy():
    refused(brawl("Mimic Enhancement", "Slimy"), "use mimic-enhancement m1", "no atomic enhancement")


def test_mimic_pays_two_each_turn_or_loses_it():
    game = play(skip_to(mimic("Liquid Blast"), "choice", round=2), "keep-enhancement")
    assert figure(game, "m0")["power"] == 8
    assert "use liquid-blast m1" in skip_to(game, "ranged").decision.options
    play(skip_to(game, "choice", round=3), "pass")
    assert (has(game, "Liquid Blast"), figure(game, "m0")["power"]) == (False, 10)


def test_mimic_that_cannot_pay_loses_it_unasked():
    game = brawl("Mimic Enhancement", "Liquid Blast", dice={"to-hit": 10, "absorb": 10, "power": [3, 3, 1]})
    play(skip_to(play(game, "use mimic-enhancement m1"), "close", "m1"), "pass")
    assert (asked(game), has(game, "Liquid Blast")) == (("movement", "m0"), False)


def test_a_mimicked_reaction_works_at_once():
    game = play(mimic("Camouflage"), "pass", "pass", "attack m0")
    assert asked(game) == ("reaction", "m0")
    assert numbers(play(game, "use camouflage"))[-1] == ("m1", 8)


def test_the_bot_drains_mimics_and_keeps():
    assert bot_move(brawl("Draining Parasites", "Liquid Blast")) == "use draining-parasites m1"
    assert bot_move(brawl("Mimic Enhancement", "Liquid Blast")) == "use mimic-enhancement m1"
    assert bot_move(skip_to(mimic("Liquid Blast"), "choice")) == "keep-enhancement"
