"""Everything that a battle's log can say. The client's types are generated from these.

`figure` is the id of whoever acts, `target` that of what is acted on, and `rule` a slug. Stored games keep
their events, so a field that is added later must be optional.
"""

from collections.abc import Iterator

import msgspec
from msgspec import UNSET, UnsetType

from ....engine.decision import Event
from ...model.battlefield import Point
from ...model.state import Phase
from .marks import Mark
from .modifiers import Modifier
from .rolls import Roll


class BattleEvent(msgspec.Struct, tag_field="type", gc=False):
    text: str

    def plain(self) -> Event:
        """As the engine keeps it."""
        fields = msgspec.structs.asdict(self)
        del fields["text"]
        data = {name: value for name, value in fields.items() if value is not UNSET}
        return Event(str(self.__struct_config__.tag), self.text, data)


class RollEvent(BattleEvent):
    """One die. Its type is the die's purpose."""

    figure: str | None  # None for the table's own
    roll: int
    passed: bool | None  # None if it needs no number


class ToHitEvent(RollEvent, tag=Roll.TO_HIT.value):
    target: str
    target_number: int
    modifiers: list[Modifier]
    natural: bool
    origin: Point
    wounds_per_hit: int | UnsetType = UNSET  # before absorbing


class AbsorbEvent(BattleEvent, tag=Roll.ABSORB.value):
    """One die of a figure's, or all the `rolls` of the building `target`."""

    figure: str | UnsetType = UNSET
    roll: int | UnsetType = UNSET
    passed: bool | UnsetType = UNSET
    toughness: int | UnsetType = UNSET
    target: str | UnsetType = UNSET
    rolls: list[int] | UnsetType = UNSET


class InitiativeEvent(RollEvent, tag=Roll.INITIATIVE.value):
    pass


class PowerEvent(RollEvent, tag=Roll.POWER.value):
    power: int | UnsetType = UNSET  # the pool that this roll gives


class MilitaryEvent(RollEvent, tag=Roll.MILITARY.value):
    pass


class CheckEvent(RollEvent, tag=Roll.CHECK.value):
    pass


class HealEvent(RollEvent, tag=Roll.HEAL.value):
    pass


class DistanceEvent(RollEvent, tag=Roll.DISTANCE.value):
    pass


class CountEvent(RollEvent, tag=Roll.COUNT.value):
    pass


class DirectionEvent(RollEvent, tag=Roll.DIRECTION.value):
    pass


class ChartEvent(RollEvent, tag=Roll.CHART.value):
    pass


class RoundEvent(BattleEvent, tag="round"):
    round: int


class OrderEvent(BattleEvent, tag="order"):
    order: list[int]


class TurnEvent(BattleEvent, tag="turn"):
    figure: str


class PhaseEvent(BattleEvent, tag="phase"):
    phase: Phase
    figure: str | UnsetType = UNSET


class ResultEvent(BattleEvent, tag="result"):
    winners: list[int]


class ConcedeEvent(BattleEvent, tag="concede"):
    seat: int


class UseEvent(BattleEvent, tag="use"):
    figure: str
    rule: str
    targets: list[str]
    energy: int
    marks: list[Mark]


class LostEvent(BattleEvent, tag="lost"):
    figure: str
    rule: str | UnsetType = UNSET


class CancelledEvent(BattleEvent, tag="cancelled"):
    figure: str


class BidEvent(BattleEvent, tag="bid"):
    figure: str
    energy: int


class ClashEvent(BattleEvent, tag="clash"):
    figure: str


class EnergyEvent(BattleEvent, tag="energy"):
    figure: str
    energy: int


class DrainedEvent(BattleEvent, tag="drained"):
    figure: str


class MoveEvent(BattleEvent, tag="move"):
    figure: str
    path: list[Point]
    forced: bool


class PlaceEvent(BattleEvent, tag="place"):
    figure: str
    path: list[Point]


class FaceEvent(BattleEvent, tag="face"):
    figure: str


class StandEvent(BattleEvent, tag="stand"):
    figure: str


class KnockdownEvent(BattleEvent, tag="knockdown"):
    figure: str


class CrashEvent(BattleEvent, tag="crash"):
    figure: str
    target: str | UnsetType = UNSET


class WoundEvent(BattleEvent, tag="wound"):
    target: str
    wounds: int
    by: str | None
    cause: str
    left: int | UnsetType = UNSET  # wounds or sections


class HealedEvent(BattleEvent, tag="healed"):
    figure: str
    wounds: int
    left: int | UnsetType = UNSET  # wounds that it now has


class DestroyedEvent(BattleEvent, tag="destroyed"):
    figure: str


class VanishEvent(BattleEvent, tag="vanish"):
    figure: str


class DemolishedEvent(BattleEvent, tag="demolished"):
    target: str


class ExplosionEvent(BattleEvent, tag="explosion"):
    figure: str
    marks: list[Mark] | UnsetType = UNSET


class StatusEvent(BattleEvent, tag="status"):
    figure: str | UnsetType = UNSET
    rule: str | UnsetType = UNSET
    counters: int | UnsetType = UNSET


class TokenEvent(BattleEvent, tag="token"):
    target: str | UnsetType = UNSET
    figure: str | UnsetType = UNSET
    marks: list[Mark] | UnsetType = UNSET
    path: list[Point] | UnsetType = UNSET


class TerrainEvent(BattleEvent, tag="terrain"):
    pass


class BallEvent(BattleEvent, tag="ball"):
    figure: str | UnsetType = UNSET
    target: str | UnsetType = UNSET
    path: list[Point] | UnsetType = UNSET


class GoalEvent(BattleEvent, tag="goal"):
    figure: str


class InfectedEvent(BattleEvent, tag="infected"):
    figure: str


class PoisonEvent(BattleEvent, tag="poison"):
    figure: str
    statistic: str


class ExperienceEvent(BattleEvent, tag="experience"):
    figure: str
    earned: int


class MissionEvent(BattleEvent, tag="mission"):
    """A part of its story, or how one of its goals now stands."""

    goal: int | UnsetType = UNSET  # the main goal is 0
    state: str | UnsetType = UNSET  # open, met or failed


class RestartEvent(BattleEvent, tag="restart"):
    pass


def _tagged(kind: type[BattleEvent]) -> Iterator[type[BattleEvent]]:
    for each in kind.__subclasses__():
        if each is not RollEvent:
            yield each
        yield from _tagged(each)


EVENTS = {str(kind.__struct_config__.tag): kind for kind in _tagged(BattleEvent)}  # by type
