"""The connection, the schema and its migrations, and backups."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...engine.errors import InvalidInput
from .copies import appearing_whole, connect, copy_of, mend
from .salvage import is_damage

FILE = "monstertable.sqlite3"
CLAIM_SECONDS = 2.0  # for a server that is stopping to let its folder go
_LARGEST_BATCH = 32
_SECONDS_BETWEEN_MENDS = 60
_CHECKED_BYTES = 200_000_000  # reading more would delay the start, so its damage is mended when it is met
log = logging.getLogger(__name__)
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
    """
    CREATE TABLE leagues (
        id TEXT PRIMARY KEY, organiser TEXT NOT NULL, finished INTEGER NOT NULL, automatic INTEGER NOT NULL,
        version INTEGER NOT NULL, updated REAL NOT NULL, body BLOB NOT NULL
    );
    CREATE INDEX leagues_automatic ON leagues (id) WHERE automatic;
    CREATE INDEX leagues_organised ON leagues (organiser) WHERE NOT finished;
    CREATE TABLE league_members (
        visitor TEXT NOT NULL, league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE,
        PRIMARY KEY (visitor, league)
    );
    CREATE INDEX members_of_league ON league_members (league);
    CREATE TABLE league_history (
        league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE, number INTEGER NOT NULL,
        at REAL NOT NULL, ruling INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (league, number)
    );
    CREATE TABLE uncounted_games (
        league TEXT NOT NULL REFERENCES leagues ON DELETE CASCADE, game TEXT NOT NULL,
        PRIMARY KEY (league, game)
    );
    CREATE TABLE clocks (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, due REAL NOT NULL);
    CREATE INDEX clocks_by_due ON clocks (due);
    CREATE TABLE running_time (seconds REAL NOT NULL);
    INSERT INTO running_time VALUES (0);
    """,
    """
    CREATE TABLE studies (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, title TEXT NOT NULL, kind TEXT NOT NULL,
        status TEXT NOT NULL, games INTEGER NOT NULL, error TEXT, created REAL NOT NULL,
        request BLOB NOT NULL, result BLOB, report BLOB
    );
    CREATE INDEX studies_of_visitor ON studies (visitor, created);
    CREATE TABLE study_samples (
        study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE, number INTEGER NOT NULL,
        record BLOB NOT NULL, PRIMARY KEY (study, number)
    );
    """,
    """
    CREATE TABLE real_games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, host TEXT NOT NULL, title TEXT NOT NULL,
        status TEXT NOT NULL, finished INTEGER NOT NULL, updated REAL NOT NULL, setup BLOB NOT NULL
    );
    CREATE INDEX real_games_hosted ON real_games (host) WHERE NOT finished;
    CREATE TABLE real_steps (
        game TEXT NOT NULL REFERENCES real_games ON DELETE CASCADE, number INTEGER NOT NULL,
        undone INTEGER NOT NULL, lines BLOB NOT NULL, frame BLOB, PRIMARY KEY (game, number)
    );
    CREATE TABLE real_members (
        visitor TEXT NOT NULL, game TEXT NOT NULL REFERENCES real_games ON DELETE CASCADE,
        PRIMARY KEY (visitor, game)
    );
    CREATE INDEX members_of_real_game ON real_members (game);
    CREATE TABLE real_credits (
        game TEXT NOT NULL REFERENCES real_games ON DELETE CASCADE, monster INTEGER NOT NULL,
        PRIMARY KEY (game, monster)
    );
    """,
    """
    CREATE TABLE campaigns (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, difficulty TEXT NOT NULL, version INTEGER NOT NULL,
        created REAL NOT NULL, monster BLOB NOT NULL
    );
    CREATE INDEX campaigns_of_visitor ON campaigns (visitor, created);
    CREATE TABLE attempts (
        game TEXT PRIMARY KEY, campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
        mission TEXT NOT NULL, difficulty TEXT NOT NULL
    );
    CREATE INDEX attempts_of_campaign ON attempts (campaign);
    CREATE TABLE stars (
        campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE, mission TEXT NOT NULL,
        goal INTEGER NOT NULL, difficulty TEXT NOT NULL, game TEXT NOT NULL,
        PRIMARY KEY (campaign, mission, goal, difficulty)
    );
    """,
    """
    CREATE TABLE puzzle_results (
        visitor TEXT NOT NULL, puzzle TEXT NOT NULL, clean INTEGER NOT NULL, solved INTEGER NOT NULL,
        PRIMARY KEY (visitor, puzzle)
    );
    CREATE TABLE puzzle_days (visitor TEXT NOT NULL, day INTEGER NOT NULL, PRIMARY KEY (visitor, day));
    """,
)


class StorageError(Exception):
    """The disk refused. Nothing has changed."""


class WasDamaged(StorageError):
    """The database has been mended if it could be, so another try may work."""


@dataclass
class _Batch:
    """Transactions that are committed together."""

    done: threading.Event = field(default_factory=threading.Event)
    size: int = 0
    error: sqlite3.Error | None = None


def _refusal(error: sqlite3.Error) -> StorageError:
    if is_damage(error):
        return WasDamaged("The server met damage on its disk, so nothing was changed. Try again.")
    return StorageError(f"The server cannot use its disk ({error}), so nothing was changed.")


class Database:
    def __init__(self, folder: Path, *, claim: bool) -> None:
        """A server claims the folder, or two would each play their own version of a game."""
        self.path = folder / FILE
        self._lock, self._batch = threading.Lock(), _Batch()
        self._queue: list[None] = []  # one entry for each thread that waits for the lock
        self._reader_lock = threading.Lock()
        self._next_mend = 0.0 if claim else float("inf")  # only a server mends its database
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._claim = sqlite3.connect(
                folder / "server.lock", timeout=CLAIM_SECONDS, check_same_thread=False
            )
            if claim:
                self._claim.execute("BEGIN EXCLUSIVE")
            if not self.path.exists():
                _create(self.path)
            self.connection = connect(self.path)
            _check_version(self.connection, self.path)
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self.connection.execute(f"PRAGMA {pragma}")
            if claim and self.path.stat().st_size < _CHECKED_BYTES and not _is_sound(self.connection):
                self._mend()
            _migrate(self.connection)
            self._reader = connect(self.path)
            self._reader.execute("PRAGMA query_only = ON")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise InvalidInput(f"{folder}: another Monstertable server is using this folder.") from None
            raise InvalidInput(f"{self.path}: the database cannot be opened: {error}.") from None

    def close(self) -> None:
        with self._lock, self._reader_lock:
            self._reader.close()
            self.connection.close()
            self._claim.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One moment of what is on the disk. It waits for no commit, and works when the disk is full."""
        try:
            with self._reader_lock:
                self._reader.execute("BEGIN")
                try:
                    yield self._reader
                finally:
                    self._reader.rollback()
        except sqlite3.Error as error:
            if is_damage(error):
                with self._lock:
                    self._commit(self._batch)
                    self._mend()
            raise _refusal(error) from error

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
        if batch.error and is_damage(batch.error):
            self._mend()

    def _mend(self) -> None:
        if time.monotonic() < self._next_mend:
            return
        original = self.path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3")
        try:
            broken = mend(self.connection, original)
        except (OSError, sqlite3.Error) as error:
            log.error("%s is damaged, and cannot be mended now: %s.", self.path, error)
        else:
            log.error("%s was damaged, and is kept as it was in %s. %s", self.path, original, losses(broken))
        self._next_mend = time.monotonic() + _SECONDS_BETWEEN_MENDS


