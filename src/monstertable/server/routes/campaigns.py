"""The campaign: its missions, a visitor's save slots, and the games that count for them."""

import asyncio
from typing import get_args
from weakref import WeakValueDictionary

import msgspec
from fastapi import APIRouter, Request, Response

from ...engine.decision import Json
from ...engine.errors import InvalidInput, unknown
from ...games import kind_of
from ...rampage import missions
from ...rampage.missions import campaign
from ...rampage.missions.campaign import Briefing
from ...rampage.model.design import Design
from ...rampage.model.mission import Difficulty
from ...rampage.monsters.costs import points
from ...rampage.monsters.formats.writing import export
from .. import limits, seating
from ..errors import Conflict, NotFound
from ..match import Match
from ..schema import HUMAN, Created, Done, NewGame
from ..storage.campaigns import Slot
from ..wire import parse, reply, shapes
from ..workers.pool import Asker
from .context import Body, Server, TheServer, UploadBody, Visitor
from .games import check_room_for_game
from .pooled import in_worker
from .setups import Verdict, uploaded_table

router = APIRouter(prefix="/api")
_starting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()  # by slot


class CampaignBook(msgspec.Struct):
    missions: list[Briefing]
    acts: tuple[str, ...]  # they share the missions evenly
    eggs: list[Design]
    rules: Json
    hatchling_points: int
    main_reward: int
    side_reward: int


