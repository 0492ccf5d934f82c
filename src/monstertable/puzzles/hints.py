"""A hint at any point of a puzzle: first the idea, which names no step, and then the move."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ..bots.monstropot.review import listed
from ..engine.decision import PASS
from ..engine.errors import IllegalMove
from ..monstropot.board import NAME, SQUARE
from .kinds import Deny
from .model import Puzzle
from .playing import BLUE, RED, Sitting
from .scenes import PuzzleClue, PuzzleScene
from .search import STOP, Search, after


def clue(puzzle: Puzzle, moves: Sequence[str]) -> PuzzleClue:
    sitting, solved = Sitting(puzzle, moves), Sitting(puzzle, moves)
    if sitting.over:
        raise IllegalMove("The puzzle is over.")
    solved.solve()
    plan, rest = sitting.plan(), solved.scenes[len(sitting.scenes) - 1 :]
    red, blue = sitting.state.players
    in_reach = [move for move in sitting.attempt().options if SQUARE.get(move, 0) & blue.bottles]
    said: list[str] = []
    squares: list[str] = []
    threatened = _threatened(puzzle, sitting) if puzzle.kind in ("deny", "lead") else []
    if len(threatened) > solved.state.players[BLUE].score - blue.score:
        said, squares = [f"Blue threatens to eat {listed(threatened)}."], threatened
    if plan == [PASS]:
        said.append("You need not use every step.")
    elif any(SQUARE.get(move, 0) & red.bottles for move in plan):
        said.append("It pays to eat one of your own bottles this turn.")
    elif squares:
        said.append("Get in its way: it cannot step onto your pot.")
    elif in_reach and plan[0] not in in_reach:
        said.append("Do not eat yet.")
    if puzzle.kind != "deny" and (meals := _meals(rest)):
        said.append(_schedule(meals, sitting))
        if (last := meals[-1][1]) != plan[0]:
            said.append(f"The last is on {last}.")
            squares = [*squares, last]
    return PuzzleClue(" ".join(said) or "Work out where Blue can go next.", squares, plan[0])


def _threatened(puzzle: Puzzle, sitting: Sitting) -> list[str]:
    """Red's bottles that Blue would eat, in order, if Red stood still from now on."""
    search = Search(Deny.aim, (puzzle.red.cold, puzzle.blue.cold))
    node, bottles, eaten = sitting.node, sitting.state.players[RED].bottles, []
    while node[-1] and bottles:
        for square in search.best_turn(node) if node[0] == BLUE else [STOP]:
            node = after(node, square)
            if square & bottles:
                bottles -= square
                eaten.append(NAME[square])
    return eaten


def _meals(scenes: list[PuzzleScene]) -> list[tuple[int, str]]:
    """The round and the square of each of Red's points."""
    return [
        (before.view["round"], scene.strides[0].end)
        for before, scene in pairwise(scenes)
        if scene.view["scores"][RED] > before.view["scores"][RED]
    ]


def _schedule(meals: list[tuple[int, str]], sitting: Sitting) -> str:
    eaten = Counter(turn - sitting.state.round for turn, _ in meals)
    turns = "more " * bool(sitting.state.players[RED].bonus) + "this turn", "next turn", "the turn after"
    return f"Aim to eat {listed([f'{number} {turns[turn]}' for turn, number in eaten.items()])}."
