"""Monstropot as a PettingZoo environment. An action is a square, or a pass."""

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from ..engine.decision import PASS
from ..games import SetupSource
from ..monstropot import text
from ..monstropot.board import SQUARE, each, names
from ..monstropot.game import Monstropot
from ..monstropot.state import MAX_SURPRISES
from ..monstropot.view import known_surprises
from .base import Numbers, Observation, TableEnv

ACTIONS = [*SQUARE, PASS]  # a square's number is that of its bit
KINDS = ("corner", "place", "mark", "step", "push")
_PASS = ACTIONS.index(PASS)
_HIGHEST = 1000  # rounds


def env(setup: SetupSource | None = None, render_mode: str | None = None) -> AECEnv[str, Observation, int]:
    return OrderEnforcingWrapper(MonstropotEnv(setup, render_mode))


class MonstropotEnv(TableEnv[Monstropot]):
    def __init__(self, setup: SetupSource | None, render_mode: str | None) -> None:
        super().__init__("monstropot", setup, render_mode)
        self._marked = 0  # surprises are marked one action at a time
        self._declare(list(ACTIONS), self._observe(0, False).shape, 0, _HIGHEST)

    def _open(self) -> None:
        self._marked = 0
        self._offer()

    def _offer(self) -> None:
        choice = self._game.choice
        self._legal = [square.bit_length() - 1 for square in each(choice.squares & ~self._marked)]
        if choice.may_pass:
            self._legal.append(_PASS)

    def _take(self, action: int) -> str | None:
        if self._game.choice.kind != "mark":
            return ACTIONS[action]
        if action != _PASS:
            self._marked |= 1 << action
            if self._marked.bit_count() < MAX_SURPRISES[self._game.seats]:
                self._offer()
                return None
        return " ".join(names(self._marked)) or PASS

    def _observe(self, seat: int, deciding: bool) -> Numbers:
        """Planes by file and rank: first those of squares, then those that are one number all over."""
        game, state = self._game, self._game.state
        boards = [known_surprises(state, seat) | (self._marked if deciding else 0)]
        numbers: list[int] = []
        for other in (*range(seat, game.seats), *range(seat)):
            player, its_turn = state.players[other], state.turn == other
            boards += player.pot, player.bottles
            numbers += player.score, player.bonus, player.to_place, player.unseen
            numbers += player.gargling, player.cold_next_turn, its_turn and state.cold_now
            numbers += player.lasting_cold, its_turn, state.moving() == other
        asked = game.decision.kind if game.decision else None
        numbers += [kind == asked for kind in KINDS]
        numbers += state.steps_left, max(0, game.setup.rounds - state.round)
        bits = np.unpackbits(np.array(boards, "<u8").view(np.uint8), bitorder="little")
        planes = np.empty((64, len(boards) + len(numbers)), np.float32)
        planes[:, : len(boards)] = bits.reshape(-1, 64).T
        planes[:, len(boards) :] = numbers
        return planes.reshape(8, 8, -1)

    def _draw(self) -> str:
        return text.draw(self._game.view(None))
