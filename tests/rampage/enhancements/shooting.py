"""Shared by the tests of ranged enhancements."""

from monstertable.rampage.catalogue import standard_rules
from monstertable.rampage.model.design import Design, Purchase
from tests.rampage.kit import battle, bot_move, duel, events, figure, monster, play, skip_to

# Every attack hits, no wound is absorbed and every check is passed, unless a test says otherwise.
SURE = {"to-hit": 9, "absorb": 8, "check": 1}


def facing_off(first, second="", gap=6, dice=None, **options):
    """A duel, at the ranged decision of m0."""
    return skip_to(duel(first, second, gap, dice=SURE | (dice or {}), **options), "ranged")


def crowd(first, *others, dice=None, kind="ranged", **options):
    """m0 is at 10,18, facing east. Each of the others is a point, or a monster and a point."""
    placed = [each if isinstance(each[0], str) else (monster(), each) for each in others]
    figures = [(monster(first, "Ajax"), (10, 18), 0), *((text, at, 180) for text, at in placed)]
    return skip_to(battle(*figures, dice=SURE | (dice or {}), **options), kind)


def block(x, y, size=(2, 2), sections=6):
    return {"at": [x, y], "size": list(size), "sections": sections}


def wounds(game, *ids):
    left = [figure(game, id)["wounds"] for id in ids]
    return left if len(left) > 1 else left[0]


def at(game, id):
    return tuple(figure(game, id)["at"])


def spent(game):
    return events(game, "use")[-1]["energy"]


def bot_plays(game):
    """The normal bot's choice, once it has been played."""
    move = bot_move(game)
    play(game, move)
    return move


def built(*purchases):
    """A design and the rules. Each purchase is a slug, or a slug and its choice."""
    bought = tuple(Purchase(each) if isinstance(each, str) else Purchase(*each) for each in purchases)
    return Design("Test", 3, 3, 3, 3, 10, 2, enhancements=bought), standard_rules()
