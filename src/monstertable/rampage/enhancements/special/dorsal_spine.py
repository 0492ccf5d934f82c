"""A fin that is hard to grab, and trips those above a burrower."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from monstertable.rampage.enhancements.common import others_on_ground
from monstertable.rampage.rules import (
    KNOCKDOWN,
    STATED,
    Action,
    Arc,
    Attack,
    Effect,
    Encounter,
    Figure,
    Harm,
    Height,
    Stat,
    Table,
    Trigger,
    Trip,
    Use,
    behind,
    check,
    damage_value,
    expected_loss,
    fails,
    knock_down,
    physical,
    react,
    sign,
    wound,
)


@dataclass
class Undermining(Trigger):
    """A burrower is passing beneath a figure."""

    burrower: Figure
    above: Figure
    answered: bool = False

    def subjects(self) -> list[Figure]:
        return [self.burrower]

    def prompt(self, table: Table) -> str:
        return f"{self.burrower.name} is passing under {self.above.name}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(self.above) and not self.answered


@physical("Dorsal Spine", points=10, source=STATED)
class DorsalSpine(Action):
    """A Grab from its rear is at +{modifier} to the target number. When it burrows under half or more of a
    figure, it may make that figure pass a Dexterity check or be knocked down and suffer {wounds} wound."""

    rulings = (
        "It is under half of a figure when its base covers that one's centre. Fliers are out of reach.",
    )
    modifier, wounds = 1, 1
    passive, offensive, triggers = True, True, (Undermining,)

    def modify_incoming_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        figure, hand = attack.target, attack.attacker.at
        assert isinstance(figure, Figure)
        # All-round sight leaves the spine where it is, but a figure that is all front has no rear.
        at_its_back = behind(table, figure, hand) and table.arc(figure, hand) is not Arc.FRONT
        if attack.use.action.slug == "grab" and at_its_back:
            attack.modify(self.modifier, self.name)

    def list_path_encounters(self, table: Table, effect: Effect, trip: Trip) -> Iterable[Encounter]:
        figure = trip.figure
        for other in others_on_ground(table, figure) if trip.profile.height is Height.UNDERGROUND else ():
            if (distance := trip.first_over(other.at)) is None:
                continue
            offer = partial(react, table, Undermining(figure, other))
            worth = max(0.0, self._worth(table, figure, other))
            yield Encounter(distance, f"{self.name} may trip {other.name}", offer, worth)

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.trigger, Undermining)
        use.trigger.answered, above = True, use.trigger.above
        if not check(table, above, Stat.DEXTERITY, "to keep its feet"):
            knock_down(table, above)
            wound(table, above, self.wounds, use.figure, self.name)

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.trigger, Undermining)
        return self._worth(table, use.figure, use.trigger.above)

    def _worth(self, table: Table, figure: Figure, above: Figure) -> float:
        wounds = damage_value(
            table, figure, above, expected_loss(table, Harm(above, self.wounds, figure, self.name))
        )
        return fails(table, above, Stat.DEXTERITY) * (wounds + KNOCKDOWN * sign(table, figure, above))
