"""Goals that are about beating the enemy, and how it is done."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HERO,
    Attack,
    Building,
    Effect,
    Figure,
    Point,
    Table,
    Target,
    Terms,
    Use,
    counted,
)
from monstertable.rampage.variants.scenarios.base import side_score
from monstertable.rampage.variants.scenarios.infection import AlienInfection, Infection
from monstertable.rampage.variants.scenarios.monster_ball import MonsterBall

from .base import (
    INCH,
    QUARRY,
    Goal,
    Progress,
    beside,
    count_one,
    fallen,
    foes,
    goal,
    is_friend,
    is_main,
    listed,
    no_foe_left,
    out_of,
    shortfall,
    tally,
    terms_of,
    too_few_foes,
)
from .judging import SCENERY


@goal("Defeat")
class Defeat(Goal):
    """The enemies that are named have to be destroyed, by whatever means."""

    takes = ("monsters",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Defeat {listed(table.battle.designs[index].name for index in terms.monsters)}."

    def progress(self, table: Table, effect: Effect) -> Progress:
        named = [foe for foe in foes(table) if foe.monster in terms_of(table, effect).monsters]
        left, whole = sum(foe.wounds for foe in named), max(1, sum(foe.max_wounds for foe in named))
        return Progress(whole - left, whole, f"{counted(left, 'wound')} to go")

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        named = isinstance(target, Figure) and target.monster in terms_of(table, effect).monsters
        return worth * QUARRY if named and is_main(effect) and is_friend(table, figure) else worth

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        return [beside(table, figure, each) for each in self._far_quarry(table, effect, figure)]

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        return worth - INCH / 2 * shortfall(table, figure, self._far_quarry(table, effect, figure))

    def _far_quarry(self, table: Table, effect: Effect, figure: Figure) -> list[Building | Figure]:
        """A bot goes for its nearest enemy unasked, so it needs telling only while there are others."""
        if not is_main(effect) or not is_friend(table, figure) or figure.unit:
            return []
        named = list(self.subjects(table, effect))
        return named if len(named) < len(table.enemies(figure)) else []


@goal("Rout")
class Rout(Goal):
    """So many of the enemy's figures have to be destroyed. Each military unit and member of a swarm is one,
    and a copy is none."""

    takes = ("count",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Destroy {terms.count} of the enemy."

    def objection(self, table: Table, terms: Terms) -> str | None:
        return too_few_foes(table, terms.count)

    def progress(self, table: Table, effect: Effect) -> Progress:
        count = terms_of(table, effect).count
        done = min(count, fallen(table))
        return Progress(done, count, f"{done} of {count} destroyed")


@goal("Hunt")
class Hunt(Goal):
    """For Alien Infection. The player's side has to destroy the alien's host, or else every enemy."""

    def sentence(self, table: Table, terms: Terms) -> str:
        return "Destroy the alien's host."

    def objection(self, table: Table, terms: Terms) -> str | None:
        return None if table.effect(AlienInfection.slug) else 'It needs scenario = "alien-infection".'

    def progress(self, table: Table, effect: Effect) -> Progress:
        alien = _alien(table)
        slain = alien.slayer is not None and table.state.monsters[alien.slayer].side == HERO
        if slain or no_foe_left(table):
            return Progress(1, 1, "")
        if alien.host < 0:
            return Progress(0, 1, "it has no host yet")
        host = table.state.figures[alien.host]
        if is_friend(table, host):
            return Progress(0, 1, f"it is in {host.name}: get close to an enemy")
        lost = min(host.max_wounds - host.wounds, host.max_wounds - 1)
        return Progress(lost, host.max_wounds, f"{host.name}, with {counted(host.wounds, 'wound')}")

    def subjects(self, table: Table, effect: Effect) -> Iterable[Building | Figure]:
        return [foe for foe in foes(table) if foe.monster == _alien(table).host and table.present(foe)]


def _alien(table: Table) -> Infection:
    infection = table.effect(AlienInfection.slug)
    assert infection
    return infection.recall(Infection)


@goal("Score")
class Score(Goal):
    """The player's side has to reach a score, as the scenario counts it. In Monster Ball that is goals."""

    takes = ("count",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Score {counted(terms.count, _unit(table))}."

    def progress(self, table: Table, effect: Effect) -> Progress:
        return out_of(max(0, side_score(table, HERO)), terms_of(table, effect).count, _unit(table))

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        scores = is_main(effect) and isinstance(target, Building) and _unit(table) == "point"
        return worth / SCENERY if scores and is_friend(table, figure) else worth


def _unit(table: Table) -> str:
    return "goal" if table.effect(MonsterBall.slug) else "point"


@goal("Ambush")
class Ambush(Goal):
    """The player's side has to hit an enemy from the rear, with so many attacks."""

    takes = ("count",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Hit an enemy from the rear{_times(terms.count)}."

    def on_attack_made(self, table: Table, effect: Effect, attack: Attack) -> None:
        by, target = attack.attacker, attack.target
        on_a_foe = isinstance(target, Figure) and is_friend(table, by) and not is_friend(table, target)
        if on_a_foe and attack.from_rear and attack.hits:
            count_one(effect)

    def progress(self, table: Table, effect: Effect) -> Progress:
        return out_of(tally(effect), terms_of(table, effect).count, "hit")

    def setback(self, table: Table, effect: Effect) -> str | None:
        return no_foe_left(table) if is_main(effect) else None


@goal("Use")
class UseAction(Goal):
    """Only a side goal. The player's side has to take the action that is named, so many times. It need not
    succeed."""

    takes, can_be_main = ("action", "count"), False

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Use {table.index.rules[terms.action].name}{_times(terms.count)}."

    def on_use_paid(self, table: Table, effect: Effect, use: Use) -> None:
        if use.action.slug == terms_of(table, effect).action and is_friend(table, use.figure):
            count_one(effect)

    def progress(self, table: Table, effect: Effect) -> Progress:
        count = terms_of(table, effect).count
        return Progress(tally(effect), count, f"{tally(effect)} of {count}")


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")
