"""The exact odds of every attack against what seeded games make of it."""

import math

import pytest

from monstertable.lab.odds import odds
from monstertable.rampage.catalogue import rules_with
from monstertable.rampage.monsters.formats.reading import read_monsters
from monstertable.rampage.rules.combat.attack import AttackAction
from tests.rampage.kit import QUIET_RULES, duel, events, monster, play, skip_to

TRIALS = 300
NEW = [
    {"name": "Needles", "points": 5, "range": 9, "shots": 3, "modifier": 1, "toughness_modifier": -1},
    {"name": "Horn", "points": 5, "energy": 1, "shape": "natural", "wounds": 3, "riders": ["knockback"]},
    {"name": "Plates", "points": 5, "toughness": 2, "attacks_on_it": -1},
]
RULES = rules_with({**QUIET_RULES, "new_enhancements": NEW}, "")
RUBBLE = {"terrain": [{"kind": "rubble", "points": [[7, 17], [9, 17], [9, 19], [7, 19]]}]}
WIRES = {"buildings": [{"at": [x, 22], "size": [2, 2], "sections": 4} for x in (10, 16)]}

# What an attack needs beyond buying the enhancement of its name and standing 4" away.
NEEDS = {
    "natural-attack": {"first": "Piercing (natural attack)", "gap": 1},
    "grab": {"first": "", "gap": 1},
    "pinning": {"first": "", "gap": 1},
    "disarm": {"first": "", "second": "Stun Gun, Hand Held (Stun Gun)", "gap": 1},
    "engulf": {"first": "Amorphous Blob Body", "gap": 1},
    "draining-parasites": {"gap": 1},
    "mimic-enhancement": {"second": "Stun Gun", "gap": 1},
    "horn": {"second": "Plates", "gap": 1},
    "needles": {"first": "Needles (Piercing)", "second": "Plates"},
    "throw-rubble": {"first": "", **RUBBLE},
    "spitting-muscles": RUBBLE,
    "transference-energy-blast": WIRES,
    "acceleration-blast": {"gap": 13},
    "call-lightning": {"first": "Weather Control", "gap": 20},
    "flyby-attack": {"first": "Wings, Razor Edges"},
    "bomb-blast": {"first": "Wings, Bomb Blast", "gap": 1},
    "rolling-ram": {"first": "Curling Body, Spiny Hide", "gap": 1},
    "rocket-blast": {"second": "Hover Mechanism", "gap": 1},
    "open-fire": {
        "first": "Guard\nUnits: Artillery (cold)",
        "second": "Vulnerability (cold)",
        "options": ["damage-types"],
    },
    "density-beam": {"second": monster(extra="Size: Giant"), "options": ["size"]},
}
ROUNDABOUT = {"self-destruct", "chaos-bombs", "noise-bubble"}  # each has a test of its own
NOT_CHOSEN = {"retaliation", "vortex-blow", "throw-ball"}  # two answer an attack, and one is a pass
STRIKES = [slug for slug, rule in RULES.declarations.items() if isinstance(rule, AttackAction)]


def start(slug, **changes):
    """A game, and the exact odds for the gap that it really has."""
    setup = {"first": RULES.declarations[slug].name, "second": "", "gap": 4, **NEEDS.get(slug, {}), **changes}
    game = duel(**setup, rules={"new_enhancements": NEW})
    near, far = game.view(None)["figures"][:2]
    gap = math.dist(near["at"], far["at"]) - near["radius"] - far["radius"]
    texts = (text if "\n" in text else monster(text) for text in (setup["first"], setup["second"]))
    first, second = (read_monsters(text, "", RULES)[0].design for text in texts)
    return game, odds(first, second, slug, gap, None, RULES)


def replays(game, move):
    return (play(game.sample(0, seed), move) for seed in range(TRIALS))


def assert_agree(exact, games, slug):
    causes, lost, rolls = (RULES.declarations[slug].name, "the blow"), [], []
    for game in games:
        wounds = events(game, "wound")
        lost.append(sum(e["wounds"] for e in wounds if e["target"] == "m1" and e["cause"] in causes))
        rolls += [event for event in events(game, "to-hit") if event["target"] == "m1"]

    def near(seen, chance, count):
        return abs(seen - chance * count) <= 4 * math.sqrt(count * chance * (1 - chance)) + (0 < chance < 1)

    assert {roll["target_number"] for roll in rolls} == {exact.target_number} - {None}
    assert near(sum(roll["passed"] for roll in rolls), exact.hit, len(rolls))
    assert max(lost) < len(exact.wounds)
    assert all(near(lost.count(count), chance, len(lost)) for count, chance in enumerate(exact.wounds))
    variance = sum(chance * (count - exact.mean) ** 2 for count, chance in enumerate(exact.wounds))
    assert abs(sum(lost) / len(lost) - exact.mean) <= 3.5 * math.sqrt(variance / len(lost))


@pytest.mark.parametrize("slug", [slug for slug in STRIKES if slug not in ROUNDABOUT | NOT_CHOSEN])
def test_play_agrees(slug):
    game, exact = start(slug)
    action = RULES.declarations[slug]
    skip_to(game, action.phases[-1 if action.natural else 0].value)
    aimed = action.verb if action.is_area else f"{action.verb} m1"
    move = next(option for option in game.decision.options if option.startswith(aimed))
    assert game.preview(move)["energy"] == exact.energy
    assert_agree(exact, replays(game, move), slug)


def test_self_destruct_agrees():
    dice = {"to-hit": 10, "absorb": 10}
    game, exact = start("self-destruct", second=monster(strength=6), gap=1, dice=dice)
    for _ in range(50):
        if game.decision.kind == "reaction":
            break
        blow = game.decision.kind == "close" and game.decision.figure == "m1"
        game.play("attack m0" if blow else "pass")
    assert_agree(exact, replays(game, "use self-destruct"), "self-destruct")


def test_a_chaos_bomb_that_lands_agrees():
    _, exact = start("chaos-bombs")
    games = (duel("Chaos Bombs", gap=4, seed=n, dice={"distance": 3, "direction": 0}) for n in range(100))
    assert_agree(exact, (play(skip_to(game, "ranged"), "use chaos-bombs") for game in games), "chaos-bombs")


def test_a_noise_bubble_that_pops_agrees():
    game, exact = start("noise-bubble")
    skip_to(play(skip_to(game, "ranged"), "use noise-bubble 13,18"), "movement", "m1")
    assert_agree(exact, replays(game, "walk 14,18"), "noise-bubble")
