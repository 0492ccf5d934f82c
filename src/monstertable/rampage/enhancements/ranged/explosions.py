"""A monster that blows itself up."""

from monstertable.rampage.enhancements.special.items import power_behind
from monstertable.rampage.rules import (
    STATED,
    Attack,
    AttackAction,
    Category,
    Dying,
    Effect,
    Harm,
    Monster,
    Phase,
    Price,
    Rule,
    Shift,
    Stat,
    StatusEvent,
    Table,
    Type,
    Until,
    Use,
    atomic,
    check,
    damage_value,
    declare,
    fails,
    place,
    shifted,
    wound,
)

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

    def modify_harm(self, table: Table, effect: Effect, harm: Harm) -> None:
        if harm.cause != self._cause:
            harm.wounds = 0

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        figure = table.figure(effect.figure)
        if phase is not Phase.MOVEMENT:
            return
        if check(table, figure, Stat.TOUGHNESS, "to re-form"):
            table.end(effect)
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
    range, wounds, own_wounds, is_area = 6, 3, 1, True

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
            table.log(StatusEvent(f"{figure.name} is scattered.", figure=figure.id, rule=Scattered.slug))
            shifted(table, figure, Shift.REMOVED)

    def worth(self, table: Table, use: Use) -> float:
        figure = use.figure
        failing = min(0.9, fails(table, figure, Stat.TOUGHNESS))
        cost = self.own_wounds + Scattered.wounds * failing / (1 - failing)
        return (
            super().worth(table, use)
            + damage_value(table, figure, figure, cost)
            - 10 * (cost >= figure.wounds)
        )


@atomic("Self Destruct", points=20, energy=0, source=STATED)
class SelfDestruct(AttackAction):
    """As it loses its last wound it may explode. Everything within {range}" is hit with no roll, and suffers
    {wounds} wound for each {power_per_wound} atomic power that it had left."""

    rulings = (
        "It spends the whole pool, and an odd point does nothing. Friends are caught, even behind walls.",
        "If it is Hand Held, the item's power counts in place of the pool.",
        "One explosion can set off another. The winner is decided when they are all over.",
        "It takes no action, and follows any loss of the last wound, even while its owner is scattered.",
    )
    range, wounds, power_per_wound, is_area = 12, 1, 2, True
    type, triggers, once = Type.RANGED, (Dying,), Until.PHASE
    is_free = answers_reactions = once_each = True

    def unavailable(self, table: Table, use: Use) -> str | None:
        return None if self._wounds(table, use) else f"{use.figure.name} has too little power to explode."

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(power_behind(table, use))

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.automatic, attack.wounds = True, self._wounds(table, attack.use)

    def _wounds(self, table: Table, use: Use) -> int:
        """The same before and after it has paid."""
        return self.wounds * ((power_behind(table, use) + use.paid) // self.power_per_wound)
