"""What the price study found under each named ruleset. `tools/worths.py` writes the files."""

from functools import cache
from pathlib import Path

import msgspec

from ...engine.decision import Json
from ...rampage.catalogue import named_rules
from ...rampage.model.ruleset import Ruleset

FOLDER = Path(__file__).parent


class Worth(msgspec.Struct):
    name: str  # of an enhancement or a statistic
    worth: float  # in points
    interval: tuple[float, float]


def worths_in(result: Json) -> list[Worth]:
    """From a price study's result."""
    known = [each for each in (*result["statistics"], *result["enhancements"]) if each["worth"] is not None]
    return msgspec.convert(known, list[Worth])


def measured(ruleset: Ruleset) -> list[Worth]:
    """None are known once a house rule has changed anything. A named ruleset that changes only what
    things cost has no study of its own, as they are worth the same as in the one that it extends."""
    if ruleset.stored() != named_rules(ruleset.named).stored():
        return []
    return next(filter(None, map(_stored, reversed(ruleset.lineage))), [])


@cache
def _stored(name: str) -> list[Worth]:
    path = FOLDER / f"{name}.json"
    return msgspec.json.decode(path.read_bytes(), type=list[Worth]) if path.exists() else []
