import pytest

from monstertable.rampage.monsters.costs import bill
from tests.rampage.enhancements.shooting import (
    SURE,
    block,
    bot_plays,
    built,
    crowd,
    facing_off,
    spent,
    wounds,
)
from tests.rampage.kit import (
    asked,
    battle,
    building,
    duel,
    events,
    figure,
    monster,
    play,
    refused,
    skip_to,
    target_number,
)


@pytest.mark.parametrize(
    ("slug", "points", "energy", "reach", "lost"),
    [
        ("energy-blast", 20, 2, 24, 1),
        ("acceleration-blast", 25, 3, 18, 3),
        ("chemical-blast", 20, 3, 18, 2),
        ("cluster-blast", 30, 4, 18, 1),
        ("dirt-blast", 15, 2, 12, 1),
        ("hurricane-blast", 25, 4, 12, 0),
        ("hurricane-cone", 20, 3, 12, 0),
        ("density-beam", 30, 4, 18, 1),
        ("liquid-blast", 20, 5, 12, 2),
        ("paralysis-blast", 30, 4, 24, 0),
        ("parasite-launcher", 30, 4, 12, 1),
        ("stinger-launcher", 25, 2, 12, 2),
        ("stun-gun", 25, 3, 12, 1),
        ("teleportation-beam", 40, 4, 24, 0),
    ],
)
def test_points_energy_range_and_wounds(slug, points, energy, reach, lost):
    assert bill(*built(slug))[-1].points == points
    game = skip_to(
        battle(
            (monster(slug), (1, 1), 45),
            (monster(), (3 + reach, 1), 180),
            (monster(), (1, 3.01 + reach), 270),
            dice=SURE | {"count": 1},
        ),
        "ranged",
    )
    refused(game, f"use {slug} m2", f'range is {reach}"')
    game.play(f"use {slug} m1")
    assert (spent(game), wounds(game, "m1")) == (energy, 10 - lost)
    assert asked(game) != ("ranged", "m0")


@pytest.mark.parametrize(
    "slug",
    [
        *("energy-blast", "acceleration-blast", "chemical-blast", "cluster-blast", "dirt-blast"),
        *("hurricane-blast", "hurricane-cone", "density-beam", "parasite-launcher", "stinger-launcher"),
        *("stun-gun", "teleportation-beam", "transference-energy-blast"),
    ],
)
def test_the_bot_fires_at_an_enemy(slug):
    game = facing_off(slug, buildings=[block(10, 14), block(22, 18), block(18, 23)])
    assert bot_plays(game).startswith(f"use {slug} ")
    assert events(game, "to-hit")[0]["target"] == "m1"


@pytest.mark.parametrize(
    ("slug", "least"), [("energy-blast", 2), ("dirt-blast", 2), ("transference-energy-blast", 3)]
)
@pytest.mark.parametrize("more", [0, 1, 2])
def test_two_more_energy_buys_a_wound_up_to_three(slug, least, more):
    game = facing_off(slug, buildings=[block(14, 15, (8, 2))])
    refused(game, f"use {slug} m1 wounds=4", "one of 1, 2, 3")
    game.play(f"use {slug} m1 wounds={1 + more}")
    assert (spent(game), wounds(game, "m1")) == (least + 2 * more, 9 - more)


def test_only_boosts_that_can_be_paid_for_are_listed_or_allowed():
    game = facing_off("Energy Blast", dice={"power": 5})
    assert set(game.decision.options) == {"pass", "use energy-blast m1", "use energy-blast m1 wounds=2"}
    refused(game, "use energy-blast m1 wounds=3", "needs 6 atomic power")


def test_a_rules_file_may_set_energy_blast_to_zeroes():
    values = {"most_wounds": 0, "boost_energy": 0, "energy": 0}
    game = facing_off("Energy Blast", rules={"enhancements": {"energy-blast": values}})
    assert wounds(play(game, "use energy-blast m1"), "m1") == 9


def test_a_slime_pool_cannot_be_shot():
    game = play(duel("Energy Blast, Slime Pool", gap=6), "use slime-pool 13,18")
    refused(skip_to(game, "ranged"), "use energy-blast t0", "cannot be attacked")


@pytest.mark.parametrize(("gap", "lost"), [(0, 1), (6, 1), (6.01, 2), (12, 2), (12.01, 3)])
def test_acceleration_blast_bands(gap, lost):
    game = play(facing_off("Acceleration Blast", gap=gap), "use acceleration-blast m1")
    assert wounds(game, "m1") == 10 - lost


