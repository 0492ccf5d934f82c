"""Things that a monster leaves lying on the table."""

import math
from collections.abc import Iterable, Sequence

from monstertable.rampage.rules import (
    EPSILON,
    HOUSE,
    KNOCKDOWN,
    STATED,
    TOKEN_TARGET,
    Action,
    Attack,
    Effect,
    Encounter,
    Figure,
    Harm,
    Input,
    Mark,
    Phase,
    Points,
    Price,
    Shift,
    Stat,
    Table,
    Token,
    TokenEvent,
    Trip,
    Use,
    atomic,
    expected_loss,
    fails,
    funds,
    knockdown_check,
    on_ground,
    price_of,
    wound,
    written,
)

DETOUR = 0.2  # what it is worth to make an enemy go round
_PLACING = (
    "A base steps on one by touching it, so none may be placed touching a base. Its maker is not spared.",
    "They may be made before or after the move.",
)


class Hazard(Action):
    """Tokens that are put down in the movement phase, and used up by the first figure to tread on them."""

    phases, follows_move = (Phase.MOVEMENT,), True
    range: float
    width: float
    warning: str

    def sprung_by(self, trip: Trip) -> bool:
        raise NotImplementedError

    def afflict(self, table: Table, token: Token, figure: Figure) -> None:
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


@atomic("Slime Pool", points=20, energy=2, source=STATED)
class SlimePool(Hazard):
    """In its movement phase it may leave pools within {range}", for {energy} energy each. Whoever walks or
    runs onto one makes a knockdown check, and the pool is gone."""

    rulings = _PLACING
    sources = {"width": HOUSE}
    range, width = 2, 1.0
    warning = "Slime: a knockdown check"

    def sprung_by(self, trip: Trip) -> bool:
        return trip.profile.treads and not trip.profile.forced

    def afflict(self, table: Table, token: Token, figure: Figure) -> None:
        knockdown_check(table, figure)

    def risk(self, table: Table, figure: Figure) -> float:
        return 2 * KNOCKDOWN * fails(table, figure, Stat.DEXTERITY)  # falling also ends the move


@atomic("Deadly Pustule", points=20, energy=2, source=STATED)
class DeadlyPustule(Hazard):
    """In its movement phase it may shed pustules within {range}", for {energy} energy each. Once its energy
    runs short, each costs it {wound_price} wound instead, which cannot be absorbed. Whoever steps or is
    thrown onto one suffers {wounds} wounds, and it is gone. One wound from an attack also destroys it."""

    rulings = (
        *_PLACING,
        "It cannot spend its last wound.",
        "An attack on one hits on a 4, and nothing modifies that.",
        "A figure that is knocked back across one, or lands on one, bursts it. A flier passes over.",
    )
    sources = {"width": HOUSE}
    range, width, wounds, wound_price = 2, 0.75, 2, 1
    warning, fragile, offensive = "Pustule: it bursts and wounds", True, True
    passive, priority = True, 4  # for its price, once the other rules have settled that

    def modify_price(self, table: Table, effect: Effect, use: Use, price: Price) -> None:
        """Each costs energy or a wound, never both. The first takes whatever other rules have added."""
        if use.action is self and effect is use.owned:
            count = max(1, len(use.points))
            first = price.energy - self.energy * (count - 1)
            spare = funds(table, use.figure, price) - first
            paid_for = 0 if spare < 0 else min(count, 1 + spare // self.energy)
            price.energy = paid_for and first + self.energy * (paid_for - 1)
            price.wounds = self.wound_price * (count - paid_for)

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.target is effect:
            attack.unmodified = TOKEN_TARGET

    def commit(self, table: Table, use: Use) -> None:
        wound(table, use.figure, use.bled, None, self.name, absorbable=False)

    def sprung_by(self, trip: Trip) -> bool:
        return trip.profile.treads

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        if not isinstance(effect, Token) or not table.present(figure):
            return
        if table.within(figure, effect, 0) and on_ground(table, figure):
            self.spring(table, effect, figure)

    def afflict(self, table: Table, token: Token, figure: Figure) -> None:
        wound(table, figure, self.wounds, table.figure(token.source), self.name)

    def risk(self, table: Table, figure: Figure) -> float:
        return expected_loss(table, Harm(figure, self.wounds, None, self.name))
