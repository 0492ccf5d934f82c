"""How `hard` finds a move: it adds places from a search of the table, and tries the enemy's reply to each."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ....rampage.field.geometry import turn_between
from ....rampage.rules.core.action import Use
from ....rampage.rules.decisions.inputs import Facing
from ....rampage.rules.decisions.legality import candidates, refusal, unavailable
from ....rampage.rules.movement.moves import MoveAid, Path
from ..evaluation.evaluator import Weighed
from ..move_finder import Goal
from ..planning import Planner
from .capabilities import longest_moves, profile_of
from .evaluator import HardEvaluator
from .lookahead import next_move_of, reply_to

if TYPE_CHECKING:
    from .place_search import PlaceSearch

REPLIES = 8  # the moves whose replies it tries, shared among a monster's figures
FEWEST_REPLIES = 2


class HardPlanner(Planner):
    def __init__(self, evaluator: HardEvaluator, seed: str) -> None:
        super().__init__(evaluator)
        self._evaluator, self._seed = evaluator, seed  # every move meets the same dice
        self._replies = max(
            FEWEST_REPLIES, REPLIES // len(self.table.figures(self.table.monster(self.figure)))
        )

    @cached_property
    def _search(self) -> PlaceSearch:
        from .place_search import PlaceSearch  # it loads Numba

        return PlaceSearch(self._evaluator, self._evaluator.enemies[0])

    def _weigh_staying(self) -> float:
        return super()._weigh_staying() - self._reply(None)

    def plans(self, offers: list[Use], floor: Callable[[], float] | None = None) -> list[Weighed]:
        """`normal`'s best ideas, turned to guard its back, and the search's. There is no floor, as a
        rollout may find more in a move than its estimate does."""
        usual = sorted(super().plans(offers), key=lambda plan: -plan[0])[: max(1, self._replies // 2)]
        moves = [self._guarded(use) for _, use in usual] + self._turns(offers) + self._searched(offers)
        evaluator, distinct = self.evaluator, {use.text: use for use in moves}.values()
        gains = [(evaluator.on_the_way(use) + evaluator.after(use), use) for use in distinct]
        return [(gain - self._reply(use), use) for gain, use in gains]

    def _aided(self, aid: MoveAid, use: Use) -> float:
        """It is really used on a copy, as its effect alone is not enough to play on from."""
        question = next_move_of(self.figure, self._evaluator, use, self._seed)
        if question is None or not (evaluator := HardEvaluator(question.table, question.figure)).enemies:
            return -math.inf
        plans = HardPlanner(evaluator, self._seed).plans(question.offers)
        return max((worth for worth, _ in plans), default=-math.inf)

    def _reply(self, move: Use | None) -> float:
        weight = self._evaluator.outlook.reply
        return weight and weight * reply_to(self._evaluator, move, self._seed)

    def _guarded(self, use: Use) -> Use:
        if use.facing is None:
            return use
        profile = profile_of(self.table, use)
        at = use.action.destination(self.table, use)
        turned = replace(use, facing=self._search.facing(at, bool(profile and profile.running)))
        keeps_its_mark = self.evaluator.after(turned) >= self.evaluator.after(use) - 0.1
        return turned if keeps_its_mark and refusal(self.table, turned) is None else use

    def _turns(self, offers: list[Use]) -> list[Use]:
        """Its best turn on the spot."""
        table, figure = self.table, self.figure
        for offer in sorted(offers, key=lambda offer: not offer.action.stands_up):
            faces = offer.action.is_turn and any(
                isinstance(i, Facing) for i in offer.action.inputs(table, offer)
            )
            if faces and unavailable(table, offer) is None:
                use = replace(offer, facing=self._search.facing(figure.at, ran=False))
                changes = use.action.stands_up or turn_between(figure.facing, use.facing or 0) > 1
                return [use] if changes and refusal(table, use) is None else []
        return []

    def _searched(self, offers: list[Use]) -> list[Use]:
        table, moves = self.table, []
        walk, run = longest_moves(table, offers)
        for profile, place in self._search.places(
            profile_of(table, walk), profile_of(table, run), self._replies
        ):
            offer = run if profile.running else walk
            assert offer
            inputs = list(offer.action.inputs(table, offer))
            path = next((each for each in inputs if isinstance(each, Path)), None)
            partial = path and next(iter(candidates(table, offer, inputs[: inputs.index(path)])), None)
            if path and partial and (use := self.finder.move_to(Goal(place.at), path, partial, place.facing)):
                moves.append(use)
        return moves
