import random

import pytest

import monstertable as mt
from monstertable.engine import record
from monstertable.engine.history import replay
from monstertable.games import from_record
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.monsters.formats.writing import export
from tests.rampage.kit import battle, monster
from tests.rampage.rules.positions import block, rubble
from tools.random_battles import check_invariants, check_the_dead_lie_still, choose, drawing
from tools.random_battles.drawing import POINT_LIMIT, random_design


def random_game(seed):
    rng = random.Random(seed)
    designs = [export([random_design(rng, name)], "text", standard_rules()) for name in "ABC"[: 2 + seed % 2]]
    rules = {"point_limit": POINT_LIMIT, "point_minimum": 0, "deploy_depth": 15}
    figures = [{"monster": design} for design in designs]
    setup = {"figures": figures, "rounds": 2, "rules": rules, "options": ["size", "damage-types"]}
    return mt.new_game({"game": "rampage", **setup}, seed=seed)


def random_variants(seed):
    return drawing.random_game(random.Random(seed), seed, rounds=2)


def melee(seed):
    """Three monsters that start within reach, and have reactions."""
    figures = (
        (monster("Liquid Blast, Camouflage", strength=4), (10, 18), 0),
        (monster("Camouflage", dexterity=2), (13, 18), 90),
        (monster("Liquid Blast, Camouflage"), (12, 21), 270),
    )
    scenery = {"buildings": [block(10, 15), block(16, 20, sections=1)], "terrain": [rubble(8, 17, 14, 19)]}
    return battle(
        *figures, seed=seed, rounds=3, rules={"walk_per_distance": 0.5, "run_per_distance": 1}, **scenery
    )


GAMES = [(random_game, seed) for seed in range(4)] + [(melee, seed) for seed in range(3)]


def told(game):
    return game.decision, game.result, game.view(None), game.events(None)


def finish(game, seed):
    rng = random.Random(seed)
    while game.decision:
        game.play(choose(game, rng))
    return game


@pytest.mark.parametrize(("start", "seed"), GAMES + [(random_variants, seed) for seed in range(5)])
def test_a_twin_reloaded_at_every_decision_stays_identical(start, seed):
    game, twin, rng, kinds = start(seed), start(seed), random.Random(seed), set()
    while game.decision:
        kinds.add(game.decision.kind)
        twin = from_record(twin.to_json(), "record")
        assert told(twin) == told(game)
        assert len(game.decision.options) >= 2 or game.decision.kind == "deploy"
        move = choose(game, rng)
        game.play(move)
        twin.play(move)
        check_invariants(game)
    assert (told(twin), twin.to_json()) == (told(game), game.to_json())
    assert replay(record.decode(game.to_json(), "record").frames) == game.view(None)
    assert "reaction" in kinds or start is not melee
    check_the_dead_lie_still(game)


@pytest.mark.parametrize(("start", "seed"), GAMES)
def test_every_option_is_accepted_and_trying_it_on_a_copy_changes_nothing(start, seed):
    game, rng, moves = start(seed), random.Random(seed), []
    while game.decision:
        options = game.decision.options
        for option in options if game.decision.kind != "deploy" else options[::8]:
            game.preview(option)
            game.copy().play(option)
        moves.append(choose(game, rng))
        game.play(moves[-1])
    untouched = start(seed)
    for move in moves:
        untouched.play(move)
    assert game.to_json() == untouched.to_json()


def test_the_target_number_in_the_preview_is_the_one_rolled_against():
    compared = 0
    for start, seed in GAMES:
        game, rng = start(seed), random.Random(seed)
        while game.decision:
            for option in (
                game.decision.options if game.decision.kind in ("ranged", "close", "retaliate") else ()
            ):
                attacks = game.preview(option)["attacks"]
                if not attacks or attacks[0]["target_number"] is None:
                    continue
                trial = game.copy()
                trial.play(option)
                while trial.decision and trial.decision.kind == "reaction":
                    trial.play("pass")
                # Only the first roll: what it does may rightly change the later ones.
                for rolled in [
                    e for e in trial.events(None)[len(game.events(None)) :] if e["type"] == "to-hit"
                ][:1]:
                    assert all(
                        rolled[key] == attacks[0][key] for key in ("target", "target_number", "modifiers")
                    )
                    assert (
                        sum(modifier["value"] for modifier in rolled["modifiers"]) == rolled["target_number"]
                    )
                    compared += 1
            game.play(choose(game, rng))
    assert compared > 100


def test_a_copy_goes_on_identically_and_apart():
    game = melee(0)
    twin, before = game.copy(), game.to_json()
    finish(twin, 1)
    assert game.to_json() == before
    assert finish(game, 1).to_json() == twin.to_json()


def test_a_sample_has_the_same_position_and_dice_of_its_own():
    game = melee(0)
    before = game.to_json()
    assert told(game.sample(0, 1)) == told(game)
    first, again, other = (finish(game.sample(0, seed), 1).events(None) for seed in (1, 1, 2))
    assert game.to_json() == before
    assert first == again != other
    assert finish(melee(9).sample(0, 1), 1).events(None) == first  # it gives nothing of the real dice away


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game = melee(0)
    before = melee(0).to_json()
    game.view(None)["figures"][0]["at"].clear()
    game.events(None)[-1].clear()
    game.decision.options.clear()
    assert game.to_json() == before
