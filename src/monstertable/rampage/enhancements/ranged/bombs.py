"""Bombs that land where chance takes them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from monstertable.rampage.rules import (
    D10,
    STATED,
    Action,
    Attack,
    Boost,
    Boosted,
    Building,
    Category,
    Circle,
    ExplosionEvent,
    Figure,
    Harm,
    Input,
    Mark,
    Pick,
    Point,
    RangedAttack,
    Reach,
    Roll,
    Table,
    Target,
    Trigger,
    Use,
    atomic,
    choose,
    damage_value,
    declare,
    expected_loss,
    helper,
    roll,
    rounded,
    toward,
    written,
)

_LONGEST_THROW = 2 * len(D10)


@dataclass
class Lobbed(Trigger):
    """A bomb is in the air, and its two dice point different ways."""

    bombs: "ChaosBombs"
    landings: dict[str, Point]  # by direction

    def prompt(self, table: Table) -> str:
        return "Choose which die the bomb follows."


@atomic("Chaos Bombs", points=25, energy=2, source=STATED)
class ChaosBombs(Boosted, RangedAttack):
    """It lobs one bomb for each {energy} energy. Each lands 2d10" away, whatever lies between, and inflicts
    {wounds} wounds on everything within {blast}" of it. Each of those two dice also points in a random
    direction, and the player picks the one that the bomb follows. A bomb is {width}" across."""

    rulings = (
        "There is no roll to hit. The distance runs from the centre of its base, so a short one can harm it.",
        "The number of bombs is chosen first, and they go off one at a time.",
    )
    wounds, blast, width, is_area = 2, 1, 1, True

    def base_reach(self, table: Table, use: Use) -> Reach:
        return Reach(Circle(use.figure.at, 0), _LONGEST_THROW)

    def boosts(self) -> Sequence[Boost]:
        return (Boost("count", "Bombs", range(1, 11), self.energy),)

    def victims_of(self, table: Table, use: Use) -> list[Target]:
        return []  # nobody knows until the bombs land

    def refusal(self, table: Table, use: Use) -> str | None:
        return None

    def prepare(self, table: Table, attack: Attack) -> None:
        attack.automatic = True

    def deliver(self, table: Table, use: Use) -> None:
        for _ in range(use.number("count", 1)):
            at = self._lob(table, use)
            text = f"A bomb bursts at {written(at)}."
            table.log(ExplosionEvent(text, figure=use.figure.id, marks=[self.burst(at)]))
            self.strike_each(table, use, self.caught(table, at))

    @helper
    def burst(self, at: Point) -> Mark:
        return Mark("area", at, self.width / 2 + self.blast)

    @helper
    def caught(self, table: Table, at: Point) -> list[Target]:
        bomb = Circle(at, self.width / 2)
        return [target for target in table.targets() if table.within(bomb, target, self.blast)]

    @helper
    def hit_worth(self, table: Table, user: Figure, target: Target) -> float:
        return damage_value(
            table, user, target, expected_loss(table, Harm(target, self.wounds, user, self.name))
        )

    def _lob(self, table: Table, use: Use) -> Point:
        user, reach = use.figure, self.reach_of(table, use)
        thrown = sum(roll(table, user, Roll.DISTANCE, "for how far a bomb flies") for _ in range(2))
        ways = [roll(table, user, Roll.DIRECTION, "for which way a die points") for _ in range(2)]
        inches = thrown * reach.inches / _LONGEST_THROW
        landings = {str(way): rounded(toward(reach.origin.at, way, inches)) for way in ways}
        open_choice = len(landings) > 1 and table.present(user)
        aim = choose(table, user, Lobbed(self, landings), "Follow the first die") if open_choice else None
        return landings[aim.choices[AimBomb.key] if aim else str(ways[0])]

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        reach = self.reach_of(table, use)
        return [Mark("range", reach.origin.at, reach.inches + self.width / 2 + self.blast)]

    def worth(self, table: Table, use: Use) -> float:
        user, scale = use.figure, self.reach_of(table, use).inches / _LONGEST_THROW
        worth = 0.0
        for target in table.targets():
            radius = sum(target.size) / 4 if isinstance(target, Building) else target.radius
            chance = _lands_near(math.dist(user.at, target.at), radius + self.width / 2 + self.blast, scale)
            if chance:
                # Of the two dice, it follows one that finds an enemy, and avoids one that finds a friend.
                hit = self.hit_worth(table, user, target)
                worth += hit * (1 - (1 - chance) ** 2 if hit > 0 else chance**2)
        return worth * use.number("count", 1)


@declare(Category.ACTION, "Aim Bomb", STATED)
class AimBomb(Action):
    """The player picks which of its two dice a Chaos Bomb follows."""

    key = "direction"
    triggers, is_free, announced = (Lobbed,), True, False

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        _, landings = _in_the_air(use)
        labels = {way: f"{way}°, to {written(at)}" for way, at in landings.items()}
        return (Pick(self.key, "Direction", labels),)

    def marks_of(self, table: Table, use: Use) -> Iterable[Mark]:
        bombs, landings = _in_the_air(use)
        return [bombs.burst(at) for way, at in landings.items() if use.choices.get(self.key, way) == way]

    def worth(self, table: Table, use: Use) -> float:
        """Against passing, which follows the first die."""
        bombs, landings = _in_the_air(use)
        first, chosen = (
            sum(bombs.hit_worth(table, use.figure, target) for target in bombs.caught(table, at))
            for at in (next(iter(landings.values())), landings[use.choices[self.key]])
        )
        return chosen - first


def _in_the_air(aim: Use) -> tuple[ChaosBombs, dict[str, Point]]:
    assert isinstance(aim.trigger, Lobbed)
    return aim.trigger.bombs, aim.trigger.landings


def _lands_near(apart: float, radius: float, scale: float) -> float:
    """The chance that 2d10 times `scale`, in a random direction, ends within `radius` of a point."""
    chance = 0.0
    for total in range(2, _LONGEST_THROW + 1):
        thrown, ways = total * scale, len(D10) - abs(total - len(D10) - 1)
        if thrown + apart <= radius:
            chance += ways
        elif abs(thrown - apart) < radius:
            cosine = (thrown**2 + apart**2 - radius**2) / (2 * thrown * apart)
            chance += ways * math.acos(max(-1, min(1, cosine))) / math.pi
    return chance / len(D10) ** 2
