"""Moves, concessions and undo, as changes to a match."""

from msgspec.structs import replace

from ..engine.decision import CONCEDE, Decision
from ..engine.errors import IllegalMove
from ..engine.game import Game
from .errors import Conflict, Forbidden
from .match import Match
from .refereeing import Referee

UNDO_DEPTH = 30


def decision_of(match: Match, seats: list[int], number: int | None) -> Decision:
    """The open decision, if it has that number and belongs to one of `seats`."""
    _check_number(match, number)
    decision = match.game.decision
    if not seats or (decision and decision.seat not in seats):
        raise Forbidden("This is not your decision.")
    if decision is None:
        raise IllegalMove("The game is over.")
    if match.clock and match.clock.expired:
        raise Conflict("The time for this decision has run out, so the computer is making it.")
    if match.waiting:
        raise IllegalMove("The game starts when every guest has come.")
    return decision


async def played(referee: Referee, match: Match, move: str, *, by_hand: bool) -> Match:
    """`by_hand` is false for a bot's move or a standing order's."""
    before, game = match.game, await referee.play(match.game, move)
    assert before.decision
    seat = before.decision.seat
    earlier = match.earlier
    if by_hand or not match.seats[seat].bot:  # a person's decision is the end of anyone else's undo
        earlier = tuple(entry for entry in earlier if entry[0] == seat)
    if by_hand:
        earlier = (*earlier, (seat, before))[-UNDO_DEPTH:]
    if earlier and (move == CONCEDE or _has_told(match, game, earlier[-1][0])):
        earlier = ()
    return replace(match, game=game, number=match.number + 1, earlier=earlier, moved_here=True)


async def conceded(referee: Referee, match: Match, seat: int) -> Match:
    game = await referee.concede(match.game, seat)
    return replace(match, game=game, number=match.number + 1, earlier=())


def undone(match: Match, seats: list[int], number: int) -> Match:
    _check_number(match, number)
    if not seats:
        raise Forbidden("Only a player can take a move back.")
    if not match.earlier or match.earlier[-1][0] not in seats:
        raise IllegalMove("Undo stops at a roll, a revealed secret, or another person's decision.")
    *earlier, (_, game) = match.earlier
    return replace(
        match,
        game=game,
        number=number + 1,
        epoch=match.epoch + 1,
        earlier=tuple(earlier),
        moved_here=False,
    )


def _check_number(match: Match, number: int | None) -> None:
    if number not in (None, match.number):
        raise Conflict(f"That answers decision {number}, and the game is at {match.number}.")


def _has_told(match: Match, game: Game, seat: int) -> bool:
    """Whether the last move showed a die or a secret that could not be forgotten."""
    people = [index for index, other in enumerate(match.seats) if index == seat or not other.bot]
    fresh = game.log[len(match.game.log) :]
    return (
        game.result is not None
        or game.dice != match.game.dice
        or any(event.type == CONCEDE for event in fresh)
        or any(game.reveals(event, match.sight(person)) for event in fresh for person in people)
    )
