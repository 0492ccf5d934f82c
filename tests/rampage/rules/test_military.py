import pytest

import monstertable as mt
from tests.rampage.kit import asked, battle, events, figure, monster, play, skip_to, target_number
from tests.rampage.rules.positions import block

HITS = {"to-hit": 9, "absorb": 10}


def army(units, gap, foe="", **options):
    """The first unit is at 4,18 with its back to a monster, `gap` inches to the east."""
    return battle((f"Army\nUnits: {units}", (4, 18), 180), (monster(foe), (5.5 + gap, 18), 180), **options)


def test_a_force_is_its_units_with_one_initiative_and_no_power():
    game = army("Tank x2, Jet", 10)
    units = [each for each in game.view(None)["figures"] if each["seat"] == 0]
    assert [(u["id"], u["label"]) for u in units] == [
        ("m0", "Army Tank 1"),
        ("m2", "Army Tank 2"),
        ("m3", "Army Jet 1"),
    ]
    keys = ("radius", "wounds", "dexterity", "toughness", "power")
    assert {tuple(unit[key] for key in keys) for unit in units} == {(0.5, 1, 3, 3, 0)}
    assert len(events(game, "initiative")) == 2


@pytest.mark.parametrize(
    ("unit", "inches", "wounds"),
    [("Tank", 12, 2), ("Artillery", 24, 3), ("Jet", 12, 3), ("Emplacement", 18, 2)],
)
def test_a_unit_fires_any_way_within_its_range(unit, inches, wounds):
    game = skip_to(army(unit, inches, dice=HITS), "ranged")
    assert target_number(game, "fire m1") == 6
    assert figure(play(game, "fire m1"), "m1")["wounds"] == 10 - wounds
    game = skip_to(army(unit, inches + 0.1, buildings=[block(4, 22)]), "ranged")
    with pytest.raises(mt.IllegalMove, match="the range is"):
        game.play("fire m1")


@pytest.mark.parametrize(("unit", "inches"), [("Tank", 6), ("Artillery", 3), ("Jet", 18)])
def test_a_unit_moves_its_own_distance_and_never_runs(unit, inches):
    game = army(unit, 25)
    for move in (f"walk {4.1 + inches},18", "run 5,18"):
        with pytest.raises(mt.IllegalMove):
            game.play(move)
    seen = figure(play(game, f"walk {4 + inches},18"), "m0")
    assert (seen["at"], seen["flying"]) == ([4 + inches, 18], unit == "Jet")


def test_each_unit_moves_or_fires():
    game = play(army("Tank x3", 8, dice=HITS), "walk to 4,22", "pass", "pass")
    assert asked(game) == ("ranged", "m2")
    assert asked(play(game, "fire m1", "fire m1")) == ("movement", "m1")


def test_an_emplacement_is_fixed():
    assert asked(army("Emplacement", 8)) == ("ranged", "m0")
    game = skip_to(army("Emplacement", 8, "Hurricane Blast", dice=HITS), "ranged", "m1")
    seen = figure(play(game, "use hurricane-blast m0"), "m0")
    assert (seen["at"], seen["prone"]) == ([4, 18], False)


@pytest.mark.parametrize(("unit", "number"), [("Emplacement", 4), ("Tank", 6)])
def test_an_emplacement_is_hit_on_four_in_close_combat_and_no_unit_has_a_rear(unit, number):
    game = skip_to(army(unit, 1, "Energy Blast"), "ranged", "m1")
    assert target_number(game, "use energy-blast m0") == 6
    assert target_number(skip_to(game, "close", "m1"), "attack m0") == number


def test_the_normal_bot_drives_into_range_and_then_fires():
    game, bot = army("Tank x2", 15, rounds=3, dice=HITS), mt.bot("normal", 1)
    while game.decision:
        game.play(bot.choose(game) if game.decision.seat == 0 else "pass")
    assert figure(game, "m1")["wounds"] == 10 - 2 * 2 * 2  # two tanks, two rounds of fire, two wounds


def test_the_military_does_not_strike_its_own_units():
    game = army("Tank x2", 10, rules={"military_strike": 2}, dice={"military": 1})
    assert [event["figure"] for event in events(game, "military")] == ["m1"]
