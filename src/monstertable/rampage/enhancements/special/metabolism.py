"""How well a monster heals, and when it has power."""

from monstertable.rampage.rules import (
    STATED,
    DrainedEvent,
    Effect,
    Figure,
    Measure,
    Monster,
    Phase,
    Roll,
    Rule,
    Table,
    Task,
    Use,
    physical,
    price_of,
    wound,
)


@physical("Enhanced Healing", points=25, source=STATED)
class EnhancedHealing(Rule):
    """Its roll to heal succeeds on {heal_on} or more."""

    heal_on = 9

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        return min(value, self.heal_on) if measure is Measure.HEAL_ON else value


@physical("Impaired Healing", points=-20, source=STATED)
class ImpairedHealing(Rule):
    """When its roll to heal is a {worsens_on}, it loses {wounds} more wound, with no roll to absorb."""

    rulings = ("While wounded it must roll, so it cannot spend its healing phase on anything else.",)
    worsens_on, wounds = 1, 1

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        figure = use.figure
        instead = table.state.phase is Phase.HEALING and use.action.ends_phase and use.trigger is None
        return f"{figure.name} must roll to heal." if instead and figure.wounds < figure.max_wounds else None

    def on_rolled(self, table: Table, effect: Effect, figure: Figure, purpose: Roll, value: int) -> None:
        if purpose is Roll.HEAL and value == self.worsens_on:
            wound(table, figure, self.wounds, None, self.name, absorbable=False)


@physical("Limited Power Supply", points=-15, source=STATED)
class LimitedPowerSupply(Rule):
    """It rolls for atomic power as its own turn starts, and not with the others. It can spend power only in
    that turn, and what is left is then lost."""

    rulings = ("A Hand Held item has power of its own, which it may use at any time.",)
    priority = 1  # after any rule that rearranges the round

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        index = table.figure(effect.figure).monster
        power, turn = Task("power", index), Task("turn", index)
        if power in agenda and turn in agenda:
            agenda.remove(power)
            agenda.insert(agenda.index(turn), power)

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if use.action.atomic and not use.action.is_free and table.state.active != use.figure.monster:
            price = price_of(table, use)
            if price.energy and not price.battery:
                return f"{use.figure.name} can spend atomic power only in its own turn."
        return None

    def on_turn_end(self, table: Table, effect: Effect, monster: Monster) -> None:
        if monster.power and (lead := table.lead(monster)):
            table.log(
                DrainedEvent(
                    f"{lead.name} powers down, and loses {monster.power} atomic power.", figure=lead.id
                )
            )
        monster.power = 0
