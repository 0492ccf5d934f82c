"""Random legal monsters, for the price study."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from ...engine.errors import InvalidInput
from ...rampage.model.declaration import Declaration
from ...rampage.model.design import Design, Purchase
from ...rampage.model.ruleset import Ruleset
from ...rampage.monsters.legality import problems
from ...rampage.monsters.lines import STATISTICS

_DRAWS = 12  # enhancements that it tries to buy


def random_monster(rng: random.Random, name: str, ruleset: Ruleset, among: Sequence[Declaration]) -> Design:
    """Its enhancements are drawn before its numbers, so that the dear ones come up as often as the cheap."""
    for _ in range(200):
        design = _equipped(rng, _body(rng, name, ruleset), ruleset, among)
        for _ in range(30):
            built = replace(_body(rng, name, ruleset), enhancements=design.enhancements)
            if not problems(built, ruleset):
                return built
    raise InvalidInput("rules: no legal monster could be drawn. The point limit may be too tight.")


def _body(rng: random.Random, name: str, ruleset: Ruleset) -> Design:
    settings = ruleset.settings
    top = min(5, settings.statistic_maximum)
    distance, strength, dexterity, toughness = (rng.randint(min(2, top), top) for _ in STATISTICS)
    wounds = settings.wounds + rng.choice((-2, -1, 0, 0, 1, 2))
    attacks = settings.natural_attacks + rng.choice((-1, 0, 0, 0, 0, 1))
    return Design(name, distance, strength, dexterity, toughness, wounds, attacks)


def _equipped(rng: random.Random, design: Design, ruleset: Ruleset, among: Sequence[Declaration]) -> Design:
    """Only what is wrong with an enhancement itself stops a purchase. The total is seen to afterwards."""
    slugs, spent = {entry.slug for entry in among}, 0
    for entry in rng.sample(among, min(_DRAWS, sum(rng.random() < 0.5 for _ in among))):
        choices = entry.purchase_choices(design, ruleset)
        purchase = Purchase(entry.slug, rng.choice(choices) if choices else "")
        count = entry.fewest_purchases(purchase, ruleset)
        bigger = replace(design, enhancements=(*design.enhancements, *[purchase] * count))
        cost = entry.purchase_cost(purchase, bigger, ruleset) * count
        affordable = spent + cost <= 0.55 * ruleset.settings.point_limit or not design.enhancements
        if affordable and not any(each.about in slugs for each in problems(bigger, ruleset)):
            design, spent = bigger, spent + cost
    return design
