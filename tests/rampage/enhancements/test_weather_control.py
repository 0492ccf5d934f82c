import pytest

import monstertable as mt
from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    duel,
    events,
    figure,
    in_effect,
    monster,
    offers,
    play,
    skip_to,
    target_number,
    tokens,
)

WEATHER = "Weather Control"
WALL = [{"at": [15, 18], "size": [2, 8], "sections": 9}]


def trio(**options):
    return battle(
        (monster(WEATHER), (3, 18), 180), (monster(), (33, 18), 0), (monster(), (10, 3), 0), **options
    )


def test_lightning_costs_three_a_target_and_reaches_anywhere_unseen_at_plus_three():
    game = skip_to(trio(buildings=WALL, dice={"to-hit": 9, "absorb": 10, "check": [4, 3]}), "ranged")
    game.play("use call-lightning m1 m2")
    assert [event["target_number"] for event in events(game, "to-hit")] == [6 + 3 - 1, 6]
    assert [(figure(game, id)["wounds"], figure(game, id)["prone"]) for id in ("m1", "m2")] == [
        (8, True),
        (8, False),
    ]
    assert figure(game, "m0")["power"] == 4


def test_lightning_is_for_the_ranged_phase_only():
    assert not offers(trio(), "use call-lightning")


def test_an_ability_takes_the_phase_and_there_is_one_a_round():
    game = play(trio(), "use call-snow")
    assert asked(game) == ("movement", "m1")
    assert offers(skip_to(game, "movement", round=2), "use call-fog")


def test_an_ability_cannot_follow_an_attack_in_the_same_phase():
    game = skip_to(duel(WEATHER), "close")
    assert offers(game, "use call-fog")
    assert not offers(play(game, "attack m1"), "use call-fog")


def test_winds_knock_everyone_else_one_way():
    game = play(trio(dice={"distance": [4, 7], "check": [3, 4]}), "use hurricane-winds direction=90")
    assert [(tuple(each["at"]), each["prone"]) for each in game.view(None)["figures"]] == [
        ((3, 18), False),
        ((33, 22), False),
        ((10, 10), True),
    ]
    assert figure(game, "m0")["power"] == 4


CALLS = pytest.mark.parametrize(
    ("call", "weather", "energy"), [("fog", "fog", 5), ("rain", "rain", 5), ("snow", "blizzard", 4)]
)


@CALLS
def test_called_weather_lasts_the_round(call, weather, energy):
    game = play(duel(WEATHER, "Liquid Blast", 10), f"use call-{call}")
    assert figure(game, "m0")["power"] == 10 - energy
    assert target_number(skip_to(game, "ranged", "m1"), "use liquid-blast m0") > 6
    assert weather not in in_effect(skip_to(game, "movement", round=2))


@CALLS
def test_cancelling_costs_what_calling_did(call, weather, energy):
    game = play(duel(WEATHER, f"{WEATHER}, Liquid Blast", 10), f"use call-{call}", "use cancel-weather")
    assert events(game, "use")[-1]["energy"] == energy
    assert (weather in in_effect(game), asked(game)) == (False, ("ranged", "m1"))


def test_the_set_ups_weather_cannot_be_cancelled():
    with pytest.raises(mt.IllegalMove, match="no called weather"):
        duel(WEATHER, conditions=["fog"]).play("use cancel-weather")


@pytest.mark.parametrize(
    ("point", "why"), [("10,26.4", 'less than 6" from Ajax'), ("22,9.6", "Brutus"), ("30,30", "not open")]
)
def test_a_tornado_needs_open_ground_six_inches_from_everyone(point, why):
    rubble = [{"kind": "rubble", "points": [[28, 28], [34, 28], [28, 34]]}]
    with pytest.raises(mt.IllegalMove, match=why):
        duel(WEATHER, gap=10, terrain=rubble).play(f"use create-tornado {point}")


def raised(second="", **dice):
    return play(
        duel(monster(WEATHER, distance=1), second, 10, dice={"absorb": 10, "check": 1, **dice}),
        "use create-tornado 22,26.5",
    )


def test_a_tornado_left_alone_wanders_in_its_makers_next_movement_phase_and_ends():
    game = raised(direction=270, distance=[3, 4, 2])
    assert figure(game, "m0")["power"] == 5
    assert tokens(skip_to(game, "movement", round=2)) == [("tornado", (22, 26.5))]
    game.play("pass")
    assert (figure(game, "m1")["wounds"], tuple(figure(game, "m1")["at"]), tokens(game)) == (9, (22, 16), [])


def test_three_energy_and_the_move_steer_a_tornado_six_inches():
    game = play(raised(distance=2), "walk 22,19")
    assert bot_move(skip_to(game, "movement", round=2)) == "use control-tornado direction=270"
    game.play("use control-tornado direction=270")
    assert (figure(game, "m1")["wounds"], figure(game, "m0")["power"], tokens(game)) == (9, 7, [])
    assert asked(game) == ("ranged", "m0")
    assert 'moves 6" to 22,20.5' in events(game, "token")[1]["text"]


def test_a_tornado_can_be_cancelled():
    game = raised(WEATHER)
    assert bot_move(skip_to(game, "healing", "m1")).startswith("use cancel-weather")
    assert (tokens(play(game, "use cancel-weather")), events(game, "use")[-1]["energy"]) == ([], 5)


def test_nullification_answers_an_ability():
    game = play(duel(WEATHER, "Atomic Nullification"), "use call-fog", "use atomic-nullification")
    assert ("fog" in in_effect(game), figure(game, "m1")["power"]) == (False, 4)


def test_the_bot_calls_lightning():
    assert bot_move(skip_to(trio(), "ranged")) == "use call-lightning m1 m2"


@pytest.mark.parametrize(
    ("enemy", "gap", "setup", "move"),
    [
        ("", 8, {"buildings": [{"at": [23, 18], "size": [2, 2], "sections": 3}]}, "use hurricane-winds"),
        ("Chemical Blast", 8, {"dice": {"power": 4}}, "use call-snow"),
        ("Liquid Blast", 8, {"dice": {"power": 5}, "conditions": ["blizzard", "rain"]}, "use call-fog"),
        ("Liquid Blast", 8, {"dice": {"power": 5}, "conditions": ["blizzard", "fog"]}, "use call-rain"),
        ("", 20, {"dice": {"power": 5}}, "use create-tornado"),
    ],
)
def test_the_bot_picks_its_weather(enemy, gap, setup, move):
    shooter = monster(enemy, "Brutus")
    frail = monster(WEATHER, "Ajax", toughness=1, extra="Wounds: 5")
    assert bot_move(skip_to(duel(frail, shooter, gap, **setup), "healing")).startswith(move)
