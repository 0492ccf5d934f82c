"""Help with a decision: previews, suggestions and standing orders."""

from weakref import WeakKeyDictionary

import msgspec
from fastapi import APIRouter, Response

from ...engine.decision import PASS
from ...engine.errors import IllegalMove, InvalidInput, unknown
from ...engine.game import Game
from ...rampage.game.outlook import Outlook
from ...rampage.game.preview import Preview
from ..adapters import adapter
from ..errors import Refusal
from ..match import Match
from ..playing import decision_of
from ..presenting import with_offers
from ..schema import Looking, Move, OpenDecision, Orders, Previewed, Reaction, Reactions, Suggestion
from ..thinking import think
from ..wire import parse, reply, shapes
from .context import At, Place

router = APIRouter(prefix="/api/games/{id}")
_staying: WeakKeyDictionary[Game, bytes] = WeakKeyDictionary()  # the outlook of a pass


@router.post("/preview", **shapes(Previewed, Move))
async def preview_move(at: At) -> Response:
    """What a move would cost and do, or why it cannot be made now. Changes nothing."""
    move = parse(at.body, Move)
    match = at.table.match
    try:
        decision_of(match, at.seats(match), move.number)
    except (IllegalMove, Refusal) as refusal:
        return reply(Previewed(None, str(refusal)))
    return await at.referee.examine(match.game, _previewed, move.move)


@router.post("/outlook", **shapes(Outlook, Looking))
async def read_outlook(at: At) -> Response:
    """A Rampage move's preview, what can be hit after it and who can hit back. Changes nothing."""
    looking = parse(at.body, Looking)
    match = at.table.match
    try:
        decision_of(match, at.seats(match), looking.number)
    except (IllegalMove, Refusal) as refusal:
        return reply(Outlook(refusal=str(refusal)))
    if (looking.move, looking.target) == (PASS, None) and (known := _staying.get(match.game)):
        return Response(known, media_type="application/json")
    return await at.referee.examine(match.game, _outlook, looking)


@router.get("/suggestion", **shapes(Suggestion))
async def suggest_move(at: At) -> Response:
    """What the normal bot would do in your place."""
    match = at.table.match
    decision_of(match, at.seats(match), None)
    return reply(Suggestion(match.number, (await think(at.server.pool, at.asker, "normal", match)).move))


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


async def described(at: Place, game: Game, decision: OpenDecision) -> bytes:
    """A decision with its offers. A page will ask next what staying put holds, so the same job finds that."""
    if not (at.caller.visitor and adapter(game).costly):
        return await at.referee.examine(game, with_offers, decision)
    offered, _staying[game] = await at.referee.examine(game, _offers_and_staying, decision)
    return offered


def _offers_and_staying(game: Game, decision: OpenDecision) -> tuple[bytes, bytes]:
    return with_offers(game, decision), bytes(_outlook(game, Looking(decision.number, PASS)).body)


def _previewed(game: Game, move: str) -> Response:
    try:
        return reply(Previewed(msgspec.convert(game.preview(move), Preview), None))
    except IllegalMove as refusal:
        return reply(Previewed(None, str(refusal)))


def _outlook(game: Game, looking: Looking) -> Response:
    try:
        return reply(adapter(game).outlook(looking.move, looking.target))
    except IllegalMove as refusal:
        return reply(Outlook(refusal=str(refusal)))


def _reactions(match: Match, seat: int) -> Reactions:
    names, orders = adapter(match.game).reactions(seat), match.seats[seat].orders
    return Reactions([Reaction(slug, names[slug], orders.get(slug, "ask")) for slug in sorted(names)])
