"""The lab's studies that visitors start. They run one at a time, in processes that give way to live games."""

import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..engine.decision import Json
from ..lab.journal import Journal
from ..lab.report import Report
from ..lab.running import report_of, run
from ..lab.studies.base import Study
from ..lab.workers import Processes, WorkersLost, cores
from . import limits
from .errors import Conflict, NotFound, TooMany
from .tokens import new_id

Status = Literal["waiting", "running", "done", "failed"]
log = logging.getLogger(__name__)


class _Stopped(Exception):
    pass


@dataclass
class Job:
    visitor: str
    title: str
    study: Study
    id: str = field(default_factory=new_id)
    status: Status = "waiting"
    done: int = 0
    error: str | None = None
    result: Json = field(default_factory=dict)
    report: Report | None = None
    records: dict[int, bytes] = field(default_factory=dict)  # of the sample games, by their numbers

    @property
    def under_way(self) -> bool:
        return self.status in ("waiting", "running")


class Jobs:
    """Only the event loop changes the list. A job that leaves it stops."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._jobs: dict[str, Job] = {}
        self._runner = ThreadPoolExecutor(1, thread_name_prefix="lab")
        self._closing = False

    def of(self, visitor: str) -> list[Job]:
        """The newest first."""
        return [job for job in reversed(self._jobs.values()) if job.visitor == visitor]

    def get(self, id: str, visitor: str) -> Job:
        job = self._jobs.get(id)
        if job is None or job.visitor != visitor:
            raise NotFound("You have no such study. Results are kept until the server stops.")
        return job

    def ahead_of(self, job: Job) -> int:
        jobs = list(self._jobs.values())
        return sum(each.under_way for each in jobs[: jobs.index(job)]) if job.status == "waiting" else 0

    def add(self, job: Job) -> None:
        own, everyones = self.of(job.visitor), list(self._jobs.values())
        if any(each.under_way for each in own):
            raise Conflict("You have a study under way. Wait for it, or cancel it.")
        if sum(each.under_way for each in everyones) >= limits.STUDIES_UNDER_WAY:
            raise TooMany("The lab is busy with other people's studies. Try again later.")
        if len(own) >= limits.STUDIES_A_VISITOR:
            self.remove(own[-1])
        elif len(everyones) >= limits.STUDIES_KEPT:
            self.remove(next(each for each in everyones if not each.under_way))
        self._jobs[job.id] = job
        self._runner.submit(self._run, job)

    def remove(self, job: Job) -> None:
        del self._jobs[job.id]

    def close(self) -> None:
        """What has been played is kept, so the same study goes on from there."""
        self._closing = True
        self._runner.shutdown(cancel_futures=True)

    def _run(self, job: Job) -> None:
        try:
            self._play(job)
        except _Stopped:
            if not self._closing:
                Journal(self._folder, job.study).discard()
        except Exception as error:
            if not isinstance(error, WorkersLost):
                log.exception("A study failed.")
            job.error, job.status = f"The study failed: {error} Start it again to go on.", "failed"

    def _play(self, job: Job) -> None:
        def watch(done: int) -> None:
            if self._closing or job.id not in self._jobs:
                raise _Stopped
            job.done = done

        watch(0)
        job.status = "running"
        with Processes(min(cores(), job.study.count), idle=True) as workers:
            result = run(job.study, workers, self._folder, watch)
            indexes = [sample["index"] for sample in result.get("samples", [])]
            for index, ticket in [(each, workers.call(job.study.trial(each).record)) for each in indexes]:
                while (record := workers.collect(ticket)) is None:
                    watch(job.done)
                job.records[index] = record
        job.result, job.report, job.status = result, report_of(job.study, result), "done"
