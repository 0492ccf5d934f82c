"""When each running clock runs out, in the server's running time, and how far that time has got."""

import sqlite3

from ..match import Clock
from .database import Database

_ADVANCE = "UPDATE running_time SET seconds = max(seconds, ?)"


class Clocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def running_time(self) -> float:
        with self._database.reading() as db:
            return float(db.execute("SELECT coalesce(max(seconds), 0) FROM running_time").fetchone()[0])

    def save_running_time(self, now: float) -> None:
        """Writes nothing while no clock runs."""
        with self._database.transaction() as db:
            db.execute(f"{_ADVANCE} WHERE EXISTS (SELECT * FROM clocks)", (now,))

    def forget(self, game_id: str) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM clocks WHERE game = ?", (game_id,))

    def against(self, visitor: str) -> dict[str, float]:
        """By game, when each clock runs out that waits for this visitor's move."""
        query = "SELECT id, due FROM clocks CROSS JOIN games ON id = clocks.game WHERE decider = ?"
        with self._database.reading() as db:
            return {row[0]: row[1] for row in db.execute(query, (visitor,))}

    def run_out(self, now: float) -> list[str]:
        with self._database.reading() as db:
            return [row[0] for row in db.execute("SELECT game FROM clocks WHERE due <= ?", (now,))]


def save_clock(db: sqlite3.Connection, game_id: str, clock: Clock) -> None:
    """Within the transaction that stores its game."""
    db.execute(_ADVANCE, (clock.stamp,))
    if clock.deadline is None:
        db.execute("DELETE FROM clocks WHERE game = ?", (game_id,))
    else:
        db.execute("REPLACE INTO clocks VALUES (?,?)", (game_id, clock.due))
