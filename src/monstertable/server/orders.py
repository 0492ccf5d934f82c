"""Standing orders: reactions that a person has asked the server to answer for them."""

from collections.abc import Mapping

from ..engine.decision import PASS
from ..engine.game import Game
from ..rampage.game.rampage import Rampage
from ..rampage.model.declaration import Category
from .schema import Order, Reaction


def ordered_move(game: Game, orders: Mapping[str, Order]) -> str | None:
    """The answer that the orders give to the open decision, if they settle it."""
    if not (orders and isinstance(game, Rampage) and game.decision and game.decision.kind == "reaction"):
        return None
    if game.question.passing is None:
        return None
    uses = game.question.uses
    for use in uses:
        if orders.get(use.action.slug) == "always":
            return use.text  # its cheapest form comes first
    return PASS if all(orders.get(use.action.slug) == "never" for use in uses) else None


def reactions(game: Game, seat: int, orders: Mapping[str, Order]) -> list[Reaction]:
    """Every reaction that the seat's monsters have, with its order."""
    if not isinstance(game, Rampage):
        return []
    table = game.table
    owned = {e.rule for monster in table.state.monsters if monster.seat == seat for e in monster.enhancements}
    found = {
        action.slug: action
        for time, by_grant in table.index.actions.items()
        if isinstance(time, type)
        for grant, actions in by_grant.items()
        for action in actions
        if grant in owned or (not grant and action.category is Category.OPTION and table.effect(action.slug))
    }
    return [Reaction(slug, found[slug].name, orders.get(slug, "ask")) for slug in sorted(found)]
