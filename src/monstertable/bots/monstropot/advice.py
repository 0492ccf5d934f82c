"""Advice for people: a hint with its reason, and how the winning chances went in a finished game."""

import msgspec

from ...engine.game import Game
from ...engine.history import replay
from ..base import Hint
from .normal import NormalBot


class Chances(msgspec.Struct):
    frame: int  # an index into the record's frames
    shares: list[float]  # each seat's chance of winning
    turning_point: str | None


def hint(game: Game, seed: int) -> Hint:
    return Hint(NormalBot(seed).choose(game), "It looks best for this turn.")


def chances(game: Game) -> list[Chances]:
    frames, found = game._history.frames(game._view_of), []
    for index in range(len(frames)):
        view = replay(frames[: index + 1])
        if view["phase"] in ("play", "over"):
            odds = [2.0**score for score in view["scores"]]
            found.append(Chances(index, [each / sum(odds) for each in odds], None))
    return found
