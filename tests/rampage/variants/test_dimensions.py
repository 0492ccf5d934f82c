import pytest

import monstertable as mt
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.variants.conditions.dimensions import Dimension
from tests.rampage.kit import asked, duel, events, figure, monster, play, skip_to, tokens

EFFECTS = [slug for slug, entry in standard_rules().declarations.items() if isinstance(entry, Dimension)]


def in_force(game):
    return {effect["rule"] for effect in game.view(None)["in_force"]} & set(EFFECTS)


@pytest.mark.parametrize(
    ("rolls", "chosen"),
    [
        ({"heavy-gravity": 9}, {"heavy-gravity"}),
        ({"heavy-gravity": 3, "confusion": 1, "no-resistance": 4}, {"heavy-gravity", "confusion"}),
        ({"heavy-resistance": 2, "no-resistance": 1}, {"no-resistance"}),
    ],
)
def test_a_dimension_alone_rolls_for_one_or_more_effects(rolls, chosen):
    chart = [rolls.get(slug, 10) for slug in EFFECTS]
    assert in_force(duel(conditions=["alternate-dimension"], dice={"chart": chart})) == chosen


def test_a_named_effect_leaves_nothing_to_chance():
    game = duel(conditions=["alternate-dimension", "heavy-gravity"])
    assert (in_force(game), events(game, "chart")) == ({"heavy-gravity"}, [])


@pytest.mark.parametrize(("natives", "rolls"), [(False, 0), (True, 2)])
def test_the_military_strikes_there_only_if_switched_on(natives, rolls):
    rules = {"military_strike": 2, "conditions": {"alternate-dimension": {"military": natives}}}
    assert len(events(duel(conditions=["heavy-gravity"], rules=rules), "military")) == rolls


def confused(first="", gap=18, direction=0, **options):
    dice = {"chart": [2, 3], "direction": direction, "absorb": 10}
    return duel(first, gap=gap, conditions=["confusion"], dice=dice, **options)


def test_a_confused_monster_wanders_its_whole_walk_and_loses_its_turn():
    game = confused("Energy Blast", direction=90)
    assert (tuple(figure(game, "m0")["at"]), asked(game)) == ((10, 24), ("movement", "m1"))


def test_a_wanderer_stops_at_a_figure_or_a_building():
    assert tuple(figure(confused(gap=3), "m0")["at"]) == (13, 18)
    hut = {"at": [14, 18], "size": [2, 2], "sections": 2}
    assert tuple(figure(confused("Wings", buildings=[hut]), "m0")["at"]) == (12, 18)


def test_a_wanderer_blunders_on_through_lava_and_does_not_heal():
    game = confused(terrain=[{"kind": "lava", "points": [[12, 18]], "radius": 1}])
    assert (tuple(figure(game, "m0")["at"]), figure(game, "m0")["wounds"]) == ((14, 18), 9)
    assert not events(game, "heal")


@pytest.mark.parametrize(
    ("enhancement", "move", "inches"),
    [("", "walk", 3), ("", "run", 6), ("Wings", "walk", 3), ("Slug Body", "walk", 3), ("Zip", "use zip", 12)],
)
def test_heavy_gravity_slows_everything_but_zip(enhancement, move, inches):
    assert duel(enhancement, conditions=["heavy-gravity"]).preview(f"{move} 10,19")["allowance"] == inches


def test_heavy_gravity_halves_the_throw_of_a_monster():
    dice = {"to-hit": 10, "distance": 8}
    game = skip_to(duel(monster(strength=4), conditions=["heavy-gravity"], dice=dice), "close")
    assert tuple(figure(play(game, "grab m1", "throw m1 direction=0"), "m1")["at"]) == (17, 18)


@pytest.mark.parametrize(
    ("condition", "move", "inches"),
    [
        ("heavy-gravity", "throw-rubble m1", 6),
        ("heavy-gravity", "use stun-gun m1", 12),
        ("heavy-resistance", "use stun-gun m1", 6),
        ("no-resistance", "use stun-gun m1", 24),
        ("no-resistance", "attack m1", 2),
    ],
)
def test_how_far_attacks_carry(condition, move, inches):
    pile = {"kind": "rubble", "points": [[8, 18]], "radius": 1}
    game = duel("Stun Gun", conditions=[condition], terrain=[pile])
    skip_to(game, "close" if move == "attack m1" else "ranged")
    assert game.preview(move)["marks"][0]["radius"] == 1 + inches


def test_confusion_is_rolled_once_before_whichever_action_comes_first():
    game = confused("Energy Blast", gap=6, direction=90, options=["turn-sequence-1"])
    game.play(next(option for option in game.decision.options if "ranged" in option))
    assert tuple(figure(game, "m0")["at"]) == (10, 24)
    while game.view(None)["round"] == 1:
        assert game.decision.figure == "m1" or game.decision.kind == "choice"
        game.play("pass")
    assert [event["figure"] for event in events(game, "chart")] == ["m0", "m1"]


def test_heavy_gravity_halves_the_flight_of_a_disarmed_item():
    armed, dice = "Liquid Blast, Hand Held (Liquid Blast) x3", {"to-hit": 9, "distance": 8}
    game = skip_to(duel("", armed, conditions=["heavy-gravity"], dice=dice), "close")
    assert tokens(play(game, "disarm m1", "fling m1 direction=90")) == [("dropped-item", (13, 23.5))]


@pytest.mark.parametrize(("condition", "inches"), [("heavy-resistance", 3), ("no-resistance", 12)])
def test_resistance_changes_how_far_a_bubble_is_blown(condition, inches):
    game = skip_to(duel("Noise Bubble", gap=20, conditions=[condition]), "ranged")
    with pytest.raises(mt.IllegalMove, match=f'the limit is {inches}"'):
        game.play(f"use noise-bubble 10,{19.6 + inches}")
    assert tokens(play(game, f"use noise-bubble 10,{19.5 + inches}")) == [
        ("noise-bubble", (10, 19.5 + inches))
    ]
