"""A league as plain data. The functions of this package change it in place, or refuse before they do."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from ..engine.decision import Json
from ..rampage.field.plans import MapPlan
from ..rampage.model.design import Design

MOST_PLAYERS = 64
BOT_GAMES_AT_ONCE = 4
DAY = 24 * 3600
Format = Literal["round-robin", "swiss", "knockout"]
Count = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
Earned = Annotated[int, msgspec.Meta(ge=0, le=999)]
RuleNames = Annotated[list[str], msgspec.Meta(max_length=40)]


class Refused(ValueError):
    """It does not fit how the league stands. Its text is for the person who asked."""


class TimeControl(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The time for each decision, and what happens when it runs out."""

    seconds: Annotated[float, msgspec.Meta(ge=5, le=14 * DAY)]
    on_expiry: Literal["bot", "forfeit"]


class Stage(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Where a round of Rampage is fought, and for what."""

    map: str | MapPlan | None = None  # the ruleset's own, if none is given
    scenario: str = "rampage"


class Schedule(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The terms that the organiser may change, since no monster was built for them."""

    name: Annotated[str, msgspec.Meta(max_length=60)]
    format: Format
    rounds: Annotated[int, msgspec.Meta(ge=1, le=20)] | None = None  # of a Swiss league
    round_seconds: Annotated[int, msgspec.Meta(ge=60, le=90 * DAY)] = 7 * DAY
    automatic: bool = False  # a round starts as soon as the last is over
    late_entries: bool = True
    clock: TimeControl | None = None


class Charter(Schedule, frozen=True, kw_only=True):
    """All that the organiser chose."""

    game: Literal["monstropot", "rampage"]
    # The rest is for Rampage.
    rules: str | Json = {}
    point_limit: Annotated[int, msgspec.Meta(ge=1, le=10_000)] | None = None
    stages: Annotated[tuple[Stage, ...], msgspec.Meta(min_length=1, max_length=12)] = (Stage(),)  # in turn
    options: RuleNames = []
    conditions: RuleNames = []
    growth: bool = False


class EnteredMonster(msgspec.Struct, frozen=True):
    design: Design
    points: int
    text: str  # as a set-up names it


class Player(msgspec.Struct, omit_defaults=True):
    id: int
    name: str
    owner: str | None  # None for a bot
    monster: EnteredMonster | None = None
    bot: str | None = None  # the level that plays this place, for a person too
    seed: int = 0  # from 0, drawn by lot as the league starts
    withdrawn: bool = False


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a game ended. Each pair of numbers is in the order of the pairing's players."""

    winner: int | None  # a player's id; None for a draw, or if both forfeit
    scores: tuple[Count, Count] | None = None
    experience: tuple[Earned, Earned] | None = None


How = Literal["online", "time", "concession", "table", "ruling", "forfeit", "bye"]


class Outcome(msgspec.Struct, frozen=True):
    score: Score
    how: How


class Pairing(msgspec.Struct, omit_defaults=True):
    id: int
    players: list[int]  # the first starts; one alone has a bye
    outcome: Outcome | None = None
    reports: dict[int, Score | None] = {}  # by player; None denies the other's
    game: str | None = None  # the online game that has yet to be counted
    came: list[int] = []  # the players who have opened it
    replays: list[str] = []  # the games that have been counted
    due: float | None = None  # if it has longer than the rest of its round
    draws: int = 0  # in a knockout, where a drawn game is played again

    @property
    def bye(self) -> bool:
        return len(self.players) == 1

    @property
    def winner(self) -> int | None:
        return self.outcome.score.winner if self.outcome else None

    def opponent(self, player: int) -> int:
        return self.players[1 - self.players.index(player)]


class Round(msgspec.Struct):
    pairings: list[Pairing]
    due: float  # seconds since 1970


class Note(msgspec.Struct, frozen=True):
    """A line of the history."""

    text: str
    ruling: bool  # the organiser's doing


class League(msgspec.Struct):
    charter: Charter
    organiser: str
    players: dict[int, Player] = {}
    rounds: list[Round] = []
    swiss_rounds: int = 0
    ended: bool = False  # early, by the organiser
    last_id: int = 0
    history: list[Note] = []

    @property
    def active(self) -> list[Player]:
        """By seed."""
        return sorted((each for each in self.players.values() if not each.withdrawn), key=lambda p: p.seed)

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for each in self.rounds for pairing in each.pairings)

    def open_pairings(self) -> list[Pairing]:
        """Only the latest round can have any."""
        latest = self.rounds[-1].pairings if self.rounds and not self.ended else []
        return [pairing for pairing in latest if pairing.outcome is None]

    def fixture_of(self, player: int) -> Pairing | None:
        return next((pairing for pairing in self.open_pairings() if player in pairing.players), None)

    def due(self, pairing: Pairing) -> float:
        """The deadline of one of the latest round's."""
        return pairing.due or self.rounds[-1].due

    def for_the_computer(self) -> list[Pairing]:
        """The games between two bots that should start now."""
        theirs = [each for each in self.open_pairings() if all(self.players[p].bot for p in each.players)]
        room = max(0, BOT_GAMES_AT_ONCE - sum(each.game is not None for each in theirs))
        return [each for each in theirs if each.game is None][:room]

    def round_of(self, pairing: Pairing) -> int:
        """From 1."""
        latest_first = range(len(self.rounds), 0, -1)
        return next(n for n in latest_first if pairing in self.rounds[n - 1].pairings)

    def entry_of(self, owner: str | None) -> Player | None:
        return next((each for each in self.players.values() if owner and each.owner == owner), None)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def note(self, text: str, *, ruling: bool = False) -> None:
        self.history.append(Note(text, ruling))
