"""Attacks that catch everything near a blast."""

import math
from collections.abc import Iterable, Sequence

from ..field.geometry import rounded, toward, written
from ..field.shapes import Circle
from ..model.battlefield import Building
from ..model.declaration import STATED, Category, Type, atomic, declare
from ..model.state import Effect, Monster, Phase, Target, Until
from ..rules.actions import Mark, Price, Use
from ..rules.aiming import Attack, Reach
from ..rules.boosts import Boost, Boosted
from ..rules.damage import Dying, Harm, wound
from ..rules.dice import D10, Roll, check, roll
from ..rules.estimates import expected_loss, fails, prize
from ..rules.hooks import Rule
from ..rules.stats import Stat
from ..rules.strikes import Strike
from ..rules.table import Table
from ..rules.trips import Shift, place, shifted
from .winds import Gust

_LONGEST_THROW = 2 * len(D10)


@atomic("Chaos Bombs", points=25, energy=2, source=STATED)
class ChaosBombs(Boosted):
    """It lobs one bomb for each {energy} energy. Each lands 2d10" away in a random direction, whatever lies
    between, and inflicts {wounds} wounds on everything within {blast}" of it. A bomb is {width}" across."""

    rulings = (
        "There is no roll to hit. The distance runs from the centre of its base, so a short one can harm it.",
        "The number of bombs is chosen first, and they go off one at a time.",
    )
    wounds, blast, width, area = 2, 1, 1, True

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, 0), _LONGEST_THROW)

    def boosts(self) -> Sequence[Boost]:
        return (Boost("count", "Bombs", range(1, 11), self.energy),)

    def victims(self, table: Table, use: Use) -> list[Target]:
        return []  # nobody knows until the bombs land

    def refusal(self, table: Table, use: Use) -> str | None:
        return None

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.automatic = True

    def deliver(self, table: Table, use: Use) -> None:
        user, reach = use.figure, self.reach(table, use)
        for _ in range(use.number("count", 1)):
            thrown = sum(roll(table, user, Roll.DISTANCE, "for how far a bomb flies") for _ in range(2))
            direction = roll(table, user, Roll.DIRECTION, "for which way it flies")
            at = rounded(toward(reach.origin.at, direction, thrown * reach.inches / _LONGEST_THROW))
            bomb = Circle(at, self.width / 2)
            marks = [Mark("area", at, bomb.radius + self.blast)]
            table.log("explosion", f"A bomb bursts at {written(at)}.", figure=user.id, marks=marks)
            self.strike_each(table, use, [t for t in table.targets() if table.within(bomb, t, self.blast)])

    def marks(self, table: Table, use: Use) -> Iterable[Mark]:
        reach = self.reach(table, use)
        return [Mark("range", reach.origin.at, reach.inches + self.width / 2 + self.blast)]

    def worth(self, table: Table, use: Use) -> float:
        user, scale = use.figure, self.reach(table, use).inches / _LONGEST_THROW
        worth = 0.0
        for target in table.targets():
            radius = sum(target.size) / 4 if isinstance(target, Building) else target.radius
            chance = _lands_near(math.dist(user.at, target.at), radius + self.width / 2 + self.blast, scale)
            if chance:
                loss = expected_loss(table, Harm(target, self.wounds, user, self.name))
                worth += chance * prize(table, user, target, loss)
        return worth * use.number("count", 1)


def _lands_near(apart: float, radius: float, scale: float) -> float:
    """The chance that 2d10 times `scale`, in a random direction, ends within `radius` of a point."""
    chance = 0.0
    for total in range(2, _LONGEST_THROW + 1):
        thrown, ways = total * scale, len(D10) - abs(total - len(D10) - 1)
        if thrown + apart <= radius:
            chance += ways
        elif abs(thrown - apart) < radius:
            cosine = (thrown**2 + apart**2 - radius**2) / (2 * thrown * apart)
            chance += ways * math.acos(max(-1, min(1, cosine))) / math.pi
    return chance / len(D10) ** 2


