"""Defences that punish an attacker in close combat."""

import math

from ..model.declaration import STATED, Category, Type, atomic, declare
from ..model.state import Effect, Figure, Phase, Until
from ..rules.actions import Use
from ..rules.aiming import Attack, Reach, hit_chance
from ..rules.attacks import best_blow
from ..rules.defences import Defence
from ..rules.questions import barred
from ..rules.stats import Arc, Stat
from ..rules.strikes import CloseAttack, Declared, Strike, attacks_left
from ..rules.table import Table
from .common import declared_attack


def _close_attack_on(table: Table, use: Use) -> Use | None:
    """The attack that `use` answers, if it is aimed at the user in a close combat phase."""
    moment = use.moment
    if table.state.phase is Phase.CLOSE and isinstance(moment, Declared) and moment.threatens(use.figure):
        return moment.use
    return None


@atomic("Blinding Spit", points=20, energy=3, source=STATED)
class BlindingSpit(Defence):
    """It spits in the eyes of a figure that attacks it in a close combat phase. All that figure's attacks are
    at +{modifier} to the target number for the rest of the phase."""

    rulings = ("The spit needs no roll to hit. It may be used against retaliation too.",)
    status, modifier = "Blinded", 2
    phases, moments = (), (Declared,)

    def applies(self, table: Table, use: Use) -> bool:
        return _close_attack_on(table, use) is not None

    def unavailable(self, table: Table, use: Use) -> str | None:
        attacker = declared_attack(use).use.figure
        return f"{attacker.name} is already blinded." if table.effect(self.slug, attacker) else None

    def effect(self, use: Use) -> Effect:
        return Effect(self.slug, declared_attack(use).use.figure.id, use.figure.id, Until.PHASE)

    def resolve(self, table: Table, use: Use) -> None:
        super().resolve(table, use)
        attacker = declared_attack(use).use.figure
        text = f"{attacker.name} is blinded for the rest of the phase."
        table.log("status", text, figure=attacker.id, rule=self.slug)

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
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
    phases, moments, offensive = (Phase.CLOSE,), (Declared,), True
    priority = 2  # it replaces what other rules have made of Dexterity and natural attacks

    def applies(self, table: Table, use: Use) -> bool:
        blow = _close_attack_on(table, use)
        return use.moment is None or bool(blow and isinstance(blow.action, Strike) and blow.action.natural)

    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return 0 if stat is Stat.NATURAL_ATTACKS else value

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural:
            attack.attacker_dexterity = self.dexterity

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural:
            attack.target_dexterity = self.dexterity

    def was_attacked(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural and attack.hits and not isinstance(attack.use.action, VortexBlow):
            blow = self._answer(table, table.figure(me.figure), attack.attacker)
            if not barred(table, blow) and blow.action.attacks(table, blow):
                table.log("status", f"The spinning {blow.figure.name} hits back.", figure=blow.figure.id)
                blow.action.resolve(table, blow)

    def worth(self, table: Table, use: Use) -> float:
        blow, figure = _close_attack_on(table, use), use.figure
        if blow is None:
            return 0.0
        forgone = max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure)
        answer = self._answer(table, figure, blow.figure)
        with table.supposing(self.effect(use)):
            hits = sum(hit_chance(table, attack) for attack in blow.action.attacks(table, blow))
            returned = hits * (1 + attacks_left(table, blow.figure)) * answer.action.worth(table, answer)
        return super().worth(table, use) + returned - forgone

    def _answer(self, table: Table, figure: Figure, attacker: Figure) -> Use:
        action = table.index.rules[VortexBlow.slug]
        assert isinstance(action, VortexBlow)
        return Use(action, figure, targets=(attacker,))
