"""The optional rule by which too much power makes a monster unstable."""

from monstertable.rampage.rules import (
    STATED,
    Category,
    Effect,
    ExplosionEvent,
    Figure,
    Harm,
    Monster,
    Phase,
    Roll,
    Rule,
    StatusEvent,
    Table,
    Task,
    Until,
    at_least,
    counted,
    declare,
    roll,
    wound,
)


@declare(Category.OPTION, "Meltdown", STATED)
class Meltdown(Rule):
    """A monster gains a counter when it rolls {gains_on} for atomic power, and loses one when it rolls
    {loses_on}. While it has any, it rolls a d10 before each roll for power. If that is no more than its
    counters, it starts to melt down."""

    rulings = (
        "Losing counters does not end a meltdown that has begun.",
        "A monster with several figures has one set of counters, which its first figure carries.",
    )
    gains_on, loses_on = 10, 1
    priority = 2  # after any rule that moves a roll for power

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        for task in [task for task in agenda if task.name == "power"]:
            agenda.insert(agenda.index(task), Task(self.slug, task.monster))

    def on_task(self, table: Table, effect: Effect, task: Task) -> None:
        lead = table.lead(table.state.monsters[task.monster])
        counters = _borne(table, MeltdownCounters, task.monster)
        if lead is None or counters is None or _borne(table, MeltingDown, task.monster):
            return
        need = at_least(counters.amount + 1, "stable", "unstable")
        if not need.met_by(roll(table, lead, Roll.CHART, "against a meltdown", need)):
            table.add(MeltingDown.slug, lead, Until.GAME)
            table.log(StatusEvent(f"{lead.name} starts to melt down.", figure=lead.id, rule=MeltingDown.slug))

    def on_rolled(self, table: Table, effect: Effect, figure: Figure, purpose: Roll, value: int) -> None:
        if purpose is not Roll.POWER:
            return
        counters = _borne(table, MeltdownCounters, figure.monster)
        before = counters.amount if counters else 0
        after = max(0, before + (value == self.gains_on) - (value == self.loses_on))
        if after == before:
            return
        counters = counters or table.add(MeltdownCounters.slug, figure, Until.GAME)
        counters.amount, counters.label = after, counted(after, "meltdown counter")
        table.log(StatusEvent(f"{figure.name} now has {counters.label}.", figure=figure.id, counters=after))
        if not after:
            table.end(counters)


class Instability(Rule):
    of_monster = True


@declare(Category.STATUS, "Meltdown Counters", STATED)
class MeltdownCounters(Instability):
    """Each makes it more likely that the monster starts to melt down."""


@declare(Category.STATUS, "Melting Down", STATED)
class MeltingDown(Instability):
    """As each phase of its turn starts it suffers {wounds} wound, which cannot be absorbed. When it is
    destroyed, everything within {range}" suffers a wound for each point of atomic power that it had."""

    rulings = (
        "The explosion needs no roll to hit, catches friends, ignores cover and may be absorbed.",
        "It goes by the power left unspent. A monster with several figures explodes with the last of them.",
    )
    wounds, range = 1, 12

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        wound(table, table.figure(effect.figure), self.wounds, None, "its meltdown", absorbable=False)

    def on_destroyed(self, table: Table, effect: Effect, figure: Figure, harm: Harm) -> None:
        monster = table.monster(figure)
        if table.lead(monster) or not monster.power:
            return
        power = monster.power
        table.log(ExplosionEvent(f"{figure.name} explodes, with {power} atomic power.", figure=figure.id))
        for target in [target for target in table.targets() if table.within(figure, target, self.range)]:
            wound(table, target, power, figure, "the explosion")


def _borne(table: Table, rule: type[Instability], monster: int) -> Effect | None:
    effects = (effect for effect in table.state.effects if effect.rule == rule.slug)
    return next((effect for effect in effects if table.figure(effect.figure).monster == monster), None)
