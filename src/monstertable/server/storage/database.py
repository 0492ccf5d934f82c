"""The connection, the schema and its migrations, and backups."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...engine.errors import InvalidInput

FILE = "monstertable.sqlite3"
_LARGEST_BATCH = 32
# Entry N takes the database from version N to N + 1. Add entries; never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE server (id TEXT NOT NULL, owner TEXT NOT NULL);
    INSERT INTO server VALUES (lower(hex(randomblob(4))), lower(hex(randomblob(12))));
    CREATE TABLE keys (hash TEXT PRIMARY KEY, visitor TEXT NOT NULL, used REAL NOT NULL);
    CREATE INDEX keys_of_visitor ON keys (visitor, used);
    CREATE TABLE belongings (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, kind TEXT NOT NULL, body BLOB NOT NULL,
        created REAL NOT NULL, deleted REAL
    );
    CREATE INDEX belongings_of_visitor ON belongings (visitor, kind, created);
    CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, host TEXT NOT NULL, title TEXT NOT NULL,
        status TEXT NOT NULL, finished INTEGER NOT NULL, automatic INTEGER NOT NULL, decider TEXT,
        updated REAL NOT NULL, head BLOB NOT NULL
    );
    CREATE INDEX games_to_resume ON games (id) WHERE automatic;
    CREATE INDEX games_hosted ON games (host) WHERE NOT finished;
    CREATE TABLE setups (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, body BLOB NOT NULL);
    CREATE TABLE chats (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, body BLOB NOT NULL);
    CREATE TABLE history (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, frame INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (game, frame)
    );
    CREATE TABLE members (
        visitor TEXT NOT NULL, game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (visitor, game)
    ) WITHOUT ROWID;
    CREATE INDEX members_of_game ON members (game);
    """,
    """
    ALTER TABLE belongings ADD COLUMN version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE belongings ADD COLUMN saved REAL NOT NULL DEFAULT 0;
    UPDATE belongings SET saved = created;
    CREATE TABLE earlier_versions (
        item TEXT NOT NULL REFERENCES belongings ON DELETE CASCADE, version INTEGER NOT NULL,
        saved REAL NOT NULL, replaced REAL NOT NULL, body BLOB NOT NULL, PRIMARY KEY (item, version)
    );
    CREATE TABLE rules_in_force (visitor TEXT PRIMARY KEY, choice TEXT NOT NULL);
    """,
)


class StorageError(Exception):
    """The disk refused. Nothing has changed."""


@dataclass
class _Batch:
    """Transactions that are committed together."""

    done: threading.Event = field(default_factory=threading.Event)
    size: int = 0
    error: sqlite3.Error | None = None


def _refusal(error: sqlite3.Error) -> StorageError:
    return StorageError(f"The server cannot use its disk ({error}), so nothing was changed.")


class Database:
    def __init__(self, folder: Path, *, claim: bool) -> None:
        """A server claims the folder, or two would each play their own version of a game."""
        self.path = folder / FILE
        self._lock, self._batch = threading.Lock(), _Batch()
        self._queue: list[None] = []  # one entry for each thread that waits for the lock
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._claim = sqlite3.connect(folder / "server.lock", timeout=2, check_same_thread=False)
            if claim:
                self._claim.execute("BEGIN EXCLUSIVE")
            self.connection = sqlite3.connect(self.path, check_same_thread=False)
            self._migrate()
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InvalidInput(f"{folder}: another Monstertable server is using this folder.") from None
            raise InvalidInput(f"{self.path}: the database cannot be opened: {error}.") from None

    def close(self) -> None:
        with self._lock:
            self.connection.close()
            self._claim.close()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time that it ends.

        Transactions that queue up behind one another share one commit, since the disk is the slow part.
        """
        self._queue.append(None)
        with self._lock:
            self._queue.pop()
            batch = self._batch
            try:
                yield from self._savepoint(batch)
            finally:
                batch.size += 1
                if batch.error or not self._queue or batch.size >= _LARGEST_BATCH:
                    self._commit(batch)
        batch.done.wait()
        if batch.error:
            raise _refusal(batch.error)

    def _savepoint(self, batch: _Batch) -> Iterator[sqlite3.Connection]:
        connection = self.connection
        try:
            if not connection.in_transaction:
                connection.execute("BEGIN")
            connection.execute("SAVEPOINT part")
            try:
                yield connection
            except BaseException:
                if connection.in_transaction:
                    connection.execute("ROLLBACK TO part")
                raise
        except sqlite3.Error as error:
            batch.error = error  # SQLite may have rolled back the others too
            raise _refusal(error) from error

    def _commit(self, batch: _Batch) -> None:
        try:
            if not batch.error:
                self.connection.commit()
        except sqlite3.Error as error:
            batch.error = error
        if batch.error:
            with suppress(sqlite3.Error):
                self.connection.rollback()
        self._batch = _Batch()
        batch.done.set()

    def _migrate(self) -> None:
        (version,) = self.connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise InvalidInput(f"{self.path}: a newer Monstertable wrote this database. Upgrade to open it.")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.connection.execute(f"PRAGMA {pragma}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self.connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def back_up(folder: Path, target: Path) -> None:
    """A consistent copy in one file, even while a server is writing."""
    source = folder / FILE
    if not source.is_file():
        raise InvalidInput(
            f"{folder}: there is no Monstertable database here. Name the right folder with --data."
        )
    if target.exists():
        raise InvalidInput(f"{target}: this file exists already, and a backup never replaces one.")
    try:
        with closing(sqlite3.connect(source, timeout=30)) as database:
            database.execute("VACUUM INTO ?", (str(target),))
    except sqlite3.Error as error:
        target.unlink(missing_ok=True)
        raise InvalidInput(f"{target}: the backup failed: {error}.") from None
