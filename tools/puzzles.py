"""Finds puzzles in games between bots, proves each by full search, and writes the collection.

python -m tools.puzzles
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, product, zip_longest
from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import replace

import monstertable as mt
from monstertable.bots.monstropot.normal import Board, distance
from monstertable.engine import files
from monstertable.engine.decision import PASS
from monstertable.engine.dice import derive_seed
from monstertable.monstropot.board import NAME, SQUARE, names
from monstertable.monstropot.state import State
from monstertable.puzzles import collection
from monstertable.puzzles.kinds import KINDS, KindName
from monstertable.puzzles.model import Grade, Puzzle, Side
from monstertable.puzzles.playing import BLUE, RED, Sitting
from monstertable.puzzles.search import WON, TooDeep, node_of

EACH = 8  # of each kind in each grade
CANDIDATES = {"easy": 24, "medium": 24, "hard": 12}  # to choose those from
MOST_POSITIONS = 2500  # of a proof; it keeps the server's answers and the tests quick
GRADES: tuple[Grade, ...] = get_args(Grade)
GRADES_BY_TURNS = {1: {"easy"}, 2: {"easy", "medium"}, 3: {"hard"}}
NEAR = 2  # squares beyond Red's reach; pots that are further apart seldom get in each other's way
EASY_STEPS = 4  # the most of Red's in an easy solution
MEDIUM_STEPS, HARD_STEPS = 6, 8  # the fewest of both pots'

Shelf = tuple[Grade, KindName]


class Found(NamedTuple):
    puzzle: Puzzle
    theme: str
    steps: int  # Red's, in the solution
    sharpness: int  # its decisions that have one right answer, and more if the first misleads a bot

    @property
    def shelf(self) -> Shelf:
        return self.puzzle.grade, self.puzzle.kind


def positions(seed: int) -> Iterator[tuple[int, State]]:
    """Each start of a turn at which no die is left to roll. In every other game, neither bot hides any."""
    game = mt.new_game("monstropot", seed=seed)
    # `normal` places its bottles too far apart for long chains of meals.
    placer, player = mt.bot("random", seed), mt.bot("easy" if seed % 4 < 2 else "normal", seed)
    while decision := game.decision:
        state = game.state
        passing = state.cold_now or any(each.gargling or each.cold_next_turn for each in state.players)
        if decision.kind == "step" and not (state.stepped or state.surprises or passing):
            yield game.number, state
        bot = placer if decision.kind == "place" else player
        game.play(PASS if decision.kind == "mark" and seed % 2 else bot.choose(game))


def sides(state: State) -> tuple[Side, Side]:
    """Whoever is to move becomes Red."""
    mover, rival = state.players[state.turn], state.players[1 - state.turn]
    red, blue = (
        Side(NAME[player.pot], " ".join(names(player.bottles)), steps, player.lasting_cold)
        for player, steps in ((mover, state.steps_left), (rival, 1 + rival.bonus))
    )
    return red, blue


def proved(draft: Puzzle) -> Puzzle | None:
    """With the best target that Red can make sure of, if just one first step does so."""
    goal, state, search = draft.goal(), draft.state(), draft.search(MOST_POSITIONS)
    lead, root = goal.start.own - goal.start.rival, node_of(state, goal.horizon)
    red, blue = state.players
    apart = distance(red.pot, blue.pot) > state.steps_left + NEAR
    if {"eat": False, "win": lead >= 0, "deny": apart, "lead": apart or lead < -draft.turns}[draft.kind]:
        return None
    best = WON if draft.kind == "win" else search.worth(root)
    target, good = goal.target_for(best), search.good_moves(root, best)
    if len(good) != 1 or len(list(search.moves(root))) < 3:
        return None
    sooner = draft.turns > 1 and search.forces(node_of(state, goal.horizon - 2), best)
    slight = {"eat": target <= draft.turns or sooner, "win": sooner, "lead": not max(lead, 0) < target < WON}
    if slight.get(draft.kind):
        return None
    name = derive_seed(0, repr((draft.kind, draft.turns, draft.red, draft.blue)))
    return replace(draft, id=f"{name:016x}"[:6], target=target, answer=NAME[good[0]])


def graded(puzzle: Puzzle) -> Found | None:
    """None if it is obvious, or its solution is odd."""
    sitting, red = Sitting(puzzle), puzzle.state().players[RED]
    options, board = sitting.attempt().options, Board(sitting.scenes[0].view, RED)
    meals = [move for move in options if SQUARE[move] & board.food]
    if meals == [puzzle.answer]:
        return None
    only_moves = 0
    while not sitting.over:
        only_moves += len(sitting.search.good_moves(sitting.node, sitting.goal.needed)) == 1
        sitting.play(sitting.plan()[0])
    strides = [stride for scene in sitting.scenes for stride in scene.strides]
    own = [stride for stride in strides if stride.seat == RED]
    if (sitting.state.phase == "over") != (puzzle.kind == "win"):
        return None
    # `normal` looks one turn ahead, and the order of the options settles its ties.
    misled = sum(board.best_step(order) != puzzle.answer for order in (options, options[::-1]))
    if puzzle.turns == 3 and len(strides) >= HARD_STEPS:
        grade: Grade = "hard"
    elif puzzle.turns == 2 and len(strides) >= MEDIUM_STEPS and (misled or len(own) > EASY_STEPS):
        grade = "medium"
    elif puzzle.turns < 3 and len(own) <= EASY_STEPS:
        grade = "easy"
    else:
        return None
    if any(_blue_eats_its_own(puzzle, move) for move in options):
        return None
    themes = {
        "cold": puzzle.red.cold or puzzle.blue.cold,
        "sacrifice": any(stride.ate and SQUARE[stride.end] & red.bottles for stride in own),
        "choice of meals": puzzle.answer in meals,
        "bait": meals,
        "approach": True,
    }
    theme = next(name for name, fits in themes.items() if fits)
    return Found(replace(puzzle, grade=grade), theme, len(own), only_moves + 2 * misled)


def _blue_eats_its_own(puzzle: Puzzle, move: str) -> bool:
    """It can be the best way to spoil a puzzle, but nobody would do it in a game."""
    sitting = Sitting(puzzle, [move])
    sitting.solve()
    own = puzzle.blue.bottles.split()
    strides = (stride for scene in sitting.scenes for stride in scene.strides)
    return any(stride.seat == BLUE and stride.ate and stride.end in own for stride in strides)


def found_in(seed: int, wanted: set[Shelf]) -> Iterator[Found]:
    for move, state in positions(seed):
        for kind, (turns, grades) in product(KINDS, GRADES_BY_TURNS.items()):
            if any((grade, kind) in wanted for grade in grades):
                draft = Puzzle("", "easy", kind, turns, 0, "", seed, move, *sides(state))
                with suppress(TooDeep):
                    found = (puzzle := proved(draft)) and graded(puzzle)
                    if found and found.shelf in wanted:
                        yield found


def chosen(candidates: list[Found]) -> list[Puzzle]:
    """The sharpest of each theme in turn. The shortest come first, and the sacrifices last."""
    themes = defaultdict(list)
    for found in sorted(candidates, key=lambda found: -found.sharpness):
        themes[found.theme].append(found)
    best = _in_turn(list(themes.values()))[:EACH]
    best.sort(key=lambda found: (found.theme == "sacrifice", found.puzzle.turns, found.steps))
    return [found.puzzle for found in best]


def _in_turn(lists: list[list]) -> list:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item]


def main() -> None:
    shelves: dict[Shelf, list[Found]] = {key: [] for key in product(GRADES, KINDS)}
    games, wanted = 0, set(shelves)
    while wanted:
        # One from each game, so that no two look alike.
        if found := min(found_in(games, wanted), key=lambda each: len(shelves[each.shelf]), default=None):
            shelves[found.shelf].append(found)
            if len(shelves[found.shelf]) == CANDIDATES[found.puzzle.grade]:
                wanted.remove(found.shelf)
                print(f"{games + 1} games: enough of {' '.join(found.shelf)}", flush=True)
        games += 1
    puzzles = [each for grade in GRADES for each in _in_turn([chosen(shelves[grade, k]) for k in KINDS])]
    heading = b"# Written by `python -m tools.puzzles`. docs/puzzles.md explains the keys.\n\n"
    files.write(collection.FILE, heading + msgspec.toml.encode(collection.Collection(puzzles)))
    print(f"{len(puzzles)} puzzles from {games} games, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
