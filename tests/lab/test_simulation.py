import pytest

from monstertable.games import read_setup
from monstertable.lab.simulation import Match, simulate, wilson_interval


def match(setup, *bots):
    return Match(*read_setup(setup), bots, seed=3)


def test_results_do_not_depend_on_the_number_of_workers():
    one, two = (simulate(match("monstropot", "random", "random"), 24, workers) for workers in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert sum(one["wins"]) + one["draws"] == 24


def test_each_game_has_its_own_dice():
    assert len({match("monstropot", "random", "random").play(index).decisions for index in range(6)}) > 3


def test_monstropot_bots_change_seats():
    assert [match("monstropot", "normal", "random").start(index)[1] for index in (0, 1)] == [[0, 1], [1, 0]]


def test_rampage_bots_keep_their_monsters_and_change_edges():
    games = [match("rampage", "normal", "random").start(index) for index in (0, 1)]
    assert [order for _, order in games] == [[0, 1], [0, 1]]
    assert games[0][0].preview("deploy 18,3")
    assert games[1][0].preview("deploy 18,33")


def test_the_interval_is_wilsons():
    assert wilson_interval(8, 10) == pytest.approx([0.4902, 0.9433], abs=1e-4)
    assert wilson_interval(0, 10)[0] == 0
