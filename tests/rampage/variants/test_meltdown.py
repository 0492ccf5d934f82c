import pytest

from tests.rampage.kit import battle, building, events, figure, monster, skip_to


def reactor(powers, chart, wounds=10, others=((30, 18),), **setup):
    """m0 rolls `powers`, one a round, and then 5s. The others always roll 5."""
    first = {"monster": monster(), "at": (10, 18), "facing": 0, "wounds": wounds}
    power = [die for each in (*powers, 5, 5, 5) for die in (each, *[5] * len(others))]
    dice = {"power": power, "chart": chart, "absorb": setup.pop("absorb", 1)}
    return battle(first, *((monster(), at, 180) for at in others), dice=dice, options=["meltdown"], **setup)


def shown(game):
    return [effect["name"] for effect in game.view(None)["effects"]]


@pytest.mark.parametrize(
    ("powers", "labels", "rolls"),
    [
        ([9, 1, 9], [], 0),
        ([10, 10, 9], ["2 meltdown counters"], 2),
        ([10, 10, 1], ["1 meltdown counter"], 2),
        ([10, 1, 9], [], 1),
    ],
)
def test_a_ten_adds_a_counter_a_one_removes_one_and_only_counters_force_a_roll(powers, labels, rolls):
    game = skip_to(reactor(powers, chart=10), "movement", round=3)
    assert (shown(game), len(events(game, "chart"))) == (labels, rolls)


@pytest.mark.parametrize(("chart", "melts"), [(2, True), (3, False)])
def test_it_melts_down_when_the_roll_less_its_counters_is_zero_or_less(chart, melts):
    game = skip_to(reactor([10, 10], chart=[10, chart]), "movement", round=3)
    assert ("Melting Down" in shown(game)) is melts


def test_the_roll_comes_before_power_and_losing_the_counter_does_not_stop_four_wounds_a_turn():
    game = skip_to(reactor([10, 1], chart=1), "movement", round=2)
    assert (figure(game, "m0")["wounds"], shown(game)) == (9, ["Melting Down"])
    assert figure(skip_to(game, "movement", "m1"), "m0")["wounds"] == 6
    assert figure(skip_to(game, "movement", "m1", round=3), "m0")["wounds"] == 2


def test_with_limited_power_the_roll_waits_for_its_own_turn():
    game = battle(
        (monster(), (10, 18), 0),
        (monster("Limited Power Supply"), (30, 18), 180),
        dice={"power": [5, 10, 5, 5], "chart": 1},
        options=["meltdown"],
    )
    assert not events(skip_to(game, "movement", round=2), "chart")
    assert figure(skip_to(game, "movement", "m1"), "m1")["wounds"] == 9


def test_it_explodes_for_its_power_on_everything_within_12_inches():
    tower = [{"at": [10, 28], "size": [2, 2], "sections": 9}]
    others = (24, 18), (10, 3.9)
    game = reactor([10, 4], chart=1, wounds=1, others=others, buildings=tower, absorb=[1, *[10] * 7])
    skip_to(game, "movement", "m1", round=2)
    assert [figure(game, id)["wounds"] for id in ("m0", "m1", "m2")] == [0, 10 - 3, 10]
    assert building(game, "b0")["sections"] == 9 - 4


def test_counters_alone_do_not_explode():
    game = reactor([10], chart=1, wounds=1, others=((14, 18),), absorb=10, rules={"military_strike": 10})
    assert (figure(game, "m0")["wounds"], figure(game, "m1")["wounds"]) == (0, 9)
