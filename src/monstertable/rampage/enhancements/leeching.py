"""Natural attacks that take more than blood."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..model.declaration import STATED, Category, Type, atomic, declare
from ..model.state import Effect, Figure, Monster, Phase, Role, Until
from ..rules.actions import Action, Moment, Use
from ..rules.aiming import Attack
from ..rules.attacks import EnhancedBlow
from ..rules.dice import D10, Roll, at_most, roll
from ..rules.inputs import Input, Pick
from ..rules.questions import choose
from ..rules.stats import Stat
from ..rules.table import Table
from ..rules.uses import perform
from .common import POWER

_RIDING = "It may ride on a retaliation. If it is nullified, the natural attack is still made."


@atomic("Draining Parasites", points=25, energy=2, source=STATED)
class DrainingParasites(EnhancedBlow):
    """One natural attack a phase also infests a figure that it hits. As that figure's next movement phase
    starts, it makes a Toughness check for each infestation, and loses as much atomic power as it fails by."""

    rulings = (_RIDING, "The hit need not wound. The power of a Hand Held item is not drained.")
    status, once = "Infested", Until.PHASE

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        if isinstance(attack.target, Figure) and attack.target.role is Role.COPY:
            attack.refusal = f"{attack.target.name} has no atomic power to drain."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        table.add(self.slug, figure, Until.GAME, attack.attacker)
        table.log("status", f"{figure.name} is infested with parasites.", figure=figure.id, rule=self.slug)

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        if phase is not Phase.MOVEMENT:
            return
        host = table.figure(me.figure)
        toughness = table.stat(host, Stat.TOUGHNESS)
        value = roll(table, host, Roll.CHECK, "on Toughness against the parasites", at_most(toughness))
        if (lost := min(value - toughness, monster.power)) > 0:
            monster.power -= lost
            text = (
                f"The parasites drain {lost} atomic power from {host.name}, which has {monster.power} left."
            )
            table.log("drained", text, figure=host.id)
        table.end(me)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        toughness = table.stat(figure, Stat.TOUGHNESS)
        drained = sum(max(0, value - toughness) for value in D10) / len(D10)
        return POWER * drained if _atomic(table, figure) else 0.0


@dataclass
class Sampled(Moment):
    """A mimic has wounded a figure that has several enhancements for it to choose from."""

    names: dict[str, str]  # by slug

    def prompt(self, table: Table) -> str:
        return "Choose the enhancement to mimic."


@dataclass
class Fading(Moment):
    """A mimic's turn is starting, and what it has copied must be paid for."""

    name: str

    def prompt(self, table: Table) -> str:
        return f"The mimicked {self.name} is lost unless it is paid for."


@atomic("Mimic Enhancement", points=30, energy=3, source=STATED)
class MimicEnhancement(EnhancedBlow):
    """It rides on one natural attack. If that attack wounds, the monster gains one of the target's atomic
    enhancements. As each of its later turns starts, it pays 2 energy for that enhancement or loses it."""

    rulings = (
        _RIDING,
        "The target keeps its own. The mimic may have several at once, but none that it has already.",
        "It gains the bare enhancement, paid for from its pool, even if the target's is Hand Held.",
        "Whatever a lost enhancement has already made or done runs its course.",
    )
    type = Type.SPECIAL

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        if isinstance(attack.target, Figure) and not self._on_offer(table, attack.attacker, attack.target):
            attack.refusal = (
                f"{attack.target.name} has no atomic enhancement that {attack.attacker.name} lacks."
            )

    def strike(self, table: Table, attack: Attack) -> None:
        super().strike(table, attack)
        mimic = attack.attacker
        names = self._on_offer(table, mimic, attack.use.victim)
        if not (attack.lost and names and table.present(mimic)):
            return
        slug = next(iter(names))
        if len(names) > 1 and (chosen := choose(table, mimic, Sampled(names), f"Take {names[slug]}")):
            slug = chosen.choices[CopyEnhancement.key]
        table.enhancements(mimic).append(Effect(slug, mimic.id))
        copied = table.add(self.slug, mimic, Until.GAME, attack.use.victim)
        copied.choice, copied.label = slug, f"Mimicking {names[slug]}"
        table.log("status", f"{mimic.name} gains {names[slug]}.", figure=mimic.id, rule=self.slug)

    def turn_begins(self, table: Table, me: Effect, monster: Monster) -> None:
        fading = Fading(table.index.rules[me.choice].name)
        if kept := choose(table, table.figure(me.figure), fading, "Let it go"):
            perform(table, kept)
        else:
            table.end(me)

    def ended(self, table: Table, me: Effect) -> None:
        mimic = table.figure(me.figure)
        table.enhancements(mimic)[:] = [e for e in table.enhancements(mimic) if e.rule != me.choice]
        if mimic.wounds:
            text = f"{mimic.name} loses the mimicked {table.index.rules[me.choice].name}."
            table.log("status", text, figure=mimic.id, rule=self.slug)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        return 0.4

    def _on_offer(self, table: Table, mimic: Figure, target: Figure) -> dict[str, str]:
        return {slug: name for slug, name in _atomic(table, target).items() if not table.owned(mimic, slug)}


@declare(Category.ACTION, "Copy Enhancement", STATED)
class CopyEnhancement(Action):
    """A mimic that has wounded its target picks which of the target's atomic enhancements it gains."""

    key = "enhancement"
    moments, free = (Sampled,), True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        assert isinstance(use.moment, Sampled)
        return (Pick(self.key, "Enhancement", use.moment.names),)

    def worth(self, table: Table, use: Use) -> float:
        return table.index.rules[use.choices[self.key]].points / 100  # the dearer, the better


@declare(Category.ACTION, "Keep Enhancement", STATED)
class KeepEnhancement(Action):
    """As its turn starts, a mimic may pay {energy} energy to have a copied enhancement for another round."""

    energy = 2
    moments, free, announced = (Fading,), True, False

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.moment, Fading)
        text = f"{use.figure.name} keeps the mimicked {use.moment.name}, for {use.paid} atomic power."
        table.log("status", text, figure=use.figure.id)

    def worth(self, table: Table, use: Use) -> float:
        """It is worth keeping if there will be power left to use it with."""
        return 0.4 if table.monster(use.figure).power >= self.energy + 3 else -0.1


def _atomic(table: Table, figure: Figure) -> dict[str, str]:
    """The names of its atomic enhancements, by slug."""
    rules = (table.index.rules[owned.rule] for owned in table.enhancements(figure))
    return {rule.slug: rule.name for rule in rules if rule.atomic}
