"""What a move does for its player, in words for a newcomer. It reads only that seat's view."""

from ...engine.decision import PASS
from ...engine.game import Game
from ...monstropot.board import NAME, NEIGHBOURS, SQUARE, each, names
from ...monstropot.state import count
from ..base import open_decision
from .normal import Board, distance


def reason(game: Game, move: str) -> str:
    decision = open_decision(game)
    board = Board(game.view(decision.seat), decision.seat)
    if decision.kind == "mark":
        return _marking(move)
    explain = {"corner": _corner, "place": _placing, "step": _stepping, "push": _pushing}[decision.kind]
    return explain(board, SQUARE.get(move, 0))


def _corner(board: Board, square: int) -> str:
    if not board.rivals:
        return "The board is empty, so one corner is as good as another."
    return f"No bottle is down yet, so the corner matters little. {NAME[square]} did best in trial games."


def _placing(board: Board, square: int) -> str:
    away = count(board.distance_from_rivals(square), "step")
    said = f"Rivals score by eating your bottles, and the nearest rival pot is {away} from {NAME[square]}."
    if board.own and not NEIGHBOURS[square] & board.own:
        return f"{said} It touches no other bottle of yours, so they cannot be eaten in a row."
    return said


def _marking(move: str) -> str:
    if move == PASS:
        return "Hiding no surprise did best in trial games, and your rivals cannot tell that there is none."
    return (
        "Whoever eats a surprise rolls a die, and may lose steps, catch a cold or be pushed aside. "
        f"Hiding yours on {', '.join(move.split())} did best in trial games."
    )


def _stepping(board: Board, square: int) -> str:
    if not square:
        return "Stopping here did better in trial games than any further step. Unused steps are not kept."
    name, food = NAME[square], board.food & ~square
    if square & board.food:
        said = f"Eat {_owner(board, square)} bottle on {name} for a point"
        if board.ends_game(square):
            return f"{said}. That ends the game."
        said += " and an extra step next turn."
        more = names(NEIGHBOURS[square] & food)
        return f"{said} Next to it there is more to eat, on {' and '.join(more)}." if more else said
    if square & board.own:
        said = f"Eating your own bottle on {name} gives each rival a point"
        if board.ends_game(square):
            return f"{said}, and ends the game."
        return f"{said}, but this way did best in trial games. {_next_meal(board, square)}"
    if board.reach()[board.pot] & food:
        said = f"Leave the bottle beside you for now: {name} did better in trial games."
        return f"{said} {_next_meal(board, square)}"
    return f"There is no rival's bottle that you can step onto, so go to {name}. {_next_meal(board, square)}"


def _next_meal(board: Board, square: int) -> str:
    meal = min(each(board.food), key=lambda bottle: distance(square, bottle))
    away = count(distance(square, meal), "square")
    cold = "" if board.reach() is NEIGHBOURS else " Your cold forbids diagonal steps."
    return f"From there, {_owner(board, meal)} bottle on {NAME[meal]} is {away} away.{cold}"


def _pushing(board: Board, square: int) -> str:
    pushed = board.view["pushing"]
    name, its_own = board.view["names"][pushed], board.bottles[pushed]
    its_food = sum(board.bottles) - its_own
    if not square:
        return f"Leave {name}'s pot where it is: no push did better in trial games."
    said = f"Push {name}'s pot to {NAME[square]}"
    if square & its_own:
        return f"{said}. It must eat its own bottle there, and you get the point."
    if square & its_food:
        return f"{said}. It scores the bottle there, but this still did best in trial games."
    before, after = distance(board.pots[pushed], its_food), distance(square, its_food)
    if after > before:
        return f"{said}. Its nearest meal is then {count(after, 'square')} away instead of {before}."
    return f"{said}. That did best for you in trial games."


def _owner(board: Board, square: int) -> str:
    [seat] = (seat for seat, bottles in enumerate(board.bottles) if bottles & square)
    return f"{board.view['names'][seat]}'s"
