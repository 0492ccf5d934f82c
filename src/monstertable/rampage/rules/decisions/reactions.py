"""Carries out a use, and lets figures react."""

from __future__ import annotations

from dataclasses import dataclass

from ...model.state import Figure, Phase
from ..core.action import Trigger, Use
from ..core.events import LostEvent, UseEvent
from ..core.hooks import Rule
from ..core.table import Table
from .legality import offered, price_of, unaffordable, uses_made
from .questions import Question, ask


@dataclass
class Paid(Trigger):
    """An atomic enhancement has been paid for and has not yet done anything."""

    subject_only = False
    use: Use

    def subjects(self) -> list[Figure]:
        return [target for target in self.use.targets if isinstance(target, Figure)]

    def prompt(self, table: Table) -> str:
        return f"{self.use.figure.name} is using {self.use.action.name}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and not self.use.cancelled


def perform(table: Table, use: Use) -> None:
    action, figure, monster = use.action, use.figure, table.monster(use.figure)
    shortfall = _repriced(table, use)
    price = price_of(table, use)
    if shortfall:
        use.cancelled = True
        table.log(LostEvent(f"{figure.name} loses this use: {shortfall}", figure=figure.id, rule=action.slug))
    else:
        use.paid, use.bled = price.energy, price.wounds
        if price.battery:
            price.battery.amount -= price.energy
        else:
            monster.power -= price.energy
    if action.once:
        uses_made(table, use).append((action.slug, action.once))
    if action.offensive and use.trigger is None and table.state.phase not in figure.attacked_in:
        figure.attacked_in.append(table.state.phase)
    if action.ends_phase and use.trigger is None:
        finish_phase(figure, table.state.phase)
    for phase in action.forfeits:
        finish_phase(figure, phase)
    if action.announced and not shortfall:
        _announce(table, use)
    action.commit(table, use)
    table.emit(Rule.on_use_paid, figure, use)
    if action.atomic and not shortfall:
        react(table, Paid(use))
    if use.cancelled:
        action.fizzle(table, use)
    else:
        action.resolve(table, use)


def finish_phase(figure: Figure, phase: Phase) -> None:
    """The figure takes no more actions in that phase of this turn."""
    if phase not in figure.done:
        figure.done.append(phase)


def react(table: Table, trigger: Trigger) -> None:
    """The trigger's subjects answer first, then the others in initiative order. Each may answer again."""
    grants = table.index.actions[type(trigger)]
    if "" not in grants and not any(e.rule in grants for m in table.state.monsters for e in m.enhancements):
        return
    responders = trigger.subjects()
    if not trigger.subject_only:
        others = (
            figure for index in table.state.order for figure in table.figures(table.state.monsters[index])
        )
        responders += [figure for figure in others if figure not in responders]
    for figure in dict.fromkeys(responders):
        while (offers := _reactions(table, figure, trigger)) and trigger.open_to(table, figure):
            use = ask(Question(table, "reaction", figure, trigger.prompt(table), offers, "Do not react"))
            if use is None:
                break
            outer, table.reacting = table.reacting, True
            perform(table, use)
            table.reacting = outer
            if answered := trigger.answered_use():
                answered.answers += (use,)


def _reactions(table: Table, figure: Figure, trigger: Trigger) -> list[Use]:
    offers = offered(table, figure, trigger)
    return [offer for offer in offers if offer.action.answers_reactions] if table.reacting else offers


def _repriced(table: Table, use: Use) -> str | None:
    """Lets the rules change the price of a declared use. Returns why it can no longer be paid."""
    if not table.is_heard(Rule.on_use_declared, use.figure):
        return None
    table.emit(Rule.on_use_declared, use.figure, use)
    return unaffordable(table, use)


def _announce(table: Table, use: Use) -> None:
    name = use.action.name
    if use.owned and use.owned.label and use.owned.rule == use.action.slug:
        name = f"{use.owned.label} ({name})"
    targets = " and ".join(dict.fromkeys(map(table.name, use.targets)))
    text = f"{use.figure.name} uses {name}{f' on {targets}' if targets else ''}"
    table.log(
        UseEvent(
            f"{text}, for {use.paid} atomic power." if use.paid else f"{text}.",
            figure=use.figure.id,
            rule=use.action.slug,
            targets=[target.id for target in use.targets],
            energy=use.paid,
            marks=[mark for mark in use.action.marks_of(table, use) if mark.kind == "area"],
        )
    )
