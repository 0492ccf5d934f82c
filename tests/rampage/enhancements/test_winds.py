import pytest

from tests.rampage.enhancements.shooting import (
    at,
    block,
    bot_plays,
    crowd,
    facing_off,
    spent,
)
from tests.rampage.kit import (
    battle,
    events,
    figure,
    monster,
    play,
    skip_to,
)


def test_hurricane_blast_knocks_back_each_figure_in_the_line():
    game = crowd("Hurricane Blast", (14, 18), (22, 18), dice={"distance": [3, 7]})
    game.play("use hurricane-blast m1")
    assert (at(game, "m1"), at(game, "m2")) == ((17, 18), (29, 18))


@pytest.mark.parametrize(("extra", "check", "prone"), [(0, 3, False), (4, 4, True)])
def test_hurricane_cone_knocks_one_figure_back_a_d10_plus_five_plus_what_it_pays(extra, check, prone):
    game = crowd("Hurricane Cone", (20, 18), (14, 18), dice={"distance": 2, "check": check})
    game.play(f"use hurricane-cone m1 extra={extra}")
    assert (spent(game), at(game, "m1"), at(game, "m2")) == (3 + extra, (27 + extra, 18), (14, 18))
    assert figure(game, "m1")["prone"] == prone


def test_vacuum_pulls_everyone_in_range_a_d10_each_and_no_nearer_than_two_inches():
    game = crowd("Vacuum", (24, 18), (3, 18), (10, 32.01), (10, 15), dice={"distance": [4, 10]})
    game.play("use vacuum")
    assert [at(game, f"m{n}") for n in (1, 2, 3, 4)] == [(20, 18), (6, 18), (10, 32.01), (10, 15)]
    assert (spent(game), events(game, "to-hit"), events(game, "check")) == (4, [], [])


def test_vacuum_needs_an_unobstructed_path():
    game = crowd("Vacuum", (18, 18), (22, 18), (10, 28), buildings=[block(10, 21)], dice={"distance": 1})
    game.play("use vacuum")
    assert [at(game, id) for id in ("m1", "m2", "m3")] == [(17, 18), (22, 18), (10, 28)]


@pytest.mark.parametrize("spot", [(17, 21), (16.3, 23.9), (15.11, 11.7), (19, 19), (14, 14.5)])
def test_vacuum_leaves_its_catch_within_reach(spot):
    game = play(crowd("Vacuum", spot, dice={"distance": 10}), "use vacuum")
    assert "attack m1" in game.decision.options


def test_vacuum_moves_loose_tokens():
    figures = (monster("Slime Pool"), (20, 21), 0), (monster("Vacuum"), (10, 18), 0)
    game = battle(*figures, dice={"distance": 3})
    play(skip_to(play(game, "use slime-pool 20,18"), "ranged", "m1"), "use vacuum")
    assert tuple(game.view(None)["tokens"][0]["at"]) == (17, 18)


def test_the_bot_sucks_an_enemy_into_reach():
    assert bot_plays(facing_off("Vacuum", gap=4)) == "use vacuum"


@pytest.mark.parametrize(("first", "second"), [("Energy Dome", ""), ("", "Energy Dome")])
def test_vacuum_pulls_nothing_across_an_energy_dome(first, second):
    plans = (monster(f"Slime Pool, {first}"), (22, 18), 0), (monster(f"Vacuum, {second}"), (10, 18), 0)
    game = play(battle(*plans, (monster(), (10, 24), 0), dice={"distance": 1}), "use slime-pool 22,20")
    play(skip_to(game, "movement", "m0" if first else "m1"), "use energy-dome")
    play(skip_to(game, "ranged", "m1"), "use vacuum")
    assert (at(game, "m0"), at(game, "m2")) == ((22, 18), (10, 23))
    assert tuple(game.view(None)["tokens"][0]["at"]) == (22, 20)
