"""A visitor is whoever holds one of its keys: a browser's cookie, or a recovery link."""

import time

from .. import limits
from ..tokens import hashed, new_token
from .database import Database


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database
        with database.transaction() as db:
            self.server_id, self.owner = db.execute("SELECT id, owner FROM server").fetchone()

    def new_key(self, visitor: str) -> str:
        key = new_token()
        with self._database.transaction() as db:
            db.execute("INSERT INTO keys VALUES (?,?,?)", (hashed(key), visitor, time.time()))
            db.execute(
                """DELETE FROM keys WHERE hash IN
                (SELECT hash FROM keys WHERE visitor = ? ORDER BY used DESC LIMIT -1 OFFSET ?)""",
                (visitor, limits.KEYS_A_VISITOR),
            )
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
            db.execute("DELETE FROM keys WHERE visitor = ? AND hash != ?", (visitor, hashed(key)))
