import pytest

from monstertable.rampage.basics.flight import can_fly, needs_power_to_fly
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.rules.core.motion import MoveProfile
from monstertable.rampage.rules.movement.forced import slide
from monstertable.rampage.rules.movement.profile import modified
from tests.rampage.kit import duel, events, figure, play, refused, skip_to

WALL = [{"at": [13, 18], "size": [2, 30], "sections": 9}]
RUBBLE = [{"kind": "rubble", "points": [[0, 0], [36, 0], [36, 36], [0, 36]]}]


@pytest.mark.parametrize("means", ["Wings", "Wings, Double Pair", "Hover Mechanism"])
@pytest.mark.parametrize("verb", ["walk", "fly"])
@pytest.mark.parametrize(
    "setup", [{"gap": 1}, {"gap": 15, "buildings": WALL}, {"gap": 15, "terrain": RUBBLE}]
)
def test_a_flier_goes_its_walk_over_anything(means, verb, setup):
    game = duel(means, **setup)
    refused(game, f"{verb} 16.1,18", 'has 6"')
    game.play(f"{verb} 16,18")
    assert (figure(game, "m0")["at"], figure(game, "m0")["flying"]) == ([16, 18], True)


def test_a_flier_ends_where_its_base_fits():
    refused(duel("Wings", gap=15, buildings=WALL), "walk 13,18", "does not fit")


def test_a_walker_cannot_fly():
    refused(duel(), "fly 10,20", "cannot use Fly")


def test_flying_lasts_until_the_next_movement_phase():
    game = skip_to(play(duel("Wings", gap=15), "walk 12,18"), "movement", "m1")
    assert figure(game, "m0")["flying"]
    assert not figure(skip_to(game, "movement", "m0"), "m0")["flying"]


def test_a_flier_that_is_knocked_down_lands():
    game = duel("Wings", "Liquid Blast", gap=8, dice={"to-hit": 10, "check": 10, "absorb": 1})
    skip_to(play(game, "walk 12,18"), "ranged", "m1").play("use liquid-blast m0")
    assert (figure(game, "m0")["flying"], figure(game, "m0")["prone"]) == (False, True)


def test_a_flier_may_keep_to_the_ground():
    game = duel("Wings, Double Pair", gap=15, terrain=RUBBLE)
    assert game.preview("run-on-foot 15,18")["cost"] == 10
    assert not figure(play(game, "walk-on-foot 13,18"), "m0")["flying"]


@pytest.mark.parametrize("verb", ["run", "dart"])
def test_a_double_pair_darts_and_gives_up_its_shot(verb):
    game = play(duel("Wings, Double Pair, Liquid Blast", gap=15, buildings=WALL), f"{verb} 22,18")
    assert figure(game, "m0")["flying"]
    assert (game.decision.kind, game.decision.figure) == ("movement", "m1")


def test_plain_wings_run_on_the_ground_unless_the_house_lets_them_dart():
    game = duel("Wings", gap=15, buildings=WALL)
    refused(game, "dart 22,18", "cannot use Dart")
    refused(game, "run 22,18", "blocked")
    game = duel("Wings", gap=15, buildings=WALL, rules={"enhancements": {"wings": {"darts": True}}})
    assert figure(play(game, "dart 22,18"), "m0")["flying"]


def test_propulsion_flies_and_darts_for_one_turn():
    game = duel("Propulsion", gap=15, buildings=WALL)
    refused(game, "run 22,18", "blocked")
    play(game, "use propulsion", "run 22,18")
    assert (figure(game, "m0")["power"], figure(game, "m0")["flying"]) == (8, True)
    refused(skip_to(game, "movement", round=2), "run 10,18", "blocked")


def test_a_hoverer_is_always_flying_and_cannot_dart():
    game = duel("Hover Mechanism", gap=15)
    assert figure(game, "m0")["flying"]
    refused(game, "run 12,18", "cannot run or dart")
    assert figure(skip_to(game, "movement", round=2), "m0")["flying"]


def test_a_hoverer_is_thrown_back_but_never_down():
    game = duel("", "Hover Mechanism", dice={"to-hit": 10, "distance": 4, "absorb": 1, "check": 10})
    play(game, "pass", "grab m1", "throw m1 direction=0")
    assert (figure(game, "m1")["at"], figure(game, "m1")["prone"]) == ([17, 18], False)


def test_levitation_ignores_terrain_but_not_walls_and_cannot_dart():
    game = play(duel("Levitate", gap=15, terrain=RUBBLE, buildings=WALL), "use levitate")
    refused(game, "walk 16,18", "blocked")
    refused(game, "run 10,20", "cannot run or dart")
    game.play("walk 10,24")
    assert (figure(game, "m0")["power"], figure(game, "m0")["flying"]) == (8, False)


def test_a_glide_is_a_die_plus_strength_in_place_of_the_move():
    game = play(duel("Glide Membrane", gap=4, buildings=WALL, dice={"distance": 7}), "use glide-membrane")
    refused(game, "walk 10,20", "can only glide")
    refused(game, "use glide-membrane", "can only glide")
    refused(game, "glide 20.1,18", 'has 10"')
    game.play("glide 20,18")
    assert (figure(game, "m0")["at"], figure(game, "m0")["flying"]) == ([20, 18], False)
    assert len(events(game, "distance")) == 1
    assert (game.decision.kind, game.decision.figure) != ("movement", "m0")


@pytest.mark.parametrize(
    ("slugs", "flies", "powered"),
    [
        ([], False, False),
        (["levitate", "glide-membrane"], False, False),
        (["hover-mechanism"], True, False),
        (["propulsion"], True, True),
        (["propulsion", "wings"], True, False),
    ],
)
def test_a_design_says_whether_it_can_fly(slugs, flies, powered):
    design = Design("A", 1, 1, 1, 1, 10, 2, enhancements=tuple(map(Purchase, slugs)))
    assert (can_fly(design, standard_rules()), needs_power_to_fly(design, standard_rules())) == (
        flies,
        powered,
    )


def test_a_flier_sent_in_a_straight_line_stops_at_the_first_obstacle():
    table = duel("Wings", gap=3).table
    trip, met = slide(table, modified(table, MoveProfile(table.figure("m0"), pace=2)), 0, 6)
    assert (trip.path, met.obstacle.id) == ([(10, 18), (13, 18)], "m1")


@pytest.mark.parametrize(("rolled", "x"), [(7, 20), (10, 22)])
def test_a_glide_toward_a_point_named_first_goes_as_far_as_the_roll_allows(rolled, x):
    game = duel("Glide Membrane", gap=4, buildings=WALL, dice={"distance": rolled})
    assert figure(play(game, "use glide-membrane 22,18"), "m0")["at"] == pytest.approx([x, 18], abs=0.02)
    assert (game.decision.kind, game.decision.figure) != ("movement", "m0")


def test_the_spring_of_a_glide_has_used_the_move():
    refused(play(duel("Glide Membrane, Cacophony"), "use glide-membrane"), "use cacophony", "can only glide")
