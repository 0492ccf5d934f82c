"""The sockets that each visitor's key has open, so that withdrawing a key ends them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .storage.visitors import Visitors


class Devices:
    def __init__(self, visitors: Visitors) -> None:
        self._open: dict[Callable[[], None], str] = {}
        loop = asyncio.get_running_loop()
        visitors.on_withdrawn = lambda hashes: loop.call_soon_threadsafe(self._cut_off, hashes)

    @contextmanager
    def connected(self, key_hash: str, hang_up: Callable[[], None]) -> Iterator[None]:
        """Enter this before looking the key up, or it could be withdrawn in between."""
        self._open[hang_up] = key_hash
        try:
            yield
        finally:
            del self._open[hang_up]

    def _cut_off(self, withdrawn: list[str]) -> None:
        for hang_up, key_hash in list(self._open.items()):
            if key_hash in withdrawn:
                hang_up()
