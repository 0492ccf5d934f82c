"""Ways of getting about on, under and across the ground."""

import math
from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    SCENERY,
    STATED,
    Attack,
    Effect,
    Figure,
    Height,
    Move,
    MoveProfile,
    Point,
    Rule,
    Table,
    Type,
    Use,
    atomic,
    physical,
)


@atomic("Zip", points=20, energy=3, source=HOUSE)
class Zip(Move):
    """Instead of moving, it goes up to {inches}" in a straight line, and pays nothing for terrain."""

    rulings = (
        "It is not a run. Whatever blocks a walk blocks it, and it still steps on what is in its path.",
    )
    inches = 12.0
    going = "zips"

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        return MoveProfile(use.figure, inches=self.inches, straight=True, sure_footed=True)


@physical("Climbing Limbs", points=15, source=STATED)
class ClimbingLimbs(Rule):
    """It can cross blocking terrain, where each inch costs {rate}. Height is not measured."""

    rulings = (
        "It climbs buildings too, and may stop on either. What it stands on does not block its sight.",
        "On or against a building it has the high ground, which may modify its attacks on figures.",
    )
    sources = {"modifier": HOUSE}
    type, rate, modifier = Type.MOVEMENT, 2, 0

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        profile.crosses |= SCENERY
        profile.stops_on |= SCENERY
        profile.climb_rate = self.rate

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        if self.modifier and isinstance(attack.target, Figure):
            climber = attack.attacker
            if any(table.within(climber, building, 0) for building in table.ground.buildings):
                attack.modify(self.modifier, "High ground")

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        """The two roofs that are least out of its way to an enemy."""
        for enemy in table.enemies(figure)[:1] if self.modifier < 0 else ():
            roofs = [table.spot(building, figure.at) for building in table.ground.buildings]
            yield from sorted(roofs, key=lambda at: 2 * math.dist(figure.at, at) + math.dist(at, enemy.at))[
                :2
            ]


@physical("Cybernetic Vehicle Attachment", points=15, source=STATED)
class CyberneticVehicleAttachment(Rule):
    """On the ground, it pays nothing extra for difficult terrain other than water."""

    rulings = (
        "That includes swamp, climbing and ground made difficult by weather, but not lava.",
        "The rules may add inches to each point of its Distance on the ground.",
    )
    sources = {"extra_inches": HOUSE}
    type, extra_inches = Type.MOVEMENT, 0.0
    priority = 1  # after whatever makes open ground difficult

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        if not profile.treads:
            return
        profile.pace += self.extra_inches * bool(profile.pace)
        profile.open_rate = profile.climb_rate = 1
        for patch in table.ground.patches:
            if patch.terrain.difficult and patch.terrain.slug != "water":
                profile.rates[patch.terrain.slug] = 1


@physical("Burrowing Limbs", points=25, source=HOUSE)
class BurrowingLimbs(Move):
    """It may make its walk underground, beneath terrain, buildings and figures, and comes up where the move
    ends."""

    going = "burrows"

    def base_profile(self, table: Table, use: Use) -> MoveProfile:
        profile = super().base_profile(table, use)
        profile.clear_everything(Height.UNDERGROUND)
        return profile
