"""Tells the phones round a real table that their game has changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import TooMany
from ..limits import WATCHERS_A_TABLE


class Bells:
    def __init__(self) -> None:
        self._listening: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def listen(self, game_id: str) -> Iterator[asyncio.Event]:
        """It is set from the start, and again after each change."""
        bells, bell = self._listening.setdefault(game_id, set()), asyncio.Event()
        if len(bells) >= WATCHERS_A_TABLE:
            raise TooMany("Too many are following this game.")
        bells.add(bell)
        bell.set()
        try:
            yield bell
        finally:
            bells.remove(bell)
            if not bells:
                del self._listening[game_id]

    def ring(self, game_id: str) -> None:
        for bell in self._listening.get(game_id, ()):
            bell.set()
