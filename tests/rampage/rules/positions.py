"""Positions that several topics share."""

from tests.rampage.kit import battle, duel, monster, play, skip_to

UNDERFOOT = [{"kind": "rubble", "points": [[10, 18]], "radius": 1}]
THROW = "throw-rubble m1"


def block(x, y, width=2, depth=2, sections=5):
    return {"at": [x, y], "size": [width, depth], "sections": sections}


def rubble(west, south, east, north):
    return {"kind": "rubble", "points": [[west, south], [east, south], [east, north], [west, north]]}


def brawl(*monsters, **options):
    """A duel at Ajax's first close combat decision."""
    return skip_to(duel(*monsters, **options), "close")


def shootout(*monsters, gap=8, **options):
    """A duel at Ajax's first ranged decision. He stands on rubble, so he has something to throw."""
    return skip_to(duel(*monsters, gap=gap, terrain=UNDERFOOT, **options), "ranged")


def floored(gap=1, dice=None, **options):
    """Ajax has just knocked Brutus down, without wounding him."""
    dice = {"to-hit": 9, "absorb": 1, "check": 10, **(dice or {})}
    game = skip_to(duel("Liquid Blast", gap=gap, dice=dice, **options), "ranged")
    return play(game, "use liquid-blast m1")


def holding(*monsters, others=(), dice=None, **options):
    """Ajax has just grabbed Brutus, whose centre is at 13,18, and has a natural attack left."""
    ajax, brutus = (*monsters, *(monster(name="Ajax"), monster(name="Brutus"))[len(monsters) :])
    dice = {"to-hit": 9, "absorb": 10, "check": 10, **(dice or {})}
    game = battle((ajax, (10, 18), 0), (brutus, (13, 18), 180), *others, dice=dice, **options)
    return play(skip_to(game, "close"), "grab m1")


def wounds(game):
    return [figure["wounds"] for figure in game.view(None)["figures"]]
