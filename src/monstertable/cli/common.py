"""What the commands share."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
import typer
from rich.console import Console

from ..engine.files import read_table
from ..rampage.catalogue import rules_with, standard_rules
from ..rampage.model.ruleset import Ruleset

DEFAULT_PORT = 8765
DataFolder = Annotated[Path | None, typer.Option("--data", help="The folder that keeps the games.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
RulesFile = Annotated[Path | None, typer.Option("--rules", help="A file of house rules.")]
Setup = Annotated[str, typer.Argument(metavar="SETUP", help="A set-up file, or monstropot or rampage.")]


def console(*, stderr: bool = False) -> Console:
    """Users' text stays text: nothing in it is read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def data_folder(given: Path | None) -> Path:
    return given or platformdirs.user_data_path("monstertable", appauthor=False)


def print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value), indent=2))


def ruleset_from(path: Path | None) -> Ruleset:
    return rules_with(read_table(path), str(path)) if path else standard_rules()
