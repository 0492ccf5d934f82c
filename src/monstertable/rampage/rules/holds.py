"""One figure holding another, and the core maneuvers: Grab, Drag and Throw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..field.geometry import rounded
from ..model.declaration import HOUSE, Category, Type, declare
from ..model.state import TURN_PHASES, Effect, Figure, Monster, Phase, Until
from .actions import Action, Mark, Use
from .aiming import Attack
from .damage import Harm, wound
from .dice import Roll, check, roll
from .displacement import Knockback, knock_back, knock_down, knockback_path
from .estimates import KNOCKDOWN, expected_loss, prize, sign
from .gaits import Gait, footing
from .hooks import Rule
from .inputs import FIGURES, Direction, Input, Targets
from .movement import Move
from .stats import Measure, Stat
from .strikes import CloseAttack, attacks_left
from .table import Table
from .trips import Shift, Trip, place

AVERAGE_THROW = 5.5


@declare(Category.STATUS, "Held", HOUSE)
class Hold(Rule):
    """It cannot move or turn. It escapes by passing a Strength check as its movement phase starts. The hold
    also ends if the holder lets go or is knocked down or back, or if the two are parted."""

    rulings = ("The two are parted when the held figure is beyond the holder's reach.",)
    everywhere = True
    draggable = True

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if use.figure.id == me.figure and (use.action.moves or use.action.turns):
            return f"{use.figure.name} is held by {table.figure(me.source).name}."
        return None

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        held = table.figure(me.figure)
        if phase is Phase.MOVEMENT and held.monster == monster.index and self.escapes(table, me, held):
            table.add(Escaped.slug, held, Until.TURN)
            table.end(me)

    def escapes(self, table: Table, me: Effect, held: Figure) -> bool:
        return check(table, held, Stat.STRENGTH, "to break free")

    def parted(self, table: Table, holder: Figure, held: Figure) -> bool:
        return not table.within(holder, held, table.measure(holder, Measure.REACH))

    def shifted(self, table: Table, me: Effect, figure: Figure, how: Shift) -> None:
        holder, held = table.figure(me.source), table.figure(me.figure)
        if figure not in (holder, held) or (me.memo.get("dragging") and how in (Shift.MOVED, Shift.PLACED)):
            return
        floored = figure is holder and how in (Shift.KNOCKED_BACK, Shift.KNOCKED_DOWN)
        if floored or not (holder.on_table and held.on_table) or self.parted(table, holder, held):
            table.end(me)

    def ended(self, table: Table, me: Effect) -> None:
        held = table.figure(me.figure)
        if table.present(held):
            table.log("status", f"{held.name} is free of {table.figure(me.source).name}.", figure=held.id)


@declare(Category.STATUS, "Just Escaped", HOUSE)
class Escaped(Rule):
    """It broke out of a hold this turn, and so stays where it is. It may still turn and attack."""

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        return f"{use.figure.name} spent its move breaking free." if use.action.moves else None


def holds(table: Table, holder: Figure) -> list[Effect]:
    rules = table.index.rules
    return [e for e in table.state.effects if e.source == holder.id and isinstance(rules[e.rule], Hold)]


def is_held(table: Table, figure: Figure) -> bool:
    rules = table.index.rules
    return any(e.figure == figure.id and isinstance(rules[e.rule], Hold) for e in table.state.effects)


def take_hold(table: Table, hold: type[Hold], holder: Figure, held: Figure) -> Effect:
    """A new hold replaces any that the holder had on that figure."""
    table.state.effects[:] = [e for e in table.state.effects if e not in _holds_on(table, holder, held)]
    text = f"{held.name} is {hold.name.lower()} by {holder.name}."
    table.log("status", text, figure=held.id, rule=hold.slug)
    return table.add(hold.slug, held, Until.GAME, holder)


def _holds_on(table: Table, holder: Figure, held: Figure) -> list[Effect]:
    return [hold for hold in holds(table, holder) if hold.figure == held.id]


def _too_heavy(table: Table, holder: Figure, tons: float) -> str | None:
    lift = table.measure(holder, Measure.LIFT)
    return f"That takes a lift of {tons:,g} tons, and {holder.name} lifts {lift:,g}." if tons > lift else None


class OnHeld(Action):
    """An action on a figure that the user is holding."""

    def applies(self, table: Table, use: Use) -> bool:
        return bool(holds(table, use.figure))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets(among=tuple(table.figure(hold.figure) for hold in holds(table, use.figure))),)

    def refusal(self, table: Table, use: Use) -> str | None:
        held = _holds_on(table, use.figure, use.victim)
        return None if held else f"{use.figure.name} is not holding {use.victim.name}."


@declare(Category.MANEUVER, "Grab", HOUSE)
class Grab(CloseAttack):
    """One natural attack, at +{modifier} to the target number. It does not wound, but the target is held."""

    modifier = 1
    kinds, grips, needs_arms = FIGURES, True, True

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
        if isinstance(attack.target, Figure) and _holds_on(table, attack.attacker, attack.target):
            attack.refusal = f"{attack.attacker.name} is already holding {attack.target.name}."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        take_hold(table, Hold, attack.attacker, figure)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        liftable = not _too_heavy(table, attack.attacker, table.measure(figure, Measure.TONNAGE))
        return 0.6 if liftable and attacks_left(table, attack.attacker) > 1 else 0.1


@declare(Category.ACTION, "Release", HOUSE)
class Release(OnHeld):
    """A holder may let go in any phase of its turn, at no cost."""

    phases, free, announced = TURN_PHASES, True, False

    def matters(self, table: Table, use: Use) -> bool:
        return table.state.phase is Phase.MOVEMENT

    def resolve(self, table: Table, use: Use) -> None:
        for hold in _holds_on(table, use.figure, use.victim):
            table.end(hold)

    def worth(self, table: Table, use: Use) -> float:
        return -0.1 * sign(table, use.figure, use.victim)


@declare(Category.MANEUVER, "Drag", HOUSE)
class Drag(Move):
    """A holder that can lift {lift_share} of the held figure's tonnage may walk with it, on {move_share} of
    its allowance. This costs one of the turn's natural attacks."""

    rulings = ("The dragged figure keeps its place beside the holder, or takes the nearest clear one.",)
    lift_share, move_share = 0.5, 0.5
    needs_arms, going = True, "drags its catch"

    def applies(self, table: Table, use: Use) -> bool:
        return bool(self._dragged(table, use))

    def unavailable(self, table: Table, use: Use) -> str | None:
        if not attacks_left(table, use.figure):
            return f"{use.figure.name} has no natural attacks left."
        tons = sum(table.measure(table.figure(h.figure), Measure.TONNAGE) for h in self._dragged(table, use))
        return _too_heavy(table, use.figure, tons * self.lift_share)

    def base_gait(self, table: Table, use: Use) -> Gait:
        gait = super().base_gait(table, use)
        gait.share, gait.passes = self.move_share, tuple(hold.figure for hold in self._dragged(table, use))
        return gait

    def commit(self, table: Table, use: Use) -> None:
        use.figure.attacks_made += 1

    def go(self, table: Table, use: Use, trip: Trip) -> None:
        holder, (x, y) = use.figure, use.figure.at
        dragged = self._dragged(table, use)
        for hold in dragged:
            hold.memo["dragging"] = 1
            table.figure(hold.figure).passing = True
        super().go(table, use, trip)
        for hold in dragged:
            held = table.figure(hold.figure)
            held.passing = False
            beside = rounded((held.at[0] + holder.at[0] - x, held.at[1] + holder.at[1] - y))
            if table.present(held):
                near = holder.at if footing(table, held).blocker(beside) else beside
                del hold.memo["dragging"]
                place(table, held, near, f"{held.name} is dragged to {{at}}.")

    def _dragged(self, table: Table, use: Use) -> list[Effect]:
        rules = table.index.rules
        return [h for h in holds(table, use.figure) if isinstance(r := rules[h.rule], Hold) and r.draggable]


