"""Rampage's `normal` bot: it takes whatever is worth most in this turn."""

import random

from ...engine.decision import PASS
from ...engine.game import Game
from ...rampage.game.rampage import Rampage
from ...rampage.model.state import Phase
from ...rampage.rules.core.action import Use
from ...rampage.rules.decisions.questions import Question
from ..base import open_decision
from .evaluation.evaluator import EVEN, Evaluator, Style, Weighed
from .planning import Planner, asks_for_a_move
from .repeats import LastBlow, remember

STARTS = 8  # it deploys on one of this many spots nearest the middle of its edge
TIE_BREAK = 0.01  # in wounds: enough to break a tie


def question_of(game: Game) -> Question:
    assert isinstance(game, Rampage)
    open_decision(game)
    return game.question


def actions(evaluator: Evaluator, question: Question, slack: float = TIE_BREAK) -> list[Weighed]:
    """The answers worth giving, to any question but where to move. It may leave out those that are more than
    `slack` behind the best."""
    if question.passing is None:
        return [(evaluator.net(use), use) for use in question.uses]
    weighed: list[Weighed] = []
    for offer in question.offers:
        floor = max((net - slack for net, _ in weighed), default=0.0)
        weighed += [
            (net - evaluator.opportunity_cost(use), use)
            for net, use in evaluator.weighed(offer, max(0, floor))
        ]
    return weighed


class NormalBot:
    repeats_blows = True

    def __init__(self, seed: int | None, style: Style = EVEN) -> None:
        self._random = random.Random(seed)
        self._style = style
        self._last_blow: LastBlow | None = None

    def choose(self, game: Game) -> str:
        use = self.answer(question_of(game))
        return use.text if use else PASS

    def answer(self, question: Question) -> Use | None:
        if question.kind == Phase.DEPLOY:
            return self._random.choice(question.uses[:STARTS])
        use = self._last_blow and self._last_blow.again(question)
        use = use or self._best(question, self._weigh(question))
        self._last_blow = remember(question, use) if self.repeats_blows else None
        return use

    def _weigh(self, question: Question) -> list[Weighed]:
        """Each answer in mind, with how much better it is than passing."""
        evaluator = Evaluator(question.table, question.figure, self._style)
        if asks_for_a_move(question):
            return Planner(evaluator).moves(question.offers)
        return actions(evaluator, question)

    def _best(self, question: Question, weighed: list[Weighed]) -> Use | None:
        best, use = max(
            weighed, key=lambda pair: pair[0] + self._random.random() * TIE_BREAK, default=(0.0, None)
        )
        return use if best > 0 or question.passing is None else None
