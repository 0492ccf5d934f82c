"""Goals that are about getting somewhere."""

import math
from collections.abc import Iterable

from monstertable.rampage.rules import (
    EPSILON,
    HERO,
    Area,
    Box,
    Effect,
    Ending,
    Figure,
    MarkedZone,
    Point,
    Table,
    Target,
    Terms,
    counted,
)

from .base import (
    INCH,
    QUARRY,
    Goal,
    Progress,
    count_one,
    fallen,
    goal,
    heroes,
    is_friend,
    is_hero,
    is_main,
    is_open,
    listed,
    out_of,
    tally,
    terms_of,
    too_few_foes,
)

# For bots, in wounds.
STRIDE = 0.5  # an inch nearer, to the one who has to get there
ARRIVAL = 4.0
INSIDE = 0.5  # inches within an area's edge that they aim for


class AboutAreas(Goal):
    """The player's monster is in an area while the centre of its base is. One member of a swarm will do."""

    def ahead(self, table: Table, effect: Effect) -> tuple[Area, ...]:
        """The areas that still matter, the next one first."""
        return terms_of(table, effect).areas

    def is_due(self, table: Table, effect: Effect) -> bool:
        """Whether it is time to head there."""
        return True

    def inches_to_go(self, table: Table, effect: Effect) -> float:
        area = self.ahead(table, effect)[0]
        return min((_gap(area, figure) for figure in heroes(table) if not figure.inside), default=math.inf)

    def list_zones(self, table: Table, effect: Effect) -> Iterable[MarkedZone]:
        for index, area in enumerate(self.ahead(table, effect) if is_open(effect) else ()):
            west, south, east, north = Box(area.at, area.size).bounds
            outline = (west, south), (east, south), (east, north), (west, north)
            yield MarkedZone(area.name, HERO if is_main(effect) and not index else None, outline)

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        if is_hero(figure) and (area := self._aim(table, effect)):
            inner = tuple(max(0.1, length - 2 * INSIDE) for length in area.size)
            yield from (Box(area.at, (inner[0], inner[1])).nearest(figure.at), area.at)

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        if (area := self._aim(table, effect)) is None:
            return worth
        gap = _gap(area, figure)
        if is_hero(figure):
            return worth + ARRIVAL * (gap <= EPSILON) - STRIDE * gap
        # The enemy would rather fight from between the monster and where it is going.
        return worth if is_friend(table, figure) or figure.unit else worth - INCH / 8 * gap

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        return worth * QUARRY if is_main(effect) and isinstance(target, Figure) and is_hero(target) else worth

    def _aim(self, table: Table, effect: Effect) -> Area | None:
        wanted = is_main(effect) and is_open(effect) and self.is_due(table, effect)
        return next(iter(self.ahead(table, effect)), None) if wanted else None


@goal("Reach")
class ReachAreas(AboutAreas):
    """The player's monster has to come to rest in each of the marked areas, in their order. It is in one
    when the centre of its base is, and one member of a swarm will do."""

    takes: tuple[str, ...] = ("areas",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Reach {', then '.join(area.name for area in terms.areas)}."

    def ahead(self, table: Table, effect: Effect) -> tuple[Area, ...]:
        return terms_of(table, effect).areas[tally(effect) :]

    def on_step_end(self, table: Table, effect: Effect, endings: list[Ending], round_over: bool) -> None:
        on_its_way = self.ahead(table, effect) and self.is_due(table, effect)
        if on_its_way and self.inches_to_go(table, effect) <= EPSILON:
            count_one(effect)

    def progress(self, table: Table, effect: Effect) -> Progress:
        done, of = tally(effect), len(terms_of(table, effect).areas)
        gap = self.inches_to_go(table, effect) if done < of else math.inf
        words = [f"{done} of {of}"] * (of > 1) + ([f'{math.ceil(gap)}" to go'] if gap < math.inf else [])
        return Progress(done, of, ", ".join(words))


@goal("Break Through")
class BreakThrough(ReachAreas):
    """So many of the enemy's figures have to be destroyed. Only then do the marked areas count, as for
    Reach."""

    takes = ("count", "areas")

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Destroy {terms.count} of the enemy, then reach {listed(area.name for area in terms.areas)}."

    def objection(self, table: Table, terms: Terms) -> str | None:
        return too_few_foes(table, terms.count)

    def is_due(self, table: Table, effect: Effect) -> bool:
        return fallen(table) >= terms_of(table, effect).count

    def progress(self, table: Table, effect: Effect) -> Progress:
        way, count = super().progress(table, effect), terms_of(table, effect).count
        done = min(count, fallen(table))
        words = way.words if done == count else f"{done} of {count} destroyed"
        return Progress(done + way.done, count + way.of, words)


@goal("Hold")
class Hold(AboutAreas):
    """The player's monster has to be in the marked area as a round ends, so many times. They need not be
    one after another."""

    takes = ("areas", "count")

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"End {counted(terms.count, 'round')} in {terms.areas[0].name}."

    def objection(self, table: Table, terms: Terms) -> str | None:
        if len(terms.areas) > 1:
            return f"It takes one area, not {len(terms.areas)}."
        rounds = table.last_round()
        return f"The mission has only {counted(rounds, 'round')}." if rounds < terms.count else None

    def on_step_end(self, table: Table, effect: Effect, endings: list[Ending], round_over: bool) -> None:
        if round_over and self.inches_to_go(table, effect) <= EPSILON:
            count_one(effect)

    def progress(self, table: Table, effect: Effect) -> Progress:
        return out_of(tally(effect), terms_of(table, effect).count, "round")


def _gap(area: Area, figure: Figure) -> float:
    return Box(area.at, area.size).distance(figure.at)
