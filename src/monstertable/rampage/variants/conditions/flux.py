"""The dimension in which nobody knows what an enhancement will cost."""

from monstertable.rampage.rules import (
    D10,
    STATED,
    Category,
    Effect,
    Price,
    Roll,
    Rule,
    Table,
    Until,
    Use,
    declare,
    roll,
)

from .dimensions import Dimension


@declare(Category.CONDITION, "Flux", STATED)
class Flux(Dimension):
    """When an atomic enhancement is used, a d10 sets its base cost for the rest of the turn. Physical
    enhancements are not affected."""

    rulings = (
        "It is rolled once a turn for each enhancement of each monster, after the use is declared.",
        "It replaces the least that the use could cost. More wounds, shots or range add their usual price.",
        "Until it is rolled, the base cost is shown as 1, the lowest that it can be.",
        "If the cost cannot be paid, no power is spent. The use is lost, with any move or attack it took.",
    )

    def modify_price(self, table: Table, effect: Effect, use: Use, price: Price) -> None:
        if use.action.atomic:
            rolled = _rolled(table, use)
            least = use.action.base_price(table, Use(use.action, use.figure, use.owned, use.trigger))
            price.energy = (rolled.amount if rolled else D10[0]) + max(0, price.energy - least.energy)

    def on_use_declared(self, table: Table, effect: Effect, use: Use) -> None:
        if use.action.atomic and _rolled(table, use) is None:
            slug = _enhancement(use)
            name = table.index.rules[slug].name
            cost = roll(table, use.figure, Roll.CHART, f"for the cost of {name} in the flux")
            rolled = table.add(FluxCost.slug, use.figure, Until.TURN)
            rolled.amount, rolled.choice, rolled.label = cost, slug, f"{name} costs {cost}"


@declare(Category.STATUS, "Flux Cost", STATED)
class FluxCost(Rule):
    """The base cost that one of the monster's atomic enhancements has for the rest of this turn."""

    of_monster = True


def _enhancement(use: Use) -> str:
    return use.owned.rule if use.owned else use.action.slug


def _rolled(table: Table, use: Use) -> Effect | None:
    costs = (e for e in table.state.effects if e.rule == FluxCost.slug and e.choice == _enhancement(use))
    return next((cost for cost in costs if table.figure(cost.figure).monster == use.figure.monster), None)
