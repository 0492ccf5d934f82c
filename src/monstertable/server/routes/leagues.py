"""Making, reading and running a league, and its players' places."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, NamedTuple

import msgspec
from fastapi import APIRouter, Depends, Query, Request, Response

from ...bots.levels import bot
from ...engine.errors import InvalidInput
from ...league import entries, games, rounds, terms
from ...league.model import DAY, Charter, EnteredMonster, League, Schedule
from ...rampage.model.design import Design
from .. import limits
from ..errors import Conflict, Damaged, NotFound, TooLarge, TooMany
from ..leagues import rights
from ..leagues.export import standings_csv
from ..leagues.office import LOTS
from ..leagues.views import LeagueSummary, LeagueView, summary_of, view_of
from ..schema import Done, Name, StandIn
from ..storage.leagues import HistoryLine
from ..tokens import new_id
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .context import Body, Server, TheServer, Visitor, address_of

LATEST_LINES, LINES_A_PAGE = 40, 500
router = APIRouter(prefix="/api/leagues")


class LeagueSummaries(msgspec.Struct):
    leagues: list[LeagueSummary]


class LeagueVersion(msgspec.Struct):
    version: int


class LeagueHistory(msgspec.Struct):
    lines: list[HistoryLine]


class LeagueEntry(msgspec.Struct, forbid_unknown_fields=True):
    name: Name
    monster: str = ""  # a roster name or a monster's text


class BotEntry(msgspec.Struct, forbid_unknown_fields=True):
    bot: str
    name: Name = ""
    monster: str = ""  # blank for one from the roster


class LeagueMonster(msgspec.Struct, forbid_unknown_fields=True):
    monster: str


class MonsterCheck(msgspec.Struct):
    refusal: str | None
    design: Design | None
    points: int | None


class NewRound(msgspec.Struct, forbid_unknown_fields=True):
    number: int  # so that a double click starts one round


class RoundDeadline(msgspec.Struct, forbid_unknown_fields=True):
    due: Annotated[float, msgspec.Meta(ge=0, le=36_500 * DAY)]  # seconds since 1970


class Desk(NamedTuple):
    """A visitor who has come to change a league."""

    server: Server
    id: str
    league: League  # as the request came
    visitor: str
    body: bytes

    @property
    def asker(self) -> Asker:
        return Asker(self.visitor)

    async def change(self, change: Callable[[League], object]) -> Response:
        await self.server.leagues.change(self.id, change)
        return reply(await _view(self.server, self.id, self.visitor))


async def _desk(league: str, body: Body, visitor: Visitor, server: TheServer) -> Desk:
    server.rates.leagues.spend(visitor)
    return Desk(server, league, await server.leagues.read(league), visitor, body)


AtDesk = Annotated[Desk, Depends(_desk)]


async def _organiser(desk: AtDesk) -> Desk:
    rights.check_organiser(desk.league, desk.visitor)
    return desk


Organiser = Annotated[Desk, Depends(_organiser)]


@router.post("", **shapes(LeagueView, Charter))
async def create_league(request: Request, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """Whoever makes it is its organiser."""
    server.rates.games.spend(address_of(request))
    if len(body) > limits.LEAGUE_BYTES:
        raise TooLarge(f"A league's rules and maps are over the limit of {limits.LEAGUE_BYTES // 1000} kB.")
    if await asyncio.to_thread(server.storage.leagues.unfinished, visitor) >= limits.LEAGUES_A_VISITOR:
        raise TooMany(f"You run {limits.LEAGUES_A_VISITOR} unfinished leagues. End or delete one first.")
    league, league_id = League(await server.pool.slow.run(Asker(visitor), _charter, body), visitor), new_id()
    league.note("The league is open for entries.")
    await asyncio.to_thread(server.storage.leagues.save, league_id, league)
    return reply(await _view(server, league_id, visitor))


@router.get("", **shapes(LeagueSummaries))
async def list_my_leagues(visitor: Visitor, server: TheServer) -> Response:
    """With whom you play next in each, and by when."""
    leagues, deadlines, found = server.storage.leagues, await server.tables.deadlines(visitor), []
    for league_id in await asyncio.to_thread(leagues.of, visitor):
        with suppress(Damaged, NotFound):
            await server.leagues.count_games(league_id)
            stored = await asyncio.to_thread(leagues.load, league_id)
            found.append(await asyncio.to_thread(summary_of, stored, visitor, deadlines, time.time()))
    return reply(LeagueSummaries(found))


@router.get("/{league}", **shapes(LeagueView))
async def read_league(league: str, request: Request, server: TheServer) -> Response:
    """Anyone who has its id may read it."""
    return reply(await _view(server, league, await server.visitor(request)))


@router.get("/{league}/version", **shapes(LeagueVersion))
def read_league_version(league: str, server: TheServer) -> Response:
    """A cheap way to learn that it has changed."""
    return reply(LeagueVersion(server.storage.leagues.version(league)))


@router.get("/{league}/history", **shapes(LeagueHistory))
def read_league_history(
    league: str, server: TheServer, before: Annotated[int | None, Query(ge=0, le=2**31)] = None
) -> Response:
    """The latest first, a page at a time."""
    return reply(LeagueHistory(server.storage.leagues.history(league, LINES_A_PAGE, before)))


@router.get("/{league}/standings.csv", **shapes(None))
async def export_standings(league: str, server: TheServer) -> Response:
    saving = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(standings_csv(await _view(server, league, None)), headers=saving, media_type="text/csv")


@router.delete("/{league}", **shapes(Done))
async def delete_league(desk: Organiser) -> Response:
    """For the organiser, before the first round."""
    await desk.server.leagues.delete(desk.id)
    return reply(Done())


@router.put("/{league}/schedule", **shapes(LeagueView, Schedule))
async def change_schedule(desk: Organiser) -> Response:
    """For the organiser. The format and the number of rounds can change only before the start."""
    schedule = parse(desk.body, Schedule)
    return await desk.change(lambda league: terms.reschedule(league, schedule))


@router.post("/{league}/rounds", **shapes(LeagueView, NewRound))
async def start_round(desk: Organiser) -> Response:
    """For the organiser."""
    number = parse(desk.body, NewRound).number

    def change(league: League) -> None:
        if number != len(league.rounds) + 1:
            raise Conflict(f"The next round is {len(league.rounds) + 1}, not {number}.")
        rounds.start_round(league, time.time(), LOTS)

    return await desk.change(change)


@router.put("/{league}/deadline", **shapes(LeagueView, RoundDeadline))
async def move_deadline(desk: Organiser) -> Response:
    """For the organiser. It is that of the round under way."""
    due = parse(desk.body, RoundDeadline).due
    return await desk.change(lambda league: rounds.move_deadline(league, due, time.time()))


@router.post("/{league}/end", **shapes(LeagueView))
async def end_league(desk: Organiser) -> Response:
    """For the organiser. The standings become final, and unplayed games count for nothing."""
    return await desk.change(rounds.end)


@router.post("/{league}/players", **shapes(LeagueView, LeagueEntry))
async def join_league(desk: AtDesk) -> Response:
    entry = parse(desk.body, LeagueEntry)
    monster = await _checked(desk, entry.monster) if desk.league.charter.game == "rampage" else None
    return await desk.change(lambda league: entries.enter(league, entry.name, desk.visitor, monster))


@router.post("/{league}/monster-checks", **shapes(MonsterCheck, LeagueMonster))
async def check_league_monster(desk: AtDesk) -> Response:
    """Whether you could enter this monster, or grow yours into it. Nothing is stored."""
    text, league = parse(desk.body, LeagueMonster).monster, desk.league
    if league.charter.game != "rampage":
        raise Conflict("This league has no monsters.")
    own = league.entry_of(desk.visitor)
    try:
        monster = await _checked(desk, text, games.experience_of(league, own) if own else 0)
    except InvalidInput as refusal:
        return reply(MonsterCheck(str(refusal), None, None))
    return reply(MonsterCheck(None, monster.design, monster.points))


@router.post("/{league}/bots", **shapes(LeagueView, BotEntry))
async def add_bot(desk: Organiser) -> Response:
    """For the organiser. `bot` is one of the computer's levels."""
    entry, charter, monster = parse(desk.body, BotEntry), desk.league.charter, None
    bot(entry.bot)
    if charter.game == "rampage" and entry.monster:
        monster = await _checked(desk, entry.monster)
    elif charter.game == "rampage":  # by lot, since the others' monsters are secret
        monster = await desk.server.pool.slow.run(desk.asker, games.ready_made, charter, LOTS.random())
    return await desk.change(lambda league: entries.enter_bot(league, entry.name, entry.bot, monster))


