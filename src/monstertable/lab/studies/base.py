"""What a study is: a numbered series of games, and a tally of how they went."""

from abc import ABC, abstractmethod
from pathlib import Path

from ... import games
from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...rampage.catalogue import rules_with
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ...rampage.monsters.formats.writing import export
from ...rampage.monsters.legality import needed_options
from ...rampage.setup import self_contained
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


class Study(ABC):
    """Plain data, which is sent to every worker. Its `repr` is its identity."""

    @property
    @abstractmethod
    def count(self) -> int:
        """The most games that it plays."""

    @abstractmethod
    def trial(self, index: int) -> Trial: ...

    @abstractmethod
    def tally(self) -> Tally: ...

    @abstractmethod
    def report(self, result: Json) -> Report: ...

    def check(self, place: str = "set-up") -> None:
        """Refuses a study that cannot be played, before any worker starts."""
        self.trial(0).check(place)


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


def duel(setup: Json, designs: tuple[Design, ...], edge_shift: int) -> Json:
    """`setup` with these monsters in place of its own, and the options that they need."""
    ruleset = ruleset_of(setup)
    needed = [option for design in designs for option in needed_options(design, ruleset)]
    return {
        **{key: value for key, value in setup.items() if key != "names"},
        "figures": [{"monster": export([design], "json", ruleset)} for design in designs],
        "options": list(dict.fromkeys([*setup.get("options", []), *needed])),
        "edge_shift": edge_shift,
    }
