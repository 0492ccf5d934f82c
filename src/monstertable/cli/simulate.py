from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress
from rich.table import Table

from ..games import read_setup
from ..lab import simulation
from .common import AsJson, Setup, console, print_json


def simulate(
    setup: Setup,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many to play.")] = 100,
    bots: Annotated[
        str, typer.Option(help="A level or module:Class for each seat, with commas.")
    ] = "normal,normal",
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    workers: Annotated[int, typer.Option(min=1, max=60, help="Processes to play in.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and report how often each wins."""
    names = tuple(name.strip() for name in bots.split(","))
    match = simulation.Match(*read_setup(setup), names, seed, Path.cwd())
    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        summary = simulation.simulate(match, games, workers, lambda: bar.advance(task))
    if as_json:
        print_json(summary)
        return
    table = Table("Bot", "Wins", "Rate", "95% interval")
    for name, wins, (low, high) in zip(match.bots, summary["wins"], summary["intervals"], strict=True):
        table.add_row(name, str(wins), f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}")
    console().print(table)
    console().print(
        "{games} games, {draws} drawn; {decisions} decisions in {seconds:.1f} s.".format(**summary)
    )
