"""One figure holding another, and how that ends."""

from __future__ import annotations

from collections.abc import Sequence

from monstertable.rampage.rules import (
    HOUSE,
    TURN_PHASES,
    Action,
    Category,
    Declared,
    Effect,
    Figure,
    Input,
    Measure,
    Memo,
    Monster,
    Phase,
    Rule,
    Shift,
    Stat,
    StatusEvent,
    Table,
    Targets,
    Until,
    Use,
    check,
    declare,
    fails,
    sign,
)


class Struggle(Memo, tag="struggle"):
    failures: int = 0


class Hold(Rule):
    """An effect on a held figure, whose source is the holder."""

    everywhere = True
    draggable = True
    hampers = False  # the holder too, so that it may want to let go when it is attacked

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        return self.forbid_moving(table, effect, use.figure) if use.action.is_turn else None

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        held = figure.id == effect.figure
        return f"{figure.name} is held by {table.figure(effect.source).name}." if held else None

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        held = table.figure(effect.figure)
        if self.parted(table, table.figure(effect.source), held):  # reach that lasted a phase has gone
            table.end(effect)
        elif held.monster == monster.index:
            self.struggle(table, effect, held, phase)

    def struggle(self, table: Table, effect: Effect, held: Figure, phase: Phase) -> None:
        """One of the held figure's own phases is starting."""
        if phase is not Phase.MOVEMENT:
            return
        bonus = table.settings.struggle_bonus
        if check(table, held, Stat.STRENGTH, "to break free", -bonus * effect.recall(Struggle).failures):
            table.add(Escaped.slug, held, Until.TURN)
            table.end(effect)
        elif bonus:
            effect.edit(Struggle).failures += 1

    def tether(self, table: Table, holder: Figure) -> float:
        """How far apart the two may be."""
        return table.measure(holder, Measure.REACH)

    def parted(self, table: Table, holder: Figure, held: Figure) -> bool:
        return not table.within(holder, held, self.tether(table, holder))

    def shaken_off(self, how: Shift) -> bool:
        """Whether the holder loses its grip by being shifted in this way."""
        return how in (Shift.KNOCKED_BACK, Shift.KNOCKED_DOWN)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        holder, held = table.figure(effect.source), table.figure(effect.figure)
        if figure not in (holder, held) or (held.passing and holder is figure and how is Shift.MOVED):
            return
        floored = figure is holder and self.shaken_off(how)
        if floored or not (holder.on_table and held.on_table) or self.parted(table, holder, held):
            table.end(effect)

    def on_ended(self, table: Table, effect: Effect) -> None:
        held = table.figure(effect.figure)
        if table.present(held):
            table.log(
                StatusEvent(f"{held.name} is free of {table.figure(effect.source).name}.", figure=held.id)
            )


@declare(Category.STATUS, "Held", HOUSE)
class Held(Hold):
    """It cannot move or turn. It escapes by passing a Strength check as its movement phase starts. The hold
    also ends if the holder lets go or is knocked down or back, or if the two are parted."""

    rulings = ("The two are parted when the held figure is beyond the holder's reach.",)
    settings = ("struggle_bonus",)


@declare(Category.STATUS, "Just Escaped", HOUSE)
class Escaped(Rule):
    """It broke out of a hold this turn, and so stays where it is. It may still turn and attack."""

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        return f"{figure.name} spent its move breaking free."


def holds(table: Table, holder: Figure) -> list[Effect]:
    rules = table.index.rules
    return [e for e in table.state.effects if e.source == holder.id and isinstance(rules[e.rule], Hold)]


def kind_of(table: Table, hold: Effect) -> Hold:
    rule = table.index.rules[hold.rule]
    assert isinstance(rule, Hold)
    return rule


def is_held(table: Table, figure: Figure) -> bool:
    rules = table.index.rules
    return any(e.figure == figure.id and isinstance(rules[e.rule], Hold) for e in table.state.effects)


def turns_held(table: Table, figure: Figure) -> float:
    """Pure. About how many of its turns a new hold would take from it."""
    rounds, stays, turns = table.last_round() - table.state.round + 1, 1.0, 0.0
    for failures in range(min(rounds, 3)):
        stays *= max(0.0, fails(table, figure, Stat.STRENGTH) - failures * table.settings.struggle_bonus / 10)
        turns += stays
    return turns


def take_hold(table: Table, hold: type[Hold], holder: Figure, held: Figure) -> Effect:
    """A new hold replaces any that the holder had on that figure."""
    for replaced in holds_on(table, holder, held):
        table.end(replaced, quietly=True)
    text = f"{held.name} is {hold.name.lower()} by {holder.name}."
    table.log(StatusEvent(text, figure=held.id, rule=hold.slug))
    return table.add(hold.slug, held, Until.GAME, holder)


def holds_on(table: Table, holder: Figure, held: Figure) -> list[Effect]:
    return [hold for hold in holds(table, holder) if hold.figure == held.id]


class OnHeld(Action):
    """An action on a figure that the user is holding."""

    def applies(self, table: Table, use: Use) -> bool:
        return bool(holds(table, use.figure))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets(among=tuple(table.figure(hold.figure) for hold in holds(table, use.figure))),)

    def refusal(self, table: Table, use: Use) -> str | None:
        held = holds_on(table, use.figure, use.victim)
        return None if held else f"{use.figure.name} is not holding {use.victim.name}."


@declare(Category.ACTION, "Release", HOUSE)
class Release(OnHeld):
    """A holder may let go in any phase of its turn, at no cost. One that is pinning or engulfing may also let
    go when it is attacked."""

    phases, triggers, is_free, announced = TURN_PHASES, (Declared,), True, False

    def matters(self, table: Table, use: Use) -> bool:
        if not isinstance(use.trigger, Declared):
            return table.state.phase is Phase.MOVEMENT
        hampered = any(kind_of(table, hold).hampers for hold in holds_on(table, use.figure, use.victim))
        return hampered and use.trigger.threatens(use.figure)

    def resolve(self, table: Table, use: Use) -> None:
        for hold in holds_on(table, use.figure, use.victim):
            table.end(hold)

    def worth(self, table: Table, use: Use) -> float:
        return -0.1 * sign(table, use.figure, use.victim)
