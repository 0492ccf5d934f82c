"""A hint: a good move, and the reason in words that a newcomer can check against the table."""

from collections.abc import Iterator

from ...engine.decision import PASS
from ...engine.game import Game
from ...rampage.field.geometry import inches
from ...rampage.field.shapes import Circle
from ...rampage.model.battlefield import Building
from ...rampage.model.state import Figure, Phase
from ...rampage.rules.combat.attack import AttackAction, Declared
from ...rampage.rules.combat.estimates import expected_wounds, place_value
from ...rampage.rules.combat.targeting import attacks_left, cover_of, hit_chance
from ...rampage.rules.core.action import Use
from ...rampage.rules.core.attack import Attack, Cover
from ...rampage.rules.core.hooks import Rule
from ...rampage.rules.core.stats import Arc, Measure
from ...rampage.rules.core.table import Table
from ...rampage.rules.decisions.legality import price_of
from ...rampage.rules.decisions.questions import Question
from ...rampage.rules.movement.moves import Move, MoveAid
from ..base import Hint
from .evaluation.evaluator import Evaluator, blow, blows_back, natural_attack, retaliation
from .evaluation.suppositions import moved
from .normal import NormalBot, question_of
from .planning import asks_for_a_move

MOST_REASONS = 3
_COVER = {
    Cover.HALF: "has half cover from",
    Cover.FULL: "has full cover from",
    Cover.UNSEEN: "is hidden from",
}


def hint(game: Game, seed: int) -> Hint:
    question = question_of(game)
    use = NormalBot(seed).answer(question)
    return Hint(use.text if use else PASS, explain(question, use))


def explain(question: Question, use: Use | None) -> str:
    """What speaks for this answer. None is a pass."""
    evaluator = Evaluator(question.table, question.figure)
    if use is None:
        sentences = [f"{question.passing}.", *_for_passing(evaluator, question)]
    elif question.kind == Phase.DEPLOY:
        sentences = [_for_deploying(evaluator, use)]
    elif asks_for_a_move(question) and use.action.ends_phase:
        sentences = [*_for_moving(evaluator, use), *_price(evaluator.table, use)]
    else:
        sentences = [*_for_acting(evaluator, use), *_price(evaluator.table, use)]
    return " ".join(sentences)


def _for_deploying(evaluator: Evaluator, use: Use) -> str:
    table, base = evaluator.table, Circle(use.points[0], use.figure.radius)
    if evaluator.enemies:
        enemy = min(evaluator.enemies, key=lambda enemy: table.gap(base, enemy))
        gap = _about(table.gap(base, enemy))
        return f"Start here, toward the middle of your side and {gap} from {enemy.name}."
    return "Start here, toward the middle of your side, so that you can head either way."


def _for_passing(evaluator: Evaluator, question: Question) -> Iterator[str]:
    table, figure = evaluator.table, evaluator.figure
    if asks_for_a_move(question):
        yield from _about_the_place(evaluator) or ["No move leads anywhere better."]
        return
    worth, best = max(((evaluator.worth(use), use) for use in question.uses), key=lambda pair: pair[0])
    struck = next((target for target in best.targets if isinstance(target, Figure)), None)
    if worth <= 0 and question.kind == Phase.HEALING:
        yield "Nothing that it could do instead would help now."
    elif worth <= 0:
        yield "Nothing on offer is likely to help now."
    elif best.action.forfeits:
        yield f"{best.action.title(table, best)} would give up attacks that are worth more."
    elif question.kind == Phase.CLOSE and struck and retaliation(table, struck, figure) > worth:
        yield f"An attack would let {struck.name} hit back, and it hits harder."
    else:
        yield f"{best.action.title(table, best)} would gain too little just now."
    if price_of(table, best).energy and (power := table.monster(figure).power):
        yield f"This keeps {power} atomic power for the rest of the round."


def _for_moving(evaluator: Evaluator, use: Use) -> Iterator[str]:
    table, figure, action = evaluator.table, evaluator.figure, use.action
    enemy = next(iter(evaluator.enemies), None)
    gap, goal, rises = (
        table.gap(figure, enemy) if enemy else 0,
        _goal(evaluator),
        figure.prone and action.stands_up,
    )
    shifts = action.destination(table, use) != figure.at
    if isinstance(action, Move) and not action.offensive:
        yield f"{action.name}: {_about(action.trip_of(table, use).length)}."
    elif action.is_turn:
        yield "Stand up." if rises else "Turn on the spot."
    else:
        yield from _for_acting(evaluator, use)
    if rises:
        yield "A monster that stays down is easier to hit, and worse at hitting."
    with moved(table, use):
        reasons = _about_the_place(evaluator, action.forfeits)
        if _goal(evaluator) > goal:
            whose = "mission" if table.battle.mission else "scenario"
            reasons.insert(0, f"This is a better place for the {whose}'s goal.")
        elif enemy and shifts and not table.within(figure, enemy, table.measure(figure, Measure.REACH)):
            now = table.gap(figure, enemy)
            reasons.append(f"It {'closes to' if now < gap else 'ends'} {_about(now)} from {enemy.name}.")
        elif enemy and not reasons and table.arc(figure, enemy.at) is not Arc.REAR:
            reasons.append(f"It keeps {enemy.name} away from its back.")
    yield from reasons[:MOST_REASONS] or ["No other move promises more."]


def _goal(evaluator: Evaluator) -> float:
    return place_value(evaluator.table, evaluator.figure)


