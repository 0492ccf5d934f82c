"""Database files that appear whole or not at all, and that only their owner can read."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .salvage import is_damage, salvage


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=30, check_same_thread=False)
    connection.text_factory = lambda text: text.decode(errors="replace")  # a bad byte must not stop a query
    connection.execute("PRAGMA fullfsync = ON")  # macOS otherwise leaves a commit in the drive's cache
    return connection


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """An empty private file, which is removed unless it has been renamed."""
    handle, name = tempfile.mkstemp(".partial", ".monstertable-", target.parent)
    os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    with scratch_beside(target) as scratch:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(target)


def copy_of(source: Path, target: Path) -> list[str] | None:
    """Consistent even while a server writes. Of a damaged source, returns the rows that are not whole."""
    with appearing_whole(target) as scratch, closing(connect(source)) as database:
        try:
            database.execute("VACUUM INTO ?", (str(scratch),))
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            scratch.write_bytes(b"")
            return salvage(database, scratch)
    return None


def mend(database: sqlite3.Connection, original: Path) -> list[str]:
    """Replaces a damaged database, in one commit, by what can be read of it. `original` keeps the old."""
    with scratch_beside(original) as scratch:
        broken = salvage(database, scratch)
        with appearing_whole(original) as kept, closing(connect(kept)) as copy:
            database.backup(copy)
        with closing(connect(scratch)) as sound:
            sound.backup(database)
    return broken
