"""Help with a decision: previews, suggestions and standing orders."""

import msgspec
from fastapi import APIRouter, Response

from ...engine.errors import IllegalMove, InvalidInput, unknown
from ...engine.game import Game
from ...rampage.game.outlook import Outlook
from ...rampage.game.preview import Preview
from ..adapters import adapter
from ..errors import Refusal
from ..match import Match
from ..playing import decision_of
from ..schema import Looking, Move, Orders, Previewed, Reaction, Reactions, Suggestion
from ..thinking import fallback, sample_for_decider
from ..wire import parse, reply, shapes
from .context import At

router = APIRouter(prefix="/api/games/{id}")


@router.post("/preview", **shapes(Previewed, Move))
async def preview_move(at: At) -> Response:
    """What a move would cost and do, or why it cannot be made now. Changes nothing."""
    move = parse(at.body, Move)

    def look(match: Match) -> Previewed:
        try:
            decision_of(match, at.seats(match), move.number)
            return Previewed(msgspec.convert(match.game.preview(move.move), Preview), None)
        except (IllegalMove, Refusal) as refusal:
            return Previewed(None, str(refusal))

    return reply(await at.table.read(look))


@router.post("/outlook", **shapes(Outlook, Looking))
async def read_outlook(at: At) -> Response:
    """A Rampage move's preview, what can be hit after it and who can hit back. Changes nothing."""
    looking = parse(at.body, Looking)

    def look(match: Match) -> Outlook:
        try:
            decision_of(match, at.seats(match), looking.number)
            return adapter(match.game).outlook(looking.move, looking.target)
        except (IllegalMove, Refusal) as refusal:
            return Outlook(refusal=str(refusal))

    return reply(await at.table.read(look))


@router.get("/suggestion", **shapes(Suggestion))
async def suggest_move(at: At) -> Response:
    """What the normal bot would do in your place."""

    def look(match: Match) -> tuple[int, Game, str]:
        decision_of(match, at.seats(match), None)
        return match.number, sample_for_decider(match), fallback(match.game)

    number, sample, spare = await at.table.read(look)
    return reply(Suggestion(number, await at.server.tables.thinker.choose("normal", sample) or spare))


@router.get("/orders", **shapes(Reactions))
async def read_orders(at: At, seat: int | None = None) -> Response:
    """Your monsters' reactions, each set to ask, always or never."""
    return reply(await at.table.read(lambda now: _reactions(now, at.own_seat(now, seat))))


@router.put("/orders", **shapes(Reactions, Orders))
async def set_orders(at: At, seat: int | None = None) -> Response:
    """Changes the orders that are named, and keeps the rest."""
    orders = parse(at.body, Orders).orders

    def change(match: Match) -> Match:
        own = at.own_seat(match, seat)
        known = [reaction.rule for reaction in _reactions(match, own).reactions]
        for slug in orders:
            if slug not in known:
                raise InvalidInput(f"orders: {unknown('reaction of yours called', slug, known)}")
        return match.with_seat(own, orders={**match.seats[own].orders, **orders})

    return reply(await at.table.change(change, lambda now: _reactions(now, at.own_seat(now, seat))))


def _reactions(match: Match, seat: int) -> Reactions:
    names, orders = adapter(match.game).reactions(seat), match.seats[seat].orders
    return Reactions([Reaction(slug, names[slug], orders.get(slug, "ask")) for slug in sorted(names)])
