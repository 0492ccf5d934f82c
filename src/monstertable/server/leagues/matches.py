"""A pairing as a match. Its host is the league, so no person, the organiser included, has a host's powers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf

from msgspec.structs import replace

from ...engine.decision import CONCEDE, Json
from ...engine.game import Game
from ...league.model import DAY, How, League, Pairing, Score
from ...league.results import count_game
from ..adapters import adapter
from ..errors import Refusal
from ..match import LEAGUE, Clock, Match, Seat
from ..schema import HUMAN
from ..tables import Tables
from ..tokens import hashed

LIVE_SECONDS = DAY / 2  # a shorter clock than this waits until both players are at the table


def host_of(league_id: str) -> str:
    return LEAGUE + league_id


def match_for(league_id: str, league: League, pairing: Pairing, game: Game, setup: Json) -> Match:
    players = [league.players[player] for player in pairing.players]
    seats = tuple(
        Seat(HUMAN, visitor=each.owner, stand_in=each.bot) if each.owner else Seat(f"bot:{each.bot}")
        for each in players
    )
    control = league.charter.clock
    clock = Clock(control, held=control.seconds < LIVE_SECONDS) if control else None
    game_id = hashed(f"{league_id} {pairing.id} {len(pairing.replays)}")[:24]
    return Match(game_id, game, seats, host_of(league_id), setup, clock=clock)


def set_up_afresh(match: Match, seat: int, game: Game, setup: Json) -> Match:
    """For a seat whose monster has grown. Once that seat has moved, the game keeps the old one."""
    if setup == match.setup or match.game.result or any(each.seat == seat for each in match.game.frames()):
        return match
    clock = replace(match.clock, earlier={}) if match.clock else None
    renumbered = replace(match, number=match.number + 1, epoch=match.epoch + 1, earlier=(), moved_here=False)
    return replace(renumbered, game=game, setup=setup, clock=clock)


def counting(match: Match) -> Callable[[League], None]:
    """What enters a finished match's result in its league."""
    result, earned = match.game.result, [0, 0]
    assert result
    for seat, _, points in adapter(match.game).earnings():
        earned[seat] = points  # each figure of a swarm shows its monster's

    def count(league: League) -> None:
        for pairing in league.open_pairings():
            if pairing.game == match.id:
                winner = pairing.players[result.winners[0]] if len(result.winners) == 1 else None
                experience = (earned[0], earned[1]) if league.charter.growth else None
                score = Score(winner, (result.scores[0], result.scores[1]), experience)
                count_game(league, match.id, score, _ending(match))

    return count


async def set_aside(tables: Tables, game_id: str) -> None:
    """Takes a game that will not count off its players' lists. It is kept, since a ruling can be undone."""
    with suppress(Refusal):
        table = await tables.get(game_id)
        await table.apply(lambda match: _held_under(match, inf))
        await table.say("", "This game no longer counts: its pairing has been settled in another way.")
        for seat in table.match.seats:
            await asyncio.to_thread(tables.storage.games.leave, game_id, seat.visitor or "")


async def restore(tables: Tables, game_id: str) -> None:
    """Undoes `set_aside`. The clock starts as a new game's does."""
    with suppress(Refusal):
        table = await tables.get(game_id)
        await table.apply(lambda match: _held_under(match, LIVE_SECONDS))
        await table.say("", "This game counts again: the organiser has taken the other result away.")
        for visitor in filter(None, (seat.visitor for seat in table.match.seats)):
            await asyncio.to_thread(tables.storage.games.rejoin, game_id, visitor)


def _ending(match: Match) -> How:
    if match.clock and match.clock.forfeited:
        return "time"
    return "concession" if any(event.type == CONCEDE for event in match.game.log) else "online"


def _held_under(match: Match, seconds: float) -> Match:
    """With its clock waiting for both players, if it gives less than that for a decision."""
    if not match.clock:
        return match
    return replace(match, clock=replace(match.clock, held=match.clock.control.seconds < seconds, seen={}))
