"""What `blockbuster`'s house values make of some enhancements. Each test names its own values."""

import pytest

from tests.rampage.kit import (
    asked,
    battle,
    bot_move,
    duel,
    figure,
    monster,
    play,
    skip_to,
    target_number,
)

TOWER = {"at": [10, 21], "size": [2, 2], "sections": 9}
HIGH_GROUND = {"enhancements": {"climbing-limbs": {"modifier": -2}}}
TRACKS = {"enhancements": {"cybernetic-vehicle-attachment": {"extra_inches": 1}}}


def allowance(game, move):
    return game.preview(f"{move} 10,19")["allowance"]


@pytest.mark.parametrize(
    ("has", "move", "inches"),
    [
        ("Wings", "walk", 3 * (2 + 1)),
        ("Hover Mechanism", "walk", 3 * (2 + 1)),
        ("Wings, Double Pair", "run", 3 * (4 + 1)),
        ("Wings", "run", 3 * 4),
        ("Wings", "walk-on-foot", 3 * 2),
        ("Hover Mechanism, Zip", "use zip", 12),
        ("", "walk", 3 * 2),
    ],
)
def test_the_flight_bonus_goes_to_each_point_of_distance_in_the_air(has, move, inches):
    assert allowance(duel(has, rules={"flight_bonus": 1}, dice={"power": 10}), move) == inches


def test_a_levitating_monster_has_the_flight_bonus():
    game = play(duel("Levitate", rules={"flight_bonus": 1}, dice={"power": 10}), "use levitate")
    assert allowance(game, "walk") == 3 * (2 + 1)


def test_tracks_may_add_to_each_point_of_distance():
    game = duel("Cybernetic Vehicle Attachment", rules=TRACKS)
    assert [allowance(game, "walk"), allowance(game, "run")] == [3 * (2 + 1), 3 * (4 + 1)]


@pytest.mark.parametrize(
    ("has", "conditions"),
    [
        ("Wings", ["heavy-gravity"]),
        ("Cybernetic Vehicle Attachment", ["heavy-gravity"]),
        ("Cybernetic Vehicle Attachment, Slug Body", []),
    ],
)
def test_no_bonus_passes_a_limit_that_the_book_states(has, conditions):
    assert allowance(duel(has, rules=TRACKS | {"flight_bonus": 1}, conditions=conditions), "walk") == 3 * 1


@pytest.mark.parametrize(
    ("y", "rules", "number"),
    [(21, HIGH_GROUND, 4), (19, HIGH_GROUND, 4), (18.9, HIGH_GROUND, 6), (21, {}, 6)],
)
def test_a_climber_on_or_against_a_building_has_the_high_ground(y, rules, number):
    figures = (monster("Climbing Limbs, Energy Blast"), (10, 18), 0), (monster(), (20, y), 180)
    game = battle(*figures, buildings=[TOWER], rules=rules, dice={"power": 10})
    assert (
        target_number(skip_to(play(game, f"walk 10,{y} face 0"), "ranged"), "use energy-blast m1") == number
    )


def test_normal_climbs_for_the_high_ground():
    figures = (monster("Climbing Limbs, Energy Blast"), (10, 17), 0), (monster(), (30, 17), 180)
    game = battle(*figures, buildings=[TOWER | {"toughness": 10}], rules=HIGH_GROUND, dice={"power": 10})
    assert target_number(skip_to(play(game, bot_move(game)), "ranged"), "use energy-blast m1") == 6 - 2


@pytest.mark.parametrize(
    ("has", "strength", "move", "wounds"),
    [
        ("Strong", 4, "throw-rubble", 1 + 2),
        ("Strong", 3, "throw-rubble", 1),
        ("", 6, "throw-rubble", 1),
        ("Strong, Spitting Muscles", 4, "use spitting-muscles", 1),
    ],
)
def test_a_lift_of_100_000_tons_throws_a_whole_storey(has, strength, move, wounds):
    rubble = [{"kind": "rubble", "points": [(10, 18)], "radius": 1}]
    dice = {"to-hit": 9, "absorb": 10, "heal": 1}
    game = duel(monster(has, strength=strength), gap=6, terrain=rubble, rules={"storey_wounds": 2}, dice=dice)
    play(skip_to(game, "ranged"), f"{move} m1")
    assert figure(game, "m1")["wounds"] == 10 - wounds


def test_rage_adds_its_attacks_to_a_limited_retaliation():
    """Two blows of one wound each give two more attacks, on top of the one allowed."""
    game = duel(
        monster(strength=1), "Rage", rules={"retaliation_attacks": 1}, dice={"to-hit": 9, "absorb": 10}
    )
    play(skip_to(game, "close"), "attack m1", "attack m1", *["attack m0"] * 3)
    assert asked(game) == ("movement", "m1")
