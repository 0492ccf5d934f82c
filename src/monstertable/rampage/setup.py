"""Puts a ruleset, a battlefield and monsters together into a game."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec

from ..engine.decision import Json
from ..engine.dice import Dice, FixedDice
from ..engine.errors import InvalidInput, unknown
from ..engine.names import Names, seat_names
from ..engine.shapes import convert, tidy
from ..engine.tape import Tape
from . import briefing
from .build_state import MAX_MONSTERS, FigurePlan, chapters_for, figures_of, monsters_of, put_down
from .catalogue import rules_with
from .field import mapfile
from .field.plans import Buildings, MapPlan, Pieces
from .game.rampage import Rampage
from .model.battle import Battle
from .model.declaration import Category
from .model.design import Design
from .model.mission import HERO, Difficulty, Mission
from .model.ruleset import Ruleset
from .model.state import Effect, Monster, State
from .monsters.formats.reading import read_file, read_monsters
from .monsters.formats.writing import export
from .monsters.legality import needed_options, problems
from .monsters.roster import roster
from .rules.core.hooks import Rule
from .rules.core.rolls import FACES
from .rules.core.table import Table
from .rulesets import read_rules

MAX_ROUNDS = 1000
RuleNames = Annotated[list[str], msgspec.Meta(max_length=40)]
DEFAULT_FIGURES = ({"monster": "Orchidosaur"}, {"monster": "The Mass"})


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    map: str | MapPlan | None = None  # the ruleset's own
    scenario: str = "rampage"
    rounds: Annotated[int, msgspec.Meta(ge=1, le=MAX_ROUNDS)] | None = None
    options: RuleNames = []
    conditions: RuleNames = []
    rules: str | dict[str, Any] = {}
    buildings: Buildings = []
    terrain: Pieces = []
    figures: tuple[FigurePlan, ...] = msgspec.convert(DEFAULT_FIGURES, tuple[FigurePlan, ...])
    names: Names | None = None
    edge_shift: Annotated[int, msgspec.Meta(ge=0)] = 0
    # With goals, it is a mission.
    goals: briefing.Goals = []
    title: briefing.Name = "A mission"
    story: briefing.Story = ""
    tip: briefing.Story = ""
    epilogue: briefing.Story = ""
    difficulty: Difficulty = "normal"


MISSION_KEYS = ("goals", "title", "story", "tip", "epilogue", "difficulty")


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
    setup = _fitted(data, place)
    if not 2 <= len(setup.figures) <= MAX_MONSTERS:
        raise InvalidInput(
            f"{place}: figures: A battle has 2 to {MAX_MONSTERS} monsters, not {len(setup.figures)}."
        )
    ruleset = _ruleset(setup, place, folder)
    if setup.goals:
        rounds = briefing.rounds_allowed(setup.rounds, setup.goals, setup.difficulty, ruleset, place)
        setup = msgspec.structs.replace(setup, rounds=min(rounds, MAX_ROUNDS))
        ruleset = _ruleset(setup, place, folder)
    places = [f"{place}: {FigurePlan.called(setup.figures, index)}" for index in range(len(setup.figures))]
    designs = stand_ins or [
        _design(plan.monster, ruleset, here, folder) for plan, here in zip(setup.figures, places, strict=True)
    ]
    ground, where = _map(setup, ruleset, place, folder)
    required = [ruleset.find(Category.CONDITION, name, where).slug for name in ground.conditions or ()]
    # A mission has to take any monster, so it switches on the options that they need.
    needed = (
        [option for design in designs for option in needed_options(design, ruleset)] if setup.goals else []
    )
    in_force = _in_force(setup, required, needed, ruleset, place)
    for design, here in zip(designs, places, strict=True):
        _check_options(design, {effect.rule for effect in in_force}, ruleset, here)
    if lent := briefing.loans(designs[HERO], in_force, ruleset) if setup.goals else ():
        designs = [briefing.equipped(designs[HERO], lent), *designs[1:]]
    if setup.goals:
        briefing.check_sides(setup.figures, places)
    monsters = monsters_of(setup.figures, designs, place)
    names = tuple(seat_names(setup.names, 1 + max(monster.seat for monster in monsters), place))
    field = mapfile.lay_out([(ground, where), (MapPlan("", setup.buildings, setup.terrain), place)], ruleset)
    for effect in in_force:
        field = ruleset.declarations[effect.rule].adapt_battlefield(field, ruleset)
    battle = Battle(ruleset, field, tuple(designs), names, 0 if setup.goals else setup.edge_shift)
    if setup.goals:
        battle = replace(battle, mission=_mission(setup, battle, monsters, lent, place))
    state = State(
        monsters=monsters,
        figures=figures_of(designs, ruleset),
        sections=[building.sections for building in battle.field.buildings],
        terrain=list(battle.field.terrain),
        effects=[*in_force, *chapters_for(designs), *briefing.effects_of(battle.mission)],
        agenda=[],
        round_limit=setup.rounds or 0,
    )
    table = Table(battle, state, Tape([], Dice("unused")), [])
    objections = table.collect(Rule.list_objections, monsters)
    for patch in table.ground.patches:
        objections += patch.terrain.list_objections(table, Effect(patch.piece.kind))
    if objections:
        raise InvalidInput(f"{place}: {' '.join(dict.fromkeys(objections))}")
    briefing.check_goals(table, setup.goals, place)
    put_down(table, setup.figures, places)
    return battle, state


def self_contained(data: Json, place: str, folder: Path | None) -> Json:
    """The same set-up with the contents of every file that it names, so that any machine can play it."""
    setup = _fitted(data, place)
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


def _fitted(data: Json, place: str) -> Setup:
    data = tidy(data, Setup, place)
    if not data.get("goals") and (stray := [key for key in MISSION_KEYS if key in data]):
        raise InvalidInput(
            f'{place}: {stray[0]}: This is for a mission, which needs at least one of "goals".'
        )
    if data.get("goals") and isinstance(figures := data.get("figures", list(DEFAULT_FIGURES)), list):
        data["figures"] = briefing.seated(figures)
    return convert(data, Setup, place)


def _mission(
    setup: Setup, battle: Battle, monsters: list[Monster], lent: tuple[str, ...], place: str
) -> Mission:
    enemies = {each.index: battle.designs[each.index].name for each in monsters if each.side != HERO}
    places = (f"{place}: {briefing.GoalPlan.called(setup.goals, index)}" for index in range(len(setup.goals)))
    goals = tuple(
        briefing.terms_of(plan, battle.field, enemies, battle.ruleset, here)
        for plan, here in zip(setup.goals, places, strict=True)
    )
    title, story, tip, epilogue = (
        " ".join(text.split()).replace("{monster}", battle.designs[HERO].name)
        for text in (setup.title, setup.story, setup.tip, setup.epilogue)
    )
    return Mission(title, story, tip, epilogue, setup.difficulty, goals, lent)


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


def _in_force(
    setup: Setup, required: list[str], needed: list[str], ruleset: Ruleset, place: str
) -> list[Effect]:
    chosen = [ruleset.find(Category.SCENARIO, setup.scenario, f"{place}: scenario")]
    chosen += [
        ruleset.find(Category.CONDITION, name, f"{place}: conditions")
        for name in (*setup.conditions, *required)
    ]
    chosen += [ruleset.find(Category.OPTION, name, f"{place}: options") for name in (*setup.options, *needed)]
    slugs = [slug for entry in chosen for slug in (entry.slug, *entry.brings)]
    return [Effect(slug) for slug in dict.fromkeys(slugs)]
