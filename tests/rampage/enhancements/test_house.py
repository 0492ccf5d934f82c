"""How enhancements from a rules file play."""

import pytest

import monstertable as mt
from monstertable.rampage.game.offers import offers as screen_offers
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
    refused,
    skip_to,
    target_number,
)

HIT = {"to-hit": 10, "absorb": 10}


def zap(**keys):
    return {"new_enhancements": [{"name": "Zap", "points": 10, **keys}]}


def fired(dice=None, **keys):
    game = duel("Zap", gap=5, rules=zap(range=8, **keys), dice=HIT | (dice or {}))
    return play(skip_to(game, "ranged"), "use zap m1")


def test_a_ranged_attack_has_its_price_modifier_shots_and_wounds():
    rules = zap(range=8, energy=3, modifier=1, shots=3, wounds=2, toughness_modifier=-1)
    game = skip_to(
        duel("Zap", gap=8, rules=rules, dice={"to-hit": [7, 6, 9], "absorb": [2, 3, 3, 3]}), "ranged"
    )
    assert (target_number(game, "use zap m1"), game.preview("use zap m1")["energy"]) == (7, 3)
    game.play("use zap m1")
    assert (figure(game, "m0")["power"], figure(game, "m1")["wounds"]) == (7, 7)


def test_the_screen_is_told_its_range_and_chance():
    game = skip_to(duel("Zap", gap=5, rules=zap(range=8, modifier=-1)), "ranged")
    (offer,) = (each for each in screen_offers(game.question) if each.rule == "zap")
    assert (offer.name, offer.verb, offer.marks[0].radius) == ("Zap", "use zap", 9)
    assert offer.fields[0].candidates[0].attack.chance == 0.6


@pytest.mark.parametrize(
    ("shape", "move", "left"),
    [
        ("single", "use zap m1", [9, 10, 10]),
        ("spray", "use zap m1", [9, 9, 10]),
        ("area", "use zap", [9, 9, 9]),
    ],
)
def test_the_shape_decides_who_is_caught(shape, move, left):
    others = [(monster(name="Other"), at, 180) for at in ((14, 18), (18, 18), (10, 24), (30, 18))]
    game = battle((monster("Zap"), (10, 18), 0), *others, rules=zap(range=8, shape=shape), dice=HIT)
    skip_to(game, "ranged").play(move)
    assert [figure(game, f"m{n}")["wounds"] for n in range(5)] == [10, *left, 10]


def test_it_cannot_pass_its_range():
    others = [(monster(name="Other"), at, 180) for at in ((14, 18), (24, 18))]
    game = skip_to(battle((monster("Zap"), (10, 18), 0), *others, rules=zap(range=8)), "ranged")
    refused(game, "use zap m2", 'the range is 8"')


@pytest.mark.parametrize(("keys", "left"), [({}, 8), ({"wounds": 3}, 7)])
def test_a_natural_shape_replaces_a_natural_attack_and_may_retaliate(keys, left):
    game = skip_to(duel("Zap", "Zap", rules=zap(shape="natural", modifier=-1, **keys), dice=HIT), "close")
    assert target_number(game, "use zap m1") == 5
    assert figure(play(game, "use zap m1"), "m1")["wounds"] == left
    game.play("attack m1")
    assert asked(game) == ("retaliate", "m1")
    assert figure(play(game, "use zap m0"), "m0")["wounds"] == left


@pytest.mark.parametrize(
    ("rider", "check", "falls"),
    [("knockdown", 1, True), ("knockdown-check", 3, False), ("knockdown-check", 4, True)],
)
def test_riders_floor_a_target(rider, check, falls):
    assert bool(events(fired({"check": check}, riders=[rider]), "knockdown")) == falls


def test_knockback_needs_no_wound():
    target = figure(fired({"distance": 4, "check": 1}, wounds=0, riders=["knockback"]), "m1")
    assert (target["at"], target["wounds"]) == ([21, 18], 10)


@pytest.mark.parametrize(("check", "paralysed"), [(3, False), (4, True)])
def test_paralysis_allows_a_toughness_check(check, paralysed):
    statuses = [event["rule"] for event in events(fired({"check": check}, riders=["paralysis"]), "status")]
    assert ("paralysed" in statuses) == paralysed


