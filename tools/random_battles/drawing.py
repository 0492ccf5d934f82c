"""Random legal monsters and set-ups."""

import random

from msgspec.structs import replace

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.field import mapfile
from monstertable.rampage.model.declaration import Category, Declaration
from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.legality import problems
from monstertable.rampage.monsters.roster import roster
from monstertable.rampage.monsters.writing import export

POINT_LIMIT = 300  # above the usual, so that more enhancements meet


def random_design(rng: random.Random, name: str, wanted: Declaration | None = None) -> Design:
    """With the `wanted` enhancement, if the draw allows it."""
    ruleset = standard_rules()
    design = Design(
        name, *(rng.randint(2, 5) for _ in range(4)), wounds=rng.randint(5, 10), natural_attacks=2
    )
    drawn = rng.choices(ruleset.entries(Category.ENHANCEMENT), k=9)
    for entry in [wanted, *drawn[:4], wanted, *drawn[4:]] if wanted else drawn:
        choice = rng.choice(entry.choices(design, ruleset) or [""])
        bought = [Purchase(entry.slug, choice)] * rng.randint(1, min(entry.purchases, 4))
        design = _if_legal(design, enhancements=(*design.enhancements, *bought))
    return design


def random_setup(rng: random.Random, wanted: Declaration | None = None) -> Json:
    """Draws again until nothing in it is refused. `wanted` is an enhancement or variant to include."""
    while True:
        setup = _any_setup(rng, wanted)
        try:
            mt.new_game(setup, seed=0)
        except mt.InvalidInput:
            continue
        return setup


def _if_legal(design: Design, **changes: object) -> Design:
    changed = replace(design, **changes)
    return design if problems(changed, standard_rules(), POINT_LIMIT) else changed


def _any_setup(rng: random.Random, wanted: Declaration | None) -> Json:
    ruleset = standard_rules()

    def some(category: Category, chance: float) -> list[Declaration]:
        return [entry for entry in ruleset.entries(category) if entry is wanted or rng.random() < chance]

    enhancement = wanted if wanted and wanted.category is Category.ENHANCEMENT else None
    count = rng.choice((2, 2, 2, 2, 2, 2, 3, 4, 4, 8 if rng.random() < 0.3 else 2))
    designs = [
        rng.choice(list(roster(ruleset).values()))
        if rng.random() < 0.15
        else random_design(rng, f"Beast {letter}", enhancement)
        for letter in "ABCDEFGH"[:count]
    ]
    scenario = rng.choice(some(Category.SCENARIO, 0.2) or [ruleset.declarations["rampage"]])
    options, conditions = some(Category.OPTION, 0.15), some(Category.CONDITION, 0.06)
    rules: Json = {"point_limit": POINT_LIMIT, "point_minimum": 0, "deploy_depth": 15}
    for entry in (scenario, *options, *conditions):
        values = entry.values()
        if flipped := {
            k: not values[k] for k in entry.switches if type(values[k]) is bool and rng.random() < 0.5
        }:
            rules.setdefault(entry.category.value, {})[entry.slug] = flipped
    teams = rng.random() < 0.3
    return {
        "game": "rampage",
        "map": rng.choice(sorted(mapfile.built_in())),
        "scenario": scenario.slug,
        "options": [entry.slug for entry in options],
        "conditions": [entry.slug for entry in conditions],
        "rounds": 8 if wanted else rng.choice((2, 3, 3, 4, 6)),
        "rules": rules,
        "figures": [
            {
                "monster": export([design], "text", ruleset),
                "side": index % 2 if teams else index,
                "good": rng.random() < 0.1,
            }
            for index, design in enumerate(designs)
        ],
    }