def _about_the_place(evaluator: Evaluator, forfeits: tuple[Phase, ...] = ()) -> list[str]:
    """What is good about where the figure stands, the best first."""
    table, figure, facts = evaluator.table, evaluator.figure, []
    blows = [(blow(table, figure, target), target) for target in table.targets() if target is not figure]
    worth, target = max(blows, key=lambda pair: pair[0], default=(0.0, figure))
    if worth > 0 and Phase.CLOSE not in forfeits and attacks_left(table, figure):
        action = natural_attack(table)
        attack = action.aim(table, Use(action, figure, targets=(target,)), target)
        odds = f"each natural attack {_odds(table, attack)}"
        if isinstance(target, Figure) and attack.from_rear:
            fewer = blows_back(table, target, from_behind=True) < blows_back(table, target, from_behind=False)
            back = ", and fewer blows come back" if fewer else ""
            facts.append(f"It is behind {target.name}: {odds}{back}.")
        else:
            facts.append(f"It can reach {table.name(target)}, and {odds}.")
    shots = (
        [] if Phase.RANGED in forfeits else [each for b in evaluator.shots for each in evaluator.weighed(b)]
    )
    if shots:
        shot = max(shots, key=lambda pair: pair[0])[1]
        if aimed := _main_attack(table, shot):
            facts.append(
                f"It can use {shot.action.name} on {table.name(aimed.target)}, which {_odds(table, aimed)}."
            )
    enemy = min(evaluator.enemies, key=lambda enemy: table.gap(figure, enemy), default=None)
    if (
        enemy
        and (cover := cover_of(table, Circle(enemy.at, enemy.radius), figure))
        and Evaluator(table, enemy).shots
    ):
        facts.append(f"It {_COVER[cover]} {enemy.name}, until that moves.")
    return facts


def _for_acting(evaluator: Evaluator, use: Use) -> Iterator[str]:
    table, action = evaluator.table, use.action
    if attack := _main_attack(table, use):
        yield from _for_attacking(table, use, attack)
        return
    on = f" on {' and '.join(dict.fromkeys(map(table.name, use.targets)))}" if use.targets else ""
    yield f"{'Use ' * action.verb.startswith('use ')}{action.title(table, use)}{on}."
    yield _gist(action)
    worth = evaluator.worth(use)
    if isinstance(action, MoveAid):
        yield "That opens up a better move."
    elif isinstance(use.trigger, Declared) and worth > 0:
        yield f"Against {use.trigger.use.figure.name}'s attack, that is worth {_count(worth, 'wound')}."
    elif worth <= 0 and not action.ends_phase:
        yield "Nothing else on offer is better."


def _for_attacking(table: Table, use: Use, attack: Attack) -> Iterator[str]:
    action, target = use.action, attack.target
    name = table.name(target)
    opening = f"Use {action.name} on {name}." if action.announced else f"Attack {name}."
    loss = expected_wounds(table, attack)
    noun = "section" if isinstance(target, Building) else "wound"
    left = target.wounds if isinstance(target, Figure) else 1
    left = table.state.sections[target.index] if isinstance(target, Building) else left
    result = f", and takes {_count(min(loss, left), noun)} on average" if loss else ""
    subject = "It" if attack.shots == 1 and not attack.shot_divisor else "Each shot"
    yield f"{opening} {subject} {_odds(table, attack)}{result}."
    if helps := [
        each.reason for each in attack.modifiers if each.value < 0 and "Dexterity" not in each.reason
    ]:
        yield f"In your favour: {'; '.join(reason[0].lower() + reason[1:] for reason in helps)}."
    others = [each.target for each in action.attacks_of(table, use) if each.target is not target]
    if others:
        names = list(dict.fromkeys(map(table.name, others)))
        listed = names if len(names) <= MOST_REASONS else [*names[:2], f"{len(names) - 2} more"]
        yield f"It also catches {' and '.join(listed)}."
    if not loss or (
        isinstance(action, AttackAction)
        and isinstance(target, Figure)
        and action.after_hit_value(table, attack, target)
    ):
        yield _gist(action)
    elif isinstance(target, Building) and not (table.monster(use.figure).good or table.battle.mission):
        yield "Each section that falls adds to your score."


def _main_attack(table: Table, use: Use) -> Attack | None:
    attacks = use.action.attacks_of(table, use)
    aimed = (each for each in attacks if use.targets and each.target is use.targets[0])
    foes = (e for e in attacks if isinstance(e.target, Figure) and table.opposed(use.figure, e.target))
    return next(aimed, None) or next(foes, None) or next(iter(attacks), None)


def _price(table: Table, use: Use) -> Iterator[str]:
    price = price_of(table, use)
    if price.energy and not price.battery:
        yield f"It costs {price.energy} of your {table.monster(use.figure).power} atomic power."
    if price.wounds:
        yield f"It costs {price.wounds} of your wounds."


def _odds(table: Table, attack: Attack) -> str:
    return "cannot miss" if attack.automatic else f"hits {hit_chance(table, attack):.0%} of the time"


def _gist(rule: Rule) -> str:
    """The start of its entry in the rulebook."""
    return f"The rule: {'. '.join(rule.text.split('. ')[:2]).rstrip('.')}."


def _about(length: float) -> str:
    return inches(round(length, 1))


def _count(amount: float, noun: str) -> str:
    shown = f"{round(amount, 1 if amount >= 0.1 else 2):g}"
    return f"about {shown} {noun}{'s' * (shown != '1')}"
