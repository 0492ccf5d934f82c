"""Turning a ranged attack aside."""

from monstertable.rampage.enhancements.common import declared_attack
from monstertable.rampage.rules import STATED, CancelledEvent, Declared, Defence, Price, Table, Use, atomic


@atomic("Deflection", points=25, energy=0, source=STATED)
class Deflection(Defence):
    """When a ranged attack is declared on it, it may match the energy spent on that attack, which then does
    nothing to it. An attack with an area of effect cannot be turned aside."""

    rulings = (
        "It works against a spray, which still catches everything else in its line.",
        "A Bomb Blast and a Rocket Blast are ranged attacks too.",
        "An attack that cost no energy is turned aside for nothing.",
    )
    phases, triggers, answers_reactions = (), (Declared,), True

    def applies(self, table: Table, use: Use) -> bool:
        declared = declared_attack(use)
        return not (declared.action.natural or declared.action.is_area) and declared.threatens(use.figure)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(declared_attack(use).use.paid)

    def resolve(self, table: Table, use: Use) -> None:
        figure, attack = use.figure, declared_attack(use).use
        attack.spared += (figure.id,)
        table.log(CancelledEvent(f"{figure.name} turns {attack.action.name} aside.", figure=figure.id))

    def worth(self, table: Table, use: Use) -> float:
        return declared_attack(use).threat(table, use.figure)
