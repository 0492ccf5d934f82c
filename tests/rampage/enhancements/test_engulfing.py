import math

from tests.rampage.enhancements.close_kit import ajax, brawl, brutus, numbers
from tests.rampage.kit import asked, battle, bot_move, figure, monster, play, refused, skip_to

BLOB = "Amorphous Blob Body"


def engulfed(first=BLOB, second="", **dice):
    return play(brawl(first, second, dice={"to-hit": 7, "absorb": 10, "check": 10, **dice}), "engulf m1")


def test_only_a_blob_engulfs():
    refused(brawl(), "engulf m1", "cannot use")


def test_engulf_is_at_plus_one_and_wounds_at_once():
    game = engulfed()
    assert (numbers(game), figure(game, "m1")["inside"], figure(game, "m1")["wounds"]) == (
        [("m0", 7)],
        "m0",
        9,
    )


def test_a_miss_costs_one_attack():
    game = engulfed(**{"to-hit": 6})
    assert (figure(game, "m1")["inside"], figure(game, "m0")["attacks_left"]) == (None, 1)


def test_neither_acts_and_the_catch_is_wounded_once_a_round():
    game = engulfed(f"{BLOB}, Liquid Blast", "Liquid Blast")
    assert (game.view(None)["round"], game.decision.options) == (2, ["pass", "release m1"])
    play(game, "pass")
    assert (game.view(None)["round"], figure(game, "m1")["wounds"]) == (3, 8)


def test_the_wound_may_be_absorbed():
    assert figure(play(engulfed(absorb=3), "pass"), "m1")["wounds"] == 10


def test_an_escape_costs_the_move_but_not_the_attacks():
    game = engulfed(second="Liquid Blast", check=3)
    assert (asked(game), figure(game, "m1")["inside"]) == (("movement", "m1"), None)
    refused(game, "walk 20,18", "breaking free")
    play(game, "pass")
    assert "use liquid-blast m0" in game.decision.options
    assert "attack m0" in play(game, "pass").decision.options


def test_a_released_figure_stands_clear_and_the_blob_acts_again():
    game = play(engulfed(), "release m1")
    assert math.dist(figure(game, "m0")["at"], figure(game, "m1")["at"]) >= 2
    assert any(option.startswith("walk") for option in game.decision.options)


def test_both_keep_their_defences_and_the_blob_may_let_go_when_attacked():
    game = battle(
        (ajax(f"{BLOB}, Camouflage"), (10, 18), 0),
        (brutus("Camouflage"), (13, 18), 180),
        (monster(), (10, 21), 270),
        dice={"to-hit": 10, "absorb": 1, "check": 10},
    )
    play(skip_to(game, "close"), "engulf m1")
    assert "use camouflage" in play(skip_to(game, "close", "m2"), "attack m1").decision.options
    assert {"use camouflage", "release m1"} <= set(play(game, "pass", "attack m0").decision.options)


def test_the_bot_engulfs_a_weakling_that_hits_often():
    assert bot_move(brawl(BLOB, brutus(strength=1, extra="Natural Attacks: 5"))) == "engulf m1"
