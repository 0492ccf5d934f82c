"""Optional rules for what a fallen building leaves."""

from msgspec.structs import replace

from monstertable.rampage.basics import ThrowRubble
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Building,
    Category,
    Effect,
    Memo,
    Roll,
    Rule,
    Table,
    TerrainEvent,
    Use,
    at_most,
    declare,
    roll,
    written,
)
from monstertable.rampage.variants.terrain import BurningRubble


@declare(Category.OPTION, "Burning Rubble", STATED, slug="burning-rubble-rule")
class BurningRubbleRule(Rule):
    """When a building falls, roll a d10. On {burns_on} or less, what it leaves is burning rubble."""

    burns_on = 2
    priority = -1  # the rubble is still the last piece of terrain

    def on_demolished(self, table: Table, effect: Effect, building: Building) -> None:
        need = at_most(self.burns_on, "it burns", "it does not")
        why = f"for whether the rubble of {table.name(building)} catches fire"
        if need.met_by(roll(table, None, Roll.CHART, why, need)):
            table.state.terrain[-1] = replace(table.state.terrain[-1], kind=BurningRubble.slug)
            table.reshape()


class Thrown(Memo, tag="thrown"):
    piles: list[int] = []  # for each throw so far, the index of the piece of terrain that it came from


@declare(Category.OPTION, "Limited Rubble", STATED)
class LimitedRubble(Rule):
    """A pile of rubble has only {throws} things in it to throw."""

    rulings = ("Each is taken from the nearest pile that has any. An empty pile still slows movement.",)
    sources = {"throws": HOUSE}
    switches = {"throws": "Throws that one pile allows"}
    throws = 3

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        action = use.action
        in_hand = bool(use.targets)  # a throw that has been declared has its piece
        if isinstance(action, ThrowRubble) and not in_hand and not self._piles_left(table, effect, use):
            return f'There is no rubble within {action.pick_up:g}".'
        return None

    def on_use_paid(self, table: Table, effect: Effect, use: Use) -> None:
        for pile in self._piles_left(table, effect, use)[:1]:
            taken = effect.edit(Thrown).piles
            taken.append(pile)
            if taken.count(pile) >= self.throws:
                at = written(table.state.terrain[pile].points[0])
                table.log(TerrainEvent(f"The rubble at {at} has nothing left to throw."))

    def _piles_left(self, table: Table, effect: Effect, use: Use) -> list[int]:
        if not isinstance(use.action, ThrowRubble):
            return []
        taken = effect.recall(Thrown).piles
        return [
            pile for pile in use.action.piles_at_hand(table, use.figure) if taken.count(pile) < self.throws
        ]
