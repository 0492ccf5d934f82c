import math

import pytest

from monstertable.engine.dice import Dice
from monstertable.engine.tape import Tape
from monstertable.rampage.game.position import thaw
from monstertable.rampage.rules.combat.knockback import knock_back_from
from monstertable.rampage.rules.core.rolls import FACES
from monstertable.rampage.rules.core.table import Table
from tests.rampage.kit import battle, building, figure, monster, play
from tests.rampage.rules.positions import block, holding, rubble, wounds


def knocked(at, dice, **setup):
    """The figure at `at`, once a bare knockback from 10,18 is over."""
    position = battle((monster(), (10, 18), 0), (monster(), at, 0), **setup).position
    table = Table(position.battle, thaw(position.now), Tape([], Dice.new(0, dice, FACES)), [])
    source, target = table.state.figures
    knock_back_from(table, target, source.at, source)
    return target


def thrown(direction=0, dice=None, **options):
    """A throw is a knockback that adds a wound of its own."""
    game = holding(dice={"distance": 10, **(dice or {})}, **options)
    return play(game, f"throw m1 direction={direction}")


@pytest.mark.parametrize(("check", "prone"), [(3, False), (4, True)])
def test_knockback_goes_straight_away_and_is_followed_by_a_knockdown_check(check, prone):
    target = knocked((13, 22), {"distance": 5, "check": check})
    assert (target.at, target.prone, target.wounds) == ((16, 26), prone, 10)


def test_rubble_does_not_slow_it():
    assert knocked((13, 18), {"distance": 8}, terrain=[rubble(0, 0, 36, 36)]).at == (21, 18)


def test_the_edge_stops_it_without_harm():
    target = knocked((30, 18), {"distance": 10, "absorb": 10})
    assert (target.at, target.wounds) == ((35, 18), 10)


def test_a_figure_stops_it_and_both_suffer_a_wound_that_the_causer_scores():
    game = thrown(others=[(monster(), (19, 18), 0)])
    assert [figure(game, id)["at"] for id in ("m1", "m2")] == [[17, 18], [19, 18]]
    assert (wounds(game), game.view(None)["scores"]) == ([10, 8, 9], [9, 0, 0])


def test_a_glancing_crash_ends_with_the_bases_touching():
    game = thrown(others=[(monster(), (19, 19.3), 0)])
    assert 2 <= math.dist(figure(game, "m1")["at"], (19, 19.3)) <= 2.02


def test_a_building_stops_it_and_suffers_a_d10_that_the_causer_scores():
    game = thrown(buildings=[block(19, 18, sections=9)], dice={"count": 7})
    assert (figure(game, "m1")["at"], wounds(game)) == ([17, 18], [10, 8])
    assert (building(game, "b0")["sections"], game.view(None)["scores"]) == (2, [7 + 6, 0])


def test_crash_wounds_can_be_absorbed():
    game = thrown(buildings=[block(19, 18)], dice={"count": 7, "absorb": 1})
    assert (wounds(game), building(game, "b0")["sections"]) == ([10, 10], 5)


def test_a_figure_that_touches_a_wall_crashes_into_it_but_slides_along_it():
    wall = [block(16, 20, width=10)]
    assert wounds(thrown(90, buildings=wall))[1] == 8
    game = thrown(0, buildings=wall)
    assert (figure(game, "m1")["at"], wounds(game)[1]) == ([23, 18], 9)


@pytest.mark.parametrize("inches", [2, 3, 4])
def test_a_figure_thrown_at_its_thrower_does_not_land_on_it(inches):
    game = thrown(180, dice={"distance": inches})
    assert math.dist(figure(game, "m1")["at"], figure(game, "m0")["at"]) >= 2
