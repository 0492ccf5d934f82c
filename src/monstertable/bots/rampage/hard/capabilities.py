"""What one figure can do to another, whatever the ground between them."""

from typing import NamedTuple

from msgspec.structs import replace

from ....rampage.field.geometry import toward
from ....rampage.model.state import Figure, Phase
from ....rampage.rules.combat.attack_kinds import CloseAttack
from ....rampage.rules.combat.targeting import attacks_left
from ....rampage.rules.core.action import Use
from ....rampage.rules.core.motion import MoveProfile
from ....rampage.rules.core.stats import Arc, Measure, Stat
from ....rampage.rules.core.table import Table
from ....rampage.rules.decisions.legality import offered, unavailable
from ....rampage.rules.movement.moves import Move
from ..evaluation.evaluator import Evaluator, blow, blows_back
from ..evaluation.quick_estimate import Shot, shots_at
from ..evaluation.suppositions import point_blank


class Capabilities(NamedTuple):
    blow: float  # the worth of one natural attack
    blows: int
    close: float  # the worth of all of them, maneuvers included
    blows_back: tuple[int, int]  # in retaliation to its front, and to its rear
    reach: float
    shots: list[Shot]
    has_a_back: bool
    walk: float  # the farthest that it can move and still shoot
    run: float
    profile: MoveProfile  # of its longest move


def longest_moves(table: Table, offers: list[Use]) -> tuple[Use | None, Use | None]:
    """Of the plain moves on offer: the longest walk, and the longest run."""
    best: dict[bool, tuple[tuple[float, int], Use]] = {}
    for offer in offers:
        action = offer.action
        if isinstance(action, Move) and not action.offensive and not unavailable(table, offer):
            profile = action.profile_of(table, offer)
            merit = profile.allowance(table), len(profile.crosses)
            if profile.running not in best or merit > best[profile.running][0]:
                best[profile.running] = merit, offer
    return best[False][1] if False in best else None, best[True][1] if True in best else None


def profile_of(table: Table, offer: Use | None) -> MoveProfile | None:
    return offer.action.profile_of(table, offer) if offer and isinstance(offer.action, Move) else None


def close_phase(table: Table, figure: Figure, enemy: Figure) -> float:
    """Its best way to open, which may be a maneuver, and then plain blows."""
    plain = opening = max(0.0, blow(table, figure, enemy))
    for offer in offered(table, figure, Phase.CLOSE) if plain else ():
        action = offer.action
        if (
            isinstance(action, CloseAttack)
            and action.grips
            and not action.atomic
            and not unavailable(table, offer)
        ):
            attack = action.aim(table, replace(offer, targets=(enemy,)), enemy)
            opening = max(opening, 0.0 if attack.refusal else action.attack_worth(table, attack))
    blows = attacks_left(table, figure)
    return opening + plain * (blows - 1) if blows else 0.0


def capabilities_of(evaluator: Evaluator, enemy: Figure) -> Capabilities:
    table, figure = evaluator.table, evaluator.figure
    with point_blank(table, figure, enemy):
        worth = max(0.0, blow(table, figure, enemy))
        with table.suppose(figure, attacks_made=0):
            close = close_phase(table, figure, enemy)
    walk, run = (profile_of(table, b) for b in longest_moves(table, offered(table, figure, Phase.MOVEMENT)))
    walk = walk or MoveProfile(figure)
    longest = max(run or walk, walk, key=lambda profile: profile.allowance(table))
    return Capabilities(
        worth,
        table.stat(figure, Stat.NATURAL_ATTACKS) * evaluator.can_strike(),
        close,
        (blows_back(table, figure, from_behind=False), blows_back(table, figure, from_behind=True)),
        table.measure(figure, Measure.REACH),
        shots_at(evaluator, enemy),
        table.arc(figure, toward(figure.at, figure.facing + 180, 1)) is Arc.REAR,
        walk.allowance(table),
        longest.allowance(table),
        longest,
    )
