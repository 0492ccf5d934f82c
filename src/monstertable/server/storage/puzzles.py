"""How each visitor has done at the puzzles. Noting the same thing twice changes nothing."""

from ...puzzles.progress import Progress, Result
from .database import Database


class PuzzleResults:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, visitor: str) -> Progress:
        with self._database.reading() as db:
            query = "SELECT puzzle, clean, solved FROM puzzle_results WHERE visitor = ? ORDER BY rowid"
            rows = db.execute(query, (visitor,)).fetchall()
            days = db.execute("SELECT day FROM puzzle_days WHERE visitor = ?", (visitor,)).fetchall()
        results = {puzzle: Result(bool(clean), bool(solved)) for puzzle, clean, solved in rows}
        return Progress(results, {day for (day,) in days})

    def note(self, visitor: str, puzzle: str, *, solved: bool, day: int | None = None) -> None:
        """The first word on a puzzle settles whether it was clean. `day` is set for a daily one."""
        with self._database.transaction() as db:
            db.execute(
                "INSERT INTO puzzle_results VALUES (?,?,?,?) "
                "ON CONFLICT (visitor, puzzle) DO UPDATE SET solved = max(solved, excluded.solved)",
                (visitor, puzzle, solved, solved),
            )
            if day is not None:
                db.execute("INSERT OR IGNORE INTO puzzle_days VALUES (?,?)", (visitor, day))
