"""The kinds of military unit."""

from .declaration import Category, Declaration, declare
from .ruleset import Ruleset
from .sources import HOUSE, STATED


class UnitKind(Declaration):
    priority = 12  # in the rulebook, after the chapter on forces
    move: float  # inches; 0 for one that is fixed in place
    range: float
    wounds: int  # that its shot inflicts
    flies = False
    close_target: int | None = None  # an unmodified target number for close combat attacks on it


@declare(Category.CORE, "Tank", HOUSE)
class Tank(UnitKind):
    """A military unit for {points} points. It drives {move}", or fires {range}" for {wounds} wounds."""

    points, move, range, wounds = 25, 6.0, 12.0, 2


@declare(Category.CORE, "Artillery", HOUSE)
class Artillery(UnitKind):
    """A military unit for {points} points. It crawls {move}", or fires {range}" for {wounds} wounds."""

    points, move, range, wounds = 40, 3.0, 24.0, 3


@declare(Category.CORE, "Jet", HOUSE)
class Jet(UnitKind):
    """A military unit for {points} points. It flies {move}", or fires {range}" for {wounds} wounds."""

    points, move, range, wounds = 30, 18.0, 12.0, 3
    flies = True


@declare(Category.CORE, "Emplacement", HOUSE)
class Emplacement(UnitKind):
    """A military unit for {points} points. It is dug in, and fires {range}" for {wounds} wounds. A close
    combat attack on it needs {close_target} or more, and nothing modifies that."""

    rulings = (
        "Nothing moves it: it cannot be knocked back, pulled, teleported, dragged, thrown or engulfed.",
    )
    aliases = ("Weapon Emplacement",)
    sources = {"close_target": STATED}
    points, move, range, wounds, close_target = 20, 0.0, 18.0, 2, 4


def unit_kinds(ruleset: Ruleset) -> dict[str, UnitKind]:
    """By slug."""
    return {slug: entry for slug, entry in ruleset.declarations.items() if isinstance(entry, UnitKind)}
