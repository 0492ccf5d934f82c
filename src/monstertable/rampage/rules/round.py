"""The round, as an agenda of short steps."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from ...engine.decision import Result
from ..model.state import TURN_PHASES, Figure, Monster, Phase, State, Task, Until
from .combat.damage import heal, remove, wound
from .combat.natural import Provoked
from .core.events import OrderEvent, PowerEvent, ResultEvent, RoundEvent, TurnEvent
from .core.hooks import Ending, Rule
from .core.rolls import D10, Roll
from .core.stats import Measure
from .core.table import Table
from .decisions.legality import offered, offered_after_move
from .decisions.questions import Conceded, Question, ask
from .decisions.reactions import finish_phase, perform
from .dice import Need, at_least, roll
from .movement.travel import land, stop_flying

_PROMPTS = {
    Phase.MOVEMENT: ("{} may move.", "Stay here"),
    Phase.RANGED: ("{} may make a ranged attack.", "Hold fire"),
    Phase.CLOSE: ("{} may attack in close combat.", "End close combat"),
    Phase.HEALING: ("{} may act instead of healing.", "Heal as usual"),
}


def step(table: Table) -> Result | None:
    """Takes the next task off the agenda. Returns the result if that ends the game."""
    stood = table.sides()
    task = table.state.agenda.pop(0)
    table.unharmed = None  # a concession may have cut the last step short
    try:
        if task.name in _STEPS:
            _STEPS[task.name](table, task)
        elif effect := table.effect(task.name):
            table.index.rules[task.name].on_task(table, effect, task)
    except Conceded:
        pass
    for figure in table.state.figures:
        if figure.wounds and table.state.monsters[figure.monster].conceded:
            remove(table, figure)
    round_over = task.name == "round-end"
    endings = table.collect(Rule.list_endings, None, stood, round_over)
    table.emit(Rule.on_step_end, None, endings, round_over)
    return _finish(table, endings[0]) if endings else None


def is_likely_to_ask(state: State) -> bool:
    """Whether the next step is there for a decision. Any step may come to one, through a reaction."""
    name = state.agenda[0].name
    if name == "act":
        return state.phase is not Phase.HEALING
    return bool(state.provoked) or name in ("deploy", "after-move") or name not in _STEPS


def _finish(table: Table, ending: Ending) -> Result:
    winners = sorted({monster.seat for monster in table.state.monsters if monster.side in ending.sides})
    table.emit(Rule.on_game_end, None, ending)
    table.log(ResultEvent(ending.reason, winners=winners))
    return Result(winners, table.scores(), ending.reason)


def opening(figures: list[Figure]) -> list[Task]:
    """The agenda of a new game. `figures` are those still to deploy, in order."""
    return [Task("set-up"), *(Task("deploy", figure=figure.id) for figure in figures), Task("round")]


@cache
def turn_of(monster: int) -> Sequence[Task]:
    phases = [Task("phase", monster, phase) for phase in TURN_PHASES]
    return Task("turn", monster), *phases, Task("turn-end", monster)


def living(table: Table) -> list[tuple[Monster, Figure]]:
    """Each monster still in the game with the figure that rolls for it, by id."""
    return [(monster, lead) for monster in table.state.monsters if (lead := table.lead(monster))]


def yet_to_act(table: Table, phase: Phase) -> list[Figure]:
    """The figures for which that phase has still to begin in this round."""
    waiting = {task.monster for task in table.state.agenda if task.phase is phase}
    return [figure for figure in table.figures() if figure.monster in waiting]


def in_its_turn(table: Table, figure: Figure) -> bool:
    """Whether its turn has begun and not ended. Where turns overlap, another monster may be acting."""
    agenda = table.state.agenda
    return Task("turn-end", figure.monster) in agenda and Task("turn", figure.monster) not in agenda


def roll_initiative(table: Table) -> list[int]:
    order = ranked(table, [lead for _, lead in living(table)], Roll.INITIATIVE, "for initiative")
    table.state.order = [lead.monster for lead in order]
    table.log(
        OrderEvent(f"Order of play: {', '.join(lead.name for lead in order)}.", order=table.state.order)
    )
    return table.state.order


def ranked(
    table: Table,
    figures: list[Figure],
    purpose: Roll,
    why: str,
    ties: int = 0,
    bonuses: Mapping[Figure, int] | None = None,
) -> list[Figure]:
    """Highest d10 first, after adding any bonus. Only the tied roll again, until the lowest id takes it."""
    if len(figures) < 2 or ties >= table.settings.tie_rerolls:
        return figures
    rolls = [roll(table, figure, purpose, "to break the tie" if ties else why) for figure in figures]
    if bonuses:
        rolls = [rolled + bonuses[figure] for figure, rolled in zip(figures, rolls, strict=True)]
    order = []
    for value in sorted(set(rolls), reverse=True):
        tied = [figure for figure, rolled in zip(figures, rolls, strict=True) if rolled == value]
        order += ranked(table, tied, purpose, why, ties + 1, bonuses)
    return order


def expire(table: Table, until: Until, monster: Monster | None = None, *, surely: bool = False) -> None:
    """Ends what lasted until now: everyone's, or what one monster's figures bear. `surely` heeds no hook."""
    state = table.state
    for effect in (*state.effects, *state.tokens):
        if effect.until is not until:
            continue
        due = monster is None or table.figure(effect.figure or effect.source).monster == monster.index
        if due and (surely or not table.collect(Rule.forbid_expiry, None, until, effect)):
            table.end(effect)
    if surely or not table.collect(Rule.forbid_expiry, None, until, None):
        _renew(state, until)


def _renew(state: State, until: Until) -> None:
    """Gives back the uses that were limited until now."""
    for monster in state.monsters:
        if monster.used:
            monster.used = [entry for entry in monster.used if entry[1] is not until]
    for figure in state.figures:
        if figure.used:
            figure.used = [entry for entry in figure.used if entry[1] is not until]


def _set_up(table: Table, task: Task) -> None:
    table.emit(Rule.on_set_up, table.state.monsters)


def _deploy(table: Table, task: Task) -> None:
    figure = table.figure(task.figure)
    table.state.active = figure.monster
    offers = offered(table, figure, Phase.DEPLOY)
    if use := ask(Question(table, "deploy", figure, f"Choose where {figure.name} starts.", offers, None)):
        perform(table, use)


def _begin_round(table: Table, task: Task) -> None:
    state = table.state
    state.round += 1
    state.phase, state.active = Phase.START, -1
    state.agenda.append(Task("initiative"))
    table.log(RoundEvent(f"Round {state.round} begins.", round=state.round))
    table.emit(Rule.on_round_start, [m for m, _ in living(table)])


def _initiative(table: Table, task: Task) -> None:
    order = roll_initiative(table)
    agenda = [Task("power", index) for index in sorted(order)]
    agenda += [Task("military"), *(task for index in order for task in turn_of(index)), Task("round-end")]
    table.modify(Rule.modify_agenda, [m for m, _ in living(table)], agenda)
    table.state.agenda += agenda


def _power(table: Table, task: Task) -> None:
    monster, settings = table.state.monsters[task.monster], table.settings

    def event(text: str, figure: str, rolled: int, passed: None) -> PowerEvent:
        return PowerEvent(text, figure, rolled, passed, settings.power_from(rolled))

    if lead := table.lead(monster):
        monster.power = settings.power_from(
            roll(table, lead, Roll.POWER, "for atomic power", None, settings.power_die, event)
        )


def _military(table: Table, task: Task) -> None:
    hits_on = table.settings.military_strike
    need = Need(lambda value: value > hits_on, f"{hits_on + 1} or more", "safe", "struck")
    for _, lead in living(table) if hits_on else ():
        if lead.unit or not table.present(lead):
            continue
        if not need.met_by(roll(table, lead, Roll.MILITARY, "against the military", need)):
            wound(table, lead, table.settings.military_wounds, None, "a military strike")


def _begin_turn(table: Table, task: Task) -> None:
    monster = table.state.monsters[task.monster]
    if lead := table.lead(monster):
        table.state.active, table.state.phase = monster.index, Phase.MOVEMENT
        table.log(TurnEvent(f"{lead.name} takes its turn.", figure=lead.id))
        for figure in table.state.figures:
            if figure.monster == monster.index:
                figure.done, figure.attacked_in, figure.ran = [], [], False
                figure.shots_fired = figure.attacks_made = 0
        expire(table, Until.NEXT_TURN, monster)
        table.emit(Rule.on_turn_start, [monster], monster)


def _begin_phase(table: Table, task: Task) -> None:
    state, monster, phase = table.state, table.state.monsters[task.monster], task.phase
    if phase is None or table.lead(monster) is None:
        return
    state.active, state.phase = monster.index, phase
    state.agenda[:0] = Task("act", monster.index), Task("phase-end")
    if phase is Phase.MOVEMENT:
        for figure in table.figures(monster):
            figure.landing = stop_flying(table, figure)
    table.emit(Rule.on_phase_start, [monster], monster, phase)


def _act(table: Table, task: Task) -> None:
    """One decision for the first of the monster's figures that has not finished the phase."""
    phase = table.state.phase
    waiting = [f for f in table.figures(table.state.monsters[task.monster]) if phase not in f.done]
    if not waiting:
        return
    figure, (prompt, passing) = waiting[0], _PROMPTS[phase]
    offers = offered(table, figure, phase)
    use = ask(Question(table, phase.value, figure, prompt.format(figure.name), offers, passing))
    if use or len(waiting) > 1:
        table.state.agenda.insert(0, task)
    if use:
        perform(table, use)
        if phase is Phase.MOVEMENT and phase in figure.done and _may_follow_move(table, figure):
            table.state.agenda.insert(0, Task("after-move", figure=figure.id))
        return
    finish_phase(figure, phase)
    if phase is Phase.HEALING and figure.wounds < figure.max_wounds:
        _heal(table, figure)


