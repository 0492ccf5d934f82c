"""The kinds of ground, and the optional rules for rubble. Clouds are with aerial combat."""

import math
from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from msgspec.structs import replace

from ..field.course import Solid
from ..field.geometry import written
from ..field.shapes import Shape
from ..model.battlefield import LANDMARK, LANDMARK_SECTIONS, LANDMARK_TOUGHNESS, Building
from ..model.declaration import HOUSE, INFERRED, STATED, Category, declare
from ..model.state import Effect
from ..rules.damage import Harm, counted, wound
from ..rules.dice import Roll, at_most, roll
from ..rules.displacement import can_fall, knockdown_check
from ..rules.estimates import KNOCKDOWN, expected_loss, fails
from ..rules.ground import Rubble, Terrain
from ..rules.hooks import Rule
from ..rules.stats import Stat
from ..rules.table import Table
from ..rules.trips import Encounter, Trip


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
        "Turning, standing up and being pushed need none.",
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
        return _slip(table, trip, pieces, self.name) if trip.gait.running else ()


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


@declare(Category.OPTION, "Burning Rubble", STATED, slug="burning-rubble-rule")
class BurningRubbleRule(Rule):
    """When a building falls, roll a d10. On {burns_on} or less, what it leaves is burning rubble."""

    burns_on = 2
    priority = -1  # the rubble is still the last piece of terrain

    def demolished(self, table: Table, me: Effect, building: Building) -> None:
        need = at_most(self.burns_on, "it burns", "it does not")
        why = f"for whether the rubble of {table.name(building)} catches fire"
        if need.met_by(roll(table, None, Roll.CHART, why, need)):
            table.state.terrain[-1] = replace(table.state.terrain[-1], kind=BurningRubble.slug)
            table.reshape()


@declare(Category.OPTION, "Limited Rubble", STATED)
class LimitedRubble(Rule):
    """A pile of rubble has only {throws} things in it to throw."""

    rulings = ("Each is taken from the nearest pile that has any. An empty pile still slows movement.",)
    sources = {"throws": HOUSE}
    switches = {"throws": "Throws that one pile allows"}
    throws = 3

    def exhausted(self, table: Table, me: Effect, pile: int) -> bool:
        return me.memo.get(str(pile), 0) >= self.throws

    def picked_up(self, table: Table, me: Effect, pile: int) -> None:
        me.memo[str(pile)] = me.memo.get(str(pile), 0) + 1
        if self.exhausted(table, me, pile):
            at = written(table.state.terrain[pile].points[0])
            table.log("terrain", f"The rubble at {at} has nothing left to throw.")


def _slip(table: Table, trip: Trip, pieces: list[Shape], name: str) -> Iterable[Encounter]:
    figure = trip.figure
    if not trip.gait.forced and (distance := _first_step(trip, pieces)) is not None:
        upright = figure.prone or can_fall(table, figure)  # a prone one is about to stand
        risk = 2 * KNOCKDOWN * fails(table, figure, Stat.DEXTERITY) * upright
        check = partial(knockdown_check, table, figure)
        yield Encounter(distance, f"{name}: a knockdown check", check, -risk)


def _first_step(trip: Trip, pieces: list[Shape]) -> float | None:
    """How far along the path the figure is first on the ground with its centre in one of the pieces."""
    gait = trip.gait
    if gait.flying or (gait.forced and trip.figure.flying):
        return None
    if not gait.grounded:  # one that goes over or under everything touches the ground where it ends
        lands = Solid.FIGURE in gait.crosses and any(not piece.distance(trip.path[-1]) for piece in pieces)
        return trip.length if lands else None
    gone = 0.0
    for a, b in pairwise(trip.path):
        length = math.dist(a, b)
        if length and (entries := [start for piece in pieces for start, _ in piece.spans(a, b)]):
            return gone + min(entries) * length
        gone += length
    return None
