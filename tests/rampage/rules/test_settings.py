"""Every setting changes what it says."""

import pytest

import monstertable as mt
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.sources import STATED
from tests.rampage.kit import (
    asked,
    battle,
    building,
    duel,
    events,
    figure,
    monster,
    play,
    skip_to,
    target_number,
)
from tests.rampage.rules.positions import THROW, block, brawl, floored, holding, shootout, wounds

HITS = {"to-hit": 9, "absorb": 10}
NEAR = [block(10, 21)]


def accepts(game, move):
    try:
        return bool(game.preview(move))
    except mt.IllegalMove:
        return False


def from_behind(rules, degrees=0):
    figures = (monster(), (10, 18), 0), (monster(), (13, 18), degrees)
    return play(battle(*figures, dice={"to-hit": 1}, rules=rules), "pass")


def healed(rules, roll):
    ajax = {"monster": monster(), "at": (10, 18), "wounds": 4}
    return wounds(play(battle(ajax, (monster(), (30, 18), 0), dice={"heal": roll}, rules=rules), "pass"))[0]


def crashed(rules, **options):
    return play(holding(dice={"distance": 10}, rules=rules, **options), "throw m1 direction=0")


def covered(rules, north):
    return target_number(shootout(buildings=[block(15, north - 1)], rules=rules), THROW)


def score(rules, target):
    frail = {"monster": monster(), "at": (13, 18), "wounds": 2}
    game = battle((monster(), (10, 18), 0), frail, buildings=NEAR, dice=HITS, rules=rules)
    return play(game, "pass", f"attack {target}").view(None)["scores"][0]


def sprayed(rules):
    figures = (monster("Liquid Blast"), (10, 18), 0), (monster(), (14, 18), 0), (monster(), (18, 20), 0)
    return len(play(battle(*figures, rules=rules), "pass").preview("use liquid-blast m1")["attacks"])


def length(rules):
    game = duel(gap=20, rules=rules)
    while game.decision:
        game.play("pass")
    return game.view(None)["round"]


def most(rolled):
    return max(map(rolled, range(30)))


# The setting, a new value, what to look at, and what it is by the standard rules and by the new.
EFFECTS = [
    (
        "table_size",
        48,
        lambda r: accepts(skip_to(duel(gap=20, rules=r), "movement", "m1"), "walk 38,18"),
        False,
        True,
    ),
    ("base_width", 3, lambda r: figure(duel(rules=r), "m0")["radius"], 1, 1.5),
    (
        "deploy_depth",
        9,
        lambda r: accepts(battle(*[{"monster": monster()}] * 2, rules=r), "deploy 18,10"),
        False,
        True,
    ),
    ("front_arc", 120, lambda r: duel(rules=r).view(None)["front_arc"], 90, 120),
    ("rear_arc", 180, lambda r: target_number(from_behind(r, 80), "attack m1"), 6, 5),
    (
        "power_die",
        4,
        lambda r: most(lambda s: figure(duel(seed=s, dice={"power": []}, rules=r), "m0")["power"]),
        10,
        4,
    ),
    ("power_limit", 6, lambda r: figure(duel(rules=r), "m0")["power"], 10, 6),
    ("tie_rerolls", 1, lambda r: duel(dice={"initiative": [5, 5, 1, 9]}, rules=r).decision.seat, 1, 0),
    (
        "military_strike",
        5,
        lambda r: wounds(duel(dice={"military": [5, 6], **HITS}, rules=r)),
        [10, 10],
        [9, 10],
    ),
    ("military_wounds", 3, lambda r: wounds(duel(dice=HITS, rules={"military_strike": 10, **r}))[0], 9, 7),
    ("heal_on", 7, lambda r: healed(r, 7), 4, 5),
    ("heal_wounds", 3, lambda r: healed(r, 10), 5, 7),
    ("walk_per_distance", 3, lambda r: duel(rules=r).preview("walk 9,18")["allowance"], 6, 9),
    ("run_per_distance", 5, lambda r: duel(rules=r).preview("run 9,18")["allowance"], 12, 15),
    (
        "stand_share",
        0.25,
        lambda r: play(floored(rules=r), "pass").preview("walk 14,18")["allowance"],
        3,
        4.5,
    ),
    (
        "crash_figure_wounds",
        3,
        lambda r: wounds(crashed(r, others=[(monster(), (19, 18), 0)]))[1:],
        [8, 9],
        [6, 7],
    ),
    ("crash_building_wounds", 3, lambda r: wounds(crashed(r, buildings=[block(19, 18)]))[1], 8, 6),
    (
        "crash_building_die",
        2,
        lambda r: most(lambda s: events(crashed(r, seed=s, buildings=[block(19, 18)]), "count")[0]["roll"]),
        10,
        2,
    ),
    ("always_misses", 7, lambda r: brawl(rules=r).preview("attack m1")["chance"], 0.5, 0.3),
    ("always_hits", 4, lambda r: brawl(rules=r).preview("attack m1")["chance"], 0.5, 0.7),
    ("natural_target", 8, lambda r: target_number(brawl(rules=r), "attack m1"), 6, 8),
    (
        "natural_building_target",
        2,
        lambda r: target_number(brawl(buildings=NEAR, rules=r), "attack b0"),
        4,
        2,
    ),
    ("strength_per_wound", 1, lambda r: wounds(play(brawl(dice=HITS, rules=r), "attack m1"))[1], 8, 7),
    ("ranged_target", 8, lambda r: target_number(shootout(rules=r), THROW), 6, 8),
    (
        "ranged_building_target",
        2,
        lambda r: target_number(shootout(buildings=NEAR, rules=r), "throw-rubble b0"),
        4,
        2,
    ),
    ("ranged_attacks", 2, lambda r: play(shootout(rules=r), THROW).decision.kind, "movement", "ranged"),
    ("throw_per_strength", 2, lambda r: accepts(shootout(buildings=NEAR, rules=r), THROW), True, False),
    ("prone_target", -4, lambda r: target_number(floored(rules=r), "attack m1"), 4, 2),
    (
        "prone_attacker",
        1,
        lambda r: target_number(skip_to(floored(rules=r), "close", "m1"), "attack m0"),
        8,
        7,
    ),
    ("rear_attack", -3, lambda r: target_number(from_behind(r), "attack m1"), 5, 3),
    ("half_cover", 3, lambda r: covered(r, 17.75), 7, 9),
    ("full_cover", 4, lambda r: covered(r, 18.75), 8, 10),
    ("spray_width", 2, sprayed, 1, 2),
    (
        "rear_retaliation",
        0,
        lambda r: asked(play(from_behind(r), "attack m1", "pass"))[0],
        "retaliate",
        "movement",
    ),
    (
        "building_toughness",
        9,
        lambda r: building(
            play(brawl(buildings=NEAR, dice={"to-hit": 9, "absorb": 9}, rules=r), "attack b0"), "b0"
        )["sections"],
        3,
        5,
    ),
    ("rounds", 3, length, 12, 3),
    ("section_score", 5, lambda r: score(r, "b0"), 2, 10),
    ("wound_score", 5, lambda r: score(r, "m1"), 16, 20),
    ("destroy_score", 50, lambda r: score(r, "m1"), 16, 56),
]


