import math

import pytest

import monstertable as mt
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
    skip_to,
)


def gap(game, one, other):
    return math.dist(figure(game, one)["at"], figure(game, other)["at"]) - 2


def test_gas_costs_the_attacker_the_rest_of_that_phase_only():
    game = skip_to(duel("Liquid Blast", "Poison Gas", 2), "ranged")
    play(game, "use liquid-blast m1", "use poison-gas-powder")
    assert events(game, "to-hit") == []
    assert [figure(game, id)["power"] for id in ("m0", "m1")] == [10 - 5, 10 - 3]
    assert offers(game, "attack m1")


@pytest.mark.parametrize(("apart", "reach", "energy"), [(6, 6, 3), (6.01, 12, 6), (12.01, 18, 9)])
def test_gas_reaches_six_inches_for_each_three_energy(apart, reach, energy):
    game = play(skip_to(duel("Paralysis Blast", "Poison Powder", apart), "ranged"), "use paralysis-blast m1")
    with pytest.raises(mt.IllegalMove):
        game.play(f"use poison-gas-powder range={reach - 6}")
    assert game.preview(f"use poison-gas-powder range={reach}")["energy"] == energy


def test_gas_catches_friends_and_stops_retaliation():
    friend = {"monster": monster(), "at": (10, 22), "facing": 0, "side": 0}
    game = battle((monster("Poison Gas"), (10, 18), 0), (monster(), (13, 18), 180), friend)
    play(skip_to(game, "close"), "use poison-gas-powder", "attack m1", "attack m1")
    assert [event["figure"] for event in events(game, "status")] == ["m1", "m2"]
    assert asked(game) == ("movement", "m1")


def test_musk_drives_everyone_just_out_of_twelve_inches():
    game = battle((monster("Musk"), (18, 18), 0), (monster(), (22, 18), 0), (monster(), (18, 32.01), 0))
    game.play("use musk")
    assert figure(game, "m1")["at"] == pytest.approx([32, 18], abs=0.02)
    assert tuple(figure(game, "m2")["at"]) == (18, 32.01)
    assert figure(game, "m0")["power"] == 6
    assert "musk" not in in_effect(play(game, "pass"))


def test_musk_finds_the_nearest_clear_spot_when_the_edge_is_in_the_way():
    game = play(battle((monster("Musk"), (28, 18), 0), (monster(), (32, 19), 0)), "use musk")
    assert gap(game, "m0", "m1") == pytest.approx(12, abs=0.05)
    assert figure(game, "m1")["at"] == pytest.approx([35, 30.1], abs=1)


def test_musk_loses_the_attacker_its_blow():
    game = play(skip_to(duel("", "Musk"), "close"), "attack m1", "use musk")
    assert events(game, "to-hit") == []
    assert gap(game, "m0", "m1") > 12


def test_musk_is_offered_when_an_enemy_ends_a_move_in_range():
    assert asked(play(duel("", "Musk", 14), "walk 12,18")) == ("reaction", "m1")
    assert asked(play(duel("", "Musk", 14), "walk 11.9,18")) == ("movement", "m1")


def test_a_held_figure_does_not_flee_musk():
    game = battle(
        (monster("Musk"), (10, 18), 0),
        (monster(), (13, 18), 180),
        (monster(), (10, 24), 0),
        dice={"to-hit": 10},
    )
    play(skip_to(game, "close"), "grab m1", "use musk")
    assert (gap(game, "m0", "m1"), round(gap(game, "m0", "m2"))) == (1, 12)


@pytest.mark.parametrize(("name", "move"), [("Musk", "use musk"), ("Poison Gas", "use poison-gas-powder")])
def test_the_bot_answers_a_blow_with_fumes(name, move):
    assert bot_move(play(skip_to(duel("", name), "close"), "attack m1")) == move
