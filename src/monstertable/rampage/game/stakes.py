"""What is at stake in a reaction, without it and with it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from ...engine.dice import Dice
from ...engine.tape import Tape
from ..model.state import Figure
from ..rules.combat.attack import AttackAction, Declared, Hit
from ..rules.combat.damage import adjust, harm_of, toughness_against
from ..rules.combat.knockback import Knocked, knockback_path
from ..rules.combat.targeting import attacks_left, hit_chance
from ..rules.core.action import Trigger
from ..rules.core.attack import Attack
from ..rules.core.rolls import D10
from ..rules.core.table import Table
from ..rules.decisions.questions import Conceded, Question
from ..rules.decisions.reactions import Paid, perform
from ..rules.dice import Rolled
from .position import Position
from .preview import buried_by


class _Rehearsal(Tape):
    """Nobody else reacts, and the first die shows a given face. It knows nothing of the game's own dice."""

    def __init__(self, face: int) -> None:
        super().__init__([], Dice(f"rehearsal {face}"))
        self.face, self.rolls = face, 0

    @property
    def replaying(self) -> bool:
        return True

    def answer(self, seat: int, kind: str) -> None:
        return None

    def roll(self, purpose: str, faces: range) -> int:
        self.rolls += 1
        first = faces[self.face * len(faces) // len(D10)]
        return first if self.rolls == 1 else self._dice.roll(purpose, faces)


def stakes(question: Question) -> str | None:
    """What the deciding figure faces as things stand, if the decision is a reaction that has stakes."""
    trigger, faced = question.offers[0].trigger, _faced(question)
    if not (isinstance(trigger, Declared) and trigger.action.natural):
        return faced
    more = attacks_left(question.table, trigger.use.figure)
    return f"{faced} {_counted(more, 'more attack')} may follow." if more else faced


def threatening_rule(question: Question) -> str | None:
    """The attack that is being reacted to, if a hit does more than wound."""
    match question.offers[0].trigger:
        case Declared(action=action, use=use):
            attacks = action.attacks_of(question.table, use)
        case Hit(attack=attack):
            attacks = [attack]
        case _:
            return None
    return next((each.use.action.slug for each in attacks if _has_effect(question.table, each)), None)


def _faced(question: Question) -> str | None:
    trigger = question.offers[0].trigger
    return _described(question.table, trigger, question.figure) if trigger else None


def stakes_after(position: Position, move: str) -> str | None:
    """The reaction is played on a table of its own, so that no enhancement has to say what it changes."""
    if (before := _faced(position.question)) is None:
        return None
    first, rolls = _rehearsed(position, move, 0)
    if not rolls:
        return None if first == before else first  # what it does lies elsewhere, and its rule says what
    tries = [(first, rolls), *(_rehearsed(position, move, face) for face in range(1, len(D10)))]
    outcomes = Counter(outcome for outcome, _ in tries).most_common()
    if len(outcomes) == 1:
        return first
    if all(rolls == 1 for _, rolls in tries):
        changes = [f"{times} in {len(D10)}: {outcome}" for outcome, times in outcomes if outcome != before]
        return " ".join(changes) + " Otherwise no change." * (len(changes) < len(outcomes))
    return f"The dice decide. Either: {' Or: '.join(str(outcome) for outcome, _ in outcomes[:2])}"


def _rehearsed(position: Position, move: str, face: int) -> tuple[str | None, int]:
    question = replace(position).question
    table, use = question.table, question.read(move)
    assert use
    table.tape = tape = _Rehearsal(face)
    table.reacting = True
    with suppress(Conceded):
        perform(table, use)
    return _faced(question), tape.rolls


def _described(table: Table, trigger: Trigger, figure: Figure) -> str | None:
    match trigger:
        case Declared():
            return _declared(table, trigger, figure)
        case Hit(attack=attack):
            return "No harm done." if attack.cancelled else f"It takes {_harm(table, attack, attack.hits)}."
        case Paid(use=use):
            return f"{use.action.name} {'is cancelled' if use.cancelled else 'goes ahead'}."
        case Rolled(again=False):
            return f"The {trigger.value} stands."
        case Rolled(need=None):
            return "The die is rolled again."
        case Rolled(need=need) if need:
            return f"{sum(map(need.met_by, D10)) / len(D10):.0%} that the new roll succeeds."
        case Knocked(knockback=knockback) if table.present(figure):
            _, met = knockback_path(table, knockback)
            into = f", into {met.obstacle.name}" if met and met.obstacle else ""
            check = ", and may fall" if knockback.checks else ""
            return f'Knocked back {knockback.inches:g}"{into}{check}.'
    return None


def _declared(table: Table, declared: Declared, figure: Figure) -> str:
    use = declared.use
    if declared.settled or declared.lost(table):
        return "The attack is stopped."
    attacks = declared.action.attacks_of(table, use)
    own = [attack for attack in attacks if attack.target is figure]
    if not own and figure in declared.victims:
        return f"The attack does nothing to {figure.name}."
    if not attacks:
        return "The attack goes ahead."
    attack = (own or attacks)[0]
    whom = "" if own else f" {table.name(attack.target)}"
    chance = f"Sure to hit{whom}" if attack.automatic else f"{hit_chance(table, attack):.0%} to hit{whom}"
    shots = max(len(own), attack.shots)
    each = " with each shot" if attack.shot_divisor else f" with each of {shots} shots" if shots > 1 else ""
    if figure in (buried_by(table, attack) or ()):
        return f"{chance}{each}, which may fall on {figure.name}."
    return f"{chance}{each}: {_harm(table, attack, 1)}."


def _harm(table: Table, attack: Attack, hits: int) -> str:
    harm = adjust(table, harm_of(attack, attack.wounds * hits))
    absorbed = min(1.0, toughness_against(table, harm) / len(D10))
    parts = [_counted(max(0, harm.wounds), "wound")] if harm.wounds > 0 else []
    if parts and absorbed:
        parts[0] += f" ({absorbed:.0%} to absorb{' each' * (harm.wounds > 1)})"
    if _has_effect(table, attack):
        parts.append(f"the effect of {attack.use.action.name}")
    return " and ".join(parts) or "no wounds"


def _has_effect(table: Table, attack: Attack) -> bool:
    action, target = attack.use.action, attack.target
    return (
        isinstance(action, AttackAction)
        and isinstance(target, Figure)
        and bool(action.after_hit_value(table, attack, target))
    )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
