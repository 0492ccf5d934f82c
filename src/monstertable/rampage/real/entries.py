"""The entries that have geometry of their own, as they are played at a real table.

Each class here replaces only the measuring of the entry that it extends. Its numbers, costs, dice and effects
stay that entry's own, with any house values.
"""

import math
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from ...engine.real.forms import Answer, Row
from ..basics.deployment import Deploy
from ..basics.rubble import ThrowRubble
from ..enhancements.close.disarming import Disarm
from ..enhancements.close.engulfing import Engulfed
from ..enhancements.close.martial_arts import BackFlip
from ..enhancements.common import declared_attack
from ..enhancements.defensive.fumes import Musk
from ..enhancements.house import HouseRule
from ..enhancements.movement.electric_routing import ElectricRouting
from ..enhancements.movement.gliding import GlideMembrane
from ..enhancements.movement.leaping import LeapingBlast
from ..enhancements.ranged.blasts import AccelerationBlast, TransferenceEnergyBlast
from ..enhancements.ranged.bombs import AimBomb, ChaosBombs
from ..enhancements.ranged.explosions import Scattered
from ..enhancements.ranged.noise_bubble import NoiseBubble
from ..enhancements.ranged.teleportation import TeleportationBeam
from ..enhancements.ranged.winds import Vacuum
from ..enhancements.special.dome import Dome, EnergyDome
from ..enhancements.special.hazards import DeadlyPustule
from ..enhancements.special.hypnosis import HypnoticLure
from ..enhancements.special.reserves import DrawEnergy, EnergyReserve
from ..model.ruleset import Ruleset
from ..rules import (
    TURN_PHASES,
    Action,
    Attack,
    Building,
    Circle,
    Declaration,
    Declared,
    Effect,
    Figure,
    Harm,
    Input,
    Knockback,
    Monster,
    Obstacle,
    Phase,
    Point,
    RangedAttack,
    Reach,
    Roll,
    Shape,
    Shift,
    Table,
    Target,
    Targets,
    Token,
    TokenEvent,
    Use,
    fixed,
    offered,
    on_ground,
    roll,
    unavailable,
)
from ..rules.core.rolls import D10, DEGREES
from ..variants.conditions.aerial import AerialCombat, StormCloud
from ..variants.conditions.tornado import Tornado
from ..variants.options.rubble import LimitedRubble, Thrown
from ..variants.scenarios.ball import Ball, DropBall, FumbleBall, ThrowBall
from ..variants.scenarios.infection import JUMPS, AlienInfection
from .facts import NO, YES, Fact, statements
from .paths import NOTHING, Anywhere, obstacle
from .table import real
from .wording import capital, length, on_the_clock

D = TypeVar("D", bound=type[Declaration])
_ADAPTED: dict[type, type[Declaration]] = {}


def adapts(cls: D) -> D:
    """It stands in for its last base, and for every entry that extends that."""
    _ADAPTED[cls.__bases__[-1]] = cls
    return cls


@lru_cache(maxsize=32)
def at_a_real_table(ruleset: Ruleset) -> Ruleset:
    declarations = dict(ruleset.declarations)
    for slug, entry in declarations.items():
        if kind := ByHand if type(entry) is HouseRule else _stand_in(type(entry)):
            declarations[slug] = copy(entry)
            declarations[slug].__class__ = kind
    return replace(ruleset, declarations=declarations)


def _stand_in(kind: type) -> type | None:
    adapted = next((_ADAPTED[base] for base in kind.__mro__ if base in _ADAPTED), None)
    return adapted and type(kind.__name__, (adapted, kind), {"__doc__": kind.__doc__})


class ByHand(HouseRule, Action):
    """A house enhancement that is only words. It is offered in its owner's phases and when it is attacked."""

    phases, triggers = TURN_PHASES[:-1], (Declared,)

    def applies(self, table: Table, use: Use) -> bool:
        return not isinstance(use.trigger, Declared) or (
            use.trigger.threatens(use.figure) and not use.trigger.use.answered_by(self, use.figure)
        )

    def resolve(self, table: Table, use: Use) -> None:
        prompt = f"Play {self.name} by hand, and correct whatever it changes."
        real(table).put(Row(f"by-hand {use.figure.id}", prompt, [Answer("done", "Done")]), self.text)


