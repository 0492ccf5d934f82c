import random
from itertools import product

import pytest
from msgspec.structs import replace

from monstertable.rampage.catalogue import rules_with, standard_rules
from monstertable.rampage.model.design import Design, Purchase, Unit
from monstertable.rampage.monsters.costs import points
from monstertable.rampage.monsters.legality import problems
from monstertable.rampage.monsters.refit import differences, refit
from monstertable.rampage.monsters.roster import roster

NUMBERS = {"distance": 3, "strength": 3, "dexterity": 3, "toughness": 3, "wounds": 10, "natural_attacks": 2}


def design(*enhancements, **numbers):
    """With no changes it costs 10 + 20 + 30 + 20."""
    purchases = tuple(Purchase(*each.split(":")) for each in enhancements)
    return Design("Rex", enhancements=purchases, **NUMBERS | numbers)


def steps(monster, **rules):
    ruleset = rules_with(rules, "rules")
    fitted = refit(monster, ruleset)
    assert not problems(fitted, ruleset)
    return differences(monster, fitted, ruleset)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        (80, []),
        (79, ["Distance 3 to 2"]),
        (65, ["Dexterity 3 to 2"]),  # 15 points in one step, not 5 and 10 in two
        (50, ["Natural Attacks 2 to 1"]),
    ],
)
def test_a_refit_gives_up_the_fewest_points_in_the_fewest_steps(limit, expected):
    assert steps(design(), point_limit=limit) == expected


def test_two_small_steps_beat_one_that_gives_up_more():
    assert steps(design(), point_limit=81, strength_cost=12, toughness_cost=12, wound_cost=12) == [
        "Distance 3 to 1"
    ]


def test_numbers_are_brought_into_range_either_way():
    rules = {"statistic_maximum": 4, "kingdoms": {"Alien": {"toughness": [4, 6]}}}
    assert steps(design(strength=6, kingdom="Alien"), **rules) == ["Strength 6 to 4", "Toughness 3 to 4"]
    assert steps(design(), point_minimum=83) == ["Distance 3 to 4"]


def test_what_applies_to_a_lost_enhancement_goes_with_it():
    assert steps(design("sneeze", "piercing:sneeze", "slimy")) == ["drop Sneeze", "drop Piercing (sneeze)"]


def test_of_two_that_may_not_meet_the_cheaper_goes():
    both = {"combinations": [{"of": ["Slimy", "Stun Gun"]}]}
    assert steps(design("slimy", "stun-gun"), **both) == ["drop Slimy"]


def test_a_force_loses_units():
    force = Design("Guard", units=(Unit("tank"),) * 4)
    limit = points(force, standard_rules()) - 1
    assert steps(force, point_limit=limit, point_minimum=0) == ["drop one tank unit"]


def test_there_is_no_refit_where_nothing_is_legal():
    assert refit(design(), rules_with({"point_limit": 10}, "rules")) is None
    assert refit(replace(design(), name=""), standard_rules()) is None


def test_an_unknown_enhancement_beside_a_body_is_a_problem_and_no_crash():
    [problem] = problems(design("amorphous-blob-body", "sneeze"), standard_rules())
    assert problem.about == "sneeze"


@pytest.mark.parametrize(
    "rules",
    [
        {"strength_cost": 12},
        {"point_limit": 100},
        {"statistic_maximum": 3, "wounds_maximum": 8, "members_maximum": 2},
        {"extends": "tournament", "dexterity_cost": 40},
    ],
)
def test_every_ready_made_monster_has_a_refit(rules):
    ruleset = rules_with(rules, "rules")
    for name, monster in roster(ruleset).items():
        fitted = refit(monster, ruleset)
        assert fitted, name
        assert not problems(fitted, ruleset)


def test_no_other_refit_is_smaller():
    """Against every smaller monster, with purchases that need each other or change each other's price."""
    rng = random.Random(1)
    sets = [
        ("wings", "razor-edges", "slimy"),
        ("stun-gun", "piercing:stun-gun", "piercing:natural-attack"),
        ("wings", "slug-body", "slimy"),
    ]
    for bought in sets * 3:
        monster = design(*bought, distance=2, strength=2, dexterity=2, toughness=2, wounds=6)
        prices = {f"{name}_cost": rng.randrange(3, 40) for name in ("distance", "strength", "dexterity")}
        rules = {**prices, "wounds": 5, "natural_attacks_minimum": 2, "point_minimum": 0}
        total = points(monster, rules_with(rules, "rules"))
        ruleset = rules_with(rules | {"point_limit": total - rng.randrange(1, total * 3 // 4)}, "rules")

        def size(other, monster=monster, total=total, ruleset=ruleset):
            lowered = sum(getattr(monster, name) - getattr(other, name) for name in NUMBERS)
            return abs(total - points(other, ruleset)), lowered + 3 - len(other.enhancements)

        smaller = [
            design(
                *(e for e, kept in zip(bought, keep, strict=True) if kept),
                **dict(zip(NUMBERS, n, strict=False)),
            )
            for keep in product(*((1,) if each == "slug-body" else (0, 1) for each in bought))
            for n in product((1, 2), (1, 2), (1, 2), (1, 2), (5, 6))
        ]
        assert size(refit(monster, ruleset)) == min(
            size(each) for each in smaller if not problems(each, ruleset)
        )