def _may_follow_move(table: Table, figure: Figure) -> bool:
    return any(owned.rule in table.index.after_move for owned in table.enhancements(figure))


def _after_move(table: Table, task: Task) -> None:
    """What is used during the movement phase may come after the move as well as before it."""
    figure = table.figure(task.figure)
    offers = offered_after_move(table, figure) if table.present(figure) else []
    prompt = f"{figure.name} has made its move, and may still act."
    if use := ask(Question(table, Phase.MOVEMENT.value, figure, prompt, offers, "End movement")):
        table.state.agenda.insert(0, task)
        perform(table, use)


def _heal(table: Table, figure: Figure) -> None:
    if (least := int(table.measure(figure, Measure.HEAL_ON))) > D10[-1]:
        return
    need = at_least(least, "healed", "no change")
    if need.met_by(roll(table, figure, Roll.HEAL, "to heal", need)) and table.present(figure):
        heal(table, figure, table.settings.heal_wounds)


def _end_phase(table: Table, task: Task) -> None:
    state = table.state
    if state.provoked:
        state.agenda.insert(0, task)
        _retaliate(table, table.figure(state.provoked[0][0]))
        return
    monster = state.monsters[state.active]
    for figure in state.figures:
        if figure.landing:
            land(table, figure)
    table.emit(Rule.on_phase_end, [monster], monster, state.phase)
    if state.phase is Phase.CLOSE:
        for figure in state.figures:
            figure.attacks_made = 0
    expire(table, Until.PHASE)


