"""One game between bots, and what the lab keeps of it."""

import traceback
from collections import Counter
from pathlib import Path

import msgspec

from .. import games
from ..bots.levels import entrant
from ..engine.decision import Json
from ..engine.dice import derive_seed
from ..engine.errors import InvalidInput
from ..engine.game import Game

TIME_IS_UP = "Time is up"


class Outcome(msgspec.Struct, frozen=True, tag=True, array_like=True):
    """A player is known by its place in the study's list of bots, whatever seat it had."""

    winners: list[int]  # none in a draw, and several only as one team
    first: int | None  # who took the first turn
    rounds: int
    decisions: int
    ending: str
    damage: list[tuple[int | None, str, int, int]]  # who, with what, wounds, sections
    scores: tuple[int, ...] = ()  # by place
    fallen: float = 0.0  # the share of the buildings

    @property
    def lead(self) -> float:
        """In a duel, how far ahead in score place 0 ended, from -1 to 1."""
        one, other = self.scores
        return (one - other) / max(1, abs(one) + abs(other))


class Crash(msgspec.Struct, frozen=True, tag=True, array_like=True):
    error: str


class Trial(msgspec.Struct, frozen=True):
    """All that decides how a game goes."""

    setup: Json  # it names no file
    seed: int
    bots: tuple[str, ...]
    places: tuple[int, ...]  # of the bot in each seat
    code_folder: Path | None = None  # where `module:Class` bots may come from; only the command line sets it

    def start(self, place: str = "set-up") -> Game:
        game = games.start(self.setup, place, None, self.seed)
        if game.seats != len(self.bots):
            raise InvalidInput(
                f"bots: the set-up has {game.seats} seats, so name {game.seats} bots, not {len(self.bots)}."
            )
        return game

    def check(self, place: str = "set-up") -> None:
        for name in self.bots:
            entrant(name, self.seed, self.code_folder)
        self.start(place)

    def play(self) -> Game:
        game = self.start()
        bots = [entrant(self.bots[at], derive_seed(self.seed, at), self.code_folder) for at in self.places]
        while game.decision:
            game.play(bots[game.decision.seat].choose(game))
        return game

    def record(self) -> bytes:
        return self.play().to_json()

    def outcome(self) -> Outcome | Crash:
        try:
            return _summed_up(self.play(), self.places)
        except Exception as error:
            if isinstance(error, InvalidInput) and any(":" in name for name in self.bots):
                raise  # the user's own bot is at fault, and would be in every game
            where = traceback.extract_tb(error.__traceback__)[-1]
            return Crash(
                f"{type(error).__name__}: {error} ({Path(where.filename).name}, line {where.lineno})"
            )


def game_seed(seed: int, index: int) -> int:
    return derive_seed(seed, index) % 2**53  # so that any reader of JSON gets it exactly


def _summed_up(game: Game, places: tuple[int, ...]) -> Outcome:
    assert game.result
    view, winners = game.view(None), game.result.winners
    figures = view.get("figures", [])
    if len(winners) > 1 and len({each["side"] for each in figures if each["seat"] in winners}) != 1:
        winners = []
    owners = {each["id"]: places[each["seat"]] for each in figures}
    first = None
    wounds: Counter[tuple[int | None, str]] = Counter()
    sections: Counter[tuple[int | None, str]] = Counter()
    for event in game.log:
        if event.type == "wound":
            count = wounds if event.data["target"] in owners else sections
            count[owners.get(event.data["by"]), event.data["cause"]] += event.data["wounds"]
        elif first is None and event.type in ("turn", "step", "stop"):
            first = places[event.data["seat"]] if "seat" in event.data else owners[event.data["figure"]]
    damage = [(*source, wounds[source], sections[source]) for source in {**wounds, **sections}]
    ending = _ending(game.result.reason, view)
    scores = tuple(score for _, score in sorted(zip(places, game.result.scores, strict=True)))
    standing = [each["sections"] for each in view.get("buildings", [])]
    fallen = standing.count(0) / max(1, len(standing))
    placed = [places[seat] for seat in winners]
    return Outcome(placed, first, view["round"], game.number, ending, damage, scores, fallen)


def _ending(reason: str, view: Json) -> str:
    """The reason, less who won and by how much."""
    if reason.startswith(TIME_IS_UP):
        return TIME_IS_UP
    if reason.startswith("Victory"):
        reason = reason.rpartition(": ")[2]
    for name in view["names"] if view["game"] == "monstropot" else ():
        reason = reason.replace(name, "a pot")
    return reason[0].upper() + reason[1:].rstrip(".")
