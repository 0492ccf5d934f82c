import pytest

import monstertable as mt
from tests.rampage.kit import battle, bot_move, duel, figure, monster, offers, play, skip_to

LURE = "use hypnotic-lure m1"


def test_the_target_walks_its_whole_distance_and_both_keep_their_moves():
    game = play(duel("Hypnotic Lure", gap=22), LURE)
    assert (tuple(figure(game, "m1")["at"]), figure(game, "m0")["power"]) == ((28, 18), 7)
    play(game, "walk 11,18", "pass", "walk 22,18")
    assert figure(game, "m1")["at"][0] == 22


def test_it_stops_at_the_first_obstacle():
    assert figure(play(duel("Hypnotic Lure", gap=4), LURE), "m1")["at"][0] == 12


def test_a_flying_target_flies_over_what_is_in_the_way():
    figures = [
        (monster("Wings"), (25, 18), 180),
        (monster("Hypnotic Lure"), (10, 18), 0),
        (monster(), (21, 18), 0),
    ]
    game = skip_to(play(battle(*figures), "walk 24,18 face 180"), "movement", "m1")
    assert figure(play(game, "use hypnotic-lure m0"), "m0")["at"][0] == 18


def test_it_pays_for_terrain_and_meets_what_lies_in_its_path():
    rubble = [{"kind": "rubble", "points": [[15, 10], [30, 10], [30, 30], [15, 30]]}]
    assert figure(play(duel("Hypnotic Lure", gap=12, terrain=rubble), LURE), "m1")["at"][0] == 21
    game = duel("Hypnotic Lure, Deadly Pustule", gap=6, dice={"absorb": 10})
    assert figure(play(game, "use deadly-pustule 13,18", LURE), "m1")["wounds"] == 8


@pytest.mark.parametrize(
    ("facing", "setup", "why"),
    [
        (90, {}, "not facing"),
        (180, {"buildings": [{"at": [18, 18], "size": [2, 8], "sections": 3}]}, "out of sight"),
        (180, {"conditions": ["fog"]}, "out of sight"),
    ],
)
def test_the_target_must_face_it_and_be_seen(facing, setup, why):
    game = battle((monster("Hypnotic Lure"), (10, 18), 0), (monster(), (26, 18), facing), **setup)
    with pytest.raises(mt.IllegalMove, match=why):
        game.play(LURE)


def test_it_is_for_the_movement_phase_only():
    assert not offers(skip_to(duel("Hypnotic Lure"), "close"), LURE)


def test_the_bot_lures_an_enemy_into_reach():
    assert bot_move(duel("Hypnotic Lure", gap=13)) == LURE
