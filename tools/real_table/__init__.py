"""Feeds seeded online battles to the referee for a real table, and checks that the two agree.

    python -m tools.real_table --games 100

The referee gets the same dice and choices, and its questions are answered from where things really were.
After every step, the target numbers and all but the positions must be equal.
Fails on a difference, or on a rule that never takes effect.
"""

import random
import re
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.engine.dice import Dice
from monstertable.engine.game import Game
from monstertable.engine.real.forms import Line
from monstertable.engine.real.umpire import Stop
from monstertable.rampage.game.position import thaw
from monstertable.rampage.model.ruleset import CLASSIC
from monstertable.rampage.model.state import State
from monstertable.rampage.real.umpire import RampageUmpire

from ..random_battles import choose
from ..random_battles.drawing import ingredients, random_setup
from .bouts import STAGES, random_bout, staged_bout
from .onlooker import Onlooker, WatchedUmpire
from .recording import steps_of

_ANY_PRICE = 10_000
_COORDINATES = re.compile(r"[0-9]{4,}\.?[0-9]*,[0-9]|\binf\b|\bnan\b|\b[bt][0-9]+\b")


class Online(NamedTuple):
    recipe: str  # the call that plays it again
    setup: Json
    seed: int
    moves: list[str]
    game: Game


class Trial(NamedTuple):
    setup: Json
    onlooker: Onlooker
    final: State


def under(ruleset: str, setup: Json) -> Json:
    """Its monsters were drawn at classic prices, so they may now cost anything."""
    return {**setup, "rules": {**setup["rules"], "extends": ruleset, "point_limit": _ANY_PRICE}}


def online_game(
    seed: int, wanted: Sequence[str] = (), ruleset: str = CLASSIC, *, bout: bool = False
) -> Online:
    """Built round the `wanted` rules. Moves are drawn by lot, so no change to a bot changes the game."""
    rng = random.Random(seed)
    if bout and len(wanted) == 1 and (stage := STAGES.get(wanted[0])):
        setup, favoured = staged_bout(rng, stage), {*wanted, *stage.favoured}
    else:
        rules = {rule.slug: rule for slug in wanted for rule in ingredients(slug)}
        setup, favoured = (random_bout if bout else random_setup)(rng, list(rules.values())), set(rules)
    setup = under(ruleset, setup)
    game, moves = mt.new_game(setup, seed), []
    while not game.result:
        moves.append(choose(game, rng, favoured))
        game.play(moves[-1])
    return Online(f"online_game({seed}, {wanted}, {ruleset!r}, bout={bout})", setup, seed, moves, game)


def compare(online: Online) -> Trial:
    _, setup, seed, moves, game = online
    stored, start = RampageUmpire.set_up(setup, "set-up")
    umpire, onlooker = WatchedUmpire.restore(stored, "set-up"), Onlooker()
    table = umpire.lay_out(start, onlooker)
    for recorded in steps_of(setup, seed, moves):
        onlooker.watch(recorded, table)
        result = umpire.step(table)
        onlooker.finish_step()
        ours, theirs = gist(table.state), gist(thaw(recorded.after))
        assert result == recorded.result, (result, recorded.result)
        assert ours == theirs, _difference(ours, theirs)
    assert gist(table.state) == gist(game.table.state), "the recording has left the game"
    check_wording(onlooker.lines)
    return Trial(setup, onlooker, table.state)


def replay(done: Trial) -> Stop:
    """The same replies one at a time, as a server gives them, with the game stored after each."""
    stored, start = RampageUmpire.set_up(done.setup, "set-up")
    umpire = RampageUmpire.restore(stored, "set-up")
    stop = umpire.begin(start, Dice("directions"), real_dice=True)
    lines = list(stop.lines)
    for ask, reply in done.onlooker.replies:
        frame = msgspec.msgpack.decode(msgspec.msgpack.encode(stop.frame), type=type(stop.frame))
        assert replace(frame.scene.ask, if_passed=None) == ask, (frame.scene.ask, ask)
        stop = umpire.answer(frame, reply)
        lines += stop.lines
    assert lines == done.onlooker.lines
    assert stop.frame.scene.result
    return stop


def gist(state: State) -> Json:
    """Everything but where things are."""
    kept = msgspec.to_builtins(state)
    for each in (*kept["figures"], *kept["tokens"], *kept["effects"]):
        each.pop("at", None)
        each.pop("facing", None)
        if (memo := each.get("memo")) and memo["type"] == "raised":
            memo["direction"] = memo["direction"] is not None
    for each, figure in zip(kept["figures"], state.figures, strict=True):
        each["size"] = figure.size  # which is left out or not, by where its text came from
    kept["terrain"] = [piece["kind"] for piece in kept["terrain"]]
    return kept


def check_wording(lines: list[Line]) -> None:
    for line in lines:
        assert not _COORDINATES.search(line.text), line.text


def _difference(real: Json, online: Json) -> str:
    for key in real:
        if real[key] != online[key]:
            pairs = zip(real[key], online[key], strict=False) if isinstance(real[key], list) else []
            ours, theirs = next((pair for pair in pairs if pair[0] != pair[1]), (real[key], online[key]))
            return f"{key}: {ours} at the real table, and {theirs} online"
    return ""
