"""A wail that spoils other monsters' aim."""

from monstertable.rampage.enhancements.common import comes_from
from monstertable.rampage.rules import STATED, Attack, Declared, Defence, Effect, Table, Use, atomic


@atomic("Keening", points=15, energy=3, source=STATED)
class Keening(Defence):
    """A piercing wail: until the phase ends, every other figure within {range}" attacks at +{modifier} to
    the target number."""

    rulings = ("Friends suffer too. What counts is where an attack starts, which may be at a portal.",)
    range, modifier, everywhere = 12, 1, True

    def refusal(self, table: Table, use: Use) -> str | None:
        if not isinstance(use.trigger, Declared):
            return super().refusal(table, use)
        attacker = use.trigger.use.figure
        if not table.within(use.trigger.origin(table), use.figure, self.range):
            return f'The attack of {attacker.name} comes from more than {self.range}" away.'
        matters = use.trigger.threatens(use.figure) or table.opposed(use.figure, attacker)
        return None if matters else f"{self.name} would make no difference now."

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.attacker.id != effect.figure and comes_from(table, effect, attack):
            attack.modify(self.modifier, self.name)
