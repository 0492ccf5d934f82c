"""Defences that punish an attacker in close combat."""

import math

from monstertable.rampage.basics import best_blow
from monstertable.rampage.enhancements.common import declared_attack
from monstertable.rampage.rules import (
    STATED,
    Arc,
    Attack,
    AttackAction,
    Category,
    CloseAttack,
    Declared,
    Defence,
    Effect,
    Figure,
    Phase,
    Reach,
    Stat,
    StatusEvent,
    Table,
    Type,
    Until,
    Use,
    atomic,
    attacks_left,
    barred,
    declare,
    hit_chance,
)


def _close_attack_on(table: Table, use: Use) -> Use | None:
    """The attack that `use` answers, if it is aimed at the user in a close combat phase."""
    trigger = use.trigger
    if table.state.phase is Phase.CLOSE and isinstance(trigger, Declared) and trigger.threatens(use.figure):
        return trigger.use
    return None


@atomic("Blinding Spit", points=20, energy=3, source=STATED)
class BlindingSpit(Defence):
    """It spits in the eyes of a figure that attacks it in a close combat phase. All that figure's attacks are
    at +{modifier} to the target number for the rest of the phase."""

    rulings = ("The spit needs no roll to hit. It may be used against retaliation too.",)
    status, modifier = "Blinded", 2
    phases, triggers = (), (Declared,)

    def applies(self, table: Table, use: Use) -> bool:
        return _close_attack_on(table, use) is not None

    def unavailable(self, table: Table, use: Use) -> str | None:
        attacker = declared_attack(use).use.figure
        return f"{attacker.name} is already blinded." if table.effect(self.slug, attacker) else None

    def effect_of(self, use: Use) -> Effect:
        return Effect(self.slug, declared_attack(use).use.figure.id, use.figure.id, Until.PHASE)

    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        attacker = declared_attack(use).use.figure
        text = f"{attacker.name} is blinded for the rest of the phase."
        table.log(StatusEvent(text, figure=attacker.id, rule=self.slug))

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)


@declare(Category.ACTION, "Vortex Blow", STATED)
class VortexBlow(CloseAttack):
    """The natural attack with which a Vortex answers each hit. It inflicts {wounds} wound."""

    wounds = 1
    type, phases, provokes = Type.DEFENSIVE, (), False

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(super().base_reach(table, use).origin, math.inf, tuple(Arc))


@atomic("Vortex", points=25, energy=4, source=STATED)
class Vortex(Defence):
    """In anyone's close combat phase it may spin, until that phase ends. Its Dexterity counts as {dexterity}
    in natural attacks. It gives up its usual natural attacks, and instead answers each one that hits it with
    one of its own, for 1 wound."""

    rulings = (
        "It strikes the limb that hit it, whatever the attacker's reach or its own facing.",
        "These blows draw no retaliation and set off no other Vortex.",
    )
    dexterity = 6
    phases, triggers, offensive = (Phase.CLOSE,), (Declared,), True
    priority = 2  # it replaces what other rules have made of Dexterity and natural attacks

    def applies(self, table: Table, use: Use) -> bool:
        blow = _close_attack_on(table, use)
        return use.trigger is None or bool(
            blow and isinstance(blow.action, AttackAction) and blow.action.natural
        )

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return 0 if stat is Stat.NATURAL_ATTACKS else value

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural:
            attack.attacker_dexterity = self.dexterity

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural:
            attack.target_dexterity = self.dexterity

    def on_attacked(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural and attack.hits and not isinstance(attack.use.action, VortexBlow):
            blow = self._answer(table, table.figure(effect.figure), attack.attacker)
            if not barred(table, blow) and blow.action.attacks_of(table, blow):
                table.log(StatusEvent(f"The spinning {blow.figure.name} hits back.", figure=blow.figure.id))
                blow.action.resolve(table, blow)

    def worth(self, table: Table, use: Use) -> float:
        blow, figure = _close_attack_on(table, use), use.figure
        if blow is None:
            return 0.0
        forgone = max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure)
        answer = self._answer(table, figure, blow.figure)
        with table.suppose(effect=self.effect_of(use)):
            hits = sum(hit_chance(table, attack) for attack in blow.action.attacks_of(table, blow))
            returned = hits * (1 + attacks_left(table, blow.figure)) * answer.action.worth(table, answer)
        return super().worth(table, use) + returned - forgone

    def _answer(self, table: Table, figure: Figure, attacker: Figure) -> Use:
        action = table.rule(VortexBlow)
        return Use(action, figure, targets=(attacker,))
