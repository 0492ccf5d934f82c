"""A visitor's monsters, maps and house rules. Only their shape is checked: work in progress is kept.

The shapes and the routes' functions keep the names that the OpenAPI schema has published.
"""

from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Response

from ...engine.files import convert
from ...rampage.field.plans import MapPlan
from ...rampage.model.design import Design
from ..errors import NotFound
from ..schema import Done
from ..wire import parse, reply, shapes
from .context import Body, TheServer, Visitor

Kind = Literal["monsters", "maps", "rules"]
SHAPES: dict[str, type] = {"monsters": Design, "maps": MapPlan, "rules": dict}
router = APIRouter(prefix="/api")


class Belonging(msgspec.Struct):
    id: str
    body: Any


class Belongings(msgspec.Struct):
    items: list[Belonging]


class NewBelongings(msgspec.Struct, forbid_unknown_fields=True):
    bodies: Annotated[list[dict[str, Any]], msgspec.Meta(max_length=500)]


class Edited(msgspec.Struct, forbid_unknown_fields=True):
    body: dict[str, Any]


@router.get("/my/{kind}", **shapes(Belongings))
def list_belongings(kind: Kind, visitor: Visitor, server: TheServer) -> Response:
    rows = server.storage.library.of(visitor, kind)
    return reply(Belongings([Belonging(item, msgspec.Raw(body)) for item, body in rows]))


@router.post("/my/{kind}", **shapes(Belongings, NewBelongings))
def add_belongings(kind: Kind, body: Body, visitor: Visitor, server: TheServer) -> Response:
    bodies = [_checked(kind, each) for each in parse(body, NewBelongings).bodies]
    ids = server.storage.library.add(visitor, kind, bodies)
    return reply(
        Belongings([Belonging(item, msgspec.Raw(each)) for item, each in zip(ids, bodies, strict=True)])
    )


@router.put("/my/{kind}/{item}", **shapes(Done, Edited))
def replace_belonging(kind: Kind, item: str, body: Body, visitor: Visitor, server: TheServer) -> Response:
    server.storage.library.replace(visitor, kind, item, _checked(kind, parse(body, Edited).body))
    return reply(Done())


@router.delete("/my/{kind}/{item}", **shapes(Done))
def delete_belonging(kind: Kind, item: str, visitor: Visitor, server: TheServer) -> Response:
    server.storage.library.set_deleted(visitor, kind, item, True)
    return reply(Done())


@router.post("/my/{kind}/{item}/restoration", **shapes(Done))
def restore_belonging(kind: Kind, item: str, visitor: Visitor, server: TheServer) -> Response:
    """Undoes a delete."""
    server.storage.library.set_deleted(visitor, kind, item, False)
    return reply(Done())


@router.get("/monsters/{item}", **shapes(Design))
def read_shared_monster(item: str, server: TheServer) -> Response:
    """Anyone who has been given a monster's id may read it."""
    if (body := server.storage.library.shared("monsters", item)) is None:
        raise NotFound("This monster has been deleted, or the link is incomplete.")
    return reply(msgspec.Raw(body))


def _checked(kind: str, body: dict[str, Any]) -> bytes:
    return msgspec.json.encode(convert(body, SHAPES[kind], kind))
