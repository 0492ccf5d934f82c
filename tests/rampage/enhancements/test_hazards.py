import pytest

import monstertable as mt
from tests.rampage.kit import (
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
    tokens,
)

BOTH = pytest.mark.parametrize(
    ("name", "verb"), [("Slime Pool", "slime-pool"), ("Deadly Pustule", "deadly-pustule")]
)


@BOTH
def test_each_costs_two_energy_leaves_the_move_and_stays(name, verb):
    game = play(duel(name, gap=10), f"use {verb} 13,18 10,21")
    assert (figure(game, "m0")["power"], offers(game, "walk")) == (6, True)
    assert not offers(play(game, "pass"), f"use {verb}")
    assert tokens(skip_to(game, "movement", round=3)) == [(verb, (13, 18)), (verb, (10, 21))]


@BOTH
@pytest.mark.parametrize(("point", "why"), [("13.6,18", 'limit is 2"'), ("11.2,18", "would touch")])
def test_each_is_placed_within_two_inches_and_off_any_base(name, verb, point, why):
    with pytest.raises(mt.IllegalMove, match=why):
        duel(name, gap=10).play(f"use {verb} {point}")


@BOTH
def test_the_bot_leaves_one_in_a_chargers_way(name, verb):
    busy = [{"at": [7, 18], "size": [2, 2], "sections": 6}]  # so that it is not about to charge itself
    assert bot_move(duel(monster(name, distance=1), gap=10, buildings=busy)).startswith(f"use {verb}")


@pytest.mark.parametrize(("check", "prone", "x"), [(3, False, 12.5), (4, True, 14.5)])
def test_slime_asks_for_a_dexterity_check_and_is_used_up(check, prone, x):
    game = play(
        duel("Slime Pool", gap=6, dice={"check": check}), "use slime-pool 13,18", "pass", "walk 12.5,18"
    )
    assert (figure(game, "m1")["prone"], figure(game, "m1")["at"][0], tokens(game)) == (prone, x, [])


def test_a_pustule_inflicts_two_wounds_even_on_its_maker():
    game = play(duel("Deadly Pustule", gap=10, dice={"absorb": 10}), "use deadly-pustule 13,18", "walk 16,18")
    assert (figure(game, "m0")["wounds"], figure(game, "m0")["at"][0], tokens(game)) == (8, 16, [])


@pytest.mark.parametrize(("name", "left", "wounds"), [("Deadly Pustule", 0, 8), ("Slime Pool", 1, 10)])
def test_being_knocked_onto_one_bursts_a_pustule_but_not_slime(name, left, wounds):
    game = duel(f"{name}, Weather Control", gap=6, dice={"absorb": 10, "distance": 4, "check": 1})
    play(game, f"use {name.lower().replace(' ', '-')} 13,18", "use hurricane-winds direction=180")
    assert (len(tokens(game)), figure(game, "m1")["wounds"]) == (left, wounds)


def test_wounds_pay_for_the_pustules_that_energy_cannot():
    game = play(
        duel("Deadly Pustule", gap=10, dice={"power": 3, "absorb": 1}), "use deadly-pustule 13,18 10,21 7,18"
    )
    assert (figure(game, "m0")["power"], figure(game, "m0")["wounds"], len(tokens(game))) == (1, 8, 3)


def test_a_pustule_never_costs_the_last_wound():
    spent = {"monster": monster("Deadly Pustule"), "at": (10, 18), "wounds": 1}
    with pytest.raises(mt.IllegalMove, match="last wound"):
        battle(spent, (monster(), (30, 18), 0), dice={"power": 1}).play("use deadly-pustule 13,18")


def test_a_pustule_is_hit_on_four_and_cannot_absorb():
    game = play(duel("Deadly Pustule", gap=10, dice={"to-hit": 4}), "use deadly-pustule 13,18", "pass")
    assert target_number(game, "attack t0") == 4
    assert (tokens(play(game, "attack t0")), events(game, "absorb")) == ([], [])
