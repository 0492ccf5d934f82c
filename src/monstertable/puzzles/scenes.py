"""What the page is sent of an attempt, at a puzzle or at a move from the player's own game."""

from typing import Literal

import msgspec

from ..engine.decision import PASS, Event, Json


class PotStride(msgspec.Struct):
    """A pot's step, to draw as an arrow."""

    seat: int
    start: str
    end: str
    ate: bool


class PuzzleScene(msgspec.Struct):
    """The board after one move."""

    view: Json
    text: str
    strides: list[PotStride]
    progress: str


class PuzzleAttempt(msgspec.Struct):
    scenes: list[PuzzleScene]  # from the opening position
    status: Literal["open", "solved", "failed"]
    tried: int  # the scene of the player's last move
    options: list[str]
    verdict: str  # on that move, if it ended the attempt
    outcome: str  # once all the scenes have been shown


class PuzzleClue(msgspec.Struct):
    """A hint in two parts: the idea, and then the move."""

    idea: str
    squares: list[str]  # that the idea speaks of
    move: str


def scene(view: Json, events: list[Event], progress: str) -> PuzzleScene:
    eaten = {event.data["square"] for event in events if event.type == "eat"}
    steps = [event.data for event in events if event.type == "step"]
    strides = [PotStride(step["seat"], step["from"], step["to"], step["to"] in eaten) for step in steps]
    return PuzzleScene(view, " ".join(event.text for event in events), strides, progress)


def in_words(move: str) -> str:
    return "stopping" if move == PASS else f"the step to {move}"
