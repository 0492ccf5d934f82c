"""Enhancements to arms and legs."""

from ..model.declaration import HOUSE, Type, atomic
from ..model.state import Effect, Figure, Phase, Until
from ..rules.actions import Action, Use
from ..rules.attacks import best_blow
from ..rules.stats import Measure, Stat
from ..rules.strikes import attacks_left
from ..rules.table import Table


@atomic("Morph Limbs", points=10, energy=2, source=HOUSE)
class MorphLimbs(Action):
    """It sprouts a limb: {extra_attacks} more natural attack and {extra_reach}" more reach for the phase."""

    extra_attacks, extra_reach = 1, 2.0
    type, phases, once = Type.CLOSE, (Phase.CLOSE,), Until.PHASE

    def resolve(self, table: Table, use: Use) -> None:
        table.add(self.slug, use.figure, Until.PHASE)

    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + self.extra_attacks if stat is Stat.NATURAL_ATTACKS else value

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        return value + self.extra_reach if measure is Measure.REACH else value

    def matters(self, table: Table, use: Use) -> bool:
        with table.supposing(Effect(self.slug, use.figure.id)):
            return best_blow(table, use.figure) is not None

    def worth(self, table: Table, use: Use) -> float:
        def blows() -> float:
            return max(0.0, best_blow(table, use.figure) or 0) * attacks_left(table, use.figure)

        before = blows()
        with table.supposing(Effect(self.slug, use.figure.id)):
            return blows() - before
