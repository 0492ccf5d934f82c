"""A monster that blows itself up."""

from ..model.declaration import STATED, Category, Type, atomic, declare
from ..model.state import Effect, Monster, Phase, Until
from ..rules.actions import Price, Use
from ..rules.aiming import Attack
from ..rules.damage import Dying, Harm, wound
from ..rules.dice import check
from ..rules.estimates import fails, prize
from ..rules.hooks import Rule
from ..rules.stats import Stat
from ..rules.strikes import Strike
from ..rules.table import Table
from ..rules.trips import Shift, place, shifted
from .items import power_behind
from .winds import Gust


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
        "If it is Hand Held, the item's power counts in place of the pool.",
        "One explosion can set off another. The winner is decided when they are all over.",
        "It is a reaction, so a monster that can take no actions cannot use it.",
    )
    range, wounds, power_per_wound, area = 12, 1, 2, True
    type, moments, once = Type.RANGED, (Dying,), Until.PHASE

    def unavailable(self, table: Table, use: Use) -> str | None:
        return None if self._wounds(table, use) else f"{use.figure.name} has too little power to explode."

    def price(self, table: Table, use: Use) -> Price:
        return Price(power_behind(table, use))

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.automatic, attack.wounds = True, self._wounds(table, attack.use)

    def _wounds(self, table: Table, use: Use) -> int:
        """The same before and after it has paid."""
        return self.wounds * ((power_behind(table, use) + use.paid) // self.power_per_wound)
