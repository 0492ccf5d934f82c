"""A din that fills the table."""

from monstertable.rampage.basics import NoActions
from monstertable.rampage.rules import (
    STATED,
    TURN_PHASES,
    Action,
    Attack,
    Category,
    Declared,
    Effect,
    Figure,
    Harm,
    Phase,
    Shift,
    StatusEvent,
    Table,
    Until,
    Use,
    atomic,
    declare,
    sign,
    yet_to_act,
)

SPOILED_AIM = 0.2  # the wounds that +1 to its target numbers costs a monster in one turn


@declare(Category.STATUS, "Out of Breath", STATED)
class OutOfBreath(NoActions):
    """It has raised a Cacophony, and takes no other action this round, not even a retaliation."""

    state_text = "has given this round to its Cacophony"


@atomic("Cacophony", points=30, energy=4, source=STATED)
class Cacophony(Action):
    """In place of its move, it fills the table with a din: every other figure attacks at +{modifier} until
    the round ends. It takes no other action that round. The din stops if it is wounded or knocked down, or
    when it likes."""

    rulings = ("Stopping the din lifts the penalty, but does not give back the round's actions.",)
    modifier = 3
    phases, ends_phase, everywhere = (Phase.MOVEMENT,), True, True

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.ROUND, use.figure)
        table.add(OutOfBreath.slug, use.figure, Until.ROUND, use.figure)

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.attacker.id != effect.figure:
            attack.modify(self.modifier, self.name)

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        if harm.target.id == effect.figure:
            table.end(effect)

    def on_shifted(self, table: Table, effect: Effect, figure: Figure, how: Shift) -> None:
        if figure.id == effect.figure and how is Shift.KNOCKED_DOWN:
            table.end(effect)

    def on_ended(self, table: Table, effect: Effect) -> None:
        figure = table.figure(effect.figure)
        table.log(StatusEvent(f"The {self.name} of {figure.name} stops.", figure=figure.id, rule=self.slug))

    def worth(self, table: Table, use: Use) -> float:
        """It pays when more monsters are about to fight than the one whose turn it costs."""
        figure = use.figure
        fighters = [
            other
            for other in yet_to_act(table, Phase.CLOSE)
            if any(table.within(other, enemy, 8) for enemy in table.enemies(other))
        ]
        others = sum(sign(table, figure, other) for other in fighters if other is not figure)
        return SPOILED_AIM * self.modifier * others - (figure in fighters)


@declare(Category.ACTION, "End Cacophony", STATED)
class EndCacophony(Action):
    """A monster may stop its Cacophony in its own turn, or when a friend declares an attack."""

    phases, triggers, granted_by, is_free = TURN_PHASES, (Declared,), Cacophony.slug, True

    def applies(self, table: Table, use: Use) -> bool:
        if isinstance(use.trigger, Declared) and table.opposed(use.figure, use.trigger.use.figure):
            return False
        return table.effect(Cacophony.slug, use.figure) is not None

    def matters(self, table: Table, use: Use) -> bool:
        return use.trigger is not None

    def resolve(self, table: Table, use: Use) -> None:
        if din := table.effect(Cacophony.slug, use.figure):
            table.end(din)

    def worth(self, table: Table, use: Use) -> float:
        still_to_come = sum(table.opposed(use.figure, other) for other in yet_to_act(table, Phase.CLOSE))
        return SPOILED_AIM * Cacophony.modifier * ((use.trigger is not None) - still_to_come)
