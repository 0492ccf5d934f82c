"""The `monstertable` command."""

import io
import sys

import typer

from ..engine.errors import InvalidInput
from ..engine.files import sparing_inputs
from .backup import backup
from .check import check
from .connect import connect
from .lab import compare, evolve, prices, simulate, tournament
from .link import link
from .missions import missions
from .odds import odds
from .play import play
from .rules import rules
from .serve import serve

app = typer.Typer(
    help="Monstropot and Giant Monster Rampage: Evolution. An unofficial fan project. Alone, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve,
    play,
    missions,
    connect,
    check,
    rules,
    odds,
    simulate,
    tournament,
    prices,
    evolve,
    compare,
    backup,
    link,
):
    app.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a monster's name may not fit the terminal's encoding
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    try:
        with sparing_inputs():
            app(arguments, prog_name="monstertable")
    except InvalidInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
