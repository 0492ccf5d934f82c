"""What the rest of a turn holds if a move is made: what can be hit from there, and who can hit back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from msgspec.structs import replace

from ...engine.decision import PASS
from ...engine.errors import IllegalMove
from ..basics.natural_attacks import NaturalAttack, Retaliation
from ..field.geometry import bearing, heading, rounded, toward, written
from ..model.state import TURN_PHASES, Figure, Phase, Target, Until
from ..rules.combat.attack import AttackAction
from ..rules.combat.attack_kinds import CloseAttack
from ..rules.combat.estimates import expected_wounds
from ..rules.combat.natural import Provoked
from ..rules.combat.targeting import attacks_left, hit_chance, retaliation_limit
from ..rules.core.action import Use
from ..rules.core.attack import Attack
from ..rules.core.stats import Arc, Measure
from ..rules.core.table import Table
from ..rules.decisions.inputs import Amount, Facing, Pick, Targets, facing_the_enemy
from ..rules.decisions.legality import candidates, offered, price_of, refusal, unavailable
from ..rules.decisions.questions import Question
from ..rules.movement.moves import Move, Path, final_facing
from .position import Position
from .preview import Preview, preview
from .stakes import stakes_after

_FIGHTING = (Phase.RANGED, Phase.CLOSE)
CLOSENESS = 0.5  # the share of its reach at which a figure stops, on its way to a target


class Threat(msgspec.Struct):
    """An enemy's most harmful attack on the figure, given the power for it."""

    figure: str
    name: str
    chance: float
    wounds: int
    times: int
    energy: int
    after_moving: bool


class Strike(msgspec.Struct):
    """Something that can be done to one target in this turn. Most are attacks."""

    target: str
    rule: str
    name: str
    kind: str  # of the decision at which it is played
    choices: dict[str, str]
    ready: bool  # the player has nothing more to point at
    times: int  # how often it can be made
    preview: Preview
    retaliation: Threat | None
    first: Preview | None = None  # the move that brings it within reach
    going: str = ""  # the name of that move


class Outlook(msgspec.Struct):
    preview: Preview | None = None
    refusal: str | None = None  # of the move
    stakes: str | None = None
    retaliation: Threat | None = None  # that the move would draw
    strikes: list[Strike] = []
    threats: list[Threat] = []


def outlook(position: Position, move: str = PASS, target_id: str | None = None) -> Outlook:
    """With no target, it has the likeliest attack on each thing. With one, it has every attack on that,
    and for a figure that has not chosen its move, the move that each one needs.

    A move with no facing is given one. Raises IllegalMove.
    """
    question = position.question
    table, figure = question.table, question.figure
    target = next((each for each in (*table.targets(), *table.state.tokens) if each.id == target_id), None)
    use = None if move == PASS else question.read(move)
    if use and use.facing is None and any(isinstance(each, Facing) for each in use.action.inputs(table, use)):
        use = _facing(table, use, target)
    shown = Outlook(preview(table, use), retaliation=_retaliation(table, use)) if use else Outlook()
    if use and use.trigger:
        shown.stakes = stakes_after(position, use.text)
    going = use if use and _is_its_move(use) else None
    if target_id is not None:
        shown.strikes = sorted(_strikes_on(question, going, target), key=_misgivings) if target else []
    elif going or (use is None and question.kind == Phase.MOVEMENT):
        with _moved(table, going):
            friends = {each.id for each in table.figures() if not table.opposed(figure, each)}
            strikes = _later(table, figure, Phase.MOVEMENT, going, None)
            shown.strikes = _likeliest([strike for strike in strikes if strike.target not in friends])
            shown.threats = [
                threat for enemy in table.enemies(figure) if (threat := _threat(table, enemy, figure))
            ]
    return shown


def _facing(table: Table, use: Use, target: Target | None) -> Use:
    """Turned to the target, or else to the nearest enemy."""
    at = use.points[-1] if use.points else use.figure.at
    way = bearing(at, table.spot(target, at)) if target else facing_the_enemy(table, use.figure, at)
    return replace(use, facing=heading(round(way)))


def _is_its_move(use: Use) -> bool:
    return use.trigger is None and (isinstance(use.action, Move) or use.action.is_turn)


@contextmanager
def _moved(table: Table, use: Use | None) -> Iterator[None]:
    if use is None:
        yield
        return
    figure, action, monster = use.figure, use.action, table.monster(use.figure)
    changes: dict[str, object] = {"facing": final_facing(use), "prone": figure.prone and not action.stands_up}
    if isinstance(action, Move):
        profile = action.profile_of(table, use)
        changes |= {"at": action.destination(table, use), "ran": profile.running, "flying": profile.flying}
    power = max(0, monster.power - price_of(table, use).energy)
    with table.suppose(figure, effect=None, **changes), table.suppose(monster, power=power):
        yield


