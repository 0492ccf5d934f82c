import math
from itertools import combinations

import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, figure, monster, play
from tests.rampage.rules.positions import block


def undeployed(count, **options):
    return battle(*[{"monster": monster()}] * count, **options)


def test_a_figure_stands_where_and_how_it_is_deployed():
    game = play(undeployed(2), "deploy 18,3 face 45")
    assert (figure(game, "m0")["at"], figure(game, "m0")["facing"]) == ([18, 3], 45)
    assert figure(game, "m1")["at"] is None
    assert (asked(game), game.decision.seat) == (("deploy", "m1"), 1)


def test_six_inches_are_measured_from_the_whole_edge_to_the_base():
    game = undeployed(2)
    with pytest.raises(mt.IllegalMove, match='within 6"'):
        game.play("deploy 18,7.01")
    play(game, "deploy 1,7")
    with pytest.raises(mt.IllegalMove, match='within 6"'):
        game.play("deploy 35,28.99")
    assert asked(play(game, "deploy 35,29")) == ("movement", "m0")


@pytest.mark.parametrize(
    ("move", "reason"),
    [("pass", "cannot pass"), ("deploy 18,0.99", "edge"), ("deploy 10,3", "b0"), ("deploy", "a point")],
)
def test_a_deployment_needs_a_clear_spot(move, reason):
    with pytest.raises(mt.IllegalMove, match=reason):
        undeployed(2, buildings=[block(10, 4)]).play(move)


@pytest.mark.parametrize("sides", range(2, 9))
def test_every_side_deploys_in_seat_order_near_the_rim_and_well_apart(sides):
    game = undeployed(sides)
    for seat in range(sides):
        assert (asked(game), game.decision.seat) == (("deploy", f"m{seat}"), seat)
        with pytest.raises(mt.IllegalMove):
            game.play("deploy 18,18")
        for option in game.decision.options:
            x, y = map(float, option.split()[1].split(","))
            assert min(x, y, 36 - x, 36 - y) <= 7
        game.play(game.decision.options[0])
    spots = [each["at"] for each in game.view(None)["figures"]]
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 10
    assert game.view(None)["round"] == 1


def test_eight_sides_have_the_corners_and_the_middles_of_the_edges():
    game = undeployed(8)
    with pytest.raises(mt.IllegalMove, match='within 6" of 18,0'):
        game.play("deploy 26,1")
    ring = ("18,7", "35,1", "29,18", "35,35", "18,29", "1,35", "7,18", "1,1")
    assert asked(play(game, *(f"deploy {spot}" for spot in ring))) == ("movement", "m0")


def test_teamed_seats_share_an_edge():
    game = battle(*({"monster": monster(), "side": side} for side in (0, 1, 0, 1)))
    play(game, "deploy 10,3", "deploy 10,33")
    with pytest.raises(mt.IllegalMove, match="does not fit"):
        game.play("deploy 11,3")
    assert asked(play(game, "deploy 12,3", "deploy 12,33")) == ("movement", "m0")


def test_a_seat_deploys_all_its_monsters_before_the_next_seat():
    game = battle(*({"monster": monster(), "seat": seat, "side": seat} for seat in (1, 0, 1, 0)))
    order = []
    while game.decision.kind == "deploy":
        order.append((game.decision.seat, game.decision.figure))
        game.play(game.decision.options[0])
    assert order == [(0, "m1"), (0, "m3"), (1, "m0"), (1, "m2")]
