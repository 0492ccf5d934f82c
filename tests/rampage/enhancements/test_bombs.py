import pytest

from tests.rampage.enhancements.shooting import (
    block,
    bot_plays,
    crowd,
    facing_off,
    spent,
    wounds,
)
from tests.rampage.kit import (
    asked,
    building,
    events,
    play,
    refused,
)


def test_each_chaos_bomb_flies_2d10_and_wounds_everything_within_an_inch():
    dice = {"distance": [4, 6, 5, 5], "direction": [0, 0, 90, 90]}
    blocks = [block(10, 30), block(15, 18, (2, 8))]
    game = crowd("Chaos Bombs", (22.5, 18), (20, 20.51), buildings=blocks, dice=dice)
    game.play("use chaos-bombs count=2")
    assert (spent(game), wounds(game, "m0", "m1", "m2"), events(game, "to-hit")) == (4, [10, 8, 10], [])
    assert [building(game, id)["sections"] for id in ("b0", "b1")] == [4, 6]


@pytest.mark.parametrize(("distance", "left"), [([1, 1], 8), ([1, 2], 10)])
def test_a_short_chaos_bomb_harms_its_user(distance, left):
    game = play(facing_off("Chaos Bombs", dice={"distance": distance, "direction": 90}), "use chaos-bombs")
    assert (spent(game), wounds(game, "m0")) == (2, left)


def test_the_bot_lobs_bombs_only_when_they_may_land_on_an_enemy():
    assert bot_plays(crowd("Chaos Bombs", (19, 18), (10, 27), (10, 9))).startswith("use chaos-bombs")
    assert bot_plays(facing_off("Chaos Bombs", gap=23)) == "pass"


def lobbed(*directions):
    dice = {"distance": 5, "direction": list(directions)}
    return play(crowd("Chaos Bombs", (20, 18), dice=dice), "use chaos-bombs")


@pytest.mark.parametrize(
    ("move", "left"), [("pass", 10), ("aim-bomb direction=90", 10), ("aim-bomb direction=0", 8)]
)
def test_the_player_picks_which_of_two_dice_a_bomb_follows(move, left):
    game = lobbed(90, 0)
    assert asked(game) == ("choice", "m0")
    refused(game, "aim-bomb direction=45", "one of 90, 0")
    assert wounds(play(game, move), "m1") == left


@pytest.mark.parametrize("directions", [(0, 90), (90, 0)])
def test_the_bot_picks_the_die_that_finds_the_enemy(directions):
    game = lobbed(*directions)
    bot_plays(game)
    assert wounds(game, "m1") == 8
