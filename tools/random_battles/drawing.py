"""Random legal monsters and set-ups."""

import random

from msgspec.structs import replace

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.engine.game import Game
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.field import mapfile
from monstertable.rampage.model.damage_types import DAMAGE_TYPES
from monstertable.rampage.model.declaration import Category, Declaration
from monstertable.rampage.model.design import Design, Purchase, Unit
from monstertable.rampage.model.sizes import SIZES
from monstertable.rampage.model.units import unit_kinds
from monstertable.rampage.monsters.legality import needed_options, problems
from monstertable.rampage.monsters.roster import roster
from monstertable.rampage.monsters.writing import export
from monstertable.rampage.rules.flight import can_fly
from monstertable.rampage.variants.aerial import AerialCombat, Cloud

POINT_LIMIT = 300  # above the usual, so that more enhancements meet
FLIGHT = ("wings", "propulsion")


def random_game(rng: random.Random, seed: int, wanted: Declaration | None = None, **changes: object) -> Game:
    """Draws again until nothing is refused. `wanted` is an enhancement or variant to include."""
    for _ in range(100):
        try:
            return mt.new_game({**_any_setup(rng, wanted), **changes}, seed=seed)
        except mt.InvalidInput as error:
            refusal = error
    raise refusal


def random_design(
    rng: random.Random, name: str, wanted: Declaration | None = None, flier: bool = False
) -> Design:
    """A monster or a swarm, with the `wanted` enhancement if the draw allows it."""
    ruleset = standard_rules()
    design = Design(
        name, *(rng.randint(2, 5) for _ in range(4)), wounds=rng.randint(5, 10), natural_attacks=2
    )
    if rng.random() < 0.07 or (wanted and wanted.combines):
        design = _if_legal(design, members=rng.randint(2, 3))
    if rng.random() < 0.12:
        design = _if_legal(design, size=rng.choice(list(SIZES)))
    first = [ruleset.declarations[rng.choice(FLIGHT)]] if flier else []
    drawn = rng.choices(ruleset.entries(Category.ENHANCEMENT), k=9)
    if design.members > 1 and rng.random() < 0.5:
        drawn[:0] = (entry for entry in ruleset.entries(Category.ENHANCEMENT) if entry.combines)
    for entry in [*first, wanted, *drawn[:4], wanted, *drawn[4:]] if wanted else [*first, *drawn]:
        choice = rng.choice(entry.choices(design, ruleset) or [""])
        bought = [Purchase(entry.slug, choice)] * rng.randint(1, min(entry.purchases, 4))
        design = _if_legal(design, enhancements=(*design.enhancements, *bought))
    return _if_legal(design, combined_size=rng.choice(list(SIZES))) if design.members > 1 else design


def _random_force(rng: random.Random, name: str) -> Design:
    kinds = rng.choices(sorted(unit_kinds(standard_rules())), k=rng.randint(1, 4))
    types = (rng.choice(list(DAMAGE_TYPES)) if rng.random() < 0.2 else "" for _ in kinds)
    return Design(name, units=tuple(map(Unit, kinds, types)))


def _if_legal(design: Design, **changes: object) -> Design:
    changed = replace(design, **changes)
    return design if problems(changed, standard_rules(), POINT_LIMIT) else changed


def _combatant(rng: random.Random, name: str, wanted: Declaration | None, flier: bool) -> Design:
    ruleset, draw = standard_rules(), 1 if wanted else rng.random()
    if draw < 0.05 and not flier:
        return _random_force(rng, name)
    if draw < 0.18:
        return rng.choice([each for each in roster(ruleset).values() if not flier or can_fly(each, ruleset)])
    return random_design(rng, name, wanted, flier)


def _map(rng: random.Random, sky: bool) -> str:
    """Clouds are only for the sky, where any other map will do too."""
    kinds = standard_rules().declarations
    cloudy = {
        name: any(isinstance(kinds[piece.kind], Cloud) for piece in plan.terrain)
        for name, plan in mapfile.built_in().items()
    }
    clouds = sky and rng.random() < 0.8
    if not clouds and rng.random() < 0.15:
        return f"random-city-{rng.randrange(10_000)}"
    return rng.choice([name for name in cloudy if cloudy[name] == clouds])


def _any_setup(rng: random.Random, wanted: Declaration | None) -> Json:
    ruleset = standard_rules()

    def some(category: Category, chance: float) -> list[Declaration]:
        return [entry for entry in ruleset.entries(category) if entry is wanted or rng.random() < chance]

    scenario = rng.choice(some(Category.SCENARIO, 0.2) or [ruleset.declarations["rampage"]])
    if wanted and wanted.category is Category.SCENARIO:
        scenario = wanted
    options, conditions = some(Category.OPTION, 0.15), some(Category.CONDITION, 0.06)
    sky = any(isinstance(entry, AerialCombat) for entry in conditions)
    enhancement = wanted if wanted and wanted.category is Category.ENHANCEMENT else None
    count = 2 if wanted else rng.choices((2, 3, 4, 8), (80, 10, 9, 1))[0]
    designs = [_combatant(rng, f"Beast {letter}", enhancement, sky) for letter in "ABCDEFGH"[:count]]
    needed = [option for design in designs for option in needed_options(design, ruleset)]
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
        "map": _map(rng, sky),
        "scenario": scenario.slug,
        "options": list(dict.fromkeys([*(entry.slug for entry in options), *needed])),
        "conditions": [entry.slug for entry in conditions],
        "rounds": 6 if wanted else rng.choice((2, 2, 3, 3, 4, 5)),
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
