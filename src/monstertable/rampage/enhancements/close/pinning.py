"""Holding a figure down."""

from monstertable.rampage.basics import Hold, best_blow, holds_on, take_hold
from monstertable.rampage.rules import (
    D10,
    FIGURES,
    STATED,
    Attack,
    Category,
    CloseAttack,
    Effect,
    Figure,
    Measure,
    Phase,
    Roll,
    Stat,
    Table,
    Use,
    at_most,
    attacks_left,
    can_fall,
    declare,
    knockdown_check,
    land,
    roll,
    stop_flying,
)


@declare(Category.STATUS, "Pinned", STATED)
class Pinned(Hold):
    """Both figures count as prone, except to each other, and the pinner's natural attacks on its catch are at
    {modifier} to the target number. The pinned figure can only try to get free, with a Strength check for
    each of its natural attacks. It adds 1 to the die for each full {tons} tons by which the pinner outweighs
    what it can lift, but a 1 always passes. If it gets free, the pinner makes a knockdown check."""

    rulings = (
        "The checks come as its close combat phase starts. Each uses up a natural attack; it keeps the rest.",
        "The pinner must let go before it moves. A pin also ends in the ways that any hold does.",
    )
    modifier, tons = -3, 25_000
    draggable, hampers = False, True

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        held = use.figure.id == effect.figure and not use.action.is_free
        return self.forbid_moving(table, effect, use.figure) if held else None

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        if figure.id not in (effect.figure, effect.source):
            return None
        return f"{table.figure(effect.figure).name} is pinned by {table.figure(effect.source).name}."

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attacker, target = (
            each.id in (effect.figure, effect.source) for each in (attack.attacker, attack.target)
        )
        if attacker:
            attack.attacker_prone = not target
        if target:
            attack.target_prone = not attacker
        if attack.natural and (attack.attacker.id, attack.target.id) == (effect.source, effect.figure):
            attack.modify(self.modifier, "Target is pinned")

    def struggle(self, table: Table, effect: Effect, held: Figure, phase: Phase) -> None:
        pinner = table.figure(effect.source)
        while phase is Phase.CLOSE and attacks_left(table, held):
            held.attacks_made += 1
            need = at_most(self.freed_on(table, pinner, held))
            if need.met_by(roll(table, held, Roll.CHECK, "on Strength to get out of the pin", need)):
                table.end(effect)
                knockdown_check(table, pinner)
                return

    @classmethod
    def freed_on(cls, table: Table, pinner: Figure, held: Figure) -> int:
        """The highest roll that gets `held` free."""
        excess = max(0.0, table.measure(pinner, Measure.TONNAGE) - table.measure(held, Measure.LIFT))
        return max(1, table.stat(held, Stat.STRENGTH) - int(excess // cls.tons))


@declare(Category.MANEUVER, "Pinning", STATED)
class Pinning(CloseAttack):
    """A monster that is at least as strong as its target makes one natural attack at +{modifier} to the
    target number. A hit does not wound, but the target is pinned until it gets free or is released."""

    aliases = ("Pin",)
    modifier = 2
    kinds, grips, needs_arms = FIGURES, True, True

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
        pinner, target = attack.attacker, attack.use.victim
        if table.stat(pinner, Stat.STRENGTH) < table.stat(target, Stat.STRENGTH):
            attack.refusal = f"{target.name} is too strong for {pinner.name} to pin."
        elif target.inside:
            attack.refusal = f"{target.name} is engulfed, and cannot be pinned."
        elif any(hold.rule == Pinned.slug for hold in holds_on(table, pinner, target)):
            attack.refusal = f"{pinner.name} is already pinning {target.name}."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        take_hold(table, Pinned, attack.attacker, figure)
        for each in (attack.attacker, figure):
            if can_fall(table, each) and stop_flying(table, each):
                land(table, each, attack.attacker)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        """The target loses its retaliation, and its own close combat too unless it gets free."""
        attacks = table.stat(figure, Stat.NATURAL_ATTACKS)
        stays = (1 - Pinned.freed_on(table, attack.attacker, figure) / len(D10)) ** attacks
        return max(0.0, best_blow(table, figure) or 0) * attacks * (1 + stays)
