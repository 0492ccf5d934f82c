"""How the winning chances went in a finished game, as a spectator would have judged them at the time."""

import math
from collections.abc import Iterator
from itertools import pairwise

import msgspec

from ...engine.decision import Json
from ...engine.errors import InvalidInput
from ...engine.game import Game
from ...engine.history import Frame, replay
from ...monstropot.position import lay_out
from ...monstropot.state import Player, State, count
from ...monstropot.view import COLD_NEXT_TURN, COLD_NOW, GARGLING, LASTING_COLD

MAX_POINTS = 80
TRIALS = 150_000  # for the whole game
MAX_TRIALS = 6000  # for one point
TURNING_POINTS = 3
SWING = 0.15  # the least gain in a seat's chance that is a turning point


class Chances(msgspec.Struct):
    frame: int  # an index into the record's frames
    shares: list[float]  # each seat's chance of winning; they add up to 1
    turning_point: str | None


def chances(game: Game) -> list[Chances]:
    """A point as each turn begins (in a long game, every few turns), and one for the result."""
    from .kernel.trials import shares  # loads Numba

    if game.result is None:
        raise InvalidInput("The winning chances are shown once the game is over.")
    frames, events, winners = game.frames(), game.events(None), game.result.winners
    starts = _turn_starts(frames)
    starts = starts[:: math.ceil(len(starts) / MAX_POINTS) or 1]
    trials = min(MAX_TRIALS, TRIALS // (len(starts) or 1))
    points = [
        Chances(index, shares(state_of(view, events[: frames[index].events]), view["rounds"], trials), None)
        for index, view in starts
    ]
    final = [(seat in winners) / len(winners) for seat in range(game.seats)]
    points.append(Chances(len(frames) - 1, final, None))
    for before, after in sorted(pairwise(points), key=lambda pair: -max(_gains(*pair)))[:TURNING_POINTS]:
        gains = _gains(before, after)
        if max(gains) >= SWING:
            seat, names = gains.index(max(gains)), game.view(None)["names"]
            between = events[frames[before.frame].events : frames[after.frame].events]
            after.turning_point = (
                f"{_what_happened(between, names)}. {names[seat]}'s chance rose "
                f"from {before.shares[seat]:.0%} to {after.shares[seat]:.0%}."
            )
    return points


def views(frames: list[Frame]) -> Iterator[Json]:
    view: Json = {}
    for frame in frames:
        yield (view := replay([Frame(None, "", 0, [([], view), *frame.changes])]))


def _turn_starts(frames: list[Frame]) -> list[tuple[int, Json]]:
    starts, turn = [], None
    for index, view in enumerate(views(frames)):
        if view["phase"] == "play" and view["pushing"] is None and (view["round"], view["turn"]) != turn:
            turn = view["round"], view["turn"]
            starts.append((index, view))
    return starts


def state_of(view: Json, events: list[Json]) -> State:
    """A position with no push pending, rebuilt from what a record keeps."""
    effects = [{effect["name"] for effect in own} for own in view["effects"]]
    players = [
        Player(
            score=view["scores"][seat],
            bonus=view["bonus"][seat],
            unseen=view["max_surprises"],
            gargling=GARGLING in own,
            colds=2 * (LASTING_COLD in own),
            cold_next_turn=COLD_NEXT_TURN in own,
            conceded=view["pots"][seat] is None,
        )
        for seat, own in enumerate(effects)
    ]
    for eating, event in pairwise(events):
        if event["type"] == "surprise":
            players[event["seat"]].colds += event["name"] == "Cold"
            players[eating["owner"]].unseen = max(0, players[eating["owner"]].unseen - 1)
    state = State(
        players, phase="play", round=view["round"], turn=view["turn"], steps_left=view["steps_left"]
    )
    state.cold_now = COLD_NOW in effects[state.turn]
    last = next((each for each in reversed(events) if each["type"] in ("step", "stop", "indigestion")), {})
    state.stepped = (last.get("type"), last.get("seat")) == ("step", state.turn)
    lay_out(state, view["pots"], view["bottles"], "the record's ")
    return state


def _gains(before: Chances, after: Chances) -> list[float]:
    return [now - was for was, now in zip(before.shares, after.shares, strict=True)]


def _what_happened(events: list[Json], names: list[str]) -> str:
    told, walkers = [], []
    for seat, name in enumerate(names):
        own = [event for event in events if event.get("seat") == seat]
        owners = [event["owner"] for event in own if event["type"] == "eat"]
        meals, slips = len(owners) - owners.count(seat), owners.count(seat)
        surprises = dict.fromkeys(event["name"] for event in own if event["type"] == "surprise")
        deeds = {
            f"ate {count(meals, 'rival bottle')}": meals,
            f"ate {slips} of its own bottles": slips,
            f"rolled {' and '.join(surprises)}": surprises,
            "missed a turn": any(event.get("lost") for event in own),
            "conceded": any(event["type"] == "concede" for event in own),
        }
        if done := [deed for deed, happened in deeds.items() if happened]:
            told.append(f"{name} {listed(done)}")
        elif any(event["type"] == "step" for event in own):
            walkers.append(name)
    return ". ".join(told) or f"{listed(walkers or ['Nobody'])} moved without eating"


def listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else words[0]
