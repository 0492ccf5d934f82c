"""Who may do what in a league."""

from ...league.model import League, Pairing, Player
from ..errors import Forbidden, NotFound


def check_organiser(league: League, visitor: str) -> None:
    if visitor != league.organiser:
        raise Forbidden("Only the organiser of this league can do that.")


def player_of(league: League, player_id: int) -> Player:
    if player_id not in league.players:
        raise NotFound("This league has no such player.")
    return league.players[player_id]


def pairing_of(league: League, pairing_id: int) -> Pairing:
    if found := next((each for each in league.pairings() if each.id == pairing_id), None):
        return found
    raise NotFound("This league has no such pairing.")


def own_place(league: League, player_id: int, visitor: str) -> Player:
    if (player := player_of(league, player_id)).owner != visitor:
        raise Forbidden(f"Only {player.name} can do that.")
    return player


def place_in_charge(league: League, player_id: int, visitor: str) -> Player:
    """For that player, or the organiser."""
    if (player := player_of(league, player_id)).owner != visitor and visitor != league.organiser:
        raise Forbidden(f"Only {player.name} or the organiser can do that.")
    return player


def own_pairing(league: League, pairing_id: int, visitor: str) -> tuple[Pairing, int]:
    """With the id of the visitor's player."""
    pairing, player = pairing_of(league, pairing_id), league.entry_of(visitor)
    if player is None or player.id not in pairing.players:
        raise Forbidden("Only the two players of this pairing can do that.")
    return pairing, player.id
