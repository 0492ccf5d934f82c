"""Goals that are kept by lasting, and lost by going over a limit."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HERO,
    Effect,
    Figure,
    Harm,
    Point,
    Table,
    Target,
    Terms,
    bearing,
    counted,
    toward,
)

from .base import (
    INCH,
    QUARRY,
    Goal,
    Progress,
    Standing,
    beside,
    goal,
    heroes,
    is_friend,
    is_hero,
    is_main,
    is_open,
    shortfall,
    tally,
    terms_of,
)

SAFE = 12  # for bots, the inches from an enemy beyond which more make no difference


class Lasting(Goal):
    """As a main goal, it has the player's monster keep away, and the enemy give chase."""

    is_kept = True

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        return worth * QUARRY if is_main(effect) and isinstance(target, Figure) and is_hero(target) else worth

    def list_bot_goals(self, table: Table, effect: Effect, figure: Figure) -> Iterable[Point]:
        if not is_main(effect) or figure.unit:
            return
        if not is_friend(table, figure):
            yield from (beside(table, figure, hero) for hero in heroes(table)[:1])
        elif is_hero(figure) and (enemies := table.enemies(figure)):
            nearest = min(enemies, key=lambda enemy: table.gap(figure, enemy))
            away, edge = bearing(nearest.at, figure.at), table.battle.field.size - figure.radius
            for x, y in (toward(figure.at, away + turn, SAFE) for turn in (0, -60, 60, -110, 110)):
                yield min(max(x, figure.radius), edge), min(max(y, figure.radius), edge)

    def modify_place_value(self, table: Table, effect: Effect, figure: Figure, worth: float) -> float:
        if not is_main(effect) or figure.unit:
            return worth
        if is_hero(figure):
            return worth + INCH * min(SAFE, shortfall(table, figure, table.enemies(figure)))
        return (
            worth if is_friend(table, figure) else worth - INCH / 2 * shortfall(table, figure, heroes(table))
        )


@goal("Survive")
class Survive(Lasting):
    """The player's monster has to last until the end."""

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Survive for {counted(table.last_round(), 'round')}."

    def progress(self, table: Table, effect: Effect) -> Progress:
        rounds = table.last_round()
        over = max(0, table.state.round - 1)
        return Progress(over, rounds, f"{counted(rounds - over, 'round')} to go")


@goal("Endure")
class Endure(Lasting):
    """The player's monster may lose only so many wounds in all. Healing does not take them off the count."""

    takes = ("count",)

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Lose no more than {counted(terms.count, 'wound')}."

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        if isinstance(harm.target, Figure) and is_hero(harm.target) and is_open(effect):
            effect.edit(Standing).tally += harm.lost

    def progress(self, table: Table, effect: Effect) -> Progress:
        count = terms_of(table, effect).count
        return Progress(max(0, count + 1 - tally(effect)), count + 1, f"{tally(effect)} lost")

    def setback(self, table: Table, effect: Effect) -> str | None:
        over = tally(effect) > terms_of(table, effect).count
        return f"{table.battle.designs[HERO].name} has lost too many wounds." if over else None


@goal("Hurry")
class Hurry(Goal):
    """Only a side goal. The mission has to be won in so many rounds."""

    takes, is_kept, can_be_main = ("count",), True, False

    def sentence(self, table: Table, terms: Terms) -> str:
        return f"Win by the end of round {terms.count}."

    def progress(self, table: Table, effect: Effect) -> Progress:
        count = terms_of(table, effect).count
        left = max(0, count + 1 - max(1, table.state.round))
        return Progress(left, count, f"{counted(left, 'round')} left")

    def setback(self, table: Table, effect: Effect) -> str | None:
        return "It took too long." if table.state.round > terms_of(table, effect).count else None
