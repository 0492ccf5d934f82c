"""Tokens, conditions and scenarios."""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from ....engine.real.forms import Answer, Row
from ...enhancements.special.hazards import DeadlyPustule
from ...enhancements.special.reserves import DrawEnergy, EnergyReserve
from ...enhancements.special.weather import CreateTornado
from ...rules import (
    Building,
    Effect,
    Figure,
    Input,
    Monster,
    Phase,
    Point,
    Roll,
    Shift,
    Table,
    Targets,
    Token,
    Use,
    on_ground,
)
from ...rules.core.rolls import D10, DEGREES
from ...variants.conditions.aerial import AerialCombat, StormCloud
from ...variants.conditions.tornado import Tornado
from ...variants.scenarios.ball import Ball, ThrowBall
from ...variants.scenarios.infection import JUMPS, AlienInfection
from ..facts import NO, YES
from ..table import real
from ..wording import length, on_the_clock
from .adapting import adapts


@adapts
class _DeadlyPustule(DeadlyPustule):
    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        if table.present(figure) and on_ground(table, figure):
            super().on_shifted(table, effect, figure, how)


@adapts
class _EnergyReserve(EnergyReserve):
    def _barren(self, table: Table, grower: Figure, at: Point) -> str | None:
        here, gap = real(table), math.dist(grower.at, at) - grower.radius - self.width / 2
        here.instruct(f"Put a crystal {length(gap)} from {grower.name}, {here.way}.")
        note = "Not if its centre is on a figure, a building, or blocking or treacherous terrain."
        grows = here.choice(
            "grows", "Can the crystal grow there?", [Answer(YES, "Yes"), Answer(NO, "No")], note
        )
        return None if grows == YES else "on something, or off the table"


@adapts
class _DrawEnergy(DrawEnergy):
    """The player names the crystals, and so says that they are in range."""

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return [replace(each, least=1) for each in super().inputs(table, use) if isinstance(each, Targets)]

    def _at_hand(self, table: Table, figure: Figure) -> list[Token]:
        with real(table).survey.blindly():
            return super()._at_hand(table, figure)

    def title(self, table: Table, use: Use) -> str:
        return f"{self.name} within {length(self.range)}"


@adapts
class _Tornado(Tornado):
    def on_added(self, table: Table, effect: Effect) -> None:
        if isinstance(effect, Token) and not effect.source:
            real(table).instruct(f"Put {table.name(effect)} in the middle of the table.")

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        real(table).way = "in the direction that its maker chose"  # unless one is rolled
        super().on_phase_end(table, effect, monster, phase)

    def _sweep(self, table: Table, tornado: Token, direction: float, inches: float) -> None:
        here, name = real(table), table.name(tornado)
        here.instruct(f"Move {name} {length(inches)} {here.way}, stopping at the table's edge.")
        tornado.at = here.new_place()
        targets: list[Figure | Building] = [*table.figures(), *table.ground.buildings]
        answers = [here.answer_for(each) for each in targets]
        touched = here.put(
            Row(f"sweeps {tornado.id}", f"What does {name} touch on its way?", answers, many=True)
        )
        for target in targets:
            if target.id in touched and table.present(target):
                self._whirl(table, tornado, tornado.at, target)


@adapts
class _CreateTornado(CreateTornado):
    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        name, apart = table.name(table.state.tokens[-1]), length(self.clearance)
        real(table).instruct(f"Put {name} on open ground, at least {apart} from every figure.")


@adapts
class _AerialCombat(AerialCombat):
    def _storm_round(self, table: Table, figure: Figure) -> StormCloud | None:
        storm = next((p.terrain for p in table.ground.patches if isinstance(p.terrain, StormCloud)), None)
        return storm if storm and real(table).is_so("storm", figure, "in a storm cloud", hope=NO) else None

    def _drift(self, table: Table, index: int, name: str) -> None:
        """Nothing that the referee keeps depends on where clouds are, so real dice are not asked for."""
        here = real(table)
        inches, way = (
            here.script.roll(Roll.DISTANCE, D10, None),
            here.script.roll(Roll.DIRECTION, DEGREES, None),
        )
        until = "or until it meets another or the edge"
        if not here.script.real_dice:
            here.instruct(f"{name} {index + 1} drifts {length(inches)} {on_the_clock(way)}, {until}.")
        elif not index:
            here.instruct(f'Each cloud drifts 1d10" the way that the die points, {until}.')


@adapts
class _AlienInfection(AlienInfection):
    def _nearest(self, table: Table, host: Figure) -> Figure | None:
        here, left, rivals = real(table), list[Figure](), table.state.figures
        with ExitStack() as taken:  # the rule's own choice each time, until it has named all who could be
            while (each := super()._nearest(table, host)) and (not left or each.on_table == left[0].on_table):
                left.append(each)
                taken.enter_context(table.suppose(each, wounds=0))
        if not left:
            return None
        answers = [here.answer_for(each) for each in rivals if each in left]
        nearest = table.figure(here.choice(f"nearest {host.id}", f"Who is nearest to {host.name}?", answers))
        if host.wounds and nearest.on_table:
            here.band(host, nearest, [far for far, _ in JUMPS])
        return nearest


@adapts
class _Ball(Ball):
    def on_added(self, table: Table, effect: Effect) -> None:
        real(table).instruct(
            "The ball starts in the middle of the table, and goes back there after each goal."
        )

    def in_goal(self, table: Table, carrier: Figure) -> bool:
        return real(table).is_so(
            "goal", carrier, "standing with its centre in the other team's goal", hope=NO
        )


@adapts
class _ThrowBall(ThrowBall):
    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        if (here := real(table)).ways:  # it has gone astray
            here.instruct(f"Put the ball {length(here.distances[-1])} from {use.victim.name}, {here.way}.")
