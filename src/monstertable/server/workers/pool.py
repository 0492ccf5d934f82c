"""Shares the workers fairly.

There are two lanes, so that a move never waits for a bot or a file. In each, whoever has had the least time
lately goes next, and nobody is given every worker.
"""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar, TypeVarTuple

from ...bots import compiling
from ...lab.workers import cores
from .. import limits
from ..errors import OutOfTime
from . import shipping
from .worker import Worker

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
HALF_LIFE = 10.0  # seconds after which time that was used counts for half
HEAVY = 1.0  # the seconds used lately that make an asker heavy
_TRACKED = 10_000


class Asker(NamedTuple):
    """Whom a job is for. Each asker has one job at a time in a lane."""

    visitor: str  # or a script's address
    table: str = ""
    unwatched: bool = False  # nobody is waiting for it


@dataclass(eq=False)
class _Turn:
    asker: Asker
    worker: asyncio.Future[Worker]
    yields: bool = False  # it is heavy or unwatched


class Lane:
    def __init__(self, size: int, niceness: int) -> None:
        self._workers = [Worker(niceness) for _ in range(size)]
        self._free = list(self._workers)
        self._waiting: list[_Turn] = []
        self._running: list[_Turn] = []
        self._used: dict[str | Asker, tuple[float, float]] = {}
        self._last: dict[str, Worker] = {}  # by table

    async def run(
        self,
        asker: Asker,
        function: Callable[[*Arguments], T],
        *arguments: *Arguments,
        seconds: float | None = None,
        patient: bool = False,
    ) -> T:
        """`function(*arguments)` in a worker. Only a `patient` job waits its turn without limit."""
        turn = _Turn(asker, asyncio.get_running_loop().create_future())
        self._waiting.append(turn)
        self._hand_out()
        try:
            if not turn.worker.done():
                await asyncio.wait([turn.worker], timeout=None if patient else limits.QUEUE_SECONDS)
            if not turn.worker.done():
                raise OutOfTime("The server is too busy. Try again.")
            began = time.monotonic()
            try:
                return await turn.worker.result().run(function, arguments, seconds or limits.JOB_SECONDS)
            finally:
                self._charge(asker, time.monotonic() - began)
        finally:
            if turn.worker.done():
                self._running.remove(turn)
                self._free.append(turn.worker.result())
                self._hand_out()
            else:
                self._waiting.remove(turn)

    def close(self) -> None:
        self._free.clear()
        for worker in self._workers:
            worker.stop()

    def _hand_out(self) -> None:
        while self._free and self._waiting and (turn := self._next()):
            self._waiting.remove(turn)
            self._running.append(turn)
            turn.yields = self._yields(turn.asker)
            # A table's last worker knows its position. Or the first, so others start only in a rush.
            worker = self._last.pop(turn.asker.table, None)
            if worker is None or worker not in self._free:
                worker = min(self._free, key=self._workers.index)
            self._free.remove(worker)
            if turn.asker.table:
                self._last[turn.asker.table] = worker
                if len(self._last) > _TRACKED:
                    del self._last[next(iter(self._last))]
            turn.worker.set_result(worker)

    def _next(self) -> _Turn | None:
        size, busy = len(self._workers), {turn.asker for turn in self._running}
        held = Counter(turn.asker.visitor for turn in self._running)
        yielding = [turn.asker for turn in self._running if turn.yields]

        def has_room(asker: Asker) -> bool:
            """Unwatched tables count as one heavy visitor, who leaves room for another and a light one."""
            alike = sum(
                each.unwatched if asker.unwatched else each.visitor == asker.visitor and not each.unwatched
                for each in yielding
            )
            return not self._yields(asker) or (len(yielding) < size - 1 and alike < size - 2)

        return min(
            (
                turn
                for turn in self._waiting
                if turn.asker not in busy and held[turn.asker.visitor] < size - 1 and has_room(turn.asker)
            ),
            key=lambda turn: (
                turn.asker.unwatched,
                self._lately(turn.asker.visitor),
                self._lately(turn.asker),
            ),
            default=None,
        )

    def _yields(self, asker: Asker) -> bool:
        return asker.unwatched or self._lately(asker) > HEAVY

    def _lately(self, who: str | Asker) -> float:
        """The seconds that it has used, with older ones counting for less."""
        used, then = self._used.get(who, (0.0, 0.0))
        return used * math.exp2((then - time.monotonic()) / HALF_LIFE)

    def _charge(self, asker: Asker, seconds: float) -> None:
        for who in (asker.visitor, asker):
            used = self._lately(who) + seconds
            self._used.pop(who, None)
            self._used[who] = used, time.monotonic()
        while len(self._used) > _TRACKED:
            del self._used[next(iter(self._used))]


class Pool:
    def __init__(self) -> None:
        shipping.register(in_worker=False)
        size = min(max(cores(), 2), limits.WORKER_CORES) + 1
        self.quick = Lane(size, niceness=2)  # moves, previews and offers
        self.slow = Lane(size, niceness=8)  # bots, hints, set-ups, odds and files

    async def start(self) -> None:
        """Starts a worker in each lane. The bots' kernels wait until the first page has had the cores."""
        asker = Asker("the server")
        for lane in (self.quick, self.slow):
            await lane.run(asker, int)
        await asyncio.sleep(5)
        await self.slow.run(asker, compiling.warm_in_background, patient=True)

    def close(self) -> None:
        self.quick.close()
        self.slow.close()
