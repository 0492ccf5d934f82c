"""The events of both games in the OpenAPI schema.

The games share some types, such as "place", so msgspec cannot make one tagged union of them.
"""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from ..engine.decision import Json
from ..monstropot.events import PotEvent
from ..rampage.catalogue import standard_rules
from ..rampage.rules.core.events import BattleEvent

REF = "#/components/schemas/{name}"
GameEvent = Annotated[Any, msgspec.Meta(extra_json_schema={"$ref": REF.format(name="GameEvent")})]


def event_shapes() -> dict[str, list[type]]:
    """By the name of each game's union."""
    standard_rules()  # an entry may declare events of its own
    return {"RampageEvent": list(_leaves(BattleEvent)), "MonstropotEvent": list(_leaves(PotEvent))}


def event_unions() -> Json:
    members = {union: [shape.__name__ for shape in shapes] for union, shapes in event_shapes().items()}
    return {
        union: {"title": union, "anyOf": [{"$ref": REF.format(name=name)} for name in sorted(names)]}
        for union, names in {**members, "GameEvent": list(members)}.items()
    }


def _leaves(shape: type) -> Iterator[type]:
    kinds: list[type] = shape.__subclasses__()
    if not kinds:
        yield shape
    for kind in kinds:
        yield from _leaves(kind)
