"""Turns a set-up's designs into monsters and figures, and puts them on the table."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import msgspec

from ..engine.errors import InvalidInput
from ..engine.shapes import given
from .basics.deployment import free_spots
from .basics.military import MilitaryForces
from .basics.swarms import Swarms
from .field.geometry import heading, rounded, written
from .field.plans import Spot
from .model.battle import monster_name
from .model.builds import base_radius, shares
from .model.design import Design
from .model.mission import HERO
from .model.ruleset import Ruleset
from .model.state import Effect, Figure, Monster
from .rules.core.table import Table
from .rules.decisions.inputs import facing_the_enemy
from .rules.movement.profile import placement_map
from .rules.round import opening

MAX_MONSTERS = 8
Number = Annotated[int, msgspec.Meta(ge=0, lt=MAX_MONSTERS)]
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class FigurePlan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    monster: str
    at: Spot | None = None
    facing: Annotated[float, msgspec.Meta(ge=-720, le=720)] | None = None
    wounds: Annotated[int, msgspec.Meta(ge=1)] | None = None
    seat: Number | None = None
    side: Number | None = None
    good: bool = False

    @staticmethod
    def called(plans: Sequence[object], index: int) -> str:
        """A file counts its sides from 0, and the screen its teams from 1."""
        sides = [n if (side := given(plan, "side")) is None else side for n, plan in enumerate(plans)]
        side = sides[index]
        if type(side) is not int or not 0 <= side < MAX_MONSTERS or len(plans) > MAX_MONSTERS:
            return f"Monster {index + 1}"
        which = f"{_ORDINALS[sides[:index].count(side)]} " if sides.count(side) > 1 else ""
        return f"Team {side + 1}'s {which}monster"


def monsters_of(plans: Sequence[FigurePlan], designs: list[Design], place: str) -> list[Monster]:
    monsters = []
    for index, (plan, design) in enumerate(zip(plans, designs, strict=True)):
        counts = Counter((purchase.enhancement, purchase.choice) for purchase in design.enhancements)
        labels = {(p.enhancement, p.choice): p.label for p in design.enhancements if p.label}
        owned = [
            Effect(slug, f"m{index}", amount=count, choice=choice, label=labels.get((slug, choice), ""))
            for (slug, choice), count in counts.items()
        ]
        seat, side = (index if number is None else number for number in (plan.seat, plan.side))
        monsters.append(Monster(index, seat, side, owned, good=plan.good))
    seats = {monster.seat for monster in monsters}
    if empty := set(range(max(seats))) - seats:
        raise InvalidInput(
            f"{place}: Seat {min(empty) + 1} has no monster. A file numbers its seats from 0, with no gap."
        )
    if len({monster.side for monster in monsters}) < 2:
        raise InvalidInput(f"{place}: Every monster is on the same team, so there is nobody to fight.")
    return monsters


def figures_of(designs: list[Design], ruleset: Ruleset) -> list[Figure]:
    """Each monster's first figure has its number. Further members and units take the next ones."""
    groups = []
    for index, design in enumerate(designs):
        name = monster_name(designs, index)
        groups.append((_units if design.units else _members)(design, index, name, ruleset))
    figures = [group[0] for group in groups] + [figure for group in groups for figure in group[1:]]
    for number, figure in enumerate(figures):
        figure.id = f"m{number}"
    return figures


def _members(design: Design, monster: int, name: str, ruleset: Ruleset) -> list[Figure]:
    swarm = design.members > 1
    return [
        Figure(
            id="",
            monster=monster,
            name=f"{name} {number}" if swarm else name,
            radius=base_radius(design.size, ruleset.settings, member=swarm),
            distance=design.distance,
            strength=design.strength,
            dexterity=design.dexterity,
            toughness=design.toughness,
            natural_attacks=ruleset.settings.member_attacks if swarm else design.natural_attacks,
            max_wounds=wounds,
            wounds=wounds,
            size=design.size,
            members=int(swarm),
        )
        for number, wounds in enumerate(shares(design.wounds, design.members), 1)
    ]


