"""Runs a study: hands out its games in batches, and tallies them in order."""

import json
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import Any

from ..engine.decision import Json
from .journal import Journal
from .report import Column, Report, Section, Unit
from .studies.base import Series, SimpleStudy, Stage, Study, Tally
from .trials import Crash, Outcome, Trial
from .workers import Workers

_BATCH_SECONDS = 0.4
_MAX_BATCH = 500
_CRASHES_SHOWN = 20

Watcher = Callable[[int], None]  # is told often how many games are done, and may raise to stop the run


class Run:
    """With a `folder`, a run that is stopped in any way can go on from there."""

    def __init__(self, study: Study, folder: Path | None = None) -> None:
        self._study, self._folder = study, folder
        self._played: list[Stage] = []
        self._crashes: list[Json] = []
        self._tally: Tally | None = None
        self._began = time.perf_counter()

    def finish(self, workers: Workers, watcher: Watcher) -> Json:
        journals = []
        while series := self._study.next_stage(self._played):
            journals.append(Journal(self._folder, series))
            self._played.append(Stage(series, self._play(series, workers, journals[-1], watcher)))
        for journal in journals:
            journal.discard()
        return self._whole(self._study.result(self._played))

    def so_far(self) -> Json | None:
        """Rough figures, for a study of one stage. Only the watcher may ask."""
        known = self._tally and isinstance(self._study, SimpleStudy) and self._tally.result()
        return self._whole(known) if known and known["games"] else None

    def sample(self, index: int) -> Trial:
        """A game that the result names. Those are from the last stage."""
        return self._played[-1].series.trial(index)

    def _play(self, series: Series, workers: Workers, journal: Journal, watcher: Watcher) -> Json:
        self._tally = tally = series.tally()
        before = sum(stage.series.count for stage in self._played)
        with closing(_outcomes(series, workers, journal, lambda done: watcher(before + done))) as outcomes:
            for index, outcome in enumerate(outcomes):
                if isinstance(outcome, Crash):
                    self._crashes.append(_described(outcome, before + index, series.trial(index)))
                else:
                    tally.add(index, outcome)
                    if tally.enough():
                        break
        return tally.result()

    def _whole(self, result: Json) -> Json:
        return {**result, "crashes": self._crashes, "seconds": round(time.perf_counter() - self._began, 3)}


def run(
    study: Study, workers: Workers, folder: Path | None = None, watcher: Watcher = lambda done: None
) -> Json:
    return Run(study, folder).finish(workers, watcher)


def _described(crash: Crash, index: int, trial: Trial) -> Json:
    bots = [trial.bots[place] for place in trial.places]
    return {"index": index, "seed": trial.seed, "bots": bots, "setup": trial.setup, "error": crash.error}


def report_of(study: Study, result: Json) -> Report:
    """The study's own report, with what every run has to say."""
    title, (first, *notes), sections = study.report(result)
    if crashes := result["crashes"]:
        columns = [Column("Game", Unit.COUNT), Column("Seed"), Column("Error"), Column("Set-up")]
        rows = [
            [c["index"], str(c["seed"]), c["error"], json.dumps(c["setup"])] for c in crashes[:_CRASHES_SHOWN]
        ]
        note = f"{len(crashes):,} crashed, and are not counted. The JSON result lists them all."
        sections = [*sections, Section("Games that crashed", columns, rows, note)]
    return Report(
        title, [f"{result['games']:,} games in {result['seconds']:,.1f} s. {first}", *notes], sections
    )


def _outcomes(
    study: Series, workers: Workers, journal: Journal, watcher: Watcher
) -> Generator[Outcome | Crash, None, None]:
    done = 0
    for outcome in journal.read():
        yield outcome
        done += 1
    if done >= study.count:
        return
    handed_out, size = done, 1
    tickets: deque[Any] = deque()
    while done < study.count:
        watcher(done)
        while handed_out < study.count and len(tickets) < (room := workers.room()):
            end = handed_out + min(size, -(-(study.count - handed_out) // room))  # smaller towards the end
            tickets.append(workers.submit(study, range(handed_out, end)))
            handed_out = end
        if batch := workers.collect(tickets[0]):
            tickets.popleft()
            journal.write(done, batch.played)
            yield from batch.played
            done += len(batch.played)
            fitting = round(_BATCH_SECONDS * len(batch.played) / max(batch.seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _MAX_BATCH))
    watcher(done)
