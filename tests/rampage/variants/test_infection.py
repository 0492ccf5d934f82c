import pytest

from tests.rampage.kit import battle, bot_move, events, play, skip_to
from tests.rampage.variants.matches import HITS, at, bearers, to_the_end

M1_HOSTS = [5, 2, 6, 7]


def infection(*figures, chart=(*M1_HOSTS, 1), dice=None, **setup):
    figures = figures or (at(10, facing=0), at(13, wounds=1), at(30, 30), at(30, 5))
    return battle(*figures, scenario="alien-infection", dice={"chart": list(chart), **(dice or {})}, **setup)


def hosts(game):
    return bearers(game, "alien-host")


def test_the_lowest_roll_is_the_first_host_and_only_the_tied_roll_again():
    assert hosts(infection()) == ["m1"]
    assert hosts(infection(chart=[2, 9, 2, 9, 8, 3, 1])) == ["m2"]


@pytest.mark.parametrize(
    ("gap", "least"), [(6, 2), (6.5, 4), (12, 4), (12.5, 6), (24, 6), (24.5, 8), (48, 8), (48.5, 10)]
)
def test_the_alien_jumps_to_the_nearest_monster_by_the_chart(gap, least):
    figures = at(4 + gap), at(2), at(70), at(70, 30)
    for rolled, host in ((least, "m0"), (least - 1, "m1")):
        assert hosts(infection(*figures, chart=[*M1_HOSTS, rolled], rules={"table_size": 72})) == [host]


@pytest.mark.parametrize(("check", "host"), [(3, "m0"), (4, "m1")])
def test_only_a_former_host_resists_with_toughness(check, host):
    game = infection(chart=[*M1_HOSTS, 2, 2], dice={"check": check})
    assert (hosts(game), events(game, "check")) == (["m0"], [])
    assert hosts(skip_to(game, "movement", round=2)) == [host]


def test_whoever_destroys_the_host_wins():
    result = play(infection(dice=HITS), "pass", "attack m1").result
    assert result.winners == [0]
    assert "the alien's host" in result.reason


def test_the_host_wins_only_by_destroying_the_last_monster():
    figures = at(10, facing=0), at(13, wounds=1), at(10, 21, wounds=1), at(10, 15, wounds=1)
    game = play(infection(*figures, chart=[1, 5, 5, 5, 1, 1], dice=HITS), "pass", "attack m1", "attack m2")
    assert game.result is None
    assert play(skip_to(game, "close", round=2), "attack m3").result.winners == [0]


def test_a_host_killed_by_the_military_passes_the_alien_to_the_nearest():
    game = infection(dice={"military": [9, 1, 9, 9], **HITS}, rules={"military_strike": 2})
    assert (game.result, hosts(game)) == (None, ["m0"])


def test_a_host_that_concedes_passes_the_alien_on():
    assert hosts(play(skip_to(infection(), "movement", "m1"), "concede")) == ["m0"]


def test_it_stops_after_100_rounds_unless_the_set_up_says_otherwise():
    assert infection().view(None)["rounds"] == 100
    assert infection(rounds=12).view(None)["rounds"] == 12
    game = infection(rounds=2)
    assert "Time is up" in to_the_end(game).reason
    assert (game.view(None)["round"], game.view(None)["rounds"]) == (2, 2)


def test_normal_attacks_the_host_and_not_a_weaker_bystander():
    game = infection(at(10, facing=0), at(13), at(10, 21, wounds=2), at(30, 5))
    assert bot_move(play(game, "pass")) == "attack m1"


def test_normal_leaves_nearer_monsters_to_hunt_the_host():
    game = infection(at(14), at(33), at(8), at(8, 24))
    assert play(game, bot_move(game)).view(None)["figures"][0]["at"][0] > 20
