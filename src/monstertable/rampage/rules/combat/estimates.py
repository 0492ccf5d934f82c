"""What attacks are likely to do, counted in wounds. All of it is pure; `Action.worth` is built on it."""

from __future__ import annotations

from ...model.battlefield import Building
from ...model.state import Figure, Role, Target, Token
from ..core.attack import Attack, Harm
from ..core.hooks import Rule
from ..core.rolls import D10
from ..core.stats import Stat
from ..core.table import Table
from ..movement.forced import can_fall
from .damage import adjust, harm_of, toughness_against, under_collapse
from .targeting import hit_chance

KNOCKDOWN = 0.4  # easier to hit, worse at hitting, and slower to get away
TOKEN = 0.05


def expected_loss(table: Table, harm: Harm) -> float:
    adjust(table, harm)
    through = 1 - min(1.0, toughness_against(table, harm) / len(D10))
    chains = (len(D10) + 1 - harm.chain_on) / len(D10) if harm.chain_on else 0
    return max(0, harm.wounds) * through / (1 - chains)


def expected_wounds(table: Table, attack: Attack) -> float:
    if not attack.wounds and not table.is_heard(Rule.modify_harm, attack.target):
        return 0.0
    shots: float = attack.shots
    if attack.shot_divisor:
        shots = sum(-(-value // attack.shot_divisor) for value in D10) / len(D10)
    chance = hit_chance(table, attack)
    wounds = shots * chance * expected_loss(table, harm_of(attack, attack.wounds))
    if attack.haymaker_wounds and attack.wounds:
        haymakers = min(chance, (D10.stop - table.settings.haymaker_on) / len(D10))
        wounds *= 1 + haymakers * attack.haymaker_wounds / (chance * attack.wounds or 1)
    return wounds


def fails(table: Table, figure: Figure, stat: Stat) -> float:
    """The chance of failing a check."""
    return max(0.0, 1 - table.stat(figure, stat) / len(D10))


def knockdown_risk(table: Table, figure: Figure, check: Stat | None = None) -> float:
    """What it costs a figure to be knocked down, unless it passes a check."""
    if not can_fall(table, figure):
        return 0.0
    return KNOCKDOWN * (fails(table, figure, check) if check else 1)


def damage_value(table: Table, figure: Figure, target: Target, wounds: float) -> float:
    """What it is worth to `figure` that `target` loses this many wounds."""
    worth = _plain_value(table, figure, target, wounds)
    return table.modify(Rule.modify_damage_value, figure, worth, figure, target)


def place_value(table: Table, figure: Figure) -> float:
    """What the scenario makes of where `figure` stands."""
    return table.modify(Rule.modify_place_value, figure, 0.0, figure)


def _plain_value(table: Table, figure: Figure, target: Target, wounds: float) -> float:
    settings = table.settings
    if isinstance(target, Building):
        sections = table.state.sections[target.index]
        worth = min(wounds, sections) * settings.section_score / max(1, settings.wound_score)
        for near in under_collapse(table, target, figure):
            buried = expected_loss(table, Harm(near, settings.collapse_wounds, figure, ""))
            worth += min(1.0, wounds / max(1, sections)) ** 2 * buried * sign(table, figure, near)
        return worth
    if not isinstance(target, Figure):
        return min(wounds, 1) * TOKEN * _token_sign(table, figure, target)
    wounds = min(wounds, target.wounds)
    if target.role is not Role.COPY:
        wounds *= 1 + 1 / max(1, target.wounds)  # the last wounds decide the game
    return wounds * sign(table, figure, target)


def _token_sign(table: Table, figure: Figure, token: Token) -> int:
    return sign(table, figure, table.figure(token.source)) if token.source else 1


def sign(table: Table, figure: Figure, other: Figure) -> int:
    """1 if harm to `other` is good for `figure`, and -1 if not."""
    return 1 if table.opposed(figure, other) else -1
