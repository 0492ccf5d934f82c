"""What is fixed when a battle begins."""

from dataclasses import dataclass

from .battlefield import Battlefield
from .design import Design
from .mission import Mission
from .ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Battle:
    ruleset: Ruleset
    field: Battlefield
    designs: tuple[Design, ...]  # one for each monster
    names: tuple[str, ...]  # one for each seat
    edge_shift: int  # each side deploys where the side this many places after it would
    mission: Mission | None = None