# What it can hit


def _strikes_on(question: Question, going: Use | None, target: Target) -> list[Strike]:
    table, figure = question.table, question.figure
    found = (
        []
        if going
        else [s for offer in question.offers for s in _strikes(table, offer, question.kind, target)]
    )
    if question.kind not in TURN_PHASES:
        return found
    undecided = going is None and question.kind == Phase.MOVEMENT and Phase.MOVEMENT not in figure.done
    for first in _approaches(question, target) if undecided else [going]:
        known = {strike.rule for strike in found}
        with _moved(table, first):
            fresh = [
                s for s in _later(table, figure, Phase(question.kind), first, target) if s.rule not in known
            ]
        if first and fresh:
            way = preview(table, first)
            fresh = [replace(strike, first=way, going=first.action.name) for strike in fresh]
        found += fresh
    return found


def _misgivings(strike: Strike) -> tuple[bool, bool]:
    """A screen starts on the first strike, so one that may harm its own side comes late."""
    return bool(strike.preview.warnings or strike.preview.wounds), bool(
        strike.first and strike.first.warnings
    )


def _approaches(question: Question, target: Target) -> Iterator[Use | None]:
    """Ways to bring a target within reach, the easiest first: staying, turning, walking, running."""
    table, figure = question.table, question.figure
    spot = table.spot(target, figure.at)
    if not figure.prone:
        yield None
    apart = figure.radius + getattr(target, "radius", 0) + CLOSENESS * table.measure(figure, Measure.REACH)
    goal = written(rounded(toward(spot, bearing(spot, figure.at), apart)))
    turns = [
        offer for offer in question.offers if offer.action.is_turn and offer.action.stands_up == figure.prone
    ]
    walks = [o for o in question.offers if _is_plain_move(table, o)]
    for offer in (*turns, *walks):
        with suppress(IllegalMove):
            where = "" if offer in turns else f" to {goal}"
            if use := question.read(
                f"{offer.action.verb}{where}{' 0' if offer.action.verb == 'face' else ''}"
            ):
                yield _facing(table, use, target)
    if figure.prone:
        yield None


def _is_plain_move(table: Table, offer: Use) -> bool:
    action = offer.action
    return isinstance(action, Move) and not action.offensive and not price_of(table, offer).energy


def _later(
    table: Table, figure: Figure, now: Phase, going: Use | None, target: Target | None
) -> list[Strike]:
    """What the phases after `now` allow, as the figure stands."""
    given_up = (*figure.done, *(going.action.forfeits if going else ()))
    return [
        strike
        for phase in _FIGHTING
        if TURN_PHASES.index(phase) > TURN_PHASES.index(now) and phase not in given_up
        for offer in offered(table, figure, phase)
        if offer.action.offensive
        for strike in _strikes(table, offer, phase, target)
    ]


def _strikes(table: Table, offer: Use, kind: str, target: Target | None) -> Iterator[Strike]:
    """An action's cheapest use on each target. On a given one, its strongest as well."""
    action = offer.action
    if unavailable(table, offer):
        return
    inputs = action.inputs(table, offer)
    aim = next((each for each in inputs if isinstance(each, Targets)), None)
    others = [each for each in inputs if each is not aim]
    ready = (aim is None or aim.most == 1) and all(
        isinstance(i, Amount | Pick | Path | Facing) for i in others
    )
    for thing in aim.eligible(table, offer) if aim else _caught(table, offer):
        if target not in (None, thing):
            continue
        tried = candidates(table, replace(offer, targets=(thing,)) if aim else offer, others)
        legal = (use for use in tried if refusal(table, use) is None and not _stops_short(table, use, thing))
        if (cheapest := next(legal, None)) is None:
            continue
        uses = [cheapest]
        if target and ready:
            uses.append(max([cheapest, *legal], key=lambda use: _harm_to(table, use, thing)))
        for use in dict.fromkeys(uses):
            natural = isinstance(action, NaturalAttack)
            times = attacks_left(table, offer.figure) if natural else 1
            name = action.title(table, use)
            shown, answer = preview(table, use), _retaliation(table, use) if target else None
            yield Strike(thing.id, action.slug, name, kind, use.choices, ready, times, shown, answer)


def _stops_short(table: Table, use: Use, target: Target) -> bool:
    action = use.action
    if not (isinstance(action, AttackAction) and action.is_spray):
        return False
    return all(attack.target is not target for attack in action.attacks_of(table, use))


def _caught(table: Table, offer: Use) -> list[Target]:
    """What an action that takes no target is about."""
    action = offer.action
    if isinstance(action, AttackAction) and action.is_area:
        return action.victims_of(table, offer)
    return [handled] if (handled := action.handles(table, offer)) else []


