"""A monster's numbers as the referee has them when a game begins, for its sheet."""

from typing import NamedTuple

from msgspec.structs import replace

from ..rampage.basics.natural_attacks import NaturalAttack
from ..rampage.basics.walking import Run, Walk
from ..rampage.model.design import Design
from ..rampage.model.ruleset import Ruleset
from ..rampage.model.sizes import NORMAL, SIZES
from ..rampage.model.state import Phase
from ..rampage.monsters.legality import problems
from ..rampage.monsters.lines import MAX_PURCHASES, STATISTICS
from ..rampage.rules.combat.damage import adjust, harm_of
from ..rampage.rules.core.action import Use
from ..rampage.rules.core.stats import Measure, Stat
from ..rampage.rules.decisions.legality import offered
from .face_off import FaceOff

_PLAIN = Design("", 3, 3, 3, 3, 10, 2)
_HIGHEST = 999


class Profile(NamedTuple):
    """With its size and enhancements, on open ground. For a swarm, of one member. A force has none."""

    statistics: dict[str, int]  # and its natural attacks
    moves: dict[str, float]  # inches, by the name of each way to walk, run or fly that it has
    walk: float = 0.0
    run: float = 0.0  # 0 if it cannot
    reach: float = 0.0
    lift: int = 0
    natural_wounds: int = 0  # for a hit on a plain monster of normal size


def profile(design: Design, ruleset: Ruleset) -> Profile:
    if design.units:
        return Profile({}, {})
    scene = FaceOff(_playable(design, ruleset), _PLAIN, 0.1, ruleset)
    table, figure = scene.table, scene.attacker
    table.state.phase = Phase.MOVEMENT
    moves: dict[str, float] = {}
    paces = {False: 0.0, True: 0.0}
    for use in offered(table, figure, Phase.MOVEMENT):
        if isinstance(move := use.action, Walk | Run) and not (way := move.profile_of(table, use)).refusal:
            moves[move.name] = way.allowance(table)
            paces[way.running] = max(paces[way.running], moves[move.name])
    blow = table.rule(NaturalAttack)
    attack = blow.aim(table, Use(blow, figure, targets=(scene.target,)), scene.target)
    return Profile(
        statistics={stat.value: table.stat(figure, stat) for stat in Stat},
        moves=moves,
        walk=paces[False],
        run=paces[True],
        reach=table.measure(figure, Measure.REACH),
        lift=int(table.measure(figure, Measure.LIFT)),
        natural_wounds=max(0, adjust(table, harm_of(attack, attack.wounds)).wounds),
    )


def _playable(design: Design, ruleset: Ruleset) -> Design:
    """A design that is still being built, less what the referee could make nothing of."""
    members = min(max(design.members, 1), ruleset.settings.members_maximum)
    numbers = {key: min(max(getattr(design, key), 0), _HIGHEST) for key in (*STATISTICS, "natural_attacks")}
    sizes = {key: NORMAL for key in ("size", "combined_size") if getattr(design, key) not in SIZES}
    design = replace(design, members=members, wounds=max(design.wounds, members), **numbers, **sizes)
    sound = design.enhancements[:MAX_PURCHASES]
    while True:  # without one purchase, another may have nothing to apply to
        design = replace(design, enhancements=sound)
        at_fault = {problem.about for problem in problems(design, ruleset)}
        sound = tuple(each for each in sound if each.enhancement not in at_fault)
        if sound == design.enhancements:
            return design
