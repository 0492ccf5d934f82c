"""What may be chosen in a position, and why anything else is refused."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import chain, combinations

import msgspec

from ..engine.decision import PASS
from ..engine.errors import IllegalMove
from .board import BOARD, CORNERS, NAME, NEIGHBOURS, SQUARE, STRAIGHT_NEIGHBOURS, names, not_a_square
from .state import MAX_SURPRISES, State, count


class Choice(msgspec.Struct, frozen=True, gc=False):
    """`seat` picks from `squares`. Picking none is a pass."""

    seat: int
    kind: str
    squares: int
    may_pass: bool


def open_choice(state: State) -> Choice:
    seat = state.turn
    player = state.players[seat]
    if state.pushes:
        mover, pushed, _ = state.pushes[-1]
        return Choice(mover, "push", NEIGHBOURS[state.players[pushed].pot] & ~state.pots(), True)
    if state.phase == "play":
        reach = STRAIGHT_NEIGHBOURS if state.cold_now or player.lasting_cold else NEIGHBOURS
        squares = reach[player.pot] & ~state.pots() if state.steps_left else 0
        return Choice(seat, "step", squares, state.stepped)
    if state.phase == "place":
        return Choice(seat, "place", BOARD & ~state.pots() & ~state.bottles(), False)
    if state.phase == "mark":
        return Choice(seat, "mark", player.bottles, True)
    return Choice(seat, "corner", CORNERS & ~state.pots(), False)


def options(state: State, choice: Choice) -> list[str] | Callable[[], list[str]]:
    """Every legal answer. The long lists wait until someone wants them."""
    if choice.kind == "mark":
        return partial(_markings, choice.squares, MAX_SURPRISES[len(state.players)])
    if choice.kind == "place":
        return partial(names, choice.squares)
    return _single_squares(choice.squares, choice.may_pass)


@lru_cache(maxsize=4096)
def _single_squares(squares: int, may_pass: bool) -> list[str]:
    return [*names(squares), PASS] if may_pass else names(squares)


def _markings(bottles: int, limit: int) -> list[str]:
    own = names(bottles)
    markings = chain.from_iterable(combinations(own, size) for size in range(1, limit + 1))
    return [*map(" ".join, markings), PASS]


def prompt(state: State, seat_names: list[str], choice: Choice) -> str:
    name = seat_names[choice.seat]
    if choice.kind == "step":
        return _step_prompt(name, choice.may_pass, state.steps_left)
    if choice.kind == "place":
        return f"{name}, put a bottle on an empty square ({state.players[choice.seat].to_place} to go)."
    if choice.kind == "push":
        _, pushed, cause = state.pushes[-1]
        return f"{name}, {cause} lets you move {seat_names[pushed]}'s pot one square, or leave it be."
    if choice.kind == "mark":
        return (
            f"{name}, secretly mark up to {MAX_SURPRISES[len(state.players)]} of your bottles as surprises."
        )
    return f"{name}, choose a corner for your pot."


@lru_cache(maxsize=256)
def _step_prompt(name: str, may_stop: bool, steps: int) -> str:
    verb = "take another step or stop" if may_stop else "move your pot"
    return f"{name}, {verb} ({count(steps, 'step')} left)."


def read_move(state: State, choice: Choice, move: str) -> int:
    """The squares that `move` picks, or IllegalMove with the reason."""
    if choice.squares & (square := SQUARE.get(move, 0)):
        return square
    if move == PASS:
        if not choice.may_pass:
            raise IllegalMove(_NO_PASS[choice.kind])
        return 0
    if choice.kind != "mark":
        return _read_square(state, choice, move)
    picked = 0
    for word in move.split():
        square = _read_square(state, choice, word)
        if picked & square:
            raise IllegalMove(f"You named {word} twice.")
        picked |= square
    if picked.bit_count() > (limit := MAX_SURPRISES[len(state.players)]):
        raise IllegalMove(f"You may mark at most {limit} surprises.")
    return picked


_NO_PASS = {
    "corner": "You cannot pass: your pot needs a corner.",
    "place": "You cannot pass: every bottle must be placed.",
    "step": "You cannot pass yet: the first step of a turn is compulsory.",
}


def _read_square(state: State, choice: Choice, word: str) -> int:
    square = SQUARE.get(word)
    if square is None:
        several = " " in word and word.split()[0] in SQUARE
        raise IllegalMove("Name one square at a time." if several else not_a_square(word))
    if not square & choice.squares:
        raise IllegalMove(_refusal(state, choice, square))
    return square


def _refusal(state: State, choice: Choice, square: int) -> str:
    name = NAME[square]
    if choice.kind == "mark":
        return f"You have no bottle on {name}."
    if square & state.pots():
        return f"There is already a pot on {name}."
    if choice.kind == "corner":
        return f"{name} is not a corner. The free corners are {', '.join(names(choice.squares))}."
    if choice.kind == "place":
        return f"There is already a bottle on {name}."
    pot = state.players[state.moving()].pot
    if not square & NEIGHBOURS[pot]:
        return f"{name} is not next to the pot on {NAME[pot]}."
    return f"Your pot has a cold, so it cannot step diagonally to {name}."
