"""Rampage's `hard` bot: it scouts for places to stand, tries the enemy's reply, and rehearses the best."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...engine.decision import PASS
from ...engine.game import Game
from ...rampage.field.geometry import turn_between
from ...rampage.game.rampage import Rampage
from ...rampage.model.state import Phase
from ...rampage.rules.core.action import Use
from ...rampage.rules.core.hooks import Rule
from ...rampage.rules.decisions.inputs import Facing
from ...rampage.rules.decisions.legality import candidates, refusal, unavailable
from ...rampage.rules.decisions.questions import Question
from ...rampage.rules.movement.moves import MoveAid, Path
from .foresight import next_move_of, reply_to
from .judgement import Judge
from .matchup import longest_moves, profile_of
from .normal import NormalBot, actions, question_of
from .planning import Planner, asks_for_a_move
from .rehearsal import best_in_rehearsal
from .weighing import Weighed

if TYPE_CHECKING:
    from .scouting import Scout

LOOKS = 6  # the moves whose replies it tries, shared among a monster's figures
FEWEST_LOOKS = 2
FINALISTS = 4  # the moves that it rehearses, shared in the same way


class HardBot(NormalBot):
    def choose(self, game: Game) -> str:
        assert isinstance(game, Rampage)
        question = question_of(game)
        judge = Judge(question.table, question.figure)
        # A rehearsal counts wounds and buildings, and would lose sight of a scenario's own goal.
        has_errand = judge.table.is_heard(Rule.modify_place_value, judge.figure)
        if question.kind == Phase.DEPLOY or not judge.enemies or has_errand:
            return super().choose(game)
        return best_in_rehearsal(game, judge, self._finalists(question, judge), self._random)

    def _finalists(self, question: Question, judge: Judge) -> dict[str, float]:
        """Its best few answers and `normal`'s, each with its first estimate."""
        worths = {use.text: worth for worth, use in self._weigh(question)}
        presses_on = asks_for_a_move(question) and judge.is_idle and max(worths.values(), default=0) > 0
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
        judge = Judge(question.table, question.figure)
        if not asks_for_a_move(question):
            return actions(judge, question)
        if not judge.enemies:
            return Planner(judge).moves(question.offers)
        return _Strategist(judge, str(self._random.random())).moves(question.offers)


class _Strategist(Planner):
    def __init__(self, judge: Judge, seed: str) -> None:
        super().__init__(judge)
        self._judge, self._seed = judge, seed  # every move meets the same dice
        self._looks = max(FEWEST_LOOKS, LOOKS // len(self.table.figures(self.table.monster(self.figure))))

    @cached_property
    def _scout(self) -> Scout:
        from .scouting import Scout  # it loads Numba

        return Scout(self._judge, self._judge.enemies[0])

    def staying(self) -> float:
        return super().staying() - self._reply(None)

    def plans(self, offers: list[Use]) -> list[Weighed]:
        """`normal`'s best ideas, turned to guard its back, and the scout's."""
        usual = sorted(super().plans(offers), key=lambda plan: -plan[0])[: max(1, self._looks // 3)]
        moves = [self._guarded(use) for _, use in usual] + self._turns(offers) + self._scouted(offers)
        scales, distinct = self.scales, {use.text: use for use in moves}.values()
        gains = [(scales.on_the_way(use) + scales.after(use), use) for use in distinct]
        return [(gain - self._reply(use), use) for gain, use in gains]

    def _aided(self, aid: MoveAid, use: Use) -> float:
        """It is really used on a copy, as its effect alone is not enough to play on from."""
        question = next_move_of(self.figure, self._judge, use, self._seed)
        if question is None or not (judge := Judge(question.table, question.figure)).enemies:
            return -math.inf
        plans = _Strategist(judge, self._seed).plans(question.offers)
        return max((worth for worth, _ in plans), default=-math.inf)

    def _reply(self, move: Use | None) -> float:
        weight = self._judge.outlook.reply
        return weight and weight * reply_to(self._judge, move, self._seed)

    def _guarded(self, use: Use) -> Use:
        if use.facing is None:
            return use
        profile = profile_of(self.table, use)
        at = use.action.destination(self.table, use)
        turned = replace(use, facing=self._scout.facing(at, bool(profile and profile.running)))
        keeps_its_mark = self.scales.after(turned) >= self.scales.after(use) - 0.1
        return turned if keeps_its_mark and refusal(self.table, turned) is None else use

    def _turns(self, offers: list[Use]) -> list[Use]:
        """Its best turn on the spot."""
        table, figure = self.table, self.figure
        for offer in sorted(offers, key=lambda offer: not offer.action.stands_up):
            faces = offer.action.is_turn and any(
                isinstance(i, Facing) for i in offer.action.inputs(table, offer)
            )
            if faces and unavailable(table, offer) is None:
                use = replace(offer, facing=self._scout.facing(figure.at, ran=False))
                changes = use.action.stands_up or turn_between(figure.facing, use.facing or 0) > 1
                return [use] if changes and refusal(table, use) is None else []
        return []

    def _scouted(self, offers: list[Use]) -> list[Use]:
        table, moves = self.table, []
        walk, run = longest_moves(table, offers)
        for profile, place in self._scout.places(
            profile_of(table, walk), profile_of(table, run), self._looks
        ):
            offer = run if profile.running else walk
            assert offer
            inputs = list(offer.action.inputs(table, offer))
            path = next((each for each in inputs if isinstance(each, Path)), None)
            partial = path and next(iter(candidates(table, offer, inputs[: inputs.index(path)])), None)
            if path and partial and (use := self.routed(path, replace(partial, goal=place.at), place.facing)):
                moves.append(use)
        return moves
