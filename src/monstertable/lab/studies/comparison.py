"""One set-up under two rules files, on the same seeds."""

from dataclasses import dataclass, replace

from ...engine.decision import Json
from ..report import Bars, Cell, Column, Report, Section, Unit, with_interval
from ..statistics import paired_difference, share
from ..trials import Outcome, Trial
from .base import CAVEAT, SimpleStudy, Tally, ruleset_of
from .matchup import MatchUp


@dataclass(frozen=True)
class Comparison(SimpleStudy):
    match: MatchUp
    names: tuple[str, str]
    rules: tuple[Json, Json]  # each takes the place of the set-up's own

    @property
    def count(self) -> int:
        return 2 * self.match.games

    def under(self, side: int) -> MatchUp:
        return replace(self.match, setup={**self.match.setup, "rules": self.rules[side]})

    def trial(self, index: int) -> Trial:
        return self.under(index % 2).trial(index // 2)

    def check(self, place: str = "set-up") -> None:
        ruleset_of(self.match.setup, place)
        for side, name in enumerate(self.names):
            self.under(side).check(f"{place}, under {name}")

    def tally(self) -> Tally:
        return _Pairs(self)

    def report(self, result: Json) -> Report:
        (one, other), games = result["results"], result["pairs"]
        rates: list[list[Cell]] = [
            [
                name,
                share(one["wins"][at], games),
                share(other["wins"][at], games),
                change["change"],
                *change["interval"],
            ]
            for at, (name, change) in enumerate(zip(one["players"], result["changes"], strict=True))
        ]
        shares, numbers = ([Column(label, unit) for label in "AB"] for unit in (Unit.SHARE, Unit.NUMBER))
        endings: list[list[Cell]] = [
            [ending, *(share(each["endings"].get(ending, 0), games) for each in (one, other))]
            for ending in {**one["endings"], **other["endings"]}
        ]
        sections = [
            Section(
                "Win rates",
                [Column("Player"), *shares, *with_interval("Change", Unit.SHARE)],
                rates,
                "From A to B. An interval that holds 0 shows no clear change.",
                Bars("Change", interval=True),
            ),
            Section(
                "Game length",
                [Column("Mean"), *numbers],
                [["Rounds", one["mean_rounds"], other["mean_rounds"]]],
            ),
            Section("How games ended", [Column("Ending"), *shares], endings),
        ]
        notes = [
            f"A is {self.names[0]}, and B is {self.names[1]}. Each of {games:,} seeds was played under both.",
            CAVEAT,
        ]
        return Report("Two sets of rules compared", notes, sections)


class _Pairs(Tally):
    """A seed that crashes under either set of rules counts under neither."""

    def __init__(self, study: Comparison) -> None:
        self._study = study
        self._sides = study.under(0).tally(), study.under(1).tally()
        self._gains, self._losses = ([0] * len(study.match.bots) for _ in range(2))
        self._waiting: dict[int, Outcome] = {}

    def add(self, index: int, outcome: Outcome) -> None:
        pair, second = divmod(index, 2)
        if not second:
            self._waiting = {pair: outcome}
        elif before := self._waiting.get(pair):
            self._sides[0].add(pair, before)
            self._sides[1].add(pair, outcome)
            for place in set(before.winners) ^ set(outcome.winners):
                (self._gains if place in outcome.winners else self._losses)[place] += 1

    def result(self) -> Json:
        pairs = self._sides[0].games
        changes = [paired_difference(*moves, pairs) for moves in zip(self._gains, self._losses, strict=True)]
        return {
            "games": 2 * pairs,
            "pairs": pairs,
            "rules": list(self._study.names),
            "results": [side.result() for side in self._sides],
            "changes": [{"change": each.value, "interval": [each.low, each.high]} for each in changes],
        }
