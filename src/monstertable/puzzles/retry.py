"""The step that cost a player most in a finished game, and how each other step would have gone.

A real game has dice and hidden surprises, so trial games judge it where a puzzle has full search.
"""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..bots.monstropot.hard import HardBot
from ..bots.monstropot.normal import distance
from ..bots.monstropot.review import listed, state_of, views
from ..engine.decision import CONCEDE, PASS, Event, Json
from ..engine.dice import Dice
from ..engine.errors import InvalidInput
from ..monstropot.board import NAME, SQUARE, each
from ..monstropot.choices import open_choice
from ..monstropot.game import Monstropot
from ..monstropot.position import write_bottles
from ..monstropot.state import Position, State
from .scenes import PuzzleAttempt, PuzzleClue, in_words, scene

MOST_STEPS = 200  # of a longer game, every few are looked at
SCREENING = 30_000  # trial games, shared among all the steps
SHORTLIST = 5
TRIALS = 1500  # for each move of a step on the shortlist
LEAST_COST = 0.05  # of the trial games
GOOD_ENOUGH = 0.25  # the share of that cost which a right answer may still lose
TURNS_SHOWN = 2  # of the player's, after the open one
MOST_SCENES = 40
LINE_TRIALS = 300  # for each move that is shown
SEQUEL = "The arrows show how it might go on."


class Mistake(msgspec.Struct):
    frame: int  # the position before it, as an index into the record's frames
    seat: int
    played: str
    task: str
    clue: PuzzleClue
    opening: PuzzleAttempt
    answers: dict[str, PuzzleAttempt]  # by move


class _Step(NamedTuple):
    frame: int
    state: State
    played: str


def costliest(game: Monstropot, seat: int, surprises: list[str]) -> Mistake | None:
    """`surprises` are all that were hidden. Of those, a seat is taken to know only its own."""
    steps = list(_steps(game, seat, surprises))
    steps = steps[:: math.ceil(len(steps) / MOST_STEPS) or 1]
    trials = min(TRIALS, SCREENING // 8 // (len(steps) or 1))
    steps.sort(key=lambda step: -_cost(step, _rates(game, step, trials)))
    judged = [(step, _rates(game, step, TRIALS)) for step in steps[:SHORTLIST]]
    worst = max(judged, key=lambda pair: _cost(*pair), default=None)
    return _mistake(game, *worst) if worst and _cost(*worst) >= LEAST_COST else None


def played_on(game: Monstropot, seat: int, surprises: list[str], frame: int, move: str) -> Monstropot:
    """A new game that goes on from another move. The rivals' surprises are dealt afresh."""
    step = next((step for step in _steps(game, seat, surprises) if step.frame == frame), None)
    if step is None:
        raise InvalidInput(f"frame: you took no step after move {frame} of that game.")
    state = _resumed(game, step.state).sample(seat, random.SystemRandom().getrandbits(64)).state
    again = _resumed(game, state)
    again.dice = Dice.new(None)
    pots = [NAME.get(player.pot, "") for player in state.players]
    bottles = [write_bottles(player.bottles, state.surprises) for player in state.players]
    again.setup = replace(again.setup, position=Position(pots, bottles))  # where a replay finds the surprises
    again.play(move)
    return again


def _steps(game: Monstropot, seat: int, surprises: list[str]) -> Iterator[_Step]:
    frames, events, hidden = game.frames(), game.events(None), sum(SQUARE[each] for each in set(surprises))
    for index, (view, made) in enumerate(zip(views(frames), frames[1:], strict=False)):
        if made.seat == seat and made.move != CONCEDE and view["phase"] == "play" and view["pushing"] is None:
            state = state_of(view, events[: frames[index].events])
            state.surprises = hidden & state.players[seat].bottles
            yield _Step(index, state, made.move)


def _rates(game: Monstropot, step: _Step, trials: int) -> dict[str, float]:
    from ..bots.monstropot.kernel.trials import win_rates  # loads Numba

    choice = open_choice(step.state)
    squares = [*each(choice.squares), *[0] * choice.may_pass]
    rates = win_rates(step.state, game.setup.rounds, squares, trials, step.frame)
    return {NAME.get(square, PASS): rate for square, rate in zip(squares, rates, strict=True)}


def _cost(step: _Step, rates: dict[str, float]) -> float:
    return max(rates.values()) - rates[step.played]


def _resumed(game: Monstropot, state: State) -> Monstropot:
    return Monstropot(replace(game.setup, position=None), state, Dice.new(0)).copy()


def _mistake(game: Monstropot, step: _Step, rates: dict[str, float]) -> Mistake:
    seat, best = step.state.turn, max(rates, key=rates.__getitem__)
    enough = rates[best] - GOOD_ENOUGH * _cost(step, rates)
    here, played = _resumed(game, step.state), rates[step.played]
    opening = scene(here.view(seat), [], "")

    def answer(move: str) -> PuzzleAttempt:
        line = _line(here, move)
        scenes = [opening, *(scene(view, events, "") for view, events in line)]
        said = f"{in_words(move).capitalize()} wins {rates[move]:.0%} of trial games"
        if rates[move] >= enough:
            return PuzzleAttempt(scenes, "solved", 1, [], f"{said}, where yours won {played:.0%}.", SEQUEL)
        but = "That beats yours, but the" if rates[move] >= played + LEAST_COST else "The"
        return PuzzleAttempt(scenes, "failed", 1, [], f"{said}. {but} best wins {rates[best]:.0%}.", SEQUEL)

    did = "stopped here" if step.played == PASS else f"stepped to {step.played}"
    task = f"You {did}, which wins {played:.0%} of trial games. Find a move that wins about "
    answers = {move: answer(move) for move in rates}
    return Mistake(
        step.frame,
        seat,
        step.played,
        f"{task}{rates[best]:.0%}.",
        _clue(here, best, answers[best]),
        PuzzleAttempt([opening], "open", 0, list(rates), "", ""),
        answers,
    )


def _clue(here: Monstropot, best: str, answer: PuzzleAttempt) -> PuzzleClue:
    seat = here.state.turn
    food = here.state.bottles() & ~here.state.players[seat].bottles
    strides = (stride for shown in answer.scenes for stride in shown.strides if stride.seat == seat)
    meals = [stride.end for stride in strides if stride.ate and SQUARE[stride.end] & food][:3]
    if meals:
        return PuzzleClue(f"Look for a way to eat {listed(sorted(meals))}.", meals, best)
    reached = SQUARE[answer.scenes[-1].view["pots"][seat]]
    meal = NAME[min(each(food), key=lambda bottle: distance(reached, bottle))]
    return PuzzleClue(f"Head for the bottle on {meal}.", [meal], best)


def _line(here: Monstropot, move: str) -> Iterator[tuple[Json, list[Event]]]:
    """`move`, and what `hard` makes of it for everyone."""
    game, bot, seat = here.copy(), HardBot(0, LINE_TRIALS), here.state.turn
    game.state.surprises = 0
    for player in game.state.players:
        player.unseen = 0
    for _ in range(MOST_SCENES):
        told = len(game.log)
        game.play(move)
        yield game.view(seat), game.log[told:]
        if game.result or (game.state.round, game.state.turn) > (here.state.round + TURNS_SHOWN, seat):
            return
        move = bot.choose(game)
