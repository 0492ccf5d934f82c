"""Plays bouts until every rule has taken effect in one that the real table agrees with."""

import random
from collections.abc import Iterator

from monstertable.rampage.catalogue import named_rules, standard_rules
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.rules.combat.damage import HAYMAKER

from ..random_battles import witness
from . import Online, online_game
from .bouts import STAGES

MOST_BOUTS = 600
AT_ONCE = 12  # rules that one bout is built round
# Settings that are rules of their own, and the cause that each gives its wounds.
CAUSES = {"haymaker": ("haymaker_on", HAYMAKER), "collapse": ("collapse_wounds", "the collapse")}


def expected(ruleset: str) -> set[str]:
    classic, settings = standard_rules().settings, named_rules(ruleset).settings
    switched_on = {
        rule for rule, (key, _) in CAUSES.items() if getattr(settings, key) != getattr(classic, key)
    }
    return witness.expected() | switched_on


def bouts(ruleset: str, left: set[str], first_seed: int = 0) -> Iterator[Online]:
    """Those in which one of the rules that are `left` takes effect, which is then taken out of it."""
    rng, every = random.Random(first_seed), witness.expected()
    for seed in range(first_seed, first_seed + MOST_BOUTS):
        if not left:
            return
        witness.seen = every - left  # what has been seen is not watched, which saves time
        online = online_game(seed, _next_wanted(left, rng), ruleset, bout=True)
        causes = {event.data["cause"] for event in online.game.log if event.type == "wound"}
        seen = witness.seen | {rule for rule, (_, cause) in CAUSES.items() if cause in causes}
        if left & seen:
            left -= seen
            witness.seen = set(every)
            yield online


def _next_wanted(left: set[str], rng: random.Random) -> list[str]:
    rules = standard_rules().declarations
    by_chance = sorted(left - STAGES.keys() - CAUSES.keys())
    if not by_chance:
        return [rng.choice(sorted(left & STAGES.keys() or STAGES))]
    drawn = rng.sample(by_chance, min(AT_ONCE, len(by_chance)))
    # Some options exclude each other.
    options = [slug for slug in drawn if rules[slug].category is Category.OPTION]
    return [slug for slug in drawn if slug not in options[1:]]
