"""Reads requests and writes replies with msgspec, and tells OpenAPI about their shapes."""

import asyncio
import io
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..engine.files import convert, decode
from . import limits
from .errors import OutOfTime, TooLarge
from .event_shapes import REF, event_shapes, event_unions
from .schema import Hello, Problem, RoomUpdate, Update

T = TypeVar("T")
EXPLAINED_BYTES = (
    100_000  # a fault in a larger body is told as the parser tells it, without building the rest
)
_SHAPES: dict[type, None] = dict.fromkeys((Hello, Problem, RoomUpdate, Update))


def reply(body: object) -> Response:
    return Response(msgspec.json.encode(body), media_type="application/json")


async def receive(request: Request, limit: int = limits.BODY_BYTES) -> bytes:
    """The body, unless it is over the limit: that is known before much of it is read."""
    if not ("content-length" in request.headers or "transfer-encoding" in request.headers):
        return b""
    declared, body = request.headers.get("content-length", ""), io.BytesIO()
    if not (declared.isdecimal() and int(declared) > limit):
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                async for chunk in request.stream():
                    body.write(chunk)
                    if body.tell() > limit:
                        break
                else:
                    return body.getvalue()
        except TimeoutError:
            raise OutOfTime(
                f"The request took more than {limits.BODY_SECONDS:g} seconds to arrive."
            ) from None
    raise TooLarge(f"The request is over the limit of {limit // 1_000_000} MB.")


def parse(body: bytes, shape: type[T]) -> T:
    """Only what fits the shape is built. A shape that holds free-form JSON must be parsed in a worker."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):  # nearly every body is plain UTF-8
        return msgspec.json.decode(body, type=shape)
    text = decode(body, "request")
    try:
        try:
            return msgspec.json.decode(text, type=shape)
        except msgspec.ValidationError as error:
            if len(body) > EXPLAINED_BYTES:
                raise InvalidInput(f"request: {str(error)[:200]}.") from None
            return convert(msgspec.json.decode(text), shape, "request")
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidInput(f"request: not valid JSON: {error}.") from None


def shapes(returns: type | None, takes: type | None = None) -> Json:
    """Arguments for a route's decorator."""
    described: Json = {
        "responses": {200: _content(returns), "4XX": {"description": "Refused", **_content(Problem)}}
    }
    if takes:
        described["openapi_extra"] = {"requestBody": {"required": True, **_content(takes)}}
    return described


def openapi(app: FastAPI) -> Json:
    document: dict[str, Any] = get_openapi(title=app.title, version=app.version, routes=app.routes)
    events = [shape for each in event_shapes().values() for shape in each]
    _, schemas = msgspec.json.schema_components([*_SHAPES, *events], ref_template=REF)
    document.setdefault("components", {}).setdefault("schemas", {}).update(schemas | event_unions())
    return document


def _content(shape: type | None) -> Json:
    if shape is None:
        return {}
    _SHAPES[shape] = None
    return {"content": {"application/json": {"schema": {"$ref": REF.format(name=shape.__name__)}}}}
