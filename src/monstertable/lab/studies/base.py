"""What a study is: numbered series of games, each with a tally of how they went."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ... import games
from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...rampage.catalogue import rules_with
from ...rampage.model.declaration import Category, Declaration
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ...rampage.monsters.formats.writing import export
from ...rampage.monsters.legality import needed_options, problems
from ...rampage.monsters.refit import refit
from ...rampage.monsters.roster import roster
from ...rampage.setup import MISSION_KEYS, self_contained
from ..report import Report
from ..trials import Outcome, Trial

CAVEAT = (
    "This measures our bots' play under our core rules, which are partly a reconstruction. "
    "People, or the printed base book, may give other results."
)


class Tally(ABC):
    """Hears of the games in order, so its result does not depend on who played them. It keeps only sums."""

    @abstractmethod
    def add(self, index: int, outcome: Outcome) -> None: ...

    @abstractmethod
    def result(self) -> Json: ...

    def enough(self) -> bool:
        """Whether the study may stop early."""
        return False


class Series(ABC):
    """Numbered games. It is plain data, which is sent to every worker, and its `repr` is its identity."""

    @property
    @abstractmethod
    def count(self) -> int: ...

    @abstractmethod
    def trial(self, index: int) -> Trial: ...

    @abstractmethod
    def tally(self) -> Tally: ...

    def check(self, place: str = "set-up") -> None:
        self.trial(0).check(place)


class Stage(NamedTuple):
    series: Series
    result: Json


class Study(ABC):
    """Plain data. It is played in stages, each of which may depend on the results of those before."""

    @property
    @abstractmethod
    def count(self) -> int:
        """The most games that it plays."""

    @abstractmethod
    def next_stage(self, played: Sequence[Stage]) -> Series | None:
        """The same results always give the same stage, so a run can be taken up again."""

    @abstractmethod
    def result(self, played: Sequence[Stage]) -> Json: ...

    @abstractmethod
    def report(self, result: Json) -> Report: ...

    @abstractmethod
    def check(self, place: str = "set-up") -> None:
        """Refuses a study that cannot be played, before any worker starts."""


class SimpleStudy(Series, Study):
    """It is its own only stage."""

    def next_stage(self, played: Sequence[Stage]) -> Series | None:
        return None if played else self

    def result(self, played: Sequence[Stage]) -> Json:
        return played[0].result


def portable(setup: Json, place: str, folder: Path | None) -> Json:
    """A set-up that names no file."""
    setup = games.tidied(setup, place)
    kind = games.kind_of(setup, place)
    return {**(self_contained(setup, place, folder) if kind == "rampage" else setup), "game": kind}


def ruleset_of(setup: Json, place: str = "set-up") -> Ruleset:
    """Of a portable set-up."""
    if setup["game"] != "rampage":
        raise InvalidInput(f"{place}: this study is for Rampage, and the set-up is for Monstropot.")
    return rules_with(setup.get("rules", {}), f"{place}: rules")


def on_offer(setup: Json) -> list[Declaration]:
    """The enhancements, less those that need an option that the set-up lacks."""
    ruleset = ruleset_of(setup)
    options = {ruleset.find(Category.OPTION, name, "options").slug for name in setup.get("options", [])}
    return [entry for entry in ruleset.entries(Category.ENHANCEMENT) if options.issuperset(entry.needs)]


def legal_roster(setup: Json) -> tuple[Design, ...]:
    """Those that house rules forbid are refitted, as on the page."""
    ruleset = ruleset_of(setup)
    return tuple(filter(None, (refit(each, ruleset) for each in roster(ruleset).values())))


def duel(setup: Json, designs: tuple[Design, ...], edge_shift: int) -> Json:
    """`setup` with these monsters in place of its own, and the options that they need."""
    ruleset = ruleset_of(setup)
    needed = [option for design in designs for option in needed_options(design, ruleset)]
    return {
        **{key: value for key, value in setup.items() if key not in ("names", *MISSION_KEYS)},
        "figures": [{"monster": export([design], "json", ruleset)} for design in designs],
        "options": list(dict.fromkeys([*setup.get("options", []), *needed])),
        "edge_shift": edge_shift,
    }


def seated(setup: Json, one: Design, other: Design, seating: int, seed: int, bot: str) -> Trial:
    """A duel in which `one` has place 0. Successive seatings take each seat and each edge in turn."""
    designs, places = ((other, one), (1, 0)) if seating % 2 else ((one, other), (0, 1))
    return Trial(duel(setup, designs, seating // 2), seed, (bot, bot), places)


def check_legal(designs: Sequence[Design], ruleset: Ruleset) -> None:
    for design in designs:
        if found := problems(design, ruleset):
            raise InvalidInput(f"{design.name} is not legal. {' '.join(each.text for each in found)}")
