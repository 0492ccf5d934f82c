"""A few monsters, each against every one of a field of opponents."""

from dataclasses import dataclass
from functools import cached_property

from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...rampage.model.design import Design
from ..report import Bars, Cell, Column, Report, Section, Unit, with_interval
from ..trials import Outcome
from .base import CAVEAT, Tally, check_legal, ruleset_of
from .tournament import MAX_ENTRANTS, Matrix, Tournament, course_of

SHOWN = 3  # of each monster's best opponents, and of its worst
SAMPLES = 2  # of the first monster's wins, and of its other games


@dataclass(frozen=True)
class FieldTest(Tournament):
    """`roster` holds those being tested."""

    opponents: tuple[Design, ...] = ()

    @property
    def monsters(self) -> tuple[Design, ...]:
        return self.roster + self.opponents

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        tested = len(self.roster)
        return [(one, tested + other) for other in range(len(self.opponents)) for one in range(tested)]

    def seating(self, index: int) -> int:
        """All who are tested meet an opponent from the same seat and edge."""
        lap, at = divmod(index, len(self.pairs))
        return lap + at // len(self.roster)

    def check(self, place: str = "set-up") -> None:
        for side, what in ((self.roster, "monsters to test"), (self.opponents, "opponents")):
            if not 1 <= len(side) <= MAX_ENTRANTS:
                raise InvalidInput(f"A field test has 1 to {MAX_ENTRANTS} {what}, not {len(side)}.")
        check_legal(self.monsters, ruleset_of(self.setup, place))
        tested = len(self.roster)
        for index in (*range(tested), *range(tested, len(self.pairs), tested)):  # every monster, once
            self.trial(index).check(place)

    def tally(self) -> Tally:
        return _Rows(self)

    def report(self, result: Json) -> Report:
        monsters, opponents = result["monsters"], result["opponents"]
        rates: list[list[Cell]] = [[m["name"], m["rate"], *m["interval"], m["games"]] for m in monsters]
        columns = [Column("Monster"), *with_interval("Wins", Unit.SHARE), Column("Games", Unit.COUNT)]
        extremes: list[list[Cell]] = [
            [m["name"], *(", ".join(m[end]) for end in ("best", "worst"))] for m in monsters
        ]
        by_opponent: list[list[Cell]] = [
            [name, *rates] for name, rates in zip(opponents, zip(*result["matrix"], strict=True), strict=True)
        ]
        sections = [
            Section("Win rates", columns, rates, "Outright wins.", Bars("Wins", interval=True)),
            Section(
                "Best and worst opponents",
                [Column("Monster"), Column("Does best against"), Column("Does worst against")],
                extremes,
                "By wins, and then by the lead in score.",
            ),
            Section(
                "Against each opponent",
                [Column("Opponent"), *(Column(each["name"], Unit.SHARE) for each in monsters)],
                by_opponent,
                "The percentage of games that each column's monster won.",
                matrix=True,
            ),
        ]
        notes = [
            f"{self.games:,} against each opponent, played by the {self.bot} bot. {result['draws']:,} drawn.",
            course_of(result),
            CAVEAT,
        ]
        return Report(self.title, notes, sections)

    @property
    def title(self) -> str:
        who = self.roster[0].name if len(self.roster) == 1 else f"{len(self.roster)} monsters"
        return f"A field test of {who}"


class _Rows(Matrix):
    def __init__(self, study: FieldTest) -> None:
        super().__init__(study)
        self._test = study
        self._leads = dict.fromkeys(study.pairs, 0.0)
        self._samples: list[Json] = []

    def add(self, index: int, outcome: Outcome) -> None:
        super().add(index, outcome)
        one, other = pair = self._test.pairs[index % len(self._test.pairs)]
        self._leads[pair] += outcome.lead
        won = outcome.winners == [0]
        if one == 0 and sum((each["winners"] == [0]) == won for each in self._samples) < SAMPLES:
            players = [self._test.monsters[at].name for at in (one, other)]
            self._samples.append(
                {"index": index, "winners": outcome.winners, "rounds": outcome.rounds, "players": players}
            )

    def result(self) -> Json:
        whole, tested = super().result(), len(self._test.roster)
        names = [each.name for each in self._test.opponents]
        matrix = [row[tested:] for row in whole["matrix"][:tested]]
        for one, (monster, row) in enumerate(zip(whole["monsters"], matrix, strict=False)):
            met = [
                (rate, self._leads[one, tested + at], names[at])
                for at, rate in enumerate(row)
                if rate is not None
            ]
            order = [name for *_, name in sorted(met, reverse=True)]
            shown = min(SHOWN, len(order) // 2)
            monster |= {"best": order[:shown], "worst": order[::-1][:shown]}
        return whole | {
            "monsters": whole["monsters"][:tested],
            "opponents": names,
            "matrix": matrix,
            "samples": self._samples,
        }
