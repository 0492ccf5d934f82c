"""Battles in other dimensions, where the laws of nature differ."""

import math
from collections.abc import Iterable

from monstertable.rampage.basics import Fly, Walk, power_flight
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    TURN_PHASES,
    Category,
    Effect,
    Figure,
    Height,
    Knockback,
    Measure,
    Memo,
    Monster,
    Move,
    Moved,
    MoveProfile,
    Phase,
    Reach,
    Roll,
    Rule,
    Stat,
    StatusEvent,
    Table,
    Task,
    Type,
    Until,
    Use,
    at_least,
    cannot_move,
    compel,
    declare,
    finish_phase,
    flies,
    obstacle_map,
    on_ground,
    react,
    roll,
    slide,
    unavailable,
)

from .weather import call_off_the_military


@declare(Category.CONDITION, "Alternate Dimension", STATED)
class AlternateDimension(Rule):
    """The battle is somewhere with other laws of nature: one or more of Confusion, Flux, Heavy Gravity, Heavy
    Resistance and No Resistance. Name them, or leave them to chance. The military does not strike there,
    unless the natives are set to take its place."""

    rulings = (
        "With no effect named, a d10 is rolled for each, and all that roll low enough are in force.",
        "The lowest roll always is. Of two effects that cannot go together, the lower roll stands.",
    )
    sources = {"military": HOUSE, "chosen_on": HOUSE}
    switches = {"military": "Its inhabitants make military strikes"}
    military, chosen_on = False, 3

    def on_set_up(self, table: Table, effect: Effect) -> None:
        effects = [rule for rule in table.index.rules.values() if isinstance(rule, Dimension)]
        if any(table.effect(rule.slug) for rule in effects):
            return
        rolls = {rule: roll(table, None, Roll.CHART, f"for {rule.name}") for rule in effects}
        for rank, rule in enumerate(sorted(effects, key=rolls.__getitem__)):
            if (not rank or rolls[rule] <= self.chosen_on) and not rule.clashes(table):
                table.log(StatusEvent(f"This dimension has {rule.name}.", rule=rule.slug))
                table.add(rule.slug, None, Until.GAME)

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        if not self.military:
            call_off_the_military(agenda)


class Dimension(Rule):
    """One effect of another dimension. Naming it puts the battle there."""

    brings = (AlternateDimension.slug,)

    def clashes(self, table: Table) -> bool:
        """Whether an effect is in force that this one cannot go with."""
        return False


class Unchecked(Memo, tag="unchecked"):
    monsters: list[int] = []  # whose turn has started, and who have yet to roll against confusion


@declare(Category.CONDITION, "Confusion", STATED)
class Confusion(Dimension):
    """An effect of another dimension. As its turn starts, a monster rolls a d10, and on {confused_on} or less
    it wanders: a whole walk in a random direction, heedless of danger, until a figure, a building or blocking
    terrain stops it. That is its whole turn."""

    rulings = (
        "It pays for terrain and for standing up, stops at the table's edge, and faces the way that it went.",
        "A flier flies, and is stopped by the same things. One that cannot move just loses its turn.",
        "In aerial combat it pays for its flight, if it has to and can.",
        "It does not heal in that turn, but may still react and retaliate.",
    )
    confused_on = 2
    priority = 8  # after any attempt to escape a hold

    def on_turn_start(self, table: Table, effect: Effect, monster: Monster) -> None:
        effect.edit(Unchecked).monsters.append(monster.index)  # it rolls in whichever phase it takes first

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        lead, unchecked = table.lead(monster), effect.edit(Unchecked).monsters
        if monster.index not in unchecked:
            return
        unchecked.remove(monster.index)
        if lead is None or not table.figures(monster):
            return
        need = at_least(self.confused_on + 1, "clear-headed", "confused")
        if need.met_by(roll(table, lead, Roll.CHART, "against confusion", need)):
            return
        for figure in table.figures(monster):
            if table.present(figure) and Phase.MOVEMENT not in figure.done:
                _wander(table, figure)
            for lost in TURN_PHASES:
                finish_phase(figure, lost)


def _wander(table: Table, figure: Figure) -> None:
    if not cannot_move(table, figure) and not on_ground(table, figure):
        power_flight(table, figure)  # it cannot walk where it is
    walk = table.index.rules[Fly.slug if flies(table, figure) else Walk.slug]
    assert isinstance(walk, Move)
    use = Use(walk, figure)
    if not table.present(figure) or unavailable(table, use):
        return
    direction = roll(table, figure, Roll.DIRECTION, "for which way it wanders")
    profile = walk.profile_of(table, use)
    farthest = obstacle_map(table, profile).farthest(figure.at, direction, profile.allowance(table))
    trip, _ = slide(table, profile, direction, math.dist(figure.at, farthest))
    figure.facing = float(direction)
    compel(table, trip, "wanders")
    if table.present(figure):
        react(table, Moved(figure))


@declare(Category.CONDITION, "Heavy Gravity", STATED)
class HeavyGravity(Dimension):
    """An effect of another dimension. For each point of Distance a monster goes only {walk}", or {run}" at a
    run, and whatever is thrown goes half as far. Zip is not slowed."""

    rulings = (
        "Fliers are slowed too, and a leap or a glide goes no farther than a run. Knockback is not slowed.",
        "Rubble, monsters, a ball and a disarmed item are thrown. What an enhancement launches is not.",
    )
    walk, run = 1, 2
    priority = -3  # before a hoverer's leap has become a flight

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        profile.top_pace = min(profile.top_pace, self.run if profile.running else self.walk)
        if profile.height is Height.LEAPING:
            profile.inches = min(profile.inches, self.run * table.stat(profile.figure, Stat.DISTANCE))

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        return value / 2 if measure is Measure.THROW else value

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        if knockback.thrown:
            knockback.inches /= 2


class Atmosphere(Dimension):
    """It scales the range of every ranged attack. A dimension has only one."""

    rulings = ("That includes sprays, thrown objects and the areas round an attacker, but not reach.",)
    priority = -2  # before the hooks that move where an attack starts
    factor: float

    def clashes(self, table: Table) -> bool:
        rules = (table.index.rules[effect.rule] for effect in table.state.effects)
        return any(isinstance(rule, Atmosphere) and rule is not self for rule in rules)

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        if self.clashes(table):
            yield "Heavy Resistance and No Resistance cannot go together: they undo each other."

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        if use.action.type is Type.RANGED and not use.action.is_move:
            reach.inches *= self.factor


@declare(Category.CONDITION, "Heavy Resistance", STATED)
class HeavyResistance(Atmosphere):
    """An effect of another dimension. The air is thick, and every ranged attack has half its range. It cannot
    go with No Resistance."""

    factor = 0.5


@declare(Category.CONDITION, "No Resistance", STATED)
class NoResistance(Atmosphere):
    """An effect of another dimension. The air is thin, and every ranged attack has twice its range. It cannot
    go with Heavy Resistance."""

    factor = 2
