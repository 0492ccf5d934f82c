"""Looks ahead through the real rules, on a copy with dice of its own, to the enemy's next move."""

from itertools import islice

from ....engine.decision import PASS
from ....engine.dice import Dice
from ....rampage.game.position import questions_after
from ....rampage.model.state import Figure
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.rolls import D10, Roll
from ....rampage.rules.decisions.questions import Question
from ....rampage.rules.round import living
from ..planning import Planner, asks_for_a_move
from .evaluator import HardEvaluator, usual_power

HORIZON = 40  # the most decisions that are passed over to get there


class _HarmOnly(HardEvaluator):
    """Weighs a turn by the harm alone."""

    def goal_value(self) -> float:
        return 0.0


def reply_to(evaluator: HardEvaluator, move: Use | None, seed: str) -> float:
    """What the nearest enemy's best turn costs after this move. None is to stay."""
    question = next_move_of(evaluator.enemies[0], evaluator, move, seed)
    if question is None:
        return 0.0
    planner = Planner(_HarmOnly(question.table, question.figure))
    plans = planner.plans(question.offers, lambda: planner.staying)
    return evaluator.outlook.wariness * max([planner.staying, *(worth for worth, _ in plans)])


def next_move_of(mover: Figure, evaluator: HardEvaluator, move: Use | None, seed: str) -> Question | None:
    """Its next movement decision. Everyone passes until then, so only this move's consequences count."""
    ahead = questions_after(
        evaluator.table, evaluator.figure, move.text if move else PASS, _plain_dice(evaluator, seed)
    )
    for question in islice(ahead, HORIZON):
        if asks_for_a_move(question) and question.figure.id == mover.id:
            return question
    return None


def _plain_dice(evaluator: HardEvaluator, seed: str) -> Dice:
    """Nothing lucky happens, and the enemy wins the initiative."""
    table, rival = evaluator.table, evaluator.enemies[0].monster
    initiative = [D10[-1] if monster.index == rival else D10[0] for monster, _ in living(table)]
    fixed: dict[str, int | list[int]] = {Roll.INITIATIVE: initiative, Roll.POWER: usual_power(table)}
    return Dice(seed, fixed=fixed | {Roll.MILITARY: D10[-1], Roll.HEAL: D10[0]})
