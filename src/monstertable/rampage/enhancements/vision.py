"""Better and worse eyes."""

from collections.abc import Iterable

from ..model.declaration import HOUSE, STATED, physical
from ..model.design import Design, Purchase
from ..model.ruleset import Ruleset
from ..model.state import Effect, Figure
from ..rules.aiming import Attack, Tag
from ..rules.hooks import Rule
from ..rules.stats import Arc
from ..rules.table import Table


class Eyesight(Rule):
    """It changes the target number of its owner's ranged attacks."""

    modifier: int

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        if not attack.natural:
            attack.modify(self.modifier, self.name)


@physical("Poor Vision", points=-15, source=STATED)
class PoorVision(Eyesight):
    """+{modifier} to the target number of its ranged attacks. It can have no other Vision enhancement."""

    rulings = ("Ranged attacks made on it are unchanged.",)
    modifier = 1

    def problems(self, purchase: Purchase, design: Design, ruleset: Ruleset) -> Iterable[str]:
        for each in design.enhancements:
            entry = ruleset.declarations.get(each.enhancement)
            if entry and entry is not self and "Vision" in entry.name.split():
                yield f"{self.name} cannot be taken with {entry.name}."


@physical("Telescopic Vision", points=20, source=STATED)
class TelescopicVision(Eyesight):
    """{modifier} to the target number of its ranged attacks."""

    modifier = -1


@physical("X-Ray Vision", points=25, source=STATED)
class XRayVision(Rule):
    """Cover does not count against its ranged attacks, though it still has to see part of the target."""

    rulings = ("Where an attack may be made on an unseen target, the +3 for that remains.",)

    def aiming(self, table: Table, me: Effect, attack: Attack) -> None:
        attack.ignored += (Tag.COVER,)


@physical("360° Vision", points=15, source=HOUSE)
class AllRoundVision(Rule):
    """It attacks into its rear facing, and attackers gain nothing by being there."""

    rulings = ("Its rear counts as a side, so it also retaliates there with all its attacks.",)

    def arc(self, table: Table, me: Effect, figure: Figure, arc: Arc) -> Arc:
        return Arc.SIDE if arc is Arc.REAR else arc
