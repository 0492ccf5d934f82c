from pathlib import Path
from typing import Annotated

import typer

from ..rampage.monsters.formats.reading import read_file
from ..rampage.monsters.report import report
from .common import AsJson, RulesFile, console, print_json, ruleset_from


def check(
    file: Annotated[Path, typer.Argument(help="Monsters as text, JSON, TOML or CSV.")],
    rules: RulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Total the Rampage monsters in a file, and say whether they are legal."""
    ruleset = ruleset_from(rules)
    reports = [report(reading, ruleset) for reading in read_file(file, ruleset)]
    if as_json:
        print_json(reports)
    out = console()
    for each in [] if as_json else reports:
        verdict, colour = ("legal", "green") if each["legal"] else ("not legal", "red")
        out.print(
            f"{each['name']}: {each['points']} points, {each['tonnage']:,} tons, {verdict}", style=colour
        )
        out.print(f"  {', '.join(each['enhancements']) or 'No enhancements'}", soft_wrap=True)
        for label, key in (("Problem", "problems"), ("Warning", "warnings"), ("Note", "notes")):
            for sentence in each[key]:
                out.print(f"  {label}: {sentence}", soft_wrap=True)
    if not all(each["legal"] for each in reports):
        raise typer.Exit(1)
