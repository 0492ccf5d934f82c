"""Monte Carlo search over hidden surprises and dice.

Monstropot is mostly a race, so the searcher learns its own route while its rivals play by habit. A node
stands for the searcher's progress (its pot, its food and its steps), whatever the rivals have done and in
whatever order it got there. That lets a few thousand trial games see several turns ahead.
"""

import math

import numpy as np

from ...compiling import compiled, inlined
from .bits import index, shuffled
from .packing import OVER, PLAY, Array, Packed
from .playout import favourites, habit, some_bottles
from .rules import play, steps_diagonally

# A node has a slot for each square of the three by three around the pot. The middle one is a pass.
NODE = np.dtype([("key", np.int64), ("visits", np.float32, 10), ("worth", np.float32, 10)])
STAY, TOTAL = 4, 9
TALLY = np.dtype([("worth", np.float64), ("wins", np.float64, 4)])
SPECTATOR = -1
MAX_MOVES = 400  # of one trial game; whoever leads by then counts as the winner
STIR = np.uint64(0x9E3779B97F4A7C15)

# What things are worth, in points of lead at the end. The lead tells moves apart sooner than wins alone do.
WIN = 2.0
ROUND = 0.05  # a winner should not dawdle
UNTRIED = -2.0  # against the node's mean
# How keen the search is to try a move.
FAVOURITE, ORDINARY, UNLIKELY = 6.0, 0.6, 0.18


@compiled
def run_trials(
    root: Array, seat: int, moves: Array, trials: int, seed: int, nodes: Array, tallies: Array
) -> int:
    """Plays `trials` games after each of `moves`, and adds to its tally. Returns the moves played.

    `seat` knows its own surprises and learns. Every move meets the same deals and dice, so luck cancels out.
    For a SPECTATOR, the first move too is made by habit.
    """
    games, trail, played = np.empty(1, root.dtype), np.empty(MAX_MOVES, np.int64), 0
    for trial in range(trials):
        for candidate in range(len(moves)):
            games[0] = root[0]
            _deal(games[0], seat, _stirred(seed, trial))
            move = habit(games[0]) if seat == SPECTATOR else moves[candidate]
            played += _trial(games[0], seat, move, nodes, trail, tallies[candidate])
    return played


@inlined
def _trial(game: Packed, seat: int, move: int, nodes: Array, trail: Array, tally: Packed) -> int:
    first, began, learner, steps, played = game.decider, game.round, seat, 0, 0
    while True:
        play(game, move)
        played += 1
        if game.phase == OVER or played == MAX_MOVES:
            break
        move = habit(game)
        if game.decider == learner and game.phase == PLAY:
            place = _find(game, nodes)
            if nodes[place].visits[TOTAL]:
                move = _select(game, nodes[place])
            else:
                learner = SPECTATOR  # a trial adds one node
            trail[steps] = place << 4 | _slot(game, move)
            steps += 1
    lead = _lead(game, first)
    worth = lead + (WIN - ROUND * (game.round - began) if lead > 0 else -WIN if lead < 0 else 0.0)
    for step in range(steps):
        _note(nodes[trail[step] >> 4], trail[step] & 15, worth)
        _note(nodes[trail[step] >> 4], TOTAL, worth)
    tally.worth += worth
    for other in range(game.seats):
        tally.wins[other] += _lead(game, other) >= 0 and not game.players[other].conceded
    return played


@inlined
def _note(node: Packed, slot: int, worth: float) -> None:
    node.visits[slot] += 1
    node.worth[slot] += (worth - node.worth[slot]) / node.visits[slot]


@inlined
def _stirred(word: int, more: int) -> int:
    mixed = (np.uint64(word) ^ np.uint64(more)) * STIR
    return int(np.int64((mixed ^ mixed >> np.uint64(29)) * STIR ^ mixed >> np.uint64(32)))


@inlined
def _deal(game: Packed, seat: int, seed: int) -> None:
    """New dice, and a guess at the surprises that `seat` cannot see: as many as each rival may still hide."""
    game.dice = shuffled(seed | 1)
    for other in range(game.seats):
        player = game.players[other]
        player.whim = _stirred(seed, other) | 1
        if other != seat:
            game.surprises = game.surprises & ~player.bottles | some_bottles(player, player.unseen)


@inlined
def _find(game: Packed, nodes: Array) -> int:
    """The place of the open choice's node. There must be a free place, and a power of two in all."""
    player = game.players[game.moving]
    turn = game.moving | steps_diagonally(game) << 2 | player.cold_next_turn << 3
    pace = index(player.pot) | player.bonus << 6 | (0 if game.pending else game.steps_left) << 14
    key = _stirred(_stirred(game.bottles ^ player.bottles, 0), turn | pace << 4) | 1
    place = key >> 8 & len(nodes) - 1
    while nodes[place].key and nodes[place].key != key:
        place = place + 1 & len(nodes) - 1
    nodes[place].key = key
    return place


@inlined
def _slot(game: Packed, square: int) -> int:
    offset: int = index(square) - index(game.players[game.moving].pot) + 9
    return (offset >> 3) * 3 + (offset & 7) if square else STAY


@inlined
def _select(game: Packed, node: Packed) -> int:
    """The move with the best sum of its record so far and a bonus for being little tried (PUCT)."""
    liked, own = favourites(game), game.players[game.moving].bottles
    curiosity, untried = math.sqrt(node.visits[TOTAL]), node.worth[TOTAL] + UNTRIED
    best, highest, left = 0, -math.inf, game.squares
    if game.may_pass:
        visits = node.visits[STAY]
        highest = (node.worth[STAY] if visits else untried) + curiosity * (
            UNLIKELY if liked else FAVOURITE
        ) / (1 + visits)
    while left:
        square = 1 << index(left)
        left ^= square
        slot = _slot(game, square)
        visits, prior = (
            node.visits[slot],
            FAVOURITE if square & liked else UNLIKELY if square & own else ORDINARY,
        )
        promise = (node.worth[slot] if visits else untried) + curiosity * prior / (1 + visits)
        if promise > highest:
            best, highest = square, promise
    return best


@inlined
def _lead(game: Packed, seat: int) -> int:
    best = 0
    for other in range(game.seats):
        if other != seat and not game.players[other].conceded:
            best = max(best, game.players[other].score)
    lead: int = game.players[seat].score - best
    return lead