class MissionFile(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    data: bytes
    monster: str | None = None  # in place of the one that it suggests
    difficulty: Difficulty | None = None


class CheckedMission(Verdict):
    briefing: Briefing | None
    setup: Json | None  # to start a game with


class MissionRecord(msgspec.Struct):
    name: str
    open: bool
    stars: list[int]  # the goals that have been met; the main goal is 0
    best: Difficulty | None  # the hardest that it has been won on
    game: str | None  # an attempt that is under way


class Campaign(msgspec.Struct):
    id: str
    version: int  # of its monster
    difficulty: Difficulty
    monster: Design  # with all the experience that it has earned
    points: int
    limit: int
    missions: list[MissionRecord]


class CampaignList(msgspec.Struct):
    campaigns: list[Campaign]
    most: int


class DifficultyChoice(msgspec.Struct, forbid_unknown_fields=True):
    difficulty: Difficulty


class Hatching(DifficultyChoice):
    monster: Design


class Growth(msgspec.Struct, forbid_unknown_fields=True):
    monster: Design
    version: int  # the one that was edited


class NewAttempt(msgspec.Struct, forbid_unknown_fields=True):
    mission: str
    instead_of: str | None = None  # a game under way, to be thrown away


class Attempt(msgspec.Struct):
    campaign: Campaign | None  # null for a game that is for none of yours
    mission: str = ""
    new_stars: list[int] = []  # the goals that this game was the first to meet
    earned: int = 0  # the experience for them


@router.get("/missions", **shapes(CampaignBook))
@in_worker
def list_missions() -> Response:
    rewards = campaign.HATCHLING_POINTS, campaign.MAIN_REWARD, campaign.SIDE_REWARD
    rules = {"extends": campaign.RULES}
    return reply(CampaignBook(campaign.briefings(), campaign.ACTS, campaign.eggs(), rules, *rewards))


@router.post("/missions/checks", **shapes(CheckedMission, MissionFile))
@in_worker
def check_mission(body: UploadBody) -> Response:
    """Reads a player's own mission file. Nothing is stored."""
    file = parse(body, MissionFile)
    try:
        setup = uploaded_table(file.name, file.data)
        kind_of(setup, file.name)
        setup = missions.played_with(setup, file.name, file.monster, file.difficulty)
        return reply(CheckedMission(None, campaign.briefing(setup, file.name), setup))
    except InvalidInput as refusal:
        return reply(CheckedMission(str(refusal), None, None))


@router.get("/campaigns", **shapes(CampaignList))
def list_campaigns(visitor: Visitor, server: TheServer) -> Response:
    return reply(
        CampaignList([*map(_shown, server.storage.campaigns.of(visitor))], limits.CAMPAIGNS_A_VISITOR)
    )


@router.post("/campaigns", **shapes(Campaign, Hatching))
async def hatch(body: Body, visitor: Visitor, server: TheServer) -> Response:
    hatching = await server.pool.slow.run(Asker(visitor), _hatching, body)
    slot = await asyncio.to_thread(
        server.storage.campaigns.add, visitor, hatching.monster, hatching.difficulty
    )
    return reply(_shown(await _load(server, visitor, slot)))


@router.get("/campaigns/attempts/{game}", **shapes(Attempt))
def read_attempt(game: str, visitor: Visitor, server: TheServer) -> Response:
    """What a game counts for, and what it has earned."""
    if (found := server.storage.campaigns.attempt(visitor, game)) is None:
        return reply(Attempt(None))
    slot, mission = found
    stars = [star for star, first in slot.stars.items() if first == game]
    return reply(
        Attempt(_shown(slot), mission, sorted(goal for _, goal in stars), campaign.experience(stars))
    )


@router.get("/campaigns/{slot}", **shapes(Campaign))
async def read_campaign(slot: str, visitor: Visitor, server: TheServer) -> Response:
    return reply(_shown(await _load(server, visitor, slot)))


@router.put("/campaigns/{slot}/monster", **shapes(Campaign, Growth))
async def grow(slot: str, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """It may be rebuilt in any way that its experience pays for. A stale `version` is a 409."""
    saved = await _load(server, visitor, slot)
    growth = await server.pool.slow.run(Asker(visitor), _growth, body, list(saved.stars))
    await asyncio.to_thread(server.storage.campaigns.save_monster, saved, growth.monster, growth.version)
    return reply(_shown(await _load(server, visitor, slot)))


@router.put("/campaigns/{slot}/difficulty", **shapes(Campaign, DifficultyChoice))
def set_difficulty(slot: str, body: Body, visitor: Visitor, server: TheServer) -> Response:
    """For the attempts that begin from now on."""
    campaigns = server.storage.campaigns
    campaigns.set_difficulty(campaigns.load(visitor, slot), parse(body, DifficultyChoice).difficulty)
    return reply(_shown(campaigns.load(visitor, slot)))


@router.delete("/campaigns/{slot}", **shapes(Done))
async def delete_campaign(slot: str, visitor: Visitor, server: TheServer) -> Response:
    """With its unfinished games."""
    saved = await _load(server, visitor, slot)
    for game in saved.under_way.values():
        await server.tables.delete(game)
    await asyncio.to_thread(server.storage.campaigns.delete, saved)
    return reply(Done())


@router.post("/campaigns/{slot}/attempts", **shapes(Created, NewAttempt))
async def start_attempt(
    slot: str, request: Request, body: Body, visitor: Visitor, server: TheServer
) -> Response:
    """A mission has one game under way at a time. Whoever asks second joins it."""
    wanted = parse(body, NewAttempt)
    async with _starting.setdefault(slot, asyncio.Lock()):
        saved = await _load(server, visitor, slot)
        if wanted.mission not in missions.names():
            raise NotFound(unknown("mission", wanted.mission, missions.names()))
        if wanted.mission not in campaign.open_missions(saved.stars):
            raise Conflict("This mission opens when the one before it has been won.")
        if (earlier := saved.under_way.get(wanted.mission)) and earlier != wanted.instead_of:
            return reply(Created(earlier, []))
        await check_room_for_game(server, request, visitor)
        match = await server.pool.slow.run(Asker(visitor), _match, saved, wanted.mission, visitor)
        if earlier:
            await server.tables.delete(earlier)
        await asyncio.to_thread(server.storage.campaigns.add_attempt, saved, wanted.mission, match.id)
        await server.tables.add(match)
    return reply(Created(match.id, []))


async def _load(server: Server, visitor: str, slot: str) -> Slot:
    return await asyncio.to_thread(server.storage.campaigns.load, visitor, slot)


def _hatching(body: bytes) -> Hatching:
    hatching = parse(body, Hatching)
    return Hatching(hatching.difficulty, campaign.grown(hatching.monster, ()))


def _growth(body: bytes, stars: list[campaign.Star]) -> Growth:
    growth = parse(body, Growth)
    return Growth(campaign.grown(growth.monster, stars), growth.version)


def _monster(slot: Slot) -> Design:
    return msgspec.structs.replace(slot.monster, experience=campaign.experience(slot.stars))


def _match(slot: Slot, mission: str, visitor: str) -> Match:
    monster = export([_monster(slot)], "json", campaign.ruleset())
    setup = missions.played_with(missions.setup_of(mission), mission, monster, slot.difficulty)
    return seating.seated(NewGame(setup, [HUMAN, f"bot:{slot.difficulty}"]), visitor, visitor)[0]


def _shown(slot: Slot) -> Campaign:
    monster, stars = _monster(slot), slot.stars
    records = []
    for name in missions.names():
        won_on = {each.difficulty for each in slot.awards if each.mission == name}
        best = next((level for level in get_args(Difficulty)[::-1] if level in won_on), None)
        met = sorted(goal for mission, goal in stars if mission == name)
        records.append(
            MissionRecord(name, name in campaign.open_missions(stars), met, best, slot.under_way.get(name))
        )
    limit = campaign.HATCHLING_POINTS + monster.experience
    return Campaign(
        slot.id, slot.version, slot.difficulty, monster, points(monster, campaign.ruleset()), limit, records
    )
