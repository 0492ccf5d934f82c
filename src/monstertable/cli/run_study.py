"""Runs a study from the command line: its workers, progress bar, tables and files."""

from pathlib import Path
from typing import Annotated, NoReturn

import platformdirs
import typer
from rich import box
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from ..engine import files
from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..lab.cluster import Cluster
from ..lab.exports import FORMATS
from ..lab.report import Report, Section, Unit
from ..lab.running import report_of, run
from ..lab.studies.base import Study
from ..lab.workers import Here, Processes, Workers, WorkersLost, cores
from .common import console, print_json

WorkerCount = Annotated[
    int | None, typer.Option(min=1, max=60, help="Processes to play in. By default, one a core.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")]
Exports = Annotated[
    list[Path] | None, typer.Option(help="Also write a .csv, .json or .html file. May be repeated.")
]


def run_study(
    study: Study,
    place: str,
    count: int | None,
    scheduler: str | None,
    exports: list[Path] | None,
    as_json: bool,
) -> Json:
    for path in exports or ():
        if _format(path) not in FORMATS:
            raise InvalidInput(f"--export: {path} must end in .csv, .json or .html.")
        if path.is_dir() or not path.parent.is_dir():
            raise InvalidInput(f"--export: {path} must be a file in a folder that exists.")
        files.check_output(path)
    study.check(place)
    result = _watched(study, count, scheduler)
    report = report_of(study, result)
    if as_json:
        print_json(result)
    else:
        _show(report)
    if result["crashes"]:
        console(stderr=True).print(f"Warning: {len(result['crashes'])} of the games crashed.")
    for path in exports or ():
        try:
            files.write(path, FORMATS[_format(path)](report, result).encode(errors="replace"))
        except OSError as error:
            raise InvalidInput(f"--export: {path}: {error.strerror}.") from None
    return result


def _format(path: Path) -> str:
    return path.suffix[1:].lower()


def _workers(count: int | None, scheduler: str | None, games: int) -> Workers:
    if scheduler:
        return Cluster(scheduler)
    count = min(count or cores(), games)
    return Processes(count) if count > 1 else Here()


def _watched(study: Study, count: int | None, scheduler: str | None) -> Json:
    errors, folder = (
        console(stderr=True),
        platformdirs.user_cache_path("monstertable", appauthor=False) / "runs",
    )
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)
    task, calls = bar.add_task("Playing", total=study.count), 0

    def watcher(done: int) -> None:
        nonlocal calls
        if done and not calls:
            errors.print(f"Going on from game {done:,}.")
        calls += 1
        bar.update(task, completed=done)

    def stop(why: str, status: int) -> NoReturn:
        done = int(bar.tasks[0].completed)
        errors.print(f"{why} {done:,} games are kept. Run the same command to go on.", soft_wrap=True)
        raise typer.Exit(status)

    try:
        with _workers(count, scheduler, study.count) as workers, bar:
            return run(study, workers, folder, watcher)
    except KeyboardInterrupt:
        stop("Stopped.", 130)
    except WorkersLost as error:
        stop(str(error), 2)


def _show(report: Report) -> None:
    out = console()
    out.print(report.title, style="bold")
    for note in report.notes:
        out.print(note)
    for section in report.sections:
        out.print()
        out.print(section.title, style="bold")
        if section.note:
            out.print(section.note)
        step = max(1, (out.width - 28) // 4) if section.matrix else len(section.columns)
        for start in range(1, len(section.columns), step):  # a wide matrix comes in strips
            out.print(_table(section, [0, *range(len(section.columns))[start : start + step]]))


def _table(section: Section, places: list[int]) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0 if section.matrix else 1)
    )
    for column in (section.columns[place] for place in places):
        table.add_column(
            column.title, justify="left" if column.unit is Unit.TEXT else "right", overflow="fold"
        )
    for row in section.rows:
        table.add_row(*(section.written(place, row[place]) for place in places))
    return table
