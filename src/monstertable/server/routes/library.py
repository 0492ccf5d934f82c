"""A visitor's monsters, maps and house rules. Only their shape is checked: work in progress is kept.

The shapes and the routes' functions keep the names that the OpenAPI schema has published.
"""

import asyncio
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Request, Response

from ...engine.files import convert
from ...rampage.field.plans import MapPlan
from ...rampage.model.design import Design
from ..errors import Damaged, NotFound
from ..in_force import kept_rules, rules_for_sharing
from ..limits import ITEMS_A_VISITOR
from ..schema import Done
from ..storage.library import Edit, Kept
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .context import Body, Server, TheServer, Visitor, asker_of
from .setups import Document

Kind = Literal["monsters", "maps", "rules"]
SHAPES: dict[str, type] = {"monsters": Design, "maps": MapPlan, "rules": dict}
router = APIRouter(prefix="/api")


class Belonging(msgspec.Struct):
    id: str
    body: Any
    version: int
    saved: float  # seconds since 1970


class Belongings(msgspec.Struct, omit_defaults=True):
    items: list[Belonging]
    damaged: list[str] = []  # the ids of those that are left out, since they cannot be read


class Versions(msgspec.Struct):
    versions: list[Belonging]  # the present one first
    deleted: bool


class NewBelongings(msgspec.Struct, forbid_unknown_fields=True):
    bodies: Annotated[list[dict[str, Any]], msgspec.Meta(max_length=500)]


class EditedMonster(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    body: dict[str, Any]
    version: int


class Edited(msgspec.Struct, forbid_unknown_fields=True):
    body: dict[str, Any]
    version: int | None = None  # the one that was edited; without it, whichever is there is replaced
    monsters: Annotated[list[EditedMonster], msgspec.Meta(max_length=ITEMS_A_VISITOR)] = []


class Saved(Done):
    version: int


@router.get("/my/{kind}", **shapes(Belongings))
def list_belongings(kind: Kind, visitor: Visitor, server: TheServer) -> Response:
    sound, damaged = server.storage.library.sound_and_damaged(visitor, kind)
    return reply(Belongings(_shown(sound), damaged))


@router.post("/my/{kind}", **shapes(Belongings, NewBelongings))
async def add_belongings(kind: Kind, body: Body, visitor: Visitor, server: TheServer) -> Response:
    bodies = await server.pool.slow.run(Asker(visitor, "library"), _new_bodies, kind, body)
    return reply(
        Belongings(_shown(await asyncio.to_thread(server.storage.library.add, visitor, kind, bodies)))
    )


@router.put("/my/{kind}/{item}", **shapes(Saved, Edited))
async def replace_belonging(
    kind: Kind, item: str, body: Body, visitor: Visitor, server: TheServer
) -> Response:
    """`monsters` are saved with it, as when new rules refit them. If any is stale, it is a 409."""
    edits = await server.pool.slow.run(Asker(visitor, "library"), _edits, kind, item, body)
    return reply(Saved((await asyncio.to_thread(server.storage.library.save, visitor, edits))[0]))


@router.get("/my/{kind}/{item}/versions", **shapes(Versions))
def list_versions(kind: Kind, item: str, visitor: Visitor, server: TheServer) -> Response:
    versions, deleted = server.storage.library.history(visitor, kind, item)
    return reply(Versions(_shown(versions), deleted))


@router.delete("/my/{kind}/{item}", **shapes(Done))
def delete_belonging(kind: Kind, item: str, visitor: Visitor, server: TheServer) -> Response:
    server.storage.library.set_deleted(visitor, kind, item, True)
    return reply(Done())


@router.post("/my/{kind}/{item}/restoration", **shapes(Done))
def restore_belonging(kind: Kind, item: str, visitor: Visitor, server: TheServer) -> Response:
    """Undoes a delete. Of one that is damaged, it brings back the latest version that is not."""
    if not server.storage.library.recover(visitor, kind, item):
        raise Damaged("No version of it can be read. The server's owner may have it in a backup.")
    server.storage.library.set_deleted(visitor, kind, item, False)
    return reply(Done())


@router.get("/monsters/{item}", **shapes(Design))
def read_shared_monster(item: str, server: TheServer) -> Response:
    """Anyone who has been given a monster's id may read it."""
    return reply(_shared(item, server)[1])


@router.get("/monsters/{item}/rules", **shapes(Document))
async def read_shared_rules(item: str, request: Request, server: TheServer) -> Response:
    """Those of its keeper's rules that it needs, and no others."""
    keeper, design = await asyncio.to_thread(_shared, item, server)
    sets, chosen = await asyncio.to_thread(kept_rules, server.storage.library, keeper)
    needed = await server.pool.slow.run(await asker_of(request), rules_for_sharing, design, sets, chosen)
    return reply(Document(needed))


def _new_bodies(kind: str, body: bytes) -> list[bytes]:
    return [_checked(kind, each) for each in parse(body, NewBelongings).bodies]


def _edits(kind: str, item: str, body: bytes) -> list[Edit]:
    edited = parse(body, Edited)
    refits = [
        Edit("monsters", each.id, _checked("monsters", each.body), each.version) for each in edited.monsters
    ]
    return [Edit(kind, item, _checked(kind, edited.body), edited.version), *refits]


def _shared(item: str, server: Server) -> tuple[str, Design]:
    if (found := server.storage.library.shared("monsters", item)) is None:
        raise NotFound("This monster has been deleted, or the link is incomplete.")
    return found[0], msgspec.json.decode(found[1], type=Design)


def _shown(kept: list[Kept]) -> list[Belonging]:
    return [Belonging(each.id, msgspec.Raw(each.body), each.version, each.saved) for each in kept]


def _checked(kind: str, body: dict[str, Any]) -> bytes:
    return msgspec.json.encode(convert(body, SHAPES[kind], kind))