@declare(Category.STATUS, "Scattered", STATED)
class Scattered(Rule):
    """It is a cloud of particles, off the table. As its movement phase starts it must make a Toughness check.
    Passing puts it back together; failing costs {wounds} wound, and it tries again next round."""

    rulings = (
        "That wound cannot be absorbed. Nothing else harms it, and it neither acts nor heals.",
        "It re-forms standing, at the clear spot nearest to where it burst, and then takes its whole turn.",
    )
    wounds, _cause = 1, "failing to re-form"

    def harming(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.cause != self._cause:
            harm.wounds = 0

    def phase_begins(self, table: Table, me: Effect, monster: Monster, phase: Phase) -> None:
        figure = table.figure(me.figure)
        if phase is not Phase.MOVEMENT:
            return
        if check(table, figure, Stat.TOUGHNESS, "to re-form"):
            table.end(me)
            place(table, figure, figure.at, f"{figure.name} re-forms at {{at}}.")
        else:
            wound(table, figure, self.wounds, None, self._cause, absorbable=False)


@atomic("Atomization", points=30, energy=4, source=STATED)
class Atomization(Gust):
    """It blows itself apart. Everything that it hits within {range}" suffers {wounds} wounds, and a figure is
    knocked back 1d10". It suffers {own_wounds} wound that cannot be absorbed, and is scattered until it
    passes a Toughness check in its movement phase. Each failure costs another wound."""

    rulings = (
        "It rolls to hit each target. Its own wound comes after the blast, and may be its last.",
        "While scattered it is off the table, and only failing to re-form can harm it.",
    )
    range, wounds, own_wounds, area = 6, 3, 1, True

    def refusal(self, table: Table, use: Use) -> str | None:
        return None  # it may burst only to get out of harm's way

    def deliver(self, table: Table, use: Use) -> None:
        figure = use.figure
        super().deliver(table, use)
        wound(table, figure, self.own_wounds, None, self.name, absorbable=False)
        if table.present(figure):
            figure.on_table = figure.prone = figure.flying = False
            scattered = table.add(Scattered.slug, figure, Until.GAME, figure)
            scattered.at, scattered.radius = figure.at, figure.radius
            table.log("status", f"{figure.name} is scattered.", figure=figure.id, rule=Scattered.slug)
            shifted(table, figure, Shift.REMOVED)

    def worth(self, table: Table, use: Use) -> float:
        figure = use.figure
        failing = min(0.9, fails(table, figure, Stat.TOUGHNESS))
        cost = self.own_wounds + Scattered.wounds * failing / (1 - failing)
        return super().worth(table, use) + prize(table, figure, figure, cost) - 10 * (cost >= figure.wounds)


@atomic("Self Destruct", points=20, energy=0, source=STATED)
class SelfDestruct(Strike):
    """As it loses its last wound it may explode. Everything within {range}" is hit with no roll, and suffers
    {wounds} wound for each {power_per_wound} atomic power that it had left."""

    rulings = (
        "It spends the whole pool, and an odd point does nothing. Friends are caught, even behind walls.",
        "One explosion can set off another. The winner is decided when they are all over.",
        "It is a reaction, so a monster that can take no actions cannot use it.",
    )
    range, wounds, power_per_wound, area = 12, 1, 2, True
    type, moments, once = Type.RANGED, (Dying,), Until.PHASE

    def unavailable(self, table: Table, use: Use) -> str | None:
        return None if self._wounds(table, use) else f"{use.figure.name} has too little power to explode."

    def price(self, table: Table, use: Use) -> Price:
        return Price(table.monster(use.figure).power)

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.automatic, attack.wounds = True, self._wounds(table, attack.use)

    def _wounds(self, table: Table, use: Use) -> int:
        """The same before and after it has paid."""
        return self.wounds * ((table.monster(use.figure).power + use.paid) // self.power_per_wound)
