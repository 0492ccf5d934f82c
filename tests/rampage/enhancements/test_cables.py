import pytest

from tests.rampage.enhancements.close_kit import ajax, statuses
from tests.rampage.kit import asked, bot_move, duel, figure, play, refused, skip_to

WALL = [{"at": [7.5, 18], "size": [1, 4], "sections": 4}]


def grappled(first="Capture Cables", second="", gap=6, check=10, **options):
    game = duel(first, second, gap=gap, dice={"to-hit": 6, "absorb": 10, "check": check}, **options)
    return play(skip_to(game, "ranged"), "use capture-cables m1")


def test_cables_wound_once_and_grapple_at_twelve_inches():
    game = skip_to(grappled(gap=12), "movement", round=3)
    assert (figure(game, "m1")["wounds"], statuses(game, "m1")) == (9, ["Grappled"])


def test_cables_cost_three_and_slip_on_slime():
    game = skip_to(duel("Capture Cables, Armless", "Slimy"), "ranged")
    assert [game.preview("use capture-cables m1")[key] for key in ("energy", "target_number")] == [3, 8]


def test_the_catch_keeps_only_harmless_defensive_and_special_enhancements():
    game = play(
        grappled(second="Camouflage, Vortex, Slime Pool, Deadly Pustule, Liquid Blast", gap=1),
        "pass",
        "attack m1",
    )
    assert game.decision.options == ["pass", "use camouflage"]
    play(game, "pass", "pass")
    assert asked(game) == ("movement", "m1")
    assert {option.split()[1] for option in game.decision.options[1:]} == {"camouflage", "slime-pool"}
    assert asked(play(game, "pass")) == ("movement", "m0")


def test_an_escape_costs_the_move_but_not_the_attack():
    game = skip_to(grappled(second="Liquid Blast", check=3), "movement", "m1")
    refused(game, "walk 20,18", "breaking free")
    assert "use liquid-blast m0" in play(game, "pass").decision.options


def test_cables_hold_at_any_distance_until_released():
    game = play(skip_to(grappled(gap=12), "movement", round=2), "walk 4,18")
    assert statuses(skip_to(game, "movement", round=3), "m1") == ["Grappled"]
    assert statuses(play(game, "release m1"), "m1") == []


def test_dragging_needs_half_the_tonnage():
    game = skip_to(grappled(ajax("Capture Cables", strength=2)), "movement", round=2)
    assert tuple(figure(play(game, "drag 7,18"), "m1")["at"]) == (15, 18)
    game = skip_to(grappled(ajax("Capture Cables", strength=1)), "movement", round=2)
    refused(game, "drag 7,18", "lift of 18,000 tons")


@pytest.mark.parametrize("flight", ["Wings", "Hover Mechanism"])
def test_a_flier_lifts_its_catch_over_a_building_if_it_can_lift_it_all(flight):
    def holding(strength):
        flier = ajax(f"Capture Cables, {flight}", distance=6, strength=strength)
        return skip_to(grappled(flier, buildings=WALL), "movement", round=2)

    game = play(holding(3), "carry 4,18")
    assert (tuple(figure(game, "m1")["at"]), statuses(game, "m1")) == ((12, 18), ["Grappled"])
    refused(holding(2), "carry 4,18", "lift of 36,000 tons")
    refused(holding(2), "drag 4,18", "blocked")


def test_the_bot_fires_cables():
    assert bot_move(skip_to(duel("Capture Cables", gap=6), "ranged")) == "use capture-cables m1"


def test_the_catch_may_hypnotise_since_that_does_no_damage():
    game = skip_to(grappled(second="Hypnotic Lure"), "movement", "m1")
    assert figure(play(game, "use hypnotic-lure m0"), "m0")["at"][0] > 15


def test_the_catch_calls_fog_but_no_tornado():
    game = skip_to(grappled(second="Weather Control"), "movement", "m1")
    refused(game, "use create-tornado 30,30", "grappled")
    assert "use call-fog" in game.decision.options
