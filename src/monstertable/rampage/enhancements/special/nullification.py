"""Cancelling another monster's atomic enhancement."""

from collections.abc import Iterable

from monstertable.rampage.rules import STATED, Action, CancelledEvent, Mark, Paid, Price, Table, Use, atomic


@atomic("Atomic Nullification", points=50, energy=1, source=STATED)
class AtomicNullification(Action):
    """When an enemy within {range}" has paid for an atomic enhancement, and before anything is rolled, it
    may cancel that use. This costs what the enemy spent, plus {energy}."""

    rulings = ("It needs no sight. It answers any reaction, itself included.",)
    range = 18
    triggers, answers_reactions = (Paid,), True

    def applies(self, table: Table, use: Use) -> bool:
        user = _answered(use).figure
        return table.opposed(use.figure, user) and table.within(use.figure, user, self.range)

    def base_price(self, table: Table, use: Use) -> Price:
        return Price(_answered(use).paid + self.energy)

    def resolve(self, table: Table, use: Use) -> None:
        other = _answered(use)
        other.cancelled = True
        table.log(CancelledEvent(f"{other.action.name} comes to nothing.", figure=other.figure.id))

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def worth(self, table: Table, use: Use) -> float:
        other = _answered(use)
        return max(other.action.worth(table, other), 0.1 * other.paid)


def _answered(use: Use) -> Use:
    assert isinstance(use.trigger, Paid)
    return use.trigger.use
