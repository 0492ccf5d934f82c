"""Skill and fury in close combat."""

from collections.abc import Iterable

from ..field.shapes import Circle
from ..model.battlefield import Point
from ..model.declaration import STATED, Category, Type, declare, physical
from ..model.state import Effect, Figure, Phase, Until
from ..rules.actions import Action, Mark, Use
from ..rules.aiming import Attack
from ..rules.attacks import best_blow, retaliating
from ..rules.damage import Harm, counted
from ..rules.dice import D10, check
from ..rules.displacement import away, slide
from ..rules.gaits import Gait, adapted
from ..rules.hooks import Rule
from ..rules.stats import Measure, Stat
from ..rules.strikes import Declared, Strike, attacks_left
from ..rules.table import Table
from ..rules.trips import Shift, Trip, travel
from .common import declared_attack


@physical("Martial Arts", points=25, source=STATED)
class MartialArts(Rule):
    """Against a more dexterous figure that lacks Martial Arts, its Dexterity counts as equal. It may also
    Back Flip."""

    rulings = (
        "This counts in natural attacks, both its own and those made on it, and not in checks.",
        "It matches the opponent's statistic, and not the Dexterity that a Vortex gives.",
    )
    type = Type.CLOSE

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural and isinstance(attack.target, Figure):
            attack.attacker_dexterity = self._against(table, attack.target, attack.attacker_dexterity)

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        if attack.natural:
            attack.target_dexterity = self._against(table, attack.attacker, attack.target_dexterity)

    def _against(self, table: Table, opponent: Figure, dexterity: int) -> int:
        if table.owned(opponent, self.slug):
            return dexterity
        return max(dexterity, table.stat(opponent, Stat.DEXTERITY))


@declare(Category.STATUS, "Off Balance", STATED)
class OffBalance(Rule):
    """It has fumbled a Back Flip, and makes no natural attacks for the rest of the phase."""

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if isinstance(use.action, Strike) and use.action.natural:
            return f"{use.figure.name} is off balance from a failed Back Flip."
        return None


@declare(Category.MANEUVER, "Back Flip", STATED)
class BackFlip(Action):
    """When a close combat attack is declared on a monster with Martial Arts, it may make a Dexterity check,
    adding 1 to the die for each point by which the attacker's Dexterity is higher. If it passes, it lands as
    many inches away as its Distance. If it fails, it makes no natural attacks in that phase."""

    rulings = (
        "It goes straight away from the attacker, and stops short of anything in the way.",
        "The attack is lost if it lands out of reach.",
        "The check compares the two statistics as they are before Martial Arts evens them.",
        "It may try once against each attack, but not against retaliation, nor while prone or held.",
    )
    status = "Tried a Back Flip"
    type, granted_by, moments, moves = Type.CLOSE, MartialArts.slug, (Declared,), True

    def applies(self, table: Table, use: Use) -> bool:
        blow = declared_attack(use).use
        return (
            table.state.phase is Phase.CLOSE
            and isinstance(blow.action, Strike)
            and blow.action.natural
            and blow.figure.monster == table.state.active
            and not retaliating(blow)
            and declared_attack(use).threatens(use.figure)
        )

    def unavailable(self, table: Table, use: Use) -> str | None:
        if use.figure.prone:
            return f"{use.figure.name} is prone."
        tried = table.effect(self.slug, use.figure)
        if tried and tried.memo == self._occasion(table, use):
            return f"{use.figure.name} has already tried to flip away from this attack."
        return None

    def commit(self, table: Table, use: Use) -> None:
        tried = table.effect(self.slug, use.figure) or table.add(self.slug, use.figure, Until.PHASE)
        tried.memo = self._occasion(table, use)

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        if check(table, figure, Stat.DEXTERITY, "to flip away", self._handicap(table, use)):
            travel(table, self._trip(table, use), "flips back", Shift.MOVED)
        elif not table.effect(OffBalance.slug, figure):
            table.add(OffBalance.slug, figure, Until.PHASE)
            text = f"{figure.name} is off balance, and makes no natural attacks in this phase."
            table.log("status", text, figure=figure.id, rule=OffBalance.slug)

    def destination(self, table: Table, use: Use) -> Point:
        return self._trip(table, use).path[-1]

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("area", use.figure.at, use.figure.radius, self.destination(table, use))]

    def worth(self, table: Table, use: Use) -> float:
        """Pass or fail, it gives up its retaliation."""
        figure, attacker = use.figure, declared_attack(use).use.figure
        landing = Circle(self.destination(table, use), figure.radius)
        if table.within(landing, attacker, table.measure(attacker, Measure.REACH)):
            return -1.0
        chance = (table.stat(figure, Stat.DEXTERITY) - self._handicap(table, use)) / len(D10)
        forgone = max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure)
        return max(0.0, chance) * declared_attack(use).threat(table, figure) - forgone

    def _occasion(self, table: Table, use: Use) -> dict[str, int]:
        """What tells this attack from the others of the phase: each uses up an attack or some power."""
        attacker = declared_attack(use).use.figure
        return {attacker.id: attacker.attacks_made, "power": table.monster(attacker).power}

    def _handicap(self, table: Table, use: Use) -> int:
        attacker = declared_attack(use).use.figure
        return max(0, table.stat(attacker, Stat.DEXTERITY) - table.stat(use.figure, Stat.DEXTERITY))

    def _trip(self, table: Table, use: Use) -> Trip:
        figure = use.figure
        gait = adapted(table, Gait(figure, forced=True, grounded=False))
        direction = away(declared_attack(use).use.figure.at, figure)
        return slide(table, gait, direction, table.stat(figure, Stat.DISTANCE))[0]


@declare(Category.STATUS, "Enraged", STATED)
class Enraged(Rule):
    """It has extra natural attacks until the phase ends, and all its attacks are at +{modifier} to the target
    number."""

    modifier = 1

    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + me.amount if stat is Stat.NATURAL_ATTACKS else value

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, Rage.name)


@physical("Rage", points=30, source=STATED)
class Rage(Rule):
    """Each wound that it really loses gives it one more natural attack, up to {most}, until the current phase
    ends. Meanwhile all its attacks are at +1 to the target number."""

    rulings = (
        "Retaliation is part of the attacker's close combat phase, so the extra attacks count in it.",
        "A wound that comes before anyone's turn, such as a military strike, does not enrage it.",
    )
    type, most = Type.CLOSE, 3

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        figure = harm.target
        if not isinstance(figure, Figure) or not figure.wounds or table.state.phase is Phase.START:
            return
        rage = table.effect(Enraged.slug, figure)
        before = rage.amount if rage else 0
        if before < self.most:
            rage = rage or table.add(Enraged.slug, figure, Until.PHASE)
            rage.amount = min(self.most, before + harm.lost)
            rage.label = f"{Enraged.name} +{rage.amount}"
            text = f"{figure.name} is enraged, and has {counted(rage.amount, 'extra natural attack')}."
            table.log("status", text, figure=figure.id, rule=Enraged.slug)
