"""Games at a real table. Each step is a row with the whole game as it left it, so an undo runs no rule."""

import sqlite3
import time
import zlib
from typing import NamedTuple, TypeVar

import msgspec

from ...engine.real.forms import Line
from ...engine.real.umpire import Frame, Stop
from .. import limits
from ..errors import Conflict, Damaged, NotFound, TooMany
from ..schema import Summary
from .database import Database

T = TypeVar("T")


class LoggedStep(msgspec.Struct):
    number: int
    undone: bool
    lines: list[Line]


class RealGame(NamedTuple):
    game: str
    title: str
    setup: bytes
    number: int  # of its last step. An undo is one too, so a number is never used twice.
    frame: Frame
    can_undo: bool
    log: list[LoggedStep]  # its end
    credited: list[int]  # the monsters whose experience has been given


class RealGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, game_id: str, host: str, game: str, title: str, setup: bytes, stop: Stop) -> None:
        with self._database.transaction() as db:
            query = "SELECT count(*) FROM real_games WHERE host = ? AND NOT finished"
            if db.execute(query, (host,)).fetchone()[0] >= (most := limits.GAMES_A_VISITOR):
                raise TooMany(f"You have {most} unfinished games at real tables. Finish or remove one first.")
            db.execute(
                "INSERT INTO real_games VALUES (?,?,?,?,'',0,0,?)", (game_id, game, host, title, setup)
            )
            db.execute("INSERT INTO real_members VALUES (?,?)", (host, game_id))
            _append(db, game_id, 0, stop.lines, stop.frame, keep=True)

    def load(self, game_id: str, steps: int = 0) -> RealGame:
        """With that many of the last steps' lines."""
        with self._database.reading() as db:
            found = db.execute(
                "SELECT game, title, setup FROM real_games WHERE id = ?", (game_id,)
            ).fetchone()
            if found is None:
                raise NotFound("There is no such game. It may have been removed.")
            frames = _frames(db, game_id)
            query = "SELECT number, undone, lines FROM real_steps WHERE game = ? ORDER BY number DESC LIMIT ?"
            rows = db.execute(query, (game_id, max(1, steps))).fetchall()
            credited = [
                n for (n,) in db.execute("SELECT monster FROM real_credits WHERE game = ?", (game_id,))
            ]
        log = [LoggedStep(n, bool(undone), _unpack(lines, list[Line])) for n, undone, lines in reversed(rows)]
        frame = _unpack(frames[0][1], Frame)
        return RealGame(*found, log[-1].number, frame, len(frames) > 1, log, credited)  # type: ignore[call-arg]

    def advance(self, game_id: str, number: int, stop: Stop) -> None:
        """`number` is the step that it follows."""
        with self._database.transaction() as db:
            _check_next(db, game_id, number)
            _append(db, game_id, number + 1, stop.lines, stop.frame, keep=True)

    def undo(self, game_id: str, number: int) -> None:
        with self._database.transaction() as db:
            _check_next(db, game_id, number)
            if len(frames := _frames(db, game_id)) < 2:
                raise Conflict("There is nothing to undo.")
            frame = _unpack(frames[1][1], Frame)
            query = "UPDATE real_steps SET undone = 1, frame = NULL WHERE game = ? AND number = ?"
            db.execute(query, (game_id, frames[0][0]))
            line = Line(
                "undo", f"Undone, back to: {frame.scene.ask.prompt if frame.scene.ask else 'the end.'}"
            )
            _append(db, game_id, number + 1, [line], frame, keep=False)

    def credit(self, game_id: str, monster: int, given: bool) -> bool:
        """Notes that a monster has had its experience, or has not after all. Returns whether that is news."""
        query = "INSERT OR IGNORE INTO real_credits VALUES (?,?)"
        query = query if given else "DELETE FROM real_credits WHERE game = ? AND monster = ?"
        with self._database.transaction() as db:
            return db.execute(query, (game_id, monster)).rowcount > 0

    def join(self, game_id: str, visitor: str) -> None:
        query = "INSERT OR IGNORE INTO real_members SELECT ?, id FROM real_games WHERE id = ?"
        with self._database.transaction() as db:
            db.execute(query, (visitor, game_id))

    def leave(self, game_id: str, visitor: str) -> None:
        """It is deleted once it is on nobody's list."""
        with self._database.transaction() as db:
            query = "DELETE FROM real_members WHERE visitor = ? AND game = ?"
            if not db.execute(query, (visitor, game_id)).rowcount:
                raise NotFound("You have no such game.")
            heir = db.execute("SELECT visitor FROM real_members WHERE game = ?", (game_id,)).fetchone()
            if heir:
                db.execute(
                    "UPDATE real_games SET host = ? WHERE id = ? AND host = ?", (*heir, game_id, visitor)
                )
            else:
                db.execute("DELETE FROM real_games WHERE id = ?", (game_id,))

    def of(self, visitor: str) -> list[Summary]:
        query = """SELECT id, real_games.game, title, status, finished, updated
            FROM real_games JOIN real_members ON real_members.game = id
            WHERE visitor = ? ORDER BY finished, updated DESC LIMIT ?"""
        with self._database.reading() as db:
            rows = db.execute(query, (visitor, 2 * limits.GAMES_A_VISITOR)).fetchall()
        return [
            Summary(id, game, title, status, bool(over), False, at)
            for id, game, title, status, over, at in rows
        ]


def _frames(db: sqlite3.Connection, game_id: str) -> list[tuple[int, bytes]]:
    """The last two that stand."""
    query = (
        "SELECT number, frame FROM real_steps WHERE game = ? AND frame NOT NULL ORDER BY number DESC LIMIT 2"
    )
    if not (frames := db.execute(query, (game_id,)).fetchall()):
        raise Damaged("This game is damaged on the server's disk.")
    return frames


def _check_next(db: sqlite3.Connection, game_id: str, number: int) -> None:
    (last,) = db.execute("SELECT max(number) FROM real_steps WHERE game = ?", (game_id,)).fetchone()
    if last != number:
        raise Conflict("The game has moved on since then.")
    if number >= limits.STEPS_A_REAL_GAME:
        raise TooMany(f"A game may have {limits.STEPS_A_REAL_GAME:,} steps.")


def _append(
    db: sqlite3.Connection, game_id: str, number: int, lines: list[Line], frame: Frame, *, keep: bool
) -> None:
    row = game_id, number, _pack(lines), _pack(frame) if keep else None
    db.execute("INSERT INTO real_steps VALUES (?,?,0,?,?)", row)
    result = frame.scene.result
    status = result.reason if result else f"Round {max(1, frame.scene.view['round'])}"
    query = "UPDATE real_games SET status = ?, finished = ?, updated = ? WHERE id = ?"
    db.execute(query, (status, result is not None, time.time(), game_id))


def _pack(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value))


def _unpack(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.msgpack.decode(zlib.decompress(body), type=shape)
    except (zlib.error, msgspec.DecodeError, TypeError):
        raise Damaged("This game is damaged on the server's disk.") from None
