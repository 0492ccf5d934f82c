"""How a seat plays beyond the search's horizon: quick, greedy and a little random."""

from ...compiling import inlined
from .bits import any_of, shuffled, spread
from .packing import MARK, PLACE, PLAY, Packed, Seat
from .rules import steps_diagonally


@inlined
def habit(game: Packed) -> int:
    """A legal answer to the open choice."""
    player = game.players[game.decider]
    if game.phase == MARK:
        return some_bottles(player, game.max_surprises)
    player.whim = shuffled(player.whim)
    liked = favourites(game)
    return any_of(liked, player.whim) if liked else 0


@inlined
def some_bottles(player: Seat, count: int) -> int:
    chosen = 0
    for _ in range(count):
        if player.bottles != chosen:
            player.whim = shuffled(player.whim)
            chosen |= any_of(player.bottles ^ chosen, player.whim)
    return chosen


@inlined
def favourites(game: Packed) -> int:
    """The squares that look best at a glance. None means that passing does."""
    squares: int = game.squares
    own: int = game.players[game.moving].bottles
    food: int = game.bottles ^ own
    if game.phase == PLACE:
        return _rather(_rather(squares, ~spread(own, True)), ~spread(game.pots, True))
    if game.phase != PLAY:
        return squares
    if game.pending:
        return _rather(_rather(squares & ~food, own), ~spread(food, True))
    if squares & food:
        return squares & food
    # Flood outwards from the food, round the pot's own bottles while there is a way round.
    diagonal, reached = steps_diagonally(game), food
    while not reached & squares:
        wider = spread(reached, diagonal)
        reached = wider & ~own | reached if wider & ~own & ~reached else wider
    return _rather(reached & squares, ~own)


@inlined
def _rather(squares: int, liked: int) -> int:
    return squares & liked if squares & liked else squares
