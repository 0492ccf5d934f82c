"""Shared by the tests of rules that meet. Every attack hits and wounds, unless a test says otherwise."""

from tests.rampage.enhancements.shooting import SURE
from tests.rampage.kit import battle, duel, monster

FAILS = {"check": 9}
FIRST_SEQUENCE, SECOND_SEQUENCE = ["turn-sequence-1"], ["turn-sequence-2"]
SKY = ["aerial-combat"]
FORT = "Fort\nUnits: Emplacement x3\n"


def fight(first="", second="", gap=10, dice=None, **setup):
    """m0 is at 10,18 and m1 is `gap` inches to its east."""
    return duel(first, second, gap, dice=SURE | (dice or {}), **setup)


def melee(*figures, dice=None, **setup):
    return battle(*figures, dice=SURE | (dice or {}), **setup)


def swift(enhancements="", **changes):
    """It walks 12 inches."""
    return monster(enhancements, **{"distance": 6, **changes})


def patch(kind, x, y, radius=2):
    return {"kind": kind, "points": [[x, y]], "radius": radius}


def cliff(west, south, east, north):
    return {"kind": "cliffs", "points": [[west, south], [east, south], [east, north], [west, north]]}


def decisions_through(game, last_round):
    """Passes each decision up to the end of that round, once the caller has seen it."""
    while game.decision and game.view(None)["round"] <= last_round:
        yield game.decision
        game.play("pass")


def sit_out(game, last_round=1):
    for _ in decisions_through(game, last_round):
        pass
    return game


def ever_offered(game, word, last_round=1):
    return any(word in option for each in decisions_through(game, last_round) for option in each.options)


def offered_in(game, kinds, word, who="m0", last_round=1):
    """Whether a decision of those kinds lists `word`, before that round is over."""
    return any(
        each.figure == who and each.kind in kinds and any(word in option for option in each.options)
        for each in decisions_through(game, last_round)
    )
