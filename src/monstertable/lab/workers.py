"""Where games are played: in this process, on local cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from functools import partial
from multiprocessing.context import BaseContext
from typing import Any, NamedTuple, Self, TypeVar

import psutil

from ..engine.errors import InvalidInput
from .journal import Played
from .studies.base import Series
from .version import build

T = TypeVar("T")
POLL_SECONDS = 0.25  # seconds between looks at whether to stop


class WorkersLost(Exception):
    """Nobody is left to play the games."""


class Batch(NamedTuple):
    played: Played
    seconds: float


def play_batch(wanted_build: str, study: Series, indexes: range) -> Batch:
    if build() != wanted_build:  # a worker may join a cluster at any time
        raise InvalidInput(
            f"A worker has another version of Monstertable: build {build()}, not {wanted_build}."
        )
    began = time.perf_counter()
    return Batch([study.trial(index).outcome() for index in indexes], time.perf_counter() - began)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, 60)  # Windows allows a pool no more


class Workers(ABC):
    @abstractmethod
    def room(self) -> int:
        """How many batches to keep under way."""

    @abstractmethod
    def submit(self, study: Series, indexes: range) -> Any:
        """A ticket for `collect`."""

    @abstractmethod
    def collect(self, ticket: Any) -> Batch | None:
        """None if it is not ready within a glance."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Here(Workers):
    def room(self) -> int:
        return 1

    def submit(self, study: Series, indexes: range) -> Batch:
        return play_batch(build(), study, indexes)

    def collect(self, ticket: Batch) -> Batch:
        return ticket

    def close(self) -> None:
        pass


class Processes(Workers):
    def __init__(self, count: int, *, idle: bool = False, context: BaseContext | None = None) -> None:
        """`idle` ones give way to everything else on the machine."""
        self._count = count
        context = context or multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(count, context, start_worker, (19 if idle else 0,))

    def room(self) -> int:
        return 4 * self._count

    def submit(self, study: Series, indexes: range) -> Future[Batch]:
        return self.call(partial(play_batch, build(), study, indexes))

    def call(self, work: Callable[[], T]) -> Future[T]:
        try:
            return self._pool.submit(work)
        except BrokenExecutor:
            raise WorkersLost("A worker process died.") from None

    def collect(self, ticket: Future[T]) -> T | None:
        try:
            return ticket.result() if wait([ticket], POLL_SECONDS).done else None
        except BrokenExecutor:
            raise WorkersLost("A worker process died.") from None

    def close(self) -> None:
        # The pool's own way to do this is new in Python 3.14.
        for process in list(self._pool._processes.values()):  # noqa: SLF001
            process.kill()
        self._pool.shutdown(cancel_futures=True)


def start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    if niceness:
        process = psutil.Process()
        if sys.platform == "win32":
            process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            process.nice(min(19, process.nice() + niceness))
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
