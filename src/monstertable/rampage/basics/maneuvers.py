"""The core maneuvers: Grab, Drag and Throw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from monstertable.rampage.rules import (
    FIGURES,
    HOUSE,
    KNOCKDOWN,
    NOTHING,
    Attack,
    Category,
    Circle,
    CloseAttack,
    Direction,
    Effect,
    Figure,
    Height,
    Input,
    Knockback,
    Mark,
    Measure,
    Move,
    MoveProfile,
    Phase,
    Point,
    Roll,
    Shift,
    Stat,
    Table,
    Trip,
    Type,
    Use,
    attacks_left,
    bearing,
    blow_cost,
    crash_value,
    declare,
    encounters,
    fixed,
    forced_profile,
    harm_value,
    helper,
    knock_back,
    knock_down,
    knockback_path,
    roll,
    rounded,
    sign,
    travel,
    up_to_obstacle,
    wound,
)

from .holds import Held, OnHeld, holds, holds_on, kind_of, take_hold

_FRIENDS_BLOW = 0.25  # in wounds, for each natural attack that a friend can make without moving


def _beside(held: Figure, path: list[Point]) -> list[Point]:
    """The path that keeps `held` in its place beside a holder that takes `path`."""
    (x, y), (start_x, start_y) = held.at, path[0]
    return [rounded((x + point[0] - start_x, y + point[1] - start_y)) for point in path]


def _too_heavy(table: Table, holder: Figure, tons: float) -> str | None:
    lift = table.measure(holder, Measure.LIFT)
    return f"That takes a lift of {tons:,g} tons, and {holder.name} lifts {lift:,g}." if tons > lift else None


@declare(Category.MANEUVER, "Grab", HOUSE)
class Grab(CloseAttack):
    """One natural attack, at +{modifier} to the target number. It does not wound, but the target is held."""

    modifier = 1
    kinds, grips, needs_arms = FIGURES, True, True

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
        if isinstance(attack.target, Figure) and holds_on(table, attack.attacker, attack.target):
            attack.refusal = f"{attack.attacker.name} is already holding {attack.target.name}."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        take_hold(table, Held, attack.attacker, figure)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        """What a throw would gain over the blow that it takes the place of."""
        by = attack.attacker
        if _too_heavy(table, by, table.measure(figure, Measure.TONNAGE)) or attacks_left(table, by) < 2:
            return 0.1
        throw = table.rule(Throw)
        wall = min(table.ground.buildings, key=lambda building: table.gap(figure, building), default=None)
        way = round(bearing(figure.at, wall.at)) if wall else 0
        gain = throw.worth(table, Use(throw, by, targets=(figure,), choices={Direction.key: str(way)}))
        return max(0.1, gain * sign(table, by, figure) - blow_cost(table, by, figure))


@declare(Category.MANEUVER, "Drag", HOUSE)
class Drag(Move):
    """A holder that can lift {lift_share} of the held figure's tonnage may walk with it, on {move_share} of
    its allowance. This costs one of the turn's natural attacks."""

    rulings: tuple[str, ...] = (
        "The dragged figure goes along beside the holder, and whatever its own path meets takes effect.",
        "It stops at an obstacle, and is lost if the holder then goes out of reach.",
    )
    lift_share, move_share = 0.5, 0.5
    needs_arms, going = True, "drags its catch"

    def applies(self, table: Table, use: Use) -> bool:
        return bool(self.hauled(table, use))

    def unavailable(self, table: Table, use: Use) -> str | None:
        if not attacks_left(table, use.figure):
            return f"{use.figure.name} has no natural attacks left."
        catch = [table.figure(hold.figure) for hold in self.hauled(table, use)]
        if reason := next(filter(None, (fixed(table, held) for held in catch)), None):
            return reason
        tons = sum(table.measure(held, Measure.TONNAGE) for held in catch)
        return _too_heavy(table, use.figure, tons * self.lift_share) or super().unavailable(table, use)

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        profile = super().base_profile(table, use)
        profile.share, profile.passes = (
            self.move_share,
            tuple(hold.figure for hold in self.hauled(table, use)),
        )
        return profile

    def profile_of(self, table: Table, use: Use) -> MoveProfile:
        profile = super().profile_of(table, use)
        if profile.flying and not self.takes_off:
            profile.crosses = NOTHING  # it hovers, but its catch does not
        return profile

    def commit(self, table: Table, use: Use) -> None:
        use.figure.attacks_made += 1

    def go(self, table: Table, use: Use, trip: Trip) -> None:
        dragged = [table.figure(hold.figure) for hold in self.hauled(table, use)]
        for held in dragged:
            held.passing = True
        super().go(table, use, trip)
        for held in dragged:
            if table.present(held):
                travel(
                    table, self._haul(table, use, held, trip.part(0, trip.gone)), "is dragged", Shift.PUSHED
                )
            held.passing = False

    def _haul(self, table: Table, use: Use, held: Figure, path: list[Point]) -> Trip:
        """Pure. The trip of a catch, when its holder takes `path`."""
        together = (use.figure.id, *(figure.id for figure in table.figures() if figure.passing))
        profile = forced_profile(table, held, together)
        profile.girth, profile.crosses = None, NOTHING
        if self.takes_off:
            profile.clear_everything(Height.LEAPING if profile.treads else profile.height)
        trip, _ = up_to_obstacle(table, profile, _beside(held, path) if path else [held.at])
        trip.by = use.figure
        return trip

    def worth(self, table: Table, use: Use) -> float:
        """A catch is worth hauling through a hazard, or within the reach of a friend."""
        holder, worth = use.figure, 0.0
        friends = [f for f in table.figures() if f is not holder and not table.opposed(holder, f)]
        for held in (table.figure(hold.figure) for hold in self.hauled(table, use)):
            haul = self._haul(table, use, held, [holder.at, *use.points])
            there = Circle(haul.path[-1], held.radius)
            worth -= sign(table, holder, held) * sum(met.worth for met in encounters(table, haul))
            for friend in friends if table.opposed(holder, held) else ():
                reach = table.measure(friend, Measure.REACH)
                gained = table.within(there, friend, reach) - table.within(held, friend, reach)
                worth += _FRIENDS_BLOW * gained * table.stat(friend, Stat.NATURAL_ATTACKS)
        return worth

    @helper
    def hauled(self, table: Table, use: Use) -> list[Effect]:
        return [hold for hold in holds(table, use.figure) if kind_of(table, hold).draggable]


