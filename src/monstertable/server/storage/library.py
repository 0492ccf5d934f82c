"""What a visitor has made: monsters, maps and house rules, each kept as JSON."""

import time

from .. import limits
from ..errors import NotFound, TooLarge, TooMany
from ..tokens import new_id
from .database import Database

UNDO_SECONDS = 30 * 24 * 3600  # how long something deleted can be brought back


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, visitor: str, kind: str) -> list[tuple[str, bytes]]:
        query = """SELECT id, body FROM belongings WHERE visitor = ? AND kind = ? AND deleted IS NULL
            ORDER BY created, rowid"""
        with self._database.transaction() as db:
            return db.execute(query, (visitor, kind)).fetchall()

    def shared(self, kind: str, item: str) -> bytes | None:
        query = "SELECT body FROM belongings WHERE id = ? AND kind = ? AND deleted IS NULL"
        with self._database.transaction() as db:
            found = db.execute(query, (item, kind)).fetchone()
        return bytes(found[0]) if found else None

    def add(self, visitor: str, kind: str, bodies: list[bytes]) -> list[str]:
        """All of them, or none."""
        now, ids = time.time(), [new_id() for _ in bodies]
        with self._database.transaction() as db:
            db.execute(
                "DELETE FROM belongings WHERE visitor = ? AND deleted < ?", (visitor, now - UNDO_SECONDS)
            )
            kept, total = db.execute(
                "SELECT count(*) - count(deleted), count(*) FROM belongings WHERE visitor = ?", (visitor,)
            ).fetchone()
            if kept + len(bodies) > (most := limits.ITEMS_A_VISITOR):
                raise TooMany(f"A visitor may keep {most} monsters and maps. Delete some first.")
            if total + len(bodies) > 2 * most:
                db.execute("DELETE FROM belongings WHERE visitor = ? AND deleted IS NOT NULL", (visitor,))
            rows = [(item, visitor, kind, _sized(body), now) for item, body in zip(ids, bodies, strict=True)]
            db.executemany(
                "INSERT INTO belongings (id, visitor, kind, body, created, saved) VALUES (?1,?2,?3,?4,?5,?5)",
                rows,
            )
        return ids

    def replace(self, visitor: str, kind: str, item: str, body: bytes) -> None:
        self._update("body = ?", _sized(body), visitor, kind, item)

    def set_deleted(self, visitor: str, kind: str, item: str, deleted: bool) -> None:
        self._update("deleted = ?", time.time() if deleted else None, visitor, kind, item)

    def _update(self, setting: str, value: object, visitor: str, kind: str, item: str) -> None:
        query = f"UPDATE belongings SET {setting} WHERE id = ? AND visitor = ? AND kind = ?"
        with self._database.transaction() as db:
            if not db.execute(query, (value, item, visitor, kind)).rowcount:
                raise NotFound("You have nothing of that id.")


def _sized(body: bytes) -> bytes:
    if len(body) > limits.ITEM_BYTES:
        raise TooLarge(f"That is over the limit of {limits.ITEM_BYTES // 1000} kB for one item.")
    return body
