"""What the server asks of a game besides moves. The defaults are for a game without that feature."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ...bots.monstropot.advice import Chances
from ...engine.decision import Event, Json
from ...engine.errors import InvalidInput
from ...engine.game import Game
from ...rampage.catalogue import standard_rules
from ...rampage.game.guidance import Guidance
from ...rampage.game.offers import Offer
from ...rampage.game.outlook import Outlook
from ...rampage.model.design import Design
from ...rampage.model.ruleset import Ruleset
from ..schema import Pointer

G = TypeVar("G", bound=Game)


class Earning(NamedTuple):
    seat: int
    monster: str
    experience: int


class Answer(NamedTuple):
    rule: str
    move: str
    useful: bool


class Adapter(ABC, Generic[G]):
    costly = False  # whether a set-up or a move can make its rules slow

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def hint(self, seed: int) -> tuple[str, str]:
        """A good move and its reason. It needs the compiled kernels."""

    @abstractmethod
    def playback_seconds(self, events: Sequence[Event]) -> float:
        """How long the page may take to play them out, at its slowest speed."""

    def pointer(self, move: str) -> Pointer | None:
        return None

    def review(self) -> Callable[[G], list[Chances]]:
        """What works out how the winning chances went."""
        raise InvalidInput("Winning chances are worked out only for Monstropot.")

    def surprises(self) -> list[str]:
        """What a replay may reveal."""
        return []

    def contenders(self) -> list[str]:
        """The names in the game's title."""
        return list(self.game.latest_view()["names"])

    def ruleset(self) -> Ruleset:
        """For the Rampage half of the rulebook."""
        return standard_rules()

    def offers(self) -> tuple[list[Offer] | None, str | None]:
        """The open decision's actions for a screen, and what passing is called."""
        return None, None

    def guidance(self) -> Guidance | None:
        return None

    def outlook(self, move: str, target: str | None) -> Outlook:
        raise InvalidInput("An outlook is worked out only for Rampage.")

    def reactions(self, seat: int) -> dict[str, str]:
        """The names, by slug, of what a seat may give standing orders for."""
        return {}

    def answers(self) -> list[Answer]:
        """The ways to react, if the open decision is one that standing orders may settle."""
        return []

    def monster_of(self, setup: Json, seat: int) -> str | None:
        """The monster in the set-up that a guest in that seat may replace."""
        return None

    def with_monster(self, setup: Json, seat: int, monster: str) -> Json:
        return setup

    def earnings(self) -> list[Earning]:
        return []

    def played_with(self, design: Design) -> bool:
        return False
