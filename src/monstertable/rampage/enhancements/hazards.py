"""Things that a monster leaves lying on the table."""

import math
from collections.abc import Iterable, Sequence

from ..field.geometry import EPSILON
from ..model.declaration import HOUSE, STATED, atomic
from ..model.state import Effect, Figure, Phase, Token
from ..rules.actions import Action, Price, Use
from ..rules.displacement import knockdown_check
from ..rules.estimates import KNOCKDOWN, fails
from ..rules.inputs import Input, Points
from ..rules.stats import Stat
from ..rules.table import Table
from ..rules.trips import Encounter, Trip


@atomic("Slime Pool", points=20, energy=2, source=STATED)
class SlimePool(Action):
    """In its movement phase it may leave pools within {range}", for {energy} energy each. Whoever walks or
    runs onto one makes a knockdown check, and the pool is gone."""

    rulings = (
        "A base steps on a pool by touching it, so none may be placed touching a base. Its maker slips too.",
        "Making pools does not use up the move.",
    )
    sources = {"width": HOUSE}
    range, width = 2, 1.0
    phases = (Phase.MOVEMENT,)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(self.width / 2, self.range, most=10),)

    def price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * max(1, len(use.points)))

    def resolve(self, table: Table, use: Use) -> None:
        for point in use.points:
            table.add_token(self.slug, point, self.width / 2, use.figure)

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        assert isinstance(me, Token)
        figure = trip.figure
        distance = trip.first_within(table.shape(me), figure.radius + EPSILON)
        if distance is not None and trip.gait.grounded and not trip.gait.forced:
            risk = KNOCKDOWN * fails(table, figure, Stat.DEXTERITY)
            warning = "Slime: a knockdown check"
            yield Encounter(distance, warning, lambda: self._slip(table, me, figure), -2 * risk)

    def worth(self, table: Table, use: Use) -> float:
        """A pool is worth having between itself and an enemy that is about to charge."""
        figure = use.figure
        chargers = [enemy for enemy in table.enemies(figure) if 3 < table.gap(figure, enemy) < 14]
        in_the_way = any(
            math.dist(figure.at, point) + math.dist(point, enemy.at) < math.dist(figure.at, enemy.at) + 0.3
            for enemy in chargers
            for point in use.points
        )
        fresh = not any(table.within(figure, token, self.range + 1) for token in table.state.tokens)
        return 0.2 * in_the_way * fresh

    def _slip(self, table: Table, pool: Token, figure: Figure) -> None:
        table.log("token", f"{figure.name} steps in {table.name(pool)}.", figure=figure.id, target=pool.id)
        table.end(pool)
        knockdown_check(table, figure)
