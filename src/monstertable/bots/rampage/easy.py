"""Rampage's `easy` bot. It means well, and makes a beginner's mistakes."""

from ...rampage.rules.core.action import Use
from ...rampage.rules.decisions.questions import Question
from .evaluation.evaluator import Evaluator, Weighed
from .normal import NormalBot, actions
from .planning import Planner, asks_for_a_move

# How often it overlooks its chance, by kind of decision.
FORGETS = {"reaction": 0.6, "retaliate": 0.35, "ranged": 0.3}
MISJUDGES = 0.5  # the most by which it is wrong about a choice's worth, as a share of that worth


class _ShortSighted(Evaluator):
    """It does not think of the blows that will come back, or of what its power could do later."""

    wariness = 0.0

    def cost(self, use: Use) -> float:
        return 0.0

    def opportunity_cost(self, use: Use) -> float:
        return super().opportunity_cost(use) if use.action.forfeits else 0.0


class EasyBot(NormalBot):
    repeats_blows = False  # it may forget or misjudge any of them

    def _weigh(self, question: Question) -> list[Weighed]:
        if question.passing and self._random.random() < FORGETS.get(question.kind, 0):
            return []
        evaluator = _ShortSighted(question.table, question.figure, self._style)
        if asks_for_a_move(question):
            weighed = Planner(evaluator, goes_round=False).moves(question.offers)
        else:
            weighed = actions(evaluator, question)
        # The error never changes a sign, so it does nothing that it can see is harmful.
        return [(worth * (1 + self._random.uniform(-MISJUDGES, MISJUDGES)), use) for worth, use in weighed]
