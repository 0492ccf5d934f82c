"""What the tests of scenarios and scoring share."""

import monstertable as mt
from tests.rampage.kit import monster

HITS = {"to-hit": 9, "absorb": 10}


def at(x, y=18, enhancements="", name="Test", **plan):
    return {"monster": monster(enhancements, name), "at": (x, y), **plan}


def to_the_end(game):
    while game.decision:
        game.play("pass")
    return game.result


def bearers(game, rule):
    return [effect["figure"] for effect in game.view(None)["effects"] if effect["rule"] == rule]


def normal_against_random(scenario, seed):
    """Whether `normal` wins a game between the printed monsters, and its score. The seed picks its seat."""
    game, seat = mt.new_game({"game": "rampage", "scenario": scenario}, seed=seed), seed % 2
    bots = [mt.bot("normal" if each == seat else "random", 1) for each in (0, 1)]
    while game.decision:
        game.play(bots[game.decision.seat].choose(game))
    return game.result.winners == [seat], game.result.scores[seat]
