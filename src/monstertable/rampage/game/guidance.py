"""What a screen should make of a decision: what to propose, what is at stake, and whether to ask at all.

None of it changes what may be played. A program gets the same decision, with every option.
"""

import msgspec

from ...engine.decision import PASS
from ..basics.holds import Release
from ..basics.natural_attacks import NaturalAttack
from ..field.shapes import Circle
from ..model.battlefield import Point
from ..model.state import Figure, Phase, Target, Token
from ..rules.combat.attack import Declared
from ..rules.core.action import Use
from ..rules.core.hooks import Rule
from ..rules.core.stats import Arc
from ..rules.core.table import Table
from ..rules.decisions.legality import cannot_move, price_of
from ..rules.decisions.questions import Question
from ..rules.movement.moves import Move
from .position import Position
from .preview import buried_by, misgivings
from .stakes import stakes, stakes_after, threatening_rule

ENERGY = 0.05  # in wounds: of two uses that do about as much, the cheaper is proposed


class Opening(msgspec.Struct):
    """How an action starts out when it is chosen: its most sensible use, as far as it has one."""

    targets: list[str] = []
    points: list[Point] = []
    choices: dict[str, str] = {}
    pointless: str | None = None  # why it would do no good now, however it is used
    stakes: str | None = None  # once it is used so


class Obvious(msgspec.Struct):
    move: str
    text: str  # what was done for the player, and why


class Guidance(msgspec.Struct):
    prompt: str
    passing: str | None
    stakes: str | None  # of passing
    proposed: str | None  # the rule of the action to start with; never a harmful or an impossible one
    openings: dict[str, Opening]  # by rule, for each action that can be used
    obvious: Obvious | None  # the only sensible answer, which a screen may give without asking
    threat: str | None = None  # the rule of an attack whose effect is at stake


def guidance(position: Position) -> Guidance:
    question = position.question
    table, figure = question.table, question.figure
    by_rule: dict[str, list[Use]] = {}
    for use in question.uses:
        by_rule.setdefault(use.action.slug, []).append(use)
    openings, sensible = {}, {}
    for rule, uses in by_rule.items():
        useful = [use for use in uses if pointless(table, use) is None]
        openings[rule] = opening = Opening(pointless=None if useful else pointless(table, uses[0]))
        if _only_moves(uses[0]):
            continue
        if best := _most_sensible(table, useful):
            sensible[rule] = best
        start = best[1] if best else (useful or uses)[0]
        if best or not (start.targets or start.points) or _is_harmless_and_alone(uses):
            opening.targets, opening.choices = [target.id for target in start.targets], start.choices
            opening.points = [] if isinstance(start.action, Move) else list(start.points)
        opening.stakes = stakes_after(position, start.text)
    shown = Guidance(
        question.prompt,
        question.passing,
        stakes(question),
        _proposed(question, sensible),
        openings,
        _obvious(question, sensible),
        threatening_rule(question),
    )
    if question.kind == Phase.MOVEMENT and Phase.MOVEMENT not in figure.done:
        if not any(isinstance(use.action, Move) for use in question.uses):
            shown.prompt = cannot_move(table, figure) or f"{figure.name} cannot move."
        if Release.slug in by_rule and not any(use.action.is_move for use in question.uses):
            shown.passing = "Keep hold"
    return shown


def pointless(table: Table, use: Use) -> str | None:
    """Why a legal use would do its side no good."""
    action, trigger, figure = use.action, use.trigger, use.figure
    if reason := action.pointless(table, use):
        return reason
    if trigger is None:
        return None
    if isinstance(trigger, Declared) and not _may_harm(table, trigger, figure):
        if action.worth(table, use) <= 0:
            return f"The attack is no threat to {figure.name}."
    elif not action.matters(table, use) and action.worth(table, use) <= 0:
        return f"{action.name} would make no difference now."
    return None


def _may_harm(table: Table, declared: Declared, figure: Figure) -> bool:
    """Whoever is under a bomb's marked area is in danger too, or beside a building that may come down."""
    areas = [
        mark for mark in declared.action.marks_of(table, declared.use) if mark.kind == "area" and not mark.to
    ]
    under = [each for area in areas for each in table.targets_within(Circle(area.at, area.radius), 0)]
    for attack in declared.action.attacks_of(table, declared.use):
        under += buried_by(table, attack) or ()
    return not declared.victims or any(_minds(table, figure, each) for each in (*declared.victims, *under))


def _minds(table: Table, figure: Figure, victim: Target) -> bool:
    if isinstance(victim, Figure):
        return not table.opposed(figure, victim)
    if isinstance(victim, Token):
        return bool(victim.source) and not table.opposed(figure, table.figure(victim.source))
    return table.monster(figure).good


