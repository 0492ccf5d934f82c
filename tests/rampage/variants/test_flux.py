import pytest

from tests.rampage.kit import asked, duel, events, figure, play, skip_to


def flux(first, second="", chart=7, power=10):
    dice = {"chart": chart, "power": power, "to-hit": 10, "absorb": 10}
    return duel(first, second, dice=dice, conditions=["flux"])


@pytest.mark.parametrize(("choice", "left"), [("", 10 - 7), (" wounds=2", 10 - 7 - 2)])
def test_the_die_is_the_base_cost_and_extras_keep_their_price(choice, left):
    game = play(skip_to(flux("Energy Blast"), "ranged"), f"use energy-blast m1{choice}")
    assert figure(game, "m0")["power"] == left


def test_a_blast_that_is_usually_too_dear_may_be_tried():
    game = play(skip_to(flux("Stun Gun", chart=1, power=1), "ranged"), "use stun-gun m1")
    assert (figure(game, "m0")["power"], figure(game, "m1")["wounds"]) == (0, 9)


def test_a_cost_that_cannot_be_paid_spends_nothing_and_loses_the_attack():
    game = play(skip_to(flux("Energy Blast, Stun Gun", power=6), "ranged"), "use energy-blast m1")
    assert (figure(game, "m0")["power"], figure(game, "m1")["wounds"]) == (6, 10)
    assert "needs 7 atomic power" in events(game, "lost")[0]["text"]
    assert asked(game) == ("close", "m0")


def test_a_lost_use_costs_no_wounds_either():
    game = play(flux("Multiplicity", power=6), "use multiplicity 10,21")
    assert (figure(game, "m0")["wounds"], len(game.view(None)["figures"])) == (10, 2)


def test_it_is_rolled_once_a_turn_for_each_enhancement():
    game = flux("Camouflage, Energy Blast", chart=[3, 1, 2])
    play(game, "use camouflage", "pass", "use camouflage", "use energy-blast m1")
    assert (figure(game, "m0")["power"], len(events(game, "chart"))) == (10 - 3 - 3 - 1, 2)
    play(skip_to(game, "close", "m1"), "attack m0", "use camouflage")
    assert figure(game, "m0")["power"] == 3 - 2


def test_physical_enhancements_are_not_affected():
    game = play(flux("Defensive Posture"), "use defensive-posture")
    assert (figure(game, "m0")["power"], events(game, "chart")) == (10, [])


def test_an_item_pays_the_rolled_cost_from_its_own_power():
    game = skip_to(flux("Energy Blast, Hand Held (Energy Blast) x3", chart=4), "ranged")
    assert events(play(game, "use energy-blast m1"), "lost")
    assert figure(game, "m0")["power"] == 10
