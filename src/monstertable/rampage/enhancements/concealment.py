"""Enhancements that make a monster hard to see, and the one that sees through them."""

from ..model.declaration import HOUSE, STATED, atomic
from ..model.state import Effect, Figure, Phase, Until
from ..rules.actions import Action, Use
from ..rules.aiming import Attack, Tag
from ..rules.attacks import Provoked
from ..rules.defences import Defence, envelops
from ..rules.questions import legal_uses, offered, unavailable
from ..rules.strikes import Declared, Strike, attacks_left
from ..rules.table import Table
from .common import comes_from


class Concealment(Defence):
    def matters(self, table: Table, use: Use) -> bool:
        if isinstance(use.moment, Declared):
            attacks = use.moment.use.action.attacks(table, use.moment.use)
            return not (attacks and all(attack.automatic for attack in attacks))
        return super().matters(table, use)


class Disguise(Concealment):
    """It hides its user alone."""

    modifier: int

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name, Tag.CONCEALMENT)


@atomic("Camouflage", points=15, energy=4, source=HOUSE)
class Camouflage(Disguise):
    """It blends in: +{modifier} to the target number of attacks on it for the rest of the phase."""

    modifier = 2


@atomic("Invisibility", points=30, energy=3, source=HOUSE)
class Invisibility(Disguise):
    """It fades from view: +{modifier} to the target number of attacks on it for the rest of the phase."""

    modifier = 3


@atomic("Darkness", points=20, energy=3, source=STATED)
class Darkness(Concealment):
    """Smoke hangs for {range}" round it until the phase ends. A ranged attack from the smoke, or on a figure
    in it, is at +{ranged_modifier}. A close combat attack from the smoke is at +{close_modifier}."""

    rulings = (
        "The smoke moves with its maker, whose own attacks suffer too.",
        "The ranged penalty counts once, even if both figures are in the smoke.",
    )
    range, ranged_modifier, close_modifier = 6, 3, 2
    everywhere = True

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        blinded = comes_from(table, me, attack)
        if attack.natural:
            attack.modify(self.close_modifier * blinded, self.name, Tag.CONCEALMENT)
        elif blinded or (isinstance(attack.target, Figure) and envelops(table, me, attack.target)):
            attack.modify(self.ranged_modifier, self.name, Tag.CONCEALMENT)


@atomic("Echolocation/Radar", points=10, energy=2, source=STATED)
class Echolocation(Action):
    """For the rest of the phase, its attacks take no penalty from enhancements that hide a monster, such as
    Camouflage, Darkness and Invisibility."""

    rulings = (
        "It is used before an attack or a retaliation is declared, and finds a target that hides later.",
        "It does nothing about cover or weather.",
    )
    aliases = ("Echolocation", "Radar")
    phases, moments = (Phase.MOVEMENT, Phase.RANGED, Phase.CLOSE), (Provoked,)

    def unavailable(self, table: Table, use: Use) -> str | None:
        return f"{self.name} is already in force." if table.effect(self.slug, use.figure) else None

    def matters(self, table: Table, use: Use) -> bool:
        return False  # with an attack to make, the figure is asked anyway

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.PHASE)

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.ignored += (Tag.CONCEALMENT,)

    def worth(self, table: Table, use: Use) -> float:
        """It has to come before the attack, so it is worth just more than the best one that it would help."""
        figure, helped = use.figure, [0.0]
        spare = table.monster(figure).power - self.energy
        for blank in offered(table, figure, use.moment or table.state.phase):
            for attack in legal_uses(table, blank) if isinstance(blank.action, Strike) else ():
                hides = any(isinstance(t, Figure) and _may_hide(table, t) for t in attack.targets)
                if hides and attack.action.price(table, attack).energy <= spare:
                    blows = attacks_left(table, figure) if table.state.phase is Phase.CLOSE else 1
                    helped.append(attack.action.worth(table, attack) * (1 + 0.4 * blows))
        return max(helped)


def _may_hide(table: Table, figure: Figure) -> bool:
    return any(
        isinstance(blank.action, Concealment)
        and (table.effect(blank.action.slug, figure) or unavailable(table, blank) is None)
        for blank in offered(table, figure, table.state.phase)
    )
