"""The saved form of a game."""

import zlib
from typing import Any, Literal

import msgspec

from .decision import Event, Json, Result
from .dice import Dice
from .errors import InvalidInput
from .files import convert
from .history import Frame, plain

FORMAT = "monstertable-record"
VERSION = 2
MAX_BYTES = 50_000_000


class StoredDecision(msgspec.Struct, frozen=True):
    seat: int
    kind: str
    options: list[str]
    prompt: str
    figure: str | None


class Record(msgspec.Struct, frozen=True):
    game: str
    setup: Json
    number: int
    decision: StoredDecision | None
    result: Result | None
    state: Json
    dice: Dice | None  # left out, like every secret, of a running game's public record
    events: list[Event]
    frames: list[Frame]


class _Outline(msgspec.Struct):
    format: Literal["monstertable-record"]


def encode(record: Record) -> bytes:
    body = plain(record)
    return msgspec.json.encode({"format": FORMAT, "version": VERSION, "checksum": _checksum(body), **body})


def decode(text: str | bytes, place: str) -> Record:
    try:
        msgspec.json.decode(text, type=_Outline)  # this builds nothing, so what is no record takes no memory
    except msgspec.ValidationError:
        raise InvalidInput(
            f'{place}: this is not a game record, or is damaged: its "format" is not "{FORMAT}".'
        ) from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidInput(f"{place}: the record is damaged or is not a record: {error}.") from None
    try:
        body = msgspec.json.decode(text)
    except MemoryError:
        raise InvalidInput(f"{place}: the record is too large to open.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidInput(f"{place}: the record is damaged: {error}.") from None
    del body["format"]
    version = body.pop("version", None)
    if type(version) is not int or version < 1:
        raise InvalidInput(f"{place}: the record is damaged: it has no format version.")
    if version > VERSION:
        raise InvalidInput(
            f"{place}: the record has format version {version}, and this release reads up to {VERSION}. "
            "Upgrade Monstertable to open it."
        )
    checksum = body.pop("checksum", None)
    record = convert(body, Record, f"{place}: the record is damaged")
    if checksum != _checksum(body):
        raise InvalidInput(f"{place}: the record is damaged: its contents do not match its checksum.")
    return record


def _checksum(body: Any) -> str:
    """Survives reformatting by any JSON tool, including those that write 2.0 as 2."""
    text = msgspec.json.encode(body, order="sorted")
    for end in (b",", b"]", b"}"):
        text = text.replace(b".0" + end, end)
    return f"{zlib.crc32(text):08x}"
