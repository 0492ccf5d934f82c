"""Monstropot's puzzles. The server keeps results, but no attempt: each request brings the moves so far."""

import asyncio
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import groupby
from typing import Annotated, Literal, TypeVar

import msgspec
from fastapi import APIRouter, Response
from msgspec.structs import replace

from ...engine.errors import quoted
from ...puzzles import collection, hints
from ...puzzles.kinds import KindName
from ...puzzles.model import Grade, Puzzle
from ...puzzles.playing import Sitting
from ...puzzles.progress import Result, Streak
from ...puzzles.scenes import PuzzleAttempt, PuzzleClue
from ..errors import NotFound
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .context import Body, Server, TheServer, Visitor

T = TypeVar("T")
MOST_MOVES = 40
router = APIRouter(prefix="/api/puzzles")


class PuzzleMoves(msgspec.Struct, forbid_unknown_fields=True):
    moves: Annotated[list[Annotated[str, msgspec.Meta(max_length=40)]], msgspec.Meta(max_length=MOST_MOVES)]


class PuzzleCard(msgspec.Struct):
    id: str
    grade: Grade
    number: int  # within its grade
    kind: KindName
    title: str
    task: str
    turns: int
    result: Literal["new", "tried", "solved", "clean"]


class PuzzleShelf(msgspec.Struct):
    puzzles: list[PuzzleCard]
    daily: str
    week: list[bool]  # whether the day's puzzle was solved, for seven days that end with today
    days: Streak
    first_tries: Streak


@router.get("", **shapes(PuzzleShelf))
async def list_puzzles(visitor: Visitor, server: TheServer, today: str = "") -> Response:
    """`today` is the visitor's own date, as in 2030-12-31."""
    progress, day = await asyncio.to_thread(server.storage.puzzles.of, visitor), _day(today)
    cards = [_card(each, progress.results.get(each.id)) for each in _blank_cards()]
    week = [day.toordinal() - ago in progress.days for ago in reversed(range(7))]
    streaks = progress.days_in_a_row(day), progress.first_tries()
    return reply(PuzzleShelf(cards, collection.daily(day).id, week, *streaks))


@router.post("/{id}/attempts", **shapes(PuzzleAttempt, PuzzleMoves))
async def try_puzzle(id: str, body: Body, visitor: Visitor, server: TheServer, today: str = "") -> Response:
    """Plays the moves, with the other pot's replies. A wrong one is played out to the end."""
    attempt, day = await _work(server, visitor, _attempt, id, body), _day(today)
    if attempt.status != "open":
        solved = attempt.status == "solved"
        daily = day.toordinal() if solved and collection.daily(day).id == id else None
        await asyncio.to_thread(server.storage.puzzles.note, visitor, id, solved=solved, day=daily)
    return reply(attempt)


@router.post("/{id}/hints", **shapes(PuzzleClue, PuzzleMoves))
async def hint_at_puzzle(id: str, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """For the position after the moves. Like a wrong move, it ends a run of first tries."""
    clue = await _work(server, visitor, hints.clue, id, body)
    await asyncio.to_thread(server.storage.puzzles.note, visitor, id, solved=False)
    return reply(clue)


@router.post("/{id}/solutions", **shapes(PuzzleAttempt, PuzzleMoves))
async def give_up_puzzle(id: str, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """The moves, and the rest of the solution. That does not count as solving it."""
    solution = await _work(server, visitor, _solution, id, body)
    await asyncio.to_thread(server.storage.puzzles.note, visitor, id, solved=False)
    return reply(solution)


async def _work(
    server: Server, visitor: str, work: Callable[[Puzzle, list[str]], T], id: str, body: bytes
) -> T:
    if (puzzle := collection.puzzles().get(id)) is None:
        raise NotFound(f"There is no puzzle {quoted(id)}.")
    server.rates.moves.spend(visitor)
    moves = [move.strip().lower() for move in parse(body, PuzzleMoves).moves]
    return await server.pool.slow.run(Asker(visitor), work, puzzle, moves)


def _attempt(puzzle: Puzzle, moves: list[str]) -> PuzzleAttempt:
    return Sitting(puzzle, moves).attempt()


def _solution(puzzle: Puzzle, moves: list[str]) -> PuzzleAttempt:
    sitting = Sitting(puzzle, moves)
    sitting.solve()
    return sitting.attempt()


def _today() -> date:
    return datetime.now(UTC).date()


def _day(claimed: str) -> date:
    """The visitor's date, unless no time zone could have it."""
    today = _today()
    return next((day for ago in (-1, 1) if str(day := today - timedelta(ago)) == claimed), today)


@cache
def _blank_cards() -> list[PuzzleCard]:
    cards = []
    for _, puzzles in groupby(collection.puzzles().values(), key=lambda puzzle: puzzle.grade):
        for number, each in enumerate(puzzles, 1):
            goal = each.goal()
            about = goal.title, goal.task(), each.turns
            cards.append(PuzzleCard(each.id, each.grade, number, each.kind, *about, "new"))
    return cards


def _card(blank: PuzzleCard, result: Result | None) -> PuzzleCard:
    if result is None:
        return blank
    return replace(blank, result="clean" if result.clean else "solved" if result.solved else "tried")
