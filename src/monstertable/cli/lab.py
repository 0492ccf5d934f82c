"""The lab's commands. Each makes a study, and `run_study` does the rest."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ..engine.decision import Json
from ..engine.errors import InvalidInput
from ..engine.files import check_output
from ..lab.studies.base import legal_roster, portable, ruleset_of
from ..lab.studies.comparison import Comparison
from ..lab.studies.evolve import Evolve
from ..lab.studies.field_test import FieldTest
from ..lab.studies.matchup import MatchUp
from ..lab.studies.prices import Prices
from ..lab.studies.tournament import Tournament
from ..rampage.model.declaration import Category
from ..rampage.model.design import Design
from ..rampage.model.ruleset import Ruleset
from ..rampage.monsters.formats.reading import read_file
from ..rampage.monsters.roster import roster
from .common import AsJson, Hardness, OwnMonster, RulesFile, Setup, console, rules_from, setup_from
from .run_study import Exports, Scheduler, WorkerCount, run_study

MAX_GAMES = 10_000_000
ROSTER = "roster"

Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play.")]
Bots = Annotated[str, typer.Option(help="A level or module:Class for each seat, with commas.")]
Level = Annotated[str, typer.Option("--bot", help="The level that plays every monster.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Arena = Annotated[str, typer.Option("--setup", help="A set-up file, for its map, scenario and options.")]


def simulate(
    setup: Setup,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_GAMES, help="How many to play: 100, or with --width, the most."),
    ] = None,
    bots: Bots = "normal,normal",
    rules: RulesFile = None,
    seed: Seed = 0,
    width: Annotated[
        float | None, typer.Option(help="Stop once each interval is this narrow, such as 0.1.")
    ] = None,
    samples: Annotated[
        Path | None, typer.Option(help="A folder for the records of a few sample games.")
    ] = None,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    export: Exports = None,
    as_json: AsJson = False,
    monster: OwnMonster = None,
    difficulty: Hardness = None,
) -> None:
    """Have bots play a set-up many times, and report who wins and how."""
    if width is not None and not 0 < width < 1:
        raise InvalidInput("--width is a fraction between 0 and 1. For 5 points either way, give 0.1.")
    if samples:
        try:
            samples.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InvalidInput(f"--samples: {samples}: {error.strerror}.") from None
    table, place = _read(setup, rules, monster, difficulty)
    for earlier in samples.glob("game-*.json") if samples else ():
        check_output(earlier)
    most = games or (
        min(MAX_GAMES, round(4 / max(width, 1e-4) ** 2)) if width else 100
    )  # enough for even odds
    study = MatchUp(table, _names(bots), most, seed, width or 0.0, Path.cwd())
    result = run_study(study, place, workers, scheduler, export, as_json)
    if samples:
        for sample in result["samples"]:
            path = samples / f"game-{sample['index']}.json"
            try:
                study.trial(sample["index"]).play().save(path)
            except OSError as error:
                raise InvalidInput(f"--samples: {path}: {error.strerror}.") from None
        console(stderr=True).print(f"Sample games are in {samples}. Open one on the page to replay it.")


def tournament(
    monsters: Annotated[
        list[Path] | None, typer.Argument(help="Monster files. With none, the ready-made roster.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many for each pair.")] = 4,
    against: Annotated[
        str | None,
        typer.Option(help=f'"{ROSTER}" or a monster file: play only against those, as a field test.'),
    ] = None,
    bot: Level = "normal",
    setup: Arena = "rampage",
    rules: RulesFile = None,
    seed: Seed = 0,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    export: Exports = None,
    as_json: AsJson = False,
) -> None:
    """Play every monster against every other, or against a field, and rate them."""
    table, place = _read(setup, rules)
    ruleset = ruleset_of(table, place)
    designs = _designs(monsters or [], ruleset) or tuple(roster(ruleset).values())
    study = Tournament(table, designs, bot, games, seed)
    if against is not None:
        named = against.strip().lower() == ROSTER and not Path(against).is_file()
        study = FieldTest(
            table,
            designs,
            bot,
            games,
            seed,
            legal_roster(table) if named else _designs([Path(against)], ruleset),
        )
    run_study(study, place, workers, scheduler, export, as_json)


def evolve(
    start: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Monsters to begin from.")] = None,
    keep: Annotated[str, typer.Option(help="Enhancements that every build must have, with commas.")] = "",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many to play in all.")] = 3000,
    bot: Level = "normal",
    setup: Arena = "rampage",
    rules: RulesFile = None,
    seed: Seed = 0,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    export: Exports = None,
    as_json: AsJson = False,
) -> None:
    """Search legal builds for the strongest against the roster."""
    table, place = _read(setup, rules)
    ruleset = ruleset_of(table, place)
    starts = _designs([start] if start else [], ruleset)
    study = Evolve(table, starts, _enhancements(keep, ruleset), bot, games, seed)
    result = run_study(study, place, workers, scheduler, export, as_json)
    if not as_json:
        print("", *(build["text"] for build in result["builds"]), sep="\n")


def prices(
    games: Games = 2000,
    only: Annotated[
        str, typer.Option(help="Draw only these enhancements, with commas. It takes fewer games.")
    ] = "",
    bot: Level = "normal",
    setup: Arena = "rampage",
    rules: RulesFile = None,
    seed: Seed = 0,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    export: Exports = None,
    as_json: AsJson = False,
) -> None:
    """Estimate what each statistic and enhancement is worth in points."""
    table, place = _read(setup, rules)
    study = Prices(table, bot, games, seed, _enhancements(only, ruleset_of(table, place)))
    run_study(study, place, workers, scheduler, export, as_json)


def compare(
    a: Annotated[str, typer.Argument(help="A rules file, or a ruleset's name.")],
    b: Annotated[str, typer.Argument(help="The one to compare it with.")],
    setup: Annotated[str, typer.Option(help="A set-up file.")] = "rampage",
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many under each.")] = 200,
    bots: Bots = "normal,normal",
    seed: Seed = 0,
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    export: Exports = None,
    as_json: AsJson = False,
) -> None:
    """Play one set-up under two rules files, on the same seeds."""
    table, place = _read(setup)
    one, other = rules_from(a, "A"), rules_from(b, "B")
    match = MatchUp(table, _names(bots), games, seed, code_folder=Path.cwd())
    run_study(Comparison(match, (a, b), (one, other)), place, workers, scheduler, export, as_json)


def _read(setup: str, rules: str | None = None, *mission: str | None) -> tuple[Json, str]:
    table, place, folder = setup_from(setup, rules, *mission)
    return portable(table, place, folder), place


def _designs(paths: list[Path], ruleset: Ruleset) -> tuple[Design, ...]:
    return tuple(each.design for path in paths for each in read_file(path, ruleset))


def _enhancements(listed: str, ruleset: Ruleset) -> tuple[str, ...]:
    """A name may have a comma of its own, as "Wings, Double Pair" has."""
    for entry in ruleset.entries(Category.ENHANCEMENT):
        if "," in entry.name:
            listed = re.sub(entry.name.replace(", ", r"\s*,\s*"), entry.slug, listed, flags=re.IGNORECASE)
    return _names(listed)


def _names(listed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, listed.split(","))))
