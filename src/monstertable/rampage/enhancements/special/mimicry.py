"""Stealing another monster's enhancement."""

from collections.abc import Sequence
from dataclasses import dataclass

from monstertable.rampage.basics import EnhancedNaturalAttack
from monstertable.rampage.enhancements.common import RIDING, atomic_names
from monstertable.rampage.rules import (
    STATED,
    Action,
    Attack,
    Category,
    Effect,
    Figure,
    Input,
    Monster,
    Pick,
    Rule,
    StatusEvent,
    Table,
    Trigger,
    Type,
    Until,
    Use,
    atomic,
    choose,
    declare,
    perform,
)


@dataclass
class Sampled(Trigger):
    """A mimic has wounded a figure that has several enhancements for it to choose from."""

    names: dict[str, str]  # by slug

    def prompt(self, table: Table) -> str:
        return "Choose the enhancement to mimic."


@dataclass
class Fading(Trigger):
    """A mimic's turn is starting, and what it has copied must be paid for."""

    name: str

    def prompt(self, table: Table) -> str:
        return f"The mimicked {self.name} is lost unless it is paid for."


@atomic("Mimic Enhancement", points=30, energy=3, source=STATED)
class MimicEnhancement(EnhancedNaturalAttack):
    """It rides on one natural attack. If that attack wounds, the monster gains one of the target's atomic
    enhancements. As each of its later turns starts, it pays 2 energy for that enhancement or loses it."""

    rulings = (
        RIDING,
        "The target keeps its own. The mimic may have several at once, but none that it has already.",
        "It gains the bare enhancement, paid for from its pool, even if the target's is Hand Held.",
        "Whatever a lost enhancement has already made or done runs its course.",
    )
    type, of_monster = Type.SPECIAL, True

    def prepare(self, table: Table, attack: Attack) -> None:
        super().prepare(table, attack)
        if isinstance(attack.target, Figure) and not self._on_offer(table, attack.attacker, attack.target):
            attack.refusal = (
                f"{attack.target.name} has no atomic enhancement that {attack.attacker.name} lacks."
            )

    def roll_attack(self, table: Table, attack: Attack) -> None:
        super().roll_attack(table, attack)
        mimic = attack.attacker
        names = self._on_offer(table, mimic, attack.use.victim)
        if not (attack.lost and names and table.present(mimic)):
            return
        slug = next(iter(names))
        if len(names) > 1 and (chosen := choose(table, mimic, Sampled(names), f"Take {names[slug]}")):
            slug = chosen.choices[CopyEnhancement.key]
        table.equip(table.monster(mimic), [*table.enhancements(mimic), Effect(slug, mimic.id)])
        copied = table.add(self.slug, mimic, Until.GAME, attack.use.victim)
        copied.choice, copied.label = slug, f"Mimicking {names[slug]}"
        table.log(StatusEvent(f"{mimic.name} gains {names[slug]}.", figure=mimic.id, rule=self.slug))

    def on_turn_start(self, table: Table, effect: Effect, monster: Monster) -> None:
        if table.collect(Rule.forbid_expiry, None, Until.NEXT_TURN, effect):
            return
        fading = Fading(table.index.rules[effect.choice].name)
        if kept := choose(table, table.figure(effect.figure), fading, "Let it go"):
            perform(table, kept)
        else:
            table.end(effect)

    def on_ended(self, table: Table, effect: Effect) -> None:
        mimic = table.figure(effect.figure)
        table.equip(table.monster(mimic), [e for e in table.enhancements(mimic) if e.rule != effect.choice])
        if mimic.wounds:
            text = f"{mimic.name} loses the mimicked {table.index.rules[effect.choice].name}."
            table.log(StatusEvent(text, figure=mimic.id, rule=self.slug))

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return 0.4

    def _on_offer(self, table: Table, mimic: Figure, target: Figure) -> dict[str, str]:
        return {
            slug: name for slug, name in atomic_names(table, target).items() if not table.owned(mimic, slug)
        }


@declare(Category.ACTION, "Copy Enhancement", STATED)
class CopyEnhancement(Action):
    """A mimic that has wounded its target picks which of the target's atomic enhancements it gains."""

    key = "enhancement"
    triggers, is_free = (Sampled,), True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        assert isinstance(use.trigger, Sampled)
        return (Pick(self.key, "Enhancement", use.trigger.names),)

    def worth(self, table: Table, use: Use) -> float:
        return table.index.rules[use.choices[self.key]].points / 100  # the dearer, the better


@declare(Category.ACTION, "Keep Enhancement", STATED)
class KeepEnhancement(Action):
    """As its turn starts, a mimic may pay {energy} energy to have a copied enhancement for another round."""

    energy = 2
    triggers, is_free, announced = (Fading,), True, False

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.trigger, Fading)
        text = f"{use.figure.name} keeps the mimicked {use.trigger.name}, for {use.paid} atomic power."
        table.log(StatusEvent(text, figure=use.figure.id))

    def worth(self, table: Table, use: Use) -> float:
        """It is worth keeping if there will be power left to use it with."""
        return 0.4 if table.monster(use.figure).power >= self.energy + 3 else -0.1
