"""Better and worse eyes."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Arc,
    Attack,
    Design,
    Effect,
    Figure,
    Purchase,
    Rule,
    RulesetView,
    Table,
    Tag,
    physical,
)


class Eyesight(Rule):
    """It changes the target number of its owner's ranged attacks."""

    modifier: int

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if not attack.natural:
            attack.modify(self.modifier, self.name)


@physical("Poor Vision", points=-15, source=STATED)
class PoorVision(Eyesight):
    """+{modifier} to the target number of its ranged attacks. It can have no other Vision enhancement."""

    rulings = ("Ranged attacks made on it are unchanged.",)
    modifier = 1

    def purchase_problems(self, purchase: Purchase, design: Design, ruleset: RulesetView) -> Iterable[str]:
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

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.ignored += (Tag.COVER,)


@physical("360° Vision", points=15, source=HOUSE)
class AllRoundVision(Rule):
    """It attacks into its rear facing, and attackers gain nothing by being there."""

    rulings = ("Its rear counts as a side, so it also retaliates there with all its attacks.",)

    def modify_arc(self, table: Table, effect: Effect, figure: Figure, arc: Arc) -> Arc:
        return Arc.SIDE if arc is Arc.REAR else arc