def losses(broken: list[str]) -> str:
    return (
        f"These rows could not be read whole: {', '.join(broken)}."
        if broken
        else "No row is known to be lost."
    )


def _create(path: Path) -> None:
    """Whole or not at all, so that an empty file is never the server's own."""
    for leftover in ("-wal", "-shm"):  # of a database that was deleted
        path.with_name(path.name + leftover).unlink(missing_ok=True)
    with appearing_whole(path) as scratch, closing(connect(scratch)) as database:
        _migrate(database)


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _check_version(database: sqlite3.Connection, path: Path) -> None:
    if _version(database) > len(MIGRATIONS):
        raise InvalidInput(f"{path}: a newer Monstertable wrote this database. Upgrade to open it.")
    if _version(database) < 1:
        raise InvalidInput(
            f"{path}: this file is empty, or is no Monstertable database. "
            "Put a backup in its place, or remove it to start with no games."
        )


def _is_sound(database: sqlite3.Connection) -> bool:
    try:
        return database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        return False


def _migrate(database: sqlite3.Connection) -> None:
    version = _version(database)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def back_up(folder: Path, target: Path) -> list[str] | None:
    """Of a damaged database it copies what can be read, and returns the rows that cannot."""
    source = folder / FILE
    if not (source.is_file() and source.stat().st_size):
        raise InvalidInput(
            f"{folder}: there is no Monstertable database here. Name the right folder with --data."
        )
    if target.exists():
        raise InvalidInput(f"{target}: this file exists already, and a backup never replaces one.")
    try:
        return copy_of(source, target)
    except (OSError, sqlite3.Error) as error:
        raise InvalidInput(f"{target}: the backup failed: {getattr(error, 'strerror', error)}.") from None
