"""Meltdown: every monster is burning up, and only wounding others heals it."""

from monstertable.rampage.rules import (
    D10,
    STATED,
    Category,
    Effect,
    Figure,
    Harm,
    Measure,
    Role,
    Table,
    Target,
    Until,
    Use,
    declare,
    heal,
    living,
    wound,
)

from .base import Untimed

FEEDING = 1.5  # a wound inflicted is worth more when it may bring one back


@declare(Category.SCENARIO, "Meltdown", STATED, slug="meltdown-scenario")
class MeltdownScenario(Untimed):
    """From round {first_round} on, each round opens with every monster losing {wounds} wound, with no roll to
    absorb. Nothing heals in the usual ways. Instead, a monster whose attack takes a wound from another gets
    {regained} back, at most once in a phase. The last side standing wins."""

    rulings = (
        *Untimed.rulings,
        "Retaliation counts, and so does wounding a friend. Crashes, hazards and wounding a copy do not.",
        "Nobody rolls to heal, and copies cannot be taken back, since that would heal.",
    )
    first_round, wounds, regained, rounds = 2, 1, 1, Untimed.rounds
    last_standing = "no enemy has outlasted the meltdown"
    priority = 9  # no enhancement brings healing back

    def on_round_start(self, table: Table, effect: Effect) -> None:
        if table.state.round >= self.first_round:
            for _, lead in living(table):
                wound(table, lead, self.wounds, None, "the meltdown", absorbable=False)

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        return D10.stop if measure is Measure.HEAL_ON else value

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        return f"{use.action.name} heals, and nothing heals in a meltdown." if use.action.is_healing else None

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        super().on_wounded(table, effect, harm)
        if harm.attack and self._feeds(table, harm.attack.attacker, harm.target):
            table.monster(harm.attack.attacker).used.append((self.slug, Until.PHASE))
            heal(table, harm.attack.attacker, self.regained)

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        worth = super().modify_damage_value(table, effect, figure, target, worth)
        return worth * FEEDING if worth > 0 and self._feeds(table, figure, target) else worth

    def _feeds(self, table: Table, figure: Figure, target: Target) -> bool:
        return (
            isinstance(target, Figure)
            and target.role is not Role.COPY
            and target.monster != figure.monster
            and 0 < figure.wounds < figure.max_wounds
            and (self.slug, Until.PHASE) not in table.monster(figure).used
        )
