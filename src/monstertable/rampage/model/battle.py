"""What is fixed when a battle begins."""

from collections.abc import Sequence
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

    def name_of(self, monster: int) -> str:
        return monster_name(self.designs, monster)


def monster_name(designs: Sequence[Design], index: int) -> str:
    """Of a whole monster, swarm or force, with a number if an earlier one has the same name."""
    name = designs[index].name
    namesakes = sum(earlier.name == name for earlier in designs[:index])
    return f"{name} ({namesakes + 1})" if namesakes else name
