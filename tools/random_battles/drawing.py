"""Random legal monsters and set-ups."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.engine.game import Game
from monstertable.rampage.basics.flight import can_fly
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.field import mapfile
from monstertable.rampage.model.damage_types import DAMAGE_TYPES
from monstertable.rampage.model.declaration import Category, Declaration
from monstertable.rampage.model.design import Design, Purchase, Unit
from monstertable.rampage.model.sizes import SIZES
from monstertable.rampage.model.units import unit_kinds
from monstertable.rampage.monsters.formats.writing import export
from monstertable.rampage.monsters.legality import needed_options, problems
from monstertable.rampage.monsters.roster import roster
from monstertable.rampage.variants.conditions.aerial import AerialCombat, Cloud

POINT_LIMIT = 300  # above the usual, so that more enhancements meet
FLIGHT = ("wings", "propulsion")
# What a monster has to buy or do first, for the rules that seldom come up by chance.
LEADS_TO = {
    "carry": ("wings", "capture-cables"),
    "counter-blast": ("energy-blast",),
    "damage-types": ("energy-blast", "fire-damage", "resistance", "vulnerability"),
    "drag": ("capture-cables", "grab"),
    "handheld": ("energy-blast", "hand-held", "disarm"),
    "pick-up": ("energy-blast", "hand-held", "disarm"),
    "resistance": ("energy-blast", "fire-damage"),
    "self-destruct": ("energy-blast",),
    "stun": ("energy-blast", "chemical-blast"),
    "vulnerability": ("energy-blast", "fire-damage"),
}


def ingredients(slug: str) -> list[Declaration]:
    """The rules that a game needs if this one is to take effect, ending with itself."""
    rules = standard_rules().declarations
    slugs = (*LEADS_TO.get(slug, ()), getattr(rules[slug], "granted_by", ""), slug)
    return [rules[each] for each in dict.fromkeys(slugs) if each]


def random_setup(rng: random.Random, wanted: Sequence[Declaration] = (), **changes: object) -> Json:
    """Draws again until nothing is refused. `wanted` has enhancements and variants to include."""
    for _ in range(100):
        setup = {**_any_setup(rng, wanted), **changes}
        try:
            mt.new_game(setup, seed=0)
        except mt.InvalidInput as error:
            refusal = error
        else:
            return setup
    raise refusal


def random_game(rng: random.Random, seed: int, wanted: Sequence[Declaration] = (), **changes: object) -> Game:
    return mt.new_game(random_setup(rng, wanted, **changes), seed=seed)


def random_design(
    rng: random.Random, name: str, wanted: Sequence[Declaration] = (), flier: bool = False
) -> Design:
    """A monster or a swarm, with the `wanted` enhancements if the draw allows it."""
    ruleset = standard_rules()
    design = Design(
        name, *(rng.randint(2, 5) for _ in range(4)), wounds=rng.randint(5, 10), natural_attacks=2
    )
    if rng.random() < 0.07 or any(entry.combines for entry in wanted):
        design = _if_legal(design, members=rng.randint(2, 3))
    if rng.random() < 0.12:
        design = _if_legal(design, size=rng.choice(list(SIZES)))
    if wanted and rng.random() < 0.5:  # strong and light, for whatever has to lift an enemy
        design = _if_legal(design, distance=2, strength=5, dexterity=3, toughness=2)
    first = [ruleset.declarations[rng.choice(FLIGHT)]] if flier else []
    drawn = rng.choices(ruleset.entries(Category.ENHANCEMENT), k=4 if wanted else 9)
    if design.members > 1 and rng.random() < 0.5:
        drawn[:0] = (entry for entry in ruleset.entries(Category.ENHANCEMENT) if entry.combines)
    for entry in (*first, *wanted, *drawn, *wanted):  # again, in case they need one of the others
        choice = rng.choice(entry.purchase_choices(design, ruleset) or [""])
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


def _combatant(rng: random.Random, name: str, wanted: Sequence[Declaration], flier: bool) -> Design:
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


def _any_setup(rng: random.Random, wanted: Sequence[Declaration]) -> Json:
    ruleset = standard_rules()

    def some(category: Category, chance: float) -> list[Declaration]:
        return [entry for entry in ruleset.entries(category) if entry in wanted or rng.random() < chance]

    scenario = rng.choice(some(Category.SCENARIO, 0.2) or [ruleset.declarations["rampage"]])
    scenario = next((entry for entry in wanted if entry.category is Category.SCENARIO), scenario)
    options, conditions = some(Category.OPTION, 0.15), some(Category.CONDITION, 0.06)
    sky = any(isinstance(entry, AerialCombat) for entry in conditions)
    bought = [entry for entry in wanted if entry.category is Category.ENHANCEMENT]
    count = 2 if wanted else rng.choices((2, 3, 4, 8), (80, 10, 9, 1))[0]
    count = max(count, getattr(scenario, "players", 2)) if scenario in wanted else count
    designs = [_combatant(rng, f"Beast {letter}", bought, sky) for letter in "ABCDEFGH"[:count]]
    needed = [option for design in designs for option in needed_options(design, ruleset)]
    rules: Json = {"point_limit": POINT_LIMIT, "point_minimum": 0, "deploy_depth": 15}
    for entry in (scenario, *options, *conditions):
        values = entry.values()
        if flipped := {
            k: not values[k] for k in entry.switches if type(values[k]) is bool and rng.random() < 0.5
        }:
            rules.setdefault(entry.category.value, {})[entry.slug] = flipped
    teams = rng.random() < 0.3
    figures: list[Json] = [
        {
            "monster": export([design], "text" if rng.random() < 0.1 else "json", ruleset),
            "side": index % 2 if teams else index,
            "good": rng.random() < 0.1,
        }
        for index, design in enumerate(designs)
    ]
    if wanted:  # close together and one of them weak, so that more happens sooner
        x, y = rng.uniform(6, 22), rng.uniform(6, 30)
        figures[0] |= {"at": (x, y), "wounds": rng.randint(designs[0].members, 5) if bought else None}
        figures[1] |= {"at": (x + rng.uniform(3, 8), y)}
    return {
        "game": "rampage",
        "map": _map(rng, sky),
        "scenario": scenario.slug,
        "options": list(dict.fromkeys([*(entry.slug for entry in options), *needed])),
        "conditions": [entry.slug for entry in conditions],
        "rounds": 4 if wanted else rng.choice((2, 2, 3, 3, 4, 5)),
        "rules": rules,
        "figures": figures,
    }
