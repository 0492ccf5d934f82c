import pytest

from tests.rampage.kit import (
    battle,
    building,
    duel,
    events,
    figure,
    monster,
    offers,
    play,
    skip_to,
    target_number,
    tokens,
)


@pytest.mark.parametrize(("weather", "plus"), [("fog", 1), ("rain", 1), ("blizzard", 2)])
def test_weather_hinders_ranged_attacks_alone_for_the_whole_game(weather, plus):
    game = skip_to(duel("Liquid Blast", conditions=[weather]), "ranged", round=3)
    assert target_number(game, "use liquid-blast m1") == 6 + plus
    assert target_number(play(game, "pass"), "attack m1") == 6


@pytest.mark.parametrize(("gap", "seen"), [(12, True), (12.01, False)])
def test_fog_hides_everything_beyond_twelve_inches(gap, seen):
    game = play(duel("Paralysis Blast", gap=gap, conditions=["fog"]), "pass")
    assert offers(game, "use paralysis-blast m1") == seen


def test_lightning_through_fog_is_at_an_unseen_target():
    game = skip_to(duel("Weather Control", gap=20, conditions=["fog"]), "ranged")
    assert target_number(game, "use call-lightning m1") == 6 + 3 + 1


@pytest.mark.parametrize(
    ("move", "check", "prone"), [("run", 4, True), ("run", 3, False), ("walk", 4, False)]
)
def test_running_in_rain_needs_a_knockdown_check(move, check, prone):
    game = play(duel(gap=20, conditions=["rain"], dice={"check": check}), f"{move} 15,18")
    assert figure(game, "m0")["prone"] == prone


def test_a_blizzard_makes_open_ground_difficult():
    assert duel(gap=20, conditions=["blizzard"]).preview("walk 13,18")["cost"] == 6


def test_called_rain_puts_out_burning_rubble():
    fire = [{"kind": "burning-rubble", "points": [[1, 1], [5, 1], [1, 5]]}]
    game = play(duel("Weather Control", terrain=fire), "use call-rain")
    assert [piece["kind"] for piece in game.view(None)["terrain"]] == ["rubble"]


def test_lightning_replaces_the_military_and_strikes_on_a_one_before_power_is_rolled():
    dice = {"chart": [1, 2], "absorb": 10, "check": 10}
    game = duel(conditions=["electrical-storm"], rules={"military_strike": 10}, dice=dice)
    assert [(figure(game, id)["wounds"], figure(game, id)["prone"]) for id in ("m0", "m1")] == [
        (9, True),
        (10, False),
    ]
    rolls = [event["type"] for event in game.events(None) if event["type"] in ("chart", "power", "military")]
    assert rolls == ["chart", "chart", "power", "power"]


def stormy(dice, **setup):
    dice = {"absorb": 10, "check": 1, **dice}
    return battle(
        (monster(), (3, 3), 0), (monster(), (26, 18), 0), conditions=["tornado"], dice=dice, **setup
    )


def test_a_tornado_moves_2d10_as_each_round_begins_and_stops_at_the_edge():
    game = stormy({"direction": 90, "distance": [3, 4, 10, 10]})
    assert tokens(game) == [("tornado", (18, 25))]
    assert tokens(skip_to(game, "movement", round=2)) == [("tornado", (18, 36))]


def test_a_tornado_wounds_and_knocks_back_what_it_touches():
    block = [{"at": [21, 20], "size": [2, 2], "sections": 9}]
    game = stormy({"direction": 0, "distance": [3, 3, 5], "count": 4}, buildings=block)
    assert (figure(game, "m1")["wounds"], tuple(figure(game, "m1")["at"])) == (9, (31, 18))
    assert (building(game, "b0")["sections"], len(events(game, "check"))) == (5, 1)


def test_walking_into_a_tornado_ends_the_move():
    game = play(stormy({"direction": [0, 180], "distance": [1, 1, 4, 1, 1]}), "pass", "walk 20,18")
    assert (figure(game, "m1")["wounds"], tuple(figure(game, "m1")["at"])) == (9, (26.5, 18))
