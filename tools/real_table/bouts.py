"""Short fights at close quarters, in which many rules take effect for little work."""

import random
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import monstertable as mt
from monstertable.engine.decision import Json
from monstertable.rampage.model.declaration import Declaration

from ..random_battles.drawing import random_setup

_GROUND = ("forest", "water", "lava", "ice")


class Stage(NamedTuple):
    """A strong monster against a light one, for a rule that seldom comes up by chance."""

    enhancements: str
    favoured: tuple[str, ...]  # the actions that lead to it
    options: tuple[str, ...] = ()
    screened: bool = False  # a building stands between the two


STAGES = {
    "cancel-weather": Stage("Weather Control", ("create-tornado",)),
    "carry": Stage("Wings, Capture Cables", ("capture-cables",)),
    "control-tornado": Stage("Weather Control", ("create-tornado",)),
    "drag": Stage("Strong", ("grab",)),
    "haymaker": Stage("Strong", ("natural-attack",)),
    "leaping-blast": Stage("Leaping Muscles, Energy Blast", (), screened=True),
    "stun": Stage("Energy Blast", ("energy-blast", "natural-attack"), ("stun",)),
}


def random_bout(rng: random.Random, wanted: Sequence[Declaration]) -> Json:
    setup = random_setup(rng, wanted, rounds=2)
    arena = setup | _arena(rng, setup["figures"], rng.choice((2.5, 3.5, 4, 6)))
    with suppress(mt.InvalidInput):  # the bases are too large, or the rules need a map of their own
        mt.new_game(arena, seed=0)
        return arena
    return setup


def staged_bout(rng: random.Random, stage: Stage) -> Json:
    monsters = (
        f"Ajax\nDistance 1 Strength 6 Dexterity 4 Toughness 1\nEnhancements: {stage.enhancements}",
        "Brutus\nDistance 1 Strength 1 Dexterity 1 Toughness 1",
    )
    arena = _arena(rng, [{"monster": each} for each in monsters], 6 if stage.screened else 2.5)
    arena["buildings"] += [{"at": (18, 18), "size": (1, 4), "sections": 4}] * stage.screened
    return {"game": "rampage", "rounds": 2, "options": stage.options, "rules": {"point_minimum": 0}, **arena}


def _arena(rng: random.Random, figures: list[Json], gap: float) -> Json:
    """The first two are `gap` inches from centre to centre, each with a weak building at its back."""
    first, second, *others = figures
    places = {"at": (15, 18), "facing": 0}, {"at": (15 + gap, 18), "facing": rng.choice((0, 180, 180))}
    return {
        "map": "empty",
        "figures": [first | places[0], second | places[1], *others],
        "buildings": [{"at": (x, 18), "size": (2, 2), "sections": 2} for x in (11.5, 18.5 + gap)],
        "terrain": [{"kind": rng.choice(_GROUND), "points": [(17, 23)], "radius": 2}],
    }
