import math

import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, figure, monster, play, skip_to, target_number
from tests.rampage.rules.positions import block, brawl, holding, wounds

HEAVY = monster(distance=6, strength=6, dexterity=3, toughness=6)  # 63,000 tons


def can_walk(game, id):
    return asked(game) == ("movement", id) and any(move.startswith("walk") for move in game.decision.options)


def brutus_moves_next_turn(game):
    turn = ("close", "m1"), ("movement", "m1"), ("movement", "m2")
    while asked(game) not in turn:
        game.play("pass")
    return can_walk(game, "m1")


def test_a_grab_is_one_harder_costs_an_attack_and_does_not_wound():
    assert target_number(brawl(), "grab m1") == 7
    game = holding()
    assert (wounds(game), figure(game, "m0")["attacks_left"]) == ([10, 10], 1)


@pytest.mark.parametrize(("roll", "free"), [(6, True), (7, False)])
def test_a_held_figure_cannot_move(roll, free):
    assert brutus_moves_next_turn(holding(dice={"to-hit": roll})) is free


def test_a_building_cannot_be_grabbed():
    with pytest.raises(mt.IllegalMove, match="building"):
        brawl(buildings=[block(10, 21)]).play("grab b0")


@pytest.mark.parametrize(("roll", "free"), [(3, True), (4, False)])
def test_a_strength_check_breaks_the_hold_but_spends_the_move(roll, free):
    game = holding(dice={"check": [roll, 10]})
    assert not brutus_moves_next_turn(game)
    assert brutus_moves_next_turn(skip_to(game, "movement", round=2)) is free


@pytest.mark.parametrize(
    ("move", "free"), [("release m1", True), ("walk 8.99,18", True), ("walk 9,18", False)]
)
def test_a_hold_ends_when_the_holder_lets_go_or_the_two_are_parted(move, free):
    assert brutus_moves_next_turn(play(skip_to(holding(), "movement", round=2), move)) is free


def test_a_hold_ends_when_the_holder_is_knocked_down():
    game = holding(others=[(monster("Liquid Blast"), (10, 26), 270)])
    play(skip_to(game, "ranged", "m2"), "use liquid-blast m0")
    assert brutus_moves_next_turn(game)


def test_a_hold_ends_when_the_holder_is_destroyed():
    frail = {"monster": monster(), "at": (10, 18), "wounds": 1}
    dice = {"to-hit": 9, "absorb": 10, "check": 10}
    game = battle(frail, (monster(), (13, 18), 180), (monster(), (30, 30), 0), dice=dice)
    assert can_walk(play(game, "pass", "grab m1", "pass", "attack m0"), "m1")


def test_a_drag_moves_both_at_half_the_allowance_and_costs_an_attack():
    game = skip_to(holding(), "movement", round=2)
    with pytest.raises(mt.IllegalMove, match="costs"):
        game.play("drag 10,21.01")
    play(game, "drag 10,21 face 0")
    assert [figure(game, id)["at"] for id in ("m0", "m1")] == [[10, 21], [13, 21]]
    assert figure(game, "m0")["attacks_left"] == 1
    assert not brutus_moves_next_turn(game)


def test_a_dragged_figure_ends_clear_of_buildings():
    game = play(skip_to(holding(buildings=[block(13, 21)]), "movement", round=2), "drag 10,21")
    x, y = figure(game, "m1")["at"]
    assert math.hypot(max(abs(x - 13) - 1, 0), max(abs(y - 21) - 1, 0)) >= 1
    assert 2 <= math.dist((x, y), (10, 21)) <= 4


def test_dragging_takes_the_lift_for_half_the_tonnage():
    with pytest.raises(mt.IllegalMove, match=r"31,500.*30,000"):
        skip_to(holding(monster(strength=2), HEAVY), "movement", round=2).play("drag 10,20")
    game = skip_to(holding(monster(strength=3), HEAVY), "movement", round=2)
    assert figure(play(game, "drag 10,20"), "m1")["at"] == [13, 20]


def test_a_throw_goes_a_d10_the_chosen_way_wounds_and_floors():
    game = play(holding(dice={"distance": 7, "check": 1}), "throw m1 direction=90")
    brutus = figure(game, "m1")
    assert (brutus["at"], brutus["wounds"], brutus["prone"]) == ([13, 25], 9, True)
    assert (game.view(None)["scores"], can_walk(game, "m1")) == ([3, 0], True)


def test_throwing_takes_the_lift_for_the_whole_tonnage():
    with pytest.raises(mt.IllegalMove, match=r"63,000.*60,000"):
        holding(monster(strength=4), HEAVY).play("throw m1 direction=0")
    exactly = monster(distance=6, strength=6, dexterity=3, toughness=5)
    assert "throw m1 direction=0" in holding(monster(strength=4), exactly).decision.options


def test_only_a_holder_throws():
    with pytest.raises(mt.IllegalMove):
        brawl().play("throw m1 direction=0")