@router.delete("/{league}/players/{player}", **shapes(LeagueView))
async def withdraw_player(desk: AtDesk, player: int) -> Response:
    """For that player, or the organiser."""

    def change(league: League) -> None:
        place = rights.place_in_charge(league, player, desk.visitor)
        entries.withdraw(league, place, by_organiser=place.owner != desk.visitor)

    return await desk.change(change)


@router.post("/{league}/players/{player}/return", **shapes(LeagueView))
async def bring_player_back(desk: Organiser, player: int) -> Response:
    """For the organiser."""
    return await desk.change(lambda league: entries.bring_back(league, rights.player_of(league, player)))


@router.put("/{league}/players/{player}/stand-in", **shapes(LeagueView, StandIn))
async def set_league_stand_in(desk: AtDesk, player: int) -> Response:
    """For that player, or the organiser. A bot plays the place, in a game that is under way too."""
    owner = rights.place_in_charge(desk.league, player, desk.visitor).owner
    level = parse(desk.body, StandIn).bot
    if level is not None:
        bot(level)
    by_organiser = owner != desk.visitor
    answer = await desk.change(
        lambda league: entries.hand_over(
            league, rights.player_of(league, player), level, by_organiser=by_organiser
        )
    )
    await desk.server.leagues.update_game(desk.id, player, desk.asker)
    return answer


@router.put("/{league}/players/{player}/monster", **shapes(LeagueView, LeagueMonster))
async def grow_monster(desk: AtDesk, player: int) -> Response:
    """For that player, where monsters grow. A game that they have moved in keeps the old monster."""
    place = rights.own_place(desk.league, player, desk.visitor)
    text = parse(desk.body, LeagueMonster).monster
    if fixed := games.why_fixed(desk.league, place):
        raise Conflict(fixed)
    monster = await _checked(desk, text, games.experience_of(desk.league, place))
    answer = await desk.change(lambda league: games.grow(league, rights.player_of(league, player), monster))
    await desk.server.leagues.update_game(desk.id, player, desk.asker)
    return answer


async def _view(server: Server, league_id: str, visitor: str | None) -> LeagueView:
    await server.leagues.count_games(league_id)
    leagues = server.storage.leagues
    return await asyncio.to_thread(
        lambda: view_of(leagues.load(league_id), leagues.history(league_id, LATEST_LINES), visitor)
    )


async def _checked(desk: Desk, text: str, experience: int = 0) -> EnteredMonster:
    return await desk.server.pool.slow.run(desk.asker, games.entered, desk.league.charter, text, experience)


def _charter(body: bytes) -> Charter:
    return games.settled(parse(body, Charter))
