"""A game as one seat, or a list of games, is shown it."""

import msgspec

from ..engine.game import Game
from ..rampage.game.offers import offers
from ..rampage.game.rampage import Rampage
from .orders import ordered_move
from .schema import HUMAN, GameState, OpenDecision, View
from .storage import Row, Seat


def is_automatic(game: Game, seats: list[Seat]) -> bool:
    if game.decision is None:
        return False
    seat = seats[game.decision.seat]
    return seat.player != HUMAN or ordered_move(game, seat.orders) is not None


def state_for(
    game: Game, number: int, seats: list[Seat], seat: int | None, *, with_offers: bool
) -> GameState:
    decision = None
    if asked := game.decision:
        decision = OpenDecision(
            number, asked.seat, asked.kind, asked.figure, asked.prompt, is_automatic(game, seats)
        )
        if seat == asked.seat:
            decision.options = asked.options
            if with_offers and isinstance(game, Rampage):
                decision.offers, decision.passing = offers(game._question), game._question.passing
    view: View = msgspec.convert(game.view(seat), View)
    return GameState(number, view, decision, game.result, [each.player for each in seats])


def row_for(game: Game, number: int, seats: list[Seat]) -> Row:
    view = game.view(None)
    monsters = [
        figure["label"] for figure in view.get("figures", []) if figure["id"] == f"m{figure['monster']}"
    ]
    title = " v ".join(monsters or view["names"])
    if game.decision:
        status = f"Round {max(1, view['round'])}: {view['names'][game.decision.seat]} to play."
    else:
        status = game.result.reason if game.result else ""
    automatic = is_automatic(game, seats)
    return Row(game._name, title, status, game.result is not None, automatic, number, seats, game._record())
