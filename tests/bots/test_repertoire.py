"""`normal` itself chooses every active enhancement and maneuver, in some small seeded position."""

from functools import partial

import pytest

import monstertable as mt
from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.declaration import Category
from monstertable.rampage.rules.core.action import Action
from tests.rampage.kit import battle, duel, monster

RULES = standard_rules().declarations
GRANTING = {rule.granted_by for rule in RULES.values() if isinstance(rule, Action)}
ACTIVE = [
    rule.slug
    for rule in RULES.values()
    if rule.category in (Category.ENHANCEMENT, Category.MANEUVER)
    and (isinstance(rule, Action) or rule.slug in GRANTING)
]

BRUTE = monster(name="Brute", strength=6, dexterity=5, extra="Natural Attacks: 5")
WEAKLING = monster(name="Weakling", distance=1, strength=1, dexterity=1, toughness=1)
GUNNER = monster("Liquid Blast", "Gunner")
WALL = [{"at": [13, 18], "size": [2, 36], "sections": 99, "toughness": 10}]
RUBBLE = [{"kind": "rubble", "points": [[0, 0], [36, 0], [36, 36], [0, 36]]}]
TOWERS = [{"at": at, "size": [2, 2], "sections": 9, "toughness": 10} for at in ([6, 18], [33, 24])]
AVENUE = [{"at": [20, y], "size": [14, 2], "sections": 20} for y in (13, 23)]
HUT = [{"at": [7, 18], "size": [2, 2], "sections": 6}]
ARMED = monster("Liquid Blast, Hand Held (Liquid Blast) x3", "Armed", toughness=5)
SHELLFISH = monster(name="Shellfish", distance=1, strength=1, dexterity=1, toughness=6)
BULLY = monster("Long Limbs x2", "Bully", strength=6, dexterity=6, extra="Natural Attacks: 5")
HITS = {"to-hit": 9, "absorb": 10, "check": 10}

# The bot's monster has the rule alone, and each of these is tried in turn.
USUAL = [
    {"second": GUNNER, "gap": 8},
    {"second": BRUTE, "gap": 1},
    {"second": WEAKLING, "gap": 1},
    {"gap": 7, "buildings": WALL},
    {"gap": 12, "terrain": RUBBLE},
]


def among(first, *points, at=(10, 18)):
    return partial(battle, (first, at, 0), *((monster(), point, 180) for point in points))


def hauling(has):
    """The catch stands beyond the reach of both the holder and its friend."""
    plans = [
        {"monster": monster(has, distance=1), "at": (4, 18), "side": 0},
        {"monster": SHELLFISH, "at": (18, 18), "side": 1},
        {"monster": monster(distance=1), "at": (26.5, 18), "side": 0},
    ]
    return partial(battle, *plans, dice=HITS)


# The rules that need more than that.
SPECIAL = {
    "absorb-energy": partial(duel, "Absorb Energy, Liquid Blast", GUNNER, 22, dice=HITS | {"power": 5}),
    "atomization": among(monster("Atomization", distance=1), (14, 18), (6, 18), (10, 22), (10, 14)),
    "bomb-blast": partial(duel, "Wings, Bomb Blast"),
    "cacophony": among(monster("Cacophony"), (30, 30), (33, 30), at=(3, 3)),
    "carry": hauling("Capture Cables, Wings"),
    "deadly-pustule": partial(duel, monster("Deadly Pustule", distance=1), gap=10, buildings=HUT),
    "defensive-posture": partial(duel, SHELLFISH + "Enhancements: Defensive Posture", BULLY),
    "disarm": partial(duel, "", ARMED),
    "dorsal-spine": partial(duel, "Burrowing Limbs, Dorsal Spine"),
    "drag": hauling("Capture Cables"),
    "echolocation-radar": partial(duel, "Radar", "Invisibility"),
    "electric-routing": partial(duel, "Electric Routing", gap=19, buildings=TOWERS),
    "energy-dome": partial(duel, monster("Energy Dome", distance=1), monster("Liquid Blast", distance=1), 14),
    "energy-reserve": among(monster("Energy Reserve, Morph Limbs", distance=1), (33, 33), at=(3, 3)),
    "fire-trail": partial(duel, "Wings, Fire Trail"),
    "flyby-attack": partial(duel, monster("Wings, Razor Edges", extra="Natural Attacks: 1"), BRUTE, 2),
    "grab": partial(duel, monster(strength=2), SHELLFISH),
    "hand-held": partial(duel, ARMED, "", dice=HITS | {"distance": 1, "chart": 5}),
    "hypnotic-lure": partial(duel, "Hypnotic Lure", gap=13),
    "leaping-blast": partial(
        duel, monster("Leaping Muscles, Liquid Blast", strength=1), gap=8, buildings=WALL
    ),
    "metamorphose": partial(
        battle,
        {"monster": monster("Metamorphose", extra="Members: 3"), "at": (10, 18), "wounds": 3},
        (GUNNER, (17.5, 18), 180),
    ),
    "pinning": partial(
        duel,
        monster(distance=1, strength=2, dexterity=6),
        monster(strength=2, toughness=6, extra="Natural Attacks: 5"),
    ),
    "rocket-blast": partial(duel, "Rocket Blast", "Wings, Bomb Blast"),
    "slime-pool": partial(duel, monster("Slime Pool", distance=1), gap=10, buildings=HUT),
    "spitting-muscles": partial(duel, monster("Spitting Muscles", strength=2), gap=14, terrain=RUBBLE),
    "teleportation-beam": partial(duel, monster("Teleportation Beam", distance=1), gap=12, buildings=AVENUE),
    "noise-bubble": partial(duel, monster("Noise Bubble", distance=1), gap=12, buildings=AVENUE),
    "throw": partial(duel, monster(strength=2), SHELLFISH, dice=HITS),
    "vacuum": partial(duel, monster("Vacuum", distance=1), gap=7),
}


def chosen(start):
    """The rules that `normal` uses for seat 0 in two rounds against itself."""
    game, bot = start(rounds=2, options=["size"]), mt.bot("normal", 1)
    while game.decision:
        move = bot.choose(game)
        if game.decision.seat == 0 and (use := game.question.read(move)):
            yield from (use.action.slug, use.action.granted_by)
        game.play(move)


@pytest.mark.parametrize("slug", ACTIVE)
def test_normal_chooses(slug):
    rule = RULES[slug]
    bought = rule if rule.category is Category.ENHANCEMENT else RULES.get(rule.granted_by)
    usual = (partial(duel, bought.name if bought else "", **position) for position in USUAL)
    assert any(slug in chosen(start) for start in ([SPECIAL[slug]] if slug in SPECIAL else usual))
