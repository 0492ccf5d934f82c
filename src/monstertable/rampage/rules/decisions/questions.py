"""Asks a figure's player what it does, and reads the answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ....engine.decision import CONCEDE, PASS
from ....engine.errors import IllegalMove, unknown
from ...model.declaration import slugify
from ...model.state import Figure
from ..core.action import Input, Trigger, Use
from ..core.events import ConcedeEvent
from . import notation
from .inputs import Facing, Keyed, Targets
from .legality import legal_uses, offered, refusal, unavailable

if TYPE_CHECKING:
    from ..core.table import Table


@dataclass
class Question:
    table: Table
    kind: str
    figure: Figure
    prompt: str
    offers: list[Use]  # the actions on offer, each with no targets or choices yet
    passing: str | None  # what passing is called here, if it is allowed
    _uses: list[Use] | None = None

    @property
    def seat(self) -> int:
        return self.table.monster(self.figure).seat

    @property
    def uses(self) -> list[Use]:
        if self._uses is None:
            self._uses = [use for offer in self.offers for use in legal_uses(self.table, offer)]
        return self._uses

    def options(self) -> list[str]:
        return list(dict.fromkeys([PASS] * bool(self.passing) + [use.text for use in self.uses]))

    def worth_asking(self) -> bool:
        table = self.table
        for offer in sorted(self.offers, key=lambda offer: offer.action.is_move):  # paths are slow to find
            for use in legal_uses(table, offer):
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
        offer = self._offer(name)
        if reason := unavailable(self.table, offer):
            raise IllegalMove(reason)
        use = notation.read(self.table, offer, words)
        inputs = use.action.inputs(self.table, offer)
        _refuse_extras(use, inputs)
        for each in inputs:
            use = each.complete(self.table, use)
            if reason := each.refusal(self.table, use):
                raise IllegalMove(reason)
        if reason := refusal(self.table, use):
            raise IllegalMove(reason)
        return use

    def _offer(self, name: str) -> Use:
        for offer in self.offers:
            if name == offer.action.verb.removeprefix("use "):
                return offer
        for offer in self.offers:
            if name in map(slugify, offer.action.aliases):
                return offer
        if known := self.table.index.rules.get(name):
            raise IllegalMove(f"{self.figure.name} cannot use {known.name} in this {self.kind} decision.")
        verbs = [offer.action.verb.split()[-1] for offer in self.offers]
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
    if monster.conceded or not question.offers:
        return None
    if table.real:
        return table.real.decide(
            question.figure, question.kind, question.prompt, question.offers, question.passing
        )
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
    use = question.read(move)  # a new answer is checked here, and IllegalMove unwinds the step
    if use and not table.tape.replaying and (text := use.text) != move:
        table.tape.respell(text)
        return question.read(text)  # exactly as every later run of the step will read it
    return use


def choose(table: Table, figure: Figure, trigger: Trigger, passing: str) -> Use | None:
    """Asks for a choice that a rule leaves to `figure`, among the actions that answer `trigger`."""
    offers = offered(table, figure, trigger)
    return ask(Question(table, "choice", figure, trigger.prompt(table), offers, passing))


def _concede(table: Table, seat: int) -> None:
    """The seat passes until the step is over, and then its figures leave."""
    table.log(ConcedeEvent(f"{table.battle.names[seat]} concedes.", seat=seat))
    for monster in table.state.monsters:
        monster.conceded |= monster.seat == seat
    if len(table.sides()) < 2:
        raise Conceded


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
