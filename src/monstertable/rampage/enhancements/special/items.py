"""Enhancements that are carried, and can be knocked away."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    TOKEN_TARGET,
    Attack,
    Category,
    Design,
    Effect,
    Figure,
    Harm,
    Memo,
    Price,
    Purchase,
    Rule,
    RulesetView,
    StatusEvent,
    Table,
    Token,
    Until,
    Use,
    declare,
    physical,
)

from .weaknesses import Armless


@declare(Category.STATUS, "Item Power", STATED)
class ItemPower(Rule):
    """The atomic power that a Hand Held item has left in this round."""

    of_monster = True

    def count_shown(self, table: Table, effect: Effect) -> str:
        return f"{effect.amount} power"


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

    def purchase_choices(self, design: Design, ruleset: RulesetView) -> list[str]:
        entries = (ruleset.declarations.get(each.enhancement) for each in design.enhancements)
        return list(dict.fromkeys(entry.slug for entry in entries if entry and entry.atomic))

    def fewest_purchases(self, purchase: Purchase, ruleset: RulesetView) -> int:
        """With less power than one use takes, the item never works."""
        item = ruleset.declarations.get(purchase.choice)
        return max(1, int(getattr(item, "full_energy", item.energy if item else 1)))

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
        if design.has(Armless.slug):
            yield f"An {Armless.name} monster cannot carry a {self.name} item."
        items = {each.choice for each in design.enhancements if each.enhancement == self.slug}
        if len(items) > self.items:
            yield f"A monster carries at most {self.items} {self.name} items, not {len(items)}."

    def on_round_start(self, table: Table, effect: Effect) -> None:
        lead = table.lead(table.monster(table.figure(effect.figure)))
        battery = _battery(table, effect) or table.add(ItemPower.slug, lead, Until.GAME)
        battery.amount, battery.choice = effect.amount, effect.choice
        battery.label = f"{self.name} {item_name(table, effect)}"

    def modify_price(self, table: Table, effect: Effect, use: Use, price: Price) -> None:
        if use.owned and use.owned.rule == effect.choice:
            price.battery = _battery(table, effect) or Effect(ItemPower.slug, amount=0)

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if use.owned and use.owned.rule == effect.choice and use.action.atomic and _is_dropped(table, effect):
            return f"{use.figure.name} has dropped its {item_name(table, effect)}."
        return None


class Retrieval(Memo, tag="item"):
    tried_in: int = 0  # the round in which its owner last reached for it


@declare(Category.STATUS, "Dropped Item", STATED)
class DroppedItem(Rule):
    """A disarmed item cannot be used until its owner picks it up. An attack that is aimed at it hits on a 4,
    modified as usual only if it is ranged, and destroys it for good."""

    rulings = ("A spray or area that merely catches it does it no harm.",)
    sources = {"width": HOUSE}
    fragile, width = True, 1.0

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.target is effect and attack.wounds and effect not in attack.use.targets:
            attack.refusal = "Only an attack that is aimed at an item can destroy it."
        elif attack.target is effect and attack.natural:
            attack.unmodified = TOKEN_TARGET

    def modify_harm(self, table: Table, effect: Effect, harm: Harm) -> None:
        if harm.target is effect and harm.attack is None:
            harm.wounds = 0

    def on_ended(self, table: Table, effect: Effect) -> None:
        """It has been destroyed. One that is picked up ends quietly."""
        owner = table.figure(effect.source)
        if battery := _battery(table, Effect(HandHeld.slug, owner.id, choice=effect.choice)):
            table.end(battery)
        monster = table.monster(owner)
        table.equip(
            monster, [each for each in monster.enhancements if effect.choice not in (each.rule, each.choice)]
        )
        table.log(
            StatusEvent(f"{owner.name} has lost its {item_name(table, effect)} for good.", figure=owner.id)
        )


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
