"""A monster in several places at once."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from monstertable.rampage.enhancements.common import already_acted
from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    TURN_PHASES,
    Action,
    Category,
    Declared,
    Figure,
    Input,
    Mark,
    Phase,
    Points,
    Price,
    Role,
    Table,
    Targets,
    Use,
    VanishEvent,
    atomic,
    base_radius,
    declare,
    heal,
    place,
    remove,
    wound,
)

KEPT_COPY = 0.5  # what a copy that lives on is worth beyond its wound


@atomic("Multiplicity", points=50, energy=2, source=STATED)
class Multiplicity(Action):
    """As its whole action in any phase of its turn, it may split off copies, for {energy} energy and {wounds}
    wound each. A copy appears within {range}". It has the original's statistics, one wound, and no
    enhancements or power."""

    rulings = (
        "It cannot spend its last wound.",
        "Copies act in its turn from this phase on, and vanish when it is destroyed.",
    )
    sources = {"range": HOUSE}
    wounds, range = 1, 2.0
    phases, ends_phase = TURN_PHASES, True

    def unavailable(self, table: Table, use: Use) -> str | None:
        if reason := already_acted(table, use.figure):
            return reason
        return None if any(self._points(table, use).spots(table, use)) else "There is no room for a copy."

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (self._points(table, use),)

    def base_price(self, table: Table, use: Use) -> Price:
        count = max(1, len(use.points))
        return Price(self.energy * count, self.wounds * count)

    def commit(self, table: Table, use: Use) -> None:
        wound(table, use.figure, use.bled, None, self.name, absorbable=False)

    def resolve(self, table: Table, use: Use) -> None:
        original, figures = use.figure, table.state.figures
        for point in use.points or list(self._points(table, use).spots(table, use))[:1]:
            number = 1 + sum(f.monster == original.monster and f.role is Role.COPY for f in figures)
            copy = replace(original, id=f"m{len(figures)}", name=f"{original.name} (copy {number})", done=[])
            copy.role, copy.wounds, copy.max_wounds = Role.COPY, 1, 1
            copy.radius, copy.used, copy.attacked_in = _base(table, original), [], [*original.attacked_in]
            copy.attacks_made = copy.shots_fired = 0
            copy.on_table = copy.prone = copy.flying = copy.ran = False
            figures.append(copy)
            place(table, copy, point, f"{copy.name} appears at {{at}}.")

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def worth(self, table: Table, use: Use) -> float:
        figure, count = use.figure, max(1, len(use.points))
        in_the_fight = any(table.within(figure, enemy, 6) for enemy in table.enemies(figure))
        if not in_the_fight or figure.wounds - count < 5 or len(_copies(table, figure)) + count > 2:
            return -1.0
        return 0.5 * count if table.state.phase in (Phase.RANGED, Phase.HEALING) else 0.0

    def _points(self, table: Table, use: Use) -> Points:
        return Points(_base(table, use.figure), self.range, least=0, most=10)


@declare(Category.ACTION, "Cancel Copies", STATED)
class CancelCopies(Action):
    """At any time in its turn, a monster may take back any of its copies, and the wound that each cost."""

    rulings = (
        "This never raises it above its maximum. With no target named, every copy is taken back.",
        "It is an action. It is also offered when a copy is attacked in that turn, as in a retaliation.",
    )
    phases, triggers, granted_by = TURN_PHASES, (Declared,), Multiplicity.slug
    is_healing = True

    def applies(self, table: Table, use: Use) -> bool:
        copies, trigger = _copies(table, use.figure), use.trigger
        if isinstance(trigger, Declared):
            return table.state.active == use.figure.monster and any(map(trigger.threatens, copies))
        return bool(copies)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        copies = _copies(table, use.figure)
        return (Targets(least=0, most=len(copies), among=tuple(copies)),)

    def refusal(self, table: Table, use: Use) -> str | None:
        others = [target for target in use.targets if target not in _copies(table, use.figure)]
        return f"{table.name(others[0])} is not a copy of {use.figure.name}." if others else None

    def resolve(self, table: Table, use: Use) -> None:
        for copy in _copies(table, use.figure):
            if copy in use.targets or not use.targets:
                table.log(VanishEvent(f"{copy.name} vanishes.", figure=copy.id))
                remove(table, copy)
                heal(table, use.figure, Multiplicity.wounds)

    def worth(self, table: Table, use: Use) -> float:
        if isinstance(use.trigger, Declared) and len(use.targets) == 1:
            return min(1.0, use.trigger.threat(table, use.victim)) - KEPT_COPY
        return 1.0 if use.figure.wounds <= 2 else -0.1


def _copies(table: Table, figure: Figure) -> list[Figure]:
    return [other for other in table.figures(table.monster(figure)) if other.role is Role.COPY]


def _base(table: Table, original: Figure) -> float:
    """The radius of a copy's. It has the original's size, but no enhancement that has shrunk it."""
    return base_radius(original.size, table.settings, member=original.members == 1)