@pytest.mark.parametrize(("absorb", "left"), [([9, 10, 8, 1], 7), ([8, 8], 8), ([9, 1, 1], 9), (10, 0)])
def test_chemical_blast_adds_a_wound_for_each_nine_or_ten(absorb, left):
    game = play(facing_off("Chemical Blast", dice={"absorb": absorb}), "use chemical-blast m1")
    assert wounds(game, "m1") == left


def test_chemical_blast_sprays_a_line_up_to_a_building_that_takes_no_extra_wounds():
    game = crowd(
        "Chemical Blast",
        (14, 18),
        (18, 19),
        (14, 22),
        (27, 18),
        buildings=[block(23, 18)],
        dice={"absorb": [8] * 4 + [9, 9]},
    )
    game.play("use chemical-blast m1")
    assert wounds(game, "m1", "m2", "m3", "m4") == [8, 8, 10, 10]
    assert building(game, "b0")["sections"] == 4


def test_dirt_blast_buys_six_inches_for_two_energy():
    game = crowd("Dirt Blast", (30, 18), (20, 18), (34, 18))
    refused(game, "use dirt-blast m1", 'range is 12"')
    assert "use dirt-blast m1 range=18" in game.decision.options
    game.play("use dirt-blast m1 wounds=2 range=18")
    assert (spent(game), wounds(game, "m1", "m2", "m3")) == (6, [8, 8, 10])


@pytest.mark.parametrize(("check", "prone"), [(3, False), (4, True)])
def test_dirt_blast_forces_a_knockdown_check(check, prone):
    game = play(facing_off("Dirt Blast", dice={"check": check}), "use dirt-blast m1")
    assert figure(game, "m1")["prone"] == prone


@pytest.mark.parametrize(
    ("statistics", "lost"), [((4, 4, 4, 4), 1), ((5, 4, 4, 4), 2), ((9, 9, 9, 7), 3), ((20, 20, 20, 7), 4)]
)
def test_density_beam_goes_by_tonnage(statistics, lost):
    rules = {"statistic_maximum": 20}
    game = facing_off("Density Beam", monster("", "Brutus", *statistics), rules=rules)
    assert wounds(play(game, "use density-beam m1"), "m1") == 10 - lost


@pytest.mark.parametrize(("to_hit", "prone"), [(6, True), (5, False)])
def test_stun_gun_floors_what_it_hits_even_if_the_wound_is_absorbed(to_hit, prone):
    game = play(facing_off("Stun Gun", dice={"to-hit": to_hit, "absorb": 1}), "use stun-gun m1")
    assert (wounds(game, "m1"), figure(game, "m1")["prone"]) == (10, prone)


def test_transference_reaches_any_monster_near_a_building_at_plus_three_if_unseen():
    blocks = [block(10, 13), block(31, 18, (2, 8)), block(34, 34)]
    game = crowd("Transference Energy Blast", (34, 18), (31, 34), (20, 3), buildings=blocks)
    assert [target_number(game, f"use transference-energy-blast {id}") for id in ("m1", "m2")] == [9, 6]
    refused(game, "use transference-energy-blast m3", 'not within 3" of a building')
    refused(game, "use transference-energy-blast b1", "cannot be used on a building")
    assert wounds(play(game, "use transference-energy-blast m1"), "m1") == 9


def test_transference_needs_a_building_near_its_user():
    game = facing_off("Transference Energy Blast, Stun Gun", buildings=[block(10, 12.99), block(18, 15)])
    refused(game, "use transference-energy-blast m1", 'Ajax is not within 3"')


@pytest.mark.parametrize(("check", "then"), [(3, ("retaliate", "m1")), (4, ("movement", "m1"))])
def test_paralysis_takes_the_retaliation_of_whoever_fails_on_toughness_but_not_its_turn(check, then):
    game = play(facing_off("Paralysis Blast", gap=1, dice={"check": check}), "use paralysis-blast m1")
    assert (spent(game), wounds(game, "m1")) == (4, 10)
    assert asked(play(game, "attack m1", "pass")) == then


@pytest.mark.parametrize(("check", "prone"), [(3, False), (4, True)])
def test_liquid_blast_forces_a_knockdown_check(check, prone):
    game = play(facing_off("Liquid Blast", dice={"check": check}), "use liquid-blast m1")
    assert figure(game, "m1")["prone"] == prone