def test_a_physical_trait_always_counts():
    rules = zap(own_attacks=-2, attacks_on_it=1, applies_to="ranged", dexterity=1, toughness=-5)
    game = skip_to(duel("Zap, Energy Blast", "Energy Blast", rules=rules, dice={"absorb": 1}), "ranged")
    assert target_number(game, "use energy-blast m1") == 4
    assert target_number(skip_to(game, "close"), "attack m1") == 5
    assert target_number(skip_to(game, "ranged", "m1"), "use energy-blast m0") == 7
    assert figure(game, "m0")["toughness"] == 1


def test_a_paid_defence_is_a_reaction_that_the_bot_takes_and_that_lasts_the_phase():
    game = duel(monster(strength=6), "Zap", rules=zap(energy=2, attacks_on_it=3), dice={"to-hit": 2})
    skip_to(game, "close").play("attack m1")
    assert (asked(game), bot_move(game)) == (("reaction", "m1"), "use zap")
    game.play("use zap")
    assert (events(game, "to-hit")[0]["target_number"], figure(game, "m1")["power"]) == (9, 8)
    assert target_number(game, "attack m1") == 9
    assert "zap" not in in_effect(skip_to(game, "movement", "m1"))


def test_a_defence_that_would_not_help_is_not_asked_about():
    game = duel("Energy Blast", "Zap", gap=5, rules=zap(energy=2, attacks_on_it=3, applies_to="natural"))
    assert asked(play(skip_to(game, "ranged"), "use energy-blast m1")) == ("movement", "m1")


def test_the_bot_pays_for_a_boost_where_it_helps():
    game = skip_to(duel("Zap", rules=zap(energy=2, strength=3, natural_attacks=1)), "close")
    assert bot_move(game) == "use zap"
    assert game.preview("attack m1")["attacks"][0]["wounds"] == 2
    assert play(game, "use zap").preview("attack m1")["attacks"][0]["wounds"] == 3
    game = duel("Zap", gap=20, rules=zap(energy=1, distance=3))
    assert bot_move(game) == "use zap"
    assert play(game, "use zap").preview("walk 22,18")["allowance"] == 12


def test_the_bot_fires_a_house_attack():
    assert (
        bot_move(skip_to(duel("Zap", gap=8, rules=zap(range=8, energy=2, wounds=2)), "ranged"))
        == "use zap m1"
    )


def test_built_in_enhancements_apply_to_it():
    bought = "Zap, Piercing (Zap), Hand Held (Zap) x2"
    game = duel(bought, gap=5, rules=zap(range=8, energy=2), dice={"to-hit": 6, "absorb": 3})
    skip_to(game, "ranged").play("use zap m1")
    assert (figure(game, "m0")["power"], figure(game, "m1")["wounds"]) == (10, 9)


def test_one_that_is_not_enforced_is_never_offered():
    game = duel("Zap", rules=zap(energy=1, text="It hums."))
    assert not offers(game, "use zap")
    assert not offers(skip_to(game, "close"), "use zap")


@pytest.mark.parametrize(("level", "seed"), [("random", 1), ("random", 2), ("normal", 3)])
def test_whole_games_run_with_every_sort(level, seed):
    riders = ["knockback", "paralysis", "knockdown", "knockdown-check"]
    sorts = [
        {"range": 12, "shape": "spray", "shots": 2, "riders": riders},
        {"range": 5, "shape": "area", "energy": 0, "wounds": 0, "riders": riders},
        {"shape": "natural", "energy": 1, "riders": riders},
        {"energy": 1, "distance": 2, "toughness": 1, "own_attacks": -1},
        {"natural_attacks": 1, "strength": -4},
        {"energy": 2},
    ]
    added = [{"name": f"Sort {n}", "points": 5, **sort} for n, sort in enumerate(sorts)]
    bought = ", ".join(["Mimic Enhancement", *(new["name"] for new in added)])
    figures = [{"monster": monster(bought)}, {"monster": monster("Mimic Enhancement, Sort 0, Sort 3")}]
    rules = {"new_enhancements": added}
    game = mt.new_game({"game": "rampage", "rules": rules, "figures": figures, "rounds": 4}, seed=seed)
    bot = mt.bot(level, seed)
    while game.result is None:
        game.play(bot.choose(game))
    assert any(event["rule"].startswith("sort") for event in events(game, "use"))
