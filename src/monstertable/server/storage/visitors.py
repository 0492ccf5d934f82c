"""A visitor is whoever holds one of its keys: a browser's cookie, or a recovery link."""

import sqlite3
import time
from collections.abc import Callable

from .. import limits
from ..tokens import hashed, new_token
from .database import Database


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_withdrawn: Callable[[list[str]], object] = lambda _: None  # is told the keys' hashes
        with database.transaction() as db:
            self.server_id, self.owner = db.execute("SELECT id, owner FROM server").fetchone()

    def new_key(self, visitor: str) -> str:
        key = new_token()
        with self._database.transaction() as db:
            db.execute("INSERT INTO keys VALUES (?,?,?)", (hashed(key), visitor, time.time()))
            oldest = _withdraw(db, "ORDER BY used DESC LIMIT -1 OFFSET ?", visitor, limits.KEYS_A_VISITOR)
        self.on_withdrawn(oldest)
        return key

    def holder(self, key: str) -> str | None:
        with self._database.transaction() as db:
            found = db.execute("SELECT visitor FROM keys WHERE hash = ?", (hashed(key),)).fetchone()
        return str(found[0]) if found else None

    def touch(self, key: str) -> None:
        """Keeps a key that is in use from being the oldest."""
        with self._database.transaction() as db:
            db.execute("UPDATE keys SET used = ? WHERE hash = ?", (time.time(), hashed(key)))

    def keep_only(self, visitor: str, key: str) -> None:
        with self._database.transaction() as db:
            others = _withdraw(db, "AND hash != ?", visitor, hashed(key))
        self.on_withdrawn(others)


def _withdraw(db: sqlite3.Connection, which: str, visitor: str, value: object) -> list[str]:
    rows = db.execute(f"SELECT hash FROM keys WHERE visitor = ? {which}", (visitor, value)).fetchall()
    db.executemany("DELETE FROM keys WHERE hash = ?", rows)
    return [key_hash for (key_hash,) in rows]
