import pytest

import monstertable as mt
from tests.rampage.enhancements.close_kit import brawl, illegal
from tests.rampage.kit import duel, figure, play, refused, skip_to


def test_an_item_costs_five_a_point():
    limit = {"point_limit": 80 + 20 + 4 * 5}
    assert (
        figure(duel("Liquid Blast, Hand Held (Liquid Blast) x4", rules=limit), "m0")["owned"][1]["count"] == 4
    )
    with pytest.raises(mt.InvalidInput, match="5 over"):
        duel("Liquid Blast, Hand Held (Liquid Blast) x5", rules=limit)


def test_what_may_be_hand_held():
    illegal("Slimy, Hand Held (Slimy)", "Hand Held")
    illegal("Camouflage, Hand Held (Liquid Blast)", "cannot apply")
    illegal("Armless, Camouflage, Hand Held (Camouflage)", "cannot carry")
    names = ("Camouflage", "Vortex", "Liquid Blast")
    illegal(", ".join(f"{name}, Hand Held ({name})" for name in names), "at most 2 Hand Held items")


def test_an_item_spends_only_its_own_power_which_returns_each_round():
    game = play(duel("Slime Pool, Hand Held (Slime Pool) x3"), "use slime-pool 10,21")
    assert figure(game, "m0")["power"] == 10
    refused(game, "use slime-pool 10,15", "there is only 1")
    assert len(play(skip_to(game, "movement", round=2), "use slime-pool 10,15").view(None)["tokens"]) == 2


def test_an_item_works_with_an_empty_pool_and_powers_nothing_else():
    game = duel("Liquid Blast, Paralysis Blast, Hand Held (Liquid Blast) x5", dice={"power": 1})
    assert skip_to(game, "ranged").decision.options == ["pass", "use liquid-blast m1"]


def test_parasites_do_not_drain_an_item():
    dice = {"to-hit": 10, "absorb": 1, "check": 10, "power": 5}
    game = brawl("Draining Parasites", "Liquid Blast, Hand Held (Liquid Blast) x5", dice=dice)
    skip_to(play(game, "use draining-parasites m1"), "ranged", "m1")
    assert (figure(game, "m1")["power"], game.decision.options) == (0, ["pass", "use liquid-blast m0"])


@pytest.mark.parametrize("pool", [1, 10])
def test_a_hand_held_pustule_costs_wounds_once_the_items_power_is_gone(pool):
    game = duel("Deadly Pustule, Hand Held (Deadly Pustule) x2", dice={"power": pool})
    game.play("use deadly-pustule 10,20 10,16")
    assert (figure(game, "m0")["wounds"], figure(game, "m0")["power"]) == (9, pool)


def test_the_view_shows_the_power_that_an_item_has_left():
    game = duel("Energy Blast, Hand Held (Energy Blast) x3", gap=8)
    play(game, "pass", "use energy-blast m1")
    assert [effect["name"] for effect in game.view(None)["effects"]] == ["Hand Held Energy Blast: 1 power"]
