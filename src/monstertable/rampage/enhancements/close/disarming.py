"""Knocking a Hand Held item away, and getting it back."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from monstertable.rampage.enhancements.special.items import (
    DroppedItem,
    HandHeld,
    Retrieval,
    carried,
    dropped,
    item_name,
)
from monstertable.rampage.rules import (
    D10,
    FIGURES,
    STATED,
    Action,
    Attack,
    Category,
    CloseAttack,
    Direction,
    Figure,
    Input,
    Mark,
    Phase,
    Pick,
    Point,
    Points,
    Roll,
    Stat,
    StatusEvent,
    Table,
    Targets,
    Token,
    TokenEvent,
    Trigger,
    Type,
    Use,
    choose,
    declare,
    ranked,
    react,
    roll,
    rounded,
    toward,
    written,
)


@dataclass
class Loosened(Trigger):
    """An item has been knocked out of a figure's hands, and has not yet landed."""

    owner: Figure
    name: str

    def prompt(self, table: Table) -> str:
        return f"{self.owner.name} has lost its grip on its {self.name}."


@declare(Category.MANEUVER, "Disarm", STATED)
class Disarm(CloseAttack):
    """One natural attack on a named Hand Held item of the target's. A hit does not wound, but the item falls
    at its owner's feet, or the attacker may Fling it."""

    kinds, needs_arms = FIGURES, True

    def applies(self, table: Table, use: Use) -> bool:
        return any(carried(table, other) for other in self._others(table, use))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return *super().inputs(table, use), Pick("item", "Item", self._items(table, use))

    def prepare(self, table: Table, attack: Attack) -> None:
        slug, owner = attack.use.choices["item"], attack.use.victim
        if all(item.choice != slug for item in carried(table, owner)):
            attack.refusal = f"{owner.name} is not carrying {table.index.rules[slug].name} as an item."

    def after_hit(self, table: Table, attack: Attack, figure: Figure) -> None:
        slug, rules = attack.use.choices["item"], table.index.rules
        radius = table.rule(DroppedItem).width / 2
        at = next(Points(radius, within=0.2).spots(table, Use(self, figure)), figure.at)
        loosened = Loosened(figure, rules[slug].name)
        if fling := choose(table, attack.attacker, loosened, "Drop it at its feet"):
            inches = roll(table, attack.attacker, Roll.DISTANCE, f"for how far the {loosened.name} flies")
            at = _landing(table, fling, radius, inches)
        item = table.add_token(DroppedItem.slug, at, radius, figure)
        item.choice = slug
        text = f"The {loosened.name} of {figure.name} lands at {written(at)}, as {table.name(item)}."
        table.log(TokenEvent(text, figure=figure.id, target=item.id))

    def after_hit_value(self, table: Table, attack: Attack, figure: Figure) -> float:
        return 1.5

    def _items(self, table: Table, use: Use) -> dict[str, str]:
        """Those that others carry, the nearest first."""
        others = sorted(self._others(table, use), key=lambda other: table.gap(use.figure, other))
        return {item.choice: item_name(table, item) for other in others for item in carried(table, other)}

    def _others(self, table: Table, use: Use) -> list[Figure]:
        return [other for other in table.figures() if other.monster != use.figure.monster]


@declare(Category.ACTION, "Fling", STATED)
class Fling(Action):
    """A monster that has disarmed another may send the item 1d10" from its owner, in any direction and over
    anything in the way."""

    rulings = ("It stops at the table's edge.",)
    triggers, is_free = (Loosened,), True

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return Targets(among=(_owner(use),)), Direction()

    def refusal(self, table: Table, use: Use) -> str | None:
        return None if use.victim is _owner(use) else f"The item belongs to {_owner(use).name}."

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        owner = _owner(use)
        return [Mark("range", owner.at, owner.radius + table.thrown(use.figure, D10[-1]))]

    def worth(self, table: Table, use: Use) -> float:
        """The more room that there is for it to fly, the better."""
        return math.dist(_owner(use).at, _landing(table, use, 0, D10[-1])) / 20


def _owner(fling: Use) -> Figure:
    assert isinstance(fling.trigger, Loosened)
    return fling.trigger.owner


