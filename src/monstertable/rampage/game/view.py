"""The table as players see it."""

import msgspec

from ..model.battlefield import Building, Point
from ..model.declaration import Category
from ..model.state import Effect, Figure, Phase, Role, Token, Until
from ..rules.combat.targeting import attacks_left
from ..rules.core.action import Action
from ..rules.core.hooks import Rule
from ..rules.core.marks import MarkedZone
from ..rules.core.stats import Measure, Stat
from ..rules.core.table import Table
from .mission_view import MissionView, mission_view


class OwnedView(msgspec.Struct):
    rule: str
    name: str
    label: str
    choice: str  # the name of what it applies to
    count: int
    uses_left: int | None  # of one that has only so many in a game


class EffectView(msgspec.Struct):
    rule: str
    name: str
    figure: str | None
    source: str | None
    until: Until
    at: Point | None
    radius: float  # from its centre


class TokenView(msgspec.Struct):
    id: str
    rule: str
    name: str
    at: Point
    radius: float
    source: str | None


class FigureView(msgspec.Struct):
    id: str
    monster: int
    seat: int
    side: int
    role: Role
    name: str
    label: str  # its name, told apart from any namesake
    kingdom: str
    colour: str
    shape: str  # what it is drawn as, if not what its enhancements suggest
    distance: int
    strength: int
    dexterity: int
    toughness: int
    natural_attacks: int
    attacks_left: int
    reach: float
    tonnage: int
    lift: int
    enhancements: list[str]
    owned: list[OwnedView]
    at: Point | None
    radius: float
    facing: float
    wounds: int
    max_wounds: int
    power: int
    score: int
    prone: bool
    flying: bool
    inside: str | None
    passing: bool
    good: bool  # it protects the city
    experience: int | None  # earned in this game, once it is over


class BuildingView(msgspec.Struct):
    id: str
    name: str
    at: Point
    size: Point
    sections: int
    max_sections: int
    toughness: int
    landmark: bool


class TerrainView(msgspec.Struct):
    kind: str
    name: str
    points: tuple[Point, ...]
    radius: float


class RampageView(msgspec.Struct, tag_field="game", tag="rampage"):
    names: tuple[str, ...]
    size: float
    front_arc: int
    round: int
    rounds: int  # the last that can be played
    phase: Phase
    turn: int | None  # a monster
    order: list[int]
    scores: list[int]
    in_force: list[EffectView]  # the scenario, conditions and options
    figures: list[FigureView]
    buildings: list[BuildingView]
    terrain: list[TerrainView]
    tokens: list[TokenView]
    effects: list[EffectView]
    zones: list[MarkedZone]
    mission: MissionView | msgspec.UnsetType = msgspec.UNSET


_CHOSEN_AT_SET_UP = (Category.SCENARIO, Category.CONDITION, Category.OPTION)


def view(table: Table) -> RampageView:
    state, battle, rules = table.state, table.battle, table.index.rules
    in_force = [e for e in state.effects if not e.figure and rules[e.rule].category in _CHOSEN_AT_SET_UP]
    lasting = [e for e in state.effects if e not in in_force and rules[e.rule].category is not Category.GOAL]
    return RampageView(
        names=battle.names,
        size=battle.field.size,
        front_arc=table.settings.front_arc,
        round=state.round,
        rounds=table.last_round(),
        phase=state.phase,
        turn=state.active if state.active >= 0 else None,
        order=state.order,
        scores=table.scores(),
        in_force=[_effect(table, effect) for effect in in_force],
        figures=[_figure(table, figure) for figure in state.figures],
        buildings=[_building(table, building) for building in battle.field.buildings],
        terrain=[TerrainView(p.kind, rules[p.kind].name, p.points, p.radius) for p in state.terrain],
        tokens=[_token(table, token) for token in state.tokens],
        effects=[_effect(table, effect) for effect in lasting],
        zones=table.collect(Rule.list_zones, None),
        mission=mission_view(table) if battle.mission else msgspec.UNSET,
    )


def _building(table: Table, building: Building) -> BuildingView:
    return BuildingView(
        id=building.id,
        name=table.name(building),
        at=building.at,
        size=building.size,
        sections=table.state.sections[building.index],
        max_sections=building.sections,
        toughness=building.toughness,
        landmark=building.landmark,
    )


def _figure(table: Table, figure: Figure) -> FigureView:
    monster, design = table.monster(figure), table.battle.designs[figure.monster]
    owned = [_owned(table, figure, each) for each in table.enhancements(figure)]
    return FigureView(
        id=figure.id,
        monster=monster.index,
        seat=monster.seat,
        side=monster.side,
        role=figure.role,
        name=design.name,
        label=figure.name,
        kingdom=design.kingdom,
        colour=design.colour,
        shape=figure.unit or design.figure,
        distance=table.stat(figure, Stat.DISTANCE),
        strength=table.stat(figure, Stat.STRENGTH),
        dexterity=table.stat(figure, Stat.DEXTERITY),
        toughness=table.stat(figure, Stat.TOUGHNESS),
        natural_attacks=table.stat(figure, Stat.NATURAL_ATTACKS),
        attacks_left=attacks_left(table, figure),
        reach=table.measure(figure, Measure.REACH),
        tonnage=int(table.measure(figure, Measure.TONNAGE)),
        lift=int(table.measure(figure, Measure.LIFT)),
        enhancements=sorted(each.name for each in owned for _ in range(each.count)),
        owned=owned,
        at=figure.at if figure.on_table else None,
        radius=figure.radius,
        facing=figure.facing,
        wounds=figure.wounds,
        max_wounds=figure.max_wounds,
        power=0 if figure.role is Role.COPY else monster.power,
        score=monster.score,
        prone=figure.prone,
        flying=figure.flying,
        inside=figure.inside or None,
        passing=figure.passing,
        good=monster.good,
        experience=monster.experience,
    )


def _owned(table: Table, figure: Figure, owned: Effect) -> OwnedView:
    rules = table.index.rules
    rule, uses_left = rules[owned.rule], None
    if isinstance(rule, Action) and rule.once is Until.GAME:
        uses_left = owned.amount - table.monster(figure).used.count((rule.slug, Until.GAME))
    choice = rules[owned.choice].name if owned.choice in rules else owned.choice
    return OwnedView(rule.slug, rule.name, owned.label, choice, owned.amount, uses_left)


def _effect(table: Table, effect: Effect) -> EffectView:
    rule = table.index.rules[effect.rule]
    at, radius = effect.at, float(effect.radius)  # as it is once stored
    if radius and at is None and effect.figure and (bearer := table.figure(effect.figure)).on_table:
        at, radius = bearer.at, bearer.radius + radius
    name = effect.label or rule.status or rule.name
    if (tally := rule.count_shown(table, effect)) is not None:
        name = f"{name}: {tally}"
    return EffectView(rule.slug, name, effect.figure or None, effect.source or None, effect.until, at, radius)


def _token(table: Table, token: Token) -> TokenView:
    return TokenView(
        token.id, token.rule, table.name(token), token.at, float(token.radius), token.source or None
    )