def _units(design: Design, monster: int, name: str, ruleset: Ruleset) -> list[Figure]:
    settings, kinds = ruleset.settings, [unit.kind for unit in design.units]
    return [
        Figure(
            id="",
            monster=monster,
            name=f"{name} {ruleset.declarations[unit.kind].name} {kinds[: index + 1].count(unit.kind)}",
            radius=settings.unit_base_width / 2,
            distance=0,
            strength=0,
            dexterity=settings.unit_dexterity,
            toughness=settings.unit_toughness,
            natural_attacks=0,
            max_wounds=settings.unit_wounds,
            wounds=settings.unit_wounds,
            unit=unit.kind,
            damage_type=unit.damage_type,
        )
        for index, unit in enumerate(design.units)
    ]


def chapters_for(designs: list[Design]) -> list[Effect]:
    """The core rules that are in force only when a swarm or a military force takes part."""
    wanted = {
        Swarms.slug: any(design.members > 1 for design in designs),
        MilitaryForces.slug: any(design.units for design in designs),
    }
    return [Effect(slug) for slug, needed in wanted.items() if needed]


def put_down(table: Table, plans: Sequence[FigurePlan], places: list[str]) -> None:
    """Places the figures that the set-up places, and puts the rest on the agenda to deploy."""
    figures = table.state.figures
    for index, (plan, place) in enumerate(zip(plans, places, strict=True)):
        if plan.wounds:
            _leave_wounds(table, index, plan.wounds, place)
    for figure in sorted(figures, key=lambda f: bool(table.battle.mission) and f.monster == HERO):
        _stand(table, figure, plans[figure.monster], places[figure.monster])
    for figure in table.figures():
        facing = plans[figure.monster].facing
        figure.facing = heading(facing_the_enemy(table, figure, figure.at) if facing is None else facing)
    waiting = sorted((f for f in figures if not f.on_table), key=lambda f: (table.monster(f).seat, f.monster))
    for figure in waiting:  # a trial, so that nobody is left with nowhere to stand
        spot = next(free_spots(table, figure, 3), None) or next(free_spots(table, figure, 0.5), None)
        if spot is None:
            raise InvalidInput(f"{places[figure.monster]}: the map leaves {figure.name} no room to deploy.")
        figure.at, figure.on_table = spot, True
    for figure in waiting:
        figure.at, figure.on_table = (0.0, 0.0), False
    table.state.agenda = opening(waiting)


def _leave_wounds(table: Table, monster: int, wounds: int, place: str) -> None:
    group = [figure for figure in table.state.figures if figure.monster == monster]
    name, most = table.battle.designs[monster].name, sum(figure.max_wounds for figure in group)
    if wounds > most:
        raise InvalidInput(f"{place}: wounds: {name} has at most {most}.")
    if wounds < len(group):
        raise InvalidInput(f"{place}: wounds: {name} needs one for each of its {len(group)} figures.")
    for figure, share in zip(group, shares(wounds, len(group)), strict=True):
        figure.wounds = share


def _stand(table: Table, figure: Figure, plan: FigurePlan, place: str) -> None:
    """A monster's first figure stands at the point given, and any others as near to it as they fit."""
    if not plan.at:
        if plan.facing is not None:
            raise InvalidInput(f'{place}: "facing" needs "at". Leave both out to play the deployment.')
        return
    obstacles, at = placement_map(table, figure), rounded(plan.at)
    # A mission's author cannot know how wide the player's base will be.
    outsized = (
        table.battle.mission and figure.monster == HERO and 2 * figure.radius > table.settings.base_width
    )
    if figure is table.state.figures[figure.monster] and not outsized and (blocker := obstacles.blocker(at)):
        blocker = re.sub(r"^building b(\d+)$", lambda at: f"Building {int(at[1]) + 1} (b{at[1]})", blocker)
        raise InvalidInput(f"{place}: the base does not fit at {written(plan.at)}: {blocker} is in the way.")
    spot = obstacles.nearest_clear(at)
    if spot is None:
        raise InvalidInput(f"{place}: there is no room for {figure.name}.")
    figure.at, figure.on_table = spot, True
