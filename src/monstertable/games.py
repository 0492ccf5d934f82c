"""Starts and opens games of either kind."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .engine import files, record
from .engine.decision import Json
from .engine.dice import FixedDice
from .engine.errors import InvalidInput, unknown
from .engine.game import Game
from .engine.shapes import plain_keys, tidy
from .monstropot import setup as monstropot
from .monstropot.game import Monstropot
from .monstropot.state import Setup as MonstropotSetup
from .rampage import missions
from .rampage import setup as rampage
from .rampage.game.rampage import Rampage

GAMES: dict[str, type[Game]] = {"monstropot": Monstropot, "rampage": Rampage}
SetupSource = str | os.PathLike[str] | Mapping[str, Any]


def new_game(setup: SetupSource, seed: int | None = None, dice: FixedDice | None = None) -> Game:
    """A game at its first decision, from a game's or a mission's name, a set-up dict or a set-up file's path.

    With no `seed` the dice are unpredictable. `dice` fixes them by purpose: a number is rolled every time,
    and a list is used up in order.
    """
    return start(*read_setup(setup), seed, dice)


def load(path: str | os.PathLike[str]) -> Game:
    """The game that `save` wrote."""
    return from_record(files.read_text(path, record.MAX_BYTES), str(path))


def read_setup(setup: SetupSource) -> tuple[Json, str, Path]:
    """The set-up's keys, its name for errors, and the folder that its paths start from."""
    if isinstance(setup, Mapping):
        return plain_keys(setup, "set-up"), "set-up", Path()
    if not isinstance(setup, str | os.PathLike):
        raise InvalidInput(f"A set-up is a game's name, a dict or a path, not {type(setup).__name__}.")
    if isinstance(setup, str) and setup.strip().lower() in GAMES:
        return {"game": setup}, "set-up", Path()
    path = Path(setup)
    if isinstance(setup, str) and re.fullmatch(r"[\w -]{1,99}", setup, re.ASCII) and not path.is_file():
        return named(setup, "game, mission or set-up file"), missions.spelt(setup), Path()
    return files.read_table(path), str(path), path.parent


def named(name: str, what: str = "game or mission") -> Json:
    """The set-up that a game's or a mission's name stands for."""
    if name.strip().lower() in GAMES:
        return {"game": name}
    if missions.spelt(name) not in missions.names():
        raise InvalidInput(unknown(what, name, [*GAMES, *missions.names()]))
    return missions.setup_of(missions.spelt(name))


def start(
    setup: Json, place: str, folder: Path | None, seed: int | None, dice: FixedDice | None = None
) -> Game:
    """With no `folder`, the set-up may name no file."""
    setup = plain_keys(setup, place)
    if kind_of(setup, place) == "monstropot":
        return monstropot.new_game({**setup, "game": "monstropot"}, place, seed, dice)
    return rampage.new_game(setup, place, folder, seed, dice)


def tidied(setup: Json, place: str) -> Json:
    """With its keys and numbers as a program would write them, for code that looks inside a set-up."""
    shape = rampage.Setup if kind_of(plain_keys(setup, place), place) == "rampage" else MonstropotSetup
    return dict(tidy(setup, shape, place))


def kind_of(setup: Json, place: str) -> str:
    name = setup.get("game")
    if not isinstance(name, str):
        raise InvalidInput(f'{place}: the key "game" must be there, and be {" or ".join(GAMES)}.')
    if name.strip().lower() not in GAMES:
        raise InvalidInput(f"{place}: {unknown('game', name, GAMES)}")
    return name.strip().lower()


def from_record(text: str | bytes, place: str) -> Game:
    """Ready to play."""
    game = as_recorded(record.decode(text, place), place)
    resume(game, place)
    return game


def as_recorded(stored: record.Record, place: str) -> Game:
    """Runs no rule. The game can be looked at, and played once it has been resumed."""
    if stored.game not in GAMES:
        raise InvalidInput(f"{place}: {unknown('game', stored.game, GAMES)}")
    return GAMES[stored.game].from_record(stored, place)


def resume(game: Game, place: str) -> bool:
    """Returns whether today's rules have changed the game."""
    try:
        return game.resume()
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InvalidInput(f"{place}: the record is damaged: it cannot be played on ({error}).") from error
