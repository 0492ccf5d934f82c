import pytest

from monstertable.rampage.monsters.legality import problems
from tests.rampage.enhancements.shooting import SURE, block, built, crowd, facing_off, wounds
from tests.rampage.kit import (
    battle,
    monster,
    play,
    refused,
    skip_to,
    target_number,
)


@pytest.mark.parametrize(("eyes", "number"), [("Poor Vision", 7), ("Telescopic Vision", 5)])
def test_eyesight_changes_only_its_own_ranged_attacks(eyes, number):
    game = facing_off(f"Energy Blast, {eyes}", "Poor Vision", gap=1)
    assert target_number(game, "use energy-blast m1") == number
    assert target_number(play(game, "pass"), "attack m1") == 6


@pytest.mark.parametrize("other", ["telescopic-vision", "x-ray-vision", "360-vision"])
def test_poor_vision_bars_any_other_vision(other):
    assert [problem.about for problem in problems(*built("poor-vision", other))] == ["poor-vision"]


@pytest.mark.parametrize(("y", "plain"), [(16.2, 7), (16.7, 8)])
def test_x_ray_vision_ignores_cover(y, plain):
    blocks = [block(14, y, (2, 4))]
    games = (facing_off(f"Energy Blast{eyes}", buildings=blocks) for eyes in ("", ", X-Ray Vision"))
    assert [target_number(game, "use energy-blast m1") for game in games] == [plain, 6]


def test_x_ray_vision_must_still_see_part_of_the_target():
    game = facing_off("Energy Blast, X-Ray Vision", buildings=[block(14, 18, (2, 4))])
    refused(game, "use energy-blast m1", "out of sight")


def test_all_round_vision_attacks_into_its_rear():
    game = play(crowd("Energy Blast, 360° Vision", (7, 18)), "use energy-blast m1", "attack m1")
    assert wounds(game, "m1") == 7


def test_attackers_gain_nothing_behind_all_round_vision():
    game = battle((monster(), (10, 18), 0), (monster("360° Vision"), (13, 18), 0), dice=SURE)
    assert target_number(skip_to(game, "close"), "attack m1") == 6
    play(game, "attack m1", "pass", "attack m0", "attack m0")
    assert wounds(game, "m0") == 6
