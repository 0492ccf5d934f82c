"""Brings the state in a record of format 1 up to date. There, every memo was a dict of whole numbers."""

from collections.abc import Callable
from copy import deepcopy

from ...engine.decision import Json

Old = dict[str, int]


def upgraded(stored: Json) -> Json:
    """A state that is already of today's format comes back as it is."""
    stored = deepcopy(stored)
    for state in (stored["now"], stored["start"]):
        for effect in (*state["effects"], *state.get("tokens", ())):
            if "type" not in (old := effect.get("memo", {"type": None})):
                del effect["memo"]
                _lift_out(state, effect, old)
                if effect["rule"] in _MEMOS and old:
                    effect["memo"] = _MEMOS[effect["rule"]](old)
    return stored


def _lift_out(state: Json, effect: Json, old: Old) -> None:
    """What is no longer kept in a memo."""
    if effect["rule"] == "energy-dome":  # it was measured from the edge of its maker's base
        maker = state["figures"][int(effect["figure"][1:])]
        effect["at"], effect["radius"] = maker["at"], maker["radius"] + effect["radius"]
    if "rounds" in old:
        state["round_limit"] = old.pop("rounds")
    for key in [key for key in old if key.endswith(" earned")]:
        state["monsters"][int(key.split()[0])]["experience"] = old.pop(key)


def _pairs(old: Old) -> list[tuple[int, str, int]]:
    """From keys such as "0 strength", which is a monster and a word."""
    return [(int(key.split()[0]), key.split()[1], count) for key, count in old.items()]


def _repeated(old: Old) -> list[tuple[int, str]]:
    return [(monster, word) for monster, word, count in _pairs(old) for _ in range(count)]


_MEMOS: dict[str, Callable[[Old], Json]] = {
    "aerial-combat": lambda old: {"type": "falling", "turns": old},
    "alien-infection": lambda old: {
        "type": "alien",
        "host": old["host"],
        "hosts": [int(key.split()[1]) for key in old if key.startswith("hosted ")],
        "slayer": old.get("slayer"),
    },
    "confusion": lambda old: {"type": "unchecked", "monsters": list(map(int, old))},
    "dropped-item": lambda old: {"type": "item", "tried_in": old.get("tried", 0)},
    "energy-dome": lambda old: {"type": "dome", "inside": {key: bool(side) for key, side in old.items()}},
    "energy-reserve": lambda old: {"type": "crystal", "grew_in": old["round"]},
    "experience": lambda old: {"type": "razed", "sections": _pairs(old)},
    "limited-rubble": lambda old: {
        "type": "thrown",
        "piles": [int(k) for k, n in old.items() for _ in range(n)],
    },
    "metamorphose": lambda old: {"type": "combined", "max_wounds": old},
    "poisoned": lambda old: {"type": "poison", "losses": _repeated(old)},
    "shrink": lambda old: {"type": "shrunken", "radius": old["grains"] / 100},
    "tornado": lambda old: {"type": "raised", "due": True, **{k: old[k] for k in old.keys() - {"due"}}},
    "turn-sequence-1": lambda old: {"type": "fighters", "fought": old},
}
