"""Things that a monster leaves lying on the table."""

from monstertable.rampage.rules import (
    HOUSE,
    KNOCKDOWN,
    STATED,
    TOKEN_TARGET,
    Attack,
    Effect,
    Figure,
    Harm,
    Hazard,
    Price,
    Shift,
    Stat,
    Table,
    Token,
    Trip,
    Use,
    atomic,
    expected_loss,
    fails,
    funds,
    knockdown_check,
    on_ground,
    wound,
)

_PLACING = (
    "A base steps on one by touching it, so none may be placed touching a base. Its maker is not spared.",
    "They may be made before or after the move.",
)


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

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        if not isinstance(effect, Token) or not table.present(figure):
            return
        if table.within(figure, effect, 0) and on_ground(table, figure):
            self.spring(table, effect, figure)

    def afflict(self, table: Table, token: Token, figure: Figure) -> None:
        wound(table, figure, self.wounds, table.figure(token.source), self.name)

    def risk(self, table: Table, figure: Figure) -> float:
        return expected_loss(table, Harm(figure, self.wounds, None, self.name))
