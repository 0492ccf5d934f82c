"""What the commands share."""

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
import platformdirs
import typer
from rich.console import Console
from rich.text import Text

from ..engine.decision import Json
from ..engine.errors import InvalidInput, printable
from ..games import kind_of, read_setup
from ..rampage.catalogue import rules_with, standard_rules
from ..rampage.missions import played_with
from ..rampage.model.mission import Difficulty
from ..rampage.model.ruleset import Ruleset
from ..rampage.rulesets import NAMES, read_rules

DEFAULT_PORT = 8765
DataFolder = Annotated[Path | None, typer.Option("--data", help="The folder that keeps the games.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
RulesFile = Annotated[
    str | None, typer.Option("--rules", help=f"A file of house rules, or one of: {', '.join(NAMES)}.")
]
Setup = Annotated[
    str, typer.Argument(metavar="SETUP", help="A set-up file, a mission, or monstropot or rampage.")
]
OwnMonster = Annotated[
    str | None,
    typer.Option("--monster", help="In a mission, a roster name or a monster file to play it with."),
]
Hardness = Annotated[Difficulty | None, typer.Option("--difficulty", help="Of a mission.")]


class _PlainConsole(Console):
    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(printable(text), **options)


def console(*, stderr: bool = False) -> Console:
    """Users' text stays text: nothing in it is read as markup, or obeyed by the terminal."""
    return _PlainConsole(stderr=stderr, markup=False, emoji=False, highlight=False)


def data_folder(given: Path | None) -> Path:
    return given or platformdirs.user_data_path("monstertable", appauthor=False)


def print_json(value: object) -> None:
    print(json.dumps(msgspec.to_builtins(value), indent=2))


def ruleset_from(given: str | None) -> Ruleset:
    return rules_with(*read_rules(given, "--rules", Path())) if given else standard_rules()


def rules_from(given: str, option: str = "--rules") -> Json:
    """The checked contents of a rules file, or of a named ruleset."""
    rules, place = read_rules(given, option, Path())
    rules_with(rules, place)  # so that an error names the file
    return rules


def setup_from(
    given: str, rules: str | None, monster: str | None = None, difficulty: str | None = None
) -> tuple[Json, str, Path]:
    """As `read_setup`, with each option in place of the set-up's own."""
    setup, place, folder = read_setup(given)
    if monster or difficulty:
        monster = str(Path(monster).absolute()) if monster and Path(monster).suffix else monster
        setup = played_with(setup, place, monster, difficulty)
    if rules and kind_of(setup, place) != "rampage":
        raise InvalidInput(f"--rules is for Rampage, and {given} is a game of Monstropot.")
    return {**setup, "rules": rules_from(rules)} if rules else setup, place, folder
