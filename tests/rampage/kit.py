"""Small positions for testing rules."""

import pytest

import monstertable as mt

# Nothing happens by chance that a test has not asked for: m0 goes first, and nobody heals.
QUIET_DICE = {"power": 10, "heal": 5}
QUIET_RULES = {"military_strike": 0, "point_limit": 2000, "point_minimum": 0}


def monster(enhancements="", name="Test", distance=3, strength=3, dexterity=3, toughness=3, extra=""):
    """A monster's text. `extra` holds more lines, such as "Natural Attacks: 3"."""
    lines = [
        name,
        f"Distance {distance} Strength {strength} Dexterity {dexterity} Toughness {toughness}",
        extra,
    ]
    return "\n".join([*lines, f"Enhancements: {enhancements}" if enhancements else ""])


def battle(*figures, dice=None, rules=None, seed=0, **setup):
    """Each figure is (monster, at, facing), or a dict as in a set-up. They act in the order given."""
    plans = [
        f if isinstance(f, dict) else dict(zip(("monster", "at", "facing"), f, strict=True)) for f in figures
    ]
    initiative = list(range(10, 10 - len(plans), -1)) * 12
    return mt.new_game(
        {"game": "rampage", "map": "empty", "figures": plans, "rules": QUIET_RULES | (rules or {}), **setup},
        seed=seed,
        dice={"initiative": initiative, **QUIET_DICE, **(dice or {})},
    )


def duel(first="", second="", gap=1, **options):
    """Ajax (m0) at 10,18 faces Brutus (m1), `gap` inches to the east. Each is enhancements or a text."""
    ajax, brutus = (
        text if "\n" in text else monster(text, name) for text, name in ((first, "Ajax"), (second, "Brutus"))
    )
    return battle((ajax, (10, 18), 0), (brutus, (12 + gap, 18), 180), **options)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def skip_to(game, kind, figure="m0", round=None):
    """Passes until that figure has that kind of decision."""
    for _ in range(200):
        decision = game.decision
        assert decision, f"the game ended before {figure} had a {kind} decision"
        if (decision.kind, decision.figure) == (kind, figure) and round in (None, game.view(None)["round"]):
            return game
        game.play("pass")
    raise AssertionError(f"{figure} never had a {kind} decision")


def asked(game):
    return game.decision.kind, game.decision.figure


def figure(game, id):
    return game.view(None)["figures"][int(id[1:])]


def building(game, id):
    return game.view(None)["buildings"][int(id[1:])]


def events(game, type):
    return [event for event in game.events(None) if event["type"] == type]


def target_number(game, move):
    return game.preview(move)["target_number"]


def offers(game, verb):
    return any(option.startswith(verb) for option in game.decision.options)


def tokens(game):
    return [(token["rule"], tuple(token["at"])) for token in game.view(None)["tokens"]]


def in_effect(game):
    view = game.view(None)
    return [effect["rule"] for effect in (*view["effects"], *view["in_force"])]


def bot_move(game):
    return mt.bot("normal", 1).choose(game)


def refused(game, move, reason):
    with pytest.raises(mt.IllegalMove, match=reason):
        game.play(move)
