"""Standing orders. Their choices are worked out with the move before, so following them runs no rule."""

from collections.abc import Mapping
from weakref import WeakKeyDictionary

from ..engine.decision import PASS
from ..engine.game import Game
from .adapters import adapter
from .adapters.base import Answer
from .schema import Order

_answers: WeakKeyDictionary[Game, list[Answer]] = WeakKeyDictionary()  # a match's game never changes


def note_answers(game: Game, answers: list[Answer]) -> None:
    _answers[game] = answers


def ordered_move(game: Game, orders: Mapping[str, Order]) -> str | None:
    """The answer that standing orders give to the open decision, if they settle it."""
    if not orders:
        return None
    if (answers := _answers.get(game)) is None:  # a game that no move has led to
        answers = _answers[game] = adapter(game).answers()
    for answer in answers:
        if orders.get(answer.rule) == "always" and answer.useful:
            return answer.move  # its cheapest form comes first
    return PASS if answers and all(orders.get(answer.rule, "ask") != "ask" for answer in answers) else None
