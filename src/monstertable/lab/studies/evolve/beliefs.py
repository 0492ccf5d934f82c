"""What the games so far say of any build, played or not."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ....rampage.model.design import Design
from ..base import Stage
from .bouts import Bouts
from .breeding import parts

# Form is in wins, plus the lead in score, which still tells builds apart when all of them win.
_GAME_VARIANCE = 0.45
_PART_VARIANCE = 0.02  # of what one part adds, before any game
_OWN_VARIANCE = 0.02  # of what a build has beyond the sum of its parts


class Beliefs:
    """A Bayesian linear fit of form to parts, which each build's own games then correct."""

    def __init__(self, played: Sequence[Stage], known_parts: Sequence[str]) -> None:
        self.games: Counter[Design] = Counter()
        self._form: dict[Design, float] = {}
        for series, result in played:
            assert isinstance(series, Bouts)
            for build, sums in zip(series.builds, result["builds"], strict=True):
                if sums["games"]:
                    self.games[build] += sums["games"]
                    self._form[build] = self._form.get(build, 0.0) + sums["wins"] + sums["lead"]
        self._parts = known_parts
        rows = np.array([self._row(build) for build in self.games]).reshape(-1, len(known_parts) + 1)
        games = np.array(list(self.games.values()))
        weights = 1 / (_OWN_VARIANCE + _GAME_VARIANCE / games)
        prior = np.diag([*[1 / _PART_VARIANCE] * len(known_parts), 0.01])
        self._covariance = np.linalg.inv(rows.T * weights @ rows + prior)
        self._effects = self._covariance @ (rows.T * weights) @ (np.array(list(self._form.values())) / games)

    def expected(self, build: Design) -> float:
        prior_games = _GAME_VARIANCE / _OWN_VARIANCE
        guess = float(self._row(build) @ self._effects)
        return (guess * prior_games + self._form.get(build, 0.0)) / (prior_games + self.games[build])

    def most_promising(self, builds: Sequence[Design], rng: np.random.Generator) -> Design:
        """By one draw of what the parts may be worth, so that those seldom tried get their turn."""
        effects = rng.multivariate_normal(self._effects, self._covariance, method="cholesky")
        return max(builds, key=lambda build: float(self._row(build) @ effects))

    def _row(self, build: Design) -> np.ndarray:
        has = parts(build)
        return np.array([*(has[part] for part in self._parts), 1.0])