@pytest.mark.parametrize(
    ("name", "value", "look", "standard", "changed"), EFFECTS, ids=[e[0] for e in EFFECTS]
)
def test_a_setting_of_play(name, value, look, standard, changed):
    assert (look({}), look({name: value})) == (standard, changed)


def start(text, rules):
    figures = [{"monster": text}] * 2
    return mt.new_game({"game": "rampage", "map": "empty", "figures": figures, "rules": rules})


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ({}, 160),  # 10 + 50 + 30 + 20, and 20 for wounds and 30 for the attack
        ({"distance_cost": 6}, 162),
        ({"strength_cost": 11}, 164),
        ({"dexterity_cost": 16}, 162),
        ({"toughness_cost": 11}, 162),
        ({"surcharge": 1}, 151),
        ({"surcharge_above": 3}, 170),
        ({"wounds": 12}, 140),
        ({"wound_cost": 1}, 142),
        ({"natural_attacks": 3}, 130),
        ({"natural_attack_cost": 1}, 131),
    ],
    ids=str,
)
def test_a_setting_of_cost(rules, points):
    text = monster(strength=5, extra="Wounds: 12\nNatural Attacks: 3")
    assert start(text, {**rules, "point_limit": points, "point_minimum": points}).decision
    with pytest.raises(mt.InvalidInput, match="not legal"):
        start(text, {**rules, "point_limit": points - 1})


@pytest.mark.parametrize(
    "rules",
    [
        {"point_minimum": 81},
        {"statistic_maximum": 2},
        {"wounds_minimum": 11},
        {"wounds_maximum": 9},
        {"natural_attacks_minimum": 3},
        {"natural_attacks_maximum": 1},
        {"kingdoms": {"Alien": {"strength": 2}}},
    ],
    ids=str,
)
def test_a_setting_of_limits(rules):
    text = monster(extra="Kingdom: Alien\nWounds: 10\nNatural Attacks: 2")
    assert start(text, {}).decision
    with pytest.raises(mt.InvalidInput, match="not legal"):
        start(text, rules)


def test_a_house_value_of_an_entry_changes_for_that_game_alone():
    rules = {"maneuvers": {"Grab": {"modifier": 3}}}
    assert [target_number(brawl(rules=each), "grab m1") for each in (rules, {})] == [9, 7]


def test_a_rules_file_does_what_a_dict_does(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text("natural_target = 8\nmilitary_strike = 0\n[maneuvers.grab]\nmodifier = 3\n")
    figures = [{"monster": monster(), "at": at} for at in ((10, 18), (13, 18))]
    setup = {"game": "rampage", "map": "empty", "figures": figures, "rules": str(path)}
    assert target_number(play(mt.new_game(setup, dice={"initiative": [9, 1]}), "pass"), "grab m1") == 11


def test_no_stated_value_can_be_changed():
    stated = [
        (entry, key, value)
        for entry in standard_rules().declarations.values()
        for key, value in entry.values().items()
        if entry.source_of(key) is STATED
    ]
    assert ("rubble", "rate", 2) in [(entry.slug, key, value) for entry, key, value in stated]
    for entry, key, value in stated:
        with pytest.raises(mt.InvalidInput, match="stated in the book"):
            duel(rules={entry.category.value: {entry.slug: {key: value + 1}}})


@pytest.mark.parametrize("name", ["reach", "lift_per_strength", "tons_per_point", "unseen_modifier"])
def test_a_stated_core_number_is_not_a_setting(name):
    with pytest.raises(mt.InvalidInput, match=name):
        duel(rules={name: 5})
