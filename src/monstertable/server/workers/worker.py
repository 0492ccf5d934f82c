"""One worker process, which is stopped at its limits of time and memory, and replaced."""

import asyncio
import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

import psutil
from pebble import ProcessExpired, ProcessPool

from ...engine.errors import InvalidInput
from ...lab.workers import start_worker
from .. import limits
from ..errors import OutOfTime, TooCostly
from . import shipping
from .forking import context

T = TypeVar("T")
ATTEMPTS = 3  # a job changes nothing, so one whose worker was killed can be run again
GLANCE = 0.05  # seconds between looks at a busy worker's memory
log = logging.getLogger(__name__)


class Worker:
    """It has a pool to itself: a process that is killed can take its pool's lock with it."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPool | None = None
        self._process: psutil.Process | None = None
        self._bytes = 0  # its size between jobs
        self._unweighed = 0.0  # the seconds that it has worked since that was measured

    async def run(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        for _ in range(ATTEMPTS):
            try:
                return await self._attempt(function, arguments, seconds)
            except (BrokenProcessPool, ProcessExpired, psutil.NoSuchProcess):
                self.stop()
            except TimeoutError:
                self.stop()
                raise OutOfTime(f"That takes the server more than {seconds:g} seconds.") from None
            except MemoryError:
                self.stop()
                raise TooCostly(
                    f"That takes the server more than {limits.JOB_BYTES // 1_000_000} MB of memory. "
                    "It is too large, or nested too deeply."
                ) from None
            except asyncio.CancelledError:
                self.stop()
                raise
        log.error("A worker died each time that it ran %s.", function.__qualname__)
        raise OutOfTime("The server could not finish that. Try again.")

    def stop(self) -> None:
        """Returns at once. The next job starts a new process."""
        pool, process, self._pool, self._process = self._pool, self._process, None, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            threading.Thread(target=pool.join, daemon=True).start()
        if process:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    async def _attempt(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float) -> T:
        if self._pool is None or self._process is None:
            self._pool = ProcessPool(1, initializer=_prepare, initargs=[self._niceness], context=context())
            started = await asyncio.to_thread(self._pool.schedule, os.getpid)
            self._process = psutil.Process(await self._outcome(started))
            self._bytes = self._process.memory_info().rss
        if not self._pool.active:
            raise BrokenProcessPool
        began = time.monotonic()
        try:
            return await self._outcome(self._pool.schedule(_done, [function, arguments], {}, seconds))
        finally:
            self._unweighed += time.monotonic() - began
            if self._unweighed > GLANCE and self._process:
                with suppress(psutil.NoSuchProcess):
                    self._weigh(self._process)

    def _weigh(self, process: psutil.Process) -> None:
        self._bytes, self._unweighed = process.memory_info().rss, 0.0
        if self._bytes > limits.WORKER_BYTES:
            self.stop()

    async def _outcome(self, job: Future[T]) -> T:
        outcome = asyncio.wrap_future(job)
        try:
            while not (await asyncio.wait([outcome], timeout=GLANCE))[0]:
                if self._pool is None or not self._pool.active:
                    raise BrokenProcessPool
                if self._process and self._process.memory_info().rss > self._bytes + limits.JOB_BYTES:
                    raise MemoryError
            return outcome.result()
        finally:
            outcome.cancel()


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a handler would wait for compiled code to return
    start_worker(niceness)
    shipping.register(in_worker=True)


def _done(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return function(*arguments)
    except InvalidInput as refusal:  # a subclass with arguments of its own cannot be sent back
        raise InvalidInput(str(refusal)) from None
