"""Rampage as a PettingZoo environment. A move is spelt out in actions: what to do, to whom, and where."""

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ..games import SetupSource
from ..rampage.game import text
from ..rampage.game.rampage import Rampage
from .base import Numbers, Observation, TableEnv
from .rampage_actions import Spelling, Vocabulary
from .rampage_rows import Rows

_BOUND = 100


def env(setup: SetupSource | None = None, render_mode: str | None = None) -> AECEnv[str, Observation, int]:
    return OrderEnforcingWrapper(RampageEnv(setup, render_mode))


class RampageEnv(TableEnv[Rampage]):
    def __init__(self, setup: SetupSource | None, render_mode: str | None) -> None:
        super().__init__("rampage", setup, render_mode)
        table = self._game.table
        self._rows = Rows(table)
        self._vocabulary = Vocabulary(table, self._rows)
        self._moves: dict[Spelling, str] = {}  # those that begin with what has been said
        self._said: Spelling = ()
        self.action_names = self._vocabulary.words
        self._declare(self.action_names, self._observe(0, False).shape, -_BOUND, _BOUND)

    def _open(self) -> None:
        self._moves, self._said = self._vocabulary.spell(self._game.question), ()
        self._offer()

    def _offer(self) -> None:
        """Says for the agent any word that it has no choice about."""
        while True:
            self._legal = list({spelling[len(self._said)] for spelling in self._moves})
            if len(self._legal) > 1 or len(self._moves) == 1:
                return
            self._said += (self._legal[0],)

    def _take(self, action: int) -> str | None:
        place = len(self._said)
        self._moves = {spelling: move for spelling, move in self._moves.items() if spelling[place] == action}
        self._said += (action,)
        if len(self._moves) == 1:
            return next(iter(self._moves.values()))
        self._offer()
        return None

    def _observe(self, seat: int, deciding: bool) -> Numbers:
        asked = self._game.decision
        kind, figure = (asked.kind, asked.figure) if asked else (None, None)
        said = np.zeros(len(self.action_names), np.float32)
        for word in self._said if deciding else ():
            said[word] += 1
        seen = np.concatenate([*self._rows.observe(self._game.table, seat, kind, figure), said])
        return seen.clip(-_BOUND, _BOUND, out=seen)

    def _draw(self) -> str:
        return text.draw(self._game.view(None))