def _only_moves(use: Use) -> bool:
    """Where to go or stand is the player's to say."""
    action = use.action
    return (
        action.is_turn or Phase.DEPLOY in action.phases or (isinstance(action, Move) and not action.offensive)
    )


def _is_harmless_and_alone(uses: list[Use]) -> bool:
    return len(uses) == 1 and not uses[0].action.offensive


def _most_sensible(table: Table, uses: list[Use]) -> tuple[float, Use] | None:
    """The cheapest use on the best target, with its worth. It gains something, and harms no friend."""
    gains = [
        (worth - ENERGY * price_of(table, use).energy, use)
        for use in uses
        if (worth := use.action.worth(table, use)) > 0
    ]
    gains.sort(key=lambda pair: (not _is_at_an_enemy(table, pair[1]), -pair[0]))

    def is_safe(pair: tuple[float, Use]) -> bool:
        return not price_of(table, pair[1]).wounds and not misgivings(table, pair[1])

    if (best := next(filter(is_safe, gains), None)) is None:
        return None
    alike = (pair for pair in gains if pair[1].targets[:1] == best[1].targets[:1])
    return min(filter(is_safe, alike), key=lambda pair: price_of(table, pair[1]).energy)


def _is_at_an_enemy(table: Table, use: Use) -> bool:
    return any(isinstance(each, Figure) and table.opposed(use.figure, each) for each in use.targets)


def _proposed(question: Question, sensible: dict[str, tuple[float, Use]]) -> str | None:
    table, uses = question.table, question.uses
    going = [use for use in uses if _only_moves(use)]
    if going:  # a walk before a run, and getting up before a turn
        ranked = min(going, key=lambda use: (not isinstance(use.action, Move), not use.action.stands_up))
        return ranked.action.slug

    def rank(rule: str) -> tuple[bool, bool, float]:
        worth, use = sensible[rule]
        return _is_at_an_enemy(table, use), isinstance(use.action, NaturalAttack), worth

    if sensible:
        return max(sensible, key=rank)
    only_placing = all(use.points and use.action is uses[0].action for use in uses)  # it waits for its spot
    return uses[0].action.slug if uses and (only_placing or question.passing is None) else None


def _obvious(question: Question, sensible: dict[str, tuple[float, Use]]) -> Obvious | None:
    table, figure = question.table, question.figure
    if question.passing is None:
        return None
    useful = [use for use in question.uses if pointless(table, use) is None]
    if not useful:
        reason = next((pointless(table, use) for use in question.uses), "")
        return Obvious(PASS, f"{figure.name} holds back. {reason}".strip())
    if question.offers[0].trigger:
        return _free_answer(table, useful[0]) if len(useful) == 1 and sensible else None
    turning = [use for use in useful if use.action.is_turn]
    if turning and not any(use.action.matters(table, use) for use in useful if use not in turning):
        return _turned(table, figure, turning)
    return None


def _free_answer(table: Table, use: Use) -> Obvious | None:
    """The one use on offer, if it costs nothing, leaves its user in place, and cannot rebound."""
    price, action = price_of(table, use), use.action
    rebounds = any(_answers_attacks(table, target) for target in use.targets)
    costs = price.energy or price.wounds or action.once or action.forfeits
    if costs or action.is_move or use.points or rebounds:
        return None
    doing = "hits back" if isinstance(action, NaturalAttack) else f"uses {action.name}"
    return Obvious(use.text, f"{use.figure.name} {doing}, as it costs nothing.")


def _answers_attacks(table: Table, target: Target) -> bool:
    """Whether something of its own, such as spines, hears of each attack on it."""
    own = table.enhancements(target) if isinstance(target, Figure) else []
    listening = (effect for _, effect, _ in table.listeners.get(Rule.on_attacked, ()))
    return any(effect in own or effect.figure == target.id for effect in listening)


def _turned(table: Table, figure: Figure, turning: list[Use]) -> Obvious | None:
    """For a figure that can do nothing but turn, or get up. With enemies on two sides, the player chooses."""
    use = next((each for each in turning if each.action.stands_up), turning[0])

    def faces_them_all() -> bool:
        apart = (enemy for enemy in table.enemies(figure) if enemy.at != figure.at)
        return all(table.arc(figure, enemy.at) is not Arc.REAR for enemy in apart)

    if not use.action.stands_up and faces_them_all():
        return Obvious(
            PASS, f"{cannot_move(table, figure) or f'{figure.name} cannot move.'} It stays as it is."
        )
    with table.suppose(figure, facing=use.facing):
        if not faces_them_all():
            return None
    doing = "gets up" if use.action.stands_up else "turns to face the enemy"
    return Obvious(use.text, f"{figure.name} cannot move, so it {doing}.")
