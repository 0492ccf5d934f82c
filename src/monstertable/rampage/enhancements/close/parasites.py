"""A natural attack that drains atomic power."""

from monstertable.rampage.basics import EnhancedNaturalAttack
from monstertable.rampage.enhancements.common import POWER, RIDING, atomic_names
from monstertable.rampage.rules import (
    D10,
    STATED,
    Attack,
    DrainedEvent,
    Effect,
    Figure,
    Monster,
    Phase,
    Role,
    Roll,
    Stat,
    StatusEvent,
    Table,
    Until,
    at_most,
    atomic,
    roll,
)


@atomic("Draining Parasites", points=25, energy=2, source=STATED)
class DrainingParasites(EnhancedNaturalAttack):
    """One natural attack a phase also infests a figure that it hits. As that figure's next movement phase
    starts, it makes a Toughness check for each infestation, and loses as much atomic power as it fails by."""

    rulings = (RIDING, "The hit need not wound. The power of a Hand Held item is not drained.")
    status, once = "Infested", Until.PHASE

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        if isinstance(attack.target, Figure) and attack.target.role is Role.COPY:
            attack.refusal = f"{attack.target.name} has no atomic power to drain."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        table.add(self.slug, figure, Until.GAME, attack.attacker)
        table.log(StatusEvent(f"{figure.name} is infested with parasites.", figure=figure.id, rule=self.slug))

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        if phase is not Phase.MOVEMENT:
            return
        host = table.figure(effect.figure)
        toughness = table.stat(host, Stat.TOUGHNESS)
        value = roll(table, host, Roll.CHECK, "on Toughness against the parasites", at_most(toughness))
        if (lost := min(value - toughness, monster.power)) > 0:
            monster.power -= lost
            text = (
                f"The parasites drain {lost} atomic power from {host.name}, which has {monster.power} left."
            )
            table.log(DrainedEvent(text, figure=host.id))
        table.end(effect)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        toughness = table.stat(figure, Stat.TOUGHNESS)
        drained = sum(max(0, value - toughness) for value in D10) / len(D10)
        return POWER * drained if atomic_names(table, figure) else 0.0
