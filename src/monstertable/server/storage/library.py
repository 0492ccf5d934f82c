"""What a visitor has made: monsters, maps and house rules, each kept as JSON with its earlier versions."""

import logging
import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from ...rampage.model.design import Design
from .. import limits
from ..errors import Conflict, Damaged, NotFound, TooLarge, TooMany
from ..tokens import new_id
from .database import Database

UNDO_SECONDS = 30 * 24 * 3600  # how long something deleted can be brought back
_LATEST = 20  # earlier versions that are kept however briefly they stood
log = logging.getLogger(__name__)


class Kept(NamedTuple):
    id: str
    body: bytes
    version: int
    saved: float


class Edit(NamedTuple):
    kind: str
    item: str
    body: bytes
    version: int | None = None  # the one that was edited; None replaces whichever is there


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, visitor: str, kind: str) -> list[Kept]:
        return self.sound_and_damaged(visitor, kind)[0]

    def sound_and_damaged(self, visitor: str, kind: str) -> tuple[list[Kept], list[str]]:
        """Those that can be read, and the ids of those that cannot."""
        query = """SELECT id, body, version, saved FROM belongings
            WHERE visitor = ? AND kind = ? AND deleted IS NULL ORDER BY created, rowid"""
        with self._database.reading() as db:
            rows = [Kept(*row) for row in db.execute(query, (visitor, kind))]
        damaged = [each.id for each in rows if not _is_sound(kind, each.id, each.body)]
        return [each for each in rows if each.id not in damaged], damaged

    def shared(self, kind: str, item: str) -> tuple[str, bytes] | None:
        """Its visitor and its body."""
        query = "SELECT visitor, body FROM belongings WHERE id = ? AND kind = ? AND deleted IS NULL"
        with self._database.reading() as db:
            found = db.execute(query, (item, kind)).fetchone()
        if found and not _is_sound(kind, item, found[1]):
            raise Damaged("This monster is damaged on the server's disk.")
        return (found[0], found[1]) if found else None

    def history(self, visitor: str, kind: str, item: str) -> tuple[list[Kept], bool]:
        """Its versions, the newest first, and whether it is deleted."""
        query = "SELECT item, body, version, saved FROM earlier_versions WHERE item = ? ORDER BY version DESC"
        with self._database.reading() as db:
            current, deleted = _find(db, visitor, kind, item)
            earlier = [Kept(*row) for row in db.execute(query, (item,))]
        if not _is_sound(kind, item, current.body):
            raise Damaged("This is damaged on the server's disk.")
        return [current, *(each for each in earlier if _is_sound(kind, item, each.body))], deleted

    def recover(self, visitor: str, kind: str, item: str) -> bool:
        """Replaces a damaged body by its latest version that can be read. Returns whether one can."""
        query = "SELECT body FROM earlier_versions WHERE item = ? ORDER BY version DESC"
        with self._database.transaction() as db:
            current, _ = _find(db, visitor, kind, item)
            for body in (current.body, *(body for (body,) in db.execute(query, (item,)).fetchall())):
                if _is_sound(kind, item, body):
                    _replace(db, current, body)
                    return True
        return False

    def add(self, visitor: str, kind: str, bodies: list[bytes]) -> list[Kept]:
        """All of them, or none."""
        now = time.time()
        added = [Kept(new_id(), _sized(body), 1, now) for body in bodies]
        with self._database.transaction() as db:
            db.execute(
                "DELETE FROM belongings WHERE visitor = ? AND deleted < ?", (visitor, now - UNDO_SECONDS)
            )
            kept, total = db.execute(
                "SELECT count(*) - count(deleted), count(*) FROM belongings WHERE visitor = ?", (visitor,)
            ).fetchone()
            if kept + len(bodies) > (most := limits.ITEMS_A_VISITOR):
                raise TooMany(f"A visitor may keep {most} monsters and maps. Delete some first.")
            _check_room(db, visitor, sum(map(len, bodies)))
            if total + len(bodies) > 2 * most:
                db.execute("DELETE FROM belongings WHERE visitor = ? AND deleted IS NOT NULL", (visitor,))
            db.executemany(
                """INSERT INTO belongings (id, body, version, saved, created, visitor, kind)
                VALUES (?,?,?,?,?,?,?)""",
                [(*each, now, visitor, kind) for each in added],
            )
        return added

    def save(self, visitor: str, edits: list[Edit]) -> list[int]:
        """All of them, or none. Gives the version that each now has."""
        with self._database.transaction() as db:
            return [_save(db, visitor, edit) for edit in edits]

    def amend(self, visitor: str, kind: str, item: str, change: Callable[[bytes], bytes]) -> None:
        """Changes the body as it now stands, so that no save can come between."""
        with self._database.transaction() as db:
            current, _ = _find(db, visitor, kind, item)
            _replace(db, current, change(current.body))

    def set_deleted(self, visitor: str, kind: str, item: str, deleted: bool) -> None:
        with self._database.transaction() as db:
            current, was_deleted = _find(db, visitor, kind, item)
            _check_room(db, visitor, len(current.body) if was_deleted and not deleted else 0)
            db.execute(
                "UPDATE belongings SET deleted = ? WHERE id = ?", (time.time() if deleted else None, item)
            )

    def chosen_rules(self, visitor: str) -> str | None:
        with self._database.reading() as db:
            found = db.execute("SELECT choice FROM rules_in_force WHERE visitor = ?", (visitor,)).fetchone()
        return str(found[0]) if found else None

    def choose_rules(self, visitor: str, choice: str) -> None:
        with self._database.transaction() as db:
            db.execute("INSERT OR REPLACE INTO rules_in_force VALUES (?,?)", (visitor, choice))