def _retaliate(table: Table, figure: Figure) -> None:
    state, use = table.state, None
    attackers = [table.figure(by) for who, by in state.provoked if who == figure.id]
    attackers = list(filter(table.present, attackers))
    if attackers and table.present(figure):
        offers = offered(table, figure, Provoked(attackers))
        use = ask(Question(table, "retaliate", figure, f"{figure.name} may retaliate.", offers, "Hold back"))
    if use:
        perform(table, use)
    else:
        state.provoked = [pair for pair in state.provoked if pair[0] != figure.id]


def _end_turn(table: Table, task: Task) -> None:
    monster = table.state.monsters[task.monster]
    if table.lead(monster):
        table.emit(Rule.on_turn_end, [monster], monster)
    if table.state.agenda[0].name != task.name:  # turns that overlap end together
        expire(table, Until.TURN)


def _end_round(table: Table, task: Task) -> None:
    expire(table, Until.ROUND, surely=True)
    expire(table, Until.PHASE, surely=True)  # last, since an ending may wound, and a wound may enrage
    table.state.agenda.append(Task("round"))


_STEPS: dict[str, Callable[[Table, Task], None]] = {
    "set-up": _set_up,
    "deploy": _deploy,
    "round": _begin_round,
    "initiative": _initiative,
    "power": _power,
    "military": _military,
    "turn": _begin_turn,
    "phase": _begin_phase,
    "act": _act,
    "after-move": _after_move,
    "phase-end": _end_phase,
    "turn-end": _end_turn,
    "round-end": _end_round,
}
