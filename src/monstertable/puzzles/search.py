"""Full search of a game of two pots with no surprise left, and so with no dice.

Each bottle that is eaten is a point for the pot that does not own it, whoever eats it. So the bottles left
give the score, and whoever is first to run out of food wins.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..bots.monstropot.normal import distance
from ..monstropot.board import NEIGHBOURS, STRAIGHT_NEIGHBOURS, each
from ..monstropot.state import BOTTLES, State

WON = 100  # more than any lead
STOP = 0  # in place of a square

# seat, pot, rival's pot, own bottles, food, steps left, has stepped, bonus, rival's bonus, turns left.
# "Own" and "rival" are for the seat whose turn it is. A plain tuple is several times as fast as a named one.
Node = tuple[int, int, int, int, int, int, bool, int, int, int]


class Aim(NamedTuple):
    """What seat 0 wants more of, and seat 1 less."""

    scoring: bool  # its points count for it
    denying: bool  # its rival's count against it
    winning: bool  # the end of the game outweighs both


class TooDeep(Exception):
    """The search has used up its positions."""


def score(food: int) -> int:
    return BOTTLES[2] - food.bit_count()


def node_of(state: State, turns: int) -> Node:
    """`turns` counts both seats' turns, from the open one."""
    mover, rival = state.players[state.turn], state.players[1 - state.turn]
    places = mover.pot, rival.pot, mover.bottles, rival.bottles
    return state.turn, *places, state.steps_left, state.stepped, mover.bonus, rival.bonus, turns


def after(node: Node, square: int) -> Node:
    seat, pot, rival, own, food, steps, _, bonus, waiting, turns = node
    if square:
        bonus += square & food > 0
        pot, own, food = square, own & ~square, food & ~square
        if steps > 1:
            return seat, pot, rival, own, food, steps - 1, True, bonus, waiting, turns
    return 1 - seat, rival, pot, food, own, 1 + waiting, False, 0, bonus, turns - 1


class Search:
    """Minimax over every step of both pots. Each worth is for the seat whose turn it is."""

    def __init__(self, aim: Aim, colds: tuple[bool, bool], most_positions: float = float("inf")) -> None:
        self._counts, self._winning = (aim.scoring, aim.denying), aim.winning
        self._reach = [STRAIGHT_NEIGHBOURS if cold else NEIGHBOURS for cold in colds]
        self._known: dict[Node, tuple[int, int]] = {}
        self._most_positions = most_positions

    @property
    def positions(self) -> int:
        return len(self._known)

    def moves(self, node: Node) -> Iterator[int]:
        """The likeliest first."""
        seat, pot, rival, own, food, _, stepped = node[:7]
        around = self._reach[seat][pot] & ~rival
        yield from each(around & food)
        if stepped:
            yield STOP
        yield from each(around & ~food & ~own)
        yield from each(around & own)

    def forces(self, node: Node, worth: int) -> bool:
        """Whether the seat can make sure of `worth` or more."""
        least, most = self._known.get(node) or self._limits(node)
        if least >= worth or most < worth:
            return least >= worth
        if len(self._known) > self._most_positions:
            raise TooDeep
        for square in self.moves(node):
            if self.keeps(node, after(node, square), worth):
                self._known[node] = worth, most
                return True
        self._known[node] = least, worth - 1
        return False

    def keeps(self, node: Node, later: Node, worth: int) -> bool:
        """Whether the seat of `node` can still make sure of `worth` at `later`."""
        return self.forces(later, worth) if later[0] == node[0] else not self.forces(later, 1 - worth)

    def worth(self, node: Node) -> int:
        """With the best play on both sides."""
        least, most = self._known.get(node) or self._limits(node)
        while least < most:
            middle = (least + most + 1) // 2
            least, most = (middle, most) if self.forces(node, middle) else (least, middle - 1)
        return least

    def good_moves(self, node: Node, worth: int) -> list[int]:
        return [square for square in self.moves(node) if self.keeps(node, after(node, square), worth)]

    def best_turn(self, node: Node, enough: int = WON) -> list[int]:
        """The rest of the turn. Of the ways that get the most, or `enough`, it is the one that looks best."""
        worth = enough if self.forces(node, enough) else self.worth(node)
        ways = sorted(self._ways(node), key=lambda way: _looks(node, *way), reverse=True)
        return next(path for path, end in ways if self.keeps(node, end, worth))

    def _ways(self, node: Node) -> Iterator[tuple[list[int], Node]]:
        """The shortest path to each end of the turn."""
        paths: list[tuple[list[int], Node]] = [([], node)]
        seen = set()
        for path, here in paths:
            for square in self.moves(here):
                later = after(here, square)
                if later[0] != node[0] or not (later[3] and later[4]):
                    yield [*path, square], later
                elif later[:5] not in seen:
                    seen.add(later[:5])
                    paths.append(([*path, square], later))

    def _limits(self, node: Node) -> tuple[int, int]:
        """The least and the most that the steps left could come to."""
        seat, pot, rival, own, food, steps, stepped, bonus, waiting, turns = node
        left, own_left = food.bit_count(), own.bit_count()
        gain = loss = 0
        if turns and own and food:
            mine, theirs = (turns + 1) // 2, turns // 2
            steps, its_steps = steps - (not NEIGHBOURS[pot] & food), waiting + bool(NEIGHBOURS[rival] & own)
            # A pot need never eat its own bottle, except by the one step that each turn compels.
            gain = min(left, _most_meals(steps, bonus, mine) + theirs)
            loss = min(own_left, _most_meals(its_steps, 0, theirs) + mine - stepped)
        plus, minus = self._counts[seat], self._counts[1 - seat]
        now = plus * score(food) - minus * score(own)
        least, most = now - minus * loss, now + plus * gain
        if not self._winning:
            return least, most
        if not (own and food):
            return (WON, WON) if own else (-WON, -WON)
        return -WON if loss == own_left else least, WON if gain == left else most


def _most_meals(steps: int, bonus: int, turns: int) -> int:
    """If `steps` ate in the first turn, and all did from then on."""
    return turns and steps + (turns - 1) * (steps + bonus) + turns * (turns - 1) // 2


def _looks(start: Node, path: list[int], end: Node) -> tuple[int, int, int]:
    """As a player would judge a turn at a glance: by its points, the next meal, and no wasted step."""
    pot, own, food = (end[1], end[3], end[4]) if end[0] == start[0] else (end[2], end[4], end[3])
    return score(food) - 2 * score(own), -distance(pot, food, own), -sum(map(bool, path))
