"""Poisoned: every monster is wasting away, a point at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Action,
    Category,
    Effect,
    Figure,
    Harm,
    Input,
    Memo,
    Monster,
    Pick,
    PoisonEvent,
    Role,
    Roll,
    Stat,
    Table,
    Trigger,
    Use,
    choose,
    declare,
    destroy,
    living,
    roll,
    wound,
)

from .base import Untimed

WOUNDS = "wounds"
POISON_CHART = (WOUNDS, Stat.DEXTERITY, Stat.DISTANCE, Stat.STRENGTH, Stat.TOUGHNESS)  # two faces each


class Poison(Memo, tag="poison"):
    losses: list[tuple[int, str]] = []  # a monster and a statistic, for each point lost


@dataclass
class Sickening(Trigger):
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

    def on_round_start(self, table: Table, effect: Effect) -> None:
        if table.state.round < self.first_round:
            return
        for monster, lead in living(table):
            statistic = self._pick(table, effect, lead)
            if statistic == WOUNDS:
                _lower_wounds(table, monster)
                continue
            effect.edit(Poison).losses.append((monster.index, str(statistic)))
            text = f"The poison leaves {lead.name} with {statistic.title()} {_left(effect, lead, statistic)}."
            table.log(PoisonEvent(text, figure=lead.id, statistic=str(statistic)))

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return max(0, value - effect.recall(Poison).losses.count((figure.monster, stat)))

    def on_turn_start(self, table: Table, effect: Effect, monster: Monster) -> None:
        if lead := table.lead(monster):
            spent = sum(not _left(effect, lead, each) for each in POISON_CHART[1:] if getattr(lead, each))
            wound(table, lead, spent * self.wounds, None, "the poison")

    def _pick(self, table: Table, effect: Effect, lead: Figure) -> str:
        if not self.chosen:
            return POISON_CHART[(roll(table, lead, Roll.CHART, "for what the poison lowers") - 1) // 2]
        left = {
            str(each): _left(effect, lead, each) for each in POISON_CHART[1:] if _left(effect, lead, each)
        }
        sickening = Sickening(lead, {WOUNDS: lead.max_wounds, **left})
        use = choose(table, lead, sickening, "Lower Wounds") if left else None
        return use.choices[LowerStatistic.key] if use else WOUNDS


@declare(Category.ACTION, "Lower Statistic", STATED)
class LowerStatistic(Action):
    """Where the players of Poisoned choose their losses, this names the statistic that goes down."""

    key = "statistic"
    triggers, is_free = (Sickening,), True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        assert isinstance(use.trigger, Sickening)
        labels = {name: f"{name.title()} {left} to {left - 1}" for name, left in use.trigger.left.items()}
        return (Pick(self.key, "Statistic", labels),)

    def worth(self, table: Table, use: Use) -> float:
        """What is kept, out of 2 wounds. A last point is dear, and a maximum that is not reached is free."""
        assert isinstance(use.trigger, Sickening)
        statistic, figure = use.choices[self.key], use.figure
        left = use.trigger.left[statistic]
        if statistic == WOUNDS:
            return 2.0 if figure.wounds < figure.max_wounds else 1 - 1 / left
        return 0.1 if left == 1 else 2 - (1 if statistic == Stat.DISTANCE else 3) / left


def _left(poison: Effect, figure: Figure, statistic: str) -> int:
    printed: int = getattr(figure, statistic)
    return max(0, printed - poison.recall(Poison).losses.count((figure.monster, statistic)))


def _lower_wounds(table: Table, monster: Monster) -> None:
    """Of a monster with several figures, the sturdiest takes the loss."""
    own = (f for f in table.state.figures if f.monster == monster.index and f.role is not Role.COPY)
    figure = max((f for f in own if f.wounds), key=lambda f: f.max_wounds)
    figure.max_wounds -= 1
    figure.wounds = min(figure.wounds, figure.max_wounds)
    text = (
        f"The poison lowers the Wounds of {figure.name} to {figure.max_wounds}, and it has {figure.wounds}."
    )
    table.log(PoisonEvent(text, figure=figure.id, statistic=WOUNDS))
    if not figure.wounds:
        destroy(table, figure, Harm(figure, 1, None, "the poison", absorbable=False))
