"""The lab's studies: what was asked, and in the end what was found."""

import time
import zlib
from typing import Literal, NamedTuple

import msgspec

from .. import limits
from ..errors import Damaged
from .database import Database

Status = Literal["waiting", "running", "done", "failed"]
_DAMAGED = "This study is damaged on the server's disk. Remove it, and run it again."
_COLUMNS = "id, visitor, title, kind, status, games, error"


class StudyRow(NamedTuple):
    id: str
    visitor: str
    title: str
    kind: str
    status: Status  # a running one is stored as waiting, which is what it is after a restart
    games: int  # the most that it plays; once it is done, those that it played
    error: str | None = None


class Found(NamedTuple):
    """Each is JSON. The report is kept too, so that no later release has to understand the result."""

    request: bytes
    result: bytes
    report: bytes


class Studies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, row: StudyRow, request: bytes) -> None:
        """The oldest finished ones make room."""
        with self._database.transaction() as db:
            db.execute(
                f"INSERT INTO studies ({_COLUMNS}, request, created) VALUES (?,?,?,?,?,?,?,?,?)",
                (*row, request, time.time()),
            )
            for whose, values in (
                (
                    "WHERE visitor = ? AND (kind = 'field-test') = ?",
                    (row.visitor, row.kind == "field-test", limits.STUDIES_A_VISITOR),
                ),
                ("", (limits.STUDIES_KEPT,)),
            ):
                db.execute(
                    "DELETE FROM studies WHERE status != 'waiting' AND id IN"
                    f" (SELECT id FROM studies {whose} ORDER BY created DESC LIMIT -1 OFFSET ?)",
                    values,
                )

    def finish(self, id: str, games: int, result: bytes, report: bytes, records: dict[int, bytes]) -> None:
        with self._database.transaction() as db:
            done = "UPDATE studies SET status = 'done', games = ?, result = ?, report = ? WHERE id = ?"
            if db.execute(done, (games, result, report, id)).rowcount:
                rows = [(id, index, zlib.compress(record)) for index, record in records.items()]
                db.executemany("INSERT INTO study_samples VALUES (?,?,?)", rows)

    def fail(self, id: str, error: str) -> None:
        with self._database.transaction() as db:
            db.execute("UPDATE studies SET status = 'failed', error = ? WHERE id = ?", (error, id))

    def remove(self, id: str) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM studies WHERE id = ?", (id,))

    def of(self, visitor: str) -> list[StudyRow]:
        """The newest first."""
        with self._database.reading() as db:
            query = f"SELECT {_COLUMNS} FROM studies WHERE visitor = ? AND status != '' ORDER BY created DESC"
            return [StudyRow(*row) for row in db.execute(query, (visitor,))]

    def unfinished(self) -> list[tuple[StudyRow, bytes]]:
        """Each with its request, the oldest first."""
        with self._database.reading() as db:
            query = f"SELECT request, {_COLUMNS} FROM studies WHERE status = 'waiting' ORDER BY created"
            return [(StudyRow(*row), request) for request, *row in db.execute(query)]

    def found(self, id: str) -> Found | None:
        with self._database.reading() as db:
            query = "SELECT request, result, report FROM studies WHERE id = ? AND status = 'done'"
            row = db.execute(query, (id,)).fetchone()
        try:
            for part in row or ():
                msgspec.json.decode(part, type=msgspec.Raw)
        except (msgspec.DecodeError, TypeError):
            raise Damaged(_DAMAGED) from None
        return Found(*row) if row else None

    def sample(self, id: str, index: int) -> bytes | None:
        with self._database.reading() as db:
            query = "SELECT record FROM study_samples WHERE study = ? AND number = ?"
            row = db.execute(query, (id, index)).fetchone()
        try:
            return zlib.decompress(row[0]) if row else None
        except zlib.error:
            raise Damaged(_DAMAGED) from None
