"""Rampage's `hard` bot: it searches for places to stand, tries the enemy's reply, and plays the best out."""

import math
from statistics import fmean

from ....engine.decision import PASS
from ....engine.game import Game
from ....rampage.game.rampage import Rampage
from ....rampage.model.battlefield import Building
from ....rampage.model.state import Phase
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.hooks import Rule
from ....rampage.rules.core.table import Table
from ....rampage.rules.decisions.questions import Question
from ..evaluation.evaluator import Weighed
from ..normal import NormalBot, actions, question_of
from ..planning import Planner, asks_for_a_move
from .evaluator import HardEvaluator
from .planning import HardPlanner
from .rollouts import best_by_rollouts

FINALISTS = 8  # the moves that it plays out, shared among a monster's figures
ACTIONS = 3  # the most of any other decision's answers
CLOSE_CALL = 0.6  # in wounds: an action that seems further behind the best is not played out
ACTION_EFFORT = 0.3  # against a move's
FAR = 50  # inches, more than the usual table holds. No search can see an enemy that far off arrive.


class HardBot(NormalBot):
    repeats_blows = False

    def choose(self, game: Game) -> str:
        assert isinstance(game, Rampage)
        question = question_of(game)
        table, figure = question.table, question.figure
        evaluator = HardEvaluator(table, figure)
        # A rollout counts wounds and buildings, and would lose sight of a scenario's own goal.
        has_objective = table.is_heard(Rule.modify_place_value, figure)
        if has_objective or figure.unit:
            return super().choose(game)
        if question.kind == Phase.DEPLOY and _is_a_duel(table):
            return best_by_rollouts(game, evaluator, _starts(question), self._random)
        if (
            question.kind == Phase.DEPLOY
            or not evaluator.enemies
            or table.gap(figure, evaluator.enemies[0]) > FAR
        ):
            return super().choose(game)
        effort = 1 / max(1, len(table.figures(table.monster(figure))))  # it has none as it explodes
        if asks_for_a_move(question):
            finalists = self._moves(question, evaluator, max(2, round(FINALISTS * effort)))
        else:
            finalists, effort = self._actions(question), ACTION_EFFORT * effort
        return best_by_rollouts(game, evaluator, finalists, self._random, effort)

    def _moves(self, question: Question, evaluator: HardEvaluator, count: int) -> dict[str, float]:
        """Its best few and `normal`'s, each with its first estimate."""
        worths = {use.text: worth for worth, use in self._weigh(question)}
        presses_on = evaluator.is_idle and max(worths.values(), default=0) > 0
        if question.passing and not presses_on:
            worths[PASS] = 0.0
        finalists = {move: worths[move] for move in sorted(worths, key=lambda move: -worths[move])[:count]}
        usual = self._best(question, super()._weigh(question))
        move = usual.text if usual else PASS
        return finalists | {move: worths.get(move, fmean(finalists.values() or [0]))}

    def _actions(self, question: Question) -> dict[str, float]:
        """The best of each kind, if it is a close call, and `normal`'s if that is of another kind."""
        weighed: list[tuple[float, Use | None]] = [*self._weigh(question)]
        weighed += [(0.0, None)] * bool(question.passing)
        kinds: dict[object, tuple[float, Use | None]] = {}
        for worth, use in sorted(weighed, key=lambda pair: -pair[0]):
            kinds.setdefault(_kind(use), (worth, use))
        best, *others = kinds.values()
        # A pass is left out here, or one unlucky rollout could cost it a whole attack.
        close = [each for each in others if each[0] > best[0] - CLOSE_CALL and each[1]][: ACTIONS - 1]
        usual = self._best(question, super()._weigh(question))
        if all(_kind(use) != _kind(usual) for _, use in (best, *close)):
            close.append(kinds.get(_kind(usual), (best[0], usual)))
        return {use.text if use else PASS: worth for worth, use in (best, *close)}

    def _weigh(self, question: Question) -> list[Weighed]:
        if question.figure.unit:  # its search takes it that a figure can move and then attack
            return super()._weigh(question)
        evaluator = HardEvaluator(question.table, question.figure)
        if not asks_for_a_move(question):
            return actions(evaluator, question, CLOSE_CALL)
        if not evaluator.enemies:
            return Planner(evaluator).moves(question.offers)
        return HardPlanner(evaluator, str(self._random.random())).moves(question.offers)


def _is_a_duel(table: Table) -> bool:
    figures = table.state.figures
    return len(figures) == 2 and table.opposed(*figures) and table.battle.field.size <= FAR


def _starts(question: Question) -> dict[str, float]:
    """Those nearest the middle of the table. It has no first estimate of any."""
    middle = (question.table.battle.field.size / 2,) * 2
    nearest = sorted(question.uses, key=lambda use: math.dist(use.points[0], middle))
    return {use.text: 0.0 for use in nearest[:FINALISTS]}


def _kind(use: Use | None) -> object:
    """A rollout cannot tell one building from another, or a little more energy from a little less."""
    return use and (use.action.slug, *[isinstance(target, Building) or target.id for target in use.targets])
