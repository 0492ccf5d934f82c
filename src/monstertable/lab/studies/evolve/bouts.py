"""One stage of the search: each of some builds plays the same opponents on the same seeds."""

import random
from dataclasses import dataclass
from functools import cached_property

from ....engine.decision import Json
from ....rampage.model.design import Design
from ...trials import Outcome, Trial, game_seed
from ..base import Series, Tally, seated


@dataclass(frozen=True)
class Bouts(Series):
    setup: Json
    builds: tuple[Design, ...]
    opponents: tuple[Design, ...]
    bot: str
    games: int  # for each build
    seed: int

    @property
    def count(self) -> int:
        return self.games * len(self.builds)

    @cached_property
    def _order(self) -> list[Design]:
        return random.Random(self.seed).sample(self.opponents, len(self.opponents))

    def trial(self, index: int) -> Trial:
        game, at = divmod(index, len(self.builds))
        lap, turn = divmod(game, len(self.opponents))
        seed = game_seed(self.seed, game)
        return seated(self.setup, self.builds[at], self._order[turn], lap + turn, seed, self.bot)

    def tally(self) -> Tally:
        return _Sums(len(self.builds))


class _Sums(Tally):
    def __init__(self, count: int) -> None:
        self._builds: list[Json] = [{"games": 0, "wins": 0, "lead": 0.0} for _ in range(count)]

    def add(self, index: int, outcome: Outcome) -> None:
        sums = self._builds[index % len(self._builds)]
        sums["games"] += 1
        sums["wins"] += outcome.winners == [0]
        sums["lead"] += outcome.lead

    def result(self) -> Json:
        return {"games": sum(each["games"] for each in self._builds), "builds": self._builds}
