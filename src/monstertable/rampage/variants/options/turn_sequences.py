"""Two other orders of play, in which the monsters' turns overlap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from monstertable.rampage.rules import (
    HOUSE,
    STATED,
    TURN_PHASES,
    Action,
    AttackAction,
    Category,
    Effect,
    Figure,
    Input,
    Memo,
    Monster,
    MoveProfile,
    Phase,
    PhaseEvent,
    Pick,
    Rule,
    Table,
    Task,
    Trigger,
    Until,
    Use,
    barred,
    choose,
    declare,
    expire,
    legal_uses,
    may_run_and_fire,
    offered,
    perform,
    roll_initiative,
)

_NAMES = {
    Phase.MOVEMENT: "movement",
    Phase.RANGED: "ranged combat",
    Phase.CLOSE: "close combat",
    Phase.HEALING: "healing",
}
_FIGHTING = (Phase.MOVEMENT, Phase.CLOSE)  # the phases in which a figure may use natural attacks

_SHARED_RULINGS = (
    "A monster's turn starts just before its first phase, and all turns end with the round. What lasts until "
    "its next turn, such as paralysis or Defensive Posture, ends as that turn starts.",
    "Limited Power Supply rolls as the turn starts, and spends only in the monster's own four phases.",
    "A held figure tries to break free as its own movement starts. Retaliation follows each monster's close "
    "combat, as usual.",
    "A monster with several figures takes each phase with all of them.",
)


class Fighters(Memo, tag="fighters"):
    fought: dict[str, int] = {}  # by figure, the natural attacks used in its own phases of this round


class TurnSequence(Rule):
    """Deals the round's phases out in four passes: everyone's first, then everyone's second, and so on."""

    priority = -1  # before any rule that adds to the round

    def pass_of(self, order: list[int], phase: Phase) -> list[Task]:
        raise NotImplementedError

    def modify_agenda(self, table: Table, effect: Effect, agenda: list[Task]) -> None:
        order = table.state.order
        turns = [place for place, task in enumerate(agenda) if task.name in ("turn", "turn-end")]
        if turns:
            passes = [task for phase in TURN_PHASES for task in self.pass_of(order, phase)]
            agenda[turns[0] : turns[-1] + 1] = [*passes, *(Task("turn-end", index) for index in order)]

    def on_round_start(self, table: Table, effect: Effect) -> None:
        effect.memo = None

    def on_phase_start(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        """A Drag costs one of the turn's natural attacks, whoever else fights in between."""
        for figure in table.figures(monster) if phase in _FIGHTING else ():
            figure.attacks_made += effect.recall(Fighters).fought.get(figure.id, 0)

    def on_phase_end(self, table: Table, effect: Effect, monster: Monster, phase: Phase) -> None:
        for figure in table.figures(monster) if phase in _FIGHTING else ():
            if figure.attacks_made:
                effect.edit(Fighters).fought[figure.id], figure.attacks_made = figure.attacks_made, 0


def _opening(index: int, phase: Phase) -> list[Task]:
    return [Task("turn", index)] if phase is TURN_PHASES[0] else []


@declare(Category.OPTION, "Turn Sequence 1", STATED)
class TurnSequenceOne(TurnSequence):
    """From the highest initiative down, each monster takes one action of its choice: movement, ranged combat,
    close combat or healing. Play goes round like this until each has taken all four, once each. An effect
    that would last a phase or a turn lasts for the rest of the round."""

    rulings = (
        "Each action is that phase of the monster's turn. Passing the choice keeps the usual order.",
        "What lasts until its next turn lasts at least for the rest of the round in which it began.",
        "What gives up a phase cannot come after an attack in that phase: no running after a shot, and no "
        "Flyby Attack or Defensive Posture after close combat.",
        *_SHARED_RULINGS,
    )
    aliases = ("Alternate Turn Sequence 1",)

    def list_objections(self, table: Table, effect: Effect) -> Iterable[str]:
        if table.effect(TurnSequenceTwo.slug):
            yield f"{self.name} and {TurnSequenceTwo.name} are different orders of play, so choose only one."

    def pass_of(self, order: list[int], phase: Phase) -> list[Task]:
        return [
            task
            for index in order
            for task in (*_opening(index, phase), Task(self.slug, index), Task("phase", index, phase))
        ]

    def on_task(self, table: Table, effect: Effect, task: Task) -> None:
        agenda, monster = table.state.agenda, table.state.monsters[task.monster]
        if (lead := table.lead(monster)) is None:
            return
        table.state.active = monster.index
        left = [phase for place in _places(agenda, monster.index) if (phase := agenda[place].phase)]
        if use := choose(table, lead, Choosing(lead, left), f"Take {_NAMES[left[0]]} next"):
            perform(table, use)
        phase = _picked(use) if use else left[0]
        table.log(PhaseEvent(f"{lead.name} takes its {_NAMES[phase]} action.", figure=lead.id, phase=phase))

    def forbid_expiry(
        self, table: Table, effect: Effect, until: Until, expiring: Effect | None
    ) -> str | None:
        if expiring is None or not table.index.rules[expiring.rule].is_duration:
            return None
        fresh = until is Until.NEXT_TURN and expiring.round == table.state.round
        return "It lasts for all of this round." if fresh or until is Until.PHASE else None

    def forbid_action(self, table: Table, effect: Effect, use: Use) -> str | None:
        figure = use.figure
        for phase in use.action.forfeits:
            if phase in figure.attacked_in:
                return f"{use.action.name} gives up {_NAMES[phase]}, which {figure.name} has already used."
        return None

    def modify_move_profile(self, table: Table, effect: Effect, profile: MoveProfile) -> None:
        fired = profile.figure.shots_fired and not profile.figure.unit  # a unit has a rule of its own
        if profile.running and fired and not may_run_and_fire(table):
            profile.refusal = f"{profile.figure.name} has made a ranged attack this turn, so it cannot run."


@dataclass
class Choosing(Trigger):
    """A monster is due to take one of the actions that it has left."""

    figure: Figure
    left: list[Phase]

    def prompt(self, table: Table) -> str:
        return f"Choose the next action of {self.figure.name}."


@declare(Category.ACTION, "Next Action", STATED)
class NextAction(Action):
    """Under Turn Sequence 1, a monster picks which of its remaining actions it takes now."""

    rulings = ("A monster that can do nothing takes them in the usual order.",)
    triggers, is_free, announced = (Choosing,), True, False

    def inputs(self, table: Table, use: Use) -> Sequence[Input]:
        return (Pick("phase", "Action", {phase.value: _NAMES[phase].capitalize() for phase in _left(use)}),)

    def matters(self, table: Table, use: Use) -> bool:
        left = _left(use)
        offers = (offer for phase in left for offer in _offers(table, use, phase))
        return len(left) > 1 and any(barred(table, offer) is None for offer in offers)

    def resolve(self, table: Table, use: Use) -> None:
        """Brings the phase forward to the first of the monster's own places on the agenda."""
        agenda, index, chosen = table.state.agenda, use.figure.monster, _picked(use)
        order = sorted(_left(use), key=lambda phase: phase is not chosen)
        for place, phase in zip(_places(agenda, index), order, strict=True):
            agenda[place] = Task("phase", index, phase)

    def worth(self, table: Table, use: Use) -> float:
        """An attack on an enemy is best made while it can be. Otherwise the usual order will do."""
        phase = _picked(use)
        if phase is Phase.MOVEMENT:
            return 0.0
        strikes = (offer for offer in _offers(table, use, phase) if isinstance(offer.action, AttackAction))
        enemies = table.enemies(use.figure)
        return max(
            (
                attack.action.worth(table, attack)
                for offer in strikes
                for attack in legal_uses(table, offer)
                if any(target in enemies for target in attack.targets)
            ),
            default=0.0,
        )


def _places(agenda: list[Task], index: int) -> list[int]:
    return [place for place, task in enumerate(agenda) if task.name == "phase" and task.monster == index]


def _left(use: Use) -> list[Phase]:
    assert isinstance(use.trigger, Choosing)
    return use.trigger.left


def _picked(use: Use) -> Phase:
    return Phase(use.choices["phase"])


def _offers(table: Table, use: Use, phase: Phase) -> list[Use]:
    """What the monster's figures would be offered in that phase."""
    figures = (figure for figure in table.figures(table.monster(use.figure)) if phase not in figure.done)
    return [offer for figure in figures for offer in offered(table, figure, phase)]


@declare(Category.OPTION, "Turn Sequence 2", STATED)
class TurnSequenceTwo(TurnSequence):
    """Every monster moves, then every monster makes its ranged attack, then all fight in close combat, and
    then all heal. Initiative is rolled for each of the first three phases, or once a round if the players
    prefer."""

    rulings = (
        "The round's first initiative is the one for movement. Healing keeps the order of close combat.",
        "Each phase is one phase for all the monsters, for what lasts a phase and for what is once a phase.",
        *_SHARED_RULINGS,
    )
    aliases = ("Alternate Turn Sequence 2",)
    switches = {"standard_initiative": "Roll initiative once a round"}
    sources = {"standard_initiative": HOUSE}
    standard_initiative = False

    def pass_of(self, order: list[int], phase: Phase) -> list[Task]:
        phases = (task for index in order for task in (*_opening(index, phase), Task("phase", index, phase)))
        return [Task(self.slug), *phases]

    def forbid_expiry(
        self, table: Table, effect: Effect, until: Until, expiring: Effect | None
    ) -> str | None:
        return "The phase goes on until everyone has taken it." if until is Until.PHASE else None

    def on_task(self, table: Table, effect: Effect, task: Task) -> None:
        """Opens the phase that is next on the agenda, and puts it in initiative order."""
        state = table.state
        phase = next(each.phase for each in state.agenda if each.name == "phase" and each.phase)
        expire(table, Until.PHASE, surely=True)
        state.phase, state.active = phase, -1
        table.log(PhaseEvent(f"The {_NAMES[phase]} phase begins.", phase=phase))
        if phase in (Phase.RANGED, Phase.CLOSE) and not self.standard_initiative:
            roll_initiative(table)
        ranks = {index: rank for rank, index in enumerate(state.order)}
        places = [i for i, each in enumerate(state.agenda) if each.name == "phase" and each.phase is phase]
        tasks = sorted(
            (state.agenda[i] for i in places), key=lambda each: ranks.get(each.monster, len(ranks))
        )
        for place, each in zip(places, tasks, strict=True):
            state.agenda[place] = each
