"""Games in SQLite. A call that returns has reached the disk."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from ..engine.errors import InvalidInput
from .schema import Order, Summary

FILE = "monstertable.sqlite3"
# Entry N takes the database from version N to N + 1. Add entries; never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        title TEXT NOT NULL,
        status TEXT NOT NULL,
        finished INTEGER NOT NULL,
        automatic INTEGER NOT NULL,
        updated REAL NOT NULL,
        number INTEGER NOT NULL,
        seats TEXT NOT NULL,
        record BLOB NOT NULL
    );
    CREATE INDEX games_to_resume ON games (id) WHERE automatic;
    """,
)


class StorageError(Exception):
    """The disk refused. Nothing has changed."""


class Seat(msgspec.Struct, frozen=True):
    player: str
    token_hash: str | None
    orders: dict[str, Order] = {}


class Row(msgspec.Struct, frozen=True):
    game: str
    title: str
    status: str
    finished: bool
    automatic: bool  # the server has the next move
    number: int
    seats: list[Seat]
    record: bytes


class Storage:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE
        self._lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # One server holds the file, or two would each play their own version of a game.
            self._claim = sqlite3.connect(folder / "server.lock", timeout=2, check_same_thread=False)
            self._claim.execute("BEGIN EXCLUSIVE")
            self._db = sqlite3.connect(path, check_same_thread=False)
            self._migrate(path)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InvalidInput(f"{folder}: another Monstertable server is using this folder.") from None
            raise InvalidInput(f"{path}: the database cannot be opened: {error}.") from None

    def close(self) -> None:
        with self._lock:
            self._db.close()
            self._claim.close()

    def save(self, game_id: str, row: Row) -> None:
        seats = msgspec.json.encode(row.seats).decode()
        fields = row.game, row.title, row.status, row.finished, row.automatic, time.time(), row.number
        with self._using() as db:
            db.execute(
                "REPLACE INTO games VALUES (?,?,?,?,?,?,?,?,?,?)", (game_id, *fields, seats, row.record)
            )

    def load(self, game_id: str) -> tuple[int, list[Seat], bytes] | None:
        with self._using() as db:
            found = db.execute("SELECT number, seats, record FROM games WHERE id = ?", (game_id,)).fetchone()
        if found is None:
            return None
        try:
            return found[0], msgspec.json.decode(found[1], type=list[Seat]), found[2]
        except msgspec.DecodeError as error:
            raise InvalidInput(f"game {game_id}: its seats are damaged: {error}.") from None

    def to_resume(self) -> list[str]:
        with self._using() as db:
            return [game_id for (game_id,) in db.execute("SELECT id FROM games WHERE automatic")]

    def summaries(self, ids: list[str]) -> list[Summary]:
        """Of those that exist, the latest first."""
        query = f"""SELECT id, game, title, status, finished, updated FROM games
            WHERE id IN ({",".join("?" * len(ids))}) ORDER BY updated DESC"""
        with self._using() as db:
            rows = db.execute(query, ids).fetchall()
        return [
            Summary(key, game, title, status, bool(over), at) for key, game, title, status, over, at in rows
        ]

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StorageError(
                f"The server cannot use its disk ({error}), so nothing was changed."
            ) from error

    def _migrate(self, path: Path) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise InvalidInput(f"{path}: a newer Monstertable wrote this database. Upgrade to open it.")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