def _is_sound(kind: str, item: str, body: bytes) -> bool:
    """The workshop sends all of a visitor's monsters to be assessed together, so each must have its shape."""
    try:
        msgspec.json.decode(body, type=Design if kind == "monsters" else dict[str, msgspec.Raw])
    except (msgspec.DecodeError, TypeError, UnicodeError) as error:
        log.error("Item %s, among a visitor's %s, is damaged: %s.", item, kind, error)
        return False
    return True


def _find(db: sqlite3.Connection, visitor: str, kind: str, item: str) -> tuple[Kept, bool]:
    query = (
        "SELECT id, body, version, saved, deleted FROM belongings WHERE id = ? AND visitor = ? AND kind = ?"
    )
    if (row := db.execute(query, (item, visitor, kind)).fetchone()) is None:
        raise NotFound("You have nothing of that id.")
    return Kept(*row[:4]), row[4] is not None


def _save(db: sqlite3.Connection, visitor: str, edit: Edit) -> int:
    current, deleted = _find(db, visitor, edit.kind, edit.item)
    if deleted:
        raise Conflict("This has been deleted since you opened it, so nothing was saved.")
    # The same body again is a retry whose first reply was lost.
    if edit.version not in (None, current.version) and edit.body != current.body:
        raise Conflict("This has been changed since you opened it, so nothing was saved.")
    _check_room(db, visitor, len(edit.body) - len(current.body))
    return _replace(db, current, edit.body)


def _check_room(db: sqlite3.Connection, visitor: str, more_bytes: int) -> None:
    query = "SELECT total(length(body)) FROM belongings WHERE visitor = ? AND deleted IS NULL"
    if more_bytes > 0 and db.execute(query, (visitor,)).fetchone()[0] + more_bytes > limits.LIBRARY_BYTES:
        most = limits.LIBRARY_BYTES // 1_000_000
        raise TooMany(f"A visitor may keep {most} MB of monsters, maps and rules. Delete some first.")


def _replace(db: sqlite3.Connection, current: Kept, body: bytes) -> int:
    if body == current.body:
        return current.version
    now = time.time()
    db.execute(
        "INSERT INTO earlier_versions (item, body, version, saved, replaced) VALUES (?,?,?,?,?)",
        (*current, now),
    )
    db.execute(
        "UPDATE belongings SET body = ?, version = version + 1, saved = ? WHERE id = ?",
        (_sized(body), now, current.id),
    )
    _thin_out(db, current)
    return current.version + 1


def _thin_out(db: sqlite3.Connection, newest: Kept) -> None:
    """Those that stood most briefly go first, or typing one paragraph would push out all the rest."""
    db.execute(
        """DELETE FROM earlier_versions WHERE item = :item AND version IN (
            SELECT version FROM (
                SELECT version, row_number() OVER worth AS place, sum(length(body)) OVER worth AS bytes
                FROM earlier_versions WHERE item = :item
                WINDOW worth AS (ORDER BY max(version, :older) DESC, replaced - saved DESC, version DESC)
            ) WHERE place > :most OR bytes > :room
        )""",
        {
            "item": newest.id,
            # The latest take half of the room at most.
            "older": newest.version
            - max(1, min(_LATEST, limits.VERSIONS_BYTES // 2 // (len(newest.body) or 1))),
            "most": limits.VERSIONS_AN_ITEM,
            "room": limits.VERSIONS_BYTES,
        },
    )


def _sized(body: bytes) -> bytes:
    if len(body) > limits.ITEM_BYTES:
        raise TooLarge(f"That is over the limit of {limits.ITEM_BYTES // 1000} kB for one item.")
    return body
