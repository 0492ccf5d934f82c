"""The people at a table: invitations, stand-ins and chat."""

from fastapi import APIRouter, Request, Response

from ...bots.levels import bot
from .. import seating
from ..adapters import adapter
from ..errors import Conflict
from ..match import Match
from ..presenting import headline
from ..schema import Done, Invitation, Invited, Joining, Said, StandIn
from ..tokens import new_token
from ..wire import parse, reply, shapes
from .context import At, Visitor, address_of

router = APIRouter(prefix="/api/games/{id}")


@router.post("/seats/{seat}/invitation", **shapes(Invitation))
async def reissue_invitation(at: At, seat: int) -> Response:
    """For the host. Whoever had the seat loses it to whoever opens the new link."""
    seating.check_host(at.table.match, at.caller.visitor)
    token, taken = new_token(), not seating.person(at.table.match, seat).vacant
    name = await at.table.change(lambda now: seating.reissued(now, seat, token), lambda now: _name(now, seat))
    if taken:
        await at.table.say("", f"The host has made a new invitation for {name}'s seat.")
    return reply(Invitation(token))


@router.post("/invitation", **shapes(Invited, Invitation))
async def read_invitation(at: At) -> Response:
    """A POST, to keep the token out of the address."""
    token = parse(at.body, Invitation).token

    def look(match: Match) -> Invited:
        seat = seating.invited_to(match, token)
        game = match.game
        monster = None if seat is None or game.number else adapter(game).monster_of(match.setup, seat)
        monster = monster and monster.strip().splitlines()[0]
        return Invited(seat, game.name, headline(match)[0], game.number > 0, monster, bool(at.seats(match)))

    return reply(await at.table.read(look))


@router.post("/guests", **shapes(Done, Joining))
async def join_game(at: At, visitor: Visitor) -> Response:
    joining = parse(at.body, Joining)
    await at.table.apply(lambda now: seating.joined(now, joining, visitor))
    return reply(Done())


@router.put("/seats/{seat}/stand-in", **shapes(Done, StandIn))
async def set_stand_in(at: At, seat: int) -> Response:
    """The host may hand an absent person's seat to a bot. That person, or the host, ends it."""
    level = parse(at.body, StandIn).bot
    if level is not None:
        bot(level)

    def change(match: Match) -> Match:
        seating.person(match, seat)
        if seat not in at.seats(match):
            seating.check_host(match, at.caller.visitor)
            if level and seat in at.table.audience.present(match):
                raise Conflict(f"{_name(match, seat)} is here, and can play for themselves.")
        return match.with_seat(seat, stand_in=level)

    name = await at.table.change(change, lambda now: _name(now, seat))
    await at.table.say("", f"The computer plays for {name}." if level else f"{name} has their seat back.")
    return reply(Done())


@router.post("/chat", **shapes(Done, Said))
async def say(request: Request, at: At) -> Response:
    at.server.rates.chat.spend(at.caller.visitor or at.caller.token_hash or address_of(request))
    said = parse(at.body, Said)
    names = await at.table.read(lambda now: [_name(now, seat) for seat in at.seats(now)])
    await at.table.say(" and ".join(names) or f"{said.name.strip() or 'Someone'} (watching)", said.text)
    return reply(Done())


def _name(match: Match, seat: int) -> str:
    return str(match.game.view(None)["names"][seat])
