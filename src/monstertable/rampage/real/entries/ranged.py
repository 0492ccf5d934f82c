"""Ranged attacks."""

import math

from ....engine.real.forms import Answer
from ...basics.rubble import ThrowRubble
from ...enhancements.ranged.blasts import AccelerationBlast, TransferenceEnergyBlast
from ...enhancements.ranged.bombs import ChaosBombs
from ...enhancements.ranged.explosions import Scattered
from ...enhancements.ranged.noise_bubble import NoiseBubble
from ...enhancements.ranged.teleportation import TeleportationBeam
from ...enhancements.ranged.winds import Vacuum
from ...rules import (
    Attack,
    Circle,
    Effect,
    Figure,
    Obstacle,
    Point,
    RangedAttack,
    Roll,
    Table,
    Target,
    Token,
    TokenEvent,
    Use,
    fixed,
    roll,
)
from ...variants.options.rubble import LimitedRubble, Thrown
from ..facts import Fact, statements
from ..paths import NOTHING, obstacle
from ..table import real
from ..wording import capital, length, near
from .adapting import adapts
from .moves import is_near_a_building


@adapts
class _ThrowRubble(ThrowRubble):
    def piles_at_hand(self, table: Table, figure: Figure) -> list[int]:
        """Which pile it is matters only where they run out."""
        here, piles = real(table), [index for index, _ in table.ground.debris]
        words = near(self.pick_up)
        if not (limit := table.effect(LimitedRubble.slug)):
            kind = f"rubble:{self.pick_up:g}:{len(piles)}"
            return piles if piles and here.is_so(kind, figure, f"{words} rubble") else []
        taken, throws = limit.recall(Thrown).piles, table.rule(LimitedRubble).throws
        names = {str(pile): _pile(table, pile) for pile in piles if taken.count(pile) < throws}
        if not names:
            return []
        pile = here.survey.look(
            Fact(
                f"pile:{self.pick_up:g} {figure.id}",
                f"pile:{self.pick_up:g} {here.thing(figure).base} {','.join(names)}",
                f"Which is the nearest rubble {words} {figure.name}?",
                [*(Answer(key, capital(name)) for key, name in names.items()), Answer(NOTHING, "None")],
                next(iter(names)),
                claims={key: f"{figure.name} is {words} {name}" for key, name in names.items()},
            )
        )
        return [] if pile == NOTHING else [int(pile)]

    def unavailable(self, table: Table, use: Use) -> str | None:
        return RangedAttack.unavailable(self, table, use) or super().unavailable(table, use)


def _pile(table: Table, index: int) -> str:
    at = table.state.terrain[index].points[0]
    building = next((each for each in table.battle.field.buildings if each.at == at), None)
    return f"the rubble of {table.name(building)}" if building else f"pile {index + 1}"


@adapts
class _AccelerationBlast(AccelerationBlast):
    def prepare(self, table: Table, attack: Attack) -> None:
        if not real(table).survey.only_legality:
            step = attack.reach.inches / self.most_wounds
            real(table).band(
                attack.reach.origin, attack.target, [step * n for n in range(1, self.most_wounds)]
            )
        super().prepare(table, attack)


@adapts
class _TransferenceEnergyBlast(TransferenceEnergyBlast):
    def _unwired(self, table: Table, figure: Figure) -> str | None:
        wired = is_near_a_building(table, figure, self.near)
        return None if wired else f"{figure.name} is not within {length(self.near)} of a building."


@adapts
class _ChaosBombs(ChaosBombs):
    def _lob(self, table: Table, use: Use) -> Point:
        here = real(table)
        here.ways.clear()
        inches = math.dist(use.figure.at, super()._lob(table, use))
        ways = (
            "the way that either die points"
            if here.script.real_dice
            else " or ".join(dict.fromkeys(here.ways))
        )
        here.instruct(f"A bomb lands {length(inches)} from the centre of {use.figure.name}, {ways}.")
        here.mark("bomb", "the bomb", at := here.new_place())
        return at

    def caught(self, table: Table, at: Point) -> list[Target]:
        return table.targets_within(Circle(at, self.width / 2), self.blast)


@adapts
class _Scattered(Scattered):
    def on_added(self, table: Table, effect: Effect) -> None:
        real(table).instruct(f"Take {table.figure(effect.figure).name} off the table, and mark its spot.")

    def on_ended(self, table: Table, effect: Effect) -> None:
        if (figure := table.figure(effect.figure)).wounds:
            real(table).instruct(f"Put {figure.name} back, as near to its spot as it fits.")


@adapts
class _NoiseBubble(NoiseBubble):
    def _drift(self, table: Table, bubble: Token, direction: float) -> None:
        here, name = real(table), table.name(bubble)
        here.instruct(f"{name} drifts {length(self.drift)} {here.way}, or until it touches something.")
        answers = [
            Answer(NOTHING, "Nothing"),
            Answer("pops", "It touches something"),
            Answer("lost", "It leaves the table"),
        ]
        bubble.at = here.new_place()
        fate = here.choice(f"drifts {bubble.id}", f"What becomes of {name}?", answers)
        if fate == "lost":
            table.log(TokenEvent(f"{name} drifts off the table.", target=bubble.id))
            table.end(bubble)
        elif fate == "pops":
            self._pop(table, bubble)

    def _pop(self, table: Table, bubble: Token) -> None:
        if table.present(bubble):
            here = real(table)
            here.mark(bubble.id, table.name(bubble), bubble.at)
            here.in_range(
                bubble, [each for each in table.targets() if isinstance(each, self.kinds)], self.burst
            )
        super()._pop(table, bubble)


@adapts
class _TeleportationBeam(TeleportationBeam):
    def _struck(self, table: Table, figure: Figure, at: Point) -> Obstacle | None:
        here = real(table)
        here.instruct(
            f"Put {figure.name} {length(math.dist(figure.at, at))} {here.way}, or at the nearest clear spot."
        )
        return obstacle(here, f"inside {figure.id}", f"What does {figure.name} reappear in?", [])


@adapts
class _Vacuum(Vacuum):
    def victims_of(self, table: Table, use: Use) -> list[Target]:
        here, user, rules = real(table), use.figure, table.index.rules
        things: list[Figure | Token] = [f for f in table.figures() if f is not user and not fixed(table, f)]
        things += [token for token in table.state.tokens if not token.figure and rules[token.rule].loose]
        farthest, places = self.reach_of(table, use).inches, [here.thing(f).base for f in table.figures()]
        words = f"{self.nearest:g} to {length(farthest)} from {user.name}, with a clear path to it"
        layout = (
            f"{' '.join(places)} {len(table.state.effects)} {here.scenery}"  # whatever could block a path
        )
        facts = [
            (
                each,
                Fact(
                    f"sucked {user.id} {it.id}",
                    f"sucked {user.id} {it.base} {layout}",
                    f"Is {it.name} {words}?",
                    claims=statements(it.name, words),
                ),
            )
            for each, it in zip(things, map(here.thing, things), strict=True)
        ]
        return list(
            here.which(f"vacuum {user.id}", f"What is {words}?", facts, lambda each: isinstance(each, Figure))
        )

    def _pull(self, table: Table, user: Figure, thing: Figure | Token) -> float:
        real(table).way = f"straight towards {user.name} but no nearer than {length(self.nearest)}"
        return roll(table, user, Roll.DISTANCE, f"for how far {table.name(thing)} is sucked")
