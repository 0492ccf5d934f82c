"""Asks a figure's player what it does, and decides which answers are legal."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from ...engine.decision import CONCEDE, PASS
from ...engine.errors import IllegalMove, unknown
from ...engine.tape import Mismatch
from ..model.declaration import slugify
from ..model.state import Figure, Phase
from . import notation
from .actions import Action, Moment, Price, Use
from .hooks import Rule
from .inputs import Facing, Input, Keyed, Targets

if TYPE_CHECKING:
    from .table import Table


@dataclass
class Question:
    table: Table
    kind: str
    figure: Figure
    prompt: str
    blanks: list[Use]  # the actions on offer, each with no targets or choices yet
    passing: str | None  # what passing is called here, if it is allowed
    _uses: list[Use] | None = None
    _listed: Collection[str] = ()

    @property
    def uses(self) -> list[Use]:
        if self._uses is None:
            self._uses = [use for blank in self.blanks for use in legal_uses(self.table, blank)]
        return self._uses

    def options(self) -> list[str]:
        self._listed = dict.fromkeys([PASS] * bool(self.passing) + [use.text for use in self.uses])
        return list(self._listed)

    def lists(self, move: str) -> bool:
        """Whether `move` has been listed, and so needs no checking."""
        return move in self._listed

    def worth_asking(self) -> bool:
        table = self.table
        for blank in sorted(self.blanks, key=lambda blank: blank.action.moves):  # paths are slow to find
            for use in legal_uses(table, blank):
                if use.action.matters(table, use):
                    return True
        return False

    def read(self, move: str) -> Use | None:
        """The legal use that `move` spells, or None for a pass."""
        if move == PASS:
            if self.passing is None:
                raise IllegalMove(f"You cannot pass: {self.prompt}")
            return None
        name, words = notation.split(move)
        blank = self._blank(name)
        if reason := unavailable(self.table, blank):
            raise IllegalMove(reason)
        use = notation.read(self.table, blank, words)
        inputs = use.action.inputs(self.table, blank)
        _refuse_extras(use, inputs)
        for each in inputs:
            use = each.complete(self.table, use)
            if reason := each.refusal(self.table, use):
                raise IllegalMove(reason)
        if reason := refusal(self.table, use):
            raise IllegalMove(reason)
        return use

    def _blank(self, name: str) -> Use:
        for blank in self.blanks:
            if name == blank.action.verb.removeprefix("use "):
                return blank
        for blank in self.blanks:
            if name in map(slugify, blank.action.aliases):
                return blank
        if known := self.table.index.rules.get(name):
            raise IllegalMove(f"{self.figure.name} cannot use {known.name} in this {self.kind} decision.")
        verbs = [blank.action.verb.split()[-1] for blank in self.blanks]
        raise IllegalMove(unknown(f"{self.kind} move", name, [*verbs, *([PASS] if self.passing else [])]))


class Pause(Exception):
    """Unwinds the step to wait for an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Conceded(Exception):
    """Unwinds a step that a concession has made pointless."""


def ask(question: Question) -> Use | None:
    """The answer, or None for a pass, which is also the answer when there is nothing else worth doing."""
    table = question.table
    monster = table.monster(question.figure)
    if monster.conceded or not question.blanks:
        return None
    if not table.tape.replaying:
        if question.worth_asking():
            raise Pause(question)
        table.tape.skip(monster.seat, question.kind)
        return None
    move = table.tape.answer(monster.seat, question.kind)
    if move is None:
        return None
    verb, _, seat = move.partition(" ")
    if verb == CONCEDE:  # "concede 2" is for a seat that may not be the decider's
        _concede(table, int(seat) if seat else monster.seat)
        return ask(question)
    try:
        return question.read(move)
    except IllegalMove:
        raise Mismatch from None


def choose(table: Table, figure: Figure, moment: Moment, passing: str) -> Use | None:
    """Asks for a choice that a rule leaves to `figure`, among the actions that answer `moment`."""
    blanks = offered(table, figure, moment)
    return ask(Question(table, "choice", figure, moment.prompt(table), blanks, passing))


