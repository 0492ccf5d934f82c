"""Estimates with 95% intervals. Each works from sums, so memory does not grow with the games."""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Z = NormalDist().inv_cdf(0.975)
_ELO = 400 / math.log(10)
_RATING_SPREAD = 600 / _ELO  # a weak prior, so that a monster that never loses has a finite rating


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, variance: float) -> "Estimate":
        half = Z * math.sqrt(max(0.0, variance))
        return cls(*(round(float(each), 6) for each in (value, value - half, value + half)))


def wilson_interval(successes: int, trials: int) -> list[float]:
    """The Wilson score interval for a proportion."""
    if not trials:
        return [0.0, 1.0]
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    half = Z * math.sqrt(successes * (trials - successes) / trials + Z**2 / 4) / (trials + Z**2)
    return [max(0.0, round(centre - half, 6)), min(1.0, round(centre + half, 6))]


def share(part: float, whole: int) -> float | None:
    return round(part / whole, 6) if whole else None


def paired_difference(gains: int, losses: int, pairs: int) -> Estimate:
    """Between two proportions on the same trials, with the Agresti-Min interval, which suits few pairs."""
    up, down, total = gains + 0.5, losses + 0.5, pairs + 2
    padded = Estimate.around((up - down) / total, (up + down - (up - down) ** 2 / total) / total**2)
    return Estimate(share(gains - losses, pairs) or 0.0, max(-1.0, padded.low), min(1.0, padded.high))


def ratings(scores: Array) -> list[Estimate]:
    """Bradley-Terry strengths on the Elo scale, averaging 1500. `scores[i, j]` is what i took from j."""
    count, played = len(scores), scores + scores.T
    strength, prior = np.zeros(count), np.eye(count) / _RATING_SPREAD**2
    for _ in range(100):  # Newton's method, which needs about six
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        weights = played * expected * (1 - expected)
        information = np.diag(weights.sum(axis=1)) - weights + prior
        step = np.linalg.solve(information, (scores - played * expected).sum(axis=1) - prior @ strength)
        strength += np.clip(step, -1, 1)
        if np.abs(step).max() < 1e-9:
            break
    centring = np.eye(count) - 1 / count
    variances = np.diag(centring @ np.linalg.inv(information) @ centring)
    return [
        Estimate.around(1500 + _ELO * each, _ELO**2 * variance)
        for each, variance in zip(centring @ strength, variances, strict=True)
    ]


class LeastSquares:
    """A linear fit that is given one observation at a time."""

    def __init__(self, width: int) -> None:
        self._sums = np.zeros((width + 1, width + 1))  # of products, the result being last
        self._count = 0

    def add(self, features: Mapping[int, float], result: float) -> None:
        places, values = [*features, -1], np.array([*features.values(), result], float)
        self._sums[np.ix_(places, places)] += np.outer(values, values)
        self._count += 1

    def ratios(self, yardstick: Mapping[int, float]) -> list[Estimate | None]:
        """Each effect, in units of a weighted sum of effects. None where the games cannot tell."""
        gram, moments = self._sums[:-1, :-1], self._sums[:-1, -1]
        inverse = np.linalg.pinv(gram, rcond=1e-10, hermitian=True)
        effects, known = inverse @ moments, np.isclose(np.diag(inverse @ gram), 1)
        spare = self._count - round(np.trace(inverse @ gram))
        weights = np.array([yardstick.get(place, 0.0) for place in range(len(gram))])
        covariance = inverse * max(0.0, self._sums[-1, -1] - effects @ moments) / max(1, spare)
        unit = Estimate.around(weights @ effects, weights @ covariance @ weights)
        if spare < 10 or unit.low <= 0 or not known[list(yardstick)].all():
            return [None] * len(gram)
        ratios = effects / unit.value
        slopes = (np.eye(len(gram)) - np.outer(ratios, weights)) / unit.value  # the delta method
        variances = np.diag(slopes @ covariance @ slopes.T)
        return [Estimate.around(ratios[at], variances[at]) if known[at] else None for at in range(len(gram))]
