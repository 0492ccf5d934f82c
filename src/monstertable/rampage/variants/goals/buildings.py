"""Goals that are about buildings."""

from collections.abc import Iterable

from monstertable.rampage.rules import Building, Effect, Figure, Point, Table, Target, Terms, counted

from .base import (
    INCH,
    QUARRY,
    Goal,
    Progress,
    beside,
    called,
    goal,
    is_friend,
    is_hero,
    is_main,
    is_open,
    listed,
    out_of,
    shortfall,
    standing,
    terms_of,
)
from .judging import SCENERY, goals_of

# For bots.
PRIZE = 3 / SCENERY  # how many times the worth of scenery a building has, when the main goal names it
SIDE_PRIZE = 1 / SCENERY
USUAL_SECTIONS = 3


class AboutBuildings(Goal):
    """One side wants them down, and the other wants them standing."""

    def wanted(self, table: Table, effect: Effect) -> list[Building]:
        return standing(table, terms_of(table, effect))

    def wrecks(self, table: Table, figure: Figure) -> bool:
        return is_friend(table, figure) != self.is_kept

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        if not is_open(effect):
            return worth
        if not is_main(effect) and not is_friend(table, figure):
            return worth  # or a side goal could be lost before the player had moved
        if isinstance(target, Building) and target in self.wanted(table, effect):
            worth = abs(worth) * (PRIZE if is_main(effect) else SIDE_PRIZE)
            return worth if self.wrecks(table, figure) else -worth
        stops_it = is_main(effect) and isinstance(target, Figure) and self.wrecks(table, target)
        return worth * QUARRY if stops_it and not self.wrecks(table, figure) else worth

    def list_bot_targets(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Building]:
        return self.wanted(table, effect) if is_main(effect) and self.wrecks(table, figure) else ()

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        nearest = sorted(self._to_reach(table, effect, figure), key=lambda each: table.gap(figure, each))
        return [beside(table, figure, building) for building in nearest[:3]]

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        return worth - INCH * shortfall(table, figure, self._to_reach(table, effect, figure))

    def _to_reach(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Building]:
        return () if figure.unit else self.list_bot_targets(table, effect, figure)


@goal("Demolish")
class Demolish(AboutBuildings):
    """So many buildings have to fall, whichever they are and whoever brings them down."""

    takes = ("count",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Flatten {counted(terms.count, 'building')}."

    def progress(self, table: Table, effect: Effect) -> Progress:
        return out_of(table.state.sections.count(0), terms_of(table, effect).count, "building")

    def objection(self, table: Table, terms: Terms) -> str | None:
        there = len(table.state.sections)
        return f"The map has only {counted(there, 'building')}." if there < terms.count else None

    def wanted(self, table: Table, effect: Effect) -> list[Building]:
        """Any but those that another goal wants standing."""
        kept = (terms_of(table, each) for kind, each in goals_of(table) if kind.is_kept and is_open(each))
        guarded = {index for terms in kept for index in terms.buildings}
        return [building for building in table.ground.buildings if building.index not in guarded]

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        """A section counts for more, the fewer there are between it and a fall."""
        worth = super().modify_damage_value(table, effect, figure, target, worth)
        if isinstance(target, Building) and is_open(effect):
            return worth * USUAL_SECTIONS / max(1, table.state.sections[target.index])
        return worth


@goal("Topple")
class Topple(AboutBuildings):
    """The buildings that are named have to fall, whoever brings them down."""

    takes = ("buildings",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Topple {_names(table, terms)}."

    def progress(self, table: Table, effect: Effect) -> Progress:
        left, whole = _sections(table, terms_of(table, effect))
        return Progress(whole - left, whole, f"{counted(left, 'section')} to go")


@goal("Guard")
class Guard(AboutBuildings):
    """The buildings that are named must all still stand at the end. Damage does not matter."""

    takes, is_kept = ("buildings",), True

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Keep {_names(table, terms)} standing."

    def progress(self, table: Table, effect: Effect) -> Progress:
        left, whole = _sections(table, terms_of(table, effect))
        return Progress(left, whole, f"{counted(left, 'section')} left")

    def setback(self, table: Table, effect: Effect) -> str | None:
        for index in terms_of(table, effect).buildings:
            if not table.state.sections[index]:
                name = called(table, table.battle.field.buildings[index])
                return f"{name[0].upper()}{name[1:]} has fallen."
        return None

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        """Its keeper goes for whichever enemy is nearest to it."""
        if not (is_main(effect) and is_hero(figure) and (wards := self.wanted(table, effect))):
            return super().modify_place_value(table, effect, figure, worth)
        nearest = sorted(table.enemies(figure), key=lambda enemy: shortfall(table, enemy, wards))
        return worth - INCH / 2 * shortfall(table, figure, nearest[:1])


def _names(table: Table, terms: Terms) -> str:
    return listed(called(table, table.battle.field.buildings[index]) for index in terms.buildings)


def _sections(table: Table, terms: Terms) -> tuple[int, int]:
    """Those left, and all that there were."""
    buildings = table.battle.field.buildings
    return (
        sum(table.state.sections[index] for index in terms.buildings),
        sum(buildings[index].sections for index in terms.buildings),
    )
