"""The entries that have geometry of their own, as they are played at a real table.

Each class here replaces only the measuring of the entry that it extends. Its numbers, costs, dice and effects
stay that entry's own, with any house values.
"""

from copy import copy
from dataclasses import replace
from functools import lru_cache

from ...enhancements.house import HouseRule
from ...model.ruleset import Ruleset
from . import close, field, moves, ranged  # noqa: F401 (each enters its classes)
from .adapting import ADAPTED
from .by_hand import ByHand


@lru_cache(maxsize=32)
def at_a_real_table(ruleset: Ruleset) -> Ruleset:
    declarations = dict(ruleset.declarations)
    for slug, entry in declarations.items():
        if kind := ByHand if type(entry) is HouseRule else _stand_in(type(entry)):
            declarations[slug] = copy(entry)
            declarations[slug].__class__ = kind
    return replace(ruleset, declarations=declarations)


def _stand_in(kind: type) -> type | None:
    adapted = next((ADAPTED[base] for base in kind.__mro__ if base in ADAPTED), None)
    return adapted and type(kind.__name__, (adapted, kind), {"__doc__": kind.__doc__})
