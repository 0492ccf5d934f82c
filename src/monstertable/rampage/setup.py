"""Puts a ruleset, a battlefield and monsters together into a game."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import msgspec

from ..engine.decision import Json
from ..engine.dice import Dice, FixedDice
from ..engine.errors import InvalidInput, unknown
from ..engine.files import convert, read_table
from ..engine.names import Names, seat_names
from ..engine.tape import Tape
from .catalogue import rules_with
from .field import mapfile
from .field.geometry import heading, rounded, written
from .field.mapfile import Buildings, MapPlan, Pieces, Spot
from .game.rampage import Rampage
from .model.battle import Battle
from .model.battlefield import Battlefield
from .model.declaration import Category, slugify
from .model.design import Design
from .model.ruleset import Ruleset
from .model.state import Effect, Figure, Monster, State
from .monsters.legality import problems
from .monsters.reading import read_file, read_monsters
from .monsters.roster import roster
from .rules.deployment import free_spots
from .rules.dice import FACES
from .rules.gaits import footing
from .rules.hooks import Rule
from .rules.inputs import facing_the_enemy
from .rules.round import opening
from .rules.table import Table

MAX_MONSTERS = 8
Number = Annotated[int, msgspec.Meta(ge=0, lt=MAX_MONSTERS)]
RuleNames = Annotated[list[str], msgspec.Meta(max_length=40)]


class FigurePlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    monster: str
    at: Spot | None = None
    facing: Annotated[float, msgspec.Meta(ge=-720, le=720)] | None = None
    wounds: Annotated[int, msgspec.Meta(ge=1)] | None = None
    seat: Number | None = None
    side: Number | None = None
    good: bool = False


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    map: str | MapPlan = "city"
    scenario: str = "rampage"
    rounds: Annotated[int, msgspec.Meta(ge=1, le=1000)] | None = None
    options: RuleNames = []
    conditions: RuleNames = []
    rules: str | dict[str, Any] = {}
    buildings: Buildings = []
    terrain: Pieces = []
    figures: tuple[FigurePlan, ...] = (FigurePlan("Orchidosaur"), FigurePlan("The Mass"))
    names: Names | None = None
    edge_shift: Annotated[int, msgspec.Meta(ge=0)] = 0


def new_game(
    data: Json, place: str, folder: Path | None, seed: int | None, dice: FixedDice | None
) -> Rampage:
    """Files are found from `folder`. With none, the set-up may name no file."""
    setup = convert(data, Setup, place)
    if not 2 <= len(setup.figures) <= MAX_MONSTERS:
        raise InvalidInput(
            f"{place}: figures: a battle has 2 to {MAX_MONSTERS} monsters, not {len(setup.figures)}."
        )
    ruleset = _ruleset(setup, place, folder)
    places = [f"{place}: figures[{index}]" for index in range(len(setup.figures))]
    designs = [
        _design(plan.monster, ruleset, here, folder) for plan, here in zip(setup.figures, places, strict=True)
    ]
    monsters = _monsters(setup, designs, place)
    names = tuple(seat_names(setup.names, 1 + max(monster.seat for monster in monsters), place))
    battle = Battle(
        ruleset, _battlefield(setup, ruleset, place, folder), tuple(designs), names, setup.edge_shift
    )
    state = State(
        monsters=monsters,
        figures=_figures(designs, ruleset),
        sections=[building.sections for building in battle.field.buildings],
        terrain=list(battle.field.terrain),
        effects=_in_force(setup, ruleset, place),
        agenda=[],
    )
    table = Table(battle, state, Tape([], Dice("unused")), [])
    listeners = table.listening_to(Rule.objections, monsters)
    if objections := dict.fromkeys(text for rule, me in listeners for text in rule.objections(table, me)):
        raise InvalidInput(f"{place}: {' '.join(objections)}")
    _put_down(table, setup, places)
    return Rampage(battle, state, Dice.new(seed, dice, FACES))


def _file(name: str, place: str, folder: Path | None) -> Path:
    if folder is None:
        raise InvalidInput(f"{place}: this set-up cannot name a file. Give the contents instead.")
    return folder / name


def _is_file_name(text: str) -> bool:
    return "\n" not in text and text.lower().endswith((".txt", ".toml", ".json", ".csv", ".tsv", ".md"))


def _ruleset(setup: Setup, place: str, folder: Path | None) -> Ruleset:
    rules, here = setup.rules, f"{place}: rules"
    if isinstance(rules, str):
        path = _file(rules, here, folder)
        rules, here = read_table(path), str(path)
    return rules_with({**rules, "rounds": setup.rounds} if setup.rounds else rules, here)


def _battlefield(setup: Setup, ruleset: Ruleset, place: str, folder: Path | None) -> Battlefield:
    plan, here, built_in = setup.map, f"{place}: map", mapfile.built_in()
    if isinstance(plan, str) and slugify(plan) in built_in:
        plan = mapfile.centred(built_in[slugify(plan)], ruleset.settings.table_size)
    elif isinstance(plan, str):
        if not _is_file_name(plan):
            raise InvalidInput(f"{here}: {unknown('map', plan, built_in)}")
        path = _file(plan, here, folder)
        plan, here = mapfile.read_map(path), str(path)
    return mapfile.lay_out([(plan, here), (MapPlan("", setup.buildings, setup.terrain), place)], ruleset)


def _design(monster: str, ruleset: Ruleset, place: str, folder: Path | None) -> Design:
    known = roster(ruleset)
    design = next(
        (each for name, each in known.items() if name.casefold().split() == monster.casefold().split()), None
    )
    if design is None:
        if _is_file_name(monster):
            readings = read_file(_file(monster, place, folder), ruleset)
        elif "\n" in monster.strip() or sum(map(str.isdigit, monster)) >= 4:
            readings = read_monsters(monster, f"{place}.monster", ruleset)
        else:
            raise InvalidInput(f"{place}: {unknown('monster in the roster named', monster, known)}")
        if len(readings) != 1:
            raise InvalidInput(f"{place}: a figure is one monster, and this gives {len(readings)}.")
        design = readings[0].design
    if found := problems(design, ruleset):
        raise InvalidInput(
            f"{place}: {design.name} is not legal. {' '.join(problem.text for problem in found)}"
        )
    return design


def _monsters(setup: Setup, designs: list[Design], place: str) -> list[Monster]:
    monsters = []
    for index, (plan, design) in enumerate(zip(setup.figures, designs, strict=True)):
        counts = Counter((purchase.enhancement, purchase.choice) for purchase in design.enhancements)
        labels = {(p.enhancement, p.choice): p.label for p in design.enhancements if p.label}
        owned = [
            Effect(slug, f"m{index}", amount=count, choice=choice, label=labels.get((slug, choice), ""))
            for (slug, choice), count in counts.items()
        ]
        seat, side = (index if given is None else given for given in (plan.seat, plan.side))
        monsters.append(Monster(index, seat, side, owned, good=plan.good))
    seats = {monster.seat for monster in monsters}
    if empty := set(range(max(seats))) - seats:
        raise InvalidInput(
            f"{place}: figures: seat {min(empty)} has no monster. Number the seats from 0, with no gap."
        )
    if len({monster.side for monster in monsters}) < 2:
        raise InvalidInput(
            f"{place}: figures: every monster is on the same side, so there is nobody to fight."
        )
    return monsters


def _figures(designs: list[Design], ruleset: Ruleset) -> list[Figure]:
    figures = []
    for index, design in enumerate(designs):
        namesakes = sum(earlier.name == design.name for earlier in designs[:index])
        figures.append(
            Figure(
                id=f"m{index}",
                monster=index,
                name=f"{design.name} ({namesakes + 1})" if namesakes else design.name,
                radius=ruleset.settings.base_width / 2,
                distance=design.distance,
                strength=design.strength,
                dexterity=design.dexterity,
                toughness=design.toughness,
                natural_attacks=design.natural_attacks,
                max_wounds=design.wounds,
                wounds=design.wounds,
            )
        )
    return figures


def _in_force(setup: Setup, ruleset: Ruleset, place: str) -> list[Effect]:
    chosen = [ruleset.find(Category.SCENARIO, setup.scenario, f"{place}: scenario")]
    chosen += [ruleset.find(Category.CONDITION, name, f"{place}: conditions") for name in setup.conditions]
    chosen += [ruleset.find(Category.OPTION, name, f"{place}: options") for name in setup.options]
    slugs = [slug for entry in chosen for slug in (entry.slug, *entry.brings)]
    return [Effect(slug) for slug in dict.fromkeys(slugs)]


def _put_down(table: Table, setup: Setup, places: list[str]) -> None:
    """Places the figures that the set-up places, and puts the rest on the agenda to deploy."""
    planned = list(zip(table.state.figures, setup.figures, places, strict=False))
    for figure, plan, place in planned:
        if plan.wounds and plan.wounds > figure.max_wounds:
            raise InvalidInput(f"{place}: wounds: {figure.name} has at most {figure.max_wounds}.")
        figure.wounds = plan.wounds or figure.wounds
        if plan.at:
            if blocker := footing(table, figure).blocker(rounded(plan.at)):
                raise InvalidInput(
                    f"{place}: the base does not fit at {written(plan.at)}: {blocker} is in the way."
                )
            figure.at, figure.on_table = rounded(plan.at), True
        elif plan.facing is not None:
            raise InvalidInput(f'{place}: "facing" needs "at". Leave both out to play the deployment.')
    for figure, plan, _ in planned:
        if plan.at:
            figure.facing = heading(
                facing_the_enemy(table, figure, figure.at) if plan.facing is None else plan.facing
            )
    waiting = sorted((f for f in table.state.figures if not f.on_table), key=lambda f: table.monster(f).seat)
    for figure in waiting:  # a trial, so that nobody is left with nowhere to stand
        spot = next(free_spots(table, figure, 3), None) or next(free_spots(table, figure, 0.5), None)
        if spot is None:
            raise InvalidInput(f"{places[figure.monster]}: the map leaves {figure.name} no room to deploy.")
        figure.at, figure.on_table = spot, True
    for figure in waiting:
        figure.at, figure.on_table = (0.0, 0.0), False
    table.state.agenda = opening(waiting)
