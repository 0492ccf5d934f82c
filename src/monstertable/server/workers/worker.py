"""One worker process, which is stopped at its limits of time and memory, and replaced."""

import asyncio
import logging
import os
import signal
import threading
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
            self._process = psutil.Process(await self._outcome(started, 0))
        process = self._process
        if not self._pool.active:
            raise BrokenProcessPool
        most = process.memory_info().rss + limits.JOB_BYTES
        try:
            return await self._outcome(self._pool.schedule(_done, [function, arguments], {}, seconds), most)
        finally:
            with suppress(psutil.NoSuchProcess):
                if process.memory_info().rss > limits.WORKER_BYTES:
                    self.stop()

    async def _outcome(self, job: Future[T], most_bytes: int) -> T:
        outcome = asyncio.wrap_future(job)
        try:
            while not (await asyncio.wait([outcome], timeout=GLANCE))[0]:
                if self._pool is None or not self._pool.active:
                    raise BrokenProcessPool
                if self._process and self._process.memory_info().rss > most_bytes:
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
