"""What a kind of goal is."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from monstertable.rampage.rules import (
    HERO,
    HOUSE,
    Building,
    Category,
    D,
    Effect,
    Figure,
    Memo,
    Point,
    Role,
    Rule,
    Table,
    Terms,
    bearing,
    counted,
    declare,
    toward,
)

State = Literal["open", "met", "failed"]

# For bots, in wounds.
INCH = 0.2  # from what the main goal is about
QUARRY = 2.0  # how many times its usual worth a wound has, when a goal turns on it


class Standing(Memo, tag="standing"):
    state: State = "open"
    tally: int = 0  # whatever its kind counts


class Progress(NamedTuple):
    done: int
    of: int
    words: str


class Goal(Rule):
    """It has one effect for each goal of its kind that the mission sets. Any hook may count for it, or advise
    the bots of either side."""

    takes: tuple[str, ...] = ()  # the keys that a mission's file has to give it
    is_kept = False  # it is met by lasting until the mission is won, and not by `progress`
    can_be_main = True
    priority = 12  # it counts before the mission judges

    def sentence(self, table: Table, terms: Terms) -> str:
        """What the player has to do."""
        raise NotImplementedError

    def progress(self, table: Table, effect: Effect) -> Progress:
        """Pure. How much is done; or of a goal that is kept, how much is left to lose."""
        raise NotImplementedError

    def setback(self, table: Table, effect: Effect) -> str | None:
        """Pure. A sentence on why it can no longer be met."""
        return None

    def objection(self, table: Table, terms: Terms) -> str | None:
        """A sentence on why this table can never see it met."""
        return None

    def subjects(self, table: Table, effect: Effect) -> Iterable[Building | Figure]:
        """Pure. What to mark on the table."""
        terms = terms_of(table, effect)
        return [*standing(table, terms), *(f for f in table.figures() if f.monster in terms.monsters)]


def goal(name: str) -> Callable[[type[D]], type[D]]:
    return declare(Category.GOAL, name, HOUSE, slug=f"goal-{name.lower().replace(' ', '-')}")


def terms_of(table: Table, effect: Effect) -> Terms:
    assert table.battle.mission
    return table.battle.mission.goals[effect.amount]


def is_open(effect: Effect) -> bool:
    return effect.recall(Standing).state == "open"


def is_main(effect: Effect) -> bool:
    return effect.amount == 0


def tally(effect: Effect) -> int:
    return effect.recall(Standing).tally


def count_one(effect: Effect) -> None:
    if is_open(effect):
        effect.edit(Standing).tally += 1


def out_of(done: int, of: int, noun: str) -> Progress:
    return Progress(min(done, of), of, f"{min(done, of)} of {counted(of, noun)}")


def is_friend(table: Table, figure: Figure) -> bool:
    """Whether it is on the player's side."""
    return table.monster(figure).side == HERO


def is_hero(figure: Figure) -> bool:
    """Whether it is the player's own monster, or a member of it."""
    return figure.monster == HERO and figure.role is not Role.COPY


def heroes(table: Table) -> list[Figure]:
    return list(filter(is_hero, table.figures()))


def foes(table: Table) -> list[Figure]:
    """The enemy's own figures, the destroyed included."""
    return [f for f in table.state.figures if not is_friend(table, f) and f.role is not Role.COPY]


def fallen(table: Table) -> int:
    """How many of those are destroyed. Members that have merged into another figure have no wounds either."""
    return sum(1 - max(1, foe.members) if foe.wounds else 1 for foe in foes(table))


def too_few_foes(table: Table, count: int) -> str | None:
    there = len(foes(table))
    return f"The enemy has only {counted(there, 'figure')}." if there < count else None


def no_foe_left(table: Table) -> str | None:
    return None if table.sides() - {HERO} else "No enemy is left."


def standing(table: Table, terms: Terms) -> list[Building]:
    return [table.battle.field.buildings[index] for index in terms.buildings if table.state.sections[index]]


def beside(table: Table, figure: Figure, target: Building | Figure) -> Point:
    """A place from which it would have the target in reach."""
    spot, girth = table.spot(target, figure.at), target.radius if isinstance(target, Figure) else 0
    return toward(spot, bearing(spot, figure.at), girth + figure.radius + 1)


def shortfall(table: Table, figure: Figure, targets: Iterable[Building | Figure]) -> float:
    """The inches that it has to go, to have the nearest of them well in reach."""
    return max(0.0, min((table.gap(figure, target) for target in targets), default=0.0) - 1.5)


def listed(names: Iterable[str]) -> str:
    *others, last = dict.fromkeys(names)
    return f"{', '.join(others)} and {last}" if others else last


def called(table: Table, building: Building) -> str:
    """In the middle of a sentence."""
    name = table.name(building)
    return f"the {name}" if building.name and not name.lower().startswith("the ") else name
