"""Martial Arts, and the maneuver that comes with them."""

from collections.abc import Iterable

from monstertable.rampage.basics import best_blow
from monstertable.rampage.enhancements.common import declared_attack
from monstertable.rampage.rules import (
    D10,
    STATED,
    Action,
    Attack,
    AttackAction,
    Category,
    Circle,
    Declared,
    Effect,
    Figure,
    Height,
    Mark,
    Measure,
    MoveProfile,
    Phase,
    Point,
    Rule,
    Shift,
    Stat,
    StatusEvent,
    Table,
    Trip,
    Type,
    Until,
    Use,
    attacks_left,
    away,
    check,
    declare,
    modified,
    physical,
    retaliating,
    slide,
    travel,
)


@physical("Martial Arts", points=25, source=STATED)
class MartialArts(Rule):
    """Against a more dexterous figure that lacks Martial Arts, its Dexterity counts as equal. It may also
    Back Flip."""

    rulings = (
        "This counts in natural attacks, both its own and those made on it, and not in checks.",
        "It matches the opponent's statistic, and not the Dexterity that a Vortex gives.",
    )
    type = Type.CLOSE

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural and isinstance(attack.target, Figure):
            attack.attacker_dexterity = self._against(table, attack.target, attack.attacker_dexterity)

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if attack.natural:
            attack.target_dexterity = self._against(table, attack.attacker, attack.target_dexterity)

    def _against(self, table: Table, opponent: Figure, dexterity: int) -> int:
        if table.owned(opponent, self.slug):
            return dexterity
        return max(dexterity, table.stat(opponent, Stat.DEXTERITY))


@declare(Category.STATUS, "Off Balance", STATED)
class OffBalance(Rule):
    """It has fumbled a Back Flip, and makes no natural attacks for the rest of the phase."""

    is_duration = False

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        if isinstance(use.action, AttackAction) and use.action.natural:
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
    type, granted_by, triggers, is_move = Type.CLOSE, MartialArts.slug, (Declared,), True

    def applies(self, table: Table, use: Use) -> bool:
        blow = declared_attack(use).use
        return (
            table.state.phase is Phase.CLOSE
            and isinstance(blow.action, AttackAction)
            and blow.action.natural
            and blow.figure.monster == table.state.active
            and not retaliating(blow)
            and declared_attack(use).threatens(use.figure)
        )

    def unavailable(self, table: Table, use: Use) -> str | None:
        if use.figure.prone:
            return f"{use.figure.name} is prone."
        if declared_attack(use).use.answered_by(self, use.figure):
            return f"{use.figure.name} has already tried to flip away from this attack."
        return None

    def resolve(self, table: Table, use: Use) -> None:
        figure = use.figure
        if check(table, figure, Stat.DEXTERITY, "to flip away", self._handicap(table, use)):
            travel(table, self._trip(table, use), "flips back", Shift.MOVED)
        elif not table.effect(OffBalance.slug, figure):
            table.add(OffBalance.slug, figure, Until.PHASE)
            text = f"{figure.name} is off balance, and makes no natural attacks in this phase."
            table.log(StatusEvent(text, figure=figure.id, rule=OffBalance.slug))

    def destination(self, table: Table, use: Use) -> Point:
        return self._trip(table, use).path[-1]

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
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

    def _handicap(self, table: Table, use: Use) -> int:
        attacker = declared_attack(use).use.figure
        return max(0, table.stat(attacker, Stat.DEXTERITY) - table.stat(use.figure, Stat.DEXTERITY))

    def _trip(self, table: Table, use: Use) -> Trip:
        figure = use.figure
        height = Height.FLYING if figure.flying else Height.LEAPING
        profile = modified(table, MoveProfile(figure, height=height, earthbound=True))
        direction = away(declared_attack(use).use.figure.at, figure)
        return slide(table, profile, direction, table.stat(figure, Stat.DISTANCE))[0]
