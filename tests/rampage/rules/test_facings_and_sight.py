import random
import tomllib
from pathlib import Path

import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, duel, figure, monster, offers, play, skip_to, target_number
from tests.rampage.rules.positions import THROW, block, brawl, rubble, shootout

SETUPS = Path(__file__).parents[2] / "data" / "setups"
HITS = {"to-hit": 9, "absorb": 10, "check": 1}
JOINED = [
    block(15, 15, width=2, depth=6),
    block(15, 21, width=2, depth=6),
]  # along the duellists' centre line


def facing(ajax, brutus):
    return play(battle((monster(), (10, 18), ajax), (monster(), (13, 18), brutus)), "pass")


def wall_up_to(north, x=15):
    """The five lines between the duellists run at y = 17, 17.5, 18, 18.5 and 19."""
    return [block(x, north - 2, width=0.5, depth=4)]


@pytest.mark.parametrize("degrees", [0, 45, 90, 135, 225, 315])
def test_a_figure_attacks_to_its_front_and_sides_boundaries_included(degrees):
    assert "attack m1" in facing(degrees, 180).decision.options


@pytest.mark.parametrize("degrees", [135.01, 180, 224.99])
def test_it_does_not_attack_to_its_rear(degrees):
    assert asked(facing(degrees, 180)) == ("movement", "m1")


@pytest.mark.parametrize(
    ("degrees", "number"), [(180, 6), (45, 6), (44.99, 5), (0, 5), (315.01, 5), (315, 6)]
)
def test_an_attack_from_the_rear_is_one_easier(degrees, number):
    assert target_number(facing(0, degrees), "attack m1") == number


def test_a_building_is_faced_and_measured_to_at_its_nearest_point():
    # Its centre is far away, in Ajax's rear.
    game = brawl(gap=20, buildings=[block(5, 21.5, width=10, depth=1)])
    assert target_number(game, "attack b0") == 4


@pytest.mark.parametrize(("north", "number"), [(16.75, 6), (17.25, 6), (17.75, 7), (18.25, 7), (18.75, 8)])
def test_two_or_three_blocked_lines_are_half_cover_and_four_are_full(north, number):
    assert target_number(shootout(buildings=wall_up_to(north)), THROW) == number


def test_five_blocked_lines_hide_a_figure_from_every_attack():
    with pytest.raises(mt.IllegalMove, match="out of sight"):
        shootout(buildings=wall_up_to(19.25)).play(THROW)
    with pytest.raises(mt.IllegalMove, match="out of sight"):
        brawl(buildings=wall_up_to(19.25, x=11.5)).play("attack m1")


def test_cover_is_no_help_against_natural_attacks():
    assert target_number(brawl(buildings=wall_up_to(18.75, x=11.5)), "attack m1") == 6


def test_figures_block_no_line():
    row = [(monster(), (x, 18), 180 * (x > 10)) for x in (10, 20, 15)]
    game = skip_to(battle(*row, terrain=[rubble(9, 17, 11, 19)]), "ranged")
    assert target_number(game, THROW) == 6


def test_a_building_has_no_cover_but_can_be_hidden():
    far = block(20, 18)
    assert target_number(shootout(gap=20, buildings=[far, *wall_up_to(18.25)]), "throw-rubble b0") == 4
    with pytest.raises(mt.IllegalMove, match="out of sight"):
        shootout(gap=20, buildings=[far, *wall_up_to(19.25)]).play("throw-rubble b0")


def test_a_fallen_building_hides_nothing():
    screen = [block(11.5, 18, width=0.5, depth=6, sections=1)]
    game = play(duel(buildings=screen, dice={"to-hit": 9, "absorb": 9}), "pass", "attack b0")
    assert "attack m1" in game.decision.options


def test_two_figures_in_the_city_always_give_each_other_the_same_cover():
    def shot(game, shooter, target):
        try:
            modifiers = skip_to(game, "ranged", shooter).preview(f"throw-rubble {target}")["modifiers"]
        except mt.IllegalMove as refusal:
            return str(refusal).split(" is ")[-1]
        return modifiers[-1]["reason"]

    rng, seen = random.Random(2), set()
    rules, everywhere = {"throw_per_strength": 20, "rear_arc": 0}, [rubble(0, 0, 36, 36)]
    for _ in range(150):
        pair = [(monster(), (rng.uniform(1, 35), rng.uniform(1, 35)), 0) for _ in range(2)]
        try:
            game = battle(*pair, map="city", rules=rules, terrain=everywhere)
        except mt.InvalidInput:
            continue
        seen.add(there := shot(game, "m0", "m1"))
        assert shot(game, "m1", "m0") == there, pair
    assert {"Ranged attack", "Half cover", "out of sight."} <= seen


@pytest.mark.parametrize(("shooter", "target"), [("m0", "m1"), ("m1", "m0")])
def test_neither_monster_sees_through_the_join_of_two_buildings(shooter, target):
    setup = tomllib.loads((SETUPS / "sight-through-seam.toml").read_text())
    game = skip_to(mt.new_game(setup, seed=1, dice={"power": 10}), "ranged", shooter)
    with pytest.raises(mt.IllegalMove, match="out of sight"):
        game.play(f"use energy-blast {target}")


def test_a_join_under_the_outermost_line_blocks_it():
    with pytest.raises(mt.IllegalMove, match="out of sight"):
        shootout(buildings=[*wall_up_to(19), block(15, 20, width=0.5, depth=2)]).play(THROW)


def test_a_building_and_a_cliff_that_touch_block_as_one():
    cliff = {"kind": "cliffs", "points": [[14, 18], [16, 18], [16, 24], [14, 24]]}
    game = play(duel("Energy Blast", gap=8, buildings=JOINED[:1], terrain=[cliff]), "pass")
    with pytest.raises(mt.IllegalMove, match="out of sight"):
        game.play("use energy-blast m1")


def test_both_buildings_of_a_join_are_seen_but_not_one_behind_it():
    game = shootout(gap=20, buildings=[*JOINED, block(17, 18, width=2, depth=2), block(21, 18)])
    assert [offers(game, f"throw-rubble b{index}") for index in range(4)] == [True, True, False, False]


@pytest.mark.parametrize(("x", "number"), [(13, 7), (15, 6)])
def test_a_figure_sees_past_the_pieces_that_it_stands_on_but_not_past_their_neighbours(x, number):
    """At 13 it is on the northern piece only, and the line along the join just grazes the southern one."""
    walls = [block(14.5, 20.5, width=5, depth=5), block(16, 16, width=2, depth=4)]
    game = duel("Climbing Limbs, Energy Blast", gap=8, buildings=walls, rules={"walk_per_distance": 6})
    assert target_number(play(game, f"walk {x},18"), "use energy-blast m1") == number


def test_a_spray_stops_at_a_join():
    near, far = (monster(), (12.5, 18), 180), (monster(), (18, 18), 180)
    game = battle((monster("Liquid Blast"), (10, 18), 0), near, far, buildings=JOINED, dice=HITS)
    play(game, "pass", "use liquid-blast m1")
    assert [figure(game, id)["wounds"] for id in ("m1", "m2")] == [8, 10]


def test_two_buildings_that_touch_are_not_the_single_piece_that_a_leaping_blast_clears():
    leaper = "Leaping Muscles, Energy Blast"
    assert offers(duel(leaper, gap=8, buildings=[block(15, 18, width=2, depth=12)]), "leaping-blast m1")
    assert not offers(duel(leaper, gap=8, buildings=JOINED), "leaping-blast m1")
