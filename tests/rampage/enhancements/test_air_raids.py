import pytest

import monstertable as mt
from tests.rampage.kit import (
    asked,
    battle,
    building,
    duel,
    events,
    figure,
    monster,
    play,
    skip_to,
    target_number,
)

HITS = {"to-hit": 10, "absorb": 10}


def test_a_flyby_is_one_attack_at_plus_one_with_no_retaliation_or_close_phase():
    game = duel("Wings", gap=1, dice=HITS)
    assert target_number(game, "flyby-attack m1 16,18") == 7
    game.play("flyby-attack m1 16,18 face 180")
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["at"]) == (8, [16, 18])
    assert asked(game) == ("movement", "m1")
    assert [event["target_number"] for event in events(game, "to-hit")] == [7]


def test_a_flyby_needs_flight_and_a_path_within_reach():
    with pytest.raises(mt.IllegalMove, match="cannot use Flyby"):
        duel().play("flyby-attack m1 10,20")
    game = duel("Wings", gap=8, dice=HITS)
    with pytest.raises(mt.IllegalMove, match="never comes within reach"):
        game.play("flyby-attack m1 15.9,18")
    assert figure(play(game, "flyby-attack m1 16,18"), "m1")["wounds"] == 8


def test_only_a_darter_makes_a_flyby_at_a_run():
    game = play(duel("Wings, Double Pair", gap=12, dice=HITS), "flyby-attack m1 21,18 pace=run")
    assert figure(game, "m1")["wounds"] == 8
    with pytest.raises(mt.IllegalMove, match="pace"):
        duel("Wings", gap=12).play("flyby-attack m1 21,18 pace=run")


def test_razor_edges_add_a_wound_to_a_flyby_alone():
    game = duel("Wings, Razor Edges", dice=HITS)
    assert figure(play(game.copy(), "flyby-attack m1 16,18"), "m1")["wounds"] == 7
    assert figure(play(game, "pass", "attack m1"), "m1")["wounds"] == 8


def test_razor_edges_need_flight():
    with pytest.raises(mt.InvalidInput, match="can fly"):
        duel("Razor Edges")


@pytest.mark.parametrize(("wounds", "energy"), [(1, 2), (2, 4), (3, 6)])
def test_a_bomb_falls_on_the_way(wounds, energy):
    game = duel("Wings, Bomb Blast", dice=HITS)
    move = f"use bomb-blast m1 16,18 wounds={wounds}"
    assert target_number(game, move) == 6
    game.play(move)
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["power"]) == (10 - wounds, 10 - energy)
    assert figure(game, "m0")["at"] == [16, 18]


@pytest.mark.parametrize(
    ("has", "move", "why"),
    [
        ("Bomb Blast", "use bomb-blast m1 10,20", "cannot fly"),
        ("Fire Trail", "use fire-trail", "cannot fly"),
        ("Wings, Bomb Blast", "use bomb-blast m1 11,19.1 15,19.1", "never passes over"),
        ("Wings, Bomb Blast", "use bomb-blast m1 16,18 wounds=4", "wounds must be"),
    ],
)
def test_raids_that_are_refused(has, move, why):
    with pytest.raises(mt.IllegalMove, match=why):
        duel(has).play(move)


def test_a_bomb_hits_a_building():
    game = duel(
        "Wings, Bomb Blast", gap=15, dice=HITS, buildings=[{"at": [13, 18], "size": [2, 2], "sections": 5}]
    )
    assert building(play(game, "use bomb-blast b0 16,18"), "b0")["sections"] == 4


def test_a_nullified_bomb_leaves_the_flight():
    game = duel("Wings, Bomb Blast", "Atomic Nullification", dice=HITS)
    play(game, "use bomb-blast m1 16,18", "use atomic-nullification")
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["at"]) == (10, [16, 18])


def test_one_flight_burns_bombs_and_slashes():
    game = duel("Wings, Bomb Blast, Fire Trail", dice=HITS)
    play(game, "use fire-trail", "use bomb-blast m1 16,18 flyby=m1 face 180")
    assert figure(game, "m1")["wounds"] == 10 - 1 - 1 - 2
    assert asked(game) == ("movement", "m1")


@pytest.mark.parametrize(
    ("other", "path", "left"),
    [("", "16,18", 9), ("", "11,19.1 15,19.1", 10), ("Hover Mechanism", "16,18", 10)],
)
def test_a_fire_trail_burns_the_grounded_that_it_passes_right_over(other, path, left):
    game = play(duel("Wings, Fire Trail", other, dice=HITS), "use fire-trail", f"walk {path}")
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["power"]) == (left, 7)
    assert not events(game, "to-hit")


def test_a_fire_trail_lasts_one_phase():
    game = play(duel("Wings, Fire Trail", dice=HITS), "use fire-trail", "pass")
    assert figure(play(skip_to(game, "movement", round=2), "walk 16,18"), "m1")["wounds"] == 10


def past_rockets(move, y=22):
    return play(
        battle((monster("Wings"), (10, 18), 0), (monster("Rocket Blast"), (13, y), 90), dice=HITS), move
    )


def test_rockets_meet_a_flier_that_passes_within_two_inches():
    game = past_rockets("walk 16,18")
    assert (asked(game), figure(game, "m0")["at"]) == (("reaction", "m1"), [13, 18])
    assert target_number(game, "use rocket-blast m0") == 6
    play(game, "use rocket-blast m0 wounds=3", "pass")
    assert (figure(game, "m0")["wounds"], figure(game, "m0")["at"]) == (7, [16, 18])
    assert figure(game, "m1")["power"] == 4


@pytest.mark.parametrize(("move", "y"), [("walk 16,18", 22.1), ("walk-on-foot 16,18", 22)])
def test_rockets_ignore_a_walker_and_a_farther_flier(move, y):
    assert asked(past_rockets(move, y)) == ("movement", "m1")


def test_a_flier_that_is_shot_down_goes_no_farther():
    flier = {"monster": monster("Wings"), "at": (10, 18), "facing": 0, "wounds": 1}
    game = battle(flier, (monster("Rocket Blast"), (13, 22), 90), dice=HITS)
    assert play(game, "walk 16,18", "use rocket-blast m0").result.winners == [1]
    assert len(events(game, "move")) == 1


@pytest.mark.parametrize(
    ("has", "move"),
    [
        ("Wings", "flyby-attack m1"),
        ("Wings, Bomb Blast", "use bomb-blast m1"),
        ("Curling Body", "rolling-ram m1"),
    ],
)
def test_naming_only_the_target_finds_a_way_past_it(has, move):
    game = play(duel(has, gap=1), move)
    assert [event["target"] for event in events(game, "to-hit")] == ["m1"]
    assert tuple(figure(game, "m0")["at"]) != (10, 18)
