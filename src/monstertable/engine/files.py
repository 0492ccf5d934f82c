"""Reads users' files however they were saved, and writes ours without risk to theirs."""

import errno
import math
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import charset_normalizer

from .documents import parse_table
from .errors import InvalidInput
from .shapes import convert

__all__ = [
    "MAX_BYTES",
    "check_output",
    "convert",
    "decode",
    "parse_table",
    "read_table",
    "read_text",
    "sparing_inputs",
    "within_limit",
    "write",
]

MAX_BYTES = 1_000_000
# The lowest wins where several fit. The library's own ranking takes some short UTF-8 for another encoding.
_PREFERENCE = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_INPUTS: ContextVar[list[tuple[os.stat_result, str]] | None] = ContextVar("inputs", default=None)


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
            if (inputs := _INPUTS.get()) is not None:
                inputs.append((os.fstat(file.fileno()), str(path)))
    except (OSError, ValueError) as error:
        raise InvalidInput(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    return decode(within_limit(data, str(path), limit), str(path))


def read_table(path: str | os.PathLike[str]) -> dict[str, Any]:
    return parse_table(read_text(path), str(path))


def within_limit(data: bytes, place: str, limit: int = MAX_BYTES) -> bytes:
    if len(data) > limit:
        raise InvalidInput(f"{place}: the file is over the limit of {limit // 1_000_000} MB.")
    return data


def decode(data: bytes, place: str) -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    found = charset_normalizer.from_bytes(
        data, cp_isolation=list(_PREFERENCE), threshold=math.inf, preemptive_behaviour=False
    )
    texts = [match for match in found if "\0" not in str(match)]
    if not texts:
        raise InvalidInput(f"{place}: this is not a text file.")
    text = str(min(texts, key=lambda match: _PREFERENCE[match.encoding]))
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def sparing_inputs() -> Iterator[None]:
    """Within it, `write` refuses every file that has been read. A program may still load, play and save."""
    token = _INPUTS.set([])
    try:
        yield
    finally:
        _INPUTS.reset(token)


def check_output(path: str | os.PathLike[str]) -> None:
    """Files are compared by identity, so that no link or other spelling of a path hides one."""
    with suppress(OSError):
        target = Path(path).stat()
        for read, name in _INPUTS.get() or ():
            if os.path.samestat(read, target):
                which = "it" if name == str(path) else f"the same file as {name}"
                raise InvalidInput(f"{path}: this command reads {which}, and will not write over it.")


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """Replaces the file in one step, so that a failure leaves the old one whole. A link is followed."""
    check_output(path)
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
