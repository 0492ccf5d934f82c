"""A blob's maneuver."""

from monstertable.rampage.basics import Hold, take_hold, turns_held
from monstertable.rampage.rules import (
    FIGURES,
    STATED,
    Attack,
    Category,
    CloseAttack,
    Effect,
    Figure,
    Monster,
    Phase,
    Shift,
    Stat,
    Table,
    Type,
    Use,
    declare,
    fails,
    fixed,
    retaliation_cost,
    settle,
    shifted,
    turn_cost,
    wound,
)


@declare(Category.STATUS, "Engulfed", STATED)
class Engulfed(Hold):
    """It suffers {wounds} wound in each of the blob's close combat phases. Neither of the two can do anything
    but use defensive enhancements. It escapes by passing a Strength check as its movement phase starts."""

    rulings = ("It shares the blob's place and can still be attacked. Moving either of them parts the two.",)
    wounds = 1
    draggable, hampers = False, True

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        allowed = use.action.is_free or use.action.type is Type.DEFENSIVE
        return None if allowed else self.forbid_moving(table, effect, use.figure)

    def forbid_moving(self, table: Table, effect: Effect, figure: Figure) -> str | None:
        if figure.id not in (effect.figure, effect.source):
            return None
        return f"{table.figure(effect.figure).name} is engulfed by {table.figure(effect.source).name}."

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        super().on_phase_start(table, effect, monster, phase)
        blob = table.figure(effect.source)
        if phase is Phase.CLOSE and effect in table.state.effects and blob.monster == monster.index:
            wound(table, table.figure(effect.figure), self.wounds, blob, Engulf.name)

    def parted(self, table: Table, holder: Figure, held: Figure) -> bool:
        return holder.at != held.at

    def on_ended(self, table: Table, effect: Effect) -> None:
        super().on_ended(table, effect)
        freed = table.figure(effect.figure)
        freed.inside = ""
        if table.present(freed):
            settle(table, freed)
            shifted(table, freed, Shift.PUSHED)


@declare(Category.MANEUVER, "Engulf", STATED)
class Engulf(CloseAttack):
    """A blob makes one natural attack at +{modifier} to the target number. On a hit the target suffers
    {wounds} wound and is engulfed, until it escapes or is released."""

    rulings = (
        "It costs one natural attack, and the first wound comes in the same phase. It is 1 at any size.",
    )
    modifier, wounds = 1, 1
    granted_by = "amorphous-blob-body"
    kinds, grips, needs_arms = FIGURES, True, True

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
        attack.fixed_wounds, target = True, attack.use.victim
        attack.refusal = f"{target.name} is already engulfed." if target.inside else fixed(table, target)

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        blob = attack.attacker
        figure.at, figure.inside, figure.flying = blob.at, blob.id, False
        take_hold(table, Engulfed, blob, figure)
        shifted(table, figure, Shift.PLACED)

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        """For as long as it lasts, the blob trades its own turns for the other's, and digests it."""
        blob = attack.attacker
        digested = Engulfed.wounds * fails(table, figure, Stat.TOUGHNESS)
        traded = turn_cost(table, figure, blob) - turn_cost(table, blob, figure)
        return retaliation_cost(table, figure, blob) + turns_held(table, figure) * (digested + traded)
