"""The common shape of enhancements that leave something lying in wait."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from ...field.geometry import EPSILON, written
from ...model.state import Effect, Figure, Phase, Token
from ..core.action import Action, Input, Price, Use
from ..core.events import TokenEvent
from ..core.marks import Mark
from ..core.motion import Encounter, Trip
from ..core.table import Table
from ..decisions.inputs import Points
from ..decisions.legality import price_of

DETOUR = 0.2  # what it is worth to make an enemy go round


class Hazard(Action):
    """Tokens that are put down in the movement phase, and used up by the first figure to tread on them."""

    phases, follows_move = (Phase.MOVEMENT,), True
    range: float  # inches from its maker's base
    width: float  # inches across
    warning: str  # shown on a path that would meet one

    def sprung_by(self, trip: Trip) -> bool:
        """Pure. Whether a move of this sort sets one off."""
        return trip.profile.treads

    def afflict(self, table: Table, token: Token, figure: Figure) -> None:
        """What it does to the figure that has stepped on it."""
        raise NotImplementedError

    def risk(self, table: Table, figure: Figure) -> float:
        """Pure. What `afflict` is likely to cost, in wounds."""
        raise NotImplementedError

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Points(self.width / 2, self.range, most=10),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * max(1, len(use.points)))

    def resolve(self, table: Table, use: Use) -> None:
        for point in use.points:
            token = table.add_token(self.slug, point, self.width / 2, use.figure)
            table.log(TokenEvent(f"{table.name(token)} lies at {written(point)}.", target=token.id))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        if not isinstance(effect, Token):
            return
        figure = trip.figure
        distance = trip.first_within(table.shape(effect), figure.radius + EPSILON)
        if distance is not None and self.sprung_by(trip):
            yield Encounter(
                distance, self.warning, lambda: self.spring(table, effect, figure), -self.risk(table, figure)
            )

    def spring(self, table: Table, token: Token, figure: Figure) -> None:
        if table.present(token):
            text = f"{figure.name} steps on {table.name(token)}."
            table.log(TokenEvent(text, figure=figure.id, target=token.id))
            table.end(token)
            self.afflict(table, token, figure)

    def worth(self, table: Table, use: Use) -> float:
        """One is worth having between itself and an enemy that is about to charge."""
        figure = use.figure
        chargers = [enemy for enemy in table.enemies(figure) if 3 < table.gap(figure, enemy) < 14]
        in_the_way = any(
            math.dist(figure.at, point) + math.dist(point, enemy.at) < math.dist(figure.at, enemy.at) + 0.3
            for enemy in chargers
            for point in use.points
        )
        fresh = not any(table.within(figure, token, self.range + 1) for token in table.state.tokens)
        return DETOUR * in_the_way * fresh - price_of(table, use).wounds
