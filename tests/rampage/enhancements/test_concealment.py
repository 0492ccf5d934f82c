import pytest

from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    duel,
    events,
    figure,
    monster,
    offers,
    play,
    skip_to,
    target_number,
)

MISS = {"to-hit": 1}


def numbers(game):
    return [event["target_number"] for event in events(game, "to-hit")]


@pytest.mark.parametrize(("name", "energy", "plus"), [("Camouflage", 4, 2), ("Invisibility", 3, 3)])
def test_a_disguise_hinders_every_attack_of_one_phase(name, energy, plus):
    game = skip_to(duel("Liquid Blast", name, dice=MISS), "ranged")
    play(game, "use liquid-blast m1", f"use {name.lower()}")
    assert figure(game, "m1")["power"] == 10 - energy
    assert target_number(game, "attack m1") == 6
    play(game, "attack m1", f"use {name.lower()}", "attack m1")
    assert numbers(game) == [6 + plus] * 3


def test_a_disguise_needs_its_energy():
    game = skip_to(duel("", "Invisibility", dice={**MISS, "power": 2}), "close")
    assert asked(play(game, "attack m1")) == ("close", "m0")


def test_a_disguise_is_not_offered_for_an_attack_on_somebody_else():
    game = battle((monster(), (10, 18), 0), (monster(), (13, 18), 180), (monster("Camouflage"), (10, 21), 0))
    assert asked(play(skip_to(game, "close"), "attack m1")) == ("close", "m0")


@pytest.mark.parametrize("gap", [3, 10])
def test_darkness_adds_three_once_to_a_shot_into_it_or_within_it(gap):
    game = skip_to(duel("Liquid Blast", "Darkness", gap, dice=MISS), "ranged")
    play(game, "use liquid-blast m1", "use darkness")
    assert (numbers(game), figure(game, "m1")["power"]) == ([9], 7)


@pytest.mark.parametrize(("y", "number"), [(26, 9), (26.01, 6)])
def test_darkness_hinders_a_shot_out_of_its_six_inches(y, number):
    game = battle(
        (monster("Darkness"), (10, 18), 0), (monster("Liquid Blast"), (10, y), 0), (monster(), (20, 26), 180)
    )
    play(skip_to(game, "ranged", "m1"), "use liquid-blast m2")
    if offers(game, "use darkness"):
        game.play("use darkness")
    assert numbers(game) == [number]


def test_darkness_adds_two_to_blows_from_within_it_even_its_makers():
    game = skip_to(duel("", "Darkness", dice=MISS), "close")
    play(game, "attack m1", "use darkness", "attack m1", "attack m0")
    assert numbers(game) == [8, 8, 8]
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == 6


@pytest.mark.parametrize("name", ["Camouflage", "Invisibility", "Darkness"])
def test_echolocation_sees_through_concealment_for_the_phase(name):
    game = skip_to(duel("Liquid Blast, Echolocation/Radar", name, dice=MISS), "ranged")
    play(game, "use echolocation-radar", "use liquid-blast m1", f"use {name.lower()}")
    assert figure(game, "m0")["power"] == 10 - 2 - 5
    play(game, "attack m1", f"use {name.lower()}", "pass")
    assert numbers(game)[0] == 6 < numbers(game)[1]


def test_echolocation_helps_a_retaliation_but_not_against_noise():
    game = skip_to(duel("Camouflage, Keening", "Radar", dice=MISS), "close")
    play(game, "use camouflage", "use keening", "attack m1", "pass")
    assert target_number(game, "attack m0") == 9
    assert target_number(play(game, "use echolocation-radar"), "attack m0") == 7


@pytest.mark.parametrize("name", ["Camouflage", "Invisibility", "Darkness"])
def test_the_bot_hides_when_attacked(name):
    assert bot_move(play(skip_to(duel("", name), "close"), "attack m1")) == f"use {name.lower()}"


def test_the_bot_echolocates_only_once_its_target_hides():
    game = skip_to(duel("Radar", "Invisibility"), "close")
    assert bot_move(game) == "attack m1"
    assert bot_move(play(game, "attack m1", "use invisibility")) == "use echolocation-radar"
