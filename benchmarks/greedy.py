"""The yardstick for Monstropot's `hard`: a player that takes the best path of this turn.

It tries every path that its steps allow. The best gains the most points on its rival, then ends nearest to
the next enemy bottle, then is shortest. It plans again after each step, so it makes use of a Vitamin. It
moves a rival's pot for the most points, and then as far from food as it can. It knows only its own view.
"""

import random

from monstertable.monstropot.board import (
    CORNERS,
    NEIGHBOURS,
    SQUARE,
    STRAIGHT_NEIGHBOURS,
    each,
    names,
    spread,
)
from monstertable.monstropot.state import BOTTLES, MAX_SURPRISES
from monstertable.monstropot.view import COLD_NOW, LASTING_COLD


def random_position(seed: int, seats: int = 2) -> dict:
    """A set-up with the corners, the bottles and the surprises drawn by lot."""
    lot = random.Random(seed)
    pots = lot.sample(names(CORNERS), seats)
    squares = lot.sample([square for square in SQUARE if square not in pots], seats * BOTTLES[seats])
    marked = [square + "!" * (index < seats * MAX_SURPRISES[seats]) for index, square in enumerate(squares)]
    bottles = [marked[seat::seats] for seat in range(seats)]
    return {"game": "monstropot", "position": {"pots": pots, "bottles": bottles}}


class Greedy:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, game) -> str:
        seat, options = game.decision.seat, game.decision.options
        self._random.shuffle(options)  # breaks ties
        view = game.view(seat)
        moving = seat if view["pushing"] is None else view["pushing"]
        pots = [SQUARE.get(pot, 0) for pot in view["pots"]]
        bottles = [sum(SQUARE[bottle[:2]] for bottle in own) for own in view["bottles"]]
        pot, own = pots[moving], bottles[moving]
        food = sum(bottles) - own
        if game.decision.kind == "push":
            return min(
                options, key=lambda move: _worth(SQUARE.get(move, pot), SQUARE.get(move, 0), food, own)
            )
        cold = any(effect["name"] in (COLD_NOW, LASTING_COLD) for effect in view["effects"][seat])
        reach, blocked = STRAIGHT_NEIGHBOURS if cold else NEIGHBOURS, sum(pots) - pot
        first_step = {} if "pass" not in options else {(pot, 0): "pass"}
        paths = {(SQUARE[move], SQUARE[move] & (food | own)): move for move in options if move != "pass"}
        first_step |= paths
        for _ in range(view["steps_left"] - 1):
            longer = {}
            for (end, eaten), first in paths.items():
                if food & ~eaten and own & ~eaten:  # otherwise the game is over
                    for square in each(reach[end] & ~blocked):
                        if (path := (square, eaten | square & (food | own))) not in first_step:
                            first_step[path] = longer[path] = first
            paths = longer
        return first_step[max(first_step, key=lambda path: _worth(*path, food, own))]


def _worth(end: int, eaten: int, food: int, own: int) -> tuple[int, int]:
    """The points gained on the rival, and the nearness of the next meal."""
    left, distance = food & ~eaten, 0
    while left and not end & left:
        end, distance = spread(end), distance + 1
    return (eaten & food).bit_count() - (eaten & own).bit_count(), -distance
