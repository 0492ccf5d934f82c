"""What a scenario is, and the standard one."""

from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    INFERRED,
    WOUNDS_A_ROUND,
    Building,
    Category,
    Effect,
    Ending,
    Figure,
    Harm,
    Role,
    Rule,
    Table,
    Target,
    declare,
)
from monstertable.rampage.variants.options.experience import Experience

STANDING_PER_SECTION = 2  # to a good monster, this many left standing count as one destroyed
LANDMARK_WEIGHT = 2  # what one section of a landmark counts as
TIE_BREAK = 0.1  # the share of a building's worth that is left where the score seldom decides


class Scenario(Rule):
    """Keeps the score, and ends the game when one side is left or time is up."""

    last_standing = "no enemy is left standing"

    def on_set_up(self, table: Table, effect: Effect) -> None:
        for monster in table.state.monsters:
            if monster.good:
                monster.score += _protected(table, sum(table.state.sections))

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        by, target = harm.by, harm.target
        if isinstance(target, Building):
            standing = sum(table.state.sections)
            for monster in table.state.monsters:
                if monster.good:
                    monster.score -= _protected(table, standing + harm.lost) - _protected(table, standing)
                elif by and by.monster == monster.index:
                    monster.score += harm.lost * _counts_as(table, target) * table.settings.section_score
        elif by and isinstance(target, Figure) and _scores(table, by, target):
            table.monster(by).score += harm.lost * table.settings.wound_score

    def on_destroyed(self, table: Table, effect: Effect, figure: Figure, harm: Harm) -> None:
        if harm.by and _scores(table, harm.by, figure) and table.lead(table.monster(figure)) is None:
            table.monster(harm.by).score += table.settings.destroy_score

    def last_round(self, table: Table, effect: Effect) -> int:
        return table.settings.rounds

    def list_last_rounds(self, table: Table, effect: Effect) -> Iterable[int]:
        return (self.last_round(table, effect),)

    def list_endings(
        self, table: Table, effect: Effect, stood: set[int], round_over: bool
    ) -> Iterable[Ending]:
        ending = self.ending(table, effect, stood, round_over)
        return (ending,) if ending else ()

    def ending(self, table: Table, effect: Effect, stood: set[int], round_over: bool) -> Ending | None:
        """Pure. How the step just taken ends the game, if it does."""
        sides = table.sides()
        if not sides:
            fell = {m.side for m in table.state.monsters if m.side in stood and not m.conceded}
            return Ending(fell or stood, "The last monsters fell together, and share the result.")
        if len(sides) == 1:
            conceded = any(m.conceded and m.side in stood for m in table.state.monsters)
            return victory(table, sides, "the other side conceded" if conceded else self.last_standing)
        if round_over and table.state.round >= self.last_round(table, effect):
            return self._by_score(table, sides)
        return None

    def spell(self, score: int) -> str:
        return f"a score of {score}"

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        if not isinstance(target, Building):
            return worth
        if table.monster(figure).good:
            return -worth / STANDING_PER_SECTION
        return worth * _counts_as(table, target)

    def _by_score(self, table: Table, sides: set[int]) -> Ending:
        best = max(side_score(table, side) for side in sides)
        leaders = {side for side in sides if side_score(table, side) == best}
        names, score = side_names(table, leaders), self.spell(best)
        if len(leaders) > 1:
            return Ending(leaders, f"Time is up, and {names} are level, with {score}.")
        return Ending(leaders, f"Time is up: victory for {names}, with {score}.")


class Untimed(Scenario):
    """It has no time limit, but is stopped after `rounds` so that every game ends."""

    sources = {"rounds": HOUSE}
    rounds = 100
    rulings: tuple[str, ...] = (
        "There is no time limit, but a game that drags on is stopped and goes by score, as in Rampage. A "
        "set-up may give its own number of rounds.",
    )

    def last_round(self, table: Table, effect: Effect) -> int:
        return table.state.round_limit or max(1, self.rounds)

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        worth = super().modify_damage_value(table, effect, figure, target, worth)
        return worth * TIE_BREAK if isinstance(target, Building) else worth


@declare(Category.SCENARIO, "Rampage", INFERRED)
class Rampage(Scenario):
    """The last side standing wins. When the last round ends, the highest score among the sides still
    standing wins. Sections destroyed, wounds inflicted on enemies and enemies destroyed all score. A section
    of a landmark counts twice. A good monster scores nothing for the sections that it destroys, and one
    section for every two that still stand."""

    rulings = (
        "Only wounds really lost count. Harming a copy scores nothing; a copy scores for its maker.",
        "Sides that are level, or are destroyed in the same step, share the result.",
        "A landmark's sections count once while they stand, and once if Experience is on.",
    )
    settings = ("rounds", "section_score", "wound_score", "destroy_score")

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        """Buildings count for more, the likelier it is that time will run out with both sides standing."""
        worth = super().modify_damage_value(table, effect, figure, target, worth)
        if not isinstance(target, Building):
            return worth
        rounds = self.last_round(table, effect) - table.state.round + 1
        wounds = sum([enemy.wounds for enemy in table.enemies(figure)])
        return worth * max(0.7, min(1.3, 0.5 + wounds / (WOUNDS_A_ROUND * rounds) / 2))


def victory(table: Table, sides: set[int], how: str) -> Ending:
    return Ending(sides, f"Victory for {side_names(table, sides)}: {how}.")


def side_score(table: Table, side: int) -> int:
    return sum(monster.score for monster in table.state.monsters if monster.side == side)


def side_names(table: Table, sides: set[int]) -> str:
    return " and ".join(table.battle.name_of(m.index) for m in table.state.monsters if m.side in sides)


def _scores(table: Table, by: Figure, target: Figure) -> bool:
    return table.opposed(by, target) and target.role is not Role.COPY


def _protected(table: Table, standing: int) -> int:
    return standing // STANDING_PER_SECTION * table.settings.section_score


def _counts_as(table: Table, building: Building) -> int:
    return LANDMARK_WEIGHT if building.landmark and not table.effect(Experience.slug) else 1
