"""Scenarios in which every monster is wasting away, and the last one standing wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..model.declaration import HOUSE, STATED, Category, declare
from ..model.state import Effect, Figure, Monster, Role, Target, Until
from ..rules.actions import Action, Moment, Use
from ..rules.damage import Harm, heal, remove, wound
from ..rules.dice import D10, Roll, roll
from ..rules.inputs import Input, Pick
from ..rules.questions import choose
from ..rules.round import living
from ..rules.stats import Measure, Stat
from ..rules.table import Table
from .scenarios import Untimed

FEEDING = 1.5  # a wound inflicted is worth more when it may bring one back
WOUNDS = "wounds"
POISON_CHART = (WOUNDS, Stat.DEXTERITY, Stat.DISTANCE, Stat.STRENGTH, Stat.TOUGHNESS)  # two faces each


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

    def round_begins(self, table: Table, me: Effect) -> None:
        if table.state.round >= self.first_round:
            for _, lead in living(table):
                wound(table, lead, self.wounds, None, "the meltdown", absorbable=False)

    def measure(self, table: Table, me: Effect, figure: Figure, measure: Measure, value: float) -> float:
        return D10.stop if measure is Measure.HEAL_ON else value

    def bars(self, table: Table, me: Effect, use: Use) -> str | None:
        return f"{use.action.name} heals, and nothing heals in a meltdown." if use.action.heals else None

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        super().wounded(table, me, harm)
        if harm.attack and self._feeds(table, harm.attack.attacker, harm.target):
            table.monster(harm.attack.attacker).used.append((self.slug, Until.PHASE))
            heal(table, harm.attack.attacker, self.regained)

    def target_worth(self, table: Table, me: Effect, figure: Figure, target: Target, worth: float) -> float:
        worth = super().target_worth(table, me, figure, target, worth)
        return worth * FEEDING if worth > 0 and self._feeds(table, figure, target) else worth

    def _feeds(self, table: Table, figure: Figure, target: Target) -> bool:
        return (
            isinstance(target, Figure)
            and target.role is not Role.COPY
            and target.monster != figure.monster
            and 0 < figure.wounds < figure.max_wounds
            and (self.slug, Until.PHASE) not in table.monster(figure).used
        )


@dataclass
class Sickening(Moment):
    """The poison is about to lower a statistic of its victim's choosing."""

    victim: Figure
    left: dict[str, int]  # of each statistic that can still be lowered

    def prompt(self, table: Table) -> str:
        return f"The poison lowers one statistic of {self.victim.name}."


@declare(Category.SCENARIO, "Poisoned", STATED)
class Poisoned(Untimed):
    """From round {first_round} on, each round opens with every monster losing a point of one statistic for
    good. A d10 picks it: 1-2 Wounds, 3-4 Dexterity, 5-6 Distance, 7-8 Strength, 9-10 Toughness; or the
    players may agree to choose. As its turn starts, a monster suffers {wounds} wound for each statistic that
    is down to 0. The last side standing wins."""

    rulings = (
        *Untimed.rulings,
        "Losing Wounds lowers the maximum, and takes a wound only from a monster that would be over it.",
        "A statistic stops at 0: rolling it again does nothing, and it cannot be chosen.",
        "The wounds for statistics at 0 may be absorbed. Tonnage never changes.",
        "A statistic that a military unit never had was not lowered to 0, and costs it no wound.",
    )
    sources = {**Untimed.sources, "chosen": HOUSE}
    switches = {"chosen": "Each player chooses which statistic is lowered"}
    first_round, wounds, rounds, chosen = 3, 1, Untimed.rounds, False
    last_standing = "no enemy has outlasted the poison"
    priority = -1  # it lowers the printed statistic, and other rules work from that

    def round_begins(self, table: Table, me: Effect) -> None:
        if table.state.round < self.first_round:
            return
        for monster, lead in living(table):
            statistic = self._pick(table, me, lead)
            if statistic == WOUNDS:
                _lower_wounds(table, monster)
                continue
            key = f"{monster.index} {statistic}"
            me.memo[key] = me.memo.get(key, 0) + 1
            text = f"The poison leaves {lead.name} with {statistic.title()} {_left(me, lead, statistic)}."
            table.log("poison", text, figure=lead.id, statistic=str(statistic))

    def stat(self, table: Table, me: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return max(0, value - me.memo.get(f"{figure.monster} {stat}", 0))

    def turn_begins(self, table: Table, me: Effect, monster: Monster) -> None:
        if lead := table.lead(monster):
            spent = sum(not _left(me, lead, each) for each in POISON_CHART[1:] if getattr(lead, each))
            wound(table, lead, spent * self.wounds, None, "the poison")

    def _pick(self, table: Table, me: Effect, lead: Figure) -> str:
        if not self.chosen:
            return POISON_CHART[(roll(table, lead, Roll.CHART, "for what the poison lowers") - 1) // 2]
        left = {str(each): _left(me, lead, each) for each in POISON_CHART[1:] if _left(me, lead, each)}
        sickening = Sickening(lead, {WOUNDS: lead.max_wounds, **left})
        use = choose(table, lead, sickening, "Lower Wounds") if left else None
        return use.choices[LowerStatistic.key] if use else WOUNDS


@declare(Category.ACTION, "Lower Statistic", STATED)
class LowerStatistic(Action):
    """Where the players of Poisoned choose their losses, this names the statistic that goes down."""

    key = "statistic"
    moments, free = (Sickening,), True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        assert isinstance(use.moment, Sickening)
        labels = {name: f"{name.title()} {left} to {left - 1}" for name, left in use.moment.left.items()}
        return (Pick(self.key, "Statistic", labels),)

    def worth(self, table: Table, use: Use) -> float:
        """What is kept, out of 2 wounds. A last point is dear, and a maximum that is not reached is free."""
        assert isinstance(use.moment, Sickening)
        statistic, figure = use.choices[self.key], use.figure
        left = use.moment.left[statistic]
        if statistic == WOUNDS:
            return 2.0 if figure.wounds < figure.max_wounds else 1 - 1 / left
        return 0.1 if left == 1 else 2 - (1 if statistic == Stat.DISTANCE else 3) / left


def _left(poison: Effect, figure: Figure, statistic: str) -> int:
    printed: int = getattr(figure, statistic)
    return max(0, printed - poison.memo.get(f"{figure.monster} {statistic}", 0))


def _lower_wounds(table: Table, monster: Monster) -> None:
    """Of a monster with several figures, the sturdiest takes the loss."""
    own = (f for f in table.state.figures if f.monster == monster.index and f.role is not Role.COPY)
    figure = max((f for f in own if f.wounds), key=lambda f: f.max_wounds)
    figure.max_wounds -= 1
    figure.wounds = min(figure.wounds, figure.max_wounds)
    text = (
        f"The poison lowers the Wounds of {figure.name} to {figure.max_wounds}, and it has {figure.wounds}."
    )
    table.log("poison", text, figure=figure.id, statistic=WOUNDS)
    if not figure.wounds:
        table.log("destroyed", f"{figure.name} is destroyed.", figure=figure.id)
        remove(table, figure)
