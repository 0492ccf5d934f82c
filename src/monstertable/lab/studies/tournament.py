"""Every monster of a roster against every other."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...rampage.model.design import Design
from ..report import Bars, Cell, Column, Report, Section, Unit, with_interval
from ..statistics import ratings, share, wilson_interval
from ..trials import TIME_IS_UP, Outcome, Trial, game_seed
from .base import CAVEAT, SimpleStudy, Tally, check_legal, ruleset_of, seated

MAX_ENTRANTS = 64


@dataclass(frozen=True)
class Tournament(SimpleStudy):
    setup: Json
    roster: tuple[Design, ...]
    bot: str
    games: int  # for each pair
    seed: int = 0

    @property
    def monsters(self) -> tuple[Design, ...]:
        """All who play, as `pairs` numbers them."""
        return self.roster

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.roster)), 2))

    @property
    def count(self) -> int:
        return self.games * len(self.pairs)

    def trial(self, index: int) -> Trial:
        one, other = (self.monsters[at] for at in self.pairs[index % len(self.pairs)])
        return seated(self.setup, one, other, self.seating(index), game_seed(self.seed, index), self.bot)

    def seating(self, index: int) -> int:
        """A pair's games take each seat and each edge in turn."""
        return sum(divmod(index, len(self.pairs)))

    def check(self, place: str = "set-up") -> None:
        ruleset, count = ruleset_of(self.setup, place), len(self.roster)
        if not 2 <= count <= MAX_ENTRANTS:
            raise InvalidInput(f"A tournament has 2 to {MAX_ENTRANTS} monsters, not {count}.")
        check_legal(self.roster, ruleset)
        for index in range(count - 1):  # these games have every monster in them
            self.trial(index).check(place)

    def tally(self) -> Tally:
        return Matrix(self)

    def report(self, result: Json) -> Report:
        monsters = result["monsters"]
        order = sorted(range(len(monsters)), key=lambda at: -monsters[at]["rating"])
        table: list[list[Cell]] = []
        matrix: list[list[Cell]] = []
        for rank, at in enumerate(order, 1):
            each, name = monsters[at], f"{rank}. {monsters[at]['name']}"
            table.append([name, each["rating"], *each["rating_interval"], each["rate"], *each["interval"]])
            matrix.append([name, *(result["matrix"][at][other] for other in order)])
        sections = [
            Section(
                "Ratings",
                [Column("Monster"), *with_interval("Rating", Unit.COUNT), *with_interval("Wins", Unit.SHARE)],
                table,
                "On the Elo scale: 100 points ahead wins about 64% of games. A draw counts as half a win.",
                Bars("Rating", interval=True, origin=1500),
            ),
            Section(
                "Who beats whom",
                [Column("Monster"), *(Column(str(rank), Unit.SHARE) for rank in range(1, len(order) + 1))],
                matrix,
                "The percentage of games that each row's monster won against each column's.",
                matrix=True,
            ),
        ]
        notes = [
            f"{self.games:,} for each pair, played by the {self.bot} bot. {result['draws']:,} drawn.",
            course_of(result),
            CAVEAT,
        ]
        return Report(f"A tournament of {len(monsters)} monsters", notes, sections)


def course_of(result: Json) -> str:
    first, _, last = result["round_quartiles"]
    early, fallen = result["ended_early"] or 0, result["buildings_fallen"] or 0
    return (
        f"The middle half of the games ended in rounds {first} to {last}, and {early:.0%} before time was up."
        f" {fallen:.0%} of the buildings fell."
    )


class Matrix(Tally):
    def __init__(self, study: Tournament) -> None:
        self._study = study
        self._wins, self._played = (np.zeros((len(study.monsters),) * 2, int) for _ in range(2))
        self._rounds: Counter[int] = Counter()
        self._timed_out, self._fallen = 0, 0.0

    def add(self, index: int, outcome: Outcome) -> None:
        pair = self._study.pairs[index % len(self._study.pairs)]
        self._played[pair] += 1
        self._played[pair[::-1]] += 1
        self._rounds[outcome.rounds] += 1
        self._timed_out += outcome.ending == TIME_IS_UP
        self._fallen += outcome.fallen
        for winner in outcome.winners:
            self._wins[pair[winner], pair[1 - winner]] += 1

    def result(self) -> Json:
        draws = self._played - self._wins - self._wins.T
        wins, played = self._wins.tolist(), self._played.tolist()
        rounds = sorted(self._rounds) or [0]
        quartiles = np.quantile(
            rounds,
            (0.25, 0.5, 0.75),
            weights=[self._rounds[each] or 1 for each in rounds],
            method="inverted_cdf",
        )
        monsters = [
            {
                "name": design.name,
                "games": sum(played[at]),
                "wins": sum(wins[at]),
                "rate": share(sum(wins[at]), sum(played[at])),
                "interval": wilson_interval(sum(wins[at]), sum(played[at])),
                "rating": round(rating.value, 1),
                "rating_interval": [round(rating.low, 1), round(rating.high, 1)],
            }
            for at, (design, rating) in enumerate(
                zip(self._study.monsters, ratings(self._wins + draws / 2), strict=True)
            )
        ]
        games = self._rounds.total()
        return {
            "games": games,
            "draws": int(draws.sum()) // 2,
            "round_quartiles": [int(each) for each in quartiles],
            "mean_rounds": share(sum(each * count for each, count in self._rounds.items()), games),
            "ended_early": share(games - self._timed_out, games),
            "buildings_fallen": share(self._fallen, games),
            "monsters": monsters,
            "matrix": [list(map(share, *row)) for row in zip(wins, played, strict=True)],
        }
