"""The people at a table: invitations, stand-ins and chat."""

from fastapi import APIRouter, Request, Response

from ...bots.levels import bot
from .. import seating
from ..adapters import adapter
from ..errors import Conflict, Forbidden
from ..match import Match
from ..presenting import headline
from ..schema import Admissions, Candidates, Done, Invitation, Invited, Joining, Said, StandIn
from ..tokens import new_token
from ..wire import parse, reply, shapes
from .context import At, Visitor, address_of

router = APIRouter(prefix="/api/games/{id}")


@router.post("/seats/{seat}/invitation", **shapes(Invitation))
async def reissue_invitation(at: At, seat: int) -> Response:
    """For the host. Whoever had the seat loses it to whoever opens the new link."""
    seating.check_host(at.table.match, at.caller.visitor)
    token, taken = new_token(), not seating.person(at.table.match, seat).vacant
    name, reissues = await at.table.change(
        lambda now: seating.reissued(now, seat, token),
        lambda now: (seating.name_of(now, seat), now.seats[seat].reissues),
    )
    if taken:
        await at.table.say("", f"The host has made a new invitation for {name}'s seat.")
    return reply(Invitation(token, reissues))


@router.post("/invitation", **shapes(Invited, Invitation))
async def read_invitation(at: At) -> Response:
    """A POST, to keep the token out of the address."""
    token = parse(at.body, Invitation).token

    def look(match: Match) -> Invited:
        seat = seating.invited_to(match, token)
        game = match.game
        monster = None if seat is None or game.number else adapter(game).monster_of(match.setup, seat)
        monster = monster and monster.strip().splitlines()[0]
        return Invited(
            seat=seat,
            game=game.name,
            title=headline(match)[0],
            started=game.number > 0,
            monster=monster,
            yours=bool(at.seats(match)),
            hosting=at.caller.visitor == match.host,
            finished=game.result is not None,
            blind=seat is not None and seating.comes_blind(match, seat, at.caller.visitor),
        )

    return reply(await at.table.read(look))


@router.post("/invitation/monsters", **shapes(Admissions, Candidates))
async def check_guest_monsters(at: At) -> Response:
    """Which of these monsters the invitation's guest may bring."""
    match, candidates = at.table.match, parse(at.body, Candidates)
    seating.invitee(match, candidates.token)
    if match.game.number:
        raise Conflict("The game is under way, so its monsters stay as they are.")
    return reply(Admissions(await at.server.pool.slow.run(at.asker, seating.refusals, match, candidates)))


@router.post("/guests", **shapes(Done, Joining))
async def join_game(at: At, visitor: Visitor) -> Response:
    joining = parse(at.body, Joining)

    async def change(match: Match) -> Match:
        if match.game.number:
            return seating.joined(match, joining, visitor)
        return await at.server.pool.slow.run(at.asker, seating.joined, match, joining, visitor)  # sets it up

    await at.table.rework(change, lambda _: None)
    return reply(Done())


@router.put("/seats/{seat}/stand-in", **shapes(Done, StandIn))
async def set_stand_in(at: At, seat: int) -> Response:
    """Hands an absent person's seat to a bot, or ends that. A guest may ask while the host is away."""
    level, audience, news = parse(at.body, StandIn).bot, at.table.audience, []
    if level is not None:
        bot(level)

    def change(match: Match) -> Match:
        before, name, own = seating.person(match, seat), seating.name_of(match, seat), seat in at.seats(match)
        may = seating.may_call_stand_in(match, at.caller, seat, host_present=audience.host_present(match))
        if not (own or may or at.caller.visitor == match.host):
            raise Forbidden(
                "That is for the host. While the host is away, a player may ask for a stand-in "
                "for whoever the game is waiting for."
            )
        if level and not own and seat in audience.present(match):
            raise Conflict(f"{name} is here, and can play for themselves.")
        if level and not before.stand_in:
            news.append(f"The computer plays for {name}.")
        elif before.stand_in and not level:
            news.append(f"{name} has their seat back." if own else f"The computer stops playing for {name}.")
        return seating.with_stand_in(match, seat, level)

    await at.table.apply(change)
    for text in news:
        await at.table.say("", text)
    return reply(Done())


@router.post("/chat", **shapes(Done, Said))
async def say(request: Request, at: At) -> Response:
    at.server.rates.chat.spend(at.caller.visitor or at.caller.token_hash or address_of(request))
    said = parse(at.body, Said)
    names = await at.table.read(lambda now: [seating.name_of(now, seat) for seat in at.seats(now)])
    await at.table.say(" and ".join(names) or f"{said.name.strip() or 'Someone'} (watching)", said.text)
    return reply(Done())
