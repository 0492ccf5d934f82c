"""Optional rules for hard blows and heavy bodies."""

from monstertable.rampage.basics import NoActions
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Attack,
    Category,
    Effect,
    Figure,
    Knockback,
    Measure,
    Rule,
    Stat,
    Table,
    Until,
    check,
    declare,
    give_status,
)


@declare(Category.OPTION, "Knockback and Weight", STATED, slug="knockback-weight")
class KnockbackAndWeight(Rule):
    """A knockback is 1" shorter for each full {tons_per_inch} tons that the figure weighs. One that is left
    with no distance still makes its knockdown check. A building that the figure is knocked or thrown into
    suffers 1 more wound for each full {tons_per_wound} tons."""

    rulings = ("A throw is not shortened, as the thrower has already lifted the weight.",)
    switches = {"heavy_crashes": "Weight adds to the wounds of a building"}
    sources = {"heavy_crashes": HOUSE}
    tons_per_inch, tons_per_wound, heavy_crashes = 25_000, 40_000, True
    priority = 1  # after any rule that changes the distance

    def modify_knockback(self, table: Table, effect: Effect, knockback: Knockback) -> None:
        tons = int(table.measure(knockback.figure, Measure.TONNAGE))
        if not knockback.thrown:
            knockback.inches = max(0, knockback.inches - tons // self.tons_per_inch)
        if self.heavy_crashes:
            knockback.building_wounds += tons // self.tons_per_wound


@declare(Category.OPTION, "Stun", STATED)
class Stun(Rule):
    """A figure that loses {wounds} or more wounds to one attack must pass a Toughness check, or be stunned
    until the next round begins."""

    rulings = (
        "The wounds are counted after absorbing. All of one attack's shots at a target count together.",
        "Each natural attack is an attack of its own, and a crash is no part of the attack that caused it.",
    )
    wounds = 3

    def on_attacked(self, table: Table, effect: Effect, attack: Attack) -> None:
        figure = attack.target
        if attack.lost < self.wounds or not isinstance(figure, Figure) or not table.present(figure):
            return
        if table.effect(Stunned.slug, figure) or check(table, figure, Stat.TOUGHNESS, "against a stun"):
            return
        give_status(table, Stunned.slug, figure, Until.ROUND, attack.attacker)


@declare(Category.STATUS, "Stunned", STATED)
class Stunned(NoActions):
    """Until the next round begins it cannot move, attack, retaliate or react."""

    rulings = ("It still rolls the dice that the rules force on it, the roll to heal among them.",)

    state_text = "is stunned"
