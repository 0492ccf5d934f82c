"""A league is stored as one document, with its history beside it and lists that say where to look."""

import time
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from ...league.model import League
from ...league.rounds import is_over
from ..errors import Damaged, NotFound
from .database import Database

LISTED = 50


class StoredLeague(NamedTuple):
    id: str
    version: int
    league: League  # with no history


class HistoryLine(msgspec.Struct):
    number: int
    at: float  # seconds since 1970
    ruling: bool  # the organiser's doing
    text: str


class Leagues:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, league_id: str, league: League) -> None:
        """Adds `league.history` to what is stored. A game leaves the uncounted as its result is stored."""
        now, body = time.time(), msgspec.json.encode(replace(league, history=[]))
        members = {league.organiser, *(player.owner for player in league.players.values() if player.owner)}
        games = [pairing.game for pairing in league.open_pairings() if pairing.game]
        with self._database.transaction() as db:
            db.execute(
                """INSERT INTO leagues VALUES (?,?,?,?,1,?,?) ON CONFLICT (id) DO UPDATE SET
                finished = excluded.finished, automatic = excluded.automatic, version = version + 1,
                updated = excluded.updated, body = excluded.body""",
                (league_id, league.organiser, is_over(league), bool(league.for_the_computer()), now, body),
            )
            db.execute("DELETE FROM league_members WHERE league = ?", (league_id,))
            db.executemany("INSERT INTO league_members VALUES (?,?)", [(each, league_id) for each in members])
            db.execute("DELETE FROM uncounted_games WHERE league = ?", (league_id,))
            db.executemany("INSERT INTO uncounted_games VALUES (?,?)", [(league_id, each) for each in games])
            db.executemany(
                """INSERT INTO league_history
                SELECT :id, coalesce(max(number), 0) + 1, :now, :ruling, :text FROM league_history
                WHERE league = :id""",
                [{"id": league_id, "now": now, "ruling": n.ruling, "text": n.text} for n in league.history],
            )

    def load(self, league_id: str) -> StoredLeague:
        found = self._read("SELECT version, body FROM leagues WHERE id = ?", league_id)
        if not found:
            raise NotFound("There is no such league on this server.")
        try:
            return StoredLeague(league_id, found[0][0], msgspec.json.decode(found[0][1], type=League))
        except (msgspec.DecodeError, TypeError, UnicodeError) as error:
            raise Damaged(f"This league is damaged on the server's disk: {error}.") from None

    def version(self, league_id: str) -> int:
        """It rises with every change, and is 0 once the league is gone."""
        return sum(row[0] for row in self._read("SELECT version FROM leagues WHERE id = ?", league_id))

    def history(self, league_id: str, most: int, before: int | None = None) -> list[HistoryLine]:
        """The latest first."""
        query = """SELECT number, at, ruling, text FROM league_history
            WHERE league = ? AND number < coalesce(?, number + 1) ORDER BY number DESC LIMIT ?"""
        return [HistoryLine(r[0], r[1], bool(r[2]), r[3]) for r in self._read(query, league_id, before, most)]

    def delete(self, league_id: str) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM leagues WHERE id = ?", (league_id,))

    def of(self, visitor: str) -> list[str]:
        """The unfinished first, and then the latest."""
        query = """SELECT id FROM league_members JOIN leagues ON id = league WHERE visitor = ?
            ORDER BY finished, updated DESC LIMIT ?"""
        return [row[0] for row in self._read(query, visitor, LISTED)]

    def unfinished(self, organiser: str) -> int:
        query = "SELECT count(*) FROM leagues WHERE organiser = ? AND NOT finished"
        return int(self._read(query, organiser)[0][0])

    def to_count(self, league_id: str) -> list[str]:
        """Its games that are over, and whose results it does not have yet."""
        query = """SELECT id FROM uncounted_games JOIN games ON id = uncounted_games.game
            WHERE league = ? AND finished"""
        return [row[0] for row in self._read(query, league_id)]

    def to_tend(self) -> list[str]:
        """Those with a game to count, or a game between bots to start."""
        query = """SELECT id FROM leagues WHERE automatic UNION SELECT league FROM uncounted_games
            CROSS JOIN games ON id = uncounted_games.game WHERE finished"""
        return [row[0] for row in self._read(query)]

    def _read(self, query: str, *values: object) -> list[Any]:
        with self._database.reading() as db:
            return db.execute(query, values).fetchall()
