"""Everything that the server keeps, in one SQLite file. A call that returns has reached the disk."""

from pathlib import Path

from .campaigns import Campaigns
from .clocks import Clocks
from .database import Database, StorageError
from .games import Games
from .leagues import Leagues
from .library import Library
from .puzzles import PuzzleResults
from .real_games import RealGames
from .studies import Studies
from .visitors import Visitors

__all__ = ["Storage", "StorageError"]


class Storage:
    def __init__(self, folder: Path, *, serving: bool = True) -> None:
        self.database = Database(folder, claim=serving)
        self.games = Games(self.database)
        self.campaigns = Campaigns(self.database)
        self.clocks = Clocks(self.database)
        self.leagues = Leagues(self.database)
        self.visitors = Visitors(self.database)
        self.library = Library(self.database)
        self.puzzles = PuzzleResults(self.database)
        self.real_games = RealGames(self.database)
        self.studies = Studies(self.database)

    def close(self) -> None:
        self.database.close()
