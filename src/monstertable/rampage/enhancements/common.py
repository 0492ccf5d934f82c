"""Small things that several families of enhancements share."""

from collections.abc import Iterator

from ..model.battlefield import Point
from ..model.state import Effect, Figure, Phase
from ..rules.actions import Use
from ..rules.aiming import Attack
from ..rules.defences import envelops
from ..rules.displacement import knockdown_check
from ..rules.estimates import knockdown_risk
from ..rules.stats import Stat
from ..rules.strikes import Declared, RangedAttack
from ..rules.table import Table
from ..rules.trips import Trip

POWER = 0.1  # what a point of atomic power is worth, in wounds


class Staggering(RangedAttack):
    """A figure that it hits makes a knockdown check."""

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        knockdown_check(table, figure)

    def rider(self, table: Table, attack: Attack, figure: Figure) -> float:
        return knockdown_risk(table, figure, Stat.DEXTERITY)


def declared_attack(reaction: Use) -> Declared:
    assert isinstance(reaction.moment, Declared)
    return reaction.moment


def already_acted(table: Table, figure: Figure) -> str | None:
    """Why it cannot do something that takes the place of its action in this phase."""
    attacks = {Phase.RANGED: figure.shots_fired, Phase.CLOSE: figure.attacks_made}
    return f"{figure.name} has already acted in this phase." if attacks.get(table.state.phase) else None


def comes_from(table: Table, aura: Effect, attack: Attack) -> bool:
    """Whether an attack starts within an aura. One that is fired through a portal starts at the portal."""
    if attack.reach.remote:
        return table.within(attack.reach.origin, table.figure(aura.figure), aura.radius)
    return envelops(table, aura, attack.attacker)


def crossed(table: Table, trip: Trip) -> Iterator[tuple[Figure, float]]:
    """Each figure on the ground whose centre the mover's base covers, and how far along the path."""
    for other in table.figures():
        if other is not trip.figure and not other.flying:
            distance = trip.first_over(other.at)
            if distance is not None:
                yield other, distance


def over_the_table(table: Table, point: Point) -> bool:
    return all(0 <= axis <= table.battle.field.size for axis in point)
