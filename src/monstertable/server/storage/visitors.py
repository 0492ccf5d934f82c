"""A visitor is whoever holds one of its keys: a browser's cookie, or a recovery link."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress

from .. import limits
from ..tokens import hashed, new_id, new_token
from .database import Database, StorageError

_MOST_UNSAVED = _MOST_SEEN = 10_000


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_withdrawn: Callable[[list[str]], object] = lambda _: None  # is told the keys' hashes
        self._unsaved: dict[str, str] = {}  # the visitors of keys that wait for room on the disk
        self._seen: dict[str, str] = {}  # the visitors of keys in use, by their hashes
        with database.transaction() as db:
            if not db.execute("SELECT 1 FROM server").fetchone():  # lost to damage
                db.execute("INSERT INTO server (id, owner) VALUES (?,?)", (new_id()[:8], new_id()))
            self.server_id, self.owner = db.execute("SELECT id, owner FROM server").fetchone()

    def new_visitor(self) -> str:
        """Its key. With the disk full it may still look round, and is stored once there is room."""
        key, visitor = new_token(), new_id()
        try:
            self._add(key, visitor)
        except StorageError:
            if len(self._unsaved) >= _MOST_UNSAVED:
                raise
            self._unsaved[key] = visitor
        return key

    def new_key(self, visitor: str) -> str:
        self._add(key := new_token(), visitor)
        return key

    def holder(self, key: str) -> str | None:
        if visitor := self._unsaved.get(key):
            with suppress(StorageError):
                self._add(key, visitor)
                self._unsaved.pop(key, None)
            return visitor
        seen = self._seen  # taken first: if the key is withdrawn meanwhile, this one has been thrown away
        with self._database.reading() as db:
            found = db.execute("SELECT visitor FROM keys WHERE hash = ?", (hashed(key),)).fetchone()
        if not (found and found[0]):
            return None
        if len(seen) >= _MOST_SEEN:
            seen.clear()
        seen[hashed(key)] = visitor = str(found[0])
        return visitor

    def recent_holder(self, key: str) -> str | None:
        """From memory, so it needs no thread. None says only that `holder` must be asked."""
        return self._seen.get(hashed(key))

    def touch(self, key: str) -> None:
        """Keeps a key that is in use from being the oldest. That is not worth refusing a visit for."""
        with suppress(StorageError), self._database.transaction() as db:
            db.execute("UPDATE keys SET used = ? WHERE hash = ?", (time.time(), hashed(key)))

    def _add(self, key: str, visitor: str) -> None:
        with self._database.transaction() as db:
            db.execute("REPLACE INTO keys VALUES (?,?,?)", (hashed(key), visitor, time.time()))
            oldest = _withdraw(db, "ORDER BY used DESC LIMIT -1 OFFSET ?", visitor, limits.KEYS_A_VISITOR)
        self._withdrawn(oldest)

    def keep_only(self, visitor: str, key: str) -> None:
        with self._database.transaction() as db:
            others = _withdraw(db, "AND hash != ?", visitor, hashed(key))
        self._withdrawn(others)

    def _withdrawn(self, hashes: list[str]) -> None:
        if hashes:
            self._seen = {}
        self.on_withdrawn(hashes)


def _withdraw(db: sqlite3.Connection, which: str, visitor: str, value: object) -> list[str]:
    rows = db.execute(f"SELECT hash FROM keys WHERE visitor = ? {which}", (visitor, value)).fetchall()
    db.executemany("DELETE FROM keys WHERE hash = ?", rows)
    return [key_hash for (key_hash,) in rows]
