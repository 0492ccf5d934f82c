"""Finding a monster that hides."""

from monstertable.rampage.enhancements.common import Concealment
from monstertable.rampage.rules import (
    STATED,
    Action,
    Attack,
    AttackAction,
    Effect,
    Figure,
    Phase,
    Provoked,
    Table,
    Tag,
    Until,
    Use,
    atomic,
    attacks_left,
    legal_uses,
    offered,
    unavailable,
)


@atomic("Echolocation/Radar", points=10, energy=2, source=STATED)
class Echolocation(Action):
    """For the rest of the phase, its attacks take no penalty from enhancements that hide a monster, such as
    Camouflage, Darkness and Invisibility."""

    rulings = (
        "It is used before an attack or a retaliation is declared, and finds a target that hides later.",
        "It does nothing about cover or weather.",
    )
    aliases = ("Echolocation", "Radar")
    phases, triggers = (Phase.MOVEMENT, Phase.RANGED, Phase.CLOSE), (Provoked,)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def matters(self, table: Table, use: Use) -> bool:
        return False  # with an attack to make, the figure is asked anyway

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.PHASE)

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.ignored += (Tag.CONCEALMENT,)

    def worth(self, table: Table, use: Use) -> float:
        """It has to come before the attack, so it is worth just more than the best one that it would help."""
        figure, helped = use.figure, [0.0]
        spare = table.monster(figure).power - self.energy
        for offer in offered(table, figure, use.trigger or table.state.phase):
            for attack in legal_uses(table, offer) if isinstance(offer.action, AttackAction) else ():
                hides = any(isinstance(t, Figure) and _may_hide(table, t) for t in attack.targets)
                if hides and attack.action.base_price(table, attack).energy <= spare:
                    blows = attacks_left(table, figure) if table.state.phase is Phase.CLOSE else 1
                    helped.append(attack.action.worth(table, attack) * (1 + 0.4 * blows))
        return max(helped)


def _may_hide(table: Table, figure: Figure) -> bool:
    return any(
        isinstance(offer.action, Concealment)
        and (table.effect(offer.action.slug, figure) or unavailable(table, offer) is None)
        for offer in offered(table, figure, table.state.phase)
    )
