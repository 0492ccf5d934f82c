"""A blob's maneuver."""

from ..model.declaration import STATED, Category, Type, declare
from ..model.state import Effect, Figure, Monster, Phase
from ..rules.actions import Use
from ..rules.aiming import Attack
from ..rules.damage import wound
from ..rules.estimates import fails
from ..rules.holds import Hold, take_hold
from ..rules.inputs import FIGURES
from ..rules.stats import Stat
from ..rules.strikes import CloseAttack
from ..rules.table import Table
from ..rules.trips import Shift, settle, shifted


@declare(Category.STATUS, "Engulfed", STATED)
class Engulfed(Hold):
    """It suffers {wounds} wound in each of the blob's close combat phases. Neither of the two can do anything
    but use defensive enhancements. It escapes by passing a Strength check as its movement phase starts."""

    rulings = ("It shares the blob's place and can still be attacked. Moving either of them parts the two.",)
    wounds = 1
    draggable, hampers = False, True

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        if (
            use.figure.id not in (me.figure, me.source)
            or use.action.free
            or use.action.type is Type.DEFENSIVE
        ):
            return None
        return f"{table.figure(me.figure).name} is engulfed by {table.figure(me.source).name}."

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        super().phase_begins(table, me, monster, phase)
        blob = table.figure(me.source)
        if phase is Phase.CLOSE and me in table.state.effects and blob.monster == monster.index:
            wound(table, table.figure(me.figure), self.wounds, blob, Engulf.name)

    def parted(self, table: Table, holder: Figure, held: Figure) -> bool:
        return holder.at != held.at

    def ended(self, table: Table, me: Effect) -> None:
        super().ended(table, me)
        freed = table.figure(me.figure)
        freed.inside = ""
        settle(table, freed)


@declare(Category.MANEUVER, "Engulf", STATED)
class Engulf(CloseAttack):
    """A blob makes one natural attack at +{modifier} to the target number. On a hit the target suffers
    {wounds} wound and is engulfed, until it escapes or is released."""

    rulings = ("It costs one natural attack, and the first wound comes in the same phase.",)
    modifier, wounds = 1, 1
    granted_by = "amorphous-blob-body"
    kinds, grips, needs_arms = FIGURES, True, True

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.modify(self.modifier, self.name)
        if isinstance(attack.target, Figure) and attack.target.inside:
            attack.refusal = f"{attack.target.name} is already engulfed."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        blob = attack.attacker
        figure.at, figure.inside, figure.flying = blob.at, blob.id, False
        take_hold(table, Engulfed, blob, figure)
        shifted(table, figure, Shift.PLACED)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        return 1.5 * fails(table, figure, Stat.STRENGTH)
