"""Battles in the sky, and the clouds that drift through them."""

import math
from collections.abc import Iterable

from monstertable.rampage.basics import can_fly, power_flight
from monstertable.rampage.rules import (
    STATED,
    Attack,
    Battlefield,
    Category,
    Cover,
    CrashEvent,
    Effect,
    Figure,
    Harm,
    Height,
    Memo,
    Monster,
    MoveProfile,
    Phase,
    Roll,
    Rule,
    RulesetView,
    Shift,
    Table,
    Terrain,
    TerrainEvent,
    Use,
    counted,
    darts,
    declare,
    destroy,
    drifted,
    fall,
    flies,
    inflict,
    roll,
    toward,
    written,
)

from .weather import lightning


@declare(Category.TERRAIN, "Cloud", STATED)
class Cloud(Terrain):
    """Only in aerial combat. A figure in it has half cover, and one behind it has full cover. As each round
    begins it drifts 1d10" in a random direction, until it meets another cloud or the table's edge."""

    rulings: tuple[str, ...] = (
        "A figure is behind a cloud that crosses the line between the two centres, and holds neither.",
        "Clouds never hide a figure altogether, and cost nothing to fly through.",
    )
    aloft = covers = True

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        if not table.effect(AerialCombat.slug):
            yield "Clouds are found only in the sky. Add the condition Aerial Combat, or leave them out."


@declare(Category.TERRAIN, "Storm Cloud", STATED)
class StormCloud(Cloud):
    """A treacherous cloud, which covers and drifts like any other. A figure that starts its turn in one rolls
    a d10, and on {struck_on} or less suffers {wounds} wound."""

    rulings = ("A figure is in it if its centre is. The wound may be absorbed.",)
    treacherous = True
    struck_on, wounds = 2, 1


class Falling(Memo, tag="falling"):
    turns: dict[str, int] = {}  # by figure, how many running it has had no power to fly


@declare(Category.CONDITION, "Aerial Combat", STATED)
class AerialCombat(Rule):
    """The battle is high in the sky, and every monster must be able to fly. One that is knocked down, or
    cannot power its flight, is in free fall: attacks on it are at {target_modifier}, its own are at
    +{attacker_modifier}, and pulling out takes half its move. After {turns} turns running without power to
    fly, it hits the ground and is out of the game."""

    rulings = (
        "A map's buildings and ground terrain are far below, and play no part. Only its clouds do.",
        "Every move is a flight or a dart, even a Drag or a Ram. A figure in free fall counts as prone.",
        "A monster that has not paid for its flight does so as its movement phase ends, if it can.",
        "Nobody scores for a monster that hits the ground.",
    )
    target_modifier, attacker_modifier, turns = -2, 2, 3
    priority = 9  # it has to know who has taken off

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        for figure in table.state.figures:
            design = table.battle.designs[figure.monster]
            if not can_fly(design, table.battle.ruleset) and not flies(table, figure):
                yield f"{design.name} cannot fly, and in aerial combat every monster must."

    def adapt_battlefield(self, field: Battlefield, ruleset: RulesetView) -> Battlefield:
        clouds = (piece for piece in field.terrain if isinstance(ruleset.declarations[piece.kind], Cloud))
        return Battlefield(field.name, field.size, terrain=tuple(clouds))

    def on_set_up(self, table: Table, effect: Effect) -> None:
        table.log(TerrainEvent("The monsters meet high in the sky, with the ground far below."))

    def on_round_start(self, table: Table, effect: Effect) -> None:
        _keep_aloft(table)
        for index, patch in enumerate(table.ground.patches):
            if patch.terrain.aloft:
                self._drift(table, index, patch.terrain.name.lower())

    def on_turn_start(self, table: Table, effect: Effect, monster: Monster) -> None:
        for figure in table.figures(monster):
            if table.present(figure) and (storm := self._storm_round(table, figure)):
                lightning(table, figure, storm.struck_on, storm.wounds)

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        _keep_aloft(table)

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        for figure in table.figures(monster) if phase is Phase.MOVEMENT else ():
            if figure.inside or power_flight(table, figure):
                effect.edit(Falling).turns.pop(figure.id, None)
            elif table.present(figure):
                fallen = effect.edit(Falling).turns
                fallen[figure.id] = fallen.get(figure.id, 0) + 1
                _fall(table, figure, self.turns - fallen[figure.id])

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        _keep_aloft(table)

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if profile.treads:
            profile.height = Height.FLOATING
        on_foot = profile.earthbound and profile.height is Height.FLOATING
        if on_foot and (darts if profile.running else flies)(table, profile.figure):
            profile.take_off()
        if not profile.forced and not profile.flying:
            profile.refusal = (
                profile.refusal or f"{profile.figure.name} is high in the sky, and has to fly to move."
            )

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if use.action.stands_up and use.figure.prone and not flies(table, use.figure):
            return f"{use.figure.name} has to power its flight to pull out of free fall."
        return None

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.target_prone:
            attack.modify(self.target_modifier, "Target is in free fall")
        if attack.attacker_prone:
            attack.modify(self.attacker_modifier, "Attacker is in free fall")
        attack.target_prone = attack.attacker_prone = False
        ends = attack.reach.origin.at, attack.target.at
        clouds = (patch.shape for patch in table.ground.patches if patch.terrain.aloft)
        if any(cloud.spans(*ends) and all(map(cloud.distance, ends)) for cloud in clouds):
            attack.cover = max(attack.cover, Cover.FULL)

    def _drift(self, table: Table, index: int, name: str) -> None:
        terrain = table.state.terrain
        cloud, others = terrain[index], terrain[:index] + terrain[index + 1 :]
        inches = roll(
            table, None, Roll.DISTANCE, f"for how far the {name} at {written(cloud.points[0])} drifts"
        )
        direction = roll(table, None, Roll.DIRECTION, "for which way")
        terrain[index] = drifted(cloud, toward((0, 0), direction, inches), others, table.battle.field.size)
        table.reshape()
        start, end = cloud.points[0], terrain[index].points[0]
        table.log(TerrainEvent(f'The {name} drifts {round(math.dist(start, end), 1):g}" to {written(end)}.'))

    def _storm_round(self, table: Table, figure: Figure) -> StormCloud | None:
        kinds = (patch.terrain for patch in table.ground.under(figure.at))
        return next((kind for kind in kinds if isinstance(kind, StormCloud)), None)


def _keep_aloft(table: Table) -> None:
    for figure in table.figures():
        figure.flying = not figure.prone and not figure.inside


def _fall(table: Table, figure: Figure, turns_left: int) -> None:
    if turns_left:
        left = counted(turns_left, "turn")
        fall(table, figure, f"{figure.name} cannot power its flight, and has {left} left to fall.")
        return
    table.log(CrashEvent(f"{figure.name} falls out of the sky.", figure=figure.id))
    harm = Harm(figure, figure.wounds, None, "the fall", absorbable=False)
    inflict(table, harm)
    if figure.wounds:  # whatever softens wounds, it is out of the battle
        figure.wounds = 0
        destroy(table, figure, harm)
