"""Bots that users write, named `module:Class`. Loading one runs its code, so never take a name from HTTP."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.dice import derive_seed
from ..engine.errors import IllegalMove, InvalidInput, unknown
from ..engine.game import Game
from .base import Bot, open_decision

_OURS = str(Path(__file__).parent.parent)


class OutsideBot:
    """Shows the user's bot only samples, and reports whatever it does wrong as its own fault."""

    def __init__(self, name: str, seed: int, folder: Path) -> None:
        self._name, self._seed = name, seed
        kind = _find(name, folder)
        with _blaming(name, "could not be made"):
            # 32 bits, since NumPy's and PyTorch's seeding take no more
            self._bot: Bot = kind(seed=derive_seed(seed, "own") % 2**32) if _takes_seed(kind) else kind()

    def choose(self, game: Game) -> str:
        asked = open_decision(game)
        sample = game.sample(asked.seat, derive_seed(self._seed, "sample", asked.number))
        where = f"at decision {asked.number} ({asked.kind})"
        with _blaming(self._name, f"failed {where}"):
            move = self._bot.choose(sample)
        try:
            game.preview(move)
        except IllegalMove as refusal:
            raise InvalidInput(
                f"Bot {self._name} chose the illegal move {move!r:.80} {where}: {refusal}"
            ) from None
        return move


def source_of(name: str, folder: Path) -> bytes:
    """The bot's own module, to tell whether it has been edited."""
    path = getattr(sys.modules[_find(name, folder).__module__], "__file__", None)
    return Path(path).read_bytes() if path and Path(path).is_file() else b""


def _find(name: str, folder: Path) -> type:
    module_name, _, class_name = name.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise InvalidInput(f'Bot "{name[:80]}": write module:Class, such as my_bot:Greedy for my_bot.py.')
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))  # first, as for `python -m`
    with _blaming(name, "could not be imported"):
        module = importlib.import_module(module_name)
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        raise InvalidInput(f"Bot {name}: {unknown('class', class_name, classes)}")
    if not callable(getattr(kind, "choose", None)):
        raise InvalidInput(f"Bot {name} has no method choose(game).")
    return kind


def _takes_seed(kind: type) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:  # a compiled class may have no signature
        return False


@contextmanager
def _blaming(name: str, trouble: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        theirs = [
            frame
            for frame in traceback.extract_tb(error.__traceback__)
            if not frame.filename.startswith((_OURS, "<"))
            and frame.filename not in (importlib.__file__, inspect.getfile(contextmanager))
        ]
        place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
        raise InvalidInput(f"Bot {name} {trouble}: {type(error).__name__}: {error}{place}") from error
