"""Puts a ruleset, a battlefield and monsters together into a game."""

from pathlib import Path
from typing import Annotated, Any

import msgspec

from ..engine.decision import Json
from ..engine.dice import Dice, FixedDice
from ..engine.errors import InvalidInput, unknown
from ..engine.names import Names, seat_names
from ..engine.shapes import fit
from ..engine.tape import Tape
from .build_state import MAX_MONSTERS, FigurePlan, chapters_for, figures_of, monsters_of, put_down
from .catalogue import rules_with
from .field import mapfile
from .field.plans import Buildings, MapPlan, Pieces
from .game.rampage import Rampage
from .model.battle import Battle
from .model.declaration import Category
from .model.design import Design
from .model.ruleset import Ruleset
from .model.state import Effect, State
from .monsters.formats.reading import read_file, read_monsters
from .monsters.formats.writing import export
from .monsters.legality import needed_options, problems
from .monsters.roster import roster
from .rules.core.hooks import Rule
from .rules.core.rolls import FACES
from .rules.core.table import Table
from .rulesets import read_rules

RuleNames = Annotated[list[str], msgspec.Meta(max_length=40)]
DEFAULT_FIGURES = ({"monster": "Orchidosaur"}, {"monster": "The Mass"})


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    map: str | MapPlan | None = None  # the ruleset's own
    scenario: str = "rampage"
    rounds: Annotated[int, msgspec.Meta(ge=1, le=1000)] | None = None
    options: RuleNames = []
    conditions: RuleNames = []
    rules: str | dict[str, Any] = {}
    buildings: Buildings = []
    terrain: Pieces = []
    figures: tuple[FigurePlan, ...] = msgspec.convert(DEFAULT_FIGURES, tuple[FigurePlan, ...])
    names: Names | None = None
    edge_shift: Annotated[int, msgspec.Meta(ge=0)] = 0


def new_game(
    data: Json,
    place: str,
    folder: Path | None,
    seed: int | None,
    dice: FixedDice | None,
    *,
    stand_ins: list[Design] | None = None,
) -> Rampage:
    return Rampage(*prepare(data, place, folder, stand_ins), Dice.new(seed, dice, FACES))


def prepare(
    data: Json, place: str, folder: Path | None, stand_ins: list[Design] | None = None
) -> tuple[Battle, State]:
    """Files are found from `folder`. With none, the set-up may name no file.

    `stand_ins` take the place of its monsters, legal or not, to try out the rest of it.
    """
    setup = fit(data, Setup, place)
    if not 2 <= len(setup.figures) <= MAX_MONSTERS:
        raise InvalidInput(
            f"{place}: figures: A battle has 2 to {MAX_MONSTERS} monsters, not {len(setup.figures)}."
        )
    ruleset = _ruleset(setup, place, folder)
    places = [f"{place}: {FigurePlan.called(setup.figures, index)}" for index in range(len(setup.figures))]
    designs = stand_ins or [
        _design(plan.monster, ruleset, here, folder) for plan, here in zip(setup.figures, places, strict=True)
    ]
    ground, where = _map(setup, ruleset, place, folder)
    required = [ruleset.find(Category.CONDITION, name, where).slug for name in ground.conditions or ()]
    in_force = _in_force(setup, required, ruleset, place)
    for design, here in zip(designs, places, strict=True):
        _check_options(design, {effect.rule for effect in in_force}, ruleset, here)
    monsters = monsters_of(setup.figures, designs, place)
    names = tuple(seat_names(setup.names, 1 + max(monster.seat for monster in monsters), place))
    field = mapfile.lay_out([(ground, where), (MapPlan("", setup.buildings, setup.terrain), place)], ruleset)
    for effect in in_force:
        field = ruleset.declarations[effect.rule].adapt_battlefield(field, ruleset)
    battle = Battle(ruleset, field, tuple(designs), names, setup.edge_shift)
    state = State(
        monsters=monsters,
        figures=figures_of(designs, ruleset),
        sections=[building.sections for building in battle.field.buildings],
        terrain=list(battle.field.terrain),
        effects=[*in_force, *chapters_for(designs)],
        agenda=[],
        round_limit=setup.rounds or 0,
    )
    table = Table(battle, state, Tape([], Dice("unused")), [])
    objections = table.collect(Rule.list_objections, monsters)
    for patch in table.ground.patches:
        objections += patch.terrain.list_objections(table, Effect(patch.piece.kind))
    if objections:
        raise InvalidInput(f"{place}: {' '.join(dict.fromkeys(objections))}")
    put_down(table, setup.figures, places)
    return battle, state


