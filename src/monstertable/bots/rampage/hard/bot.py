"""Rampage's `hard` bot: it searches for places to stand, tries the enemy's reply, and plays the best out."""

from ....engine.decision import PASS
from ....engine.game import Game
from ....rampage.game.rampage import Rampage
from ....rampage.model.state import Phase
from ....rampage.rules.core.hooks import Rule
from ....rampage.rules.decisions.questions import Question
from ..evaluation.evaluator import Weighed
from ..normal import NormalBot, actions, question_of
from ..planning import Planner, asks_for_a_move
from .evaluator import HardEvaluator
from .planning import HardPlanner
from .rollouts import best_by_rollouts

FINALISTS = 4  # the moves that it plays out, shared among a monster's figures
FAR = 50  # inches, more than the usual table holds. No search can see an enemy that far off arrive.


class HardBot(NormalBot):
    repeats_blows = False

    def choose(self, game: Game) -> str:
        assert isinstance(game, Rampage)
        question = question_of(game)
        evaluator = HardEvaluator(question.table, question.figure)
        # A rollout counts wounds and buildings, and would lose sight of a scenario's own goal.
        has_objective = evaluator.table.is_heard(Rule.modify_place_value, evaluator.figure)
        if question.kind == Phase.DEPLOY or not evaluator.enemies or has_objective:
            return super().choose(game)
        if question.table.gap(question.figure, evaluator.enemies[0]) > FAR:
            return super().choose(game)
        return best_by_rollouts(game, evaluator, self._finalists(question, evaluator), self._random)

    def _finalists(self, question: Question, evaluator: HardEvaluator) -> dict[str, float]:
        """Its best few answers and `normal`'s, each with its first estimate."""
        worths = {use.text: worth for worth, use in self._weigh(question)}
        presses_on = asks_for_a_move(question) and evaluator.is_idle and max(worths.values(), default=0) > 0
        if question.passing and not presses_on:
            worths[PASS] = 0.0
        figures = question.table.figures(question.table.monster(question.figure))
        count = max(1, FINALISTS // len(figures)) if asks_for_a_move(question) else 1
        ranked = sorted(worths, key=lambda move: -worths[move])[:count]
        usual = self._best(question, super()._weigh(question))
        finalists = {move: worths[move] for move in ranked}
        move = usual.text if usual else PASS
        return finalists | {move: worths.get(move, min(finalists.values()))}

    def _weigh(self, question: Question) -> list[Weighed]:
        evaluator = HardEvaluator(question.table, question.figure)
        if not asks_for_a_move(question):
            return actions(evaluator, question)
        if not evaluator.enemies:
            return Planner(evaluator).moves(question.offers)
        return HardPlanner(evaluator, str(self._random.random())).moves(question.offers)
