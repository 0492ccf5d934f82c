"""Monster Ball: its teams, goals and result."""

from collections import Counter
from collections.abc import Iterable

from ..model.battlefield import Building
from ..model.declaration import HOUSE, STATED, Category, declare
from ..model.state import Effect, Figure, Target
from ..rules.damage import Harm, counted
from ..rules.hooks.goals import MarkedZone
from ..rules.table import Table
from .ball import GOAL_DEPTH, GOAL_LENGTH, goal_of, kick_off
from .scenarios import TIE_BREAK, Ending, Scenario, named, side_score, victory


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

    def objections(self, table: Table, me: Effect) -> Iterable[str]:
        sizes = list(Counter(monster.side for monster in table.state.monsters).values())
        if len(sizes) != 2:
            yield f"{self.name} needs two teams, not {len(sizes)}. Put each monster on side 0 or side 1."
        elif sizes[0] != sizes[1]:
            yield f"{self.name} needs teams of equal size, and these have {sizes[0]} and {sizes[1]} monsters."

    def set_up(self, table: Table, me: Effect) -> None:
        kick_off(table)

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        """Only goals score."""

    def destroyed(self, table: Table, me: Effect, figure: Figure, harm: Harm) -> None:
        """Only goals score."""

    def ending(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> Ending | None:
        for side in table.sides():
            if 0 < self.goals <= side_score(table, side):
                return victory(table, {side}, f"the first to score {self.spell(self.goals)}")
        return super().ending(table, me, stood, round_over)

    def spell(self, score: int) -> str:
        return counted(score, "goal")

    def tally(self, table: Table, me: Effect) -> str:
        return " to ".join(str(side_score(table, side)) for side in _teams(table))

    def zones(self, table: Table, me: Effect) -> Iterable[MarkedZone]:
        for side in _teams(table):
            west, south, east, north = goal_of(table, side).bounds
            outline = (west, south), (east, south), (east, north), (west, north)
            yield MarkedZone(f"Goal defended by {named(table, {side})}", side, outline)

    def target_worth(self, table: Table, me: Effect, figure: Figure, target: Target, worth: float) -> float:
        worth = super().target_worth(table, me, figure, target, worth)
        return worth * TIE_BREAK if isinstance(target, Building) else worth


def _teams(table: Table) -> list[int]:
    return sorted({monster.side for monster in table.state.monsters})