# Choices that are made with the hands alone


class Unasked(Action):
    """All that there is to choose is a place, so people are just told to choose one."""

    def order(self, table: Table, figure: Figure) -> str:
        raise NotImplementedError


@adapts
class _Deploy(Unasked, Deploy):
    def order(self, table: Table, figure: Figure) -> str:
        depth = length(table.settings.deploy_depth)
        return "" if table.figures() else f"In turn, put each figure within {depth} of its side's own edge."


@adapts
class _DropBall(Unasked, DropBall):
    announced = False

    def order(self, table: Table, figure: Figure) -> str:
        return f"{figure.name} puts the ball anywhere within {length(self.range)}."


@adapts
class _FumbleBall(Unasked, FumbleBall):
    def order(self, table: Table, figure: Figure) -> str:
        return f"{figure.name} fumbles, and puts the ball {length(self.range)} away in any direction."


@adapts
class _AimBomb(AimBomb):
    def applies(self, table: Table, use: Use) -> bool:
        return False


# Close combat and defences


@adapts
class _BackFlip(BackFlip):
    def resolve(self, table: Table, use: Use) -> None:
        real(table).way = f"straight away from {declared_attack(use).use.figure.name}"
        super().resolve(table, use)


@adapts
class _Disarm(Disarm):
    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        here = real(table)
        here.distances.clear()
        super().after_hit(table, attack, figure)
        where = f"at the feet of {figure.name}"
        for rolled in here.distances[-1:]:
            inches = length(table.thrown(attack.attacker, rolled))
            where = f"{inches} from {figure.name}, in the direction that {attack.attacker.name} chooses"
        here.instruct(f"Put {table.name(table.state.tokens[-1])} {where}.")


@adapts
class _Musk(Musk):
    def _refuge(self, table: Table, user: Figure, figure: Figure) -> Point:
        real(table).way = f"to the nearest clear spot more than {length(self.range)} from {user.name}"
        return real(table).new_place()

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        return ()


@adapts
class _EnergyDome(EnergyDome):
    def resolve(self, table: Table, use: Use) -> None:
        maker, inches = use.figure, self.radius_of(use)
        if table.present(maker):
            real(table).instruct(
                f"Mark a dome {length(inches)} round {maker.name}. Nobody can cross its rim."
            )
            inside = [maker, *table.around(maker, inches)]
            super().resolve(table, use)
            table.state.effects[-1].memo = Dome({figure.id: figure in inside for figure in table.figures()})

    def list_barriers(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Obstacle]:
        return ()

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        falls = how in (Shift.KNOCKED_BACK, Shift.KNOCKED_DOWN, Shift.REMOVED)
        if figure.id == effect.figure and not falls and figure.at != effect.at:
            if self._covers(table, effect, figure):
                effect.at = figure.at  # which is as good a name for the inside
        elif figure.id not in effect.recall(Dome).inside and how is not Shift.REMOVED:
            effect.edit(Dome).inside[figure.id] = self._covers(table, effect, figure)
        super().on_shifted(table, effect, figure, how)

    def modify_harm(self, table: Table, effect: Effect, harm: Harm) -> None:
        with ExitStack() as staged:
            for each in (harm.by, harm.target) if harm.by and isinstance(harm.target, Figure) else ():
                staged.enter_context(self._staged(table, effect, each))
            super().modify_harm(table, effect, harm)

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        with self._staged(table, effect, knockback.by or knockback.figure):
            super().modify_knockback(table, effect, knockback)

    def _staged(self, table: Table, dome: Effect, figure: Figure) -> AbstractContextManager[None]:
        """One that is off the table counts as being where it last was."""
        inside = figure.id not in dome.recall(Dome).inside and self._covers(table, dome, figure)
        return table.suppose(figure, at=dome.at if inside else figure.at)

    def _covers(self, table: Table, dome: Effect, figure: Figure) -> bool:
        words = f"inside the dome of {table.figure(dome.figure).name}"
        return real(table).is_so(f"dome:{dome.figure}", figure, words)


