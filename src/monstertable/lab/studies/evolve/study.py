"""Generations of builds, and then fresh games for the best of them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np
from msgspec.structs import replace

from ....engine.decision import Json
from ....engine.dice import derive_seed
from ....engine.errors import InvalidInput
from ....rampage.model.declaration import Category, Declaration
from ....rampage.model.design import Design
from ....rampage.model.ruleset import Ruleset
from ....rampage.model.units import unit_kinds
from ....rampage.monsters.costs import bought, points
from ....rampage.monsters.formats.writing import export
from ....rampage.monsters.lines import NUMBERS
from ...report import Bars, Cell, Column, Report, Section, Unit, with_interval
from ...statistics import share, wilson_interval
from ..base import CAVEAT, Series, Stage, Study, check_legal, legal_roster, on_offer, ruleset_of
from .beliefs import Beliefs
from .bouts import Bouts
from .breeding import Breeder, Style, style_of, unlikeness

FEWEST_GAMES = 8
MOST_BUILDS = 10
_RATING_SHARE = 0.3  # of the games
_GENERATION = 24  # builds
_GAMES_EACH = 4  # in a generation
_LITTER = 8  # children that are weighed, for each one that plays
_UNLIKE = 3


@dataclass(frozen=True)
class Evolve(Study):
    setup: Json
    starts: tuple[Design, ...]  # builds to begin from, beside random ones
    keep: tuple[str, ...]  # names of the enhancements that every build has
    bot: str
    games: int  # in all
    seed: int = 0

    @property
    def count(self) -> int:
        return self.games

    @cached_property
    def _ruleset(self) -> Ruleset:
        return ruleset_of(self.setup)

    @cached_property
    def _kept(self) -> list[Declaration]:
        return list(
            dict.fromkeys(self._ruleset.find(Category.ENHANCEMENT, name, "keep") for name in self.keep)
        )

    @cached_property
    def _opponents(self) -> tuple[Design, ...]:
        return legal_roster(self.setup)

    def check(self, place: str = "set-up") -> None:
        check_legal(self.starts, ruleset_of(self.setup, place))
        if self.games < FEWEST_GAMES:
            raise InvalidInput(
                f"A search needs at least {FEWEST_GAMES} games, and does far better with 3,000."
            )
        if not self._opponents:
            raise InvalidInput(f"{place}: no monster of the roster is legal under these rules.")
        self._bouts(self._founders(1, self._breeder(0)), 1, 0).check(place)

    def next_stage(self, played: Sequence[Stage]) -> Series | None:
        number, spent = len(played), sum(stage.series.count for stage in played)
        searching = self.games - max(FEWEST_GAMES // 2, round(self.games * _RATING_SHARE))
        if spent > searching:
            return None
        each = max(1, min(_GAMES_EACH, searching // _GENERATION))
        if size := min(_GENERATION, (searching - spent) // each):
            breeder = self._breeder(number)
            beliefs = self._beliefs(played)
            builds = (
                self._generation(size, beliefs, breeder, number)
                if beliefs.games
                else self._founders(size, breeder)
            )
            return self._bouts(builds, each, number)
        left = self.games - spent
        best = self._best_unlike(self._beliefs(played), min(MOST_BUILDS, max(3, left // 10)))
        return self._bouts(best, left // len(best), number) if best else None

    def result(self, played: Sequence[Stage]) -> Json:
        last, rated = played[-1]
        assert isinstance(last, Bouts)
        ranked = sorted(
            zip(last.builds, rated["builds"], strict=True),
            key=lambda pair: (-pair[1]["wins"], -pair[1]["lead"]),
        )
        return {
            "games": sum(stage.result["games"] for stage in played),
            "tried": len(self._beliefs(played[:-1]).games),
            "builds": [self._described(rank, *pair) for rank, pair in enumerate(ranked, 1)],
        }

    def report(self, result: Json) -> Report:
        builds = result["builds"]
        rates: list[list[Cell]] = [
            [b["name"], b["rate"], *b["interval"], b["games"], b["style"]] for b in builds
        ]
        made_of: list[list[Cell]] = [
            [b["name"], b["points"], b["statistics"], ", ".join(b["enhancements"])] for b in builds
        ]
        sections = [
            Section(
                "The best builds",
                [
                    Column("Build"),
                    *with_interval("Wins", Unit.SHARE),
                    Column("Games", Unit.COUNT),
                    Column("Style"),
                ],
                rates,
                "Against the roster, in games that the search did not see.",
                Bars("Wins", interval=True),
            ),
            Section(
                "What they are made of",
                [Column("Build"), Column("Points", Unit.COUNT), Column("Statistics"), Column("Enhancements")],
                made_of,
                "Statistics are Distance, Strength, Dexterity, Toughness, Wounds and Natural Attacks.",
            ),
        ]
        return Report(self.title, [f"The {self.bot} bot tried {result['tried']:,} builds.", CAVEAT], sections)

    @property
    def title(self) -> str:
        return " with ".join(filter(None, ("The strongest builds", " and ".join(e.name for e in self._kept))))

    def _described(self, rank: int, build: Design, sums: Json) -> Json:
        ruleset = self._ruleset
        named = replace(build, name=f"Build {rank}")
        return {
            "name": named.name,
            "text": export([named], "text", ruleset),
            "design": msgspec.to_builtins(named),
            "statistics": " ".join(str(getattr(build, field)) for field in NUMBERS),
            "enhancements": [entry.name for entry in bought(build, ruleset)],
            "points": points(build, ruleset),
            "style": style_of(build, ruleset).value,
            "games": sums["games"],
            "wins": sums["wins"],
            "rate": share(sums["wins"], sums["games"]),
            "interval": wilson_interval(sums["wins"], sums["games"]),
        }

    def _bouts(self, builds: Sequence[Design], each: int, number: int) -> Bouts:
        seed = derive_seed(self.seed, "stage", number)
        return Bouts(self.setup, tuple(builds), self._opponents, self.bot, each, seed)

    def _breeder(self, number: int) -> Breeder:
        rng = random.Random(derive_seed(self.seed, "breeding", number))
        return Breeder(rng, self._ruleset, on_offer(self.setup), self._kept)

    def _beliefs(self, played: Sequence[Stage]) -> Beliefs:
        slugs = [entry.slug for entry in self._ruleset.entries(Category.ENHANCEMENT)]
        return Beliefs(played, [*NUMBERS, "members", *slugs, *unit_kinds(self._ruleset)])

    def _founders(self, size: int, breeder: Breeder) -> list[Design]:
        likes = [*self.starts, *[None] * size][:size]
        founders = [each for like in likes if (each := breeder.founder(like) or breeder.founder())]
        if not founders:
            kept = ", ".join(entry.name for entry in self._kept)
            raise InvalidInput(
                f"keep: no legal monster has all of {kept}." if kept else "rules: no monster is legal."
            )
        return founders

    def _generation(self, size: int, beliefs: Beliefs, breeder: Breeder, number: int) -> list[Design]:
        """A sixth are the best again, to see whether that was luck. The rest are children of the best."""
        rng = np.random.default_rng(derive_seed(self.seed, "choosing", number))
        parents = self._best_unlike(beliefs, MOST_BUILDS)
        builds = sorted(parents, key=beliefs.games.__getitem__)[: size // 6]
        while len(builds) < size:
            parent, other = (parents[at] for at in rng.integers(len(parents), size=2))
            litter = [breeder.child(parent, other) for _ in range(_LITTER)]
            new = [each for each in litter if each and each not in beliefs.games and each not in builds]
            builds.append(beliefs.most_promising(new, rng) if new else parent)
        return builds

    def _best_unlike(self, beliefs: Beliefs, count: int) -> list[Design]:
        """The best of all, the best of each style, and then the best that are unlike those."""
        ranked = sorted(beliefs.games, key=beliefs.expected, reverse=True)
        chosen = ranked[:1]
        styles = {build: style_of(build, self._ruleset) for build in ranked}
        missing = [style for style in Style if style not in map(styles.get, chosen)]
        for style, apart in (
            *((each, 2) for each in missing),
            *[(None, _UNLIKE)] * count,
            *[(None, 1)] * count,
        ):
            fitting = (b for b in ranked if style in (None, styles[b]))
            unlike = (b for b in fitting if all(unlikeness(b, each) >= apart for each in chosen))
            if len(chosen) < count and (build := next(unlike, None)):
                chosen.append(build)
        return chosen
