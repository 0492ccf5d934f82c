"""Help with a decision: previews, suggestions and standing orders."""

from functools import partial

import msgspec
from fastapi import APIRouter, HTTPException, Response

from ...engine.errors import IllegalMove, InvalidInput, unknown
from ...engine.game import Game
from ...rampage.game.preview import Preview
from ..orders import reactions
from ..schema import Move, Orders, Previewed, Reactions, Suggestion
from ..thinking import fallback, sample_for_decider
from ..wire import parse, reply, shapes
from .context import AllTables, At, Body, Place

router = APIRouter(prefix="/api/games/{id}")


@router.post("/preview", **shapes(Previewed, Move))
async def preview_move(at: At, body: Body) -> Response:
    """What a move would cost and do, or why it cannot be made now. Changes nothing."""
    move = parse(body, Move)
    try:
        _, preview = await at.table.read_as_decider(
            at.seat, move.number, lambda game: game.preview(move.move)
        )
    except IllegalMove as refusal:
        return reply(Previewed(None, str(refusal)))
    except HTTPException as refusal:
        return reply(Previewed(None, refusal.detail))
    return reply(Previewed(msgspec.convert(preview, Preview), None))


@router.get("/suggestion", **shapes(Suggestion))
async def suggest_move(at: At, tables: AllTables) -> Response:
    """What the normal bot would do in your place."""
    number, sample = await at.table.read_as_decider(at.seat, None, sample_for_decider)
    spare = fallback(sample)
    return reply(Suggestion(number, await tables.thinker.choose("normal", sample) or spare))


@router.get("/orders", **shapes(Reactions))
async def read_orders(at: At) -> Response:
    """Your monsters' reactions, each set to ask, always or never."""
    return reply(await at.table.read(partial(_reactions, at)))


@router.put("/orders", **shapes(Reactions, Orders))
async def set_orders(at: At, body: Body) -> Response:
    """Changes the orders that are named, and keeps the rest."""
    known = [reaction.rule for reaction in (await at.table.read(partial(_reactions, at))).reactions]
    orders = parse(body, Orders).orders
    for slug in orders:
        if slug not in known:
            raise InvalidInput(f"orders: {unknown('reaction of yours called', slug, known)}")
    await at.table.set_orders(_seat(at), orders)
    return await read_orders(at)


def _reactions(at: Place, game: Game) -> Reactions:
    return Reactions(reactions(game, _seat(at), at.table.seats[_seat(at)].orders))


def _seat(at: Place) -> int:
    if at.seat is None:
        raise HTTPException(403, "Only a player has standing orders.")
    return at.seat
