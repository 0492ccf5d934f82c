"""Enhancements that are carried, and can be knocked away."""

from collections.abc import Iterable

from ..model.declaration import HOUSE, STATED, Category, declare, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.settings import TOKEN_TARGET
from ..model.state import Effect, Figure, Token, Until
from ..rules.actions import Price, Use
from ..rules.aiming import Attack
from ..rules.damage import Harm
from ..rules.hooks import Rule
from ..rules.table import Table
from .limbs import Armless


@declare(Category.STATUS, "Item Power", STATED)
class ItemPower(Rule):
    """The atomic power that a Hand Held item has left in this round."""

    def tally(self, table: Table, me: Effect) -> str:
        return f"{me.amount} power"


@physical("Hand Held", points=5, source=STATED)
class HandHeld(Rule):
    """One atomic enhancement becomes an item, with 1 atomic power of its own for each purchase. That power is
    full again as each round begins, and only the item can use it. A monster may carry {items} items, or none
    if it is Armless. An item can be disarmed, and then destroyed."""

    rulings = (
        "An item never draws on the monster's pool, and nothing that drains the pool touches the item.",
        "Like a pool, an item holds at most 10 points.",
    )
    sources = {"purchases": HOUSE}
    purchases, items = 10, 2
    priority = 3  # it pays whatever other rules have made of the price

    def choices(self, design: Design, ruleset: Ruleset) -> list[str]:
        entries = (ruleset.declarations.get(each.enhancement) for each in design.enhancements)
        return list(dict.fromkeys(entry.slug for entry in entries if entry and entry.atomic))

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        if design.has(Armless.slug):
            yield f"An {Armless.name} monster cannot carry a {self.name} item."
        items = {each.choice for each in design.enhancements if each.enhancement == self.slug}
        if len(items) > self.items:
            yield f"A monster carries at most {self.items} {self.name} items, not {len(items)}."

    def round_begins(self, table: Table, me: Effect) -> None:
        lead = table.lead(table.monster(table.figure(me.figure)))
        battery = _battery(table, me) or table.add(ItemPower.slug, lead, Until.GAME)
        battery.amount, battery.choice = me.amount, me.choice
        battery.label = f"{self.name} {item_name(table, me)}"

    def pricing(self, table: Table, me: Effect, use: Use, price: Price) -> None:
        if use.owned and use.owned.rule == me.choice:
            price.battery = _battery(table, me) or Effect(ItemPower.slug, amount=0)

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if use.owned and use.owned.rule == me.choice and not use.action.free and _is_dropped(table, me):
            return f"{use.figure.name} has dropped its {item_name(table, me)}."
        return None


@declare(Category.STATUS, "Dropped Item", STATED)
class DroppedItem(Rule):
    """A disarmed item cannot be used until its owner picks it up. An attack that is aimed at it hits on a 4,
    modified as usual only if it is ranged, and destroys it for good."""

    rulings = ("A spray or area that merely catches it does it no harm.",)
    sources = {"width": HOUSE}
    fragile, width = True, 1.0

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.target is me and me not in attack.use.targets:
            attack.refusal = "Only an attack that is aimed at an item can destroy it."
        elif attack.target is me and attack.natural:
            attack.unmodified = TOKEN_TARGET

    def harming(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.target is me and harm.attack is None:
            harm.wounds = 0

    def ended(self, table: Table, me: Effect) -> None:
        if me.memo.get("retrieved"):
            return
        owner = table.figure(me.source)
        if battery := _battery(table, Effect(HandHeld.slug, owner.id, choice=me.choice)):
            table.end(battery)
        owned = table.monster(owner).enhancements
        owned[:] = [each for each in owned if me.choice not in (each.rule, each.choice)]
        table.log("status", f"{owner.name} has lost its {item_name(table, me)} for good.", figure=owner.id)


def item_name(table: Table, item: Effect) -> str:
    return table.index.rules[item.choice].name


def power_behind(table: Table, use: Use) -> int:
    """The atomic power that a use can draw on: its item's if it is Hand Held, or else the pool."""
    for item in table.enhancements(use.figure):
        if item.rule == HandHeld.slug and use.owned and use.owned.rule == item.choice:
            battery = _battery(table, item)
            return battery.amount if battery else 0
    return table.monster(use.figure).power


def carried(table: Table, figure: Figure) -> list[Effect]:
    """The Hand Held purchases whose items are in its hands."""
    return [e for e in table.enhancements(figure) if e.rule == HandHeld.slug and not _is_dropped(table, e)]


def dropped(table: Table, figure: Figure) -> list[Token]:
    """Its monster's items that lie on the table."""
    items = (token for token in table.state.tokens if token.rule == DroppedItem.slug)
    return [token for token in items if table.figure(token.source).monster == figure.monster]


def _is_dropped(table: Table, item: Effect) -> bool:
    return any(token.choice == item.choice for token in dropped(table, table.figure(item.figure)))


def _battery(table: Table, item: Effect) -> Effect | None:
    monster = table.figure(item.figure).monster
    batteries = (e for e in table.state.effects if e.rule == ItemPower.slug and e.choice == item.choice)
    return next((e for e in batteries if table.figure(e.figure).monster == monster), None)
