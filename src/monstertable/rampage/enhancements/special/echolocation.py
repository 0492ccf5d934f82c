"""Finding a monster that hides."""

from monstertable.rampage.enhancements.common import Hidden
from monstertable.rampage.rules import (
    STATED,
    Action,
    Attack,
    AttackAction,
    Effect,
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
)


@atomic("Echolocation/Radar", points=10, energy=2, source=STATED)
class Echolocation(Action):
    """For the rest of the phase, its attacks take no penalty from enhancements that hide a monster, such as
    Camouflage, Darkness and Invisibility."""

    rulings = (
        "It may be used before an attack or a retaliation, or to answer a reaction that hides the target.",
        "It does nothing about cover or weather.",
    )
    aliases = ("Echolocation", "Radar")
    phases, triggers = (Phase.MOVEMENT, Phase.RANGED, Phase.CLOSE), (Provoked, Hidden)
    answers_reactions = True

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def matters(self, table: Table, use: Use) -> bool:
        # Otherwise it can wait: with an attack to make, the figure is asked anyway.
        return isinstance(use.trigger, Hidden) and _hindered(table, use.trigger.attack.use)

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.PHASE)

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.ignored += (Tag.CONCEALMENT,)

    def worth(self, table: Table, use: Use) -> float:
        figure, phase = use.figure, table.state.phase
        if isinstance(use.trigger, Hidden):
            attack, target = use.trigger.attack, use.trigger.figure
            before = attack.threat(table, target)
            with table.suppose(effect=Effect(self.slug, figure.id)):
                return attack.threat(table, target) - before
        # It has to come before the attack, so it is worth just more than the best one that it would help.
        spare, helped = table.monster(figure).power - self.energy, [0.0]
        blows = attacks_left(table, figure) if phase is Phase.CLOSE else 1
        for offer in offered(table, figure, use.trigger or phase):
            for shot in legal_uses(table, offer) if isinstance(offer.action, AttackAction) else ():
                if _hindered(table, shot) and shot.action.base_price(table, shot).energy <= spare:
                    helped.append(shot.action.worth(table, shot) * (1 + 0.4 * blows))
        return max(helped)


def _hindered(table: Table, use: Use) -> bool:
    rolled = (attack for attack in use.action.attacks_of(table, use) if not attack.automatic)
    return any(modifier.tag is Tag.CONCEALMENT for attack in rolled for modifier in attack.modifiers)
