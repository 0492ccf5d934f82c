import math

import pytest

from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    duel,
    events,
    figure,
    in_effect,
    monster,
    offers,
    play,
    refused,
    skip_to,
)

HARD = {"to-hit": 10, "absorb": 10, "check": 1}


def test_deflection_matches_the_attacks_energy_and_undoes_it():
    game = skip_to(duel("Paralysis Blast", "Deflection", 10, dice=HARD), "ranged")
    play(game, "use paralysis-blast m1", "use deflection")
    assert (events(game, "to-hit"), figure(game, "m1")["power"]) == ([], 6)


def test_deflection_needs_all_of_that_energy():
    game = skip_to(duel("Paralysis Blast", "Deflection", 10, dice={"power": [10, 3]}), "ranged")
    assert not offers(play(game, "use paralysis-blast m1"), "use deflection")


def test_deflection_is_no_use_against_a_blow():
    assert asked(play(skip_to(duel("", "Deflection"), "close"), "attack m1")) == ("close", "m0")


@pytest.mark.parametrize("aimed_at", ["m1", "m2"])
def test_a_deflected_spray_still_catches_the_others(aimed_at):
    line = [
        (monster("Liquid Blast"), (5, 18), 0),
        (monster("Deflection"), (9, 18), 0),
        (monster(), (14, 18), 0),
    ]
    game = skip_to(battle(*line, dice=HARD), "ranged")
    play(game, f"use liquid-blast {aimed_at}", "use deflection")
    assert [figure(game, id)["wounds"] for id in ("m1", "m2")] == [10, 8]


def domed(inner="", outer="", maker="", **options):
    """m0 has raised a dome. m1 straddles its rim, and m2 is outside."""
    game = battle(
        (monster(f"Energy Dome{maker and ', '}{maker}"), (18, 18), 90),
        (monster(inner), (26, 18), 180),
        (monster(outer), (8, 18), 0),
        **options,
    )
    return play(game, "use energy-dome")


def test_the_dome_costs_five_and_its_maker_cannot_move_until_the_round_ends():
    game = domed()
    assert figure(game, "m0")["power"] == 5
    refused(game, "walk 18,19", "cannot move")
    assert offers(skip_to(game, "movement", round=2), "walk")


def test_nobody_crosses_the_rim():
    game = skip_to(domed(), "movement", "m1")
    refused(game, "walk 26.1,18", "Energy Dome")
    play(game, "walk 23,18")
    refused(skip_to(game, "movement", "m2"), "walk 10.1,18", "Energy Dome")
    assert tuple(figure(play(game, "walk 10,18"), "m2")["at"]) == (10, 18)


def test_nobody_attacks_across_the_rim():
    game = skip_to(domed(outer="Liquid Blast, Paralysis Blast", maker="Paralysis Blast"), "ranged")
    refused(game, "use paralysis-blast m2", "Energy Dome is between")
    assert offers(game, "use paralysis-blast m1")
    assert asked(play(skip_to(game, "movement", "m2"), "pass")) == ("movement", "m0")


def test_ten_energy_makes_it_twelve_inches():
    game = skip_to(play(duel("Energy Dome", gap=11), "use energy-dome range=12"), "movement", "m1")
    assert figure(game, "m0")["power"] == 0
    refused(game, "walk 24.1,18", "Energy Dome")


def test_a_dome_raised_in_answer_loses_the_attack():
    game = skip_to(duel("Liquid Blast", "Energy Dome", 10), "ranged")
    assert bot_move(play(game, "use liquid-blast m1")) == "use energy-dome"
    assert (events(play(game, "use energy-dome"), "to-hit"), figure(game, "m0")["power"]) == ([], 10 - 5)


@pytest.mark.parametrize(("absorb", "check", "stands"), [(1, 1, True), (10, 1, False), (1, 10, False)])
def test_the_dome_falls_when_its_maker_is_wounded_or_floored(absorb, check, stands):
    game = domed("Liquid Blast", dice={"to-hit": 10, "absorb": absorb, "check": check})
    play(skip_to(game, "ranged", "m1"), "use liquid-blast m0")
    assert ("energy-dome" in in_effect(game)) == stands
    assert figure(game, "m2")["wounds"] == 10


def test_a_gale_from_inside_fells_the_dome():
    game = skip_to(domed("Weather Control", dice={"distance": 2, "check": 1}), "movement", "m1")
    game.play("use hurricane-winds direction=90")
    assert "energy-dome" not in in_effect(game)
    assert tuple(figure(game, "m0")["at"]) == (18, 20)


def test_a_gale_from_outside_moves_nobody_inside():
    game = skip_to(domed(outer="Weather Control"), "movement", "m2")
    game.play("use hurricane-winds direction=90")
    assert (events(game, "move"), events(game, "check")) == ([], [])


def test_the_rim_stops_a_knockback_without_harm():
    game = battle(
        (monster("Energy Dome"), (18, 18), 0),
        (monster("Weather Control"), (3, 3), 0),
        (monster(), (6, 18), 0),
        dice={"distance": 10, **HARD},
    )
    play(skip_to(play(game, "use energy-dome"), "movement", "m1"), "use hurricane-winds direction=0")
    assert (tuple(figure(game, "m2")["at"]), figure(game, "m2")["wounds"]) == ((10, 18), 10)


def test_musk_inside_a_dome_drives_figures_only_to_its_rim():
    game = battle(
        (monster("Energy Dome, Musk"), (18, 18), 0), (monster(), (21, 18), 0), (monster(), (8, 18), 0)
    )
    play(game, "use energy-dome", "use musk")
    assert math.dist(figure(game, "m1")["at"], (26, 18)) < 0.05
    assert tuple(figure(game, "m2")["at"]) == (8, 18)


def test_nobody_is_teleported_across_the_rim():
    dice = {"distance": 10, "direction": 0, **HARD}
    game = skip_to(domed(maker="Teleportation Beam", dice=dice), "ranged")
    assert tuple(figure(play(game, "use teleportation-beam m1"), "m1")["at"]) == (26, 18)


def test_an_area_cannot_be_deflected():
    game = skip_to(duel("Vacuum", "Deflection", 8), "ranged")
    assert not offers(play(game, "use vacuum"), "use deflection")


def test_the_bot_deflects():
    game = play(skip_to(duel("Liquid Blast", "Deflection", 10), "ranged"), "use liquid-blast m1")
    assert bot_move(game) == "use deflection"


def test_a_bomb_blast_is_a_ranged_attack_to_deflect():
    game = duel("Wings, Bomb Blast", "Deflection", dice={"to-hit": 10, "absorb": 10})
    play(game, "use bomb-blast m1 16,18 wounds=2", "use deflection")
    assert (figure(game, "m1")["wounds"], figure(game, "m1")["power"]) == (10, 6)
    assert figure(game, "m0")["at"] == [16, 18]
