"""The table, worked out afresh from the results, so that a correction needs nothing else."""

from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

import msgspec

from .model import Format, League, Pairing


class Tally(msgspec.Struct):
    points: float = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    walkovers: int = 0  # in a round robin, games that it cannot play because the other has withdrawn
    margin: int = 0
    experience: int = 0
    against: list[tuple[int, float]] = []  # each opponent, and the points taken from them


Tallies = dict[int, Tally]


class TieBreak(NamedTuple):
    name: str
    text: str
    value: Callable[[Tally, Tallies], float]


HEAD_TO_HEAD = TieBreak(
    "Head to head",
    "Points taken from the players who are level with you.",
    lambda own, field: sum(taken for other, taken in own.against if field[other].points == own.points),
)
OPPOSITION = TieBreak(
    "Opposition",
    "The points of everyone you were paired with, added up (Buchholz). A harder draw ranks higher.",
    lambda own, field: sum(field[other].points for other, _ in own.against),
)
QUALITY = TieBreak(
    "Quality of wins",
    "The points of everyone you beat, and half those of everyone you drew with (Sonneborn-Berger).",
    lambda own, field: sum(field[other].points * taken for other, taken in own.against),
)
MARGIN = TieBreak("Margin", "Your scores in the games, less your opponents'.", lambda own, field: own.margin)
TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    "round-robin": (HEAD_TO_HEAD, QUALITY, MARGIN),
    "swiss": (OPPOSITION, QUALITY, MARGIN),
    "knockout": (),
}
SCORING: dict[Format, str] = {
    "round-robin": "A win is 1 point and a draw ½. A bye is a rest, and scores nothing. "
    "A player who withdraws gives 1 point to everyone they had yet to meet.",
    "swiss": "A win is 1 point, a draw ½ and a bye 1. Rounds before a late entry score nothing.",
    "knockout": "Each round that you come through is 1 point.",
}


class Standing(msgspec.Struct):
    player: int
    rank: int  # shared by players whom nothing separates
    tally: Tally
    tie_breaks: list[float]
    ahead_on: int | None  # the tie-break that puts it above the next player


def points_from(league: League, pairing: Pairing, player: int) -> float:
    assert pairing.outcome
    if pairing.bye:
        return float(league.charter.format != "round-robin")
    if pairing.winner is None:
        return 0 if pairing.outcome.how == "forfeit" else 0.5
    return float(pairing.winner == player)


def tallies(league: League) -> Tallies:
    found = {player: Tally() for player in league.players}
    for pairing in league.pairings():
        for side, player in enumerate(pairing.players if pairing.outcome else ()):
            _add(found[player], pairing, side, points_from(league, pairing, player))
    if league.charter.format == "round-robin":
        gone = {player.id for player in league.players.values() if player.withdrawn}
        for staying in league.active:
            tally = found[staying.id]
            missed = gone - {other for other, _ in tally.against}
            tally.walkovers = len(missed)
            tally.points += len(missed)
            tally.against += [(other, 1) for other in missed]
    return found


def standings(league: League) -> list[Standing]:
    found, breaks = tallies(league), TIE_BREAKS[league.charter.format]
    rows = [
        Standing(player, 0, tally, [each.value(tally, found) for each in breaks], None)
        for player, tally in found.items()
    ]

    def merit(row: Standing) -> list[float]:
        return [-value for value in (row.tally.points, *row.tie_breaks)]

    table: list[Standing] = []
    for _, level in groupby(sorted(rows, key=merit), merit):
        rank = len(table) + 1
        for row in level:
            row.rank = rank
            table.append(row)
    for row, below in pairwise(table):
        if row.tally.points == below.tally.points:
            pairs = enumerate(zip(row.tie_breaks, below.tie_breaks, strict=True))
            row.ahead_on = next((index for index, (own, other) in pairs if own != other), None)
    return table


def _add(tally: Tally, pairing: Pairing, side: int, points: float) -> None:
    tally.points += points
    if pairing.bye or not pairing.outcome:
        return
    score = pairing.outcome.score
    tally.against.append((pairing.players[1 - side], points))
    tally.wins += points == 1
    tally.draws += points == 0.5
    tally.losses += points == 0
    if score.scores:
        tally.margin += score.scores[side] - score.scores[1 - side]
    if score.experience:
        tally.experience += score.experience[side]
