"""One set-up, played many times."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ...engine.decision import Json
from ...rampage.rules.combat.damage import BLOW
from ..report import Bars, Cell, Column, Report, Section, Unit, with_interval
from ..statistics import share, wilson_interval
from ..trials import Outcome, Trial, game_seed
from .base import CAVEAT, SimpleStudy, Tally

SAMPLES = 2  # of each way that a game can turn out


@dataclass(frozen=True)
class MatchUp(SimpleStudy):
    setup: Json
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    width: float = 0.0  # it stops once every win rate's interval is this narrow
    code_folder: Path | None = None

    @property
    def count(self) -> int:
        return self.games

    def trial(self, index: int) -> Trial:
        """In Monstropot the bots change seats from game to game, and in Rampage they change edges."""
        setup, seats = self.setup, range(len(self.bots))
        if setup["game"] == "rampage":
            setup, places = {"edge_shift": index, **setup}, tuple(seats)
        else:
            places = tuple((seat + index) % len(seats) for seat in seats)
        return Trial(setup, game_seed(self.seed, index), self.bots, places, self.code_folder)

    def players(self) -> list[str]:
        """What to call each bot: by its monsters, if it has any."""
        figures = self.trial(0).start().view(None).get("figures", [])
        names = []
        for place, bot in enumerate(self.bots):
            own = [each["name"] for each in figures if each["seat"] == place]
            names.append(f"{own[0]}{f' +{len(own) - 1}' if own[1:] else ''} ({bot})" if own else bot)
        return [f"{name} {at + 1}" if names.count(name) > 1 else name for at, name in enumerate(names)]

    def tally(self) -> "MatchTally":
        return MatchTally(self)

    def report(self, result: Json) -> Report:
        games, players, first = result["games"], result["players"], result["first_player"]
        rates: list[list[Cell]] = [
            [name, wins, share(wins, games), *interval]
            for name, wins, interval in zip(players, result["wins"], result["intervals"], strict=True)
        ]
        rate_columns = [Column("Wins", Unit.COUNT), *with_interval("Rate", Unit.SHARE)]
        rate_bars = Bars("Rate", interval=True)
        sections = [
            Section("Win rates", [Column("Player"), *rate_columns], rates, "Outright wins.", rate_bars),
            Section(
                "First-player advantage",
                [Column("Player"), *rate_columns],
                [
                    [
                        "Whoever moved first",
                        first["wins"],
                        share(first["wins"], first["games"]),
                        *first["interval"],
                    ]
                ],
                "Of the games that had a winner.",
                rate_bars,
            ),
            _shares(
                "Game length", "Rounds", result["rounds"], f"{result['mean_rounds'] or 0:.1f} on average."
            ),
            _shares("How games ended", "Ending", result["endings"]),
        ]
        if result["damage"]:
            columns = [
                Column("By"),
                Column("Source"),
                Column("Wounds", Unit.NUMBER),
                Column("Sections", Unit.NUMBER),
            ]
            rows = [
                [
                    "Nobody" if each["by"] is None else players[each["by"]],
                    each["source"],
                    each["wounds"],
                    each["sections"],
                ]
                for each in result["damage"]
            ]
            sections.append(Section("Damage by source", columns, rows, "In an average game.", Bars("Wounds")))
        notes = [f"{result['draws']:,} drawn.", *[CAVEAT] * (self.setup["game"] == "rampage")]
        if self.width and max(high - low for low, high in result["intervals"]) > self.width:
            notes.insert(1, f"The games ran out before the intervals were {self.width:.1%} wide.")
        return Report(" against ".join(players), notes, sections)


class MatchTally(Tally):
    def __init__(self, study: MatchUp) -> None:
        self._study = study
        self.games = 0
        self.wins = [0] * len(study.bots)
        self._draws = self._decisions = self._first_wins = self._first_games = 0
        self._rounds: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._wounds: Counter[tuple[int | None, str]] = Counter()
        self._sections: Counter[tuple[int | None, str]] = Counter()
        self._samples: list[Json] = []

    def add(self, index: int, outcome: Outcome) -> None:
        self.games += 1
        self._draws += not outcome.winners
        self._decisions += outcome.decisions
        self._rounds[outcome.rounds] += 1
        self._endings[outcome.ending] += 1
        for winner in outcome.winners:
            self.wins[winner] += 1
        if outcome.winners and outcome.first is not None:
            self._first_games += 1
            self._first_wins += outcome.first in outcome.winners
        for by, cause, wounds, sections in outcome.damage:
            self._wounds[by, cause] += wounds
            self._sections[by, cause] += sections
        if sum(sample["winners"] == outcome.winners for sample in self._samples) < SAMPLES:
            self._samples.append(
                {
                    "index": index,
                    "winners": outcome.winners,
                    "rounds": outcome.rounds,
                    "ending": outcome.ending,
                }
            )

    def enough(self) -> bool:
        width = self._study.width
        return bool(width) and all(high - low <= width for low, high in self._intervals())

    def result(self) -> Json:
        games, first = self.games, (self._first_wins, self._first_games)
        return {
            "games": games,
            "bots": list(self._study.bots),
            "players": self._study.players(),
            "wins": self.wins,
            "draws": self._draws,
            "intervals": self._intervals(),
            "decisions": self._decisions,
            "mean_rounds": share(sum(rounds * count for rounds, count in self._rounds.items()), games),
            "rounds": {str(rounds): count for rounds, count in sorted(self._rounds.items())},
            "endings": dict(self._endings.most_common()),
            "first_player": {"wins": first[0], "games": first[1], "interval": wilson_interval(*first)},
            "damage": [
                {
                    "by": by,
                    "source": "Natural attacks" if cause == BLOW else cause[0].upper() + cause[1:],
                    "wounds": share(wounds, games),
                    "sections": share(self._sections[by, cause], games),
                }
                for (by, cause), wounds in self._wounds.most_common()
            ],
            "samples": self._samples,
        }

    def _intervals(self) -> list[list[float]]:
        return [wilson_interval(wins, self.games) for wins in self.wins]


def _shares(title: str, what: str, counts: dict[str, int], note: str = "") -> Section:
    total = sum(counts.values())
    rows: list[list[Cell]] = [[name, count, share(count, total)] for name, count in counts.items()]
    columns = [Column(what), Column("Games", Unit.COUNT), Column("Share", Unit.SHARE)]
    return Section(title, columns, rows, note, Bars("Share"))
