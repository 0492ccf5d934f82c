"""Growing and dwindling under the size rules."""

from collections.abc import Iterable, Sequence

from monstertable.rampage.basics import best_blow
from monstertable.rampage.rules import (
    SIZE_OPTION,
    SIZES,
    STATED,
    TURN_PHASES,
    Action,
    Declared,
    Effect,
    Figure,
    Input,
    Mark,
    Measure,
    Phase,
    Pick,
    Price,
    Provoked,
    Role,
    Shift,
    StatusEvent,
    Table,
    Until,
    Use,
    atomic,
    attacks_left,
    base_radius,
    settle,
    shifted,
)

from .shrink import Shrink


def resize(table: Table, figure: Figure, size: str) -> None:
    """Gives a figure that size and its base. Shrink ends first, or it would later restore the old base."""
    if shrunk := table.effect(Shrink.slug, figure):
        table.end(shrunk)
    figure.size, figure.radius = size, _radius(table, figure, size)
    if table.present(figure):
        settle(table, figure)
        shifted(table, figure, Shift.RESIZED)  # another base and reach may break a hold


def _radius(table: Table, figure: Figure, size: str) -> float:
    return base_radius(size, table.settings, member=figure.members == 1)


@atomic("Change Size", points=60, energy=3, source=STATED)
class ChangeSize(Action):
    """Until the round ends it takes any other size, with all that goes with that size, for {energy} energy
    a category. It may do so at any time before a roll to hit."""

    rulings = (
        "It is offered in the monster's own phases, when it is attacked, and before it retaliates.",
        "A second change in a round is paid from the size that it has by then.",
        "Its base changes too, and goes to the nearest clear spot if it no longer fits. This ends Shrink.",
        "Of a swarm, only the figure that uses it changes. A copy reverts with its maker.",
    )
    needs, status = (SIZE_OPTION,), "Changed size"
    phases, triggers = TURN_PHASES, (Declared, Provoked)

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        others = sorted(set(SIZES) - {use.figure.size}, key=lambda size: (_steps(use, size), SIZES[size]))
        return (Pick("size", "Size", {size: size.title() for size in others}),)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(self.energy * (_steps(use, use.choices["size"]) if use.choices else 1))

    def refusal(self, table: Table, use: Use) -> str | None:
        if isinstance(use.trigger, Declared) and not use.trigger.threatens(use.figure):
            return f"{self.name} would make no difference now."
        return None

    def matters(self, table: Table, use: Use) -> bool:
        if isinstance(use.trigger, Declared):
            return True
        return table.state.phase is Phase.CLOSE and self._gain(table, use) > 0

    def resolve(self, table: Table, use: Use) -> None:
        figure, size = use.figure, use.choices["size"]
        if not table.present(figure):
            return
        if table.effect(self.slug, figure) is None:
            table.add(self.slug, figure, Until.ROUND, figure).choice = figure.size
        text = f"{figure.name} is {size} until the round ends."
        table.log(StatusEvent(text, figure=figure.id, rule=self.slug))
        resize(table, figure, size)

    def on_ended(self, table: Table, effect: Effect) -> None:
        figure = table.figure(effect.figure)
        if table.present(figure) and figure.size != effect.choice:
            table.log(StatusEvent(f"{figure.name} is {effect.choice} again.", figure=figure.id))
        for each in table.state.figures:
            copied = each.role is Role.COPY and (each.monster, each.members) == (
                figure.monster,
                figure.members,
            )
            if (each is figure or copied) and each.size != effect.choice:
                resize(table, each, effect.choice)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        size = use.choices.get("size")
        return (
            [Mark("range", use.figure.at, _radius(table, use.figure, size) + SIZES[size].reach)]
            if size
            else []
        )

    def worth(self, table: Table, use: Use) -> float:
        return self._gain(table, use) if use.trigger or table.state.phase is Phase.CLOSE else 0.0

    def _gain(self, table: Table, use: Use) -> float:
        figure, size, before = use.figure, use.choices["size"], _prospects(table, use)
        with table.suppose(figure, size=size, radius=_radius(table, figure, size)):
            return _prospects(table, use) - before


def _steps(use: Use, size: str) -> int:
    return abs(SIZES[size].rank - SIZES[use.figure.size].rank)


def _prospects(table: Table, use: Use) -> float:
    """What the fight in hand promises the figure: its own blows, less those that it can expect."""
    figure = use.figure
    if isinstance(use.trigger, Declared):
        answer = _blows(table, figure) if use.trigger.action.natural else 0
        return answer - use.trigger.threat(table, figure)
    near = [e for e in table.enemies(figure) if table.within(e, figure, table.measure(e, Measure.REACH))]
    return _blows(table, figure) - (0 if use.trigger else sum(_blows(table, enemy) for enemy in near))


def _blows(table: Table, figure: Figure) -> float:
    return max(0.0, best_blow(table, figure) or 0) * attacks_left(table, figure)
