"""Who a browser is. There are no accounts: a cookie holds a key, and a recovery link holds another."""

import asyncio

import msgspec
from fastapi import APIRouter, Request, Response

from ..errors import Unrecognised
from ..schema import Done
from ..wire import parse, reply, shapes
from .context import Body, Server, TheServer, Visitor, address_of
from .library import SHAPES

COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
router = APIRouter(prefix="/api/visitor")


class Key(msgspec.Struct, forbid_unknown_fields=True):
    key: str


class Recovery(Key):
    confirmed: bool = False


class Recovered(msgspec.Struct):
    done: bool  # false: this browser has games or things of its own under another visitor, so ask first


class Welcome(msgspec.Struct):
    address: str | None  # the one that other devices can reach, if the server knows it


@router.post("", **shapes(Welcome))
async def arrive(request: Request, server: TheServer) -> Response:
    """Renews the cookie, or makes a new visitor."""
    visitors, welcome = server.storage.visitors, Welcome(request.app.state.shared_address)
    if await server.visitor(request):
        key = request.cookies[server.cookie]
        await asyncio.to_thread(visitors.touch, key)
    else:
        server.rates.visitors.spend(address_of(request))
        key = await asyncio.to_thread(visitors.new_visitor)
    return _with_cookie(reply(welcome), request, server, key)


@router.post("/keys", **shapes(Key))
async def make_recovery_key(visitor: Visitor, server: TheServer) -> Response:
    return reply(Key(await asyncio.to_thread(server.storage.visitors.new_key, visitor)))


@router.delete("/keys", **shapes(Done))
async def withdraw_other_keys(request: Request, visitor: Visitor, server: TheServer) -> Response:
    """Every recovery link and every other device stops working."""
    await asyncio.to_thread(server.storage.visitors.keep_only, visitor, request.cookies[server.cookie])
    return reply(Done())


@router.post("/recovery", **shapes(Recovered, Recovery))
async def recover(request: Request, body: Body, server: TheServer) -> Response:
    """Makes this browser the key's visitor. Two are never merged, or a link could take one over."""
    recovery, storage = parse(body, Recovery), server.storage
    holder, current = (
        await asyncio.to_thread(storage.visitors.holder, recovery.key),
        await server.visitor(request),
    )
    if holder is None:
        raise Unrecognised("This recovery link is not known here, or has been withdrawn.")
    if holder == current:
        return reply(Recovered(True))

    def has_things(visitor: str) -> bool:
        busy = storage.games.of(visitor) or storage.leagues.of(visitor) or storage.studies.of(visitor)
        busy = busy or storage.real_games.of(visitor)
        if storage.puzzles.of(visitor).results or storage.campaigns.of(visitor):
            return True
        return bool(busy or any(storage.library.of(visitor, kind) for kind in SHAPES))

    if current and not recovery.confirmed and await asyncio.to_thread(has_things, current):
        return reply(Recovered(False))
    key = await asyncio.to_thread(storage.visitors.new_key, holder)
    return _with_cookie(reply(Recovered(True)), request, server, key)


def _with_cookie(response: Response, request: Request, server: Server, key: str) -> Response:
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(server.cookie, key, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response
