"""Save slots. A star is a row, written with the last move of the game that earned it.

So no kill comes between a win and its reward, and the table's key lets none be earned twice.
"""

import logging
import sqlite3
import time
from typing import NamedTuple

import msgspec

from ...engine.game import Game
from ...rampage.missions.campaign import Star, eggs, stars_of
from ...rampage.model.design import Design
from ...rampage.model.mission import Difficulty
from .. import limits
from ..errors import Conflict, NotFound, TooMany
from ..tokens import new_id
from .database import Database

log = logging.getLogger(__name__)


class Award(NamedTuple):
    mission: str
    goal: int
    difficulty: Difficulty
    game: str


class Slot(NamedTuple):
    id: str
    version: int  # of its monster
    difficulty: Difficulty
    monster: Design
    awards: list[Award]  # the earliest first
    under_way: dict[str, str]  # by mission, its unfinished game

    @property
    def stars(self) -> dict[Star, str]:
        """Each with the game that first earned it."""
        return {(each.mission, each.goal): each.game for each in reversed(self.awards)}


def save_stars(db: sqlite3.Connection, game_id: str, game: Game) -> None:
    """Does nothing for a game that is no attempt at a campaign's mission."""
    db.executemany(
        """INSERT OR IGNORE INTO stars
        SELECT campaign, mission, ?, difficulty, game FROM attempts WHERE game = ?""",
        [(goal, game_id) for goal in stars_of(game)],
    )


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, visitor: str, monster: Design, difficulty: Difficulty) -> str:
        with self._database.transaction() as db:
            if len(_ids(db, visitor)) >= limits.CAMPAIGNS_A_VISITOR:
                raise TooMany(f"All {limits.CAMPAIGNS_A_VISITOR} save slots are in use. Delete one first.")
            row = (slot := new_id()), visitor, difficulty, time.time(), msgspec.json.encode(monster)
            db.execute("INSERT INTO campaigns VALUES (?,?,?,1,?,?)", row)
        return slot

    def of(self, visitor: str) -> list[Slot]:
        with self._database.reading() as db:
            return [_slot(db, visitor, each) for each in _ids(db, visitor)]

    def load(self, visitor: str, slot: str) -> Slot:
        with self._database.reading() as db:
            return _slot(db, visitor, slot)

    def save_monster(self, slot: Slot, monster: Design, version: int) -> None:
        """`version` is the one that was edited. To send the same change again is no conflict."""
        query = "UPDATE campaigns SET monster = ?, version = version + 1 WHERE id = ? AND version = ?"
        with self._database.transaction() as db:
            changed = db.execute(query, (msgspec.json.encode(monster), slot.id, version)).rowcount
        if not changed and monster != slot.monster:
            raise Conflict(f"{slot.monster.name} has been changed in another tab or on another device.")

    def set_difficulty(self, slot: Slot, difficulty: Difficulty) -> None:
        with self._database.transaction() as db:
            db.execute("UPDATE campaigns SET difficulty = ? WHERE id = ?", (difficulty, slot.id))

    def delete(self, slot: Slot) -> None:
        with self._database.transaction() as db:
            db.execute("DELETE FROM campaigns WHERE id = ?", (slot.id,))

    def add_attempt(self, slot: Slot, mission: str, game_id: str) -> None:
        """Before the game itself is stored, so that it can never be played without counting."""
        query = "INSERT INTO attempts SELECT ?, id, ?, ? FROM campaigns WHERE id = ?"
        with self._database.transaction() as db:
            db.execute(query, (game_id, mission, slot.difficulty, slot.id))

    def attempt(self, visitor: str, game_id: str) -> tuple[Slot, str] | None:
        """The slot and the mission that a game is for."""
        query = (
            "SELECT id, mission FROM attempts JOIN campaigns ON id = campaign WHERE game = ? AND visitor = ?"
        )
        with self._database.reading() as db:
            found = db.execute(query, (game_id, visitor)).fetchone()
            return (_slot(db, visitor, found[0]), found[1]) if found else None


def _ids(db: sqlite3.Connection, visitor: str) -> list[str]:
    query = "SELECT id FROM campaigns WHERE visitor = ? ORDER BY created"
    return [row[0] for row in db.execute(query, (visitor,))]


def _slot(db: sqlite3.Connection, visitor: str, slot: str) -> Slot:
    query = "SELECT version, difficulty, monster FROM campaigns WHERE id = ? AND visitor = ?"
    if not (found := db.execute(query, (slot, visitor)).fetchone()):
        raise NotFound("You have no such campaign. If you began it elsewhere, open your recovery link.")
    try:
        monster = msgspec.json.decode(found[2], type=Design)
    except (msgspec.DecodeError, TypeError, UnicodeError):
        log.error("The monster of campaign %s is damaged. It hatches again, and keeps its experience.", slot)
        monster = eggs()[0]
    awards = db.execute(
        "SELECT mission, goal, difficulty, game FROM stars WHERE campaign = ? ORDER BY rowid", (slot,)
    ).fetchall()
    unfinished = db.execute(
        """SELECT mission, id FROM attempts JOIN games ON id = attempts.game
        WHERE campaign = ? AND NOT finished ORDER BY updated""",
        (slot,),
    ).fetchall()
    return Slot(slot, found[0], found[1] or "normal", monster, [*map(Award._make, awards)], dict(unfinished))
