"""What a figure is offered, what it costs, and which uses of it are legal. All of it is pure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from ...model.state import Figure, Phase, Until
from ..core.action import Action, Input, Price, Trigger, Use
from ..core.hooks import Rule
from ..core.table import Table


def offered(table: Table, figure: Figure, time: Phase | Trigger) -> list[Use]:
    """The actions that `figure` has for a phase of its own or for a trigger."""
    if isinstance(time, Phase):
        return _granted(table, figure, table.index.actions[time], None)
    return _granted(table, figure, table.index.actions[type(time)], time)


def offered_after_move(table: Table, figure: Figure) -> list[Use]:
    return _granted(table, figure, table.index.after_move, None)


def _granted(
    table: Table, figure: Figure, by_grant: dict[str, list[Action]], trigger: Trigger | None
) -> list[Use]:
    if table.real and table.real.asking:
        return table.real.hopefully(partial(_granted, table, figure, by_grant, trigger))
    offers = [use for action in by_grant.get("", ()) if (use := action.offer(table, figure, None, trigger))]
    granted = set()
    for owned in table.enhancements(figure):
        if owned.rule in by_grant and owned.rule not in granted:
            granted.add(owned.rule)
            offers += [
                use for each in by_grant[owned.rule] if (use := each.offer(table, figure, owned, trigger))
            ]
    return offers


def barred(table: Table, use: Use) -> str | None:
    if reasons := table.collect(Rule.forbid_action, use.figure, use):
        return reasons[0]
    return cannot_move(table, use.figure) if use.action.is_move else None


def cannot_move(table: Table, figure: Figure) -> str | None:
    """Why it cannot move by itself. Force may still move it."""
    reasons = table.collect(Rule.forbid_moving, figure, figure)
    return reasons[0] if reasons else None


def uses_made(table: Table, use: Use) -> list[tuple[str, Until]]:
    """The record that counts this action's limited uses."""
    return use.figure.used if use.action.once_each else table.monster(use.figure).used


def unavailable(table: Table, offer: Use) -> str | None:
    """Why an action cannot be used at all now."""
    return (
        barred(table, offer)
        or _used_up(table, offer)
        or offer.action.unavailable(table, offer)
        or unaffordable(table, offer)
    )


def refusal(table: Table, use: Use) -> str | None:
    """Why a use whose inputs are in order is not legal."""
    return use.action.refusal(table, use) or unaffordable(table, use)


def legal_uses(table: Table, offer: Use) -> Iterator[Use]:
    if unavailable(table, offer) is None:
        action = offer.action
        flat_price = type(action).base_price is Action.base_price and not table.is_heard(
            Rule.modify_price, offer.figure
        )
        refuse = action.refusal if flat_price else refusal
        for use in candidates(table, offer, action.inputs(table, offer)):
            if refuse(table, use) is None:
                yield use


def candidates(table: Table, use: Use, inputs: Sequence[Input]) -> Iterator[Use]:
    uses = iter((use,))
    for each in inputs:
        uses = chain.from_iterable(map(partial(each.candidates, table), uses))
    return uses


def price_of(table: Table, use: Use) -> Price:
    return table.modify(Rule.modify_price, use.figure, use.action.base_price(table, use), use)


def funds(table: Table, figure: Figure, price: Price) -> int:
    """The atomic power that there is to pay this price from."""
    return price.battery.amount if price.battery else table.monster(figure).power


def unaffordable(table: Table, use: Use) -> str | None:
    price = price_of(table, use)
    power = funds(table, use.figure, price)
    if price.energy > power:
        return f"{use.action.name} needs {price.energy} atomic power, and there is only {power}."
    if price.wounds and price.wounds >= use.figure.wounds:
        return f"{use.figure.name} cannot spend its last wound."
    return None


def _used_up(table: Table, use: Use) -> str | None:
    action = use.action
    if action.once is None:
        return None
    allowed = use.owned.amount if use.owned else 1
    if uses_made(table, use).count((action.slug, action.once)) < allowed:
        return None
    return f"{action.name} has been used already this {action.once}."
