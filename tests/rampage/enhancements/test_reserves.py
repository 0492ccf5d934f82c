import pytest

from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    duel,
    figure,
    monster,
    offers,
    play,
    skip_to,
    target_number,
    tokens,
)

HARD = {"to-hit": 10, "absorb": 10, "check": 1}


@pytest.mark.parametrize(("pool", "after"), [(1, 5), (5, 9), (9, 10)])
def test_absorb_energy_gains_the_attacks_energy_once_and_still_suffers(pool, after):
    game = skip_to(duel("Liquid Blast", "Absorb Energy", 10, dice={**HARD, "power": [10, pool]}), "ranged")
    assert bot_move(play(game, "use liquid-blast m1")) == "use absorb-energy"
    game.play("use absorb-energy")
    assert (figure(game, "m1")["power"], figure(game, "m1")["wounds"]) == (after, 8)
    assert asked(game) == ("movement", "m1")


def test_absorb_energy_needs_an_atomic_hit_aimed_at_it():
    line = [
        (monster("Liquid Blast"), (5, 18), 0),
        (monster("Absorb Energy"), (8, 18), 0),
        (monster(), (14, 18), 0),
    ]
    game = skip_to(battle(*line, dice={**HARD, "power": 5}), "ranged")
    assert asked(play(game, "use liquid-blast m2")) == ("close", "m0")
    assert asked(play(game, "attack m1")) == ("close", "m0")
    miss = skip_to(battle(*line, dice={"to-hit": 1, "power": 5}), "ranged")
    assert asked(play(miss, "use liquid-blast m1")) == ("close", "m0")


def grown(distances, directions, power=5, **options):
    dice = {"distance": distances, "direction": directions, "power": power, "absorb": 1, "to-hit": 4}
    game = duel("Energy Reserve", gap=6, dice=dice, **options)
    return play(game, f"use energy-reserve count={len(distances)}")


def test_crystals_cost_one_each_take_the_move_and_fall_at_random():
    game = grown([3, 10], [90, 270])
    assert tokens(game) == [("energy-reserve", (10, 22.5)), ("energy-reserve", (10, 6.5))]
    assert (figure(game, "m0")["power"], asked(game)) == (3, ("movement", "m1"))


def test_a_crystal_on_a_figure_or_building_or_off_the_table_is_lost():
    block = [{"at": [10, 24], "size": [2, 2], "sections": 3}]
    assert tokens(grown([6, 4, 10], [0, 90, 180], buildings=block)) == []


def test_next_turn_crystals_within_three_inches_give_two_each():
    game = skip_to(grown([3, 3, 4], [90, 180, 270]), "movement", round=2)
    assert bot_move(game) == "draw-energy"
    game.play("draw-energy")
    assert (figure(game, "m0")["power"], figure(game, "m0")["wounds"], len(tokens(game))) == (9, 10, 1)
    assert offers(game, "walk")


@pytest.mark.parametrize(("move", "power", "wounds"), [("draw-energy t0", 10, 10), ("draw-energy", 12, 9)])
def test_going_over_ten_costs_a_wound_that_cannot_be_absorbed(move, power, wounds):
    game = play(skip_to(grown([3, 3], [90, 180], power=8), "movement", round=2), move)
    assert (figure(game, "m0")["power"], figure(game, "m0")["wounds"]) == (power, wounds)


def test_a_crystal_is_destroyed_by_a_step_or_a_hit_on_four():
    assert tokens(play(grown([3], [0]), "walk 15,18")) == []
    game = play(grown([3], [0]), "pass")
    assert target_number(game, "attack t0") == 4
    assert tokens(play(game, "attack t0")) == []


def test_the_bot_banks_power_that_it_cannot_use_now():
    game = battle((monster("Energy Reserve, Morph Limbs", distance=1), (3, 3), 45), (monster(), (33, 33), 0))
    assert bot_move(game).startswith("use energy-reserve")


def test_a_crystal_on_treacherous_terrain_is_lost():
    lava = [{"kind": "lava", "points": [[5, 21], [15, 21], [15, 25], [5, 25]]}]
    game = duel("Energy Reserve", terrain=lava, dice={"distance": 3, "direction": [90, 270]})
    assert tokens(play(game, "use energy-reserve count=2")) == [("energy-reserve", (10, 13.5))]