def _landing(table: Table, fling: Use, radius: float, inches: float) -> Point:
    owner, far = _owner(fling), table.battle.field.size - radius
    inches = table.thrown(fling.figure, inches)
    x, y = toward(owner.at, fling.number(Direction.key, 0), owner.radius + inches + radius)
    return rounded((min(max(x, radius), far), min(max(y, radius), far)))


@dataclass
class Stooping(Trigger):
    """A figure is reaching for its item."""

    subject_only = False
    figure: Figure
    name: str
    challengers: list[Figure] = field(default_factory=list)
    stopped: bool = False

    def subjects(self) -> list[Figure]:
        return []

    def prompt(self, table: Table) -> str:
        return f"{self.figure.name} is picking up its {self.name}."

    def open_to(self, table: Table, figure: Figure) -> bool:
        return table.present(figure) and not self.stopped and figure not in self.challengers


@declare(Category.ACTION, "Pick Up", STATED)
class PickUp(Action):
    """Its owner, and nobody else, may pick up a dropped item from within {range}"."""

    rulings = (
        "It does so before or after its move, or as its ranged phase starts. This takes no time.",
        "It may try for each item once a round.",
    )
    range = 2
    type, granted_by, phases = Type.MOVEMENT, HandHeld.slug, (Phase.MOVEMENT, Phase.RANGED)
    announced, follows_move = False, True

    def applies(self, table: Table, use: Use) -> bool:
        return bool(dropped(table, use.figure))

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Targets((Token,), among=tuple(dropped(table, use.figure))),)

    def refusal(self, table: Table, use: Use) -> str | None:
        figure, item = use.figure, _item(use)
        if item not in dropped(table, figure):
            return f"{table.name(item)} is not an item of {figure.name}."
        if not table.within(figure, item, self.range):
            return f'{figure.name} must be within {self.range}" of its {item_name(table, item)}.'
        if item.recall(Retrieval).tried_in == table.state.round:
            return f"{figure.name} has already been kept from its {item_name(table, item)} in this round."
        return None

    def resolve(self, table: Table, use: Use) -> None:
        figure, item = use.figure, _item(use)
        item.edit(Retrieval).tried_in = table.state.round
        stooping = Stooping(figure, item_name(table, item))
        react(table, stooping)
        if not stooping.stopped:
            table.log(
                TokenEvent(f"{figure.name} picks up its {stooping.name}.", figure=figure.id, target=item.id)
            )
            table.end(item, quietly=True)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        return [Mark("range", use.figure.at, use.figure.radius + self.range)]

    def worth(self, table: Table, use: Use) -> float:
        return 2.0


def _item(use: Use) -> Token:
    item = use.targets[0]
    assert isinstance(item, Token)
    return item


@declare(Category.ACTION, "Contest", STATED)
class Contest(Action):
    """An enemy within {range}" of a monster that is picking up an item may try to stop it. Each rolls a d10
    and adds its Dexterity. If the enemy's total is higher, the item stays where it is."""

    rulings = ("Each enemy may try once. A tie is rolled again, as for initiative.",)
    range = 3
    type, triggers, announced = Type.CLOSE, (Stooping,), False

    def applies(self, table: Table, use: Use) -> bool:
        assert isinstance(use.trigger, Stooping)
        owner = use.trigger.figure
        return table.opposed(use.figure, owner) and table.within(use.figure, owner, self.range)

    def resolve(self, table: Table, use: Use) -> None:
        stooping, enemy = use.trigger, use.figure
        assert isinstance(stooping, Stooping)
        stooping.challengers.append(enemy)
        rivals = [figure for figure in table.figures() if figure in (enemy, stooping.figure)]
        dexterity = {figure: table.stat(figure, Stat.DEXTERITY) for figure in rivals}
        why = f"and adds its Dexterity, to contest the {stooping.name}"
        stooping.stopped = ranked(table, rivals, Roll.CHART, why, bonuses=dexterity)[0] is enemy
        outcome = "keeps" if stooping.stopped else "fails to keep"
        text = f"{enemy.name} {outcome} {stooping.figure.name} from its {stooping.name}."
        table.log(StatusEvent(text, figure=enemy.id))

    def worth(self, table: Table, use: Use) -> float:
        return 1.0
