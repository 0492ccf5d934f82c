"""The kinds of ground. Clouds are with aerial combat."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from monstertable.rampage.rules import (
    HOUSE,
    INFERRED,
    KNOCKDOWN,
    LANDMARK,
    LANDMARK_SECTIONS,
    LANDMARK_TOUGHNESS,
    STATED,
    Category,
    Encounter,
    Harm,
    Height,
    Rubble,
    Rule,
    Shape,
    Stat,
    Table,
    Terrain,
    Trip,
    can_fall,
    counted,
    declare,
    expected_loss,
    fails,
    knockdown_check,
    wound,
)


@declare(Category.TERRAIN, "Forest", INFERRED)
class Forest(Terrain):
    """Difficult terrain: each inch costs {rate}. A figure whose centre is in it has at least half cover."""

    rate, difficult, covers = 2.0, True, True


@declare(Category.TERRAIN, "Water", INFERRED)
class Water(Terrain):
    """Difficult terrain: each inch costs {rate}."""

    rate, difficult = 2.0, True


@declare(Category.TERRAIN, "Cliffs", INFERRED)
class Cliffs(Terrain):
    """Blocking terrain: it stops movement and sight, and hurts a figure that is knocked back into it."""

    settings = ("crash_terrain_wounds",)
    blocks = True


@declare(Category.TERRAIN, "Jungle", STATED)
class Jungle(Terrain):
    """Thicker than forest: each inch costs {rate}. A figure whose centre is in it has at least half cover."""

    rate, difficult, covers = 3, True, True


@declare(Category.TERRAIN, "Ice", STATED)
class Ice(Terrain):
    """A figure that moves on it makes a knockdown check, and stops if it falls."""

    rulings = (
        "There is one check a move, where the centre of the base is first on ice.",
        "Being dragged, pulled or knocked across it counts. Turning, standing or being put on it does not.",
    )

    def crossed(self, table: Table, trip: Trip, pieces: list[Shape]) -> Iterable[Encounter]:
        return _slip(table, trip, pieces, self.name)


@declare(Category.TERRAIN, "Swamp", STATED)
class Swamp(Terrain):
    """Each inch costs {rate}, and a figure that runs in it makes a knockdown check. A figure whose centre is
    in it has at least half cover."""

    rulings = ("There is one check a move, where the centre of the base is first in the swamp.",)
    rate, difficult, covers = 3, True, True

    def crossed(self, table: Table, trip: Trip, pieces: list[Shape]) -> Iterable[Encounter]:
        return _slip(table, trip, pieces, self.name) if trip.profile.running else ()


class Burning(Terrain):
    """It wounds whoever sets foot in it."""

    rulings: tuple[str, ...] = (
        "It wounds once a move, where the centre of the base is first in it. The wound may be absorbed.",
        "Landing in it or being pushed through it counts. Standing still, or flying over it, does not.",
    )
    treacherous = True
    wounds: int

    def crossed(self, table: Table, trip: Trip, pieces: list[Shape]) -> Iterable[Encounter]:
        if (distance := _first_step(trip, pieces)) is not None:
            figure, cause = trip.figure, f"the {self.name.lower()}"
            loss = expected_loss(table, Harm(figure, self.wounds, trip.by, cause))
            burn = partial(wound, table, figure, self.wounds, trip.by, cause)
            yield Encounter(distance, f"{self.name}: {counted(self.wounds, 'wound')}", burn, -loss)


@declare(Category.TERRAIN, "Lava", HOUSE)
class Lava(Burning):
    """Treacherous terrain: each inch costs {rate}, and a figure that moves in it suffers {wounds} wound."""

    rate, wounds = 2.0, 1


@declare(Category.TERRAIN, "Burning Rubble", STATED)
class BurningRubble(Burning):
    """Rubble in flames. Each inch costs {rate}, there are things in it to throw, and a figure that crosses it
    or is hurled into it suffers {wounds} wound."""

    rate, wounds, difficult, debris = Rubble.rate, 1, True, True


@declare(Category.TERRAIN, "Landmark", STATED, slug=LANDMARK)
class Landmark(Rule):
    """A famous building, with {sections} or more sections and a Toughness of {toughness} or more. Whoever
    destroys the most of it earns 5 experience. In a game without experience, its sections score double."""

    rulings = ("It is a building marked with landmark = true in a map or set-up, not a piece of terrain.",)
    sections, toughness = LANDMARK_SECTIONS, LANDMARK_TOUGHNESS


def _slip(table: Table, trip: Trip, pieces: list[Shape], name: str) -> Iterable[Encounter]:
    figure = trip.figure
    if trip.length and (distance := _first_step(trip, pieces)) is not None:
        upright = can_fall(table, figure) or (figure.prone and not trip.profile.forced)  # about to stand
        risk = 2 * KNOCKDOWN * fails(table, figure, Stat.DEXTERITY) * upright
        check = partial(knockdown_check, table, figure)
        yield Encounter(distance, f"{name}: a knockdown check", check, -risk)


def _first_step(trip: Trip, pieces: list[Shape]) -> float | None:
    """How far along the path the figure is first on the ground with its centre in one of the pieces."""
    if trip.profile.height in (Height.LEAPING, Height.UNDERGROUND):
        return trip.length if any(not piece.distance(trip.path[-1]) for piece in pieces) else None
    if not trip.profile.treads:
        return None
    gone = 0.0
    for a, b in pairwise(trip.path):
        length = math.dist(a, b)
        if length and (entries := [start for piece in pieces for start, _ in piece.spans(a, b)]):
            return gone + min(entries) * length
        gone += length
    return None
