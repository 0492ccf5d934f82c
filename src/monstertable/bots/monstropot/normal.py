"""A Monstropot player that plans one turn ahead from its own view of the board."""

import random
from collections.abc import Callable
from typing import NamedTuple

from ...engine.decision import PASS, Json
from ...engine.game import Game
from ...monstropot.board import NAME, NEIGHBOURS, SQUARE, STRAIGHT_NEIGHBOURS, each, spread
from ...monstropot.position import SURPRISE
from ...monstropot.view import COLD_NOW, LASTING_COLD
from ..base import open_decision

# What things are worth, in steps of distance from the next meal.
ENEMY_BOTTLE = 50
OWN_BOTTLE = -28
OWN_SURPRISE = -6  # on top of OWN_BOTTLE
WALL = 35  # more than any own bottle costs, so that a walled-in pot eats its way out
WIN = 1000

MAX_DEPTH = 12
BEAM = 60


class NormalBot:
    def __init__(self, seed: int | None) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> str:
        decision = open_decision(game)
        board = Board(game.view(decision.seat), decision.seat)
        if decision.kind == "mark":
            return board.surprises_to_mark()
        options = decision.options
        self._random.shuffle(options)  # breaks ties
        if decision.kind == "step":
            return board.best_step(options)
        worth: dict[str, Callable[[int], float]] = {
            "corner": board.distance_from_rivals,
            "place": board.worth_of_placing,
            "push": board.worth_of_pushing,
        }
        return max(options, key=lambda move: worth[decision.kind](SQUARE.get(move, 0)))


class _Path(NamedTuple):
    worth: float
    first: str
    end: int
    eaten: int


class Board:
    """One seat's view, as sets of squares."""

    def __init__(self, view: Json, seat: int) -> None:
        self.view, self.seat = view, seat
        self.pots = [SQUARE.get(pot, 0) for pot in view["pots"]]
        self.bottles = [
            sum(SQUARE[bottle.removesuffix(SURPRISE)] for bottle in own) for own in view["bottles"]
        ]
        self.pot, self.own = self.pots[seat], self.bottles[seat]
        self.rivals = sum(self.pots) - self.pot
        self.food = sum(self.bottles) - self.own
        self.surprises = sum(SQUARE[b[:2]] for b in view["bottles"][seat] if b.endswith(SURPRISE))

    def distance_from_rivals(self, square: int) -> int:
        return distance(square, self.rivals)

    def worth_of_placing(self, square: int) -> float:
        """A bottle belongs far from rival pots, out of its own pot's way, and not in a chain."""
        around = NEIGHBOURS[square]
        crowding = (around & self.own).bit_count() + (around & self.food).bit_count() / 4
        return self.distance_from_rivals(square) - 1.5 * crowding - (3 if around & self.pot else 0)

    def surprises_to_mark(self) -> str:
        """Surprises harm the eater more often than they help, so they go where rivals will eat first."""
        nearest = sorted(each(self.own), key=self.distance_from_rivals)
        return " ".join(sorted(NAME[square] for square in nearest[: self.view["max_surprises"]]))

    def worth_of_pushing(self, square: int) -> float:
        """No square stands for leaving the pot alone."""
        pushed = self.view["pushing"]
        its_own = self.bottles[pushed]
        its_food = sum(self.bottles) - its_own
        worth = distance(square or self.pots[pushed], its_food & ~square)
        if square & its_own:
            return worth + ENEMY_BOTTLE + self._worth_of_ending(square, self.seat, 1, 0)
        if square & its_food:
            return worth - ENEMY_BOTTLE + self._worth_of_ending(square, pushed, 1, 0)
        return worth

    def reach(self) -> dict[int, int]:
        """From each square, where a step of this turn can go."""
        effects = {effect["name"] for effect in self.view["effects"][self.seat]}
        return STRAIGHT_NEIGHBOURS if effects & {COLD_NOW, LASTING_COLD} else NEIGHBOURS

    def best_step(self, options: list[str]) -> str:
        """The start of the best path that a beam search finds. Of equal paths, the shorter wins."""
        reach = self.reach()
        paths = [self._path(move, SQUARE[move], 0) for move in options if move != PASS]
        found = [self._path(PASS, self.pot, 0), *paths] if PASS in options else list(paths)
        seen = {(path.end, path.eaten) for path in found}
        for _ in range(min(self.view["steps_left"], MAX_DEPTH) - 1):
            longer = []
            for path in sorted(paths, key=lambda path: -path.worth)[:BEAM]:
                if self.ends_game(path.eaten):
                    continue
                for square in each(reach[path.end] & ~self.rivals):
                    if (key := (square, path.eaten | square & (self.food | self.own))) not in seen:
                        seen.add(key)
                        longer.append(self._path(path.first, square, path.eaten))
            paths = longer
            found += longer
        return max(found, key=lambda path: path.worth).first

    def _path(self, first: str, end: int, eaten: int) -> _Path:
        eaten |= end & (self.food | self.own)
        gained, given = (eaten & self.food).bit_count(), (eaten & self.own).bit_count()
        worth = (
            ENEMY_BOTTLE * gained + OWN_BOTTLE * given + OWN_SURPRISE * (eaten & self.surprises).bit_count()
        )
        worth += self._worth_of_ending(eaten, self.seat, gained, given)
        return _Path(worth - distance(end, self.food & ~eaten, self.own & ~eaten), first, end, eaten)

    def loses_at_once(self, square: int) -> bool:
        gained, given = (square & self.food).bit_count(), (square & self.own).bit_count()
        return self._worth_of_ending(square, self.seat, gained, given) < 0

    def ends_game(self, eaten: int) -> bool:
        left = (self.food | self.own) & ~eaten
        return any(pot and not left & ~own for pot, own in zip(self.pots, self.bottles, strict=True))

    def _worth_of_ending(self, eaten: int, scorer: int, gained: int, given: int) -> int:
        """`scorer` gains points, and gives some to everyone else. Worth nothing unless that ends the game."""
        if not self.ends_game(eaten):
            return 0
        scores = {
            seat: score + (gained if seat == scorer else given)
            for seat, score in enumerate(self.view["scores"])
            if self.pots[seat]
        }
        lead = scores.pop(self.seat) - max(scores.values())
        return WIN if lead > 0 else -WIN if lead < 0 else 0


def distance(square: int, targets: int, walls: int = 0) -> int:
    """Steps to the nearest target, going round `walls` wherever there is a way round."""
    reached, steps = square, 0
    while targets and not reached & targets:
        wider = spread(reached)
        if wider & ~walls == reached:
            return WALL + distance(square, targets, walls & ~wider)
        reached = wider & ~walls
        steps += 1
    return steps
