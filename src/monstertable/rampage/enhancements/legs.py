"""Ways of getting about on, under and across the ground."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from ..model.declaration import HOUSE, STATED, Type, atomic, physical
from ..model.state import Effect, Figure
from ..rules.actions import Action, Moment, Use
from ..rules.aiming import Attack, behind
from ..rules.damage import Harm, wound
from ..rules.dice import check
from ..rules.displacement import knock_down
from ..rules.estimates import KNOCKDOWN, expected_loss, fails, prize, sign
from ..rules.gaits import SCENERY, Gait
from ..rules.hooks import Rule
from ..rules.movement import Move
from ..rules.stats import Arc, Stat
from ..rules.table import Table
from ..rules.trips import Encounter, Trip
from ..rules.uses import react
from .common import crossed


@atomic("Zip", points=20, energy=3, source=HOUSE)
class Zip(Move):
    """Instead of moving, it goes up to {inches}" in a straight line, and pays nothing for terrain."""

    rulings = (
        "It is not a run. Whatever blocks a walk blocks it, and it still steps on what is in its path.",
    )
    inches = 12.0
    going = "zips"

    def base_gait(self, table: Table, use: Use) -> Gait:
        return Gait(use.figure, inches=self.inches, straight=True, sure_footed=True)


@physical("Climbing Limbs", points=15, source=STATED)
class ClimbingLimbs(Rule):
    """It can cross blocking terrain, where each inch costs {rate}. Height is not measured."""

    rulings = (
        "It climbs buildings too, and may stop on either. What it stands on does not block its sight.",
    )
    type, rate = Type.MOVEMENT, 2

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        gait.crosses |= SCENERY
        gait.stops_on |= SCENERY
        gait.climb_rate = self.rate


@physical("Cybernetic Vehicle Attachment", points=15, source=STATED)
class CyberneticVehicleAttachment(Rule):
    """On the ground, it pays nothing extra for difficult terrain other than water."""

    rulings = ("That includes swamp, and ground made difficult by weather, but not lava or climbing.",)
    type, priority = Type.MOVEMENT, 1  # after whatever makes open ground difficult

    def moving(self, table: Table, me: Effect, gait: Gait) -> None:
        gait.open_rate = 1
        for patch in table.ground.patches:
            if patch.terrain.difficult and patch.terrain.slug != "water":
                gait.rates[patch.terrain.slug] = 1


@physical("Burrowing Limbs", points=25, source=HOUSE)
class BurrowingLimbs(Move):
    """It may make its walk underground, beneath terrain, buildings and figures, and comes up where the move
    ends."""

    going = "burrows"

    def base_gait(self, table: Table, use: Use) -> Gait:
        gait = super().base_gait(table, use)
        gait.clear_everything()
        gait.burrowing = True
        return gait


@dataclass
class Undermining(Moment):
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
    passive, offensive, moments = True, True, (Undermining,)

    def aimed_at(self, table: Table, me: Effect, attack: Attack) -> None:
        figure, hand = attack.target, attack.attacker.at
        assert isinstance(figure, Figure)
        # All-round sight leaves the spine where it is, but a figure that is all front has no rear.
        at_its_back = behind(table, figure, hand) and table.arc(figure, hand) is not Arc.FRONT
        if attack.use.action.slug == "grab" and at_its_back:
            attack.modify(self.modifier, self.name)

    def along(self, table: Table, me: Effect, trip: Trip) -> Iterable[Encounter]:
        figure = trip.figure
        for other, distance in crossed(table, trip) if trip.gait.burrowing else ():
            offer = partial(react, table, Undermining(figure, other))
            worth = max(0.0, self._worth(table, figure, other))
            yield Encounter(distance, f"{self.name} may trip {other.name}", offer, worth)

    def resolve(self, table: Table, use: Use) -> None:
        assert isinstance(use.moment, Undermining)
        use.moment.answered, above = True, use.moment.above
        if not check(table, above, Stat.DEXTERITY, "to keep its feet"):
            knock_down(table, above)
            wound(table, above, self.wounds, use.figure, self.name)

    def worth(self, table: Table, use: Use) -> float:
        assert isinstance(use.moment, Undermining)
        return self._worth(table, use.figure, use.moment.above)

    def _worth(self, table: Table, figure: Figure, above: Figure) -> float:
        wounds = prize(
            table, figure, above, expected_loss(table, Harm(above, self.wounds, figure, self.name))
        )
        return fails(table, above, Stat.DEXTERITY) * (wounds + KNOCKDOWN * sign(table, figure, above))
