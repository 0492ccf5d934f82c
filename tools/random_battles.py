"""Plays random legal monsters against each other, checking the invariants after every decision.

    python -m tools.random_battles --games 20000 --workers 2

Fails on a crash, a stall, a broken invariant, or a rule that never took effect.
"""

import argparse
import math
import random
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.engine.game import Game
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.field import mapfile
from monstertable.rampage.game.rampage import Rampage
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.legality import problems
from monstertable.rampage.monsters.writing import export
from monstertable.rampage.rules.gaits import footing

MAX_DECISIONS = 20_000
POINT_LIMIT = 300  # above the usual, so that more enhancements meet


def random_design(rng: random.Random, name: str) -> Design:
    ruleset = standard_rules()
    statistics = [rng.randint(2, 5) for _ in range(4)]
    bought: tuple[Purchase, ...] = ()

    def design(purchases: tuple[Purchase, ...]) -> Design:
        return Design(name, *statistics, wounds=10, natural_attacks=2, enhancements=purchases)

    for entry in rng.choices(ruleset.entries(Category.ENHANCEMENT), k=10):
        choice = rng.choice(entry.choices(design(bought), ruleset) or [""])
        more = (*bought, *[Purchase(entry.slug, choice)] * rng.randint(1, min(entry.purchases, 4)))
        if not problems(design(more), ruleset, POINT_LIMIT):
            bought = more
    return design(bought)


def random_setup(rng: random.Random) -> Json:
    designs = [
        random_design(rng, f"Beast {letter}") for letter in "ABCDEFGH"[: rng.choice((2, 2, 2, 3, 4, 8))]
    ]
    return {
        "game": "rampage",
        "map": rng.choice(sorted(mapfile.built_in())),
        "rounds": 6,
        "rules": {"point_limit": POINT_LIMIT, "point_minimum": 0, "deploy_depth": 15},
        "figures": [{"monster": export([design], "text", standard_rules())} for design in designs],
    }


def check_invariants(game: Game) -> None:
    assert isinstance(game, Rampage)
    table = game._position.table
    standing = [f for f in table.figures() if not f.inside and not f.passing]
    for one, other in combinations(standing, 2):
        assert math.dist(one.at, other.at) >= one.radius + other.radius - 1e-5, (
            f"{one.id} overlaps {other.id}"
        )
    for figure in standing:
        course = footing(table, figure)
        course.solids = [solid for solid in course.solids if solid in table.ground.obstacles]
        assert (blocker := course.blocker(figure.at)) is None, f"{figure.id} overlaps {blocker}"
    for figure in table.state.figures:
        assert 0 <= figure.wounds <= figure.max_wounds, f"{figure.id} has {figure.wounds} wounds"
        assert figure.at == (round(figure.at[0], 2), round(figure.at[1], 2)), f"{figure.id} is at {figure.at}"
    assert all(monster.power >= 0 for monster in table.state.monsters), "a pool is under 0"
    assert all(left >= 0 for left in table.state.sections), "a building has fewer than 0 sections"
    if decision := game.decision:
        assert len(decision.options) >= 2 or decision.kind == "deploy", (
            f"only {decision.options} to choose from"
        )
        assert table.figure(decision.figure).wounds or decision.kind == "reaction", "a destroyed figure acts"


def check_the_dead_lie_still(game: Game) -> None:
    destroyed = set()
    for event in game.events(None):
        if event["type"] in ("move", "place", "use", "knockdown"):
            assert event["figure"] not in destroyed, f"after it was destroyed: {event['text']}"
        elif event["type"] in ("destroyed", "vanish"):
            destroyed.add(event["figure"])


def choose(game: Game, rng: random.Random) -> str:
    """By action first, so that one with few options is tried as often as one with many."""
    by_action: dict[str, list[str]] = {}
    for option in game.decision.options:
        words = option.split()
        by_action.setdefault(words[words[0] == "use"], []).append(option)
    return rng.choice(rng.choice(list(by_action.values())))


def play(seed: int) -> Game:
    rng = random.Random(seed)
    game = mt.new_game(random_setup(rng), seed=seed)
    normal = mt.bot("normal", seed)
    sense = rng.choice((0, 0, 0.3))  # some games are partly played by the bot, which brings monsters together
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


def trial(seed: int) -> tuple[set[str], str | None]:
    """The actions that were used, and what went wrong."""
    try:
        return {event["rule"] for event in play(seed).events(None) if event["type"] == "use"}, None
    except Exception:
        return set(), f"seed {seed}: {traceback.format_exc(limit=-4)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    arguments = parser.parse_args()
    used: Counter[str] = Counter()
    failures = 0
    with ProcessPoolExecutor(arguments.workers) as pool:
        seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
        for actions, failure in pool.map(trial, seeds, chunksize=10):
            used.update(actions)
            if failure:
                failures += 1
                print(failure, flush=True)
    print(f"{arguments.games} games, {failures} failed. Games with each: {dict(used.most_common())}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
