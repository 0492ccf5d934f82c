"""A monster that fights harder when it is hurt."""

from monstertable.rampage.rules import (
    STATED,
    Attack,
    Category,
    Effect,
    Figure,
    Harm,
    Measure,
    Phase,
    Rule,
    Stat,
    StatusEvent,
    Table,
    Type,
    Until,
    counted,
    declare,
    physical,
)


@declare(Category.STATUS, "Enraged", STATED)
class Enraged(Rule):
    """It has extra natural attacks until the phase ends, and all its attacks are at +{modifier} to the target
    number."""

    modifier = 1

    def modify_stat(self, table: Table, effect: Effect, figure: Figure, stat: Stat, value: int) -> int:
        return value + effect.amount if stat is Stat.NATURAL_ATTACKS else value

    def modify_measure(
        self, table: Table, effect: Effect, figure: Figure, measure: Measure, value: float
    ) -> float:
        return value + effect.amount if measure is Measure.RETALIATION else value

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        attack.modify(self.modifier, Rage.name)


@physical("Rage", points=30, source=STATED)
class Rage(Rule):
    """Each wound that it really loses gives it one more natural attack, up to {most}, until the current phase
    ends. Meanwhile all its attacks are at +1 to the target number."""

    rulings = (
        "Retaliation is part of the attacker's close combat phase, so the extra attacks count in it.",
        "They come on top of any limit on the attacks in a retaliation, except the one to the rear.",
        "A wound that comes before anyone's turn, such as a military strike, does not enrage it.",
    )
    type, most = Type.CLOSE, 3

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        figure = harm.target
        if not isinstance(figure, Figure) or not figure.wounds or table.state.phase is Phase.START:
            return
        rage = table.effect(Enraged.slug, figure)
        before = rage.amount if rage else 0
        if before < self.most:
            rage = rage or table.add(Enraged.slug, figure, Until.PHASE)
            rage.amount = min(self.most, before + harm.lost)
            rage.label = f"{Enraged.name} +{rage.amount}"
            text = f"{figure.name} is enraged, and has {counted(rage.amount, 'extra natural attack')}."
            table.log(StatusEvent(text, figure=figure.id, rule=Enraged.slug))
