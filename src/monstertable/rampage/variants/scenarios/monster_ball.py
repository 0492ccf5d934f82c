"""Monster Ball: its teams, goals and result."""

from collections import Counter
from collections.abc import Iterable

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    Building,
    Category,
    Effect,
    Ending,
    Figure,
    Harm,
    MarkedZone,
    Table,
    Target,
    counted,
    declare,
)

from .ball import GOAL_DEPTH, GOAL_LENGTH, goal_of, kick_off
from .base import TIE_BREAK, Scenario, side_names, side_score, victory


@declare(Category.SCENARIO, "Monster Ball", STATED)
class MonsterBall(Scenario):
    """Two teams of equal size play for a ball that starts in the middle of the table. Each defends a goal,
    {goal_length}" long and {goal_depth}" deep, at the middle of its own edge. Carrying the ball into the
    other team's goal scores, and sends the ball back to the middle. The first team with {goals} goals wins;
    when the last round ends, the team with more does."""

    rulings = (
        "The carrier scores when it comes to rest, or gains the ball, with its centre in the goal.",
        "Only goals count for the score, and level goals are a draw. A team with no monster left loses.",
        "A game to 0 goals is played until its last round.",
    )
    sources = {"goals": HOUSE}
    switches = {"goals": "Goals to win"}
    settings = ("rounds",)
    goals, goal_length, goal_depth = 3, GOAL_LENGTH, GOAL_DEPTH
    last_standing = "the other team has no monster left"

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        sizes = list(Counter(monster.side for monster in table.state.monsters).values())
        if len(sizes) != 2:
            yield f"{self.name} needs two teams, not {len(sizes)}. Put each monster on Team 1 or Team 2."
        elif sizes[0] != sizes[1]:
            yield f"{self.name} needs teams of equal size, and these have {sizes[0]} and {sizes[1]} monsters."

    def on_set_up(self, table: Table, effect: Effect) -> None:
        kick_off(table)

    def on_wounded(self, table: Table, effect: Effect, harm: Harm) -> None:
        """Only goals score."""

    def on_destroyed(self, table: Table, effect: Effect, figure: Figure, harm: Harm) -> None:
        """Only goals score."""

    def ending(self, table: Table, effect: Effect, stood: set[int], round_over: bool) -> Ending | None:
        for side in table.sides():
            if 0 < self.goals <= side_score(table, side):
                return victory(table, {side}, f"the first to score {self.spell(self.goals)}")
        return super().ending(table, effect, stood, round_over)

    def spell(self, score: int) -> str:
        return counted(score, "goal")

    def count_shown(self, table: Table, effect: Effect) -> str:
        return " to ".join(str(side_score(table, side)) for side in _teams(table))

    def list_zones(self, table: Table, effect: Effect) -> Iterable[MarkedZone]:
        for side in _teams(table):
            west, south, east, north = goal_of(table, side).bounds
            outline = (west, south), (east, south), (east, north), (west, north)
            yield MarkedZone(f"Goal defended by {side_names(table, {side})}", side, outline)

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        worth = super().modify_damage_value(table, effect, figure, target, worth)
        return worth * TIE_BREAK if isinstance(target, Building) else worth


def _teams(table: Table) -> list[int]:
    return sorted({monster.side for monster in table.state.monsters})
