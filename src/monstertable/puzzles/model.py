"""A puzzle as data."""

from typing import Literal

import msgspec

from ..monstropot.position import lay_out
from ..monstropot.state import Player, State
from .kinds import KINDS, Kind, KindName, Scores
from .search import Search, score

Grade = Literal["easy", "medium", "hard"]


class Side(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pot: str
    bottles: str  # squares, with spaces between
    steps: int  # in its coming turn
    cold: bool = False  # a lasting one


class Puzzle(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Red's turn is about to begin, and no bottle is a surprise."""

    id: str
    grade: Grade
    kind: KindName
    turns: int
    target: int
    answer: str  # the one first step that works
    game: int  # the generator's seed for the game that it came from
    move: int  # how many moves of that game had been played
    red: Side
    blue: Side

    def state(self) -> State:
        sides = self.red, self.blue
        red, blue = players = [Player(colds=2 * side.cold) for side in sides]
        state = State(players, phase="play", steps_left=self.red.steps)
        pots, bottles = [side.pot for side in sides], [side.bottles.split() for side in sides]
        lay_out(state, pots, bottles, f"Puzzle {self.id}")
        red.score, blue.score, blue.bonus = score(blue.bottles), score(red.bottles), self.blue.steps - 1
        return state

    def goal(self) -> Kind:
        return KINDS[self.kind](scores_of(self.state()), self.turns, self.target)

    def search(self, most_positions: float = float("inf")) -> Search:
        return Search(KINDS[self.kind].aim, (self.red.cold, self.blue.cold), most_positions)


def scores_of(state: State) -> Scores:
    return Scores(*(player.score for player in state.players))
