"""What each statistic and enhancement is worth in points, from games between random legal monsters."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass

from ...engine.decision import Json
from ...engine.dice import derive_seed
from ...rampage.model.declaration import Category, Declaration
from ...rampage.model.design import Design
from ...rampage.monsters.costs import bill
from ...rampage.monsters.lines import NUMBERS, STATISTICS, title
from ..report import Bars, Cell, Column, Report, Section, Unit, with_interval
from ..statistics import Estimate, LeastSquares, share
from ..trials import Outcome, Trial, game_seed
from .base import CAVEAT, SimpleStudy, Tally, duel, on_offer, ruleset_of
from .random_monsters import random_monster

METHOD = (
    "Each game's result is fitted to the differences between its two monsters. A point is what a point "
    "spent on Distance, Strength, Dexterity and Toughness buys, on average."
)


@dataclass(frozen=True)
class Prices(SimpleStudy):
    setup: Json
    bot: str
    games: int
    seed: int = 0
    only: tuple[str, ...] = ()  # names of the enhancements to draw from, if not all

    @property
    def count(self) -> int:
        return self.games

    def enhancements(self) -> list[Declaration]:
        ruleset = ruleset_of(self.setup)
        if self.only:
            return list(dict.fromkeys(ruleset.find(Category.ENHANCEMENT, name, "only") for name in self.only))
        return on_offer(self.setup)

    def monsters(self, index: int) -> tuple[Design, ...]:
        rng, ruleset, among = (
            random.Random(derive_seed(self.seed, "monsters", index)),
            ruleset_of(self.setup),
            self.enhancements(),
        )
        return tuple(random_monster(rng, name, ruleset, among) for name in ("Alpha", "Beta"))

    def trial(self, index: int) -> Trial:
        setup = duel(self.setup, self.monsters(index), index)
        return Trial(setup, game_seed(self.seed, index), (self.bot,) * 2, (0, 1))

    def check(self, place: str = "set-up") -> None:
        ruleset_of(self.setup, place)
        super().check(place)

    def tally(self) -> Tally:
        return _Fit(self)

    def report(self, result: Json) -> Report:
        def section(heading: str, what: str, entries: list[Json], note: str) -> Section:
            columns = [Column(what), Column("Cost", Unit.COUNT), *with_interval("Worth", Unit.COUNT)]
            known = sorted((e for e in entries if e["worth"] is not None), key=lambda e: -e["worth"])
            rows: list[list[Cell]] = [
                [e["name"], e["cost"], e["worth"], *e["interval"], e["games"]] for e in known
            ]
            bars = Bars("Worth", interval=True, mark="Cost")
            return Section(heading, [*columns, Column("Games", Unit.COUNT)], rows, note, bars)

        sections = [
            section("Statistics", "Statistic", result["statistics"], "For one more, before any surcharge."),
            section(
                "Enhancements", "Enhancement", result["enhancements"], "For one purchase, at its mean cost."
            ),
        ]
        notes = [f"Played by the {self.bot} bot.", CAVEAT, METHOD]
        if result["statistics"][0]["worth"] is None:
            return Report(
                "Prices", [*notes, "That is too few games to tell what a point buys. Play more."], []
            )
        if missing := [each["name"] for each in result["enhancements"] if each["worth"] is None]:
            notes.append(f"These came up too seldom, or never, to be priced: {', '.join(missing)}.")
        return Report("Prices", notes, sections)


class _Fit(Tally):
    def __init__(self, study: Prices) -> None:
        self._study, self._ruleset, self._entries = study, ruleset_of(study.setup), study.enhancements()
        keys = [*NUMBERS, *(entry.slug for entry in self._entries), "the first seat"]
        self._places = {key: place for place, key in enumerate(keys)}
        self._fit = LeastSquares(len(keys))
        self._games = 0
        self._told: Counter[int] = Counter()  # games in which the monsters differed in it
        self._paid: Counter[str] = Counter()
        self._bought: Counter[str] = Counter()

    def add(self, index: int, outcome: Outcome) -> None:
        features: dict[int, float] = defaultdict(float, {len(self._places) - 1: 1})
        for design, sign in zip(self._study.monsters(index), (1, -1), strict=True):
            for field in NUMBERS:
                features[self._places[field]] += sign * getattr(design, field)
            for charge in bill(design, self._ruleset):
                if design.has(charge.about):
                    features[self._places[charge.about]] += sign
                    self._paid[charge.about] += charge.points
                    self._bought[charge.about] += 1
        self._fit.add(features, (0 in outcome.winners) - (1 in outcome.winners))
        self._told.update(place for place, difference in features.items() if difference)
        self._games += 1

    def result(self) -> Json:
        settings = self._ruleset.settings
        costs = {field: getattr(settings, f"{field}_cost") for field in STATISTICS}
        costs |= {"wounds": settings.wound_cost, "natural_attacks": settings.natural_attack_cost}
        all_four = sum(costs[field] for field in STATISTICS) or 1
        worths = self._fit.ratios({self._places[field]: 1 / all_four for field in STATISTICS})

        def entry(key: str, name: str, cost: float | None) -> Json:
            worth: Estimate | None = worths[self._places[key]]
            return {
                "name": name,
                "cost": cost,
                "worth": round(worth.value, 1) if worth else None,
                "interval": [round(worth.low, 1), round(worth.high, 1)] if worth else None,
                "games": self._told[self._places[key]],
            }

        return {
            "games": self._games,
            "statistics": [entry(field, title(field), costs[field]) for field in NUMBERS],
            "enhancements": [
                entry(
                    each.slug, each.name, share(self._paid[each.slug], self._bought[each.slug]) or each.points
                )
                for each in self._entries
            ],
        }
