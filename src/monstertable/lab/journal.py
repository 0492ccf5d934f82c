"""A run's outcomes so far, on disk, so that the same run goes on where it stopped."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from ..bots.outside import source_of
from .studies.base import Series
from .trials import Crash, Outcome
from .version import build

Played = list[Outcome | Crash]
_LINE = msgspec.json.Decoder(tuple[int, Played])
log = logging.getLogger(__name__)


class Journal:
    """One line for each batch, with the number of its first game. With no folder it keeps nothing."""

    def __init__(self, folder: Path | None, study: Series) -> None:
        trial = study.trial(0)
        code = [
            source_of(name, trial.code_folder) for name in trial.bots if trial.code_folder and ":" in name
        ]
        name = hashlib.sha256(ascii((build(), study, code)).encode()).hexdigest()[:24]
        self._path = folder / f"{name}.jsonl" if folder else None

    def read(self) -> Iterator[Outcome | Crash]:
        """From the first game on. A line that a kill tore, or that a twin run repeated, does no harm."""
        if self._path is None:
            return
        count = 0
        with suppress(OSError), self._path.open("rb") as lines:
            for line in lines:
                try:
                    first, played = _LINE.decode(line)
                except (msgspec.DecodeError, UnicodeError):
                    continue
                if first <= count:
                    yield from played[count - first :]
                    count = max(count, first + len(played))

    def write(self, first: int, played: Played) -> None:
        if self._path is None:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as lines:
                lines.write(b"\n" + msgspec.json.encode((first, played)))
        except OSError as error:
            log.warning("%s: %s. The run goes on, but its progress is not kept.", self._path, error.strerror)
            self._path = None

    def discard(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()
