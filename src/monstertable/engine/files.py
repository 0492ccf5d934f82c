"""Reads users' files however they were saved, and writes ours without risk to an older copy."""

import codecs
import os
import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from .errors import InvalidInput, unknown

T = TypeVar("T")
MAX_BYTES = 1_000_000


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InvalidInput(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    return decode(within_limit(data, str(path), limit), str(path))


def within_limit(data: bytes, place: str, limit: int = MAX_BYTES) -> bytes:
    if len(data) > limit:
        raise InvalidInput(f"{place}: the file is over the limit of {limit // 1_000_000} MB.")
    return data


def decode(data: bytes, place: str) -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InvalidInput(f"{place}: this is not a text file.")


def parse_table(text: str, place: str) -> dict[str, Any]:
    """The keys and values of a TOML or JSON document."""
    is_json = text.lstrip().startswith("{")
    try:
        return msgspec.json.decode(text, type=dict[str, Any]) if is_json else tomllib.loads(text)
    except (msgspec.DecodeError, ValueError) as error:
        if "\xa0" in text:  # pasted text brings no-break spaces unseen
            return parse_table(text.replace("\xa0", " "), place)
        raise InvalidInput(f"{place}: not valid {'JSON' if is_json else 'TOML'}: {error}.") from None
    except RecursionError:
        raise InvalidInput(f"{place}: the data is nested too deeply.") from None


def read_table(path: str | os.PathLike[str]) -> dict[str, Any]:
    return parse_table(read_text(path), str(path))


def convert(
    data: object, shape: type[T], place: str, dec_hook: Callable[[type, Any], Any] | None = None
) -> T:
    """`data` as a typed value, or an error that names the key at fault."""
    try:
        return msgspec.convert(data, shape, dec_hook=dec_hook)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        if key := re.fullmatch("Object contains unknown field `(.*)`", cause, re.DOTALL):
            cause = unknown("key", key[1], _keys(msgspec.inspect.type_info(shape), path))
        else:
            cause = cause.replace("Object missing required field", "Missing key").replace("`", "") + "."
        where = path.strip(".`")
        raise InvalidInput(f"{place}: {where + ': ' if where else ''}{cause}") from None
    except (UnicodeError, RecursionError, OverflowError) as error:
        raise InvalidInput(f"{place}: cannot be read: {error}.") from None


def _keys(info: msgspec.inspect.Type, path: str) -> list[str]:
    """The keys allowed in the table at `path`."""
    if isinstance(info, msgspec.inspect.StructType):
        step = re.match(r"[^.]*\.(\w+)(.*)", path)
        if step is None:
            return [field.encode_name for field in info.fields]
        return [key for f in info.fields if f.encode_name == step[1] for key in _keys(f.type, step[2])]
    inner = [getattr(info, name, None) for name in ("type", "item_type", "value_type")]
    return [key for each in (*inner, *getattr(info, "types", ())) if each for key in _keys(each, path)]


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """Replaces the file in one step, so that a failure leaves the old one whole."""
    target = Path(path)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
