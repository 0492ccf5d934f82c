"""What the rules ask of the people at a real table, where nobody has told the program where anything is."""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from ...field.obstacle_map import Contact
from ...field.shapes import Circle
from ...model.battlefield import Building, Point
from ...model.state import Figure, Target
from .action import Use
from .attack import Attack, Cover, Harm, Reach
from .motion import Encounter, Knockback, Shift, Trip
from .rolls import Roll

T = TypeVar("T")


class People(Protocol):
    """Each method stands in for one piece of geometry or chance. Distances go through `Table.within`."""

    @property
    def asking(self) -> bool:
        """Whether a question would be put to them now, and not just supposed."""

    def hopefully(self, work: Callable[[], T]) -> T:
        """Pure work, done as if whatever is not known were favourable."""

    def aimed(self, aim: Callable[[], Attack]) -> Attack:
        """The attack, having asked only what makes a difference to it."""

    def decide(
        self, figure: Figure, kind: str, prompt: str, offers: list[Use], passing: str | None
    ) -> Use | None: ...

    def die(
        self,
        figure: Figure | None,
        purpose: Roll,
        faces: range,
        why: str,
        met_by: Callable[[int], bool] | None,
    ) -> int: ...

    def absorbing(self, harm: Harm) -> None:
        """The dice that follow are for these wounds."""

    def behind(self, figure: Figure, point: Point) -> bool: ...

    def cover(self, origin: Circle, target: Target) -> Cover: ...

    def beside(self, building: Building, figures: list[Figure], inches: float) -> list[Figure]: ...

    def sprayed(self, reach: Reach, target: Target) -> list[Target]: ...

    def encounters(self, trip: Trip, verb: str, how: Shift) -> Iterable[Encounter]:
        """What the path meets. Each is asked for once the last has happened."""

    def collision(self, knockback: Knockback) -> Contact | None: ...

    def new_place(self) -> Point: ...

    def put_down(self, figure: Figure) -> None:
        """It now stands wherever they have found room for it."""
