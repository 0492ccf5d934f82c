import pytest

import monstertable as mt
from monstertable.rampage.field.drift import drifted
from monstertable.rampage.model.battlefield import Piece
from tests.rampage.kit import duel, events, figure, play, skip_to, target_number


def dogfight(first="Wings", second="Wings", gap=8, dice=None, **options):
    dice = {"distance": 1, "direction": 90, "absorb": 10, **(dice or {})}
    return duel(first, second, gap, conditions=["aerial-combat"], dice=dice, **options)


def cloud(x, y, radius=2, kind="cloud"):
    return {"kind": kind, "points": [[x, y]], "radius": radius}


def test_a_monster_that_cannot_fly_is_refused():
    with pytest.raises(mt.InvalidInput, match="Brutus cannot fly"):
        dogfight(second="Leaping Muscles")


def test_a_flier_may_start_over_a_building():
    assert tuple(
        figure(dogfight(buildings=[{"at": [10, 18], "size": [4, 4], "sections": 3}]), "m0")["at"]
    ) == (10, 18)


def test_the_city_and_its_ground_are_left_far_below():
    game = dogfight(map="city", terrain=[cloud(3, 3, kind="lava"), cloud(30, 3)])
    view = game.view(None)
    assert view["buildings"] == []
    assert [piece["kind"] for piece in view["terrain"]] == ["cloud"]
    assert figure(play(game, "walk 13.5,22"), "m0")["flying"]


def test_there_is_no_ground_to_run_on():
    with pytest.raises(mt.IllegalMove, match="has to fly"):
        dogfight().play("run 10,28")


def test_a_knocked_down_flier_is_in_free_fall_until_it_spends_half_its_move():
    game = dogfight("Wings, Stun Gun", gap=1, dice={"to-hit": 10}, rules={"prone_target": 0})
    play(skip_to(game, "ranged"), "use stun-gun m1")
    assert target_number(game, "attack m1") == 4
    skip_to(game, "movement", "m1")
    assert target_number(play(game.copy(), "pass"), "attack m0") == 8
    assert game.preview("walk 14,18")["allowance"] == 3
    assert target_number(play(game, "walk 14,18 face 180"), "attack m0") == 6


def test_three_turns_without_power_end_on_the_ground():
    game = skip_to(dogfight("Propulsion", dice={"power": 1}), "movement", "m1", round=2)
    assert (figure(game, "m0")["prone"], figure(game, "m0")["wounds"]) == (True, 10)
    while game.result is None:
        game.play("pass")
    assert (game.view(None)["round"], game.result.winners, game.result.scores) == (3, [1], [0, 0])


def test_power_breaks_the_fall_and_starts_the_count_again():
    game = dogfight("Propulsion", dice={"power": [1, 1, 1, 1, 2, 1, 1, 1, 1, 1]})
    skip_to(game, "movement", round=3)
    assert "stand" not in game.decision.options
    play(game, "use propulsion", "walk 10,21")
    assert not figure(game, "m0")["prone"]
    assert figure(skip_to(game, "movement", "m1", round=5), "m0")["wounds"] == 10


def test_a_flier_that_stays_put_pays_to_stay_up():
    shown = figure(play(dogfight("Propulsion"), "pass"), "m0")
    assert (shown["power"], shown["prone"], shown["flying"]) == (8, False, True)


@pytest.mark.parametrize(("x", "number"), [(20, 7), (15, 8), (10, 6), (28, 6)])
def test_a_cloud_gives_half_cover_inside_and_full_cover_behind(x, number):
    game = skip_to(dogfight("Wings, Stun Gun", terrain=[cloud(x, 17, 2.5)]), "ranged")
    assert target_number(game, "use stun-gun m1") == number


def test_each_cloud_drifts_until_it_meets_another_or_the_edge():
    dice = {"distance": [10, 3, 9], "direction": [0, 90, 180]}
    game = dogfight(terrain=[cloud(5, 5), cloud(15, 5), cloud(5, 30)], dice=dice)
    centres = [axis for piece in game.view(None)["terrain"] for axis in piece["points"][0]]
    assert centres == pytest.approx([11, 5, 15, 8, 2, 30], abs=0.03)


def test_an_outline_stops_at_the_tip_of_another_and_may_then_leave():
    square = Piece("cloud", ((0, 0), (4, 0), (4, 4), (0, 4)))
    wedge = Piece("cloud", ((7, 2), (12, 0), (12, 4)))
    stopped = drifted(square, (10, 0), [wedge], 36)
    assert stopped.points[0] == pytest.approx((3, 0), abs=0.03)
    assert drifted(stopped, (10, 0), [wedge], 36) == stopped
    assert drifted(stopped, (-10, 0), [wedge], 36) == square


@pytest.mark.parametrize(("chart", "wounds"), [(2, 9), (3, 10)])
def test_starting_a_turn_in_a_storm_cloud_wounds_on_one_or_two(chart, wounds):
    game = dogfight(terrain=[cloud(10, 17, kind="storm-cloud")], dice={"chart": chart})
    skip_to(game, "movement", "m1")
    assert (figure(game, "m0")["wounds"], len(events(game, "chart"))) == (wounds, 1)


def test_the_bot_powers_its_flight_and_closes_in():
    game, bot = dogfight("Propulsion", gap=6), mt.bot("normal", 1)
    while game.decision.figure == "m0" and game.decision.kind == "movement":
        game.play(bot.choose(game))
    assert figure(game, "m0")["flying"]
    assert figure(game, "m0")["at"][0] > 10
