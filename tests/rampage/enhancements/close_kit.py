"""Short ways of saying what the tests of close combat say often."""

import pytest

import monstertable as mt
from tests.rampage.kit import duel, events, monster, skip_to


def ajax(enhancements="", **statistics):
    return monster(enhancements, "Ajax", **statistics)


def brutus(enhancements="", **statistics):
    return monster(enhancements, "Brutus", **statistics)


def brawl(first="", second="", **options):
    """A duel, at Ajax's first close combat decision."""
    return skip_to(duel(first, second, **options), "close")


def illegal(enhancements, reason):
    with pytest.raises(mt.InvalidInput, match=reason):
        duel(enhancements)


def statuses(game, id):
    return [effect["name"] for effect in game.view(None)["effects"] if effect["figure"] == id]


def numbers(game):
    """Who has rolled to hit so far, and against what number."""
    return [(event["figure"], event["target_number"]) for event in events(game, "to-hit")]