@declare(Category.MANEUVER, "Throw", HOUSE)
class Throw(OnHeld):
    """For one natural attack, a holder that can lift its catch hurls it 1d{die}" in any direction, as a
    knockback. It suffers {wounds} wound and lands prone."""

    rulings = ("It flies over the thrower. No roll to hit is needed.",)
    wounds, die = 1, 10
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
        return fixed(table, use.victim) or _too_heavy(
            table, use.figure, table.measure(use.victim, Measure.TONNAGE)
        )

    def commit(self, table: Table, use: Use) -> None:
        use.figure.attacks_made += 1

    def resolve(self, table: Table, use: Use) -> None:
        thrower, thrown = use.figure, use.victim
        for hold in holds_on(table, thrower, thrown):
            table.end(hold)
        if (thrown.id, thrower.id) not in table.state.provoked:
            table.state.provoked.append((thrown.id, thrower.id))
        why = f"for how far {thrown.name} is thrown"
        flight = self._flight(use, roll(table, thrower, Roll.DISTANCE, why, sides=max(1, self.die)))
        knock_back(table, flight)
        if not flight.harmless:
            wound(table, thrown, self.wounds, thrower, "the throw")
        if not flight.vetoed:
            knock_down(table, thrown)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        if not use.targets or Direction.key not in use.choices:
            return []
        trip, _ = knockback_path(table, self._flight(use, self.die))
        return [Mark("area", use.victim.at, use.victim.radius, trip.path[-1])]

    def worth(self, table: Table, use: Use) -> float:
        thrower, thrown = use.figure, use.victim
        crash = crash_value(table, self._flight(use, self.die), range(1, max(1, self.die) + 1))
        return (
            harm_value(table, thrower, thrown, self.wounds) + crash + KNOCKDOWN * sign(table, thrower, thrown)
        )

    def _flight(self, use: Use, inches: float) -> Knockback:
        direction = use.number(Direction.key, 0)
        return Knockback(
            use.victim, inches, direction, use.figure, (use.figure.id,), checks=False, thrown=True
        )
