"""Starting each round, and knowing when there is no more to play."""

import random
from collections import Counter
from collections.abc import Callable

from . import pairing as matching
from .model import League, Outcome, Pairing, Refused, Round, Score
from .standings import standings


def planned_rounds(league: League) -> int:
    """In a round robin, late entries and drop-outs can change it."""
    field, played = len(league.active), len(league.rounds)
    if league.ended:
        return played
    match league.charter.format:
        case "swiss":
            return league.swiss_rounds or league.charter.rounds or _halvings(field)
        case "knockout":
            return _halvings(2 * len(league.rounds[0].pairings) if played else field)
        case "round-robin":
            unmet = matching.past_of(league).unmet()
            busiest = max(Counter(seed for pair in unmet for seed in pair).values(), default=0)
            return played + max(busiest, -(-len(unmet) // max(1, field // 2)))


def has_next_round(league: League) -> bool:
    enough = len(league.active) >= 2 or (league.charter.format == "knockout" and bool(league.rounds))
    return enough and len(league.rounds) < planned_rounds(league)


def is_over(league: League) -> bool:
    return league.ended or (bool(league.rounds) and not league.open_pairings() and not has_next_round(league))


def start_round(league: League, now: float, lots: random.Random) -> None:
    if is_over(league):
        raise Refused("The league is over.")
    if league.open_pairings():
        raise Refused(f"Round {len(league.rounds)} still has a game with no result.")
    if not has_next_round(league):
        raise Refused("A league needs at least 2 players.")
    if not league.rounds:
        for seed, player in enumerate(lots.sample(league.active, len(league.players))):
            player.seed = seed
        league.swiss_rounds = planned_rounds(league) if league.charter.format == "swiss" else 0
    ids = {player.seed: player.id for player in league.players.values()}
    pairings = [Pairing(league.new_id(), [ids[seed] for seed in seeds]) for seeds in _draw(league)]
    league.rounds.append(Round(pairings, now + league.charter.round_seconds))
    league.note(f"Round {len(league.rounds)} has begun.")
    for pairing in pairings:
        settle_unplayable(league, pairing)


def apply(league: League, change: Callable[[League], object], now: float, lots: random.Random) -> None:
    """Makes a change, with what follows from it.

    A game that it brings about late in a round has half a round's time, or one player could claim it before
    the other had heard of it. And the next round starts, if the organiser has left that to the league.
    """
    known = {(pairing.id, len(pairing.replays)) for pairing in league.open_pairings()}
    change(league)
    soonest = now + league.charter.round_seconds / 2
    for pairing in league.open_pairings():
        if (pairing.id, len(pairing.replays)) not in known and league.due(pairing) < soonest:
            pairing.due = soonest
    while league.charter.automatic and league.rounds and not league.open_pairings() and not is_over(league):
        start_round(league, now, lots)


def move_deadline(league: League, due: float, now: float) -> None:
    if not league.open_pairings():
        raise Refused("No round is under way.")
    if due <= now:
        raise Refused("The new deadline has already passed.")
    way = "later" if due > league.rounds[-1].due else "earlier"
    league.rounds[-1].due = due
    for pairing in league.rounds[-1].pairings:
        pairing.due = None
    league.note(f"The organiser made the deadline of round {len(league.rounds)} {way}.", ruling=True)


def end(league: League) -> None:
    if not league.rounds or is_over(league):
        raise Refused("The league is not under way.")
    league.ended = True
    league.note(f"The organiser ended the league in round {len(league.rounds)}.", ruling=True)


def settle_unplayable(league: League, pairing: Pairing) -> None:
    """A bye, or a game that a player who has withdrawn forfeits."""
    players = [league.players[player] for player in pairing.players]
    staying = [player for player in players if not player.withdrawn]
    if pairing.bye:
        pairing.outcome = Outcome(Score(players[0].id), "bye")
    elif len(staying) < 2:
        # A bracket needs a name in every place, so of two who have both gone, one forfeits again later.
        through = staying or (players if league.charter.format == "knockout" else [])
        pairing.outcome, pairing.reports = Outcome(Score(through[0].id if through else None), "forfeit"), {}


def _draw(league: League) -> list[tuple[int, ...]]:
    """The seeds of each pairing, in the order that they are shown."""
    past = matching.past_of(league)
    if league.charter.format == "knockout":
        return [
            matching.in_starting_order(past, (min(seeds), max(seeds))) if len(seeds) == 2 else seeds
            for seeds in _bracket(league)
        ]
    if league.charter.format == "swiss":
        pairs = matching.swiss(league, past)
        rank = {league.players[row.player].seed: row.rank for row in standings(league)}
        pairs.sort(key=lambda pair: sorted(rank[seed] for seed in pair))
    else:
        pairs = matching.round_robin(past)
    by_circle = league.charter.format == "round-robin" and matching.keeps_to_circle(past, pairs)
    ordered = [
        matching.in_circle_order(past.places, pair) if by_circle else matching.in_starting_order(past, pair)
        for pair in pairs
    ]
    return [*ordered, *((seed,) for seed in past.resting(pairs))]


def _bracket(league: League) -> list[tuple[int, ...]]:
    if league.rounds:
        line = [league.players[p.winner].seed for p in league.rounds[-1].pairings if p.winner is not None]
    else:
        line = [0]
        while len(line) < len(league.players):  # byes are spread evenly, and no two meet
            line = [each for seed in line for each in (seed, 2 * len(line) - 1 - seed)]
    return [
        tuple(seed for seed in line[place : place + 2] if seed < len(league.players))
        for place in range(0, len(line), 2)
    ]


def _halvings(field: int) -> int:
    return max(1, (field - 1).bit_length())