@declare(Category.MANEUVER, "Throw", HOUSE)
class Throw(OnHeld):
    """For one natural attack, a holder that can lift its catch hurls it 1d10" in any direction, as a
    knockback. It suffers {wounds} wound and lands prone."""

    rulings = ("It flies over the thrower. No roll to hit is needed.",)
    wounds = 1
    type, phases = Type.CLOSE, (Phase.CLOSE,)
    offensive = needs_arms = True

    def unavailable(self, table: Table, use: Use) -> str | None:
        return None if attacks_left(table, use.figure) else f"{use.figure.name} has no natural attacks left."

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return *super().inputs(table, use), Direction()

    def refusal(self, table: Table, use: Use) -> str | None:
        if reason := super().refusal(table, use):
            return reason
        if not table.within(use.figure, use.victim, table.measure(use.figure, Measure.REACH)):
            return f"{use.victim.name} is out of reach."
        return _too_heavy(table, use.figure, table.measure(use.victim, Measure.TONNAGE))

    def commit(self, table: Table, use: Use) -> None:
        use.figure.attacks_made += 1

    def resolve(self, table: Table, use: Use) -> None:
        thrower, thrown = use.figure, use.victim
        for hold in _holds_on(table, thrower, thrown):
            table.end(hold)
        if (thrown.id, thrower.id) not in table.state.provoked:
            table.state.provoked.append((thrown.id, thrower.id))
        flight = self._flight(
            use, roll(table, thrower, Roll.DISTANCE, f"for how far {thrown.name} is thrown")
        )
        knock_back(table, flight)
        if not flight.harmless:
            wound(table, thrown, self.wounds, thrower, "the throw")
        knock_down(table, thrown)

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        if not use.targets or Direction.key not in use.choices:
            return []
        trip, _ = knockback_path(table, self._flight(use, 10))
        return [Mark("area", use.victim.at, use.victim.radius, trip.path[-1])]

    def worth(self, table: Table, use: Use) -> float:
        thrower, thrown = use.figure, use.victim
        _, met = knockback_path(table, self._flight(use, AVERAGE_THROW))
        crashes = bool(met and met.obstacle)
        wounds = expected_loss(table, Harm(thrown, self.wounds + crashes, thrower, self.name))
        return prize(table, thrower, thrown, wounds) + (KNOCKDOWN + crashes / 2) * sign(
            table, thrower, thrown
        )

    def _flight(self, use: Use, inches: float) -> Knockback:
        direction = use.number(Direction.key, 0)
        return Knockback(
            use.victim, inches, direction, use.figure, (use.figure.id,), checks=False, thrown=True
        )
