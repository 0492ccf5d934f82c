"""What a scenario is, and the standard one."""

from ...engine.decision import Result
from ..model.battlefield import Building
from ..model.declaration import INFERRED, Category, declare
from ..model.state import Effect, Figure, Role
from ..rules.damage import Harm
from ..rules.hooks import Rule
from ..rules.table import Table


class Scenario(Rule):
    """Keeps the score, and ends the game when one side is left or time is up."""

    def wounded(self, table: Table, me: Effect, harm: Harm) -> None:
        if harm.by and isinstance(harm.target, Building):
            table.monster(harm.by).score += harm.lost * table.settings.section_score
        elif harm.by and isinstance(harm.target, Figure) and _scores(table, harm.by, harm.target):
            table.monster(harm.by).score += harm.lost * table.settings.wound_score

    def destroyed(self, table: Table, me: Effect, figure: Figure, harm: Harm) -> None:
        if harm.by and _scores(table, harm.by, figure) and table.lead(table.monster(figure)) is None:
            table.monster(harm.by).score += table.settings.destroy_score

    def verdict(self, table: Table, me: Effect, stood: set[int], round_over: bool) -> Result | None:
        sides = table.sides()
        if not sides:
            fell = {m.side for m in table.state.monsters if m.side in stood and not m.conceded}
            return result(table, fell or stood, "The last monsters fell together, and share the result.")
        if len(sides) == 1:
            conceded = any(m.conceded and m.side in stood for m in table.state.monsters)
            how = "the other side conceded" if conceded else "no enemy is left standing"
            return result(table, sides, f"Victory for {named(table, sides)}: {how}.")
        if round_over and table.state.round >= table.settings.rounds:
            return by_score(table, sides)
        return None


@declare(Category.SCENARIO, "Rampage", INFERRED)
class Rampage(Scenario):
    """The last side standing wins. When the last round ends, the highest score among the sides still
    standing wins. Sections destroyed, wounds inflicted on enemies and enemies destroyed all score."""

    rulings = (
        "Only wounds really lost count. Harming a copy scores nothing; a copy scores for its maker.",
        "Sides that are level, or are destroyed in the same step, share the result.",
    )
    settings = ("rounds", "section_score", "wound_score", "destroy_score")


def by_score(table: Table, sides: set[int]) -> Result:
    totals = {side: sum(m.score for m in table.state.monsters if m.side == side) for side in sides}
    best = max(totals.values())
    leaders = {side for side in sides if totals[side] == best}
    if len(leaders) > 1:
        return result(table, leaders, f"Time is up, and {named(table, leaders)} are level on {best}.")
    return result(table, leaders, f"Time is up: victory for {named(table, leaders)}, with a score of {best}.")


def result(table: Table, sides: set[int], reason: str) -> Result:
    winners = sorted({monster.seat for monster in table.state.monsters if monster.side in sides})
    return Result(winners, table.scores(), reason)


def named(table: Table, sides: set[int]) -> str:
    return " and ".join(table.state.figures[m.index].name for m in table.state.monsters if m.side in sides)


def _scores(table: Table, by: Figure, target: Figure) -> bool:
    return table.opposed(by, target) and target.role is not Role.COPY
