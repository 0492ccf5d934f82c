"""What the routes depend on, in the order that their errors come: too large, no such game, unknown token."""

from typing import Annotated, NamedTuple

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..table import LiveTable
from ..tables import Tables
from ..wire import receive


async def _tables(request: Request) -> Tables:
    tables: Tables = request.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(_tables)]
Body = Annotated[bytes, Depends(receive)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Place(NamedTuple):
    table: LiveTable
    seat: int | None  # None is a spectator


async def _place(id: str, request: Request, _: Body, tables: AllTables, bearer: _Bearer) -> Place:
    table = await tables.get(id)
    if bearer is None and request.headers.get("authorization"):
        raise HTTPException(401, 'Send the token as "Authorization: Bearer TOKEN".')
    return Place(table, table.seat_of(bearer.credentials if bearer else None))


At = Annotated[Place, Depends(_place)]
