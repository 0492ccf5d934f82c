"""Runs the lab's studies that visitors start, in processes that give way to live games.

Long studies take turns. Field tests have a queue of their own, since someone is waiting to see them.
"""

import logging
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..lab.running import Run, report_of
from ..lab.studies.base import Study
from ..lab.workers import Processes, WorkersLost, cores
from . import limits
from .errors import Conflict, TooMany
from .storage import StorageError
from .storage.studies import Studies, StudyRow
from .studies import FIELD_TEST, study_from
from .workers.forking import context

_GLANCE_SECONDS = 0.5  # between rough figures
log = logging.getLogger(__name__)


class _Stopped(Exception):
    pass


class _TurnOver(Exception):
    pass


@dataclass
class Job:
    """A study that is under way."""

    row: StudyRow
    request: bytes
    study: Study | None = None  # after a restart, until its turn comes
    running: bool = False
    turns: int = 1  # each is longer than the last, so that even the slowest game comes to an end
    done: int = 0
    so_far: Json | None = None

    @property
    def quick(self) -> bool:
        return self.row.kind == FIELD_TEST


class Jobs:
    """A job that leaves the list stops."""

    def __init__(self, stored: Studies, folder: Path) -> None:
        self._stored, self._folder = stored, folder
        self._jobs: dict[str, Job] = {}
        self._lock = threading.RLock()
        self._queues = {quick: ThreadPoolExecutor(1, thread_name_prefix="lab") for quick in (False, True)}
        self._closing = False
        for row, request in stored.unfinished():
            self._queue(Job(row, request))

    def get(self, id: str) -> Job | None:
        return self._jobs.get(id)

    def ahead_of(self, job: Job) -> int:
        queue = self._beside(job)
        return queue.index(job) if job in queue else 0

    def add(self, job: Job) -> None:
        """A visitor's new field test takes the place of one that is under way."""
        with self._lock:
            queue = self._beside(job)
            own = [each for each in queue if each.row.visitor == job.row.visitor]
            if own and not job.quick:
                raise Conflict("You have a study under way. Wait for it, or cancel it.")
            if len(queue) - len(own) >= limits.STUDIES_UNDER_WAY:
                raise TooMany("The lab is busy with other people's studies. Try again later.")
            for each in own:
                self.remove(each.row.id)
            self._stored.add(job.row, job.request)
            self._queue(job)

    def remove(self, id: str) -> None:
        with self._lock:
            self._stored.remove(id)
            self._jobs.pop(id, None)

    def close(self) -> None:
        """What has been played is kept, and the next start goes on from there."""
        with self._lock:
            self._closing = True
        for queue in self._queues.values():
            queue.shutdown(cancel_futures=True)

    def _beside(self, job: Job) -> list[Job]:
        return [each for each in list(self._jobs.values()) if each.quick == job.quick]

    def _queue(self, job: Job) -> None:
        self._jobs[job.row.id] = job
        self._queues[job.quick].submit(self._run, job)

    def _run(self, job: Job) -> None:
        id = job.row.id
        try:
            try:
                self._play(job)
            except _TurnOver:
                with self._lock:
                    if self._closing:
                        return
                    if self._jobs.pop(id, None):  # its journal has what it has played
                        job.running, job.turns = False, job.turns + 1
                        self._queue(job)
                        return
            except _Stopped:
                if self._closing:
                    return
            except Exception as error:
                if not isinstance(error, WorkersLost | InvalidInput):
                    log.exception("A study failed.")
                self._stored.fail(id, f"The study failed: {error}")
        except StorageError:
            log.exception("A study's end could not be stored. It will be tried again at the next start.")
        shutil.rmtree(self._folder / id, ignore_errors=True)
        self._jobs.pop(id, None)

    def _play(self, job: Job) -> None:
        glanced, began = 0.0, time.monotonic()

        def watch(done: int) -> None:
            nonlocal glanced
            if self._closing or job.row.id not in self._jobs:
                raise _Stopped
            if job.quick and done > job.done and time.monotonic() > glanced + _GLANCE_SECONDS:
                job.so_far, glanced = run.so_far(), time.monotonic()
            job.done = done

        def watch_and_give_way(done: int) -> None:
            watch(done)
            if (
                time.monotonic() > began + limits.STUDY_TURN_SECONDS * job.turns
                and len(self._beside(job)) > 1
            ):
                raise _TurnOver

        watch(job.done)
        job.study = study = job.study or study_from(job.request)
        job.running, run = True, Run(study, self._folder / job.row.id)
        with Processes(min(cores(), study.count), idle=True, context=context()) as workers:
            result, records = run.finish(workers, watch_and_give_way), {}
            indexes = [sample["index"] for sample in result.get("samples", [])]
            for index, ticket in [(each, workers.call(run.sample(each).record)) for each in indexes]:
                while (record := workers.collect(ticket)) is None:
                    watch(job.done)
                records[index] = record
        encoded = map(msgspec.json.encode, (result, report_of(study, result)))
        self._stored.finish(job.row.id, job.done, next(encoded), next(encoded), records)
