"""Starting a match, and changes to who sits where."""

import hmac

from msgspec.structs import replace

from .. import games
from ..bots.levels import LEVELS
from ..engine.decision import Json
from ..engine.errors import InvalidInput, unknown
from ..engine.game import Game
from ..engine.names import distinct
from .adapters import adapter
from .errors import Conflict, Forbidden, NotFound, Unrecognised
from .match import Caller, Clock, Match, Seat
from .schema import GUEST, HUMAN, Candidates, Joining, NewGame
from .tokens import hashed, new_id, new_token

PLAYERS = (HUMAN, GUEST, *(f"bot:{level}" for level in LEVELS))


def start(setup: Json) -> Game:
    """With unpredictable dice, and no access to files."""
    return games.start(setup, "set-up", folder=None, seed=None)


def seated(request: NewGame, host: str, visitor: str | None) -> tuple[Match, list[str | None]]:
    """A new match, and a token for each person's seat. A guest's token is its invitation."""
    for index, player in enumerate(request.players):
        if player not in PLAYERS:
            raise InvalidInput(f"Player {index + 1}: {unknown('player', player, PLAYERS)}")
    setup = games.named(request.setup) if isinstance(request.setup, str) else request.setup
    setup = games.tidied(setup, "set-up")
    game = start(setup)
    if len(request.players) != game.seats:
        raise InvalidInput(
            f"players: the set-up has {game.seats} seats, and {len(request.players)} are given."
        )
    tokens = [new_token() if player in (HUMAN, GUEST) else None for player in request.players]
    seats = (
        Seat(HUMAN, hashed(token), visitor if player == HUMAN else None, vacant=player == GUEST)
        if token
        else Seat(player)
        for player, token in zip(request.players, tokens, strict=True)
    )
    clock = Clock(request.clock) if request.clock else None
    return Match(new_id(), game, tuple(seats), host, setup, clock=clock), tokens


def rematch_of(match: Match, game: Game) -> Match:
    seats = tuple(
        replace(seat, stand_in=None, blind=False, confidant=None, covered=False) for seat in match.seats
    )
    clock = match.clock and Clock(match.clock.control)
    return Match(new_id(), game, seats, match.host, match.setup, clock=clock)


def person(match: Match, index: int) -> Seat:
    if index not in range(len(match.seats)) or match.seats[index].player != HUMAN:
        raise NotFound(f"No person has seat {index} in this game.")
    return match.seats[index]


def check_host(match: Match, visitor: str | None) -> None:
    if visitor != match.host:
        raise Forbidden("Only the host of this game can do that.")


def is_out(match: Match, index: int) -> bool:
    """Whether the game goes on without this seat."""
    return match.game.result is None and not match.game.in_play(index)


def reissued(match: Match, index: int, token: str) -> Match:
    """Whoever had the seat, and any earlier link to it, no longer has it."""
    seat = person(match, index)
    _check_playing(match, index)
    if not (seat.vacant or seat.blind) and match.game.keeps_secret(index):
        match = match.with_seat(index, blind=True, confidant=seat.visitor)
    for other, neighbour in enumerate(match.seats):
        # Whoever is leaving a shared screen may still be in front of it.
        if seat.visitor and neighbour.visitor == seat.visitor and match.game.keeps_secret(other):
            match = match.with_seat(other, covered=True)
    return match.with_seat(
        index, token_hash=hashed(token), visitor=None, vacant=True, covered=False, reissues=seat.reissues + 1
    )


def invited_to(match: Match, token: str) -> int | None:
    for index, seat in enumerate(match.seats):
        if seat.vacant and hmac.compare_digest(seat.token_hash or "", hashed(token)):
            return index
    return None


def invitee(match: Match, token: str) -> int:
    if (index := invited_to(match, token)) is None:
        raise Unrecognised("This invitation has been used or replaced. Ask the host for a new one.")
    return index


def comes_blind(match: Match, index: int, visitor: str | None) -> bool:
    """Whether a newcomer would play without the seat's secrets: any link may be in an opponent's hands."""
    seat, game = match.seats[index], match.game
    made_by_another = seat.blind or (game.number > 0 and game.keeps_secret(index))
    return made_by_another and (visitor is None or visitor != seat.confidant)


def joined(match: Match, joining: Joining, visitor: str) -> Match:
    """An invitation works once. Before the first move, the game is set up afresh for the guest."""
    index = invitee(match, joining.token)
    _check_playing(match, index)
    blind = comes_blind(match, index, visitor)
    if not match.game.number and (joining.name or joining.monster):
        names = match.game.view(None)["names"]
        if joining.name.strip():
            names[index] = distinct(joining.name, names[:index] + names[index + 1 :])
        setup = {**match.setup, "names": names}
        if joining.monster:
            setup = adapter(match.game).with_monster(setup, index, joining.monster)
        match = replace(match, game=start(setup), setup=setup, number=match.number + 1, epoch=match.epoch + 1)
    match = replace(match, earlier=())  # nobody takes back a move that was another's
    return match.with_seat(index, token_hash=None, visitor=visitor, vacant=False, stand_in=None, blind=blind)


def refusals(match: Match, candidates: Candidates) -> list[str | None]:
    """Only setting the game up tells: a scenario, a condition or the map may object to a monster."""
    index = invitee(match, candidates.token)

    def refusal(monster: str) -> str | None:
        try:
            start(adapter(match.game).with_monster(match.setup, index, monster))
        except InvalidInput as error:
            return str(error).removeprefix("set-up: ")
        return None

    return [refusal(monster) for monster in candidates.monsters]


def may_call_stand_in(match: Match, caller: Caller, index: int, *, host_present: bool) -> bool:
    """For someone else's seat. While the host is away, a guest may, for a seat that holds the game up."""
    seat, decision = match.seats[index], match.game.decision
    if seat.player != HUMAN or decision is None or is_out(match, index) or match.league:
        return False
    if caller.visitor == match.host:
        return True
    by_script = caller.token_hash or not (seat.visitor or seat.vacant)  # a script never looks present
    if host_present or by_script or all(is_out(match, own) for own in match.held_by(caller)):
        return False
    return bool(seat.stand_in) or (seat.vacant if match.waiting else decision.seat == index)


def with_stand_in(match: Match, index: int, level: str | None) -> Match:
    if level:
        _check_playing(match, index)
    return match if person(match, index).stand_in == level else match.with_seat(index, stand_in=level)


def name_of(match: Match, index: int) -> str:
    return str(match.game.latest_view()["names"][index])


def _check_playing(match: Match, index: int) -> None:
    if match.game.result:
        raise Conflict("This game is over.")
    if is_out(match, index):
        raise Conflict(f"{name_of(match, index)} is out of this game.")
