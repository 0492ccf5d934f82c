"""A league's pairings: playing them online, reporting them, and the organiser's rulings."""

import time
from typing import Annotated

import msgspec
from fastapi import APIRouter, Response

from ...league import results
from ...league.model import League, Score
from ..clock import arrived
from ..leagues.rights import own_pairing, pairing_of
from ..leagues.views import LeagueView
from ..table import LiveTable
from ..tokens import hashed, new_token
from ..wire import parse, reply, shapes
from .leagues import AtDesk, Desk, Organiser

Reason = Annotated[str, msgspec.Meta(max_length=200)]
router = APIRouter(prefix="/api/leagues/{league}/pairings/{pairing}")


class PairingGame(msgspec.Struct):
    game: str


class SeatToken(PairingGame):
    token: str


class Ruling(msgspec.Struct, forbid_unknown_fields=True):
    score: Score | None  # null takes the result away, so that the game can be played
    forfeit: bool = False
    reason: Reason = ""


@router.post("/game", **shapes(PairingGame))
async def play_pairing(desk: AtDesk, pairing: int) -> Response:
    """For its players. Whoever asks second joins the first one's game."""
    table, _ = await _sit_down(desk, pairing)
    return reply(PairingGame(table.match.id))


@router.post("/token", **shapes(SeatToken))
async def make_seat_token(desk: AtDesk, pairing: int) -> Response:
    """For its players: the same, with a token for your own bot. An earlier token stops working."""
    table, seat = await _sit_down(desk, pairing)
    token = new_token()
    await table.apply(lambda match: match.with_seat(seat, token_hash=hashed(token)))
    return reply(SeatToken(table.match.id, token))


@router.post("/report", **shapes(LeagueView, Score))
async def report_result(desk: AtDesk, pairing: int) -> Response:
    """For its players, after a game at a real table. It counts once both have reported the same."""
    _, player = own_pairing(desk.league, pairing, desk.visitor)
    score = parse(desk.body, Score)
    return await desk.change(
        lambda league: results.report(league, pairing_of(league, pairing), player, score)
    )


@router.post("/dispute", **shapes(LeagueView))
async def dispute_report(desk: AtDesk, pairing: int) -> Response:
    """For its players. Denies the other's report, and leaves the result to the organiser."""
    _, player = own_pairing(desk.league, pairing, desk.visitor)
    return await desk.change(lambda league: results.dispute(league, pairing_of(league, pairing), player))


@router.put("/result", **shapes(LeagueView, Ruling))
async def rule_on_pairing(desk: Organiser, pairing: int) -> Response:
    """For the organiser."""
    ruling = parse(desk.body, Ruling)

    def change(league: League) -> None:
        found = pairing_of(league, pairing)
        if ruling.score is None:
            results.reopen(league, found, ruling.reason)
        else:
            results.rule(league, found, ruling.score, forfeit=ruling.forfeit, reason=ruling.reason)

    return await desk.change(change)


async def _sit_down(desk: Desk, pairing_id: int) -> tuple[LiveTable, int]:
    (_, player), office = own_pairing(desk.league, pairing_id, desk.visitor), desk.server.leagues
    table = await desk.server.tables.get(await office.game_of(desk.id, pairing_id, desk.asker))
    await office.change(desk.id, lambda league: results.come(pairing_of(league, pairing_id), player))
    seat = [each.visitor for each in table.match.seats].index(desk.visitor)
    league = await office.read(desk.id)
    waits = time.time() < league.due(pairing_of(league, pairing_id))  # by then the other has had time to come
    await table.apply(lambda match: arrived(match, seat, desk.server.tables.running.now(), waits=waits))
    return table, seat
