"""What both environments do: turns, masks, rewards and seeds."""

import operator
import random
from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar, cast

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .. import games
from ..engine.errors import IllegalMove, InvalidInput, unknown
from ..engine.game import Game

Numbers = NDArray[np.float32]
Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi", "human"]
G = TypeVar("G", bound=Game)


class TableEnv(AECEnv[str, Observation, int], ABC, Generic[G]):
    """An agent for each seat. A move may take several actions, so one agent may act several times running."""

    action_names: list[str]
    action_spaces: dict[str, spaces.Space[Any]]
    observation_spaces: dict[str, spaces.Space[Any]]
    _legal: list[int]

    def __init__(self, name: str, setup: games.SetupSource | None, render_mode: str | None) -> None:
        """A subclass goes on to call `_declare`."""
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise InvalidInput(unknown("render mode", str(render_mode), RENDER_MODES))
        keys, self._place, self._folder = games.read_setup(name if setup is None else setup)
        self._setup = {"game": name, **keys}
        if (kind := games.kind_of(self._setup, self._place)) != name:
            raise InvalidInput(f"{self._place}: it is for {kind}, and this environment plays {name}.")
        self.metadata = {"name": f"{name}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode, self._seeds = render_mode, random.Random()
        self._game = self._new_game(0)
        self.possible_agents = [f"player_{seat}" for seat in range(self._game.seats)]
        self._seat_of = {agent: seat for seat, agent in enumerate(self.possible_agents)}

    def _declare(self, action_names: list[str], shape: tuple[int, ...], low: float, high: float) -> None:
        self.action_names = action_names
        self.action_spaces = {agent: spaces.Discrete(len(action_names)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(action_names),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the game that `new_game` would, and fixes the games of later resets too."""
        if seed is not None:
            self._seeds.seed(seed := operator.index(seed))
        self._game = self._new_game(self._seeds.getrandbits(64) if seed is None else seed)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises IllegalMove, and changes nothing."""
        if self._game.result:
            self._was_dead_step(cast(int, action))
            return
        if (move := self._take(self._checked(action))) is not None:
            self._game.play(move)
            self._go_on()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(len(self.action_names), np.int8)
        deciding = agent == self.agent_selection and self._game.result is None
        if deciding:
            mask[self._legal] = 1
        return {"observation": self._observe(self._seat_of[agent], deciding), "action_mask": mask}

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            logger.warn('There is nothing to render: make the environment with render_mode="ansi".')
            return None
        if self.render_mode == "ansi":
            return self._draw()
        print(self._draw())
        return None

    def close(self) -> None:
        pass

    def _new_game(self, seed: int) -> G:
        return cast(G, games.start(self._setup, self._place, self._folder, seed))

    def _checked(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            raise IllegalMove(f"An action is a whole number, not {type(action).__name__}.") from None
        if number in self._legal:
            return number
        if number not in range(len(self.action_names)):
            raise IllegalMove(
                f"There is no action {number}: they run from 0 to {len(self.action_names) - 1}."
            )
        raise IllegalMove(f"The mask rules out action {number} ({self.action_names[number]}) now.")

    def _go_on(self) -> None:
        if decision := self._game.decision:
            self.agent_selection = self.possible_agents[decision.seat]
            self._open()
        elif result := self._game.result:
            drawn = len(result.winners) in (0, len(self.agents))
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 0.0 if drawn else 1.0 if seat in result.winners else -1.0
                self.terminations[agent] = True
                self.infos[agent] = {"score": result.scores[seat]}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    @abstractmethod
    def _open(self) -> None:
        """Sets `_legal` for a new decision."""

    @abstractmethod
    def _take(self, action: int) -> str | None:
        """The move that a legal action completes; or else None, with `_legal` set for the next action."""

    @abstractmethod
    def _observe(self, seat: int, deciding: bool) -> Numbers: ...

    @abstractmethod
    def _draw(self) -> str: ...
