"""What a scenario is, and the standard one."""

from typing import NamedTuple

from ...engine.decision import Result
from ..model.battlefield import Building
from ..model.declaration import HOUSE, INFERRED, STATED, Category, declare
from ..model.state import Effect, Figure, Monster, Role, Target
from ..rules.damage import Harm
from ..rules.hooks import Rule
from ..rules.table import Table

STANDING_PER_SECTION = 2  # to a good monster, this many left standing count as one destroyed
LANDMARK_WEIGHT = 2  # what one section of a landmark counts as
TIE_BREAK = 0.1  # the share of a building's worth that is left where the score seldom decides


class Ending(NamedTuple):
    sides: set[int]  # several share the result
    reason: str


class Scenario(Rule):
    """Keeps the score, and ends the game when one side is left or time is up."""

    last_standing = "no enemy is left standing"

    def set_up(self, table: Table, me: Effect) -> None:
        for monster in table.state.monsters:
            if monster.good:
                monster.score += _protected(table, sum(table.state.sections))

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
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

    def destroyed(self, table: Table, me: Effect, figure: Figure, harm: Harm) -> None:
        if harm.by and _scores(table, harm.by, figure) and table.lead(table.monster(figure)) is None:
            table.monster(harm.by).score += table.settings.destroy_score

    def last_round(self, table: Table, me: Effect) -> int:
        return table.settings.rounds

    def verdict(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> Result | None:
        if (ending := self.ending(table, me, stood, round_over)) is None:
            return None
        winners = sorted({monster.seat for monster in table.state.monsters if monster.side in ending.sides})
        return Result(winners, table.scores(), ending.reason)

    def ending(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> Ending | None:
        """Pure. The verdict, by sides."""
        sides = table.sides()
        if not sides:
            fell = {m.side for m in table.state.monsters if m.side in stood and not m.conceded}
            return Ending(fell or stood, "The last monsters fell together, and share the result.")
        if len(sides) == 1:
            conceded = any(m.conceded and m.side in stood for m in table.state.monsters)
            return victory(table, sides, "the other side conceded" if conceded else self.last_standing)
        if round_over and table.state.round >= self.last_round(table, me):
            return self._by_score(table, sides)
        return None

    def spell(self, score: int) -> str:
        return f"a score of {score}"

    def target_worth(self, table: Table, me: Effect, figure: Figure, target: Target, worth: float) -> float:
        if not isinstance(target, Building):
            return worth
        if table.monster(figure).good:
            return -worth / STANDING_PER_SECTION
        return worth * _counts_as(table, target)

    def _by_score(self, table: Table, sides: set[int]) -> Ending:
        best = max(side_score(table, side) for side in sides)
        leaders = {side for side in sides if side_score(table, side) == best}
        names, score = named(table, leaders), self.spell(best)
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

    def last_round(self, table: Table, me: Effect) -> int:
        return me.memo.get("rounds", max(1, self.rounds))

    def target_worth(self, table: Table, me: Effect, figure: Figure, target: Target, worth: float) -> float:
        worth = super().target_worth(table, me, figure, target, worth)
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


@declare(Category.OPTION, "Experience", HOUSE)
class Experience(Rule):
    """When the game ends, each monster earns 1 experience for every {sections} sections that it destroyed,
    or, if it is good, for every {standing} that still stand. A win earns {win}. So that landmarks need not
    count double, whoever destroyed the most of each earns {landmark}. In later games, each point of
    experience lets that monster cost one point more."""

    rulings = (
        "Monsters that are level on a landmark each earn its bonus. A shared result is no win.",
        "A destroyed monster earns its experience too.",
        "To spend experience, give the monster an Experience line with its total.",
    )
    sources = {"standing": STATED, "landmark": STATED}
    sections, standing, win, landmark = 5, 5, 5, 5

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.by and isinstance(harm.target, Building):
            key = f"{harm.by.monster} {harm.target.id}"
            me.memo[key] = me.memo.get(key, 0) + harm.lost

    def game_ends(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> None:
        for rule, scenario in table.listening(Rule.verdict, None):
            if isinstance(rule, Scenario) and (ending := rule.ending(table, scenario, stood, round_over)):
                for monster in table.state.monsters:
                    self._award(table, me, monster, ending.sides == {monster.side})

    def earned(self, table: Table, me: Effect, monster: Monster) -> int | None:
        return me.memo.get(f"{monster.index} earned")

    def _award(self, table: Table, me: Effect, monster: Monster, won: bool) -> None:
        def razed(by: Monster, building: Building) -> int:
            return me.memo.get(f"{by.index} {building.id}", 0)

        buildings, earned = table.battle.field.buildings, self.win * won
        if monster.good:
            earned += sum(table.state.sections) // self.standing
        elif self.sections:
            earned += sum(razed(monster, building) for building in buildings) // self.sections
        for landmark in (building for building in buildings if building.landmark):
            if 0 < razed(monster, landmark) == max(razed(each, landmark) for each in table.state.monsters):
                earned += self.landmark
        me.memo[f"{monster.index} earned"] = earned
        figure = table.state.figures[monster.index]
        table.log("experience", f"{figure.name} earns {earned} experience.", figure=figure.id, earned=earned)


def victory(table: Table, sides: set[int], how: str) -> Ending:
    return Ending(sides, f"Victory for {named(table, sides)}: {how}.")


def side_score(table: Table, side: int) -> int:
    return sum(monster.score for monster in table.state.monsters if monster.side == side)


def named(table: Table, sides: set[int]) -> str:
    return " and ".join(table.state.figures[m.index].name for m in table.state.monsters if m.side in sides)


def _scores(table: Table, by: Figure, target: Figure) -> bool:
    return table.opposed(by, target) and target.role is not Role.COPY


def _protected(table: Table, standing: int) -> int:
    return standing // STANDING_PER_SECTION * table.settings.section_score


def _counts_as(table: Table, building: Building) -> int:
    return LANDMARK_WEIGHT if building.landmark and not table.effect(Experience.slug) else 1
