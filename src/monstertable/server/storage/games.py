"""A game is stored as its record in three parts, so that a move writes only what is new: the set-up once,
the head each time, and one more row of history."""

import logging
import sqlite3
import time
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from ...engine import record
from ...engine.decision import Event, Json
from ...engine.errors import InvalidInput
from ...engine.history import Frame
from ...engine.record import Record
from ...games import as_recorded
from .. import limits
from ..errors import TooMany
from ..match import Clock, Match, Seat
from ..presenting import headline
from ..schema import HUMAN, ChatLine, Summary
from .campaigns import save_stars
from .clocks import save_clock
from .database import Database, WasDamaged

LISTED = 300
log = logging.getLogger(__name__)
_DAMAGED = "This game is damaged on the server's disk"
_encode = msgspec.json.encode


class _Head(msgspec.Struct):
    version: int  # of the record format
    record: Record  # less its set-up, events and frames
    frames: int
    number: int
    seats: tuple[Seat, ...]
    rematch: str | None
    clock: Clock | None = None


class _Setup(msgspec.Struct):
    sent: Json
    stored: Json


class _History(msgspec.Struct):
    events: list[Event]
    frames: list[Frame]


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, match: Match, before: Match | None) -> None:
        """`before` is what the disk has now. Without it, everything is written."""
        continues = before is not None and before.epoch == match.epoch
        game, stored = match.game, match.game.to_record(with_setup=not continues)
        events, frames = (len(before.game.log), before.game.frame_count) if before and continues else (0, 0)
        bare = replace(stored, setup={}, events=[], frames=[])
        head = _Head(
            record.VERSION, bare, len(stored.frames), match.number, match.seats, match.rematch, match.clock
        )
        decider = match.seats[game.decision.seat].visitor if game.decision and not match.waiting else None
        automatic = match.automatic
        row = (*headline(match), game.result is not None, automatic, None if automatic else decider)
        setup = b"" if continues else _encode(_Setup(match.setup, stored.setup))
        with self._database.transaction() as db:
            known = before or db.execute("SELECT 1 FROM games WHERE id = ?", (match.id,)).fetchone()
            if not (known or match.league):
                _check_room(db, match.host, len(setup))
            db.execute(
                """INSERT INTO games VALUES (?,?,?,?,?,?,?,?,?,?) ON CONFLICT (id) DO UPDATE SET
                title = excluded.title, status = excluded.status, finished = excluded.finished,
                automatic = excluded.automatic, decider = excluded.decider, updated = excluded.updated,
                head = excluded.head""",
                (match.id, game.name, match.host, *row, time.time(), _encode(head)),
            )
            if match.clock:
                save_clock(db, match.id, match.clock)
            if game.result:
                save_stars(db, match.id, game)
            if not continues:
                db.execute("DELETE FROM history WHERE game = ?", (match.id,))
                db.execute("REPLACE INTO setups VALUES (?,?)", (match.id, setup))
            if frames < len(stored.frames):
                news = _encode(_History(stored.events[events:], stored.frames[frames:]))
                db.execute("INSERT INTO history VALUES (?,?,?)", (match.id, frames, news))
            # Only the difference, so that whoever has taken the game off their list stays off.
            old, new = _members(before or match) if known else set(), _members(match)
            for visitor in old - new:
                db.execute("DELETE FROM members WHERE visitor = ? AND game = ?", (visitor, match.id))
            for visitor in new - old:
                db.execute("REPLACE INTO members VALUES (?,?)", (visitor, match.id))

    def load(self, game_id: str) -> tuple[Match, list[ChatLine]] | None:
        """The game is as it was recorded, and has yet to be resumed."""
        try:
            return self._load(game_id)
        except WasDamaged:
            try:
                return self._load(game_id)
            except WasDamaged:
                raise InvalidInput(f"{_DAMAGED}: part of it cannot be read.") from None

    def _load(self, game_id: str) -> tuple[Match, list[ChatLine]] | None:
        with self._database.reading() as db:
            found = db.execute(
                """SELECT host, head, setups.body, chats.body FROM games
                LEFT JOIN setups ON setups.game = id LEFT JOIN chats ON chats.game = id WHERE id = ?""",
                (game_id,),
            ).fetchone()
            rows = db.execute("SELECT body FROM history WHERE game = ? ORDER BY frame", (game_id,)).fetchall()
        if found is None:
            return None
        try:
            head, setup = (
                msgspec.json.decode(found[1], type=_Head),
                msgspec.json.decode(found[2], type=_Setup),
            )
            history = [msgspec.json.decode(body, type=_History) for (body,) in rows]
        except (msgspec.DecodeError, TypeError, UnicodeError) as error:
            raise InvalidInput(f"{_DAMAGED}: {error}.") from None
        events, frames = (
            [e for part in history for e in part.events],
            [f for part in history for f in part.frames],
        )
        if len(frames) != head.frames:
            raise InvalidInput(f"{_DAMAGED}: some of its history is missing.")
        game = as_recorded(
            replace(head.record, setup=setup.stored, events=events, frames=frames), "This game"
        )
        if len(head.seats) != game.seats or not all(map(_is_player, head.seats)):
            raise InvalidInput(f"{_DAMAGED}: its seats do not fit its players.")
        chat = _chat(game_id, found[3])
        return Match(
            game_id,
            game,
            head.seats,
            found[0],
            setup.sent,
            head.number,
            rematch=head.rematch,
            clock=head.clock,
        ), chat

    def save_chat(self, game_id: str, chat: list[ChatLine]) -> None:
        self._run("REPLACE INTO chats VALUES (?,?)", game_id, _encode(chat))

    def delete(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", game_id)

    def leave(self, game_id: str, visitor: str) -> None:
        self._run("DELETE FROM members WHERE visitor = ? AND game = ?", visitor, game_id)

    def rejoin(self, game_id: str, visitor: str) -> None:
        self._run("REPLACE INTO members VALUES (?,?)", visitor, game_id)

    def members(self, game_id: str) -> tuple[set[str], bool] | None:
        """Whose list the game is on, and whether it is finished. This works for a damaged game too."""
        rows = self._ask(
            "SELECT visitor, finished FROM games LEFT JOIN members ON members.game = id WHERE id = ?", game_id
        )
        return ({row[0] for row in rows}, bool(rows[0][1])) if rows else None

    def size(self, game_id: str) -> int:
        query = """SELECT total(size) FROM
            (SELECT length(body) AS size FROM setups WHERE game = ?
            UNION ALL SELECT length(body) FROM history WHERE game = ?)"""
        return int(self._ask(query, game_id, game_id)[0][0])

    def to_resume(self) -> list[str]:
        return [row[0] for row in self._ask("SELECT id FROM games WHERE automatic")]

    def unfinished(self, host: str) -> int:
        return int(self._ask("SELECT count(*) FROM games WHERE host = ? AND NOT finished", host)[0][0])

    def of(self, visitor: str) -> list[Summary]:
        """Those where it is the visitor's turn first, then the unfinished, the latest first."""
        rows = self._ask(
            """SELECT id, games.game, title, status, finished, decider IS visitor AS turn, updated
            FROM members JOIN games ON id = members.game WHERE visitor = ?
            ORDER BY turn DESC, finished, updated DESC LIMIT ?""",
            visitor,
            LISTED,
        )
        return [
            Summary(r[0], r[1] or "damaged", r[2] or "a game", r[3], bool(r[4]), bool(r[5]), r[6])
            for r in rows
        ]

    def _run(self, query: str, *values: object) -> None:
        with self._database.transaction() as db:
            db.execute(query, values)

    def _ask(self, query: str, *values: object) -> list[sqlite3.Row]:
        with suppress(WasDamaged), self._database.reading() as db:
            return db.execute(query, values).fetchall()
        with self._database.reading() as db:  # it has just been mended
            return db.execute(query, values).fetchall()


def _check_room(db: sqlite3.Connection, host: str, size: int) -> None:
    if (excess := size - limits.USUAL_SETUP_BYTES) > 0:
        query = """SELECT total(max(length(body) - ?, 0)) FROM games JOIN setups ON setups.game = id
            WHERE host = ? AND NOT finished"""
        others = db.execute(query, (limits.USUAL_SETUP_BYTES, host)).fetchone()[0]
        if others and others + excess > limits.SETUP_BYTES_A_HOST:
            raise TooMany(
                "You have too many unfinished games with huge maps or rules. Finish or remove one first."
            )


def _is_player(seat: Seat) -> bool:
    return (seat.player == HUMAN or seat.player.startswith("bot:")) and (seat.token_hash or "").isascii()


def _chat(game_id: str, body: bytes | None) -> list[ChatLine]:
    try:
        return [] if body is None else msgspec.json.decode(body, type=list[ChatLine])
    except (msgspec.DecodeError, TypeError, UnicodeError):
        log.error("The chat of game %s is damaged, and the game goes on without it.", game_id)
        return []


def _members(match: Match) -> set[str]:
    return {match.host, *(seat.visitor for seat in match.seats if seat.visitor)}
