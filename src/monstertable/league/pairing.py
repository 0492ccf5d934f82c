"""Who meets whom in a round robin or a Swiss league, as a matching of the greatest weight.

Players go by their seeds here. A pair's cost is a tuple, and an earlier part outweighs all the later ones.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

import rustworkx

from .model import League
from .standings import standings

Pair = tuple[int, int]  # the lower seed first
_BYE = 1000  # stands in as the odd player's opponent
_STEP = 2**20  # above the sum, over a whole round, of any one part of the cost


class Past(NamedTuple):
    """What the rounds so far mean for the next."""

    players: list[int]  # those still in
    places: int  # seeds given out
    rounds: int
    met: Counter[Pair]
    byes: Counter[int]
    starts: Counter[int]  # games started, less games not started
    started_last: dict[int, bool]

    def after(self, pairs: list[Pair]) -> "Past":
        resting = Counter(self.resting(pairs))
        return self._replace(rounds=self.rounds + 1, met=self.met + Counter(pairs), byes=self.byes + resting)

    def resting(self, pairs: list[Pair]) -> list[int]:
        paired = {player for pair in pairs for player in pair}
        return [player for player in self.players if player not in paired]

    def unmet(self) -> list[Pair]:
        return [pair for pair in combinations(self.players, 2) if pair not in self.met]


def past_of(league: League) -> Past:
    seeds = [player.seed for player in league.active]
    past = Past(seeds, len(league.players), len(league.rounds), Counter(), Counter(), Counter(), {})
    for pairing in league.pairings():
        seeds = [league.players[player].seed for player in pairing.players]
        if pairing.bye:
            past.byes[seeds[0]] += 1
            continue
        past.met[min(seeds), max(seeds)] += 1
        if not pairing.outcome or pairing.outcome.how != "forfeit":
            for seed, first in zip(seeds, (True, False), strict=True):
                past.starts[seed] += 1 if first else -1
                past.started_last[seed] = first
    return past


def round_robin(past: Past) -> list[Pair]:
    """As many new games as can be played. Until someone comes or goes, that is the circle schedule."""
    unmet = past.unmet()
    left = Counter(player for pair in unmet for player in pair)
    return _cheapest(
        unmet,
        lambda a, b: (
            -bool(past.byes[a]) - bool(past.byes[b]),
            -left[a] - left[b],
            _circle_round(past.places, a, b) != past.rounds % _circle_size(past.places),
        ),
    )


def swiss(league: League, past: Past) -> list[Pair]:
    """Players meet others on the same points, unless that would force a rematch in a later round."""
    best = _by_points(league, past)
    later = league.swiss_rounds - past.rounds - 1
    # While everyone has half the field left to meet, a round with no rematch always exists.
    if 2 * league.swiss_rounds <= len(past.players) or _can_go_on(past.after(best), later):
        return best
    return round_robin(past) if _can_go_on(past, later + 1) else best


def in_starting_order(past: Past, pair: Pair) -> Pair:
    """Whoever has started less starts, and then whoever did not start last time."""
    a, b = pair
    a_claim, b_claim = ((past.starts[seed], past.started_last.get(seed, 0.5)) for seed in pair)
    if a_claim == b_claim:
        return in_circle_order(past.places, pair)
    return (a, b) if a_claim < b_claim else (b, a)


def keeps_to_circle(past: Past, pairs: list[Pair]) -> bool:
    """Whether everyone is still in, and has played just what the circle schedule says."""
    games = past.met.total() + len(pairs)
    return games == (past.rounds + 1) * (past.places // 2) and len(past.players) == past.places


def in_circle_order(places: int, pair: Pair) -> Pair:
    """Over a whole circle schedule, everyone starts half their games, as nearly as can be."""
    a, b = pair
    return (a, b) if (a if b == _circle_size(places) else a + b) % 2 else (b, a)


def _by_points(league: League, past: Past) -> list[Pair]:
    table = [row for row in standings(league) if not league.players[row.player].withdrawn]
    halves = {league.players[row.player].seed: round(2 * row.tally.points) for row in table}
    ranks = {league.players[row.player].seed: row.rank for row in table}

    def cost(a: int, b: int) -> tuple[int, ...]:
        if b == _BYE:
            return 0, past.byes[a], (halves[a] - min(halves.values())) ** 2, 0, len(ranks) - ranks[a]
        clash = max(0, past.starts[a] * past.starts[b])  # both are owed the start, or both owe it
        gap = (halves[a] - halves[b]) ** 2
        return past.met[a, b], 0, gap + 8 * max(0, clash - 1), clash, 0

    field = past.players + [_BYE] * (len(past.players) % 2)
    return [pair for pair in _cheapest(combinations(field, 2), cost) if _BYE not in pair]


def _can_go_on(past: Past, rounds: int) -> bool:
    """Whether a round robin from here fills that many rounds, with no rematch and no second bye."""
    for _ in range(rounds):
        pairs = round_robin(past)
        if len(pairs) < len(past.players) // 2 or any(past.byes[player] for player in past.resting(pairs)):
            return False
        past = past.after(pairs)
    return True


def _circle_size(places: int) -> int:
    """The seats that turn, which is also the number of rounds. An even field has one more that stays."""
    return places - 1 + places % 2


def _circle_round(places: int, a: int, b: int) -> int:
    size = _circle_size(places)
    return a if b == size else (a + b) * (size + 1) // 2 % size


def _cheapest(pairs: Iterable[Pair], cost: Callable[[int, int], tuple[int, ...]]) -> list[Pair]:
    """Of the largest sets of pairs that share no player."""

    def weight(a: int, b: int) -> int:
        total = 1
        for part in cost(a, b):
            total = total * _STEP - part
        return total

    edges = [(a, b, weight(a, b)) for a, b in pairs]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    players = sorted({player for edge in edges for player in edge[:2]})
    node = dict(zip(players, graph.add_nodes_from(players), strict=True))
    graph.add_edges_from([(node[a], node[b], value) for a, b, value in edges])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((players[min(edge)], players[max(edge)]) for edge in matching)
