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
from .studies.base import Study
from .trials import Crash, Outcome
from .workers import Workers

_BATCH_SECONDS = 0.4
_MAX_BATCH = 500
_CRASHES_SHOWN = 20

Watcher = Callable[[int], None]  # is told often how many games are done, and may raise to stop the run


def run(
    study: Study, workers: Workers, folder: Path | None = None, watcher: Watcher = lambda done: None
) -> Json:
    """The study's result. With a `folder`, a run that is stopped in any way can go on from there."""
    began, tally, journal, crashes = time.perf_counter(), study.tally(), Journal(folder, study), []
    with closing(_outcomes(study, workers, journal, watcher)) as outcomes:
        for index, outcome in enumerate(outcomes):
            if isinstance(outcome, Crash):
                trial = study.trial(index)
                bots = [trial.bots[place] for place in trial.places]
                crashes.append(
                    {
                        "index": index,
                        "seed": trial.seed,
                        "bots": bots,
                        "setup": trial.setup,
                        "error": outcome.error,
                    }
                )
            else:
                tally.add(index, outcome)
                if tally.enough():
                    break
    result = {**tally.result(), "crashes": crashes, "seconds": round(time.perf_counter() - began, 3)}
    journal.discard()
    return result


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
    study: Study, workers: Workers, journal: Journal, watcher: Watcher
) -> Generator[Outcome | Crash, None, None]:
    done = 0
    for outcome in journal.read():
        yield outcome
        done += 1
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
