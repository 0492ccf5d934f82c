"""Throwing what is left of a building."""

from __future__ import annotations

from monstertable.rampage.rules import (
    EPSILON,
    HOUSE,
    Attack,
    Category,
    Circle,
    Figure,
    Measure,
    Phase,
    RangedAttack,
    Reach,
    Table,
    Until,
    Use,
    declare,
    finish_phase,
    helper,
)


@declare(Category.ACTION, "Throw Rubble", HOUSE)
class ThrowRubble(RangedAttack):
    """A monster within {pick_up}" of rubble may hurl a piece as its ranged attack, for {wounds} wound. Its
    Strength sets the range."""

    rulings: tuple[str, ...] = (
        "Where a turn has several ranged attacks, a throw may have to be the last.",
        "A monster that can lift a whole storey throws one, which may inflict more wounds.",
    )
    sources = {"is_last": HOUSE}
    settings: tuple[str, ...] = ("storey_tons", "storey_wounds")
    wounds, pick_up, is_last = 1, 2.0, False
    needs_arms = True
    once: Until | None = None

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        extra = table.settings.storey_wounds
        if (
            extra
            and self.needs_arms
            and table.measure(attack.attacker, Measure.LIFT) >= table.settings.storey_tons
        ):
            attack.wounds += extra

    def commit(self, table: Table, use: Use) -> None:
        super().commit(table, use)
        if self.is_last:
            finish_phase(use.figure, Phase.RANGED)

    def applies(self, table: Table, use: Use) -> bool:
        return bool(table.ground.debris)

    def unavailable(self, table: Table, use: Use) -> str | None:
        if not self.piles_at_hand(table, use.figure):
            return f'There is no rubble within {self.pick_up:g}".'
        return super().unavailable(table, use)

    @helper
    def piles_at_hand(self, table: Table, figure: Figure) -> list[int]:
        """The indexes of the pieces of terrain that it could take something from, the nearest first."""
        gaps = {index: shape.distance(figure.at) - figure.radius for index, shape in table.ground.debris}
        return sorted(
            (index for index in gaps if gaps[index] <= self.pick_up + EPSILON), key=gaps.__getitem__
        )

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, use.figure.radius), table.measure(use.figure, Measure.THROW))
