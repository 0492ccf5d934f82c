import pytest
from msgspec.structs import replace

from monstertable.rampage.model.design import Design, Purchase
from monstertable.rampage.monsters.legality import Problem, problems

REX = Design("Rex", 3, 3, 3, 3, 10, 2)  # 80 points
GUN, VORTEX = Purchase("stun-gun"), Purchase("vortex")


def buying(*purchases):
    return {"enhancements": purchases}


@pytest.mark.parametrize(
    "change",
    [
        {"distance": 1, "toughness": 6},
        {"wounds": 15, "natural_attacks": 1},
        {"natural_attacks": 5, "wounds": 13},  # exactly 200
        {"wounds": 7},  # exactly 50
        buying(*[Purchase("determination")] * 3),
        buying(GUN, Purchase("piercing", "stun-gun"), Purchase("piercing", "natural-attack")),
    ],
)
def test_legal(rules, change):
    assert problems(replace(REX, **change), rules) == []


@pytest.mark.parametrize(
    ("change", "about", "words"),
    [
        ({"toughness": 7}, "toughness", "from 1 to 6, not 7"),
        ({"distance": 0}, "distance", "from 1 to 6, not 0"),
        ({"wounds": 16}, "wounds", "from 5 to 15"),
        ({"natural_attacks": 0, "wounds": 15}, "natural_attacks", "from 1 to 5"),
        ({"natural_attacks": 5, "wounds": 14}, "points", "210 points, 10 over the limit of 200"),
        ({"wounds": 6}, "points", "40 points, 10 under the minimum of 50"),
        ({"name": " "}, "name", "needs a name"),
        ({"name": "x" * 61}, "name", "60 characters"),
        ({"kingdom": "a\nb"}, "kingdom", "line break"),
        (buying(GUN, Purchase("stun-gun", label="Spare")), "stun-gun", "only once, not 2 times"),
        (buying(*[Purchase("determination")] * 4), "determination", "at most 3 times"),
        (buying(GUN, *[Purchase("piercing", "stun-gun")] * 2), "piercing", "only once for Stun Gun"),
        (buying(GUN, Purchase("piercing")), "piercing", "Choose from: natural attack, Stun Gun."),
        (buying(GUN, Purchase("piercing", "vortex")), "piercing", "cannot apply to Vortex"),
        (buying(Purchase("hand-held")), "hand-held", "nothing that it could apply to"),
        (buying(Purchase("vortex", "stun-gun")), "vortex", "takes no choice"),
        (buying(Purchase("slug-body"), Purchase("curling-body")), "slug-body", "one body"),
        (buying(Purchase("vortx")), "vortx", 'Did you mean "vortex"?'),
        (buying(*[VORTEX] * 201), "enhancements", "200 purchases"),
    ],
)
def test_each_fault_is_one_problem_beside_its_cause(rules, change, about, words):
    (problem,) = problems(replace(REX, **change), rules)
    assert problem.about == about
    assert words in problem.text


def test_a_limit_replaces_the_usual_one(rules):
    assert [problem.about for problem in problems(REX, rules, limit=79)] == ["points"]
    assert problems(replace(REX, natural_attacks=5, wounds=15), rules, limit=300) == []


def test_a_kingdom_limits_only_its_own_monsters(rules):
    house = rules.overridden({"kingdoms": {"Alien": {"strength": 2, "distance": [4, 6]}}}, "rules")
    assert problems(REX, house) == []
    assert problems(replace(REX, kingdom="ALIEN"), house) == [
        Problem("Distance must be from 4 to 6 in the Alien kingdom, not 3.", "distance"),
        Problem("Strength must be from 1 to 2 in the Alien kingdom, not 3.", "strength"),
    ]
