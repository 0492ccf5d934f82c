"""Plays random legal monsters under random rules, checking the invariants after every decision.

    python -m tools.random_battles --games 20000 --workers 2

Fails on a crash, a stall, a broken invariant, or a rule that never takes effect.
"""

import random
from collections.abc import Container
from typing import NamedTuple

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.engine.game import Game
from monstertable.rampage.rules.decisions.legality import legal_uses

from .drawing import ingredients, random_setup
from .interactions import Interactions
from .invariants import check_invariants, check_the_dead_lie_still
from .purity import check_looking_changes_nothing

MAX_DECISIONS = 20_000


def choose(game: Game, rng: random.Random, favoured: Container[str] = ()) -> str:
    """By action first, so that one with few options is tried as often as one with many."""
    question = game.question
    offers = rng.sample([*question.offers, None], len(question.offers) + 1)
    for offer in sorted(offers, key=lambda offer: offer is None or offer.action.slug not in favoured):
        if offer is None and question.passing:
            return "pass"
        if offer and (uses := list(legal_uses(question.table, offer))):
            return rng.choice(uses).text
    raise AssertionError(f"{game.decision} has no option")


class Battle(NamedTuple):
    setup: Json
    moves: list[str]
    game: Game


def play(seed: int, wanted: str = "") -> Battle:
    """`wanted` is the slug of a rule to build the game round."""
    rng, rules = random.Random(seed), ingredients(wanted) if wanted else []
    setup, favoured, moves = random_setup(rng, rules), {rule.slug for rule in rules}, []
    game, normal = mt.new_game(setup, seed), mt.bot("normal", seed)
    # The bot plays part of some games, which brings monsters together.
    sense = rng.choice((0, 0.25) if wanted else (0, 0, 0, 0.15))
    interactions, looking = Interactions(), random.Random(seed)
    for _ in range(MAX_DECISIONS):
        check_invariants(game)
        if game.result:
            check_the_dead_lie_still(game)
            return Battle(setup, moves, game)
        interactions.check(game.question)
        check_looking_changes_nothing(game, looking)
        if rng.random() < 0.001 and game.seats > 2:
            moves.append("concede")
        else:
            moves.append(normal.choose(game) if rng.random() < sense else choose(game, rng, favoured))
        with interactions.watching():
            game.play(moves[-1])
    raise AssertionError(f"no result after {MAX_DECISIONS} decisions")
