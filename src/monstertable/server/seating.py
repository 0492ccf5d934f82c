"""Starting a match, and changes to who sits where."""

from msgspec.structs import replace

from .. import games
from ..bots.levels import LEVELS
from ..engine.decision import Json
from ..engine.errors import InvalidInput, unknown
from ..engine.game import Game
from .adapters import adapter
from .errors import Forbidden, NotFound, UnknownToken, Unrecognised
from .match import Caller, Match, Seat
from .schema import GUEST, HUMAN, Joining, NewGame
from .tokens import hashed, new_id, new_token

PLAYERS = (HUMAN, GUEST, *(f"bot:{level}" for level in LEVELS))


def start(setup: Json) -> Game:
    """With unpredictable dice, and no access to files."""
    return games.start(setup, "set-up", folder=None, seed=None)


def seated(request: NewGame, host: str, visitor: str | None) -> tuple[Match, list[str | None]]:
    """A new match, and a token for each person's seat. A guest's token is its invitation."""
    for index, player in enumerate(request.players):
        if player not in PLAYERS:
            raise InvalidInput(f"players[{index}]: {unknown('player', player, PLAYERS)}")
    setup = {"game": request.setup} if isinstance(request.setup, str) else request.setup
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
    return Match(new_id(), game, tuple(seats), host, setup), tokens


def rematch_of(match: Match) -> Match:
    seats = tuple(replace(seat, stand_in=None) for seat in match.seats)
    return Match(new_id(), start(match.setup), seats, match.host, match.setup)


def person(match: Match, index: int) -> Seat:
    if index not in range(len(match.seats)) or match.seats[index].player != HUMAN:
        raise NotFound(f"No person has seat {index} in this game.")
    return match.seats[index]


def check_host(match: Match, visitor: str | None) -> None:
    if visitor != match.host:
        raise Forbidden("Only the host of this game can do that.")


def reissued(match: Match, index: int, token: str) -> Match:
    """Whoever had the seat, and any earlier link to it, no longer has it."""
    person(match, index)
    return match.with_seat(index, token_hash=hashed(token), visitor=None, vacant=True)


def invited_to(match: Match, token: str) -> int | None:
    try:
        [index] = match.held_by(Caller(hashed(token), None))
    except UnknownToken:
        return None
    return index if match.seats[index].vacant else None


def joined(match: Match, joining: Joining, visitor: str) -> Match:
    """An invitation works once. Before the first move, the game is set up afresh for the guest."""
    index = invited_to(match, joining.token)
    if index is None:
        raise Unrecognised("This invitation has been used or replaced. Ask the host for a new one.")
    if not match.game.number and (joining.name or joining.monster):
        names = match.game.view(None)["names"]
        names[index] = joining.name or names[index]
        setup = {**match.setup, "names": names}
        if joining.monster:
            setup = adapter(match.game).with_monster(setup, index, joining.monster)
        match = replace(match, game=start(setup), setup=setup, number=match.number + 1, epoch=match.epoch + 1)
    return match.with_seat(index, token_hash=None, visitor=visitor, vacant=False, stand_in=None)
