"""Copies, swarms, items and portals, against whose range, power and status counts."""

import pytest

import monstertable as mt
from tests.rampage.enhancements.shooting import block, wounds
from tests.rampage.interactions.positions import (
    FAILS,
    ever_offered,
    fight,
    melee,
    sit_out,
)
from tests.rampage.kit import (
    asked,
    bot_move,
    figure,
    in_effect,
    monster,
    offers,
    play,
    refused,
    skip_to,
    target_number,
)

REAR_GUN = "Energy Blast, Rear Facing Ranged Enhancement (Energy Blast)"


def swarm(enhancements):
    return monster(enhancements, extra="Members: 5")


def test_a_rocket_blast_does_not_go_through_a_portal():
    game = skip_to(
        fight("Rocket Blast, Transdimensional Portal, Energy Blast", "Hover Mechanism", 12), "ranged"
    )
    refused(play(game, "use transdimensional-portal 22,18"), "use rocket-blast m1", "range")
    assert offers(game, "use energy-blast m1")


def test_keening_is_measured_to_the_portal_that_an_attack_comes_from():
    game = skip_to(fight("Transdimensional Portal, Energy Blast", "Keening", 14), "ranged")
    assert offers(play(game, "use transdimensional-portal 22,18", "use energy-blast m1"), "use keening")


def test_the_copy_of_a_shrunken_monster_has_a_whole_base():
    game = play(fight("Shrink, Multiplicity"), "use shrink", "use multiplicity 10,20")
    assert figure(sit_out(game), "m2")["radius"] == 1


def test_a_dome_stands_when_its_maker_shrinks():
    assert "energy-dome" in in_effect(play(fight("Energy Dome, Shrink"), "use energy-dome", "use shrink"))


def test_shrinking_takes_nobody_out_of_the_reach_of_a_declared_attack():
    game = play(skip_to(fight("", "Shrink", gap=2, dice={"to-hit": 10}), "close"), "attack m1", "use shrink")
    assert wounds(game, "m1") < 10


def test_copies_may_be_cancelled_between_their_attack_and_the_retaliation():
    game = play(fight("Multiplicity", gap=1), "use multiplicity 12,20.2")
    play(skip_to(game, "close"), "pass", "attack m1")
    play(skip_to(game, "retaliate", "m1"), "attack m2")
    assert asked(game) == ("reaction", "m0")
    assert wounds(play(game, "cancel-copies m2"), "m0") == 10


def test_the_item_of_a_swarm_outlives_its_first_member():
    game = fight("Energy Blast", swarm("Energy Blast, Hand Held (Energy Blast) x4"))
    play(skip_to(game, "ranged"), "use energy-blast m1 wounds=3")
    assert wounds(game, "m1") == 0
    assert ever_offered(game, "energy-blast")


@pytest.mark.parametrize("name", ["Levitate", "Propulsion"])
def test_each_member_of_a_swarm_may_use_a_movement_enhancement(name):
    game = play(fight(swarm(name)), f"use {name.lower()}", "pass")
    assert game.decision.figure != "m0"
    assert offers(game, f"use {name.lower()}")


def test_under_flux_a_pustule_costs_energy_or_a_wound_and_never_both():
    game = fight("Deadly Pustule", conditions=["flux"], dice={"power": 1, "chart": 1})
    maker = figure(play(game, "use deadly-pustule 13,18"), "m0")
    assert (maker["power"], maker["wounds"]) == (0, 10)


def test_nothing_modifies_an_attack_on_a_pustule():
    game = play(fight("Deadly Pustule, Poor Vision, Energy Blast"), "use deadly-pustule 13,18")
    assert target_number(skip_to(game, "ranged"), "use energy-blast t0") == 4


def test_a_weapon_that_fires_backwards_may_leap_and_fire():
    figures = (monster(f"Leaping Muscles, {REAR_GUN}"), (10, 18), 180), (monster(), (22, 18), 0)
    game = play(melee(*figures, buildings=[block(15, 18, (1, 6))]), "leaping-blast m1", "use energy-blast m1")
    assert wounds(game, "m1") == 9


def test_a_weapon_that_fires_backwards_makes_no_counter_blast_forwards():
    game = skip_to(fight("Energy Blast", REAR_GUN, options=["counter-blast"]), "ranged")
    assert not offers(play(game, "use energy-blast m1"), "use counter-blast")


@pytest.mark.parametrize(
    ("owned", "attack"),
    [
        ("Wings, Bomb Blast", "Bomb Blast"),
        ("Rocket Blast", "Rocket Blast"),
        ("Weather Control", "Call Lightning"),
    ],
)
def test_piercing_may_be_bought_for_whatever_wounds_at_range(owned, attack):
    assert fight(f"{owned}, Piercing ({attack})").decision


def test_piercing_is_refused_for_what_does_not_wound():
    with pytest.raises(mt.InvalidInput, match="Piercing"):
        fight("Vacuum, Piercing (Vacuum)")


def test_an_enormous_blob_engulfs_for_one_wound():
    game = fight(monster("Amorphous Blob Body", extra="Size: Enormous"), gap=1.2, options=["size"])
    assert wounds(play(skip_to(game, "close"), "engulf m1"), "m1") == 9


def test_a_tiny_strong_monster_lifts_25000_tons_a_point():
    game = fight(monster("Strong", strength=2, extra="Size: Tiny"), gap=0.2, options=["size"])
    assert offers(play(skip_to(game, "close"), "grab m1"), "throw m1")


def test_a_dome_stands_when_its_maker_is_sucked_along():
    game = play(fight("Energy Dome", "Vacuum", gap=5, dice={"distance": 3}), "use energy-dome")
    assert "energy-dome" in in_effect(play(skip_to(game, "ranged", "m1"), "use vacuum"))


def test_a_catch_is_not_thrown_down_from_the_other_side_of_a_dome():
    figures = (monster(strength=6), (10, 18), 0), (monster(), (13, 18), 180)
    game = melee(*figures, (monster("Energy Dome"), (3, 18), 0), dice=FAILS)
    play(skip_to(game, "close"), "grab m1", "pass")
    play(skip_to(game, "retaliate", "m1"), "pass")
    game = skip_to(game, "close", round=2)
    play(game, "attack m1", "use energy-dome")
    if offers(game, "throw m1"):
        game.play("throw m1 direction=90")
    assert "energy-dome" in in_effect(game)
    assert not figure(game, "m1")["prone"]


def test_shrinking_does_not_unplug_the_target_of_a_transference_blast():
    buildings = [block(10, 22, (2, 2)), block(22, 22.8, (2, 2))]
    game = skip_to(fight("Transference Energy Blast", "Shrink", buildings=buildings), "ranged")
    assert wounds(play(game, "use transference-energy-blast m1", "use shrink"), "m1") == 9


def test_shrinking_does_not_take_a_target_beyond_the_sight_of_fog():
    game = skip_to(
        fight("Energy Blast", "Shrink", gap=11.8, conditions=["fog"], dice={"to-hit": 10}), "ranged"
    )
    assert wounds(play(game, "use energy-blast m1", "use shrink"), "m1") == 9


def test_a_bot_does_not_smash_a_token_of_its_own():
    game = play(fight("Deadly Pustule", gap=20), "use deadly-pustule 12,18")
    assert bot_move(skip_to(game, "close")) == "pass"