def _harm_to(table: Table, use: Use, target: Target) -> float:
    return sum(
        expected_wounds(table, each) for each in use.action.attacks_of(table, use) if each.target is target
    )


def _likeliest(strikes: list[Strike]) -> list[Strike]:
    best: dict[str, tuple[float, Strike]] = {}
    for strike in strikes:
        harms = [
            each.expected * strike.times for each in strike.preview.attacks if each.target == strike.target
        ]
        if harms and sum(harms) > best.get(strike.target, (-1.0,))[0]:
            best[strike.target] = sum(harms), strike
    return [strike for _, strike in best.values()]


# Who can hit back


def _retaliation(table: Table, use: Use) -> Threat | None:
    """What the target of a close attack may do about it, if nothing stops it meanwhile."""
    action, target = use.action, use.targets[0] if use.targets else None
    if use.trigger or not (
        isinstance(action, CloseAttack) and action.provokes and isinstance(target, Figure)
    ):
        return None
    blow = table.rule(Retaliation)
    answer = Use(blow, target, trigger=Provoked([use.figure]), targets=(use.figure,))
    if unavailable(table, answer) or refusal(table, answer):
        return None
    (attack,) = blow.attacks_of(table, answer)
    times = min(attacks_left(table, target), retaliation_limit(table, target))
    if table.arc(target, use.figure.at) is Arc.REAR:
        times = min(times, table.settings.rear_retaliation)
    return Threat(target.id, blow.name, hit_chance(table, attack), attack.wounds, times, 0, False)


def _threat(table: Table, enemy: Figure, figure: Figure) -> Threat | None:
    """From where the enemy stands, or failing that from where a move straight at the figure takes it."""
    monster = table.monster(enemy)
    lasting = [each for each in monster.used if each[1] is Until.GAME]
    with (
        table.suppose(monster, power=max(monster.power, table.settings.power_limit), used=lasting),
        table.suppose(enemy, facing=bearing(enemy.at, figure.at), ran=False, attacks_made=0, used=[]),
    ):
        if threat := _worst_attack(table, enemy, figure, after_moving=False):
            return threat
        for going in _charges(table, enemy, figure):
            with _moved(table, going):
                if threat := _worst_attack(table, enemy, figure, after_moving=True):
                    return threat
    return None


def _charges(table: Table, enemy: Figure, figure: Figure) -> Iterator[Use]:
    apart = enemy.radius + figure.radius + CLOSENESS * table.measure(enemy, Measure.REACH)
    goal = rounded(toward(figure.at, bearing(figure.at, enemy.at), apart))
    reach = max((action.reach_of(table, offer).inches for action, offer in _attacks(table, enemy)), default=0)
    for offer in offered(table, enemy, Phase.MOVEMENT):
        move = offer.action
        if not isinstance(move, Move) or not _is_plain_move(table, offer) or unavailable(table, offer):
            continue
        if table.within(enemy, figure, move.profile_of(table, offer).allowance(table) + reach):
            with suppress(IllegalMove):
                use = Path(move).complete(table, replace(offer, goal=goal))
                yield replace(use, facing=bearing(use.points[-1], figure.at))


def _attacks(table: Table, figure: Figure) -> Iterator[tuple[AttackAction, Use]]:
    for phase in _FIGHTING:
        for offer in offered(table, figure, phase):
            if isinstance(offer.action, AttackAction) and not unavailable(table, offer):
                yield offer.action, offer


def _worst_attack(table: Table, enemy: Figure, figure: Figure, *, after_moving: bool) -> Threat | None:
    found: list[tuple[Attack, int]] = []
    for action, offer in _attacks(table, enemy):
        inputs = action.inputs(table, offer)
        aim = next((each for each in inputs if isinstance(each, Targets)), None)
        if figure not in (aim.eligible(table, offer) if aim else _caught(table, offer)):
            continue
        aimed = replace(offer, targets=(figure,)) if aim else offer
        tried = candidates(table, aimed, [each for each in inputs if each is not aim])
        use = next((use for use in tried if refusal(table, use) is None), None)
        if use and action.worth(table, use) > 0:
            times = attacks_left(table, enemy) if isinstance(action, NaturalAttack) else 1
            found += [(each, times) for each in action.attacks_of(table, use) if each.target is figure]
    if not found:
        return None
    attack, times = max(found, key=lambda pair: expected_wounds(table, pair[0]) * pair[1])
    name, energy = attack.use.action.name, price_of(table, attack.use).energy
    return Threat(enemy.id, name, hit_chance(table, attack), attack.wounds, times, energy, after_moving)
