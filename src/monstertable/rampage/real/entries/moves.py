"""Ways of moving, and of making another move."""

from collections.abc import Sequence

from ...enhancements.movement.electric_routing import ElectricRouting
from ...enhancements.movement.gliding import GlideMembrane
from ...enhancements.movement.leaping import LeapingBlast
from ...enhancements.special.hypnosis import HypnoticLure
from ...rules import (
    Attack,
    Building,
    Circle,
    Effect,
    Figure,
    Input,
    Phase,
    Point,
    RangedAttack,
    Reach,
    Shape,
    Table,
    Target,
    Use,
    offered,
    unavailable,
)
from ..facts import NO, Fact, statements
from ..paths import Anywhere
from ..table import real
from ..wording import length
from .adapting import adapts


def is_near_a_building(table: Table, figure: Figure, inches: float) -> bool:
    words = f"within {length(inches)} of a building"
    return bool(table.ground.buildings) and real(table).is_so(f"wired:{inches:g}", figure, words)


@adapts
class _ElectricRouting(ElectricRouting):
    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return super().inputs(table, use)[1:]

    def resolve(self, table: Table, use: Use) -> None:
        real(table).instruct(f"Put {use.figure.name} within {length(self.range)} of another building.")
        super().resolve(table, use)

    def _near(self, table: Table, use: Use, at: Point) -> list[Building]:
        wired = at != use.figure.at or is_near_a_building(table, use.figure, self.range)
        return table.ground.buildings if wired else []


@adapts
class _GlideMembrane(GlideMembrane):
    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return ()


@adapts
class _LeapingBlast(LeapingBlast):
    def refusal(self, table: Table, use: Use) -> str | None:
        shots = (offer for offer in offered(table, use.figure, Phase.RANGED) if not unavailable(table, offer))
        if not any(isinstance(shot.action, RangedAttack) and not shot.action.is_area for shot in shots):
            return f"{use.figure.name} has no ranged attack to make."
        hidden = self._sole_screen(table, use.figure, use.targets[0])
        return None if hidden else f"{self.name} needs a target hidden by one piece of terrain."

    def attacks_of(self, table: Table, use: Use) -> list[Attack]:
        return []

    def resolve(self, table: Table, use: Use) -> None:
        use.figure.facing = real(table).new_facing()
        table.attach(self._leap(use))

    def modify_reach(self, table: Table, effect: Effect, use: Use, reach: Reach) -> None:
        sprays = isinstance(use.action, RangedAttack) and use.action.is_spray
        if sprays and use.targets and self._sole_screen(table, use.figure, use.targets[0]):
            beyond = use.figure.at[0] + 1, use.figure.at[1]
            real(table).mark("beyond", "where the spray comes down", beyond)
            reach.origin = Circle(beyond, self._spray_tip)

    def _sole_screen(self, table: Table, figure: Figure, target: Target) -> Shape | None:
        here, one, other = real(table), real(table).thing(figure), real(table).thing(target)
        words = f"hidden from {one.name} by just one piece of terrain"
        where = f"screened {one.base} {other.base} {here.scenery}"
        fact = Fact(
            f"screened {one.id} {other.id}",
            where,
            f"Is {other.name} {words}?",
            claims=statements(other.name, words),
        )
        return Anywhere() if table.ground.screens and here.survey.holds(fact) else None

    def _overgrown(self, table: Table, figure: Figure) -> bool:
        words = "in terrain that gives cover"
        return bool(table.ground.covering) and real(table).is_so("overgrown", figure, words, hope=NO)


@adapts
class _HypnoticLure(HypnoticLure):
    def refusal(self, table: Table, use: Use) -> str | None:
        if reason := super().refusal(table, use):
            return reason
        facing = real(table).is_so(f"facing:{use.figure.id}", use.victim, f"facing {use.figure.name}")
        return None if facing else f"{use.victim.name} is not facing {use.figure.name}."

    def resolve(self, table: Table, use: Use) -> None:
        real(table).way = f"straight towards {use.figure.name}"
        super().resolve(table, use)