@adapts
class _Engulfed(Engulfed):
    def on_added(self, table: Table, effect: Effect) -> None:
        real(table).instruct(f"Put {table.figure(effect.figure).name} on {table.figure(effect.source).name}.")

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        blob, held = table.figure(effect.source), table.figure(effect.figure)
        in_doubt = (figure is held and how in (Shift.KNOCKED_BACK, Shift.PUSHED)) or (
            figure is blob and how in (Shift.PUSHED, Shift.RESIZED)
        )
        if in_doubt and table.present(blob) and table.present(held):  # something may have been in the way
            prompt = f"Are {held.name} and {blob.name} still on the same spot?"
            answers = [Answer(NO, "No"), Answer(YES, "Yes")]
            together = real(table).choice(f"together {blob.id} {held.id}", prompt, answers) == YES
            held.at = blob.at if together else real(table).new_place()
        super().on_shifted(table, effect, figure, how)


# Moves


def _is_near_a_building(table: Table, figure: Figure, inches: float) -> bool:
    words = f"within {length(inches)} of a building"
    return bool(table.ground.buildings) and real(table).is_so(f"wired:{inches:g}", figure, words)


@adapts
class _ElectricRouting(ElectricRouting):
    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return super().inputs(table, use)[1:]

    def resolve(self, table: Table, use: Use) -> None:
        real(table).instruct(f"Put {use.figure.name} within {length(self.range)} of another building.")
        super().resolve(table, use)

    def _near(self, table: Table, use: Use, at: Point) -> list[Building]:
        wired = at != use.figure.at or _is_near_a_building(table, use.figure, self.range)
        return table.ground.buildings if wired else []


@adapts
class _GlideMembrane(GlideMembrane):
    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return ()


@adapts
class _LeapingBlast(LeapingBlast):
    def refusal(self, table: Table, use: Use) -> str | None:
        shots = (offer for offer in offered(table, use.figure, Phase.RANGED) if not unavailable(table, offer))
        if not any(isinstance(shot.action, RangedAttack) and not shot.action.is_area for shot in shots):
            return f"{use.figure.name} has no ranged attack to make."
        hidden = self._sole_screen(table, use.figure, use.targets[0])
        return None if hidden else f"{self.name} needs a target hidden by one piece of terrain."

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        return []

    def resolve(self, table: Table, use: Use) -> None:
        use.figure.facing = real(table).new_facing()
        table.attach(self._leap(use))

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        sprays = isinstance(use.action, RangedAttack) and use.action.is_spray
        if sprays and use.targets and self._sole_screen(table, use.figure, use.targets[0]):
            beyond = use.figure.at[0] + 1, use.figure.at[1]
            real(table).mark("beyond", "where the spray comes down", beyond)
            reach.origin = Circle(beyond, self._spray_tip)

    def _sole_screen(self, table: Table, figure: Figure, target: Target) -> Shape | None:
        here, one, other = real(table), real(table).thing(figure), real(table).thing(target)
        words = f"hidden from {one.name} by just one piece of terrain"
        where = f"screened {one.base} {other.base} {here.scenery}"
        fact = Fact(
            f"screened {one.id} {other.id}",
            where,
            f"Is {other.name} {words}?",
            claims=statements(other.name, words),
        )
        return Anywhere() if table.ground.screens and here.survey.holds(fact) else None

    def _overgrown(self, table: Table, figure: Figure) -> bool:
        words = "in terrain that gives cover"
        return bool(table.ground.covering) and real(table).is_so("overgrown", figure, words, hope=NO)


@adapts
class _HypnoticLure(HypnoticLure):
    def refusal(self, table: Table, use: Use) -> str | None:
        if reason := super().refusal(table, use):
            return reason
        facing = real(table).is_so(f"facing:{use.figure.id}", use.victim, f"facing {use.figure.name}")
        return None if facing else f"{use.victim.name} is not facing {use.figure.name}."

    def resolve(self, table: Table, use: Use) -> None:
        real(table).way = f"straight towards {use.figure.name}"
        super().resolve(table, use)


# Ranged attacks


@adapts
class _ThrowRubble(ThrowRubble):
    def piles_at_hand(self, table: Table, figure: Figure) -> list[int]:
        """Which pile it is matters only where they run out."""
        here, piles = real(table), [index for index, _ in table.ground.debris]
        words = f"within {length(self.pick_up)} of"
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
        wired = _is_near_a_building(table, figure, self.near)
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


# Tokens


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


# Conditions and scenarios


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