def _concede(table: Table, seat: int) -> None:
    """The seat passes until the step is over, and then its figures leave."""
    table.log("concede", f"{table.battle.names[seat]} concedes.", seat=seat)
    for monster in table.state.monsters:
        monster.conceded |= monster.seat == seat
    if len(table.sides()) < 2:
        raise Conceded


def offered(table: Table, figure: Figure, time: Phase | Moment) -> list[Use]:
    """The actions that `figure` has for a phase of its own or for a moment."""
    moment = None if isinstance(time, Phase) else time
    by_grant = table.index.actions[time if isinstance(time, Phase) else type(time)]
    blanks = [Use(each, figure, each.borrows(table, figure, moment), moment) for each in by_grant.get("", ())]
    granted = set()
    for owned in table.enhancements(figure):
        if owned.rule in by_grant and owned.rule not in granted:
            granted.add(owned.rule)
            blanks += [Use(action, figure, owned, moment) for action in by_grant[owned.rule]]
    return [blank for blank in blanks if blank.action.applies(table, blank)]


def barred(table: Table, use: Use) -> str | None:
    for rule, me in table.listening(Rule.bars, use.figure):
        if reason := rule.bars(table, me, use):
            return reason
    return None


def unavailable(table: Table, blank: Use) -> str | None:
    """Why an action cannot be used at all now."""
    return (
        barred(table, blank)
        or _used_up(table, blank)
        or blank.action.unavailable(table, blank)
        or unaffordable(table, blank)
    )


def refusal(table: Table, use: Use) -> str | None:
    """Why a use whose inputs are in order is not legal."""
    return use.action.refusal(table, use) or unaffordable(table, use)


def legal_uses(table: Table, blank: Use) -> Iterator[Use]:
    if unavailable(table, blank) is None:
        action = blank.action
        flat_price = type(action).price is Action.price and not table.listening(Rule.pricing, blank.figure)
        refuse = action.refusal if flat_price else refusal
        for use in spread(table, blank, action.inputs(table, blank)):
            if refuse(table, use) is None:
                yield use


def spread(table: Table, use: Use, inputs: Sequence[Input]) -> Iterator[Use]:
    uses = iter((use,))
    for each in inputs:
        uses = chain.from_iterable(map(partial(each.spread, table), uses))
    return uses


def price_of(table: Table, use: Use) -> Price:
    price = use.action.price(table, use)
    for rule, me in table.listening(Rule.pricing, use.figure):
        rule.pricing(table, me, use, price)
    return price


def funds(table: Table, figure: Figure, price: Price) -> int:
    """The atomic power that there is to pay this price from."""
    return price.battery.amount if price.battery else table.monster(figure).power


def unaffordable(table: Table, use: Use) -> str | None:
    price = price_of(table, use)
    power = funds(table, use.figure, price)
    if price.energy > power:
        return f"{use.action.name} needs {price.energy} atomic power, and there is only {power}."
    if price.wounds and price.wounds >= use.figure.wounds:
        return f"{use.figure.name} cannot spend its last wound."
    return None


def _used_up(table: Table, use: Use) -> str | None:
    action = use.action
    if action.once is None:
        return None
    allowed = use.owned.amount if use.owned else 1
    if table.monster(use.figure).used.count((action.slug, action.once)) < allowed:
        return None
    return f"{action.name} has been used already this {action.once}."


def _refuse_extras(use: Use, inputs: Sequence[Input]) -> None:
    name = use.action.name
    if use.targets and not any(isinstance(each, Targets) for each in inputs):
        raise IllegalMove(f"{name} takes no target.")
    if use.points and not any(each.takes_points for each in inputs):
        raise IllegalMove(f"{name} takes no point.")
    if use.goal and not any(each.takes_goal for each in inputs):
        raise IllegalMove(f'{name} does not take "to".')
    if use.facing is not None and not any(isinstance(each, Facing) for each in inputs):
        raise IllegalMove(f'{name} does not take "face".')
    keys = [each.key for each in inputs if isinstance(each, Keyed)]
    for key in use.choices:
        if key not in keys:
            raise IllegalMove(f"{name}: {unknown('choice', key, keys)}")
