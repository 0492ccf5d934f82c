"""What a visitor may ask the lab. It names no file and no code."""

from abc import abstractmethod
from typing import Annotated

import msgspec

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..lab.studies.base import Study, legal_roster, portable
from ..lab.studies.comparison import Comparison
from ..lab.studies.evolve import Evolve
from ..lab.studies.field_test import FieldTest
from ..lab.studies.matchup import MatchUp
from ..lab.studies.prices import Prices
from ..lab.studies.tournament import MAX_ENTRANTS, Tournament
from ..rampage.model.design import Design
from . import limits
from .wire import parse

FIELD_TEST = "field-test"
Name = Annotated[str, msgspec.Meta(max_length=200)]


class _Request(msgspec.Struct, kw_only=True, forbid_unknown_fields=True, tag_field="kind"):
    setup: Json
    games: Annotated[int, msgspec.Meta(ge=1)]
    seed: int = 0

    def checked(self) -> tuple[str, Study]:
        """A title, and a study that can be played."""
        title, study = self._study(portable(self.setup, "set-up", None))
        if study.count > limits.GAMES_A_STUDY:
            raise InvalidInput(
                f"That is {study.count:,} games, and a study started from the page may have "
                f"{limits.GAMES_A_STUDY:,}. The command line has room for more."
            )
        study.check()
        return title, study

    @abstractmethod
    def _study(self, setup: Json) -> tuple[str, Study]: ...


class MatchUpRequest(_Request, tag="match-up"):
    bots: Annotated[tuple[Name, ...], msgspec.Meta(max_length=8)]
    width: Annotated[float, msgspec.Meta(ge=0, lt=1)] = 0.0

    def _study(self, setup: Json) -> tuple[str, Study]:
        study = MatchUp(setup, self.bots, self.games, self.seed, self.width)
        return " against ".join(study.players()), study


class TournamentRequest(_Request, tag="tournament"):
    """`games` is for each pair."""

    monsters: Annotated[tuple[Design, ...], msgspec.Meta(max_length=MAX_ENTRANTS)]
    bot: Name = "normal"

    def _study(self, setup: Json) -> tuple[str, Study]:
        study = Tournament(setup, self.monsters, self.bot, self.games, self.seed)
        return f"A tournament of {len(self.monsters)} monsters", study


class PricesRequest(_Request, tag="prices"):
    only: Annotated[tuple[Name, ...], msgspec.Meta(max_length=500)] = ()
    bot: Name = "normal"

    def _study(self, setup: Json) -> tuple[str, Study]:
        return "Prices", Prices(setup, self.bot, self.games, self.seed, self.only)


class FieldTestRequest(_Request, tag=FIELD_TEST):
    """Against the roster. `games` is for each opponent."""

    monster: Design
    bot: Name = "normal"

    def _study(self, setup: Json) -> tuple[str, Study]:
        study = FieldTest(setup, (self.monster,), self.bot, self.games, self.seed, legal_roster(setup))
        if study.count > limits.GAMES_A_FIELD_TEST:
            raise InvalidInput(
                f"A field test may have {limits.GAMES_A_FIELD_TEST:,} games, not {study.count:,}."
            )
        return study.title, study


class EvolveRequest(_Request, tag="evolve"):
    monsters: Annotated[tuple[Design, ...], msgspec.Meta(max_length=MAX_ENTRANTS)] = ()  # to begin from
    keep: Annotated[tuple[Name, ...], msgspec.Meta(max_length=20)] = ()
    bot: Name = "normal"

    def _study(self, setup: Json) -> tuple[str, Study]:
        study = Evolve(setup, self.monsters, self.keep, self.bot, self.games, self.seed)
        return study.title, study


class ComparisonRequest(_Request, tag="comparison"):
    """`games` is for each set of rules."""

    bots: Annotated[tuple[Name, ...], msgspec.Meta(max_length=8)]
    names: tuple[Name, Name]
    rules: tuple[Json, Json]

    def _study(self, setup: Json) -> tuple[str, Study]:
        match = MatchUp(setup, self.bots, self.games, self.seed)
        return f"Compared: {' and '.join(self.names)}", Comparison(match, self.names, self.rules)


class NewStudy(msgspec.Struct, forbid_unknown_fields=True):
    study: (
        MatchUpRequest
        | TournamentRequest
        | PricesRequest
        | ComparisonRequest
        | FieldTestRequest
        | EvolveRequest
    )


def asked(body: bytes) -> tuple[str, str, Study]:
    """A request's kind, title and study."""
    request = parse(body, NewStudy).study
    return str(request.__struct_config__.tag), *request.checked()


def study_from(body: bytes) -> Study:
    return asked(body)[2]
