"""The largest legal map: 120", 500 buildings, and 100 pieces of terrain of 64 points, a third cliffs."""

import math
import random

SIZE = 120


def large_map(seed: int = 0, share: float = 1.0) -> dict:
    """A set-up. `share` thins it out."""
    rng = random.Random(seed)

    def spot(margin: float) -> list[float]:
        return [round(rng.uniform(margin, SIZE - margin), 2) for _ in "xy"]

    def blob() -> list[list[float]]:
        (x, y), radius = spot(8), rng.uniform(1.5, 4)
        turns = [(step * math.tau / 64, radius * rng.uniform(0.9, 1)) for step in range(64)]
        return [
            [round(x + out * math.cos(turn), 2), round(y + out * math.sin(turn), 2)] for turn, out in turns
        ]

    kinds = "cliffs", "forest", "water"
    return {
        "game": "rampage",
        "map": "empty",
        "rules": {"table_size": SIZE},
        "buildings": [{"at": spot(4), "size": [1, 1], "sections": 1} for _ in range(round(500 * share))],
        "terrain": [{"kind": kinds[index % 3], "points": blob()} for index in range(round(100 * share))],
    }
