"""An attack as people are shown it: its target number, the reasons, and what a hit does."""

from ...engine.real.forms import Reason, Shot
from ..model.battlefield import Building
from ..model.state import Figure
from ..rules.combat.damage import adjust, counted, harm_of, toughness_against
from ..rules.combat.targeting import hits_on
from ..rules.core.attack import Attack, Harm
from ..rules.core.modifiers import Modifier
from ..rules.core.rolls import D10
from .table import RealTable
from .wording import capital


def ruled(attack: Attack, ruling: int) -> Attack:
    if ruling:
        attack.modifiers.append(Modifier(ruling, "The table's ruling"))
    return attack


def shot_of(table: RealTable, attack: Attack) -> Shot:
    name, effect = capital(table.name(attack.target)), _effect(table, attack)
    if attack.automatic:
        return Shot(name, None, [], effect)
    lowest = next(
        (value for value in D10 if hits_on(table, attack.target_number, value)), attack.target_number
    )
    if attack.haymaker_wounds is not None:
        effect += _haymaker(table, attack, max(lowest, table.settings.haymaker_on))
    return Shot(name, lowest, [Reason(each.value, each.reason) for each in attack.modifiers], effect)


def gist(attack: Attack) -> object:
    """All that people would notice of an attack."""
    if attack.refusal:
        return None
    return attack.wounds, attack.shots, attack.toughness_change, attack.automatic or tuple(attack.modifiers)


def _effect(table: RealTable, attack: Attack) -> str:
    parts = []
    if attack.shot_divisor or attack.shots > 1:
        parts.append(
            f"a d10 ÷ {attack.shot_divisor} shots" if attack.shot_divisor else f"{attack.shots} shots"
        )
    if attack.wounds > 0:
        harm = _harm(table, attack, attack.wounds)
        parts.append(counted(max(0, harm.wounds), "wound") + " each" * bool(parts))
        if harm.wounds > 0 and (toughness := toughness_against(table, harm)):
            parts.append(f"absorbed on {toughness} or less")
    if isinstance(attack.target, Building):
        parts.append(f"{counted(table.state.sections[attack.target.index], 'section')} left")
    return capital(", ".join(parts))


def _haymaker(table: RealTable, attack: Attack, least: int) -> str:
    wounds = max(0, _harm(table, attack, attack.wounds + (attack.haymaker_wounds or 0)).wounds)
    knockback = ", knockback" * isinstance(attack.target, Figure)
    return f". Haymaker on {least}{'+' * (least < D10[-1])}: {counted(wounds, 'wound')}{knockback}"


def _harm(table: RealTable, attack: Attack, wounds: int) -> Harm:
    """With what its target's rules, or a building's, make of it."""
    return table.survey.hopefully(lambda: adjust(table, harm_of(attack, wounds)))
