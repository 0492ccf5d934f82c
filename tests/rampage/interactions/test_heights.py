"""Flying, falling and being on the ground."""

import pytest

from tests.rampage.enhancements.shooting import at, wounds
from tests.rampage.interactions.positions import (
    FAILS,
    SKY,
    fight,
    melee,
    patch,
    sit_out,
    swift,
)
from tests.rampage.kit import figure, monster, offers, play, refused, skip_to


@pytest.mark.parametrize(
    ("holder", "phase", "move"),
    [("Wings", "close", "grab m1"), ("Wings, Capture Cables", "ranged", "use capture-cables m1")],
)
def test_a_jet_that_is_held_stays_aloft_while_it_has_power(holder, phase, move):
    game = play(skip_to(fight(holder, "Propulsion", gap=1, conditions=SKY, dice=FAILS), phase), move)
    before = wounds(game, "m1")
    assert (wounds(sit_out(game, 3), "m1"), figure(game, "m1")["flying"]) == (before, True)


def test_a_fire_trail_does_not_burn_a_figure_in_free_fall():
    game = fight(swift("Wings, Fire Trail, Stun Gun"), "Wings", gap=4, conditions=SKY)
    skip_to(play(skip_to(game, "ranged"), "use stun-gun m1"), "movement")
    before = wounds(game, "m1")
    if "use fire-trail" in game.decision.options:
        game.play("use fire-trail")
    assert wounds(play(game, "walk 20,18"), "m1") == before


@pytest.mark.parametrize(("path", "burnt"), [("walk 20,18", True), ("walk 15.1,18 10,18", False)])
def test_a_fire_trail_burns_only_what_is_flown_right_over(path, burnt):
    game = play(fight(swift("Wings, Fire Trail"), gap=4), "use fire-trail", path)
    assert (wounds(game, "m1") < 10) == burnt


@pytest.mark.parametrize("flight", ["Wings", "Propulsion"])
def test_a_confused_flier_wanders_its_full_distance_in_the_sky(flight):
    dice = {"chart": [1, 9, 9, 9], "direction": 90}
    assert at(fight(flight, "Wings", conditions=[*SKY, "confusion"], dice=dice), "m0") == (10, 24)


def test_heavy_gravity_holds_a_glide_to_a_run():
    game = fight("Glide Membrane", gap=20, conditions=["heavy-gravity"], dice={"distance": 10})
    play(game, "use glide-membrane 23,18")
    assert at(game, "m0") == (10 + 2 * 3, 18)


def test_heavy_gravity_holds_a_leap_to_a_run():
    leaper = monster("Leaping Muscles", distance=2, strength=6)
    game = fight(leaper, gap=20, conditions=["heavy-gravity"])
    refused(game, "use leaping-muscles 14.1,18", 'has 4"')
    assert at(play(game, "use leaping-muscles 14,18"), "m0") == (14, 18)


def test_a_flier_that_is_knocked_down_over_burning_rubble_is_burnt():
    figures = (monster("Wings"), (22, 18), 180), (monster("Hurricane Cone"), (10, 18), 0)
    game = melee(*figures, terrain=[patch("burning-rubble", 26, 18)], dice=FAILS | {"distance": 1})
    play(skip_to(play(game, "walk 20,18"), "ranged", "m1"), "use hurricane-cone m0")
    assert (at(game, "m0"), wounds(game, "m0")) == ((26, 18), 9)


def test_a_flier_that_is_knocked_over_burning_rubble_is_not_burnt():
    figures = (monster("Wings"), (22, 18), 180), (monster("Hurricane Cone"), (10, 18), 0)
    game = melee(*figures, terrain=[patch("burning-rubble", 26, 18)], dice={"distance": 1})
    play(skip_to(play(game, "walk 20,18"), "ranged", "m1"), "use hurricane-cone m0")
    assert (at(game, "m0"), wounds(game, "m0")) == ((26, 18), 10)


def test_a_flier_that_is_knocked_past_a_rocket_blast_is_not_fired_at():
    figures = [(monster("Wings"), (16, 18), 180), (monster("Hurricane Cone"), (6, 18), 0)]
    game = melee(*figures, (monster("Rocket Blast"), (20, 21), 270), dice={"distance": 5})
    play(skip_to(play(game, "walk 14,18"), "ranged", "m1"), "use hurricane-cone m0")
    assert (at(game, "m0"), game.decision.kind) == ((24, 18), "movement")


@pytest.mark.parametrize(("move", "left"), [("pass", 9), ("walk 20,18", 10)])
def test_a_flier_comes_down_where_it_is_unless_it_flies_on(move, left):
    game = play(fight("Wings", gap=20, terrain=[patch("burning-rubble", 15, 18)]), "walk 15,18")
    assert wounds(skip_to(game, "movement", round=2), "m0") == 10
    assert wounds(play(game, move), "m0") == left


def test_pinning_in_the_sky_brings_nobody_down():
    game = play(
        skip_to(fight("Wings", "Wings", gap=0.5, conditions=SKY, dice={"to-hit": 10}), "close"), "pin m1"
    )
    assert [figure(game, id)["flying"] for id in ("m0", "m1")] == [True, True]


def test_a_jet_in_its_defensive_posture_still_pays_to_stay_aloft():
    game = play(fight("Propulsion, Defensive Posture", "Wings", conditions=SKY), "use defensive-posture")
    assert (figure(game, "m0")["flying"], figure(game, "m0")["power"]) == (True, 10 - 2)


def test_a_holder_may_drag_its_catch_in_the_sky():
    game = fight(monster("Wings", strength=6), "Wings", gap=0.5, conditions=SKY, dice=FAILS)
    play(skip_to(game, "close"), "grab m1")
    assert offers(skip_to(game, "movement", round=2), "drag")


def test_a_winged_monster_may_make_a_rolling_ram_in_the_sky():
    assert offers(fight("Wings, Curling Body", "Wings", gap=3, conditions=SKY), "rolling-ram")
