"""A mission as its player sees it."""

import msgspec

from ..model.mission import HERO, Difficulty
from ..model.state import Effect
from ..monsters.costs import points
from ..rules.core.table import Table
from ..variants.goals.base import Goal, Standing, State
from ..variants.goals.judging import goals_of, mission_of, sentence_of


class GoalView(msgspec.Struct):
    rule: str
    text: str
    state: State
    kept: bool  # it has only to last, and is met when the mission is won
    done: int
    of: int
    progress: str  # the same in words
    subjects: list[str]  # the ids of the buildings and figures that it is about


class MissionView(msgspec.Struct):
    title: str
    story: str
    tip: str
    epilogue: str
    difficulty: Difficulty
    lent: list[str]  # the names of enhancements that the player's monster has for this battle only
    points: int  # that it costs without them
    goals: list[GoalView]  # the main goal first


def mission_view(table: Table) -> MissionView:
    mission, battle = mission_of(table), table.battle
    lent = [table.index.rules[slug] for slug in mission.lent]
    return MissionView(
        mission.title,
        mission.story,
        mission.tip,
        mission.epilogue,
        mission.difficulty,
        [entry.name for entry in lent],
        points(battle.designs[HERO], battle.ruleset) - sum(entry.points for entry in lent),
        [_goal(table, kind, effect) for kind, effect in goals_of(table)],
    )


def _goal(table: Table, kind: Goal, effect: Effect) -> GoalView:
    state, (done, of, words) = effect.recall(Standing).state, kind.progress(table, effect)
    subjects = [each.id for each in kind.subjects(table, effect)] if state == "open" else []
    words = words if state == "open" else state
    return GoalView(kind.slug, sentence_of(table, effect), state, kind.is_kept, done, of, words, subjects)
