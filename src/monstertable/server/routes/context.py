"""What the routes depend on, in the order that their errors come: too large, no such game, unknown token."""

import asyncio
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection

from ..devices import Devices
from ..errors import Forbidden, Unrecognised
from ..jobs import Jobs
from ..leagues.office import Office
from ..limits import BODY_BYTES, Rates
from ..match import Caller, Match
from ..real.bells import Bells
from ..refereeing import Referee
from ..storage import Storage
from ..table import LiveTable
from ..tables import Tables
from ..tokens import hashed
from ..wire import receive
from ..workers.pool import Asker, Pool


class Server(NamedTuple):
    tables: Tables
    storage: Storage
    rates: Rates
    jobs: Jobs
    devices: Devices
    leagues: Office
    real_tables: Bells

    @property
    def pool(self) -> Pool:
        return self.tables.pool

    @property
    def cookie(self) -> str:
        """Cookies ignore ports, so each database has a name of its own."""
        return f"monstertable-{self.storage.visitors.server_id}"

    async def visitor(self, connection: HTTPConnection) -> str | None:
        key = connection.cookies.get(self.cookie)
        if not key:
            return None
        visitors = self.storage.visitors
        return visitors.recent_holder(key) or await asyncio.to_thread(visitors.holder, key)


class Place(NamedTuple):
    server: Server
    table: LiveTable
    caller: Caller
    body: bytes
    asker: Asker

    @property
    def referee(self) -> Referee:
        return Referee(self.server.pool, self.asker)

    def seats(self, match: Match) -> list[int]:
        return match.held_by(self.caller)

    def seat(self, match: Match, wanted: int | None) -> int | None:
        """The seat asked for, or else the one that the caller follows. None is a spectator."""
        return match.followed_by(self.caller) if wanted is None else self.own_seat(match, wanted)

    def own_seat(self, match: Match, wanted: int | None) -> int:
        held = self.seats(match)
        if wanted is None and len(held) != 1:
            raise Forbidden("This is for a player, who names one seat.")
        if wanted is not None and wanted not in held:
            raise Forbidden(f"Seat {wanted} is not yours.")
        return held[0] if wanted is None else wanted


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


def address_of(connection: HTTPConnection) -> str:
    """For limits only."""
    return f"address {connection.client.host if connection.client else 'unknown'}"


async def asker_of(request: Request) -> Asker:
    """For work that belongs to no game."""
    return Asker(await server_of(request).visitor(request) or address_of(request))


async def _server(request: Request) -> Server:
    return server_of(request)


async def _body(request: Request) -> bytes:
    return await receive(request)


async def _upload_body(request: Request) -> bytes:
    return await receive(request, 2 * BODY_BYTES)  # a file at the limit is a third longer in base64


async def _visitor(request: Request) -> str:
    if (visitor := await server_of(request).visitor(request)) is None:
        raise Unrecognised("This needs the visitor's cookie. Allow cookies for this site, and reload.")
    return visitor


async def place_of(id: str, request: Request) -> Place:
    body, server = await receive(request), server_of(request)
    table = await server.tables.get(id)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    # Any other scheme is meant for a proxy in front.
    caller = Caller(
        hashed(token.strip()) if scheme.lower() == "bearer" else None, await server.visitor(request)
    )
    table.match.held_by(caller)
    return Place(server, table, caller, body, Asker(caller.visitor or address_of(request), id))


TheServer = Annotated[Server, Depends(_server)]
Body = Annotated[bytes, Depends(_body)]
UploadBody = Annotated[bytes, Depends(_upload_body)]
Visitor = Annotated[str, Depends(_visitor)]
At = Annotated[Place, Depends(place_of)]