def self_contained(data: Json, place: str, folder: Path | None) -> Json:
    """The same set-up with the contents of every file that it names, so that any machine can play it."""
    setup = fit(data, Setup, place)
    ruleset, whole = _ruleset(setup, place, folder), dict(data)
    if isinstance(setup.rules, str):
        whole["rules"] = read_rules(setup.rules, f"{place}: rules", folder)[0]
    if isinstance(setup.map, str) and _is_file_name(setup.map):
        whole["map"] = msgspec.to_builtins(mapfile.read_map(_file(setup.map, place, folder)))
    if "figures" in data:
        whole["figures"] = figures = [dict(figure) for figure in data["figures"]]
        for index, figure in enumerate(figures):
            if _is_file_name(figure["monster"]):
                here = f"{place}: {FigurePlan.called(setup.figures, index)}"
                design = _design(figure["monster"], ruleset, here, folder)
                figure["monster"] = export([design], "json", ruleset)
    return whole


def _file(name: str, place: str, folder: Path | None) -> Path:
    if folder is None:
        raise InvalidInput(f"{place}: this set-up cannot name a file. Give the contents instead.")
    return folder / name


def _is_file_name(text: str) -> bool:
    return "\n" not in text and text.lower().endswith((".txt", ".toml", ".json", ".csv", ".tsv", ".md"))


def _ruleset(setup: Setup, place: str, folder: Path | None) -> Ruleset:
    rules, here = setup.rules, f"{place}: rules"
    if isinstance(rules, str):
        rules, here = read_rules(rules, here, folder)
    return rules_with({**rules, "rounds": setup.rounds} if setup.rounds else rules, here)


def _map(setup: Setup, ruleset: Ruleset, place: str, folder: Path | None) -> tuple[MapPlan, str]:
    """With its place for errors."""
    plan, here = ruleset.map if setup.map is None else setup.map, f"{place}: map"
    if isinstance(plan, str) and (named := mapfile.named(plan, ruleset.settings.table_size)):
        plan = named
    elif isinstance(plan, str):
        if not _is_file_name(plan):
            raise InvalidInput(f"{here}: {unknown('map', plan, mapfile.built_in())}")
        path = _file(plan, here, folder)
        plan, here = mapfile.read_map(path), str(path)
    return plan, here


def _design(monster: str, ruleset: Ruleset, place: str, folder: Path | None) -> Design:
    known = {} if "\n" in monster.strip() else roster(ruleset)  # each ruleset has to read it afresh
    design = next(
        (each for name, each in known.items() if name.casefold().split() == monster.casefold().split()), None
    )
    if design is None:
        if _is_file_name(monster):
            readings = read_file(_file(monster, place, folder), ruleset)
        elif "\n" in monster.strip() or sum(map(str.isdigit, monster)) >= 4:
            readings = read_monsters(monster, place, ruleset)
        else:
            raise InvalidInput(f"{place}: {unknown('monster in the roster named', monster, known)}")
        if len(readings) != 1:
            raise InvalidInput(f"{place}: This must be one monster, but it gives {len(readings)}.")
        design = readings[0].design
    if found := problems(design, ruleset):
        raise InvalidInput(
            f"{place}: {design.name} is not legal. {' '.join(problem.text for problem in found)}"
        )
    return design


def _check_options(design: Design, chosen: set[str], ruleset: Ruleset, place: str) -> None:
    if missing := [why for option, why in needed_options(design, ruleset).items() if option not in chosen]:
        raise InvalidInput(f"{place}: {' '.join(missing)} Add that to the set-up's options.")


def _in_force(setup: Setup, required: list[str], ruleset: Ruleset, place: str) -> list[Effect]:
    chosen = [ruleset.find(Category.SCENARIO, setup.scenario, f"{place}: scenario")]
    chosen += [
        ruleset.find(Category.CONDITION, name, f"{place}: conditions")
        for name in (*setup.conditions, *required)
    ]
    chosen += [ruleset.find(Category.OPTION, name, f"{place}: options") for name in setup.options]
    slugs = [slug for entry in chosen for slug in (entry.slug, *entry.brings)]
    return [Effect(slug) for slug in dict.fromkeys(slugs)]
