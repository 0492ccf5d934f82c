"""Plays random legal monsters under random rules, checking the invariants after every decision.

    python -m tools.random_battles --games 20000 --workers 2

Fails on a crash, a stall, a broken invariant, or a rule that never takes effect.
"""

import random

import monstertable as mt
from monstertable.engine.game import Game
from monstertable.rampage.model.declaration import Declaration
from monstertable.rampage.rules.questions import legal_uses

from .drawing import random_game
from .invariants import check_invariants, check_the_dead_lie_still

MAX_DECISIONS = 20_000


def choose(game: Game, rng: random.Random) -> str:
    """By action first, so that one with few options is tried as often as one with many."""
    question = game._question
    for blank in rng.sample([*question.blanks, None], len(question.blanks) + 1):
        if blank is None and question.passing:
            return "pass"
        if blank and (uses := list(legal_uses(question.table, blank))):
            return rng.choice(uses).text
    raise AssertionError(f"{game.decision} has no option")


def play(seed: int, wanted: Declaration | None = None) -> Game:
    rng = random.Random(seed)
    game = random_game(rng, seed, wanted)
    normal = mt.bot("normal", seed)
    # The bot plays part of some games, which brings monsters together.
    sense = 0.5 if wanted else rng.choice((0, 0, 0, 0.25))
    for _ in range(MAX_DECISIONS):
        check_invariants(game)
        if game.result:
            check_the_dead_lie_still(game)
            return game
        if rng.random() < 0.001 and game._seats > 2:
            game.play("concede")
        else:
            game.play(normal.choose(game) if rng.random() < sense else choose(game, rng))
    raise AssertionError(f"no result after {MAX_DECISIONS} decisions")
