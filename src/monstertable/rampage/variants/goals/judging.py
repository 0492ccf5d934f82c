"""The rule that makes a battle a mission: it judges the goals, and has the last word on the result."""

from collections.abc import Iterator

from monstertable.rampage.rules import (
    HERO,
    HOUSE,
    Attack,
    Building,
    Category,
    Effect,
    Ending,
    Figure,
    Mission,
    MissionEvent,
    Rule,
    Table,
    Target,
    declare,
)

from .base import Goal, Standing, State, is_friend, is_main, is_open, terms_of

SCENERY = 0.15  # for bots, the share of its usual worth that a building has when no goal names it


@declare(Category.CORE, "Missions and Goals", HOUSE)
class MissionRule(Rule):
    """A mission sets the first monster a main goal, and up to two side goals. It is won as soon as the main
    goal is met. It is lost when that can no longer be met, when the last round ends, or when the first
    monster is destroyed. On easy the enemy's attacks are at +{easy_modifier} to the target number, and on
    hard at {hard_modifier}. On easy, a main goal that races the clock has {easy_rounds} more rounds."""

    rulings = (
        "A side goal counts only if the mission is won.",
        "A goal that has only to be kept, such as Guard, is met when time is up or no enemy is left.",
        "Destroying every enemy meets no other goal by itself: the mission goes on without them.",
        "The score decides nothing, but the mission is lost if an enemy wins by the scenario's rules.",
        "In aerial combat, a first monster that cannot dart without power is lent a Double Pair of Wings.",
    )
    status, priority = "Mission", 13
    easy_modifier, hard_modifier, easy_rounds = 2, -1, 2

    def count_shown(self, table: Table, effect: Effect) -> str | None:
        return None if (difficulty := mission_of(table).difficulty) == "normal" else difficulty

    def on_set_up(self, table: Table, effect: Effect) -> None:
        mission = mission_of(table)
        table.log(MissionEvent(f"{mission.title}. {mission.story}".strip()))
        for name in (table.index.rules[slug].name for slug in mission.lent):
            table.log(MissionEvent(f"{table.state.figures[HERO].name} is lent {name} for this mission."))
        for _, each in goals_of(table):
            table.log(MissionEvent(f"{_rank(each)}: {sentence_of(table, each)}", each.amount, "open"))

    def modify_attack(self, table: Table, effect: Effect, attack: Attack) -> None:
        difficulty = mission_of(table).difficulty
        if difficulty != "normal" and not is_friend(table, attack.attacker):
            change = self.easy_modifier if difficulty == "easy" else self.hard_modifier
            attack.modify(change, f"{difficulty.title()} mission")

    def on_step_end(self, table: Table, effect: Effect, endings: list[Ending], round_over: bool) -> None:
        goals, reason = list(goals_of(table)), None
        for kind, each in goals:
            if not is_open(each):
                continue
            if not kind.is_kept and (progress := kind.progress(table, each)).done >= progress.of:
                _settle(table, each, "met")
            elif setback := kind.setback(table, each):
                _settle(table, each, "failed")
                reason = setback if is_main(each) else reason
        kind, main = goals[0]
        time_up = round_over and table.state.round >= table.last_round()
        if is_open(main):
            reason = _defeat(table, [] if time_up else endings)
            if not reason and kind.is_kept and (time_up or table.sides() == {HERO}):
                _settle(table, main, "met")
            elif time_up:
                reason = reason or "Time is up."
        if main.recall(Standing).state == "met":
            endings[:] = [_victory(table)]
        elif reason:
            enemy = {monster.side for monster in table.state.monsters} - {HERO}
            endings[:] = [Ending(enemy, f"Mission failed. {reason}")]
        else:
            endings.clear()

    def modify_damage_value(
        self, table: Table, effect: Effect, figure: Figure, target: Target, worth: float
    ) -> float:
        if not isinstance(target, Building):
            return worth
        marked = figure.unit and target in table.collect(Rule.list_bot_targets, figure, figure)
        return -abs(worth) if figure.unit and not marked else worth * SCENERY  # an army spares its own town


def mission_of(table: Table) -> Mission:
    assert table.battle.mission
    return table.battle.mission


def goals_of(table: Table) -> Iterator[tuple[Goal, Effect]]:
    """The main goal first."""
    for effect in table.state.effects:
        if isinstance(kind := table.index.rules[effect.rule], Goal):
            yield kind, effect


def sentence_of(table: Table, effect: Effect) -> str:
    kind, terms = table.index.rules[effect.rule], terms_of(table, effect)
    assert isinstance(kind, Goal)
    return terms.text or kind.sentence(table, terms)


def _rank(effect: Effect) -> str:
    return "Main goal" if is_main(effect) else "Side goal"


def _settle(table: Table, effect: Effect, state: State) -> None:
    effect.edit(Standing).state = state
    table.log(MissionEvent(f"{_rank(effect)} {state}: {sentence_of(table, effect)}", effect.amount, state))


def _defeat(table: Table, endings: list[Ending]) -> str | None:
    hero, name = table.state.monsters[HERO], table.battle.designs[HERO].name
    if table.lead(hero) is None:
        return f"{name} has {'given up' if hero.conceded else 'fallen'}."
    return next((ending.reason for ending in endings if HERO not in ending.sides), None)


def _victory(table: Table) -> Ending:
    for kind, effect in goals_of(table):
        if kind.is_kept and is_open(effect):
            _settle(table, effect, "met")
    if epilogue := mission_of(table).epilogue:
        table.log(MissionEvent(epilogue))
    return Ending({HERO}, "Mission complete.")
